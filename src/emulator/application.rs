//! The application's settings in the developer portal.

use serde_json::{Value, json};

use super::{Id, error::ApiError, message::items};

/// What a host chooses in the developer portal.
#[derive(Debug, Clone)]
pub struct Application {
    pub user_install: bool,
    /// Interactions go there, and not to the gateway.
    pub endpoint_url: Option<String>,
    pub requires_code_grant: bool,
    /// What the Add App button grants in a server.
    pub default_scopes: Vec<&'static str>,
}

impl Default for Application {
    fn default() -> Self {
        let default_scopes = vec!["applications.commands", "bot"];
        Self { user_install: true, endpoint_url: None, requires_code_grant: false, default_scopes }
    }
}

impl Application {
    pub(super) fn to_json(&self) -> Value {
        let install = |scopes: &[&str]| json!({ "oauth2_install_params": { "scopes": scopes, "permissions": "0" } });
        let mut installs = json!({ "0": install(&self.default_scopes) });
        if self.user_install {
            installs["1"] = install(&["applications.commands"]);
        }
        json!({
            "id": Id::BOT,
            "name": "nimbot",
            "integration_types_config": installs,
            "interactions_endpoint_url": self.endpoint_url,
            "bot_require_code_grant": self.requires_code_grant,
        })
    }

    /// Refuses commands for a kind of install that is off.
    pub(super) fn admit(&self, commands: &Value) -> Result<(), ApiError> {
        let for_users = items(commands).iter().position(|it| items(&it["integration_types"]).contains(&json!(1)));
        match for_users.filter(|_| !self.user_install) {
            Some(index) => Err(ApiError::invalid(format!("{index}.integration_types"), "names an install that is off")),
            None => Ok(()),
        }
    }
}
