//! What the emulator says when it will not do something.

use std::fmt;

use axum::{
    Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde::Serialize;
use serde_json::json;

/// Something that Discord's own client would not let a user do. The playground's page words it for its reader.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
pub enum ActError {
    #[error("there is no command /{0}")]
    UnknownCommand(String),
    #[error("{text:?} belongs to none of the options {options:?}")]
    StrayText { text: String, options: Vec<String> },
    #[error("{0} is required")]
    MissingOption(String),
    #[error("{0} is given twice")]
    RepeatedOption(String),
    #[error("{option} takes {expected:?}, not {value:?}")]
    BadValue { option: String, value: String, expected: Expected },
    #[error("the last option has no suggestions")]
    NoAutocomplete,
    #[error("the message is gone")]
    UnknownMessage,
    #[error("that option is chosen already, so nothing is sent")]
    AlreadyChosen,
    #[error("the form is closed")]
    UnknownModal,
}

/// What an option takes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Expected {
    OneOf {
        names: Vec<String>,
    },
    /// With the option itself, whose description may say what to do with a larger number.
    Integer {
        least: i64,
        most: i64,
        about: serde_json::Value,
    },
    Text {
        least: u64,
        most: u64,
    },
    Channel,
    File,
}

/// A request or gateway payload of the bot's that was refused.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Refusal {
    /// Discord's JSON error code, or the gateway close code, or else the HTTP status.
    pub code: u32,
    pub reason: String,
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}", self.code, self.reason)
    }
}

/// An error response of the REST API.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct ApiError {
    pub status: StatusCode,
    pub code: u32,
    pub message: &'static str,
    /// For an invalid form body: the path of the field, and what is wrong with it.
    pub field: Option<(String, String)>,
}

impl ApiError {
    pub const UNAUTHORIZED: Self = Self::new(StatusCode::UNAUTHORIZED, 0, "401: Unauthorized");
    pub const NOT_FOUND: Self = Self::new(StatusCode::NOT_FOUND, 0, "404: Not Found");
    pub const UNKNOWN_CHANNEL: Self = Self::new(StatusCode::NOT_FOUND, 10003, "Unknown Channel");
    pub const UNKNOWN_MESSAGE: Self = Self::new(StatusCode::NOT_FOUND, 10008, "Unknown Message");
    pub const UNKNOWN_WEBHOOK: Self = Self::new(StatusCode::NOT_FOUND, 10015, "Unknown Webhook");
    pub const UNKNOWN_INTERACTION: Self = Self::new(StatusCode::NOT_FOUND, 10062, "Unknown interaction");
    pub const TOO_MANY_FILES: Self = Self::new(StatusCode::BAD_REQUEST, 30015, "Maximum number of attachments reached");
    pub const TOO_MANY_COMMANDS: Self = Self::new(StatusCode::BAD_REQUEST, 30032, "Maximum number of commands reached");
    pub const TOO_LARGE: Self = Self::new(StatusCode::PAYLOAD_TOO_LARGE, 40005, "Request entity too large");
    pub const ACKNOWLEDGED: Self = Self::new(StatusCode::BAD_REQUEST, 40060, "Interaction already acknowledged");
    pub const TOO_MANY_FOLLOWUPS: Self = Self::new(StatusCode::BAD_REQUEST, 40094, "Too many follow-up messages");
    pub const BAD_USER_AGENT: Self = Self::new(StatusCode::FORBIDDEN, 40333, "Invalid User-Agent");
    pub const MISSING_ACCESS: Self = Self::new(StatusCode::FORBIDDEN, 50001, "Missing Access");
    pub const EMPTY_MESSAGE: Self = Self::new(StatusCode::BAD_REQUEST, 50006, "Cannot send an empty message");
    pub const MISSING_PERMISSIONS: Self = Self::new(StatusCode::FORBIDDEN, 50013, "Missing Permissions");
    pub const EXPIRED_TOKEN: Self = Self::new(StatusCode::UNAUTHORIZED, 50027, "Invalid Webhook Token");
    pub const FILE_TOO_LARGE: Self = Self::new(StatusCode::BAD_REQUEST, 50045, "File exceeds the maximum size");
    pub const THREAD_ARCHIVED: Self = Self::new(StatusCode::BAD_REQUEST, 50083, "Thread is archived");
    pub const BAD_JSON: Self = Self::new(StatusCode::BAD_REQUEST, 50109, "The request body contains invalid JSON");

    pub const fn new(status: StatusCode, code: u32, message: &'static str) -> Self {
        Self { status, code, message, field: None }
    }

    pub fn invalid(path: impl Into<String>, problem: impl Into<String>) -> Self {
        let field = Some((path.into(), problem.into()));
        Self { field, ..Self::new(StatusCode::BAD_REQUEST, 50035, "Invalid Form Body") }
    }

    pub fn refusal(&self, request: impl fmt::Debug) -> Refusal {
        let detail = self.field.as_ref().map(|(path, problem)| format!(" ({path} {problem})")).unwrap_or_default();
        Refusal {
            code: if self.code == 0 { self.status.as_u16().into() } else { self.code },
            reason: format!("{}{detail} in {request:?}", self.message),
        }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let mut body = json!({ "code": self.code, "message": self.message });
        if let Some((path, problem)) = self.field {
            let errors = json!({ "_errors": [{ "code": "INVALID", "message": problem }] });
            body["errors"] = path.rsplit('.').fold(errors, |inner, key| json!({ key: inner }));
        }
        (self.status, Json(body)).into_response()
    }
}
