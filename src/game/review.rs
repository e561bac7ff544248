//! Finding where a game was won and lost.

use serde::{Deserialize, Serialize};

use super::{History, Seat, best_move};
use crate::engine::{Budget, Move, Player, Position, SolveError, Tables};

/// A game, judged move by move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// Who would have won with perfect play from the first move that is remembered.
    pub favoured: Seat,
    pub slips: Vec<Slip>,
    /// A winning move in the last position, if the game was given up or left there.
    pub unplayed_win: Option<Move>,
}

/// A move that threw away a win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// Counting both sides' moves from 1.
    pub number: usize,
    pub before: Position,
    /// A move that would have kept the win.
    pub better: Move,
}

/// The first move with which a pupil threw away an assignment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FirstSlip {
    /// Counting both sides' moves from 1.
    pub number: usize,
    pub heaps: Vec<u64>,
    pub played: Move,
    pub better: Move,
}

impl FirstSlip {
    /// The last move of `history`, if it was one.
    pub fn in_last_move(history: &History, tables: &mut Tables, budget: &Budget) -> Result<Option<Self>, SolveError> {
        let number = history.count();
        let (Some(before), Some(played)) = (history.before(number), history.moves().last()) else { return Ok(None) };
        if !mover_wins(history.position(), tables, budget)? {
            return Ok(None);
        }
        let (heaps, played) = (before.position().heaps().to_vec(), played.clone());
        Ok(best_move(before.position(), tables, budget)?.map(|better| Self { number, heaps, played, better }))
    }
}

fn mover_wins(position: &Position, tables: &mut Tables, budget: &Budget) -> Result<bool, SolveError> {
    Ok(position.ending_within(budget)?.map_or_else(|| tables.winner(position, budget), Ok)? == Player::First)
}

pub fn review(history: &History, tables: &mut Tables, budget: &Budget) -> Result<Review, SolveError> {
    let (skipped, base) = history.base();
    let mut was_winning = mover_wins(base, tables, budget)?;
    let favoured = Seat::after(skipped + usize::from(!was_winning));

    let mut slips = Vec::new();
    let mut before = base.clone();
    for (index, played) in history.moves().iter().enumerate() {
        let after = before.after(played);
        let opponent_wins = mover_wins(&after, tables, budget)?;
        if was_winning
            && opponent_wins
            && let Some(better) = best_move(&before, tables, budget)?
        {
            slips.push(Slip { number: skipped + index + 1, before, better });
        }
        (before, was_winning) = (after, opponent_wins);
    }
    let unplayed_win = if before.ending_within(budget)?.is_none() { best_move(&before, tables, budget)? } else { None };
    Ok(Review { favoured, slips, unplayed_win })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_moves_that_throw_away_a_win_are_marked() {
        let mut history = History::new(Position::parse("10", "1..3", false).unwrap());
        // The first two moves slip, the third is right, and the fourth has nothing to lose.
        for pair in [10, 9, 7, 4, 3].windows(2) {
            history.push(Move::take(0, pair[0], pair[1]), &Budget::default()).unwrap().unwrap();
        }
        let review = review(&history, &mut Tables::new(), &Budget::default()).unwrap();
        let slips: Vec<_> = review.slips.iter().map(|slip| (slip.number, slip.better.clone())).collect();
        assert_eq!(slips, [(1, Move::take(0, 10, 8)), (2, Move::take(0, 9, 8))]);
        assert_eq!((review.favoured, review.unplayed_win), (Seat::Opener, Some(Move::take(0, 3, 0))));
    }
}
