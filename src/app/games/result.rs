//! How a game or a match ended, in words.

use super::names::{move_name, side_name};
use crate::{
    engine::variant::{Board, Ending},
    game::{Finish, Game, Level, Outcome, Phase, Seat},
    text::{Locale, tr},
};

/// The winner of the game in hand, and why they won, unless it was simply by making the last move.
fn winner_and_reason(locale: Locale, game: &Game) -> Option<(String, Option<String>)> {
    let Phase::Over(Outcome::Won { winner, by }) = game.phase() else { return None };
    let (position, shape) = (game.position(), game.position().rules().shape());
    let id = match (by, shape.ending, shape.board) {
        (Finish::Resignation, ..) => Some("reason-resigned"),
        (Finish::Timeout, ..) => Some("reason-out-of-time"),
        (_, _, Board::Tokens) if position.state().fatal => Some("reason-fatal-sum"),
        _ if position.state().fatal => Some("reason-fatal-total"),
        (_, Ending::Own { .. }, Board::Tokens) => Some("reason-stones-ran-out"),
        (_, Ending::Own { stuck_wins: true }, _) => Some("reason-stuck-wins"),
        (_, Ending::Own { stuck_wins: false }, _) => Some("reason-stuck-loses"),
        _ => position.rules().is_misere().then_some("reason-last-move"),
    };
    let [winner, loser] = [winner, winner.other()].map(|seat| side_name(locale, game.side(seat)));
    let reason = id.map(|id| tr!(locale, id, winner = winner, loser = loser));
    Some((winner, reason))
}

/// The result of one game of a match.
pub fn in_match(locale: Locale, game: &Game, number: usize) -> Option<String> {
    let (winner, reason) = winner_and_reason(locale, game)?;
    // The board has moved on to other heaps, so the loser would not see what happened.
    let last = game.history().moves().last().map(|played| move_name(locale, game, played)).unwrap_or_default();
    let id = if reason.is_some() { "match-game-won-because" } else { "match-game-won" };
    Some(tr!(locale, id, number = number, winner = winner, reason = reason.unwrap_or_default(), played = last))
}

/// The last lines of the board of a game that was played to a result.
pub fn lines(locale: Locale, game: &Game) -> Vec<String> {
    let Some((winner, reason)) = winner_and_reason(locale, game) else { return Vec::new() };
    let mut lines = match (game.first_game(), reason) {
        (Some(first), _) => {
            let id = if game.score() == Some([1, 1]) { "match-drawn" } else { "match-won" };
            let games = [in_match(locale, &first, 1), in_match(locale, game, 2)];
            games.into_iter().flatten().chain([tr!(locale, id, winner = winner)]).collect()
        }
        (None, Some(reason)) => vec![tr!(locale, "board-won-because", winner = winner, reason = reason)],
        (None, None) => vec![tr!(locale, "board-won", winner = winner)],
    };
    for (seat, change) in Seat::BOTH.into_iter().zip(game.rating_changes.into_iter().flatten()) {
        let (player, difference) = (side_name(locale, game.side(seat)), format!("{:+}", change.after - change.before));
        lines.push(tr!(locale, "board-rating", player = player, rating = change.after, change = difference));
    }
    lines.extend(easier_level(game).map(|_| tr!(locale, "board-after-loss")));
    lines
}

/// The level to offer a player who lost to the bot.
pub fn easier_level(game: &Game) -> Option<Level> {
    game.level().filter(|_| game.winner() == Some(game.terms.host.other()) && !game.terms.is_assignment())?.easier()
}

/// All that is shown of a challenge or a match that came to nothing.
pub fn unplayed(locale: Locale, game: &Game, outcome: Outcome) -> String {
    let who = |seat| side_name(locale, game.side(seat));
    let id = match outcome {
        Outcome::CalledOff { leaver, by } => {
            let id = match by {
                _ if game.terms.is_tournament() => "match-forfeited",
                Finish::Timeout => "match-called-off-late",
                _ => "match-called-off",
            };
            return tr!(locale, id, leaver = who(leaver), other = who(leaver.other()));
        }
        Outcome::Declined => "challenge-declined",
        Outcome::Withdrawn => "challenge-withdrawn",
        Outcome::Lapsed | Outcome::Won { .. } => "challenge-lapsed",
    };
    tr!(locale, id, host = who(game.terms.host), guest = who(game.terms.host.other()))
}
