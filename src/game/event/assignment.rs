//! One position that a class plays against perfect play, and how each pupil has done.

use serde::{Deserialize, Serialize};

use super::error::EventError;
use crate::{
    engine::Position,
    game::{FirstSlip, Game, GameId, UserId},
};

const MOST_PUPILS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assignment {
    /// The opener can win it.
    pub start: Position,
    /// A manager set it, so the server is refused questions about its rules.
    pub is_guarded: bool,
    /// In the order in which they began.
    pub pupils: Vec<Pupil>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pupil {
    pub user: UserId,
    pub name: String,
    /// The games that they began. They end with the first win.
    pub tries: u32,
    pub has_won: bool,
    /// They asked the bot about the position during a try.
    pub was_assisted: bool,
    pub first_slip: Option<FirstSlip>,
    pub playing: Option<GameId>,
}

impl Assignment {
    pub fn winners(&self) -> usize {
        self.pupils.iter().filter(|pupil| pupil.has_won).count()
    }

    pub fn begin_try(&mut self, user: UserId, name: &str, game: GameId) -> Result<(), EventError> {
        let index = self.pupils.iter().position(|pupil| pupil.user == user).unwrap_or(self.pupils.len());
        if index == MOST_PUPILS {
            return Err(EventError::Full(MOST_PUPILS));
        } else if index == self.pupils.len() {
            let name = String::new();
            self.pupils.push(Pupil {
                user,
                name,
                tries: 0,
                has_won: false,
                was_assisted: false,
                first_slip: None,
                playing: None,
            });
        }
        match &mut self.pupils[index] {
            Pupil { has_won: true, .. } => Err(EventError::Solved),
            Pupil { playing: Some(game), .. } => Err(EventError::Playing(*game)),
            pupil => {
                (pupil.name, pupil.tries, pupil.playing) = (name.to_owned(), pupil.tries + 1, Some(game));
                Ok(())
            }
        }
    }

    pub(super) fn record(&mut self, game: &Game) {
        let Some(pupil) = self.pupils.iter_mut().find(|pupil| pupil.playing == Some(game.id)) else { return };
        pupil.first_slip = pupil.first_slip.take().or_else(|| game.first_slip.as_deref().cloned());
        pupil.was_assisted |= game.is_assisted();
        pupil.has_won = game.winner() == Some(game.terms.host);
        pupil.playing.take_if(|_| game.is_over());
    }
}
