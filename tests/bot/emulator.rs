//! The emulator refuses what Discord would. Here the test is the bot, and a careless one.

use std::time::Duration;

use nimbot::emulator::{Action, Actor, Channel, Emulator, Fault, Id, Permissions, Route};
use reqwest::{
    Client, Method, RequestBuilder,
    multipart::{Form, Part},
};
use serde_json::{Value, json};

use crate::harness::{block_on, general, options};

const OK: u64 = 0;

struct Careless {
    discord: Emulator,
    client: Client,
}

/// The paths of one interaction.
struct Paths {
    id: Id,
    callback: String,
    webhook: String,
    original: String,
}

impl Careless {
    fn start() -> Self {
        let discord = block_on(Emulator::start(options())).expect("the emulator listens");
        let client = Client::builder().no_proxy().user_agent("DiscordBot (test, 1)").build().expect("a client");
        let bot = Self { discord, client };
        let commands = json!([{ "name": "go", "description": "Goes", "options": [
            { "name": "to", "description": "Where", "type": 7 },
        ] }]);
        assert_eq!(bot.call(Method::PUT, &format!("/applications/{}/commands", Id::BOT), &commands), OK);
        bot
    }

    fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let url = format!("{}/api/v10{path}", self.discord.api_url());
        self.client.request(method, url).header("authorization", format!("Bot {}", self.discord.token()))
    }

    fn call(&self, method: Method, path: &str, body: &Value) -> u64 {
        outcome(self.request(method, path).json(body))
    }

    fn post(&self, path: &str, body: &Value) -> u64 {
        self.call(Method::POST, path, body)
    }

    fn upload(&self, method: Method, path: &str, body: &Value, files: &[(usize, usize)]) -> u64 {
        let mut form = Form::new().text("payload_json", body.to_string());
        for &(index, size) in files {
            form = form.part(format!("files[{index}]"), Part::bytes(vec![0; size]).file_name(format!("{index}.png")));
        }
        outcome(self.request(method, path).multipart(form))
    }

    fn receive(&self, actor: &Actor, action: &Action) -> Paths {
        let id = self.discord.act(actor, action).expect("the action is possible");
        let token = self.discord.read(|state| state.interaction(id).map(|it| it.token.clone())).expect("it was sent");
        let webhook = format!("/webhooks/{}/{token}", Id::BOT);
        let (callback, original) =
            (format!("/interactions/{id}/{token}/callback"), format!("{webhook}/messages/@original"));
        Paths { id, callback, webhook, original }
    }

    fn command(&self) -> Paths {
        self.receive(&alice(), &Action::command("/go"))
    }

    fn last_shown(&self, paths: &Paths) -> nimbot::emulator::Message {
        self.discord.read(|state| state.interaction(paths.id)?.shown.last().cloned()).expect("a message was shown")
    }
}

/// [`OK`], or Discord's error code, or the HTTP status if there is none.
fn outcome(request: RequestBuilder) -> u64 {
    block_on(async {
        let response = request.send().await.expect("the emulator answers");
        let status = response.status();
        let code = response.json::<Value>().await.ok().and_then(|body| body["code"].as_u64()).filter(|&code| code != 0);
        if status.is_success() { OK } else { code.unwrap_or(status.as_u16().into()) }
    })
}

fn alice() -> Actor {
    Actor::new("alice", general())
}

fn hello() -> Value {
    json!({ "content": "hello" })
}

fn reply() -> Value {
    json!({ "type": 4, "data": hello() })
}

#[test]
fn an_interaction_takes_one_callback_within_three_seconds() {
    let bot = Careless::start();
    let (prompt, late) = (bot.command(), bot.command());
    assert_eq!(bot.post(&prompt.webhook, &hello()), 10015);
    bot.discord.advance(Duration::from_secs(3));
    assert_eq!(bot.post(&prompt.callback, &reply()), OK);
    assert_eq!(bot.post(&prompt.callback, &reply()), 40060);
    bot.discord.advance(Duration::from_millis(1));
    assert_eq!(bot.post(&late.callback, &reply()), 10062);

    let recorded: Vec<_> = bot.discord.read(|state| state.refusals().iter().map(|refusal| refusal.code).collect());
    assert_eq!(recorded, [10015, 40060, 10062]);
}

