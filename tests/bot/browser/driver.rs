//! The little browser automation that the tests need, through the `chromedriver` on PATH.

use std::{
    env, fs,
    path::Path,
    process::{Child, Command},
    time::SystemTime,
};

use base64::prelude::{BASE64_STANDARD, Engine};
use reqwest::{Client, Method};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{block_on, poll};

pub const ENTER: &str = "\u{e007}";
pub const TAB: &str = "\u{e004}";
pub const ESCAPE: &str = "\u{e00c}";
pub const PAGE_DOWN: &str = "\u{e00f}";
pub const END: &str = "\u{e010}";
pub const HOME: &str = "\u{e011}";
pub const UP: &str = "\u{e013}";
pub const DOWN: &str = "\u{e015}";
const ELEMENT_KEY: &str = "element-6066-11e4-a52e-4f735466cecf";
const QUIET_FLAGS: [&str; 7] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
];

pub struct Browser {
    driver: Child,
    client: Client,
    session: String,
    _profile: TempDir,
}

impl Browser {
    pub fn open(url: &str) -> Self {
        let profile = tempfile::tempdir().expect("a temporary folder");
        let log = profile.path().join("driver.log");
        let output = fs::File::create(&log).expect("the log is created");
        let driver =
            Command::new("chromedriver").arg("--port=0").stdout(output).spawn().expect("chromedriver is on PATH");
        let port: u16 = poll("chromedriver to listen", || {
            fs::read_to_string(&log).ok()?.split_once("successfully on port ")?.1.split_once('.')?.0.parse().ok()
        });

        let mut flags = QUIET_FLAGS.map(str::to_owned).to_vec();
        flags.push(format!("--user-data-dir={}", profile.path().join("data").display()));
        // Chromium's sandbox cannot start as root.
        if Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout.trim_ascii() == b"0") {
            flags.push("--no-sandbox".to_owned());
        }
        let client = Client::builder().no_proxy().build().expect("a client");
        let mut browser =
            Self { driver, client, session: format!("http://127.0.0.1:{port}/session"), _profile: profile };
        let wanted = json!({ "goog:chromeOptions": { "args": flags }, "goog:loggingPrefs": { "browser": "SEVERE" } });
        let started = browser.post("", &json!({ "capabilities": { "alwaysMatch": wanted } }));
        browser.session = format!("{}/{}", browser.session, started["sessionId"].as_str().expect("a session"));
        browser.emulate(1100, 820, "dark");
        browser.post("/url", &json!({ "url": url }));
        browser
    }

    /// Sets the size of the screen, and `light` or `dark`.
    pub fn emulate(&self, width: u32, height: u32, theme: &str) {
        let screen = json!({ "width": width, "height": height, "deviceScaleFactor": 1.5, "mobile": false });
        self.cdp("Emulation.setDeviceMetricsOverride", &screen);
        self.cdp(
            "Emulation.setEmulatedMedia",
            &json!({ "features": [{ "name": "prefers-color-scheme", "value": theme }] }),
        );
    }

    /// Sends a command of Chromium's own protocol.
    pub fn cdp(&self, name: &str, params: &Value) {
        self.post("/goog/cdp/execute", &json!({ "cmd": name, "params": params }));
    }

    pub fn reload(&self) {
        self.post("/refresh", &json!({}));
    }

    /// The value of a JavaScript expression.
    pub fn evaluate(&self, expression: &str) -> Value {
        self.post("/execute/sync", &json!({ "script": format!("return {expression}"), "args": [] }))
    }

    /// The visible text of all that a selector matches.
    pub fn text(&self, selector: &str) -> String {
        let texts = format!("[...document.querySelectorAll({selector:?})].map(it => it.innerText).join('\\n')");
        self.evaluate(&texts).as_str().unwrap_or_default().to_owned()
    }

    #[track_caller]
    pub fn wait_for_text(&self, selector: &str, text: &str) {
        poll(&format!("{text:?} in {selector}"), || self.text(selector).contains(text).then_some(()));
    }

    #[track_caller]
    pub fn wait_for_none(&self, selector: &str) {
        let is_absent = format!("!document.querySelector({selector:?})");
        poll(&format!("{selector} to go"), || (self.evaluate(&is_absent) == true).then_some(()));
    }

    /// The middle of the first match with `text`, once it is in view and a tap there would reach it.
    #[track_caller]
    pub fn place_of(&self, selector: &str, text: &str) -> [f64; 2] {
        let place = format!(
            "(it => {{ if (!it) return null; it.scrollIntoView({{ block: 'nearest' }}); \
             const box = it.getBoundingClientRect(), place = [box.x + box.width / 2, box.y + box.height / 2]; \
             return it.contains(document.elementFromPoint(...place)) ? place : null }})({})",
            find(selector, text)
        );
        poll(&format!("{selector} with {text:?}"), || serde_json::from_value(self.evaluate(&place)).ok())
    }

    /// Presses and lets go at a place, with events that bear the time `at`.
    pub fn tap(&self, [x, y]: [f64; 2], at: SystemTime) {
        let timestamp = at.duration_since(SystemTime::UNIX_EPOCH).expect("it is after 1970").as_secs_f64();
        for kind in ["mousePressed", "mouseReleased"] {
            let event =
                json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": timestamp });
            self.cdp("Input.dispatchMouseEvent", &event);
        }
    }

    /// Clicks the first match of a selector whose text has `text`, as soon as there is one.
    #[track_caller]
    pub fn click(&self, selector: &str, text: &str) {
        self.use_element(selector, text, "click", &json!({}));
    }

    /// Types into an element. A file input takes a path.
    #[track_caller]
    pub fn type_into(&self, selector: &str, keys: &str) {
        self.use_element(selector, "", "value", &json!({ "text": keys }));
    }

    /// Saves a picture of the page, if `NIMBOT_SCREENSHOTS` names a folder for it.
    pub fn screenshot(&self, name: &str) {
        let Some(folder) = env::var_os("NIMBOT_SCREENSHOTS") else { return };
        let encoded = self.call(Method::GET, "/screenshot", None).expect("a screenshot");
        let png = BASE64_STANDARD.decode(encoded.as_str().unwrap_or_default()).expect("base 64");
        fs::write(Path::new(&folder).join(format!("{name}.png")), png).expect("the folder is writable");
    }

    /// Exceptions and policy violations on the console. A request that was refused is the page's to show.
    pub fn errors(&self) -> Vec<Value> {
        let mut entries = self.post("/se/log", &json!({ "type": "browser" })).as_array().cloned().unwrap_or_default();
        entries.retain(|entry| entry["source"] != "network");
        entries
    }

    #[track_caller]
    fn use_element(&self, selector: &str, text: &str, verb: &str, body: &Value) {
        poll(&format!("{selector} with {text:?}"), || {
            let element = self.evaluate(&find(selector, text));
            self.call(Method::POST, &format!("/element/{}/{verb}", element[ELEMENT_KEY].as_str()?), Some(body)).ok()
        });
    }

    fn post(&self, path: &str, body: &Value) -> Value {
        self.call(Method::POST, path, Some(body)).unwrap_or_else(|error| panic!("chromedriver refused {path}: {error}"))
    }

    fn call(&self, method: Method, path: &str, body: Option<&Value>) -> Result<Value, String> {
        let request = self.client.request(method, format!("{}{path}", self.session));
        let request = if let Some(body) = body { request.json(body) } else { request };
        let answer =
            block_on(async { request.send().await?.json::<Value>().await }).map_err(|error| error.to_string())?;
        let value = answer["value"].clone();
        if value.get("error").is_some() { Err(value["message"].to_string()) } else { Ok(value) }
    }
}

/// JavaScript for the first match of a selector whose text has `text`.
fn find(selector: &str, text: &str) -> String {
    format!("[...document.querySelectorAll({selector:?})].find(it => it.textContent.includes({text:?}))")
}

impl Drop for Browser {
    fn drop(&mut self) {
        self.call(Method::DELETE, "", None).ok();
        self.driver.kill().ok();
        self.driver.wait().ok();
    }
}
