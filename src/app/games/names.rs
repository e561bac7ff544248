//! What boards, forms and refusals call the parts of a game.

use crate::{
    engine::{Move, Position, variant::Board},
    game::{Game, Level, Side, UserId},
    store::Player,
    text::{Locale, describe, markup, tr},
};

/// Discord's longest.
pub const NAME_LENGTH: usize = 32;

/// It shows the name that the reader knows, if their client has met that person, as it has the players of a game.
pub fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

/// Someone in a list, whom the reader's client may not know.
pub fn listed(player: &Player) -> String {
    if player.name.is_empty() { mention(player.id) } else { markup::name(&player.name, NAME_LENGTH) }
}

pub fn side_name(locale: Locale, side: Side) -> String {
    match side {
        Side::Person(user) => mention(user),
        Side::Team(_) | Side::Channel => tr!(locale, "side-team"),
        Side::Bot(_) => tr!(locale, "side-bot"),
        Side::Open | Side::Forgotten => tr!(locale, "side-someone"),
    }
}

pub fn level_name(locale: Locale, level: Level) -> String {
    tr!(locale, &format!("level-{}", level.name()))
}

/// The number that a game counts up to, if it does.
pub fn count_target(game: &Game) -> Option<u64> {
    let start = game.history().start();
    start.heaps().first().copied().filter(|_| start.rules().shape().board == Board::Count)
}

/// The number that a move counts to, in a game that counts up.
pub fn count_after(game: &Game, played: &Move) -> Option<u64> {
    Some(count_target(game)? - played.parts().first()?)
}

/// A move in the words of its button.
pub fn move_name(locale: Locale, game: &Game, played: &Move) -> String {
    match count_after(game, played) {
        Some(count) => tr!(locale, "board-move-counting", count = count),
        None => describe::move_text(locale, played),
    }
}

/// A position of a game, by its heaps or its count.
pub fn position_name(locale: Locale, game: &Game, position: &Position) -> String {
    match (count_target(game), position.heaps()) {
        (Some(target), &[left]) => tr!(locale, "board-at-count", count = target - left),
        (_, heaps) => describe::heaps(locale, heaps),
    }
}

/// "Heap 2 (has 7)", or "Stair 2 (has 7)".
pub fn heap_name(locale: Locale, position: &Position, heap: usize) -> String {
    let id = if position.rules().shape().board == Board::Stairs { "pad-stair" } else { "pad-heap" };
    tr!(locale, id, heap = heap + 1, size = position.heaps().get(heap).copied().unwrap_or_default())
}
