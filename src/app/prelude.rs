//! What nearly every handler uses.

pub use super::{
    Attachment, Button, Choice, Command, Deferral, File, Kind, Menu, Message, Options, Reply, Style, User,
    command::Control,
    context::Context,
    error::{Error, Result},
    exchange::Placement,
    id::{ControlId, IdPart},
    options::{CLOCK, HEAPS, LEVELS, MISERE, Number, Opt, PRIVATE, RULES, START},
    position_id::PositionId,
    solver::Purpose,
};
pub(crate) use super::{command::command, error::refusal, id::id};
pub(crate) use crate::text::{Locale, describe, tr};
