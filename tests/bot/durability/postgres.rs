//! Processes that share a PostgreSQL database, and a database that goes away.

use std::sync::{Arc, Mutex};

use reqwest::Url;
use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection};
use tokio::{
    io::copy_bidirectional,
    net::{TcpListener, TcpStream},
};
use tokio_util::sync::CancellationToken;

use super::{ENDLESS, stones};
use crate::{
    harness::{World, block_on, poll},
    play::{heaps, play_both, play_first_control},
    together::tournament::play_with_25,
};

/// A new database on the server that `NIMBOT_TEST_POSTGRES` names, reached through a relay that can be cut.
struct Database {
    server: Url,
    name: String,
    url: Url,
    /// Cancelled while the relay is cut.
    line: Arc<Mutex<CancellationToken>>,
}

impl Database {
    fn create() -> Self {
        let server: Url =
            std::env::var("NIMBOT_TEST_POSTGRES").expect("a PostgreSQL server is named").parse().expect("it is a URL");
        let name = format!("nimbot_test_{:x}", fastrand::u64(..));
        let listener = block_on(TcpListener::bind("127.0.0.1:0")).expect("a free port");
        let mut url = server.clone();
        url.set_path(&name);
        url.set_host(Some("127.0.0.1")).expect("the URL has a host");
        url.set_port(Some(listener.local_addr().expect("the relay listens").port())).expect("the URL has a port");

        let database = Self { server, name, url, line: Arc::default() };
        database.administer(format!("CREATE DATABASE {}", database.name));
        let (addresses, line) =
            (database.server.socket_addrs(|| Some(5432)).expect("the server has an address"), database.line.clone());
        let relay = async move {
            while let Ok((mut near, _)) = listener.accept().await {
                let mut far = TcpStream::connect(&addresses[..]).await.expect("the server listens");
                let line = line.lock().expect("no panic holds the line").clone();
                tokio::spawn(
                    line.run_until_cancelled_owned(async move { copy_bidirectional(&mut near, &mut far).await }),
                );
            }
        };
        block_on(async { drop(tokio::spawn(relay)) });
        database
    }

    fn administer(&self, sql: String) {
        block_on(async { PgConnection::connect(self.server.as_str()).await?.execute(AssertSqlSafe(sql)).await })
            .expect("the role may create databases");
    }

    fn config(&self) -> String {
        format!("[storage]\nurl = '{}'", self.url)
    }

    fn go_away(&self) {
        self.line.lock().expect("no panic holds the line").cancel();
    }

    fn come_back(&self) {
        *self.line.lock().expect("no panic holds the line") = CancellationToken::new();
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        self.administer(format!("DROP DATABASE {} WITH (FORCE)", self.name));
    }
}

#[test]
#[ignore = "needs PostgreSQL, named by NIMBOT_TEST_POSTGRES"]
fn two_processes_never_apply_a_move_or_a_rating_twice() {
    let database = Database::create();
    let world = World::with_config(&database.config());
    let _second = world.start_bot("");
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    let both = [alice.via(0), alice.via(1)];

    let mut board = both[0].run(ENDLESS);
    for round in 0..20 {
        let expected = stones(&board) - 4;
        for click in both.each_ref().map(|user| user.begin_click(&board, "Take 1")) {
            click.wait();
        }
        // Whichever process is asked next must notice what the other has done.
        board = both[round % 2].run("/move take:2");
        assert_eq!(stones(&board), expected - 4);
    }

    // Discord delivers one request to both, and takes only the first answer.
    world.allow_refusal(40060);
    assert_eq!(stones(&alice.run("/move take:1")), stones(&board) - 4);
    poll("the second answer", || world.discord.read(|state| (!state.refusals().is_empty()).then_some(())));
    assert_eq!(stones(&both[1].run("/resign")), stones(&board) - 4);

    let board = bob.via(1).click(&both[0].run("/challenge"), "Accept");
    play_both([&both[0], &bob.via(1)], board, 2);
    let question = both[0].click(&both[1].run("/resign"), "Resign");
    for click in both.each_ref().map(|user| user.begin_click(&question, "Yes")) {
        click.wait();
    }
    bob.via(0).run("/stats").assert_has("1662").assert_has("1 won, 0 lost");

    let rated = both[0].run("/play first:random");
    both[1].in_dm().run(&format!("/solve heaps:{}", heaps(&rated)));
    play_first_control(&both[0], &rated).assert_has("assisted");
}

#[test]
#[ignore = "needs PostgreSQL, named by NIMBOT_TEST_POSTGRES"]
fn a_database_that_goes_away_and_comes_back_loses_nothing() {
    let database = Database::create();
    let world = World::with_config(&database.config());
    let alice = world.user("alice");
    let board = alice.click(&alice.run(ENDLESS), "Take 1");

    database.go_away();
    alice.click(&board, "Take 1").assert_private().assert_has("cannot reach its storage");
    alice.run("/solve heaps:3 4 5").assert_has("take 2 from heap 1");
    database.come_back();
    let moved = poll("the store to return", || Some(alice.click(&board, "Take 1")).filter(|reply| !reply.is_private()));
    assert_eq!(stones(&moved), 999_992);
}

#[test]
#[ignore = "needs PostgreSQL, named by NIMBOT_TEST_POSTGRES"]
fn games_and_their_buttons_move_from_sqlite_to_postgres() {
    let database = Database::create();
    let mut world = World::start();
    let alice = world.user("alice");
    let board = alice.click(&alice.run(ENDLESS), "Take 1");
    assert!(world.nimbot(&["copy", database.url.as_str()]).status.success());
    assert_eq!(world.nimbot(&["copy", database.url.as_str()]).status.code(), Some(1));
    world.bot.kill();
    world.bot = world.start_bot(&database.config());
    assert_eq!(stones(&alice.click(&board, "Take 1")), 999_992);
}

#[test]
#[ignore = "needs PostgreSQL, named by NIMBOT_TEST_POSTGRES"]
fn two_processes_hold_one_tournament_between_them() {
    let database = Database::create();
    let mut world = World::with_config(&database.config());
    let _second = world.start_bot("");
    world.restart();
    // People reach the one that is not killed, and both run its errands.
    play_with_25(&mut world, |user| user.via(0), World::restart);
}
