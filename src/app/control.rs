//! The ids of buttons, menus and forms, and the one router that they all pass.
//!
//! An id is `prefix:rest`, at most 100 characters. It holds all that is needed to act on it, so it outlives a restart;
//! and since old messages stay in their channels, an id that has been released must be understood for ever.

use std::{fmt, str::FromStr};

use super::{Context, Error, Reply, Subject};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    /// Explains a position to whoever presses it.
    Explain(Subject),
    /// Turns a page of an explanation.
    Turn(super::explain::Turn),
    Puzzle(super::puzzle::Ticket),
    Help(super::help::Topic),
    /// Starts a game from a position for whoever presses it.
    Play(Subject),
    Game(super::play::GameControl),
    Forget(super::standing::Forget),
}

/// An id that this version of the bot did not make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownControl;

impl From<std::num::ParseIntError> for UnknownControl {
    fn from(_: std::num::ParseIntError) -> Self {
        Self
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Explain(subject) => write!(f, "explain:{subject}"),
            Self::Turn(turn) => write!(f, "step:{turn}"),
            Self::Puzzle(ticket) => write!(f, "puzzle:{ticket}"),
            Self::Help(topic) => write!(f, "help:{topic}"),
            Self::Play(subject) => write!(f, "play:{subject}"),
            Self::Game(control) => write!(f, "game:{control}"),
            Self::Forget(answer) => write!(f, "forget:{answer}"),
        }
    }
}

impl FromStr for Control {
    type Err = UnknownControl;

    fn from_str(id: &str) -> Result<Self, Self::Err> {
        let (prefix, rest) = id.split_once(':').ok_or(UnknownControl)?;
        Ok(match prefix {
            "explain" => Self::Explain(rest.parse()?),
            "step" => Self::Turn(rest.parse()?),
            "puzzle" => Self::Puzzle(rest.parse()?),
            "help" => Self::Help(rest.parse()?),
            "play" => Self::Play(rest.parse()?),
            "game" => Self::Game(rest.parse()?),
            "forget" => Self::Forget(rest.parse()?),
            _ => return Err(UnknownControl),
        })
    }
}

impl Control {
    /// Whether it begins something new, as a command does, rather than carrying on with what a message holds.
    pub(super) fn begins(&self) -> bool {
        match self {
            Self::Explain(_) | Self::Play(_) => true,
            Self::Help(topic) => topic.begins(),
            Self::Puzzle(ticket) => ticket.begins(),
            Self::Game(control) => control.begins(),
            Self::Turn(_) | Self::Forget(_) => false,
        }
    }

    pub(super) async fn run(self, cx: &Context) -> Result<Reply, Error> {
        match self {
            Self::Explain(subject) => super::explain::open(cx, subject, 0).await,
            Self::Turn(turn) => turn.run(cx).await,
            Self::Puzzle(ticket) => ticket.run(cx).await,
            Self::Help(topic) => topic.run(cx).await,
            Self::Play(subject) => super::play::start_from(cx, subject.position(cx).await?, None).await,
            Self::Game(control) => control.run(cx).await,
            Self::Forget(answer) => answer.run(cx).await,
        }
    }
}
