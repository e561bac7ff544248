//! Boards of no game, with which a host tries a channel.

use super::{Message, games::board};
use crate::{
    engine::{InputError, Position},
    game::{ChannelId, Game, GameId, History, Level, Side, Terms},
    text::Locale,
};

/// A board, and the same a move later. Each has all that a board can need a permission for.
pub fn sample_boards(channel: ChannelId) -> Result<[Message; 2], InputError> {
    let board = |heaps| {
        let position = Position::parse(heaps, "nim", false)?;
        let terms = Terms::casual(None, channel, Locale::ENGLISH.tag());
        let game = Game::new(GameId(0), terms, History::new(position), Side::Channel, Side::Bot(Level::Easy));
        Ok(board::message(&game, &[], None, true))
    };
    Ok([board("3 4 5")?, board("1 4 5")?])
}
