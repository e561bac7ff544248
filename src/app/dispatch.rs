//! The one gate that every request passes.

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::FutureExt;
use tokio::time::{Instant, timeout};

use super::{
    Action, App, Context, Control, Error, Message, Pace, Reply, Request, Responder, ask, commands, exchange::Exchange,
    refusal, settings,
};
use crate::{store::Settings, text::Locale};

/// A third of what Discord allows, which leaves time for a slow network and a retry.
const DEFER_AFTER: Duration = Duration::from_secs(1);
/// Short enough for autocompletion, which cannot be deferred.
const SETTINGS_PATIENCE: Duration = Duration::from_secs(2);

impl App {
    /// Answers a request, acknowledging it in time however long the answer takes.
    pub async fn handle(self: &Arc<Self>, request: Request, responder: Arc<dyn Responder>) {
        let exchange = Arc::new(Exchange::new(&request, responder));
        // A task of its own, so that a command that hogs its thread cannot hold up the deferral.
        let mut answering = self.tasks.spawn(self.clone().answer(request, exchange.clone()));
        if timeout(DEFER_AFTER, &mut answering).await.is_err() {
            self.metrics.late.inc();
            if let Err(error) = exchange.defer().await {
                tracing::warn!(%error, "an interaction could not be deferred");
            }
            answering.await.ok();
        }
    }

    async fn answer(self: Arc<Self>, request: Request, exchange: Arc<Exchange>) {
        let (started, name) = (Instant::now(), name(&request.action));
        let settings = self.settings(&request).await;
        let locale = settings.language.as_deref().map_or(request.locale, Locale::from_tag);
        let cx = Context { app: self, request, locale, settings, exchange };

        let result = AssertUnwindSafe(route(&cx)).catch_unwind().await;
        let result = result.unwrap_or_else(|_| Err(Error::Fault("the command panicked".into())));
        let outcome = match &result {
            Ok(_) => "answered",
            Err(Error::Busy) => "busy",
            Err(error) if error.is_mistake() => "refused",
            Err(error) => {
                tracing::error!(name, %error, "a command failed");
                "failed"
            }
        };
        let reply = result.unwrap_or_else(|error| match cx.request.action {
            Action::Autocomplete { .. } => Reply::Choices(Vec::new()),
            _ => Message::new(error.worded(locale)).private(true).into(),
        });
        if let Err(error) = cx.exchange.finish(reply, cx.room()).await {
            cx.app.metrics.undelivered.inc();
            tracing::warn!(name, %error, "a reply could not be sent");
        }
        cx.app.metrics.record(name, outcome, started.elapsed());
        tracing::debug!(name, outcome, micros = started.elapsed().as_micros() as u64, "handled an interaction");
    }

    /// Questions need no store, so one that is away must not stop them: they go on under the defaults.
    async fn settings(&self, request: &Request) -> Settings {
        let Some(guild) = request.guild else { return Settings::default() };
        match timeout(SETTINGS_PATIENCE, self.store.settings(guild)).await {
            Ok(Ok(settings)) => return settings,
            Ok(Err(error)) => tracing::warn!(%error, "a server's settings could not be read"),
            Err(_) => tracing::warn!("a server's settings could not be read in time"),
        }
        Settings::default()
    }
}

/// What logs and metrics call a request. It is one of a fixed few, whatever was sent.
fn name(action: &Action) -> &'static str {
    match action {
        Action::Command { name, .. } => commands::find(name).map_or("unknown", |command| command.name),
        Action::Component { .. } => "control",
        Action::Modal { .. } => "form",
        Action::Autocomplete { .. } => "autocomplete",
    }
}

async fn route(cx: &Context) -> Result<Reply, Error> {
    match &cx.request.action {
        Action::Command { name, .. } => {
            let command = commands::find(name).ok_or_else(|| refusal!(cx.locale, "error-unknown-command"))?;
            // A server can override who sees a command, so Discord's own check is not enough.
            match command.permissions {
                Some(_) if cx.request.guild.is_none() => return Err(refusal!(cx.locale, "error-server-only")),
                Some(needed) if !cx.request.member_permissions.allow(needed) => {
                    return Err(refusal!(cx.locale, "error-manage-server"));
                }
                _ => {}
            }
            if !command.anywhere {
                check_channel(cx)?;
            }
            charged(cx, command.pace, (command.run)(cx)).await
        }
        Action::Component { custom_id, .. } | Action::Modal { custom_id, .. } => {
            let control: Control = custom_id.parse().map_err(|_| refusal!(cx.locale, "error-control-expired"))?;
            let pace = if control.begins() { Pace::Command } else { Pace::Move };
            if pace == Pace::Command {
                check_channel(cx)?;
            }
            charged(cx, pace, Box::pin(control.run(cx))).await
        }
        Action::Autocomplete { focused, options } => {
            Ok(Reply::Choices(if focused == "rules" { ask::suggest::rules(cx.locale, options) } else { Vec::new() }))
        }
    }
}

fn check_channel(cx: &Context) -> Result<(), Error> {
    let allowed = &cx.settings.channels;
    let is_here = |&channel| channel == cx.request.channel || Some(channel) == cx.request.parent;
    if allowed.is_empty() || allowed.iter().any(is_here) {
        return Ok(());
    }
    Err(refusal!(cx.locale, "error-wrong-channel", channels = settings::channel_list(allowed)))
}

async fn charged(cx: &Context, pace: Pace, work: impl Future<Output = Result<Reply, Error>>) -> Result<Reply, Error> {
    let (quota, user) = (&cx.app.quota, cx.request.user.id);
    quota.charge(user, pace).map_err(|wait| {
        let id = if pace == Pace::Move { "error-slow-down-moves" } else { "error-slow-down" };
        refusal!(cx.locale, id, limit = quota.per_minute(pace), seconds = wait.as_secs() + 1)
    })?;
    let started = Instant::now();
    let result = work.await;
    // A refusal that took real work is no typo.
    if result.is_err() && started.elapsed() < DEFER_AFTER {
        quota.refund(user, pace);
    }
    result
}