#[test]
fn a_callback_must_suit_its_interaction() {
    let bot = Careless::start();
    let command = bot.command();
    for (body, code) in [
        (json!({ "type": 6 }), 50035),
        (json!({ "type": 7, "data": hello() }), 50035),
        (json!({ "type": 8, "data": { "choices": [] } }), 50035),
        (json!({ "type": 5, "data": { "flags": 4 } }), 50035),
        (json!({ "type": 4, "data": { "content": " " } }), 50006),
        (json!({ "type": 4, "data": { "content": "x".repeat(2001) } }), 50035),
    ] {
        assert_eq!(bot.post(&command.callback, &body), code, "{body}");
    }

    let input = json!({ "type": 4, "style": 1, "custom_id": "a", "label": "A" });
    let form = json!({ "custom_id": "m", "title": "M", "components": [{ "type": 1, "components": [input] }] });
    let modal = json!({ "type": 9, "data": form });
    assert_eq!(bot.post(&command.callback, &modal), OK);
    let submission = bot.receive(&alice(), &Action::Submit { opened_by: command.id, values: vec!["1".into()] });
    assert_eq!(bot.post(&submission.callback, &modal), 50035);
}

#[test]
fn after_fifteen_minutes_only_the_channel_reaches_a_message() {
    let bot = Careless::start();
    let thread = general().thread("game");
    let command = bot.receive(&Actor::new("alice", thread), &Action::command("/go"));
    assert_eq!(bot.post(&command.callback, &reply()), OK);
    let message = bot.last_shown(&command).id;
    let edit = || bot.call(Method::PATCH, &format!("/channels/{}/messages/{message}", thread.id), &hello());

    bot.discord.advance(Duration::from_mins(15));
    assert_eq!(bot.call(Method::PATCH, &command.original, &hello()), OK);
    bot.discord.advance(Duration::from_secs(1));
    assert_eq!(bot.call(Method::PATCH, &command.original, &hello()), 50027);
    assert_eq!(edit(), OK);
    bot.discord.archive(&thread);
    assert_eq!(edit(), 50083);
    bot.discord.delete_message(message);
    assert_eq!(edit(), 10008);
    bot.discord.set_bot_permissions(&thread, Permissions::empty());
    assert_eq!(edit(), 50001);
}

fn messages_of(channel: Channel) -> String {
    format!("/channels/{}/messages", channel.id)
}

#[test]
fn a_post_needs_the_bot_in_the_server_and_its_permissions() {
    let bot = Careless::start();
    let (news, thread) = (Channel::text("server", "news"), general().thread("game"));
    let post = |channel| bot.post(&messages_of(channel), &hello());
    assert_eq!(post(news), 10003);
    bot.receive(&Actor { user_install: true, ..alice() }, &Action::command("/go to:#news"));
    assert_eq!([post(general()), post(news)], [50001, 50001]);
    bot.command();
    assert_eq!([post(general()), post(news)], [OK, OK]);

    let without = |channel, lacking| bot.discord.set_bot_permissions(&channel, Permissions::member() - lacking);
    without(news, Permissions::SEND_MESSAGES);
    without(thread, Permissions::SEND_MESSAGES);
    assert_eq!([post(news), post(thread)], [50013, OK]);
    without(thread, Permissions::SEND_MESSAGES_IN_THREADS);
    assert_eq!(post(thread), 50013);
    let upload = || bot.upload(Method::POST, &messages_of(general()), &hello(), &[(0, 1)]);
    assert_eq!(upload(), OK);
    without(general(), Permissions::ATTACH_FILES);
    assert_eq!([upload(), post(general())], [50013, OK]);
    assert_eq!(bot.post(&messages_of(general()), &json!({ "content": "secret", "flags": 64 })), 50035);
}

