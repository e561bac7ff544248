//! Calls to Discord's REST API, with time-outs, rate limits and retries.
//!
//! Serenity's own client would lose a 429's `retry_after`, or with its limiter on, ignore `discord.api_url`.

mod failure;
mod rate_limits;
mod route;

use std::{fmt::Display, time::Duration};

use reqwest::{
    Client, RequestBuilder, Response, Url,
    header::{AUTHORIZATION, CONTENT_TYPE, HeaderValue},
    multipart::{Form, Part},
    redirect,
};
use secrecy::{ExposeSecret, SecretString};
use serde::Serialize;
use serenity::http::{Http, HttpBuilder};

pub use self::{
    failure::Failure,
    route::{Route, Webhook},
};
use self::{rate_limits::RateLimits, route::Policy};
use super::{
    Error, Settings,
    backoff::Backoff,
    proxy::{Proxies, is_loopback},
};
use crate::app::File;

const DISCORD: &str = "https://discord.com";
const USER_AGENT: &str = concat!("DiscordBot (https://crates.io/crates/nimbot, ", env!("CARGO_PKG_VERSION"), ")");
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const FIRST_RETRY: Duration = Duration::from_millis(150);
/// An upload gets a second more for each of these.
const SLOWEST_UPLOAD_BYTES_PER_SECOND: usize = 128 << 10;
/// No interaction outlives a longer rate limit, so it is not waited out.
const LONGEST_RATE_LIMIT: Duration = Duration::from_mins(15);

/// What a call sends.
#[derive(Default)]
pub struct Body<'a> {
    json: Option<String>,
    files: &'a [File],
}

impl<'a> Body<'a> {
    pub fn json(value: &impl Serialize) -> Self {
        Self { json: serde_json::to_string(value).ok(), files: &[] }
    }

    pub fn with(self, files: &'a [File]) -> Self {
        Self { files, ..self }
    }

    fn attach_to(&self, request: RequestBuilder) -> RequestBuilder {
        match self.json.clone() {
            None => request,
            Some(json) if self.files.is_empty() => request.header(CONTENT_TYPE, "application/json").body(json),
            Some(json) => {
                let mut form = Form::new().percent_encode_noop().text("payload_json", json);
                for (index, file) in self.files.iter().enumerate() {
                    let part = Part::bytes(file.bytes.clone()).file_name(file.name.clone());
                    form = form.part(format!("files[{index}]"), part);
                }
                request.multipart(form)
            }
        }
    }

    fn upload_time(&self) -> Duration {
        let bytes: usize = self.files.iter().map(|file| file.bytes.len()).sum();
        Duration::from_secs((bytes / SLOWEST_UPLOAD_BYTES_PER_SECOND) as u64)
    }
}

pub struct Rest {
    client: Client,
    /// Without a final slash.
    base: String,
    api_url: Option<Url>,
    pub proxies: Proxies,
    /// What errors call the API: its host, and any proxy on the way.
    name: String,
    token: SecretString,
    authorization: HeaderValue,
    limits: RateLimits,
}

impl Rest {
    pub fn new(settings: &Settings) -> Result<Self, Error> {
        let token = settings.token.as_ref().map_or("", |token| token.expose_secret().trim());
        let token = token.strip_prefix("Bot ").unwrap_or(token);
        if token.is_empty() {
            return Err(Error::NoToken);
        }
        let mut authorization = HeaderValue::try_from(format!("Bot {token}")).map_err(|_| Error::TokenRefused)?;
        authorization.set_sensitive(true);

        let parse = |url| Url::parse(url).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let api_url = settings.api_url.as_deref().map(|url| parse(url).ok_or(Error::BadApiUrl)).transpose()?;
        let base = api_url.as_ref().map_or(DISCORD, Url::as_str).trim_end_matches('/').to_owned();

        let (proxies, url) = (Proxies::new(settings.proxy.as_ref())?, parse(&base).ok_or(Error::BadApiUrl)?);
        let through = proxies.choose(&url)?.map(|proxy| format!(" through the proxy at {}", proxy.name));
        let name = url.origin().ascii_serialization() + &through.unwrap_or_default();

        let builder = Client::builder()
            .user_agent(USER_AGENT)
            .connect_timeout(CONNECT_TIMEOUT)
            .redirect(redirect::Policy::none());
        let client = proxies.apply(builder, &url).build();
        let client = client.map_err(|error| Error::Unreachable { host: name.clone(), cause: error.to_string() })?;
        Ok(Self {
            client,
            base,
            api_url,
            proxies,
            name,
            token: token.into(),
            authorization,
            limits: RateLimits::default(),
        })
    }

    /// The client that serenity's gateway insists on having. It makes no calls, but is aimed as ours is.
    pub fn for_serenity(&self) -> Http {
        let builder = HttpBuilder::new(self.token.expose_secret()).client(self.client.clone());
        builder.proxy(&self.base).ratelimiter_disabled(true).build()
    }

    /// The error for a call without which the bot cannot start.
    pub fn unreachable(&self, cause: impl Display) -> Error {
        Error::Unreachable { host: self.name.clone(), cause: cause.to_string() }
    }

    /// Whether an address that came in an event may be connected to.
    pub fn trusts(&self, address: &str) -> bool {
        let Ok(url) = Url::parse(address) else { return false };
        match &self.api_url {
            Some(api_url) => url.host() == api_url.host() || (is_loopback(&url) && is_loopback(api_url)),
            None => matches!(url.scheme(), "https" | "wss"),
        }
    }

