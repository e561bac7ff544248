//! The recipes of `docs/hosting.md`, run from its own text.

mod cluster;
mod machine;

use std::{fs, net::TcpStream, thread};

use self::{
    cluster::{Cluster, free_port},
    machine::{Machine, recipe, unprivileged},
};
use super::{Process, assert_ends};
use crate::{
    harness::{Reply, User, World, poll},
    play::heaps,
};

/// With characters that a URL or a shell would misread.
const PASSWORD: &str = "p@ss/w#rd $HOME";

/// A Discord whose only bot is the service that the recipe has installed.
fn installed() -> (World, Machine) {
    let mut world = World::start();
    world.bot.kill();
    let mut machine = Machine::new(&world.discord);
    machine.follow(recipe("systemctl enable"), &[("", &format!("DISCORD_TOKEN={}\n", world.discord.token()))]);
    (world, machine)
}

/// A server with the bot's role and database. `kind` is that of its line in `pg_hba.conf`.
fn database(machine: &mut Machine, kind: &str) -> Cluster {
    let cluster = Cluster::start(&recipe("hostssl").replace("hostssl", kind).replace("192.0.2.0", "127.0.0.0"));
    machine.environment = vec![("PGHOST", cluster.dir().display().to_string()), ("PGPORT", cluster.port.to_string())];
    machine.write("/typed", &format!("{PASSWORD}\n{PASSWORD}\n"));
    machine.follow(&recipe("createuser").replacen('\n', " <typed\n", 1), &[]);
    cluster
}

fn start_game(user: &User) -> Reply {
    user.run("/play heaps:1000 rules:1..3")
}

/// The bot's answer makes it four stones.
#[track_caller]
fn take_one(user: &User, left: u64) {
    assert_eq!(heaps(&user.run("/move take:1")), left.to_string());
}

#[test]
fn the_service_is_installed_backed_up_and_restored() {
    let (world, mut machine) = installed();
    let alice = world.user("alice");
    start_game(&alice);
    machine.follow(&recipe("nimbot-admin backup").replace("$(date +%F)", "2026-01-31"), &[]);
    for _ in 0..2 {
        take_one(&alice, 996);
        take_one(&alice, 992);
        machine.follow(recipe("chown"), &[]);
    }

    let forget = recipe("nimbot-admin forget").replace("123456789012345678", &alice.id().to_string());
    assert_ends(&machine.shell(&forget).output().unwrap(), 0, "Erased");

    // Here root makes the store.
    let afresh =
        "sudo systemctl stop nimbot\nrm /var/lib/nimbot/*\nsudo nimbot-admin check\nsudo systemctl start nimbot";
    machine.follow(afresh, &[]);
    start_game(&alice);
    take_one(&alice, 996);
}

#[test]
fn the_samples_of_configuration_are_accepted() {
    let world = World::start();
    for sample in ["computation_mib", "shard_range"] {
        world.spawn_bot(recipe(sample)).wait_for_log("opened the store");
    }
}

#[test]
#[ignore = "needs systemd-analyze"]
fn systemd_finds_no_fault_in_the_unit() {
    let (_world, machine) = installed();
    let verified = machine.shell("systemd-analyze verify /etc/systemd/system/nimbot.service").output().unwrap();
    assert_ends(&verified, 0, "");
    // An unknown key or a bad value is only a warning.
    assert!(!String::from_utf8_lossy(&verified.stderr).contains("nimbot.service"), "{verified:?}");
}

#[test]
#[ignore = "needs PostgreSQL's programs and openssl"]
fn the_store_moves_to_postgres_over_tls_and_is_dumped_and_restored() {
    let (world, mut machine) = installed();
    let cluster = database(&mut machine, "hostssl");
    let alice = world.user("alice");
    start_game(&alice);

    fs::copy(cluster.dir().join("ca.crt"), machine.path("/ca.crt")).unwrap();
    let moving = recipe("nimbot-admin copy").replace("db.example", &format!("127.0.0.1:{}", cluster.port));
    let url = moving.split('\'').find(|part| part.starts_with("postgres://")).unwrap();
    machine.follow(
        &moving,
        &[("", &format!("# Saved on Windows\r\nPGPASSWORD='{PASSWORD}'\r\n")), ("sqlite://nimbot.db", url)],
    );
    take_one(&alice, 996);

    machine.follow(recipe("pg_dump"), &[]);
    take_one(&alice, 992);
    machine.follow(recipe("pg_restore"), &[]);
    take_one(&alice, 992);
}

