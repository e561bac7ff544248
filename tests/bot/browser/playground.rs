//! Playgrounds for tests.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Child, Command},
};

use nimbot::emulator::{Archive, Channel, Emulator, Id, Message};
use reqwest::{Client, Method, RequestBuilder, Response, multipart::Form};
use serde_json::{Value, json};
use tempfile::{NamedTempFile, TempDir};

use super::driver::Browser;
use crate::harness::{block_on, nimbot, options, poll};

fn request(method: Method, url: &str) -> RequestBuilder {
    Client::builder().no_proxy().user_agent("DiscordBot (test, 1)").build().expect("a client").request(method, url)
}

#[track_caller]
fn send(request: RequestBuilder) -> Vec<u8> {
    let response = block_on(async { request.send().await }).and_then(Response::error_for_status);
    block_on(response.expect("the request is taken").bytes()).expect("a body").into()
}

/// The page, once it is ready for commands.
fn open(url: &str) -> Browser {
    let browser = Browser::open(url);
    browser.wait_for_text("#people", "Bob");
    browser
}

/// A user's home folder, with their data folder in it.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().expect("a temporary folder"))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn command(&self, flags: &[&str]) -> Command {
        let mut command = nimbot(self.path());
        command
            .arg("playground")
            .args(flags)
            .envs(["HOME", "XDG_DATA_HOME", "APPDATA"].map(|name| (name, self.path())));
        command
    }

    pub fn start(&self, flags: &[&str]) -> Playground {
        let log = NamedTempFile::new().expect("a temporary file");
        let output = || log.as_file().try_clone().expect("the log is shared");
        let process = self.command(flags).args(["--port", "0"]).stdout(output()).stderr(output()).spawn();
        let mut playground = Playground { process: process.expect("it starts"), url: String::new(), log };
        poll("the playground to start", || {
            assert!(matches!(playground.process.try_wait(), Ok(None)), "it ended: {}", playground.output());
            playground.output().contains("Ctrl-C").then_some(())
        });
        playground.url = playground.said_after("The playground is at ");
        playground
    }
}

/// A running `nimbot playground`. Dropping it is `kill -9`.
pub struct Playground {
    process: Child,
    pub url: String,
    log: NamedTempFile,
}

impl Playground {
    pub fn output(&self) -> String {
        fs::read_to_string(self.log.path()).expect("the log is read")
    }

    fn said_after(&self, start: &str) -> String {
        self.output().lines().find_map(|line| line.strip_prefix(start)).expect("it has said so").to_owned()
    }

    pub fn folder(&self) -> PathBuf {
        self.said_after("Games and messages are saved in ").into()
    }

    pub fn open(&self) -> Browser {
        open(&self.url)
    }

    pub fn status(&self, path: &str, headers: &[(&str, &str)]) -> u16 {
        let request = request(Method::GET, &format!("{}{path}", self.url));
        let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        block_on(async { request.send().await }).expect("the playground answers").status().as_u16()
    }

    pub fn fetch(&self, path: &str) -> Vec<u8> {
        send(request(Method::GET, &format!("{}{path}", self.url)))
    }

    pub fn messages(&self, user: &str) -> Vec<Message> {
        let view: Value =
            serde_json::from_slice(&self.fetch(&format!("playground/messages?user={user}"))).expect("JSON");
        serde_json::from_value(view["messages"].clone()).expect("messages")
    }

    pub fn run(&self, user: &str, line: &str) -> Message {
        self.act(user, &json!({ "type": "command", "line": line }))
    }

    pub fn press(&self, user: &str, message: &Message, label: &str) -> Message {
        let button = message.controls().into_iter().find(|it| it.label.contains(label)).expect("the button is there");
        self.act(user, &json!({ "type": "click", "message": message.id, "custom_id": button.custom_id }))
    }

    /// Acts as the page does, and returns the newest message that has changed.
    fn act(&self, user: &str, action: &Value) -> Message {
        let before = self.messages(user);
        let form = Form::new().text("deed", json!({ "user": user, "locale": "en-US", "action": action }).to_string());
        // On a busy machine the page may be told that the bot is late.
        let request = request(Method::POST, &format!("{}playground/actions", self.url)).multipart(form);
        let status = block_on(async { request.send().await }).expect("the playground answers").status();
        assert!(!status.is_client_error(), "{action} was refused");
        poll("the reply", || self.messages(user).into_iter().rfind(|it| !it.loading && !before.contains(it)))
    }
}

impl Drop for Playground {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

/// The playground with the test in the bot's place, to post what it likes.
pub struct Stage {
    pub discord: Emulator,
}

impl Stage {
    pub fn start(archive: Option<Archive>) -> Self {
        let stage =
            Self { discord: block_on(Emulator::start_with_playground(options(), archive)).expect("it listens") };
        let commands = json!([{ "name": "go", "description": "Goes" }]);
        stage.api(Method::PUT, &format!("applications/{}/commands", Id::BOT), &commands);
        stage
    }

    pub fn open(&self) -> Browser {
        open(&self.discord.api_url())
    }

    pub fn post(&self, channel: &str, message: &Value) -> Id {
        serde_json::from_value(self.call(Method::POST, channel, None, message)["id"].take()).expect("an id")
    }

    pub fn call(&self, method: Method, channel: &str, message: Option<Id>, body: &Value) -> Value {
        let message = message.map(|id| format!("/{id}")).unwrap_or_default();
        self.api(method, &format!("channels/{}/messages{message}", Channel::text("playground", channel).id), body)
    }

    fn api(&self, method: Method, path: &str, body: &Value) -> Value {
        let request = request(method, &format!("{}/api/v10/{path}", self.discord.api_url()));
        let answer = send(request.header("authorization", format!("Bot {}", self.discord.token())).json(body));
        serde_json::from_slice(&answer).unwrap_or_default()
    }
}
