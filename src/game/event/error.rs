//! Why a user may not do something to an event.

use crate::game::GameId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EventError {
    #[error("the event is over")]
    Closed,
    #[error("only its host or a manager may do that")]
    NotHost,
    #[error("the event has room for only {0}")]
    Full(usize),
    #[error("the user has joined already")]
    Joined,
    #[error("the user has not joined")]
    NotJoined,
    #[error("the tournament has started")]
    Started,
    #[error("a tournament needs two players")]
    TooFew,
    #[error("the pupil has a try in progress")]
    Playing(GameId),
    #[error("the pupil has won already")]
    Solved,
}
