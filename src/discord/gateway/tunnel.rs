//! Carries the gateway through a proxy.
//!
//! Serenity opens its own sockets and knows no proxy. It is given an address on loopback instead, whose path names the
//! real one. The tunnel asks the proxy to CONNECT, adds TLS, readdresses the opening request and then copies bytes.

use std::{
    hash::{BuildHasher, RandomState},
    net::Ipv4Addr,
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, Result, anyhow, ensure};
use reqwest::{Client, Method, Upgraded, Url};
use tokio::{
    io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, BufReader, copy_bidirectional},
    net::{TcpListener, TcpStream},
    sync::OnceCell,
    task::JoinSet,
    time::{sleep, timeout},
};
use tokio_rustls::{
    TlsConnector,
    rustls::{ClientConfig, RootCertStore, crypto::ring, pki_types::ServerName},
};
use tokio_util::task::AbortOnDropHandle;

use crate::discord::{
    Error,
    proxy::{Proxy, is_encrypted},
    rest::{Failure, Rest},
};

/// Less than the supervisor's patience, so that the log has the cause.
const OPENING_TIMEOUT: Duration = Duration::from_secs(15);
const LONGEST_REQUEST_BYTES: u64 = 8 << 10;

trait Stream: AsyncRead + AsyncWrite + Unpin + Send {}
impl<T: AsyncRead + AsyncWrite + Unpin + Send> Stream for T {}

pub struct Tunnel {
    rest: Arc<Rest>,
    /// The address of its entrance, which is opened only if a proxy is ever needed.
    entrance: OnceCell<(String, AbortOnDropHandle<()>)>,
}

impl Tunnel {
    pub fn new(rest: Arc<Rest>) -> Self {
        Self { rest, entrance: OnceCell::new() }
    }

    /// The address at which serenity reaches `gateway`.
    pub async fn address(&self, gateway: &str) -> Result<String, Error> {
        let url = Url::parse(gateway).map_err(|_| self.rest.unreachable("it names no gateway"))?;
        let Some(proxy) = self.rest.proxies.choose(&url)? else { return Ok(gateway.to_owned()) };
        let open = || async {
            let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
            // Other users of this machine must not borrow the proxy's password. The hasher's keys are the system's.
            let secret = format!("/{:016x}/", RandomState::new().hash_one(0));
            let address = format!("ws://{}{secret}", listener.local_addr()?);
            tracing::info!(proxy = proxy.name, "the gateway goes through a proxy");
            let serving = tokio::spawn(serve(listener, secret.into(), Arc::clone(&self.rest)));
            Ok((address, AbortOnDropHandle::new(serving)))
        };
        let opened = self.entrance.get_or_try_init(open).await;
        let (entrance, _) = opened.map_err(|error: std::io::Error| self.rest.unreachable(error))?;
        Ok(format!("{entrance}{url}"))
    }
}

/// Opens and closes a connection to `gateway`, if it needs a proxy, and names the proxy.
pub async fn try_proxy(rest: &Rest, gateway: &str) -> Result<Option<String>> {
    let url = Url::parse(gateway)?;
    let Some(proxy) = rest.proxies.choose(&url)? else { return Ok(None) };
    dial(&proxy, &url).await.map(|_| Some(proxy.name))
}

async fn serve(listener: TcpListener, secret: Arc<str>, rest: Arc<Rest>) {
    let mut connections = JoinSet::new();
    loop {
        let Ok((near, _)) = listener.accept().await else {
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        while connections.try_join_next().is_some() {}
        let (secret, rest) = (Arc::clone(&secret), Arc::clone(&rest));
        connections.spawn(async move {
            if let Err(error) = carry(near, &secret, &rest).await {
                tracing::warn!("{error:#}");
            }
        });
    }
}

async fn carry(near: TcpStream, secret: &str, rest: &Rest) -> Result<()> {
    near.set_nodelay(true).ok();
    let mut near = BufReader::new(near);
    let Ok(Some((url, request))) = timeout(OPENING_TIMEOUT, readdress(&mut near, secret)).await else { return Ok(()) };
    let Some(proxy) = rest.proxies.choose(&url)? else { return Ok(()) };
    let mut far = dial(&proxy, &url).await?;
    far.write_all(request.as_bytes()).await?;
    far.flush().await?;
    // However it ends, the supervisor sees the socket close.
    copy_bidirectional(&mut near, &mut far).await.ok();
    Ok(())
}

/// Reads serenity's opening request, and gives the gateway that it names, with the request as that must get it.
async fn readdress(near: &mut BufReader<impl AsyncRead + Unpin>, secret: &str) -> Option<(Url, String)> {
    let mut lines = near.take(LONGEST_REQUEST_BYTES).lines();
    let first = lines.next_line().await.ok()??;
    let url = Url::parse(first.strip_prefix("GET ")?.strip_prefix(secret)?.strip_suffix(" HTTP/1.1")?).ok()?;
    let mut request =
        format!("GET {}?{} HTTP/1.1\r\nHost: {}\r\n", url.path(), url.query().unwrap_or_default(), url.authority());
    loop {
        let line = lines.next_line().await.ok()??;
        if !line.to_ascii_lowercase().starts_with("host:") {
            request.extend([&line, "\r\n"]);
        }
        if line.is_empty() {
            return Some((url, request));
        }
    }
}

async fn dial(proxy: &Proxy, url: &Url) -> Result<Box<dyn Stream>> {
    let dialling = async {
        let (host, port) = url.host_str().zip(url.port_or_known_default()).context("its address has no host")?;
        let stream = connect(proxy, host, port).await?;
        if !is_encrypted(url) {
            return Ok(Box::new(stream) as Box<dyn Stream>);
        }
        let roots = RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() };
        #[allow(deprecated, reason = "it is the provider that REST and PostgreSQL use")]
        let config = ClientConfig::builder_with_provider(Arc::new(ring::default_provider()));
        let config = config.with_safe_default_protocol_versions()?.with_root_certificates(roots).with_no_client_auth();
        let name = ServerName::try_from(host.trim_matches(['[', ']']).to_owned())?;
        Ok(Box::new(TlsConnector::from(Arc::new(config)).connect(name, stream).await?))
    };
    let dialled = timeout(OPENING_TIMEOUT, dialling).await.unwrap_or_else(|_| Err(anyhow!("timed out")));
    dialled.with_context(|| format!("the gateway cannot be reached through the proxy at {}", proxy.name))
}

async fn connect(proxy: &Proxy, host: &str, port: u16) -> Result<Upgraded> {
    let client = Client::builder().proxy(proxy.setting.clone()).build().map_err(Failure::from)?;
    // As for any http address, reqwest hands this request to the proxy itself, with the credentials.
    let request = client.request(Method::CONNECT, format!("http://{host}:{port}"));
    let response = request.send().await.map_err(Failure::from)?;
    ensure!(response.status().is_success(), "it answers {}", response.status());
    Ok(response.upgrade().await.map_err(Failure::from)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn only_a_request_with_the_secret_is_passed_on() {
        let read = async |path: &str| {
            let request = format!("GET {path} HTTP/1.1\r\nHost: 127.0.0.1:1\r\nUpgrade: websocket\r\n\r\n");
            readdress(&mut BufReader::new(request.as_bytes()), "/s/").await.map(|(_, request)| request)
        };
        let passed = read("/s/wss://gateway.test/?v=10").await.unwrap();
        assert_eq!(passed, "GET /?v=10 HTTP/1.1\r\nHost: gateway.test\r\nUpgrade: websocket\r\n\r\n");
        assert_eq!(read("/t/wss://gateway.test/?v=10").await, None);
    }
}
