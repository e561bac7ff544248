//! `/challenge`: a game that anyone in the channel may accept.

use crate::{
    app::{play::setup, prelude::*},
    game::Side,
};

pub const COMMAND: Command = command!("challenge", [START, RULES, MISERE, CLOCK], run);

async fn run(cx: &Context) -> Result<Reply> {
    setup::from_options(cx, false, Side::Open, None).await
}
