//! Which calls each kind of reply makes, before and after each kind of deferral.

use super::*;
use crate::{
    app::{
        App, Attachment, File, Limits, Modal, Options, Permissions, Sending, User, Value,
        outbox::{Need, Outbox},
    },
    game::{ChannelId, UserId},
    store::Store,
    text::Locale,
};

fn capacity() -> Capacity {
    Capacity { locale: Locale::ENGLISH, file_size: Some(1 << 20), command_ids: Arc::default() }
}

#[derive(Default)]
struct Calls(Mutex<Vec<String>>);

impl Calls {
    fn record(&self, call: &str, message: Option<&Message>) -> Sending<'_, Option<MessageId>> {
        let said = message.map_or(String::new(), |message| {
            let (private, ping) = (message.private.then_some(" private"), message.pings.first().map(|_| " ping"));
            format!("{}{}: {}", private.unwrap_or_default(), ping.unwrap_or_default(), message.text)
        });
        self.0.lock().push(format!("{call}{said}"));
        Box::pin(async { Ok(Some(MessageId(9))) })
    }
}

impl Responder for Calls {
    fn callback<'a>(&'a self, callback: Callback<'a>) -> Sending<'a, Option<MessageId>> {
        match callback {
            Callback::Post { message, .. } => self.record("post", Some(message)),
            Callback::Update(message) => self.record("update", Some(message)),
            other => self.record(&format!("{other:?}"), None),
        }
    }

    fn edit<'a>(&'a self, follow_up: Option<MessageId>, message: &'a Message) -> Sending<'a, Option<MessageId>> {
        self.record(if follow_up.is_some() { "edit follow-up" } else { "edit" }, Some(message))
    }

    fn follow_up<'a>(&'a self, message: &'a Message) -> Sending<'a, Option<MessageId>> {
        self.record("follow up", Some(message))
    }

    fn download<'a>(&'a self, _: &'a Attachment, _: usize) -> Sending<'a, Vec<u8>> {
        panic!("a fault in the middle of a command")
    }
}

fn command() -> Action {
    Action::Command("solve".into())
}

fn click() -> Action {
    Action::Component(String::new(), None)
}

fn request(action: Action) -> Request {
    Request {
        id: 1,
        user: User { id: UserId(1), name: String::new(), is_bot: false },
        channel: ChannelId(2),
        parent: None,
        guild: None,
        locale: Locale::ENGLISH,
        member_permissions: Permissions::default(),
        app_permissions: Permissions::default(),
        is_bot_present: true,
        is_bot_dm: false,
        attachment_limit: 0,
        source: matches!(action, Action::Component(..)).then_some(Source { id: MessageId(3), private: false }),
        action,
        options: Options::default(),
    }
}

fn begin(action: Action) -> (Exchange, Arc<Calls>) {
    let calls = Arc::new(Calls::default());
    (Exchange::new(&request(action), false, calls.clone()), calls)
}

async fn when_slow(action: Action, reply: Reply) -> Vec<String> {
    let (exchange, calls) = begin(action);
    exchange.defer().await.unwrap();
    exchange.finish(reply, &capacity()).await.unwrap();
    calls.0.lock().clone()
}

#[tokio::test]
async fn an_answered_interaction_is_not_deferred() {
    let (exchange, calls) = begin(command());
    exchange.finish(Message::new("a").into(), &capacity()).await.unwrap();
    exchange.defer().await.unwrap();
    assert_eq!(*calls.0.lock(), ["post: a"]);
}

#[tokio::test]
async fn newer_boards_push_out_only_the_tokens_that_can_be_spared() {
    let (outbox, (exchange, _)) = (Outbox::new(Arc::default()), begin(command()));
    let posted = exchange.show(Message::new("a"), Placement::Below, &capacity(), true).await.unwrap();
    let needs = [(1, Need::OnlyWay), (2, Need::OnlyWay), (2, Need::Handy)];
    for (id, need) in needs.into_iter().chain((3..=5000).map(|id| (id, Need::Handy))) {
        outbox.remember(MessageId(id), posted.clone(), need);
    }
    for (id, edited) in [(1, Ok(())), (2, Err(SendError::Forbidden)), (5000, Ok(()))] {
        assert_eq!(outbox.edit(None, MessageId(id), Message::new("b"), Locale::ENGLISH).await, edited, "{id}");
    }
}

#[tokio::test]
async fn a_slow_answer_fills_its_spinner() {
    assert_eq!(when_slow(command(), Message::new("a").into()).await, ["Defer(Public)", "edit: a"]);
}

