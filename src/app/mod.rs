//! Commands, live channels, limits and caches: a [`Request`] in, a [`Reply`] out.
//!
//! A command is an `async fn(&Context) -> Result<Reply, Error>` with a row in [`COMMANDS`]. Deferral, Discord's size
//! limits, rate limits, the wording of errors and panics are all handled around it.

mod ask;
mod commands;
mod context;
mod control;
mod dispatch;
mod error;
mod exchange;
mod explain;
mod help;
mod limits;
mod link;
mod metrics;
mod play;
mod puzzle;
mod quota;
mod reply;
mod request;
mod responder;
mod settings;
mod solver;
mod standing;
mod subject;
mod table;

use std::sync::Arc;

use tokio::sync::Semaphore;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

pub use self::{
    commands::{COMMANDS, Command, Kind, Parameter},
    limits::Limits,
    link::Link,
    reply::{Button, Choice, Embed, File, Menu, Message, Modal, Reply, Row, Style, TextField},
    request::{Action, Attachment, Options, Permissions, Request, Source, User, Value},
    responder::{Callback, Deferral, Responder, SendError, Sending},
};
use self::{
    context::Context,
    control::{Control, UnknownControl},
    error::{Error, refusal},
    exchange::Posted,
    metrics::Metrics,
    quota::{Pace, Quota},
    solver::Solver,
    subject::{Subject, Subjects},
};
use crate::store::Store;

const UPLOAD_ROOM_MIB: usize = 40;

/// One bot's state. Nothing is global, so one process can hold many.
pub struct App {
    pub link: Link,
    limits: Limits,
    store: Store,
    live: play::Live,
    solver: Solver,
    quota: Quota,
    /// A permit for each MiB of uploads that are being read.
    upload_room: Semaphore,
    subjects: Subjects,
    metrics: Metrics,
    /// Commands in progress and background work, which shutdown waits for.
    tasks: TaskTracker,
    /// Cancelled at shutdown.
    stopping: CancellationToken,
}

impl App {
    pub fn new(limits: Limits, store: Store) -> Arc<Self> {
        let stopping = CancellationToken::new();
        let app = Arc::new(Self {
            link: Link::default(),
            live: play::Live::default(),
            solver: Solver::new(&limits, stopping.clone()),
            quota: Quota::new(limits.commands_per_minute),
            upload_room: Semaphore::new(UPLOAD_ROOM_MIB),
            subjects: Subjects::new(),
            metrics: Metrics::new(),
            tasks: TaskTracker::new(),
            store,
            limits,
            stopping,
        });
        app.tasks.spawn(play::keep_time(app.clone()));
        app
    }

    /// Cuts computations short, and waits until every command in progress has replied.
    pub async fn drain(&self) {
        self.stopping.cancel();
        self.tasks.close();
        self.tasks.wait().await;
    }
}