    /// Makes a call, and returns the body of its response.
    pub async fn send(&self, route: Route<'_>, body: &Body<'_>) -> Result<Vec<u8>, Failure> {
        let ((method, path), bucket, policy) = (route.target(), route.bucket(), route.policy());
        let (method, url) = (&method, &format!("{}/api/v10{path}", self.base));
        retry(policy, |maybe_done| async move {
            self.limits.admit(bucket).await;
            let request = self.client.request(method.clone(), url).header(AUTHORIZATION, self.authorization.clone());
            let response = body.attach_to(request).timeout(policy.timeout + body.upload_time()).send().await?;
            if let Some(wait) = failure::empty_bucket(response.headers()) {
                self.limits.pause(bucket, wait);
            }
            let result = read(response, usize::MAX, maybe_done).await;
            if let Err(Failure::RateLimited { retry_after, global }) = result {
                self.limits.pause(bucket, retry_after);
                if global {
                    self.limits.pause_globally(retry_after);
                }
            }
            result
        })
        .await
    }

    /// Fetches a user's upload, giving up as soon as it passes `limit` bytes.
    pub async fn download(&self, url: &str, limit: usize) -> Result<Vec<u8>, Failure> {
        if !self.trusts(url) {
            return Err(Failure::ForeignHost);
        }
        let policy = Policy::DOWNLOAD;
        retry(policy, |_| async move {
            read(self.client.get(url).timeout(policy.timeout).send().await?, limit, false).await
        })
        .await
    }
}

/// Repeats `attempt` while that is safe and may help. It is told whether an earlier one may have been carried out.
async fn retry<F>(policy: Policy, attempt: impl Fn(bool) -> F) -> Result<Vec<u8>, Failure>
where
    F: Future<Output = Result<Vec<u8>, Failure>>,
{
    let mut backoff = Backoff::starting_at(FIRST_RETRY);
    let mut maybe_done = false;
    for _ in 1..policy.attempts {
        let failure = match attempt(maybe_done).await {
            Err(failure) if failure.had_no_effect() || (policy.repeatable && failure.is_transient()) => failure,
            settled => return settled,
        };
        maybe_done |= !failure.had_no_effect();
        let wait = match failure {
            Failure::RateLimited { retry_after, .. } if retry_after > LONGEST_RATE_LIMIT => return Err(failure),
            Failure::RateLimited { retry_after, .. } => retry_after,
            _ => backoff.next_wait(),
        };
        tracing::info!(call = policy.name, %failure, ?wait, "a call to Discord will be tried again");
        tokio::time::sleep(wait).await;
    }
    attempt(maybe_done).await
}

async fn read(mut response: Response, limit: usize, maybe_done: bool) -> Result<Vec<u8>, Failure> {
    if !response.status().is_success() {
        return Err(Failure::from_response(response, maybe_done).await);
    }
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        if chunk.len() > limit - bytes.len() {
            return Err(Failure::TooLarge);
        }
        bytes.extend_from_slice(&chunk);
    }
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rest(api_url: Option<&str>) -> Result<Rest, Error> {
        Rest::new(&Settings {
            token: Some("t".into()),
            api_url: api_url.map(str::to_owned),
            proxy: Some("".into()),
            ..Settings::default()
        })
    }

    fn response(status: u16, header: (&str, &str), body: &'static str) -> Response {
        axum::http::Response::builder().status(status).header(header.0, header.1).body(body).unwrap().into()
    }

    #[tokio::test]
    async fn a_download_stops_at_the_limit_whatever_size_was_announced() {
        let file = || response(200, ("content-length", "1"), "12345");
        assert_eq!(read(file(), 5, false).await.unwrap(), b"12345");
        assert!(matches!(read(file(), 4, false).await, Err(Failure::TooLarge)));
    }

    #[tokio::test]
    async fn a_rate_limit_is_read_from_the_body_or_else_the_header() {
        for (header, body, wait) in [
            ("3", r#"{"retry_after": 2.5}"#, "2.5"),
            ("3", "<html>", "3.0"),
            ("soon", r#"{"retry_after": -1}"#, "1.0"),
            ("1e12", "", "86400.0"),
        ] {
            let failure = read(response(429, ("retry-after", header), body), 0, false).await.unwrap_err();
            assert_eq!(failure.to_string(), format!("rate limited for {wait} s"));
        }
    }

    #[tokio::test]
    async fn a_refusal_names_the_field_and_quotes_nothing() {
        let body = r#"{"code": 50035, "message": "secret", "errors": {"embeds": {"0": {"_errors": ["secret"]}}}}"#;
        let failure = read(response(400, ("via", "test"), body), 0, false).await.unwrap_err();
        assert_eq!(failure.to_string(), "HTTP 400 with code 50035 at embeds.0");
    }

    #[test]
    fn with_an_api_url_only_its_host_is_trusted() {
        let local = rest(Some("http://127.0.0.1:8080/")).unwrap();
        assert_eq!(local.base, "http://127.0.0.1:8080");
        assert!(local.trusts("http://127.0.0.1:9/file") && local.trusts("ws://localhost:9"));
        assert!(!local.trusts("https://files.example/a") && !local.trusts("http://127.0.0.1.example/"));

        let real = rest(None).unwrap();
        assert!(real.trusts("https://files.example/a") && !real.trusts("http://files.example/a"));
        assert!(matches!(rest(Some("localhost:8080")), Err(Error::BadApiUrl)));
    }
}