#[tokio::test]
async fn a_private_reply_after_a_public_deferral_follows_a_neutral_line() {
    assert_eq!(
        when_slow(command(), Message::new("secret").private(true).into()).await,
        ["Defer(Public)", "edit: The reply was sent privately.", "follow up private: secret"]
    );
}

#[tokio::test]
async fn a_slow_challenge_still_pings_once() {
    let challenge = Message { pings: vec![UserId(7)], ..Message::new("a") };
    assert_eq!(when_slow(command(), challenge.into()).await, ["Defer(Public)", "edit: a", "follow up ping: <@7>"]);
}

#[tokio::test]
async fn a_slow_click_replaces_its_message_only_with_an_update() {
    assert_eq!(when_slow(click(), Reply::Update(Message::new("a"))).await, ["Defer(Silent)", "edit: a"]);
    let refusal = Message::new("no").private(true);
    assert_eq!(when_slow(click(), refusal.into()).await, ["Defer(Silent)", "follow up private: no"]);
}

#[tokio::test]
async fn a_large_file_waits_for_a_deferral_that_keeps_its_place_and_privacy() {
    let with_file = |size| Message::new("a").file(File::text("a.csv", "1".repeat(size)));
    let large = || with_file(PROMPT_UPLOAD + 1);
    let cases: [(_, Reply, &[&str]); 6] = [
        (command(), with_file(PROMPT_UPLOAD).into(), &["post: a"]),
        (command(), large().into(), &["Defer(Public)", "edit: a"]),
        (command(), large().private(true).into(), &["Defer(Private)", "edit private: a"]),
        (command(), Reply::Update(large()), &["Defer(Public)", "edit: a"]),
        (click(), large().private(true).into(), &["Defer(Private)", "edit private: a"]),
        (click(), Reply::Update(large()), &["Defer(Silent)", "edit: a"]),
    ];
    for (action, reply, expected) in cases {
        let (exchange, calls) = begin(action);
        exchange.finish(reply, &capacity()).await.unwrap();
        assert_eq!(*calls.0.lock(), expected);
    }
}

#[tokio::test]
async fn notes_follow_a_message_that_has_no_room_for_them() {
    let (exchange, calls) = begin(command());
    let full = "x".repeat(fit::CONTENT);
    exchange.end_with(vec!["note".into()]);
    exchange.finish(Reply::series(vec![Message::new(&full), Message::new("b")], true), &capacity()).await.unwrap();
    assert_eq!(*calls.0.lock(), [&format!("post private: {full}"), "follow up private: note", "follow up private: b"]);
}

#[tokio::test]
async fn a_form_that_comes_too_late_becomes_an_apology() {
    let form = Modal { custom_id: "f".into(), title: "t".into(), fields: Vec::new() };
    assert!(when_slow(click(), Reply::Modal(form)).await[1].starts_with("follow up private: The form"));
}

#[tokio::test(start_paused = true)]
async fn a_message_is_edited_until_its_token_expires() {
    let (exchange, calls) = begin(click());
    let board = exchange.show(Message::new("a"), Placement::InPlace, &capacity(), true).await.unwrap();
    let note = exchange.show(Message::new("b"), Placement::Below, &capacity(), true).await.unwrap();
    board.edit(Message::new("c")).await.unwrap();
    note.edit(Message::new("d")).await.unwrap();
    tokio::time::advance(TOKEN_LIFE).await;
    assert_eq!(board.edit(Message::new("e")).await, Err(SendError::Gone));
    assert_eq!(*calls.0.lock(), ["update: a", "follow up: b", "edit: c", "edit follow-up: d"]);
}

#[tokio::test]
async fn a_panic_costs_that_command_only() {
    let app = App::start(Limits::default(), Store::open("sqlite::memory:").await.unwrap());
    let last_word = async |name: &str, value| {
        let (options, calls) = (Options([(name.to_owned(), value)].into()), Arc::new(Calls::default()));
        app.handle(Request { options, ..request(command()) }, calls.clone()).await;
        calls.0.lock().pop().unwrap()
    };
    let upload = Attachment { name: "heaps.txt".into(), url: String::new(), size: 5 };
    let apology = last_word("file", Value::File(upload)).await;
    assert!(apology.contains(" private: ") && !apology.contains("in the middle"), "{apology}");
    assert!(last_word("heaps", Value::Text("3 4 5".into())).await.contains("first player wins"));
}
