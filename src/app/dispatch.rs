//! The one gate that every request passes.

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::FutureExt;
use tokio::time::{Instant, timeout};

use super::{
    Action, App, COMMANDS, CONTEXT_MENUS, Limits, Request, Responder, command::Handling, commands::channel_list,
    correction, exchange::Exchange, invention, play, prelude::*, quota::Allowance, suggest,
};
use crate::store::{Settings, Store, StoreError};

/// A third of what Discord allows, which leaves time for a slow network and a retry.
const DEFER_AFTER: Duration = Duration::from_secs(1);
/// Short enough for autocompletion, which cannot be deferred.
const SETTINGS_PATIENCE: Duration = Duration::from_secs(2);
/// For the store to give the command behind a button, before the wait for a deferral begins.
const RETRY_PATIENCE: Duration = Duration::from_millis(500);

impl App {
    /// A bot that is ready for requests, with its clocks and errands running.
    pub fn start(limits: Limits, store: Store) -> Arc<Self> {
        let app = Arc::new(Self::new(limits, store, COMMANDS.iter().map(|command| command.name).collect()));
        app.tasks.spawn(play::timeouts::watch(app.clone()));
        app.tasks.spawn(super::errands::run(app.clone()));
        app
    }

    /// Answers a request, acknowledging it in time however long the answer takes.
    pub async fn handle(self: &Arc<Self>, request: Request, responder: Arc<dyn Responder>) {
        let retried = timeout(RETRY_PATIENCE, correction::command_of(self, &request)).await;
        let request = retried.ok().flatten().unwrap_or(request);
        let private = request.options.is_set(&PRIVATE)
            || request.is_hidden()
            || matches!(&request.action, Action::Command(name) if find(name).is_none_or(|command| command.always_private));
        let exchange = Arc::new(Exchange::new(&request, private, responder));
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
            Err(
                Error::Input(_)
                | Error::Solve(_)
                | Error::Judge(_)
                | Error::Refused(_)
                | Error::Expired
                | Error::Store(StoreError::SetAside),
            ) => "refused",
            Err(error) => {
                tracing::error!(name, %error, "a command failed");
                "failed"
            }
        };
        let reply = match (result, &cx.request.action) {
            (Ok(reply), _) => reply,
            (Err(_), Action::Autocomplete) => Reply::Choices(Vec::new()),
            (Err(error), _) => refuse(&cx, error).await.private(true).into(),
        };
        if let Err(error) = cx.exchange.finish(reply, &cx.capacity()).await {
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

async fn refuse(cx: &Context, error: Error) -> Message {
    let is_of_input = matches!(error, Error::Input(_));
    let (reason, action) = (error.worded(cx.locale), &cx.request.action);
    match if let Action::Command(name) = action { find(name) } else { None } {
        Some(command) if is_of_input => correction::refusal(cx, command, reason).await,
        _ => Message::new(reason),
    }
}

fn find(name: &str) -> Option<&'static Command> {
    COMMANDS.iter().chain(CONTEXT_MENUS).find(|command| command.name == name)
}

/// What logs and metrics call a request. It is one of a fixed few, whatever was sent.
fn name(action: &Action) -> &'static str {
    match action {
        Action::Command(name) => find(name).map_or("unknown", |command| command.name),
        Action::Component(..) => "control",
        Action::Modal(_) => "form",
        Action::Autocomplete => "autocomplete",
    }
}

async fn route(cx: &Context) -> Result<Reply> {
    let locale = cx.locale;
    match &cx.request.action {
        Action::Command(name) => {
            let command = find(name).ok_or_else(|| refusal!(locale, "error-unknown-command"))?;
            // A server can override who sees a command, so Discord's own check is not enough.
            match command.permissions {
                Some(_) if cx.request.guild.is_none() => return Err(refusal!(locale, "error-server-only")),
                Some(needed) if !cx.request.member_permissions.allow(needed) => {
                    return Err(refusal!(locale, "error-manage-server"));
                }
                _ => {}
            }
            if !command.anywhere {
                check_channel(cx)?;
            }
            charged(cx, command.allowance, Box::pin(run(cx, command))).await
        }
        Action::Component(id, _) | Action::Modal(id) => {
            let opened = id.split_once(':').and_then(|(prefix, rest)| {
                let mut routes = COMMANDS.iter().flat_map(|command| command.controls);
                (routes.find(|route| route.prefix == prefix)?.open)(rest, cx)
            });
            let (begins, work) = opened.ok_or(Error::Expired)?;
            if begins {
                check_channel(cx)?;
            }
            charged(cx, if begins { Allowance::Commands } else { Allowance::Moves }, work).await
        }
        Action::Autocomplete => cx.parse(move |options| Reply::Choices(suggest::rules(locale, options))).await,
    }
}

async fn run(cx: &Context, command: &'static Command) -> Result<Reply> {
    let (substitute, line) = invention::substitute(cx, command).await?.unzip();
    let cx = substitute.as_ref().unwrap_or(cx);
    cx.exchange.end_with(line.into_iter().chain(correction::notes(cx, command).await).collect());
    (command.run)(cx).await
}

fn check_channel(cx: &Context) -> Result<()> {
    let allowed = &cx.settings.channels;
    let is_here = |&channel| channel == cx.request.channel || Some(channel) == cx.request.parent;
    if allowed.is_empty() || allowed.iter().any(is_here) {
        return Ok(());
    }
    Err(refusal!(cx.locale, "error-wrong-channel", channels = channel_list(allowed)))
}

async fn charged(cx: &Context, allowance: Allowance, work: Handling<'_>) -> Result<Reply> {
    let (quota, user) = (&cx.app.quota, cx.user());
    quota.charge(user, allowance).map_err(|wait| {
        let id = if allowance == Allowance::Moves { "error-slow-down-moves" } else { "error-slow-down" };
        refusal!(cx.locale, id, limit = quota.per_minute(allowance), seconds = wait.as_secs() + 1)
    })?;
    let started = Instant::now();
    let result = work.await;
    // A refusal that took real work is no typo.
    if result.is_err() && started.elapsed() < DEFER_AFTER {
        quota.refund(user, allowance);
    }
    result
}
