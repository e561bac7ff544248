//! The playground: a chat page that stands in for Discord's client.

use std::{fmt::Display, sync::Arc, time::Duration};

use axum::{
    Extension, Json, Router,
    body::Bytes,
    extract::{DefaultBodyLimit, Multipart, Query, Request, State, multipart::MultipartError},
    http::{HeaderMap, HeaderValue, StatusCode, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::timeout;

use super::{
    ActError, Action, Actor, Archive, Id, Person, Upload, archive::MAX_MESSAGES, responses::FIRST_ANSWER,
    server::Server, state::Shared,
};

const LONGEST_POLL: Duration = Duration::from_secs(25);
/// Well over the bot's own limit, so that its refusal of a large file can be seen.
const MAX_UPLOAD_BYTES: usize = 64 << 20;
const CONTENT_POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

const SCRIPT: &str = "text/javascript; charset=utf-8";
const ASSETS: [(&str, &str, &str); 17] = [
    ("/", "text/html; charset=utf-8", include_str!("page/index.html")),
    ("/style.css", "text/css; charset=utf-8", include_str!("page/style.css")),
    ("/icon.svg", "image/svg+xml", include_str!("page/icon.svg")),
    ("/api.js", SCRIPT, include_str!("page/api.js")),
    ("/composer.js", SCRIPT, include_str!("page/composer.js")),
    ("/dom.js", SCRIPT, include_str!("page/dom.js")),
    ("/feed.js", SCRIPT, include_str!("page/feed.js")),
    ("/header.js", SCRIPT, include_str!("page/header.js")),
    ("/main.js", SCRIPT, include_str!("page/main.js")),
    ("/markdown.js", SCRIPT, include_str!("page/markdown.js")),
    ("/menu.js", SCRIPT, include_str!("page/menu.js")),
    ("/message.js", SCRIPT, include_str!("page/message.js")),
    ("/steady.js", SCRIPT, include_str!("page/steady.js")),
    ("/words.js", SCRIPT, include_str!("page/words.js")),
    ("/words/en-US.js", SCRIPT, include_str!("page/words/en-US.js")),
    ("/words/zh-CN.js", SCRIPT, include_str!("page/words/zh-CN.js")),
    ("/words/zh-TW.js", SCRIPT, include_str!("page/words/zh-TW.js")),
];

/// Adds the page and its routes to Discord's, and guards them all.
pub(super) fn add_to(shared: &Arc<Shared>, archive: Option<Archive>, discord: Router) -> Router {
    let server = Arc::new(Server::playground());
    shared.change(|state| {
        state.join(Arc::clone(&server));
        if let Some(archive) = archive {
            state.restore(archive);
        }
    });
    let mut page = Router::new()
        .route("/playground/setup", get(setup))
        .route("/playground/messages", get(messages))
        .route("/playground/dismissals", post(dismiss))
        .route("/playground/actions", post(act).layer(DefaultBodyLimit::max(MAX_UPLOAD_BYTES)));
    for (path, kind, text) in ASSETS {
        let headers = [(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "no-cache")];
        page = page.route(path, get((headers, text)));
    }
    page.layer(Extension(server)).with_state(Arc::clone(shared)).merge(discord).layer(middleware::from_fn(guard))
}

async fn guard(request: Request, next: Next) -> Response {
    if !is_local(request.headers()) {
        return (StatusCode::FORBIDDEN, "The playground answers only its own page, on localhost.").into_response();
    }
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(CONTENT_POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

/// Host stops DNS rebinding, and Origin other sites' requests. Any port will do, for the sake of SSH tunnels.
fn is_local(headers: &HeaderMap) -> bool {
    let Some(host) = headers.get(header::HOST).and_then(|host| host.to_str().ok()) else { return false };
    let name = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(host, |(name, _)| name);
    matches!(name, "127.0.0.1" | "localhost" | "[::1]")
        && headers.get(header::ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"))
}

/// A status, and a `kind` with any `detail`, which the page words in its reader's language.
type PageError = (StatusCode, Json<Value>);

/// For what the page itself never sends.
fn malformed(cause: impl Display) -> PageError {
    (StatusCode::BAD_REQUEST, Json(json!({ "kind": "malformed", "detail": cause.to_string() })))
}

#[expect(clippy::needless_pass_by_value, reason = "it is given to `map_err`")]
fn bad_form(error: MultipartError) -> PageError {
    match error.status() {
        status @ StatusCode::PAYLOAD_TOO_LARGE => (status, Json(json!({ "kind": "too_large" }))),
        _ => malformed(error.body_text()),
    }
}

/// Answers once the bot has registered its commands.
async fn setup(State(shared): State<Arc<Shared>>, Extension(server): Extension<Arc<Server>>) -> Json<Value> {
    let mut commands = shared.wait_for(|state| (!state.commands.is_empty()).then(|| state.commands.clone())).await;
    // The page has no context menus.
    commands.retain(|command| command["type"] == 1);
    Json(json!({ "commands": commands, "people": server.people, "channels": server.channels, "bot": Person::bot() }))
}

#[derive(Deserialize)]
struct MessagesQuery {
    user: String,
    /// The version that the page has.
    after: Option<u64>,
}

/// What one user sees in all channels, once that may have changed.
async fn messages(State(shared): State<Arc<Shared>>, Query(query): Query<MessagesQuery>) -> Json<Value> {
    let changed = shared.wait_for(|state| (Some(state.messages.version) != query.after).then_some(()));
    timeout(LONGEST_POLL, changed).await.ok();
    let (user, state) = (Person::named(&query.user), shared.lock());
    let mut messages: Vec<_> =
        state.messages().rev().filter(|it| it.is_visible_to(user.id)).take(MAX_MESSAGES).collect();
    messages.reverse();
    Json(json!({ "version": state.messages.version, "is_saved": state.messages.is_saved(), "messages": messages }))
}

#[derive(Deserialize)]
struct Dismissal {
    user: String,
    message: Id,
}

async fn dismiss(State(shared): State<Arc<Shared>>, Json(Dismissal { user, message }): Json<Dismissal>) -> Json<()> {
    shared.change(|state| state.messages.dismiss(message, Person::named(&user).id));
    Json(())
}

#[derive(Deserialize)]
struct UserAction {
    user: String,
    /// A name; the first channel if there is none.
    channel: Option<String>,
    locale: String,
    action: Action,
}

/// Takes a form with a [`UserAction`] as JSON and any files, and answers when the bot has.
async fn act(
    State(shared): State<Arc<Shared>>,
    Extension(server): Extension<Arc<Server>>,
    mut form: Multipart,
) -> Result<Json<Value>, PageError> {
    let (mut json, mut files) = (Bytes::new(), Vec::new());
    while let Some(field) = form.next_field().await.map_err(bad_form)? {
        let name = field.file_name().map(str::to_owned);
        let bytes = field.bytes().await.map_err(bad_form)?;
        match name {
            Some(name) => files.push(Upload { name, bytes }),
            None => json = bytes,
        }
    }
    let UserAction { user, channel, locale, mut action } = serde_json::from_slice(&json).map_err(malformed)?;
    if let Action::Command { uploads, .. } = &mut action {
        *uploads = files;
    }
    let member = server.member(&user).ok_or_else(|| malformed("no such user"))?;
    let place = channel.map_or(server.channels.first(), |name| server.channel(&name));
    let channel = place.ok_or_else(|| malformed("no such channel"))?.channel;
    let actor = Actor { locale, permissions: member.permissions(), ..Actor::new(&member.person.name, channel) };
    let refused = |error: ActError| (StatusCode::BAD_REQUEST, Json(json!(error)));
    let id = shared.change(|state| state.act(&actor, &action)).map_err(refused)?;

    let acknowledged = shared.wait_for(|state| {
        let interaction = state.interaction(id).filter(|interaction| interaction.acknowledged_after.is_some())?;
        Some(json!({ "id": id, "modal": interaction.modal, "choices": interaction.choices }))
    });
    let too_late = |_| (StatusCode::GATEWAY_TIMEOUT, Json(json!({ "kind": "too_late" })));
    timeout(FIRST_ANSWER, acknowledged).await.map(Json).map_err(too_late)
}
