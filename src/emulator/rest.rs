//! The HTTP side: routing, authentication, bodies, rate limits and injected faults.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    Json,
    body::{Bytes, to_bytes},
    extract::{self, FromRequest, Multipart},
    http::{HeaderMap, Method, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};

use super::{
    Fault, Id, Refusal, Request, Route, State,
    error::ApiError,
    fault::RateLimited,
    responses::{ApiResult, Draft, FilePart},
    state::Shared,
};

const MAX_REQUEST_BYTES: usize = 25 << 20;

#[derive(Clone, Copy)]
enum Endpoint<'a> {
    BotGateway,
    Application,
    Commands,
    Callback { id: &'a str, token: &'a str, with_response: bool },
    Followup { token: &'a str },
    Edit { token: &'a str, message: &'a str },
    ChannelEdit { channel: &'a str, message: &'a str },
    ChannelPost { channel: &'a str },
    ChannelDelete { channel: &'a str, message: &'a str },
    Download { holder: Id, file: Id },
}

impl<'a> Endpoint<'a> {
    fn find(method: &Method, uri: &'a Uri) -> Option<Self> {
        let with_response = uri.query() == Some("with_response=true");
        let segments: Vec<_> = uri.path().split('/').skip(1).collect();
        let ours = |application: &str| application.parse() == Ok(Id::BOT);
        let api = match segments[..] {
            ["attachments", holder, file] if method == Method::GET => {
                return Some(Self::Download { holder: holder.parse().ok()?, file: file.parse().ok()? });
            }
            ["api", "v10", ref api @ ..] => api,
            _ => return None,
        };
        Some(match (method.as_str(), api) {
            ("GET", ["gateway", "bot"]) => Self::BotGateway,
            ("GET", ["applications", "@me"]) => Self::Application,
            ("PUT", ["applications", application, "commands"]) if ours(application) => Self::Commands,
            ("POST", ["interactions", id, token, "callback"]) => Self::Callback { id, token, with_response },
            ("POST", ["webhooks", application, token]) if ours(application) => Self::Followup { token },
            ("PATCH", ["webhooks", application, token, "messages", message]) if ours(application) => {
                Self::Edit { token, message }
            }
            ("PATCH", ["channels", channel, "messages", message]) => Self::ChannelEdit { channel, message },
            ("POST", ["channels", channel, "messages"]) => Self::ChannelPost { channel },
            ("DELETE", ["channels", channel, "messages", message]) => Self::ChannelDelete { channel, message },
            _ => return None,
        })
    }

    /// The route, and the key by which its rate limit is split.
    fn route(self) -> (Route, &'a str) {
        match self {
            Self::BotGateway => (Route::Gateway, "gateway"),
            Self::Application => (Route::Application, "application"),
            Self::Commands => (Route::Commands, "commands"),
            Self::Callback { id, .. } => (Route::Callback, id),
            Self::Followup { token } => (Route::Followup, token),
            Self::Edit { token, .. } => (Route::Edit, token),
            Self::ChannelEdit { channel, .. } => (Route::ChannelEdit, channel),
            Self::ChannelPost { channel } => (Route::ChannelPost, channel),
            Self::ChannelDelete { channel, .. } => (Route::ChannelDelete, channel),
            Self::Download { .. } => (Route::Download, "download"),
        }
    }
}

pub(super) async fn handle(extract::State(shared): extract::State<Arc<Shared>>, request: extract::Request) -> Response {
    let (method, uri) = (request.method().clone(), request.uri().clone());
    let path = uri.path();
    let refuse = |error: ApiError, request: &dyn std::fmt::Debug| {
        shared.change(|state| state.refusals.push(error.refusal(request)));
        error.into_response()
    };
    let Some(endpoint) = Endpoint::find(&method, &uri) else {
        // Browsers ask for icons and the like, which is no fault of the bot's.
        let is_api = path.starts_with("/api/");
        return if is_api { refuse(ApiError::NOT_FOUND, &(method, path)) } else { ApiError::NOT_FOUND.into_response() };
    };
    let (route, bucket) = endpoint.route();
    let authenticated = authenticate(endpoint, request.headers(), &shared.lock().options.token);
    let (body, parts) = match read_body(request).await {
        Ok(body) => body,
        Err(error) => return refuse(error, &route),
    };

    let admitted = shared.change(|state| {
        if state.options.record_requests {
            let (method, path, body) = (method.clone(), path.to_owned(), body.clone());
            state.requests.push(Request { at: Instant::now(), route, method, path, body });
        }
        state.faults.admit(route, bucket).inspect_err(|_| {
            state.refusals.push(Refusal { code: 429, reason: format!("{route:?} came while it was rate limited") });
        })
    });
    if let Err(error) = authenticated {
        return refuse(error, &route);
    }
    let fault = match admitted {
        Ok(fault) => fault,
        Err(RateLimited { retry_after, global }) => return too_many_requests(retry_after, global),
    };
    match fault {
        Some(Fault::Status(status)) => return injected(status, 0),
        Some(Fault::Error { status, code }) => return injected(status, code),
        Some(Fault::RateLimit { retry_after, global }) => return too_many_requests(retry_after, global),
        Some(Fault::Hang) => std::future::pending().await,
        Some(Fault::Delay(delay)) => tokio::time::sleep(delay).await,
        Some(Fault::SlowUpload { bytes_per_second }) => {
            let bytes: usize = parts.iter().map(|part| part.bytes.len()).sum();
            shared.change(|state| state.advanced += Duration::from_secs(bytes as u64) / bytes_per_second.max(1));
        }
        Some(Fault::LastInBucket(_) | Fault::LostResponse) | None => {}
    }

    let draft = Draft { json: &body, parts: &parts };
    let response = shared.change(|state| state.respond(endpoint, draft)).unwrap_or_else(|error| refuse(error, &route));
    match fault {
        Some(Fault::LostResponse) => injected(502, 0),
        Some(Fault::LastInBucket(reset_after)) => (empty_bucket(reset_after), response).into_response(),
        _ => response,
    }
}

impl State {
    fn respond(&mut self, endpoint: Endpoint<'_>, draft: Draft<'_>) -> Result<Response, ApiError> {
        let answer: ApiResult = match endpoint {
            Endpoint::BotGateway => Ok(json!({
                "url": self.options.gateway_url.clone().unwrap_or_else(|| format!("ws://{}/gateway", self.address)),
                "shards": self.options.shards,
                "session_start_limit": {
                    "total": 1000,
                    "remaining": self.options.identifies_left,
                    "reset_after": Duration::from_hours(1).as_millis(),
                    "max_concurrency": self.options.max_concurrency,
                },
            })),
            Endpoint::Application => Ok(self.application.to_json()),
            Endpoint::Commands => self.application.admit(draft.json).and_then(|()| self.overwrite_commands(draft.json)),
            Endpoint::Callback { id, token, with_response } => self.callback(id, token, with_response, draft),
            Endpoint::Followup { token } => self.follow_up(token, draft),
            Endpoint::Edit { token, message } => self.edit_by_token(token, message, draft),
            Endpoint::ChannelEdit { channel, message } => self.edit_in_channel(channel, message, draft),
            Endpoint::ChannelPost { channel } => self.post_in_channel(channel, draft),
            Endpoint::ChannelDelete { channel, message } => self.delete_in_channel(channel, message),
            Endpoint::Download { holder, file } => return Ok(self.download(holder, file)),
        };
        answer.map(
            |body| if body.is_null() { StatusCode::NO_CONTENT.into_response() } else { Json(body).into_response() },
        )
    }

    fn download(&self, holder: Id, file: Id) -> Response {
        let attached = self.messages.get(holder).and_then(|message| message.files.iter().find(|it| it.id == file));
        let Some(bytes) = attached.map(|file| &file.bytes).or_else(|| self.uploads.get(&file)) else {
            return StatusCode::NOT_FOUND.into_response();
        };
        // Nothing but a picture may be shown by a browser, whatever the file is called.
        let kind = if bytes.starts_with(b"\x89PNG") { "image/png" } else { "application/octet-stream" };
        ([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "private, max-age=86400")], bytes.clone())
            .into_response()
    }
}

