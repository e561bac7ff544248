//! The application's settings in Discord's developer portal, and what is wrong with them.

use std::time::Duration;

use serde_json::Value;
use serenity::all::{ApplicationId, Permissions};

use super::rest::{Body, Rest, Route};

/// Registration waits for the answer, and can do without it.
const PATIENCE: Duration = Duration::from_secs(8);

pub const USER_INSTALL_OFF: &str = "User Install is off, so the commands work only where the bot has been added: tick \
     it on the Installation page of your application.";
const GUILD_INSTALL_OFF: &str =
    "Guild Install is off, so no server can add the bot: tick it on the Installation page of your application.";
const ENDPOINT: &str = "Discord sends every command to an Interactions Endpoint URL, and none to the bot: empty that \
     field on the General Information page of your application.";
const CODE_GRANT: &str = "Requires OAuth2 Code Grant is on, so the invite link adds no bot: turn it off on the Bot page of your application.";
const NO_BOT_USER: &str = "The Add App button adds no bot user, so boards and events cannot be kept up to date: on the \
     Installation page of your application, under Default Install Settings, give Guild Install the scope bot and the \
     permissions View Channels, Send Messages, Send Messages in Threads, Embed Links and Attach Files.";

/// Whether a problem meets only those who add the bot from now on.
pub fn is_of_adding(problem: &str) -> bool {
    [CODE_GRANT, NO_BOT_USER].contains(&problem)
}

/// Where the application may be installed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Installs {
    pub guild: bool,
    pub user: bool,
}

impl Installs {
    pub const BOTH: Self = Self { guild: true, user: true };
}

pub struct Application {
    pub id: ApplicationId,
    pub installs: Installs,
    /// Each says what to change.
    pub problems: Vec<&'static str>,
}

impl Application {
    /// Fails with the cause.
    pub async fn fetch(rest: &Rest) -> Result<Self, String> {
        let answer = tokio::time::timeout(PATIENCE, rest.send(Route::Application, &Body::default())).await;
        let body = answer.map_err(|_| "timed out")?.map_err(|failure| failure.to_string())?;
        Ok(serde_json::from_slice(&body).ok().as_ref().and_then(Self::read).ok_or("the answer names no application")?)
    }

    /// What Discord does not say is taken to be in order.
    fn read(raw: &Value) -> Option<Self> {
        let config = &raw["integration_types_config"];
        let listed = Installs { guild: config.get("0").is_some(), user: config.get("1").is_some() };
        let installs = if listed.guild || listed.user { listed } else { Installs::BOTH };
        let is_set = |field: &str| raw[field].as_str().is_some_and(|url| !url.is_empty());
        // With no scopes there is no button, and with a link of the host's own it does not use them.
        let scopes = config["0"]["oauth2_install_params"]["scopes"].as_array();
        let scopes = scopes.or(raw["install_params"]["scopes"].as_array()).filter(|_| !is_set("custom_install_url"));
        let problems = [
            (is_set("interactions_endpoint_url"), ENDPOINT),
            (!installs.guild, GUILD_INSTALL_OFF),
            (!installs.user, USER_INSTALL_OFF),
            (raw["bot_require_code_grant"] == true, CODE_GRANT),
            (installs.guild && scopes.is_some_and(|scopes| !scopes.contains(&"bot".into())), NO_BOT_USER),
        ];
        let problems = problems.into_iter().filter_map(|(holds, problem)| holds.then_some(problem)).collect();
        Some(Self { id: raw["id"].as_str()?.parse().ok()?, installs, problems })
    }
}

/// The link that adds the bot to a server, with what it needs to keep a board up to date after a token has expired.
pub fn invite_link(application: ApplicationId) -> String {
    let permissions = Permissions::VIEW_CHANNEL
        | Permissions::SEND_MESSAGES
        | Permissions::SEND_MESSAGES_IN_THREADS
        | Permissions::EMBED_LINKS
        | Permissions::ATTACH_FILES;
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        permissions.bits()
    )
}

/// The link that adds the commands to a person's own account.
pub fn user_install_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&integration_type=1&scope=applications.commands"
    )
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn what_is_not_said_or_not_used_is_no_problem() {
        let commands_only = json!({ "scopes": ["applications.commands"] });
        for (raw, problems) in [
            (json!({ "id": "1" }), &[][..]),
            (
                json!({ "id": "1", "integration_types_config": { "0": {}, "1": {} }, "interactions_endpoint_url": "" }),
                &[],
            ),
            (json!({ "id": "1", "install_params": commands_only, "custom_install_url": "https://a.test" }), &[]),
            (json!({ "id": "1", "install_params": commands_only }), &[NO_BOT_USER]),
            (json!({ "id": "1", "integration_types_config": { "1": {} } }), &[GUILD_INSTALL_OFF]),
        ] {
            assert_eq!(Application::read(&raw).unwrap().problems, problems);
        }
        assert!(Application::read(&json!([])).is_none());
    }
}
