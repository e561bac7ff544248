//! What a command has to work with.

use std::sync::Arc;

use super::{
    Action, App, Attachment, Deferral, Message, Options, Permissions, Request, Result, SendError,
    error::refusal,
    exchange::{Exchange, Placement, Posted},
    fit::Capacity,
    options::PRIVATE,
    solver::{Job, Purpose},
    verdicts::Verdict,
};
use crate::{
    engine::{Position, Rules},
    game::{Terms, UserId},
    store::Settings,
    text::{Locale, markup},
};

const UPLOAD_LIMIT_MIB: usize = 10;
/// A rule of this length is parsed in about a millisecond at worst.
const SHORT_RULE: usize = 40;

/// One request in progress.
pub struct Context {
    pub app: Arc<App>,
    pub request: Request,
    /// The server's language if it has set one, and otherwise the user's.
    pub locale: Locale,
    /// The defaults outside a server.
    pub settings: Settings,
    pub exchange: Arc<Exchange>,
}

impl Context {
    pub fn user(&self) -> UserId {
        self.request.user.id
    }

    /// The value that was picked from a menu.
    pub fn picked(&self) -> Option<&str> {
        if let Action::Component(_, picked) = &self.request.action { picked.as_deref() } else { None }
    }

    /// Whether the user asked with `private:true`, used a control of a private message, or has no choice.
    pub fn wants_private(&self) -> bool {
        let Request { options, source, .. } = &self.request;
        options.is_set(&PRIVATE) || source.is_some_and(|source| source.private) || self.request.is_hidden()
    }

    /// Refuses what is meant for other people, where none would see it.
    pub fn require_audience(&self) -> Result<()> {
        match (self.request.is_bot_dm, self.request.is_hidden()) {
            (true, _) => Err(refusal!(self.locale, "error-alone-with-bot")),
            (_, true) => Err(refusal!(self.locale, "error-hidden")),
            _ => Ok(()),
        }
    }

    /// The same request as if it had come with these options.
    pub fn with_options(&self, options: Options) -> Self {
        let (app, settings, exchange) = (self.app.clone(), self.settings.clone(), self.exchange.clone());
        Self { app, request: Request { options, ..self.request.clone() }, locale: self.locale, settings, exchange }
    }

    /// Whether pictures and other files can be shown here. If not, there is no need to draw any.
    pub fn can_attach(&self) -> bool {
        self.request.app_permissions.allow(Permissions::ATTACH_FILES)
    }

    /// The terms of a casual game that begins here.
    pub fn terms(&self) -> Terms {
        let casual = Terms::casual(self.request.guild, self.request.channel, self.locale.tag());
        Terms { out_of_reach: !self.request.bot_can_edit(), ..casual }
    }

    /// Keeps the user's name for this server's lists. Call it when they do something that may put them in one.
    pub async fn keep_name(&self) -> Result<()> {
        let Some(guild) = self.request.guild else { return Ok(()) };
        Ok(self.app.store.save_name(self.user(), guild, &self.request.user.name).await?)
    }

    pub fn capacity(&self) -> Capacity {
        Capacity {
            locale: self.locale,
            file_size: self.can_attach().then_some(self.request.attachment_limit),
            command_ids: self.app.command_ids.clone(),
        }
    }

    /// Chooses what is shown if the reply turns out to be slow. By default a command shows a spinner, private with
    /// `private:true`, and a control shows nothing.
    pub fn defer_as(&self, deferral: Deferral) {
        self.exchange.defer_as(deferral);
    }

    /// Shows a message now, for a command that needs to change it later or has more to say.
    pub async fn show(&self, message: Message, placement: Placement) -> Result<Posted, SendError> {
        self.exchange.show(message, placement, &self.capacity(), true).await
    }

    /// Reads options that include the rules, off the async threads if those are long.
    pub async fn parse<T: Send + 'static>(&self, read: impl FnOnce(&Options) -> T + Send + 'static) -> Result<T> {
        let options = self.request.options.clone();
        if options.rules_text().len() <= SHORT_RULE {
            return Ok(read(&options));
        }
        self.app.solver.offload(self.user(), move || read(&options)).await
    }

    /// Fetches an upload, and reads it off the async threads.
    pub async fn read_upload<T: Send + 'static>(
        &self,
        file: &Attachment,
        read: impl FnOnce(Vec<u8>) -> T + Send + 'static,
    ) -> Result<T> {
        let (limit, name) = (UPLOAD_LIMIT_MIB << 20, markup::quote(&file.name));
        let too_large = || refusal!(self.locale, "error-file-too-large", name = name, limit = UPLOAD_LIMIT_MIB);
        if file.size > limit as u64 {
            return Err(too_large());
        }
        // Small files round down to nothing, and never wait.
        let _room = self.app.upload_room.acquire_many((file.size >> 20) as u32).await;
        match self.exchange.responder.download(file, limit).await {
            Ok(bytes) => self.app.solver.offload(self.user(), move || read(bytes)).await,
            Err(SendError::TooLarge) => Err(too_large()),
            Err(error) => {
                tracing::warn!(%error, "an upload could not be fetched");
                Err(refusal!(self.locale, "error-download", name = name))
            }
        }
    }

    pub async fn verdict(&self, position: &Position) -> Result<Arc<Verdict>> {
        self.app.verdicts.get(&self.app.solver, self.user(), position).await
    }

    /// Runs `job` off the async threads, on the shared tables of `rules` or with `None` on tables of its own.
    pub async fn compute<T: Send + 'static>(
        &self,
        purpose: Purpose,
        rules: Option<&Rules>,
        job: impl Job<T>,
    ) -> Result<T> {
        self.app.solver.run(self.user(), purpose, rules, job).await
    }
}
