//! Commands, live games, limits and caches: a [`Request`] in, a [`Reply`] out.
//!
//! A command is a file in `commands/`. Deferral, Discord's size limits, rate limits, the wording of errors and panics
//! are all handled around it.

mod clickable;
mod command;
mod commands;
mod context;
mod correction;
mod daily;
mod dispatch;
mod errands;
mod error;
mod events;
mod exchange;
mod fit;
mod games;
mod guide_id;
mod id;
mod invention;
mod limits;
mod link;
mod metrics;
mod options;
mod outbox;
mod pages;
mod play;
mod position_id;
mod prelude;
mod puzzle_card;
mod puzzles;
mod question;
mod quota;
mod reply;
mod request;
mod responder;
mod sample;
mod solver;
mod state;
mod stray;
mod suggest;
mod verdicts;

pub use self::{
    command::{Call, Command},
    commands::{COMMANDS, CONTEXT_MENUS},
    limits::Limits,
    options::{Kind, Parameter},
    reply::{Button, Choice, File, Menu, Message, Modal, Reply, Row, Style, TextField},
    request::{Action, Attachment, Options, Permissions, Request, Source, User, Value},
    responder::{Callback, Channels, Deferral, Responder, SendError, Sending},
    sample::sample_boards,
    state::App,
};
use self::{
    context::Context,
    error::{Error, Result},
};
