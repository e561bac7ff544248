//! A match: two games from different starts, with each player opening one.

use serde::{Deserialize, Serialize};

use super::Game;
use crate::{
    engine::Position,
    game::{Finish, History, Outcome, Phase, Seat},
};

/// The game of a match that is not in hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Match {
    ToCome {
        start: Box<Position>,
        /// The follower has too often left on seeing a good first move, so for them that move begins the match.
        binds_follower: bool,
    },
    /// Its seats were the other way round.
    Played { history: Box<History>, winner: Seat, by: Finish },
}

impl Game {
    /// Makes a challenge a match from these starts.
    pub fn make_match(&mut self, [first, second]: [Position; 2], binds_follower: bool) {
        if self.phase == Phase::Offered {
            self.history = History::new(first);
            self.pair = Some(Match::ToCome { start: second.into(), binds_follower });
        }
    }

    pub fn is_match(&self) -> bool {
        self.pair.is_some()
    }

    /// The start of each of its games.
    pub fn starts(&self) -> impl Iterator<Item = &Position> {
        let other = self.pair.as_ref().map(|pair| match pair {
            Match::ToCome { start, .. } => &**start,
            Match::Played { history, .. } => history.start(),
        });
        [self.history.start()].into_iter().chain(other)
    }

    /// The first game of a match as it ended, once it has.
    pub fn first_game(&self) -> Option<Self> {
        let Match::Played { history, winner, by } = self.pair.as_ref()?.clone() else { return None };
        let phase = Phase::Over(Outcome::Won { winner, by });
        let mut first = Self { history: *history, phase, pair: None, rating_changes: None, ..self.clone() };
        first.sides.reverse();
        first.terms.host = first.terms.host.other();
        Some(first)
    }

    /// The games that each seat won, once there is a result.
    pub fn score(&self) -> Option<[u8; 2]> {
        let mut score = [0; 2];
        score[self.winner()?.index()] += 1;
        if let Some(Match::Played { winner, .. }) = self.pair.as_ref() {
            score[winner.other().index()] += 1;
        }
        Some(score)
    }

    /// The side that ran out of time without a move in the game that ended it.
    pub fn absentee(&self) -> Option<Seat> {
        let Phase::Over(Outcome::Won { by, .. } | Outcome::CalledOff { by, .. }) = self.phase else { return None };
        (by == Finish::Timeout && self.history.count() < 2).then(|| self.history.to_move())
    }

    /// Whether leaving now, in this way, would call a match off. A tournament needs a result from those who are there.
    pub fn would_call_off(&self, seat: Seat, by: Finish) -> bool {
        let Some(&Match::ToCome { binds_follower, .. }) = self.pair.as_ref() else { return false };
        let moves_to_begin = if binds_follower && seat == Seat::Follower { 1 } else { 2 };
        self.history.count() < moves_to_begin && (by == Finish::Timeout || !self.terms.is_tournament())
    }

    pub(super) fn give_up(&mut self, seat: Seat, by: Finish) {
        if self.would_call_off(seat, by) {
            self.enter(Phase::Over(Outcome::CalledOff { leaver: seat, by }));
        } else {
            self.finish(seat.other(), by);
        }
    }

    /// Ends the game in hand, and begins the next if there is one.
    pub(super) fn finish(&mut self, winner: Seat, by: Finish) {
        if let Some(Match::ToCome { start, .. }) = self.pair.as_ref() {
            let history = self.begin_swapped((**start).clone()).into();
            self.pair = Some(Match::Played { history, winner, by });
        } else {
            self.enter(Phase::Over(Outcome::Won { winner, by }));
        }
    }
}
