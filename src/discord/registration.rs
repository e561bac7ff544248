//! Registers the commands with Discord, and keeps watch on whether they can reach the bot.

use std::{collections::HashMap, convert::Infallible, time::Duration};

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{ApplicationId, CommandId};

use super::{
    Error,
    application::{Application, Installs, USER_INSTALL_OFF, is_of_adding},
    backoff::Backoff,
    commands,
    rest::{Body, Failure, Rest, Route},
};
use crate::app::App;

const FIRST_RETRY: Duration = Duration::from_secs(2);
/// How often settings that were in order are looked at again.
const WATCH_INTERVAL: Duration = Duration::from_mins(1);

#[derive(Deserialize)]
struct Registered {
    name: String,
    id: CommandId,
}

/// What Discord has taken.
pub struct Registration {
    pub installs: Installs,
    pub ids: HashMap<String, u64>,
}

impl Registration {
    /// Replaces the global commands. Where the settings are not `known`, servers alone are the second try.
    pub async fn make(rest: &Rest, application: ApplicationId, known: Option<Installs>) -> Result<Self, Failure> {
        let put = |installs| async move {
            let answer = rest.send(Route::Commands(application), &Body::json(&definitions(installs))).await?;
            let registered: Vec<Registered> = serde_json::from_slice(&answer).unwrap_or_default();
            Ok(Self { installs, ids: registered.into_iter().map(|it| (it.name, it.id.get())).collect() })
        };
        match put(known.unwrap_or(Installs::BOTH)).await {
            Err(Failure::Refused { status: 400, .. }) if known.is_none() => {
                put(Installs { guild: true, user: false }).await
            }
            settled => settled,
        }
    }
}

/// Discord refuses every command if one names a kind of install that is off.
fn definitions(installs: Installs) -> Vec<Value> {
    let mut definitions: Vec<_> = commands::definitions().iter().map(|it| json!(it)).collect();
    // Other people's direct messages, context 2, are open to user installs alone.
    let needs = [
        ("integration_types", 0, installs.guild),
        ("integration_types", 1, installs.user),
        ("contexts", 2, installs.user),
    ];
    for (field, value, _) in needs.into_iter().filter(|(.., is_on)| !is_on) {
        definitions.retain_mut(|definition| {
            definition.get_mut(field).and_then(Value::as_array_mut).is_none_or(|values| {
                values.retain(|it| *it != value);
                !values.is_empty()
            })
        });
    }
    definitions
}

/// What a host is told of a failed registration.
pub fn advice(failure: &Failure) -> String {
    let advice = match failure {
        _ if failure.is_transient() => return format!("Discord has not taken the slash commands yet ({failure})."),
        Failure::Refused { code: 30034, .. } => "its daily limit on new commands is reached, so wait a day",
        Failure::Refused { status: 400, .. } => {
            "tick Guild Install and User Install on the Installation page of your application, or else upgrade nimbot"
        }
        _ => "see that the token is this application's, and that the developer portal shows no notice about it",
    };
    format!("Discord refused the slash commands ({failure}): {advice}.")
}

/// Registers the commands, and again whenever the settings call for it. Tells the log and the health check what a
/// host has to change. Commands of an earlier run may still be there, so only a refused token ends this.
pub async fn watch(rest: &Rest, app: &App, id: ApplicationId) -> Result<Infallible, Error> {
    let mut backoff = Backoff::starting_at(FIRST_RETRY);
    let (mut application, mut registered, mut reported) = (None, None::<Installs>, Vec::new());
    loop {
        match Application::fetch(rest).await {
            Ok(latest) => application = Some(latest),
            Err(cause) => tracing::debug!(cause, "the application's settings could not be read"),
        }
        let known = application.as_ref().map(|it| it.installs);
        let mut problems: Vec<_> = application.iter().flat_map(|it| &it.problems).map(ToString::to_string).collect();
        if registered != Some(known.unwrap_or(Installs::BOTH)) {
            match Registration::make(rest, id, known).await {
                Ok(Registration { installs, ids }) => {
                    let count = ids.len();
                    app.command_ids.set(ids).ok();
                    if registered.replace(installs) != Some(installs) {
                        tracing::info!(count, "the slash commands are registered");
                    }
                    problems.extend((known.is_none() && !installs.user).then(|| USER_INSTALL_OFF.to_owned()));
                }
                Err(Failure::Refused { status: 401, .. }) => return Err(Error::TokenRefused),
                Err(failure) => problems.push(advice(&failure)),
            }
        }

        // A bot that serves all who have it is healthy.
        app.link.set_problems(problems.iter().filter(|problem| !is_of_adding(problem)).cloned().collect());
        for problem in problems.iter().filter(|problem| !reported.contains(*problem)) {
            tracing::error!("{problem}");
        }
        if problems.is_empty() && !reported.is_empty() {
            tracing::info!("the application is in order again");
            backoff.reset();
        }
        reported = problems;
        tokio::time::sleep(if reported.is_empty() { WATCH_INTERVAL } else { backoff.next_wait() }).await;
    }
}
