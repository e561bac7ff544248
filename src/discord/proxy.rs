//! Which proxy, if any, stands between the bot and an address.

use std::net::IpAddr;

use hyper_util::client::proxy::matcher::Matcher;
use reqwest::{ClientBuilder, Url};
use secrecy::{ExposeSecret, SecretString};

use super::Error;

pub enum Proxies {
    /// `discord.proxy`, which takes everything. An empty one is none.
    Named(Option<Box<Proxy>>),
    /// `HTTPS_PROXY` and its kin, read by the code that reqwest reads them with.
    Environment(Box<Matcher>),
}

#[derive(Clone)]
pub struct Proxy {
    /// Without the user and password, so that it may be shown.
    pub name: String,
    pub setting: reqwest::Proxy,
}

impl Proxies {
    pub fn new(named: Option<&SecretString>) -> Result<Self, Error> {
        Ok(match named.map(|url| url.expose_secret().trim()) {
            None => Self::Environment(Box::new(Matcher::from_env())),
            Some("") => Self::Named(None),
            Some(url) => Self::Named(Some(Box::new(Proxy::parse(url).ok_or(Error::BadProxy("discord.proxy"))?))),
        })
    }

    /// The proxy for an http, https, ws or wss address.
    pub fn choose(&self, url: &Url) -> Result<Option<Proxy>, Error> {
        let matcher = match self {
            Self::Named(proxy) => return Ok(proxy.as_deref().cloned()),
            Self::Environment(_) if is_loopback(url) => return Ok(None),
            Self::Environment(matcher) => matcher,
        };
        let scheme = if is_encrypted(url) { "https" } else { "http" };
        let origin = format!("{scheme}://{}", url.host_str().unwrap_or_default()).parse().ok();
        let Some(found) = origin.and_then(|origin| matcher.intercept(&origin)) else { return Ok(None) };
        let mut proxy = Proxy::parse(&found.uri().to_string())
            .ok_or(Error::BadProxy("The proxy in HTTPS_PROXY, HTTP_PROXY or ALL_PROXY"))?;
        if let Some(credentials) = found.basic_auth() {
            proxy.setting = proxy.setting.custom_http_auth(credentials.clone());
        }
        Ok(Some(proxy))
    }

    /// Sets up the client for the REST API at `base`, and for the files that users upload.
    pub fn apply(&self, client: ClientBuilder, base: &Url) -> ClientBuilder {
        match self {
            Self::Named(Some(proxy)) => client.proxy(proxy.setting.clone()),
            Self::Environment(_) if !is_loopback(base) => client,
            _ => client.no_proxy(),
        }
    }
}

impl Proxy {
    fn parse(text: &str) -> Option<Self> {
        let url = Url::parse(&if text.contains("://") { text.to_owned() } else { format!("http://{text}") }).ok()?;
        // A password with a bare `/`, `?` or `#` would be taken for a host and a path, and be shown as such.
        let is_bare = url.path() == "/" && url.query().is_none() && url.fragment().is_none();
        if !(is_bare && matches!(url.scheme(), "http" | "https")) {
            return None;
        }
        Some(Self { name: url.origin().ascii_serialization(), setting: reqwest::Proxy::all(url).ok()? })
    }
}

pub fn is_encrypted(url: &Url) -> bool {
    matches!(url.scheme(), "https" | "wss")
}

pub fn is_loopback(url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(proxies: &Proxies, url: &str) -> Option<String> {
        proxies.choose(&url.parse().unwrap()).unwrap().map(|proxy| proxy.name)
    }

    #[test]
    fn the_environment_is_followed_but_never_to_loopback() {
        let matcher = Matcher::builder().https("ann:secret@a.test:1").http("http://b.test:2").no("x.test, .near.test");
        let proxies = Proxies::Environment(Box::new(matcher.build()));
        assert_eq!(chosen(&proxies, "wss://far.test").unwrap(), "http://a.test:1");
        assert_eq!(chosen(&proxies, "ws://far.test:9/a").unwrap(), "http://b.test:2");
        for direct in ["wss://gateway.near.test", "wss://x.test:8", "ws://127.0.0.1:9", "ws://[::1]", "wss://localhost"]
        {
            assert_eq!(chosen(&proxies, direct), None);
        }
        let socks = Proxies::Environment(Box::new(Matcher::builder().all("socks5://a.test:1").build()));
        assert!(matches!(socks.choose(&"wss://far.test".parse().unwrap()), Err(Error::BadProxy(_))));
    }

    #[test]
    fn a_named_proxy_takes_everything() {
        let named = |url: &str| Proxies::new(Some(&url.into()));
        assert_eq!(chosen(&named(" ann:secret@a.test:1 ").unwrap(), "ws://127.0.0.1").unwrap(), "http://a.test:1");
        assert_eq!(chosen(&named("").unwrap(), "wss://far.test"), None);
        for bad in ["socks5://a.test:1", "http://", "a b", "http://ann:12/34@a.test", "http://ann:12#34@a.test"] {
            assert!(named(bad).is_err(), "{bad}");
        }
    }
}
