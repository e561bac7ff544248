//! What a command has to work with.

use std::sync::Arc;

use super::{
    Action, App, Attachment, Deferral, Error, Message, Options, Permissions, Posted, Request, SendError,
    exchange::{Exchange, Placement},
    refusal,
    reply::fit::Room,
    solver::Lane,
};
use crate::{
    engine::{Budget, Position, Rules, Solution, SolveError, Tables},
    store::Settings,
    text::{Locale, markup},
};

const UPLOAD_LIMIT_MIB: usize = 10;

static NO_OPTIONS: Options = Options(Vec::new());

/// One request in progress.
pub struct Context {
    pub app: Arc<App>,
    pub request: Request,
    /// The server's language if it has set one, and otherwise the user's.
    pub locale: Locale,
    /// The defaults outside a server.
    pub settings: Settings,
    pub(super) exchange: Arc<Exchange>,
}

impl Context {
    /// The command's options or the form's fields.
    pub fn options(&self) -> &Options {
        match &self.request.action {
            Action::Command { options, .. }
            | Action::Autocomplete { options, .. }
            | Action::Modal { fields: options, .. } => options,
            Action::Component { .. } => &NO_OPTIONS,
        }
    }

    /// The value that was picked from a menu.
    pub fn picked(&self) -> Option<&str> {
        match &self.request.action {
            Action::Component { values, .. } => values.first().map(String::as_str),
            _ => None,
        }
    }

    /// Whether the user asked with `private:true`, or used a control of a private message.
    pub fn wants_private(&self) -> bool {
        self.options().is_set("private") || self.request.source.is_some_and(|source| source.private)
    }

    /// Whether pictures and other files can be shown here. If not, there is no need to draw any.
    pub fn can_attach(&self) -> bool {
        self.request.app_permissions.allow(Permissions::ATTACH_FILES)
    }

    pub(super) fn room(&self) -> Room {
        Room { locale: self.locale, file_size: self.can_attach().then_some(self.request.attachment_limit) }
    }

    /// Chooses what is shown if the reply turns out to be slow. By default a command shows a spinner, private with
    /// `private:true`, and a control shows nothing.
    pub fn defer_as(&self, deferral: Deferral) {
        self.exchange.defer_as(deferral);
    }

    /// Posts a message now, for a command that needs to change it later or has more to say.
    pub async fn send(&self, message: Message) -> Result<Posted, SendError> {
        self.exchange.show(message, Placement::Below, self.room(), true).await
    }

    /// Like [`Self::send`], in place of the message whose control was used, if there is one.
    pub async fn update(&self, message: Message) -> Result<Posted, SendError> {
        self.exchange.show(message, Placement::InPlace, self.room(), true).await
    }

    /// Fetches an upload, and reads it off the async threads.
    pub async fn read_upload<T: Send + 'static>(
        &self,
        file: &Attachment,
        read: impl FnOnce(Vec<u8>) -> T + Send + 'static,
    ) -> Result<T, Error> {
        // Small files round down to nothing, and never wait. Those past the limit are refused without a download.
        let mebibytes = if file.size > (UPLOAD_LIMIT_MIB << 20) as u64 { 0 } else { (file.size >> 20) as u32 };
        let _room = self.app.upload_room.acquire_many(mebibytes).await;
        let bytes = self.download(file).await?;
        self.offload(move || read(bytes)).await
    }

    async fn download(&self, file: &Attachment) -> Result<Vec<u8>, Error> {
        let limit = UPLOAD_LIMIT_MIB << 20;
        let downloaded = if file.size > limit as u64 {
            Err(SendError::TooLarge)
        } else {
            self.exchange.responder.download(file, limit).await
        };
        downloaded.map_err(|error| {
            let name = markup::quote(&file.name);
            if error == SendError::TooLarge {
                return refusal!(self.locale, "error-file-too-large", name = name, limit = UPLOAD_LIMIT_MIB);
            }
            tracing::warn!(%error, "an upload could not be fetched");
            refusal!(self.locale, "error-download", name = name)
        })
    }

    /// The verdict on a position: from the cache, or computed once for all who ask together.
    pub async fn verdict(&self, position: &Position) -> Result<Arc<Solution>, Error> {
        self.app.solver.verdict(position, self.request.user.id).await
    }

    /// Runs `job` off the async threads, on the shared tables of `rules`. It may be called more than once: first
    /// with a small budget, and then, if that runs out, in the queue of heavy questions.
    pub async fn compute<T: Send + 'static>(
        &self,
        rules: &Rules,
        job: impl Fn(&mut Tables, &Budget) -> Result<T, SolveError> + Send + Sync + 'static,
    ) -> Result<T, Error> {
        self.app.solver.run(rules, Lane::Question(self.request.user.id), job).await
    }

    /// Like [`Self::compute`], for a game that has already begun: it never waits for questions, and is never "busy".
    pub async fn compute_move<T: Send + 'static>(
        &self,
        rules: &Rules,
        job: impl Fn(&mut Tables, &Budget) -> Result<T, SolveError> + Send + Sync + 'static,
    ) -> Result<T, Error> {
        self.app.solver.run(rules, Lane::Game, job).await
    }

    /// Like [`Self::compute`], for work that shares no tables and has an error type of its own.
    pub async fn compute_alone<T: Send + 'static, E: Send + 'static>(
        &self,
        job: impl Fn(&Budget) -> Result<T, E> + Send + Sync + 'static,
    ) -> Result<Result<T, E>, Error> {
        self.app.solver.run_alone(self.request.user.id, job).await
    }

    /// Runs work that takes milliseconds and no budget, such as a chart or a large file, off the async threads.
    pub async fn offload<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, Error> {
        self.app.solver.offload(work).await
    }
}
