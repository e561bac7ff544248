//! Who plays a game, on what terms, and how it can stand.

use serde::{Deserialize, Serialize};

use super::{ChannelId, EventId, GameId, GuildId, Level, Millis, Seat, UserId};
use crate::engine::IllegalMove;

/// Who plays from a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Person(UserId),
    /// Anyone in the channel. The user is the one who started the game.
    Team(UserId),
    /// A team whose starter asked to be forgotten.
    Channel,
    Bot(Level),
    /// Whoever accepts the challenge.
    Open,
    /// A person who asked to be forgotten.
    Forgotten,
}

impl Side {
    /// The user whose id this side holds.
    pub fn user(self) -> Option<UserId> {
        match self {
            Self::Person(user) | Self::Team(user) => Some(user),
            Self::Channel | Self::Bot(_) | Self::Open | Self::Forgotten => None,
        }
    }

    pub fn person(self) -> Option<UserId> {
        if let Self::Person(user) = self { Some(user) } else { None }
    }

    pub fn is_team(self) -> bool {
        matches!(self, Self::Team(_) | Self::Channel)
    }

    pub(super) fn admits(self, user: UserId) -> bool {
        self.is_team() || self == Self::Person(user)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// A challenge that waits for the other side's consent.
    Offered,
    Live,
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// In a match, this is the result of its second game.
    Won {
        winner: Seat,
        by: Finish,
    },
    /// A match that was left before both had moved.
    CalledOff {
        leaver: Seat,
        by: Finish,
    },
    Declined,
    Withdrawn,
    Lapsed,
}

/// How a game was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Finish {
    Play,
    Resignation,
    Timeout,
}

/// What a game is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    /// Of the tour, counting from 1.
    Lesson(usize),
    /// Rounds count from 1.
    Tournament {
        event: EventId,
        round: usize,
    },
    Assignment(EventId),
}

/// What was settled when a game was set up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "independent facts, each a field of the stored format")]
pub struct Terms {
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
    /// The locale tag of the board.
    pub language: String,
    /// The seat of the user who set the game up.
    pub host: Seat,
    pub private: bool,
    pub chosen_start: bool,
    pub random_opener: bool,
    /// Whether the server kept ratings at the time.
    pub ratings: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rematch_of: Option<GameId>,
    /// The time for each move, in place of the host's limit on idleness.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<Millis>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub occasion: Option<Occasion>,
    /// The rules leave too little to decide, or let a loser drag the game out.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub no_contest: bool,
    /// The host faces perfect play from the side that cannot win.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lost_start: bool,
    /// The bot has no access to the channel, and can only answer what is done there.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub out_of_reach: bool,
}

impl Terms {
    /// A casual public game that the host opens.
    pub fn casual(guild: Option<GuildId>, channel: ChannelId, language: &str) -> Self {
        Self {
            guild,
            channel,
            language: language.to_owned(),
            host: Seat::Opener,
            private: false,
            chosen_start: false,
            random_opener: false,
            ratings: false,
            rematch_of: None,
            clock: None,
            occasion: None,
            no_contest: false,
            lost_start: false,
            out_of_reach: false,
        }
    }

    /// Whether the bot can edit the board through its channel.
    pub fn is_in_reach(&self) -> bool {
        !self.private && !self.out_of_reach
    }

    pub fn event(&self) -> Option<EventId> {
        match self.occasion? {
            Occasion::Tournament { event, .. } | Occasion::Assignment(event) => Some(event),
            Occasion::Lesson(_) => None,
        }
    }

    pub fn is_tournament(&self) -> bool {
        matches!(self.occasion, Some(Occasion::Tournament { .. }))
    }

    pub fn is_assignment(&self) -> bool {
        matches!(self.occasion, Some(Occasion::Assignment(_)))
    }
}

/// Why a user may not do something to a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GameError {
    #[error("the user does not play in this game")]
    Stranger,
    #[error("it is the other side's turn")]
    OutOfTurn,
    #[error("the game is over")]
    Over,
    #[error("the challenge has not been accepted")]
    NotStarted,
    #[error("the challenge has been accepted")]
    Taken,
    #[error("nobody can answer their own challenge")]
    OwnChallenge,
    #[error("hints and undoing are for games against the bot")]
    NeedsBot,
    #[error("an assignment is played unaided")]
    Unaided,
    #[error("sides are swapped before the first move, from a lost start")]
    NoSwap,
    #[error("there is no move to undo")]
    NothingToUndo,
    #[error("only the user who started a team's game may give it up")]
    NotCaptain,
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}
