//! The kinds of interaction that are measured.

use anyhow::{Context, Result, ensure};
use nimbot::emulator::{Action, Message};

use crate::rig::{Outcome, Rig, user};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Work {
    /// `/solve` with nothing to solve, which is answered with one fixed sentence.
    Nothing,
    /// A position that has not been asked about before.
    NewVerdict,
    /// The positions of the last batch of new verdicts, again.
    CachedVerdict,
    /// The first control of a live game's board.
    Move,
}

impl Work {
    pub const ALL: [Self; 4] = [Self::Nothing, Self::NewVerdict, Self::CachedVerdict, Self::Move];

    pub fn name(self) -> &'static str {
        match self {
            Self::Nothing => "a reply that does no work",
            Self::NewVerdict => "a new verdict",
            Self::CachedVerdict => "a cached verdict",
            Self::Move => "a move, answered, stored and drawn",
        }
    }

    /// The `serial`th interaction of this kind. `boards` has the board of each user's game.
    pub async fn perform(self, rig: &Rig, serial: usize, boards: &[Message]) -> Result<Outcome> {
        let player = serial % boards.len();
        match self {
            Self::Nothing => rig.perform(&user(player), &Action::command("/solve")).await,
            Self::NewVerdict | Self::CachedVerdict => ask(rig, player, serial).await,
            Self::Move => make_move(rig, player, &boards[player]).await,
        }
    }
}

/// Four heaps that differ for each `serial`, and are large enough for a dozen turns.
fn position(serial: usize) -> String {
    let [a, b, c, d] = [serial / 1000, serial / 100 % 10, serial / 10 % 10, serial % 10].map(|digit| 13 + digit);
    format!("heaps:{a} {b} {c} {d} rules:take 1,3,4")
}

pub async fn ask(rig: &Rig, player: usize, serial: usize) -> Result<Outcome> {
    // Past every game's position: to ask about one's own game marks it as assisted, which is a write to the store.
    let question = Action::command(format!("/solve {}", position(serial + 10_000)));
    let outcome = rig.perform(&user(player), &question).await?;
    ensure!(!outcome.message.is_private(), "a question was refused: {}", outcome.message.text());
    Ok(outcome)
}

pub async fn start_game(rig: &Rig, player: usize, serial: usize) -> Result<Outcome> {
    expect_board(rig.perform(&user(player), &Action::command(format!("/play {}", position(serial)))).await?)
}

pub async fn make_move(rig: &Rig, player: usize, board: &Message) -> Result<Outcome> {
    let control = board.controls().into_iter().next().context("the board has no control")?;
    let (message, custom_id) = (board.id, control.custom_id);
    let action = match control.value {
        Some(value) => Action::Select { message, custom_id, values: vec![value] },
        None => Action::Click { message, custom_id },
    };
    let outcome = expect_board(rig.perform(&user(player), &action).await?)?;
    ensure!(outcome.message.files[0].bytes != board.files[0].bytes, "the move did not change the picture");
    Ok(outcome)
}

/// A refusal is quick, and must not be timed as if it were the work.
fn expect_board(outcome: Outcome) -> Result<Outcome> {
    ensure!(!outcome.message.files.is_empty(), "no board came: {}", outcome.message.text());
    Ok(outcome)
}