fn authenticate(endpoint: Endpoint<'_>, headers: &HeaderMap, token: &str) -> Result<(), ApiError> {
    let header = |name| headers.get(name).and_then(|value| value.to_str().ok());
    match endpoint {
        // A file host has no business seeing the bot's token.
        Endpoint::Download { .. } => header(header::AUTHORIZATION).map_or(Ok(()), |_| Err(ApiError::MISSING_ACCESS)),
        _ if !header(header::USER_AGENT).is_some_and(|agent| agent.starts_with("DiscordBot (")) => {
            Err(ApiError::BAD_USER_AGENT)
        }
        Endpoint::Callback { .. } | Endpoint::Followup { .. } | Endpoint::Edit { .. } => Ok(()),
        _ => {
            let given = header(header::AUTHORIZATION).and_then(|value| value.strip_prefix("Bot "));
            if given == Some(token) { Ok(()) } else { Err(ApiError::UNAUTHORIZED) }
        }
    }
}

async fn read_body(request: extract::Request) -> Result<(Value, Vec<FilePart>), ApiError> {
    let parse = |bytes: &Bytes| serde_json::from_slice::<Value>(bytes).map_err(|_| ApiError::BAD_JSON);
    let (head, body) = request.into_parts();
    let bytes = to_bytes(body, MAX_REQUEST_BYTES).await.map_err(|_| ApiError::TOO_LARGE)?;
    let content_type = head.headers.get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok());
    if bytes.is_empty() {
        return Ok((Value::Null, Vec::new()));
    }
    if content_type.is_some_and(|kind| kind.starts_with("application/json")) {
        return Ok((parse(&bytes)?, Vec::new()));
    }

    let malformed = || ApiError::invalid("body", "must be JSON or a multipart form");
    let request = extract::Request::from_parts(head, bytes.into());
    let mut form = Multipart::from_request(request, &()).await.map_err(|_| malformed())?;
    let (mut payload, mut parts) = (Value::Null, Vec::<FilePart>::new());
    while let Some(field) = form.next_field().await.map_err(|_| malformed())? {
        let key = field.name().unwrap_or_default().to_owned();
        let name = field.file_name().map(str::to_owned);
        let bytes = field.bytes().await.map_err(|_| malformed())?;
        let index = key.strip_prefix("files[").and_then(|rest| rest.strip_suffix(']')?.parse().ok());
        match (index, name) {
            _ if key == "payload_json" => payload = parse(&bytes)?,
            (Some(index), Some(name)) if parts.iter().all(|part| part.index != index) => {
                parts.push(FilePart { index, name, bytes });
            }
            _ => return Err(ApiError::invalid(key, "must be payload_json or a named file with an index of its own")),
        }
    }
    Ok((payload, parts))
}

fn injected(status: u16, code: u32) -> Response {
    let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    ApiError::new(status, code, "Injected fault").into_response()
}

fn empty_bucket(reset_after: Duration) -> [(&'static str, String); 3] {
    [
        ("x-ratelimit-limit", "5".to_owned()),
        ("x-ratelimit-remaining", "0".to_owned()),
        ("x-ratelimit-reset-after", reset_after.as_secs_f64().to_string()),
    ]
}

fn too_many_requests(retry_after: Duration, global: bool) -> Response {
    let seconds = retry_after.as_secs_f64();
    let scope = if global { "global" } else { "user" };
    let headers = [("retry-after", seconds.ceil().to_string()), ("x-ratelimit-scope", scope.to_owned())];
    let body = json!({ "message": "You are being rate limited.", "retry_after": seconds, "global": global });
    (StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response()
}
