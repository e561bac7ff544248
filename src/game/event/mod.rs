//! What a server does together: a tournament or an assignment, as a plain value.

mod assignment;
mod error;
mod swiss;
mod tournament;

use serde::{Deserialize, Serialize};

pub use self::{
    assignment::{Assignment, Pupil},
    error::EventError,
    tournament::{Entrant, MOST_ENTRANTS, MOST_ROUNDS, Standing, Tournament},
};
use super::{ChannelId, DAY, EventId, Game, GameId, GuildId, MessageId, Millis, UserId};
use crate::engine::Position;

/// How long an event is kept once it is closed, for its standings or its roster.
const KEPT: Millis = 90 * DAY;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    pub id: EventId,
    pub guild: GuildId,
    pub channel: ChannelId,
    /// The locale tag of its messages.
    pub language: String,
    /// `None` once they have asked to be forgotten.
    pub host: Option<UserId>,
    /// The message that shows it.
    pub card: Option<MessageId>,
    pub is_open: bool,
    /// When an assignment is due or a tournament that has not started lapses; once it is closed, when it is dropped.
    pub deadline: Millis,
    pub kind: EventKind,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EventKind {
    Tournament(Tournament),
    Assignment(Assignment),
}

impl Event {
    pub fn close(&mut self, now: Millis) {
        if self.is_open {
            (self.is_open, self.deadline) = (false, now + KEPT);
        }
    }

    fn is_under_way(&self) -> bool {
        matches!(&self.kind, EventKind::Tournament(tournament) if tournament.has_started())
    }

    /// Closes it before its time. A tournament that is under way has matches to finish.
    pub fn call_off(&mut self, now: Millis) -> Result<(), EventError> {
        if self.is_under_way() {
            return Err(EventError::Started);
        }
        self.close(now);
        Ok(())
    }

    /// Closes it if its deadline has passed. A tournament that is under way has only its games' clocks.
    pub fn expire(&mut self, now: Millis) {
        if now >= self.deadline && !self.is_under_way() {
            self.close(now);
        }
    }

    pub fn open_tournament(&mut self) -> Result<&mut Tournament, EventError> {
        match &mut self.kind {
            EventKind::Tournament(tournament) if self.is_open => Ok(tournament),
            _ => Err(EventError::Closed),
        }
    }

    pub fn open_assignment(&mut self, now: Millis) -> Result<&mut Assignment, EventError> {
        match &mut self.kind {
            EventKind::Assignment(assignment) if self.is_open && now < self.deadline => Ok(assignment),
            _ => Err(EventError::Closed),
        }
    }

    /// The position about whose rules the server may not ask until the deadline.
    pub fn guarded(&self) -> Option<&Position> {
        let EventKind::Assignment(assignment) = &self.kind else { return None };
        (self.is_open && assignment.is_guarded).then_some(&assignment.start)
    }

    /// Takes note of how one of its games stands. What comes after the end does not count.
    pub fn record(&mut self, game: &Game) {
        if let Ok(assignment) = self.open_assignment(game.changed_at()) {
            assignment.record(game);
        } else if let Ok(tournament) = self.open_tournament() {
            tournament.record(game);
        }
    }

    /// Lets it go on without a game that was lost: a match is drawn, and a pupil may try again.
    pub fn void(&mut self, game: GameId) {
        match &mut self.kind {
            EventKind::Tournament(tournament) => tournament.void(game),
            EventKind::Assignment(assignment) => {
                assignment
                    .pupils
                    .iter_mut()
                    .filter(|pupil| pupil.playing == Some(game))
                    .for_each(|pupil| pupil.playing = None);
            }
        }
    }

    /// Removes every trace of `user`. It closes if it could not go on without them.
    pub fn forget(&mut self, user: UserId, now: Millis) {
        if self.host.take_if(|host| *host == user).is_some() && !self.is_under_way() {
            self.close(now);
        }
        match &mut self.kind {
            EventKind::Tournament(tournament) => tournament.forget(user),
            EventKind::Assignment(assignment) => assignment.pupils.retain(|pupil| pupil.user != user),
        }
    }
}