#[test]
#[ignore = "needs PostgreSQL's programs and openssl"]
fn a_wrong_authority_name_password_or_owner_is_refused_with_advice() {
    let world = World::start();
    let mut machine = Machine::new(&world.discord);
    let cluster = database(&mut machine, "hostssl");
    let copy = |host: &str, authority: &str, password: &str| {
        let (port, dir) = (cluster.port, cluster.dir().display());
        let root = if authority.is_empty() { String::new() } else { format!("&sslrootcert={dir}/{authority}") };
        let url = format!("postgres://nimbot@{host}:{port}/nimbot?hostaddr=127.0.0.1&sslmode=verify-full{root}");
        crate::harness::nimbot(world.dir()).args(["copy", &url]).env("PGPASSWORD", password).output().unwrap()
    };
    assert_ends(&copy("127.0.0.1", "", PASSWORD), 1, "sslrootcert=FILE");
    assert_ends(&copy("127.0.0.1", "other.crt", PASSWORD), 1, "sslrootcert=FILE");
    assert_ends(&copy("127.0.0.1", "absent.crt", PASSWORD), 1, "check the files");
    assert_ends(&copy("localhost", "ca.crt", PASSWORD), 1, "the host in the URL");
    assert_ends(&copy("127.0.0.1", "ca.crt", "wrong"), 1, "PGPASSWORD");

    let give_to = |owner| format!("sudo -u postgres psql -c 'ALTER DATABASE nimbot OWNER TO {owner}'");
    machine.follow(&give_to("postgres"), &[]);
    assert_ends(&copy("127.0.0.1", "ca.crt", PASSWORD), 1, "must own the database");
    machine.follow(&give_to("nimbot"), &[]);
    assert_ends(&copy("127.0.0.1", "ca.crt", PASSWORD), 0, "Copied");
}

/// Two processes play through a pooler with these settings beyond the recipe's. Gives what then remains in a session.
fn play_through_pgbouncer(settings: &str) -> String {
    let mut world = World::start();
    let mut machine = Machine::new(&world.discord);
    let (cluster, port) = (database(&mut machine, "host"), free_port());
    let ini =
        recipe("pool_mode").replace("=5432", &format!("={}", cluster.port)).replace("= 6432", &format!("= {port}"));
    machine.write("/pgbouncer.ini", &format!("{ini}unix_socket_dir =\n{settings}"));
    machine.write("/etc/pgbouncer/userlist.txt", &format!("\"nimbot\" \"{PASSWORD}\"\n"));
    let _pooler = Process::spawn(unprivileged("/usr/sbin/pgbouncer", &machine.path("/")).args(["-q", "pgbouncer.ini"]));
    poll("the pooler to listen", || TcpStream::connect(("127.0.0.1", port)).ok());

    let mut url = reqwest::Url::parse(&format!("postgres://nimbot@127.0.0.1:{port}/nimbot")).expect("it is a URL");
    url.set_password(Some(PASSWORD)).expect("the URL has a host");
    let users = ["alice", "bob", "carol", "dave"].map(|name| world.user(name));
    for user in &users {
        start_game(user);
    }
    assert_ends(&world.nimbot(&["copy", url.as_str()]), 0, "Copied");
    world.bot.kill();
    let config = format!("[storage]\nurl = '{url}'");
    let bots = [world.start_bot(&config), world.start_bot(&config)];
    thread::scope(|scope| {
        for user in &users {
            scope.spawn(|| {
                for turn in 1..=6 {
                    take_one(&user.via(turn % 2), 1000 - 4 * turn as u64);
                }
                user.via(0).run("/resign");
                assert_eq!(heaps(&start_game(&user.via(1))), "1000");
            });
        }
    });
    assert!(bots.iter().all(|bot| !bot.log().contains("the store failed")));

    let left = "SELECT current_setting('lock_timeout'), (SELECT count(*) FROM pg_prepared_statements),
        (SELECT count(*) FROM pg_locks WHERE locktype = 'advisory')";
    let asked = machine.shell(&format!("psql -At '{url}' -c \"{left}\"")).output().expect("psql runs");
    assert_ends(&asked, 0, "");
    String::from_utf8_lossy(&asked.stdout).into_owned()
}

#[test]
#[ignore = "needs PgBouncer, PostgreSQL's programs and openssl"]
fn under_pgbouncer_the_bot_leaves_nothing_in_a_session() {
    assert_eq!(play_through_pgbouncer("default_pool_size = 1"), "0|0|0\n");
}

#[test]
#[ignore = "needs PgBouncer, PostgreSQL's programs and openssl"]
fn under_pgbouncer_the_bot_needs_nothing_of_a_session() {
    play_through_pgbouncer("default_pool_size = 3\nserver_round_robin = 1\nserver_reset_query_always = 1");
}
