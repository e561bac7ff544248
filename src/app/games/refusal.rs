//! Why a game did not change.

use super::names::{mention, side_name};
use crate::{
    app::reply::MENU_LENGTH,
    engine::{Move, SolveError},
    game::{Finish, Game, GameError, Outcome, Phase, Side, UserId},
    store::{Limit, StoreError},
    text::{Locale, describe, mistake, tr},
};

#[derive(Debug)]
pub enum Refusal {
    Game(GameError),
    /// The budget ran out, so the change is to be tried on a larger one.
    Unsolved(SolveError),
    /// The control belongs to an earlier step.
    Stale,
    /// This very request has been obeyed already: it was delivered twice.
    Repeated,
    /// What was typed fits all of these.
    Ambiguous(Vec<Move>),
    Seated(Option<UserId>),
    Limit(Limit),
    Gone,
}

impl From<GameError> for Refusal {
    fn from(error: GameError) -> Self {
        Self::Game(error)
    }
}

impl From<SolveError> for Refusal {
    fn from(error: SolveError) -> Self {
        Self::Unsolved(error)
    }
}

impl Refusal {
    /// Parts the store's refusals from its failures.
    pub fn from_store(error: StoreError) -> Result<Self, StoreError> {
        match error {
            StoreError::Seated(player) => Ok(Self::Seated(player)),
            StoreError::Limit(limit) => Ok(Self::Limit(limit)),
            failure => Err(failure),
        }
    }

    pub fn reason(&self, locale: Locale, asker: UserId, game: &Game) -> String {
        match *self {
            Self::Game(ref error) => game_error(locale, error, game),
            Self::Unsolved(ref error) => mistake::solve(locale, error),
            Self::Stale | Self::Repeated if game.is_over() => game_error(locale, &GameError::Over, game),
            Self::Stale | Self::Repeated => {
                tr!(locale, "game-stale", heaps = describe::spaced(game.position().heaps()))
            }
            Self::Ambiguous(ref moves) if moves.len() > MENU_LENGTH => {
                tr!(locale, "game-ambiguous-many", shown = MENU_LENGTH)
            }
            Self::Ambiguous(_) => tr!(locale, "game-ambiguous"),
            Self::Seated(None) => tr!(locale, "game-seated-team"),
            Self::Seated(Some(user)) if user == asker => tr!(locale, "game-seated"),
            Self::Seated(Some(user)) => tr!(locale, "game-seated-other", player = mention(user)),
            Self::Limit(Limit::Games(limit)) => tr!(locale, "game-limit", limit = limit),
            Self::Limit(Limit::GamesOfUser(user, limit)) => {
                tr!(locale, "game-limit-user", player = mention(user), limit = limit)
            }
            Self::Limit(Limit::Challenges(limit)) => tr!(locale, "challenge-limit", limit = limit),
            Self::Limit(Limit::ChallengesOfUser(limit)) => tr!(locale, "challenge-limit-user", limit = limit),
            Self::Limit(Limit::EventsOfUser(limit)) => tr!(locale, "event-limit", limit = limit),
            Self::Gone => tr!(locale, "game-gone"),
        }
    }
}

fn game_error(locale: Locale, error: &GameError, game: &Game) -> String {
    let id = match (error, game.phase()) {
        (GameError::Illegal(illegal), _) => return mistake::illegal_move(locale, game.position(), illegal),
        (GameError::Stranger, Phase::Offered) => "challenge-stranger",
        (GameError::Stranger, _) => "game-stranger",
        (GameError::OutOfTurn, _) => "game-out-of-turn",
        (GameError::Over, Phase::Over(Outcome::Won { by: Finish::Timeout, .. })) => "game-timed-out",
        (GameError::Over, Phase::Over(Outcome::Won { .. } | Outcome::CalledOff { .. })) => "game-over",
        (GameError::Over, Phase::Over(Outcome::Lapsed)) => "challenge-expired",
        (GameError::Over, _) => "challenge-called-off",
        (GameError::NotStarted, _) => "challenge-waiting",
        (GameError::Taken, _) => "challenge-taken",
        (GameError::OwnChallenge, _) => "challenge-own",
        (GameError::NeedsBot, _) => "game-needs-bot",
        (GameError::Unaided, _) => "game-unaided",
        (GameError::NoSwap, _) => "game-no-swap",
        (GameError::NothingToUndo, _) => "game-nothing-to-undo",
        (GameError::NotCaptain, _) => "game-not-captain",
    };
    let (mover, host) = (game.side(game.history().to_move()), game.host().user().map_or(Side::Forgotten, Side::Person));
    tr!(locale, id, mover = side_name(locale, mover), host = side_name(locale, host))
}
