//! REST and the gateway behind an HTTP proxy.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
    sync::Arc,
};

use base64::{Engine, prelude::BASE64_STANDARD};
use nimbot::emulator::{Disconnect, Emulator, GatewayEvent, Options};
use parking_lot::Mutex;
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader, copy_bidirectional},
    net::{TcpListener, TcpStream},
};
use tokio_util::task::AbortOnDropHandle;

use super::{assert_answers, assert_fails_with};
use crate::harness::{World, block_on, nimbot, options, poll, wait_for};

const VARIABLES: [&str; 4] = ["HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY", "NO_PROXY"];

/// Takes every request to the emulator, whatever host it names, if it has the password `hunter@2`.
struct Proxy {
    address: SocketAddr,
    /// The first line of each request, and the first bytes of anything that is sent to port 443.
    seen: Arc<Mutex<Vec<String>>>,
    _serving: AbortOnDropHandle<()>,
}

impl Proxy {
    fn before(options: Options) -> (Self, Emulator) {
        block_on(async {
            let discord = Emulator::start(options).await.expect("the emulator listens");
            let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.expect("the proxy listens");
            let (address, seen) = (listener.local_addr().expect("it has an address"), Arc::default());
            let (target, log) = (discord.address(), Arc::clone(&seen));
            let serving = tokio::spawn(async move {
                while let Ok((near, _)) = listener.accept().await {
                    tokio::spawn(relay(near, target, Arc::clone(&log)));
                }
            });
            (Self { address, seen, _serving: AbortOnDropHandle::new(serving) }, discord)
        })
    }

    fn url(&self) -> String {
        format!("http://ann:hunter%402@{}", self.address)
    }

    fn count(&self, text: &str) -> usize {
        self.seen.lock().iter().filter(|line| line.contains(text)).count()
    }

    /// A bot whose environment names this proxy in `variable`, and no other.
    fn in_environment(&self, discord: Emulator, variable: &str) -> World {
        World::spawn_adjusted(discord, "", |command| {
            for name in VARIABLES {
                command.env_remove(name).env_remove(name.to_lowercase());
            }
            command.env(variable, self.url());
        })
    }
}

async fn relay(near: TcpStream, target: SocketAddr, seen: Arc<Mutex<Vec<String>>>) -> io::Result<()> {
    let (mut near, mut head) = (BufReader::new(near), String::new());
    while near.read_line(&mut head).await? > 2 {}
    let first = head.lines().next().unwrap_or_default();
    if !head.contains(&format!("Basic {}", BASE64_STANDARD.encode("ann:hunter@2"))) {
        return near.write_all(b"HTTP/1.1 407 Proxy Authentication Required\r\ncontent-length: 0\r\n\r\n").await;
    }
    seen.lock().push(first.to_owned());
    let mut far = TcpStream::connect(target).await?;
    if first.starts_with("CONNECT ") {
        near.write_all(b"HTTP/1.1 200 Connection established\r\n\r\n").await?;
    } else {
        far.write_all(head.as_bytes()).await?;
    }
    if first.contains(":443 ") {
        let mut opening = Vec::with_capacity(4096);
        near.read_buf(&mut opening).await?;
        seen.lock().push(String::from_utf8_lossy(&opening).into_owned());
        return Ok(());
    }
    copy_bidirectional(&mut near, &mut far).await.map(drop)
}

fn assert_resumes(world: &World) {
    world.bot.wait_for_log("commands are registered");
    assert_answers(world);
    world.discord.disconnect(Disconnect::Drop);
    assert_answers(world);
    wait_for(&world.discord, "a resume", |state| {
        state.gateway_log().iter().any(|it| it.event == GatewayEvent::Resumed).then_some(())
    });
    assert!(!world.bot.log().contains("hunter"));
}

#[test]
fn a_named_proxy_carries_rest_the_gateway_and_its_resumes() {
    let (proxy, discord) = Proxy::before(options());
    let mut world = World::spawn_on(discord, &format!("discord.proxy = '{}'\nlog.level = 'debug'", proxy.url()));
    assert_resumes(&world);
    assert_eq!(proxy.count(&format!("CONNECT {} ", world.discord.address())), 2);
    assert_eq!(proxy.count("/gateway/bot"), 1);
    let said = String::from_utf8(world.nimbot(&["check"]).stdout).unwrap();
    assert!(said.contains(&format!("ok    proxy: http://{}", proxy.address)), "{said}");

    world.discord.disconnect(Disconnect::Close(4011));
    assert_fails_with(&mut world, "raise discord.shards");
}

#[test]
fn the_environments_proxy_carries_a_distant_gateway_and_nothing_on_loopback() {
    for variable in ["HTTP_PROXY", "all_proxy"] {
        let gateway_url = Some("ws://gateway.test:81/gateway".to_owned());
        let (proxy, discord) = Proxy::before(Options { gateway_url, ..options() });
        let world = proxy.in_environment(discord, variable);
        assert_resumes(&world);
        assert_eq!(*proxy.seen.lock(), ["CONNECT gateway.test:81 HTTP/1.1"]);
    }
}

#[test]
fn a_secure_gateway_is_spoken_to_in_tls_through_the_proxy() {
    for variable in ["HTTPS_PROXY", "https_proxy"] {
        let (proxy, discord) = Proxy::before(Options { gateway_url: Some("wss://gateway.test".into()), ..options() });
        let world = proxy.in_environment(discord, variable);
        world.bot.wait_for_log(&format!("cannot be reached through the proxy at http://{}", proxy.address));
        let seen = poll("a handshake", || Some(proxy.seen.lock().clone()).filter(|seen| seen.len() >= 2));
        assert_eq!(seen[0], "CONNECT gateway.test:443 HTTP/1.1");
        assert!(seen[1].starts_with("\x16\x03") && seen[1].contains("gateway.test"));
    }
}

#[test]
fn a_proxy_that_will_not_do_is_named_without_its_password() {
    let (proxy, discord) = Proxy::before(options());
    for (url, advice) in [
        (format!("http://ann:hunter3@{}", proxy.address), format!("proxy at http://{} (HTTP 407", proxy.address)),
        (format!("socks5://ann:hunter3@{}", proxy.address), "discord.proxy must be".to_owned()),
    ] {
        let mut world = World::spawn_on(discord.clone(), &format!("discord.proxy = '{url}'"));
        assert_fails_with(&mut world, &advice);
        let checked = nimbot(world.dir()).arg("check").output().unwrap();
        let said = String::from_utf8(checked.stdout).unwrap() + &world.bot.log();
        assert!(said.contains("FIX") && !said.contains("hunter"), "{said}");
    }
}
