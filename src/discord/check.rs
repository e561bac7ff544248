//! What `nimbot check` asks of Discord. It starts no session.

use serde_json::Value;

use super::{
    Error, Settings,
    application::{Application, invite_link},
    gateway::{GatewayInfo, try_proxy},
    outgoing,
    registration::{Registration, advice},
    rest::{Body, Failure, Rest, Route},
};
use crate::{
    app::{Message, sample_boards},
    game::{ChannelId, MessageId},
};

const UNKNOWN_CHANNEL: u32 = 10003;
const MISSING_ACCESS: u32 = 50001;
const MISSING_PERMISSIONS: u32 = 50013;

/// How one part of a set-up stands.
pub enum Finding {
    Sound(String),
    /// With what to change.
    Broken(String),
    Untested(String),
}

impl From<Result<String, String>> for Finding {
    fn from(result: Result<String, String>) -> Self {
        result.map_or_else(Self::Broken, Self::Sound)
    }
}

/// Each part by name. The commands are registered, since nothing else shows whether Discord takes them.
pub async fn check(settings: &Settings, channel: Option<ChannelId>) -> Vec<(&'static str, Finding)> {
    let (rest, gateway) = match reach(settings).await {
        Ok(reached) => reached,
        Err(error) => {
            let part = if matches!(error, Error::BadProxy(_)) { "proxy" } else { "token" };
            return vec![(part, Finding::Broken(error.to_string()))];
        }
    };
    let mut findings = vec![("token", Finding::Sound("Discord accepts it".into()))];
    match try_proxy(&rest, &gateway.url).await {
        Ok(None) => {}
        Ok(Some(proxy)) => findings.push(("proxy", Finding::Sound(format!("{proxy} reaches the gateway")))),
        Err(error) => findings.push(("proxy", Finding::Broken(format!("{error:#}. It must allow CONNECT.")))),
    }
    let application = Application::fetch(&rest).await;
    match &application {
        Ok(Application { id, installs, problems }) => {
            findings.extend(problems.iter().map(|&problem| ("application", Finding::Broken(problem.into()))));
            if problems.is_empty() {
                findings.push(("application", Finding::Sound("its settings are in order".into())));
            }
            let made = Registration::make(&rest, *id, Some(*installs)).await;
            let made = made.map(|it| format!("Discord has taken all {}", it.ids.len()));
            findings.push(("commands", made.map_err(|failure| advice(&failure)).into()));
        }
        Err(cause) => {
            let untested =
                format!("Discord did not give its settings ({cause}), so they and the commands are untested");
            findings.push(("application", Finding::Untested(untested)));
        }
    }
    if let Some(channel) = channel {
        let invite = application.map_or_else(|_| "the link in its log".to_owned(), |it| invite_link(it.id));
        findings.push(("channel", Trial { rest: &rest, channel, invite }.run().await.into()));
    }
    findings
}

async fn reach(settings: &Settings) -> Result<(Rest, GatewayInfo), Error> {
    let rest = Rest::new(settings)?;
    let gateway = GatewayInfo::fetch(&rest).await?;
    settings.shards_to_run(&gateway)?;
    Ok((rest, gateway))
}

/// Does in a channel what the bot does there in its own name.
struct Trial<'a> {
    rest: &'a Rest,
    channel: ChannelId,
    invite: String,
}

impl Trial<'_> {
    async fn run(&self) -> Result<String, String> {
        let [board, changed] = sample_boards(self.channel).map_err(|error| error.to_string())?;
        let (id, posted) = match self.post(&board).await {
            Ok(posted) => posted,
            Err(Failure::Refused { code: MISSING_PERMISSIONS, .. }) => return Err(self.diagnose(&board).await),
            Err(failure) => return Err(self.explain("posted", &failure)),
        };
        let edited = self.rest.send(Route::ChannelEdit(self.channel, id), &outgoing::edit(&changed)).await;
        let deleted = self.delete(id).await;
        edited.map_err(|failure| self.explain("edited", &failure))?;
        deleted.map_err(|failure| self.explain("deleted", &failure))?;
        // Discord may also take a message, and leave out what is not allowed.
        posted["attachments"].get(0).ok_or_else(|| lacks("Attach Files"))?;
        Ok("a board with its picture was posted, edited and deleted".to_owned())
    }

    /// Discord does not say which permission is missing, so the parts of `board` are tried one by one.
    async fn diagnose(&self, board: &Message) -> String {
        let text = || Message::new(board.text.clone());
        if self.is_refused(&text()).await {
            return lacks("Send Messages (in a thread, Send Messages in Threads)");
        }
        if self.is_refused(&Message { files: board.files.clone(), ..text() }).await {
            return lacks("Attach Files");
        }
        "Discord refused the board for want of a permission, but not its parts: try again.".into()
    }

    async fn is_refused(&self, message: &Message) -> bool {
        let posted = self.post(message).await;
        if let Ok((id, _)) = posted {
            self.delete(id).await.ok();
        }
        matches!(posted, Err(Failure::Refused { code: MISSING_PERMISSIONS, .. }))
    }

    async fn post(&self, message: &Message) -> Result<(MessageId, Value), Failure> {
        let body =
            self.rest.send(Route::ChannelPost(self.channel), &outgoing::post(message, fastrand::u64(..))).await?;
        let posted: Value = serde_json::from_slice(&body).unwrap_or_default();
        let id = posted["id"].as_str().and_then(|id| id.parse().ok());
        Ok((id.ok_or_else(|| Failure::Unanswered("the answer names no message".into()))?, posted))
    }

    async fn delete(&self, id: MessageId) -> Result<(), Failure> {
        match self.rest.send(Route::ChannelDelete(self.channel, id), &Body::default()).await {
            Ok(_) | Err(Failure::Refused { status: 404, .. }) => Ok(()),
            Err(failure) => Err(failure),
        }
    }

    fn explain(&self, step: &str, failure: &Failure) -> String {
        match failure {
            Failure::Refused { code: UNKNOWN_CHANNEL, .. } => format!(
                "There is no channel {}: turn on Developer Mode in Discord, and choose Copy Channel ID on a text channel.",
                self.channel
            ),
            Failure::Refused { code: MISSING_ACCESS, .. } => {
                format!("{} If it is not in that server yet, invite it with {}", lacks("View Channel"), self.invite)
            }
            _ => format!("The board could not be {step} ({failure})."),
        }
    }
}

fn lacks(permission: &str) -> String {
    format!("The bot lacks {permission} there: allow that in the channel's permissions.")
}
