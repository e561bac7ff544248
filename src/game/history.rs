//! A start and the moves made from it.

use serde::{Deserialize, Serialize};

use crate::engine::{Budget, IllegalMove, Move, Player, Position, SolveError};

/// The most moves that a game remembers, so that an endless game costs no more than a long one.
const REMEMBERED: usize = 200;

/// One of the two places at a game. Unlike [`Player`], it does not change with the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    Opener,
    Follower,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::Opener, Self::Follower];

    pub fn other(self) -> Self {
        match self {
            Self::Opener => Self::Follower,
            Self::Follower => Self::Opener,
        }
    }

    pub fn index(self) -> usize {
        usize::from(self == Self::Follower)
    }

    /// Who moves after `moves` moves.
    pub fn after(moves: usize) -> Self {
        Self::BOTH[moves % 2]
    }
}

/// The moves of a game, all legal.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Record")]
pub struct History {
    record: Record,
    position: Position,
}

/// What is stored. The present position is replayed from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Record {
    start: Position,
    /// How many moves have been dropped, and the position that they led to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    dropped: Option<Box<(usize, Position)>>,
    moves: Vec<Move>,
}

impl Record {
    fn base(&self) -> (usize, &Position) {
        self.dropped.as_deref().map_or((0, &self.start), |(count, position)| (*count, position))
    }

    fn replay(&self, moves: usize) -> Result<Position, IllegalMove> {
        self.moves.iter().take(moves).try_fold(self.base().1.clone(), |position, played| position.replay(played))
    }
}

impl TryFrom<Record> for History {
    type Error = IllegalMove;

    fn try_from(record: Record) -> Result<Self, IllegalMove> {
        Ok(Self { position: record.replay(record.moves.len())?, record })
    }
}

impl Serialize for History {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.record.serialize(serializer)
    }
}

impl History {
    pub fn new(start: Position) -> Self {
        Self { position: start.clone(), record: Record { start, dropped: None, moves: Vec::new() } }
    }

    pub fn start(&self) -> &Position {
        &self.record.start
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How many moves have been made in all.
    pub fn count(&self) -> usize {
        self.base().0 + self.record.moves.len()
    }

    /// The number of moves before the first of [`Self::moves`], and the position that it was made in.
    pub fn base(&self) -> (usize, &Position) {
        self.record.base()
    }

    /// The moves that are remembered: all of them, in any game of ordinary length.
    pub fn moves(&self) -> &[Move] {
        &self.record.moves
    }

    pub fn to_move(&self) -> Seat {
        Seat::after(self.count())
    }

    /// The winner, if the rules have ended the game.
    pub fn winner(&self, budget: &Budget) -> Result<Option<Seat>, SolveError> {
        let mover = self.to_move();
        Ok(self
            .position
            .ending_within(budget)?
            .map(|winner| if winner == Player::First { mover } else { mover.other() }))
    }

    /// The game as it stood before move `number`, counting from 1, if that move is remembered.
    pub fn before(&self, number: usize) -> Option<Self> {
        let mut earlier = self.clone();
        let later = (self.base().0 + 1..=self.count()).contains(&number).then(|| self.count() + 1 - number)?;
        earlier.take_back(later).ok().map(|()| earlier)
    }

    pub(super) fn push(&mut self, played: Move, budget: &Budget) -> Result<Result<(), IllegalMove>, SolveError> {
        Ok(self.position.play_within(&played, budget)?.map(|next| {
            if self.record.moves.len() == REMEMBERED {
                let (half, (dropped, base)) = (REMEMBERED / 2, self.base());
                let base = self.record.moves[..half].iter().fold(base.clone(), |at, played| at.after(played));
                self.record.dropped = Some(Box::new((dropped + half, base)));
                self.record.moves.drain(..half);
            }
            self.record.moves.push(played);
            self.position = next;
        }))
    }

    /// Takes back the last `moves` moves, which must be remembered.
    pub(super) fn take_back(&mut self, moves: usize) -> Result<(), IllegalMove> {
        let kept = self.record.moves.len().saturating_sub(moves);
        self.position = self.record.replay(kept)?;
        self.record.moves.truncate(kept);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_game_stays_small_and_keeps_its_place() {
        let mut history = History::new(Position::parse("5000", "1..3", false).unwrap());
        for size in (4000..=5000).rev() {
            history.push(Move::take(0, size, size - 1), &Budget::default()).unwrap().unwrap();
        }
        assert!(history.moves().len() <= REMEMBERED);
        assert_eq!((history.count(), history.to_move()), (1001, Seat::Follower));
        assert_eq!(history.start().heaps(), [5000]);

        let mut stored: History = serde_json::from_str(&serde_json::to_string(&history).unwrap()).unwrap();
        assert_eq!(stored, history);
        stored.take_back(2).unwrap();
        assert_eq!(stored.position().heaps(), [4001]);
    }

    #[test]
    fn a_record_with_an_illegal_move_is_refused() {
        let mut history = History::new(Position::parse("9", "1..3", false).unwrap());
        history.push(Move::take(0, 9, 7), &Budget::default()).unwrap().unwrap();
        let tampered = serde_json::to_string(&history).unwrap().replace("\"to\":7", "\"to\":1");
        assert!(serde_json::from_str::<History>(&tampered).is_err());
    }
}