#[test]
fn a_nonce_makes_a_post_safe_to_repeat_and_a_post_can_be_deleted() {
    let bot = Careless::start();
    bot.command();
    let path = messages_of(general());
    let post = |nonce: &str, enforce: bool| {
        let allowed = json!({ "users": ["2"] });
        let body =
            json!({ "content": "<@1> <@2>", "allowed_mentions": allowed, "nonce": nonce, "enforce_nonce": enforce });
        bot.post(&path, &body)
    };
    let posted = || bot.discord.read(|state| state.messages().cloned().collect::<Vec<_>>());
    bot.discord.inject(Route::ChannelPost, 1, Fault::LostResponse);
    assert_eq!([post("a", true), post("a", true), post(&"a".repeat(26), true)], [502, OK, 50035]);
    assert_eq!(posted().iter().map(|message| message.pings.clone()).collect::<Vec<_>>(), [["2"]]);
    assert_eq!([post("a", false), post(&"a".repeat(25), true)], [OK, OK]);
    bot.discord.advance(Duration::from_mins(10));
    assert_eq!((post("a", true), posted().len()), (OK, 4));

    let first = format!("{path}/{}", posted()[0].id);
    let delete = || outcome(bot.request(Method::DELETE, &first));
    assert_eq!(([delete(), delete()], posted().len()), ([OK, 10008], 3));
}

#[test]
fn a_deferral_fixes_who_sees_the_reply() {
    let bot = Careless::start();
    let command = bot.command();
    let secret = json!({ "content": "secret", "flags": 64 });
    assert_eq!(bot.post(&command.callback, &json!({ "type": 5 })), OK);
    assert_eq!(bot.post(&command.webhook, &secret), OK);
    assert!(!bot.last_shown(&command).is_private());
    assert_eq!(bot.post(&command.webhook, &secret), OK);

    let message = bot.last_shown(&command).id;
    let click = Action::Click { message, custom_id: "a".into() };
    assert!(bot.discord.act(&Actor::new("bob", general()), &click).is_err());
    assert_eq!(bot.call(Method::PATCH, &format!("/channels/{}/messages/{message}", general().id), &hello()), 10008);
}

#[test]
fn a_user_install_has_five_follow_ups_and_may_be_hidden() {
    let bot = Careless::start();
    let permissions = Permissions::member().difference(Permissions::USE_EXTERNAL_APPS);
    let command = bot.receive(&Actor { user_install: true, permissions, ..alice() }, &Action::command("/go"));
    assert_eq!(bot.post(&command.callback, &reply()), OK);
    assert!(bot.last_shown(&command).is_private());
    let outcomes: Vec<_> = (0..6).map(|_| bot.post(&command.webhook, &hello())).collect();
    assert_eq!(outcomes, [OK, OK, OK, OK, OK, 40094]);
}

#[test]
fn files_are_counted_weighed_and_kept_only_if_listed() {
    let bot = Careless::start();
    let command = bot.command();
    let eleven: Vec<_> = (0..11).map(|index| (index, 1)).collect();
    let post = |files: &[_]| bot.upload(Method::POST, &command.callback, &reply(), files);
    assert_eq!(post(&eleven), 30015);
    assert_eq!(post(&[(0, (10 << 20) + 1)]), 50045);
    assert_eq!(post(&[(0, 1), (0, 1)]), 50035);
    assert_eq!(post(&[(0, 1)]), OK);

    assert_eq!(bot.upload(Method::PATCH, &command.original, &hello(), &[(1, 1)]), OK);
    assert_eq!(bot.last_shown(&command).files.len(), 2);
    let showing_a_dropped_file = json!({ "attachments": [], "embeds": [{ "image": { "url": "attachment://0.png" } }] });
    assert_eq!(bot.call(Method::PATCH, &command.original, &showing_a_dropped_file), 50035);
    assert_eq!(bot.call(Method::PATCH, &command.original, &json!({ "attachments": [] })), OK);
    assert!(bot.last_shown(&command).files.is_empty());
}

#[test]
fn the_token_the_user_agent_and_rate_limits_are_enforced() {
    let bot = Careless::start();
    let url = format!("{}/api/v10/gateway/bot", bot.discord.api_url());
    assert_eq!(outcome(bot.client.get(&url).header("authorization", "Bot wrong")), 401);
    assert_eq!(outcome(bot.request(Method::GET, "/gateway/bot").header("user-agent", "curl")), 40333);

    bot.discord.inject(Route::Gateway, 1, Fault::RateLimit { retry_after: Duration::from_hours(1), global: true });
    assert_eq!(outcome(bot.request(Method::GET, "/gateway/bot")), 429);
    assert_eq!(bot.call(Method::PATCH, "/channels/1/messages/1", &hello()), 429);
    assert_eq!(bot.post(&bot.command().callback, &reply()), OK);
}
