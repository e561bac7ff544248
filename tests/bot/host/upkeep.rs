//! What a host does to a bot from outside: erasing a user, watching its health, and finding its store emptied.

use std::{fs, net::TcpListener};

use nimbot::emulator::{Disconnect, GatewayFaults};

use super::{Process, assert_ends, monitor};
use crate::harness::{World, nimbot, poll};

#[test]
fn a_host_erases_a_user_while_the_bot_runs_and_the_opponent_keeps_the_win() {
    let world = World::start();
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    let board = bob.click(&alice.run("/challenge heaps:30 40 50"), "Accept");
    let alone = alice.in_dm().run("/play heaps:100 rules:1..3");
    let id = alice.id().to_string();

    assert_ends(&world.nimbot(&["forget", &id]), 0, "Erased user");
    assert_ends(&world.nimbot(&["forget", &id]), 0, "Nothing was stored");
    for file in ["nimbot.db", "nimbot.db-wal"] {
        assert!(!String::from_utf8_lossy(&fs::read(world.dir().join(file)).unwrap()).contains(&id), "{file}");
    }
    bob.run("/stats").assert_has("1 won, 0 lost");
    world.wait_for_edit(&board, "resign");
    alice.in_dm().click(&alone, "Take 1").assert_private();
    for user in [alice, bob] {
        user.run("/play heaps:100 rules:1..3").assert_has("Heaps: 100");
    }
}

#[test]
fn erasing_refuses_a_mistyped_id_and_the_wrong_folder() {
    let folder = tempfile::tempdir().unwrap();
    let forget = |id| nimbot(folder.path()).args(["forget", id]).output().unwrap();
    for id in ["alice", "0", "12345", "123456789012345678901"] {
        assert_ends(&forget(id), 2, "17 to 20 digits");
    }
    assert_ends(&forget("123456789012345678"), 1, "no such file");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_store_of_0_bytes_gets_a_warning_and_a_new_one_does_not() {
    let mut world = World::start();
    assert!(world.bot.terminate().success() && !world.bot.log().contains("0 bytes"));
    fs::write(world.dir().join("nimbot.db"), "").unwrap();
    world.restart();
    assert!(world.bot.wait_for_log("nimbot.db has 0 bytes").contains("WARN"));
}

#[test]
#[cfg(target_os = "linux")]
fn the_monitor_listens_on_the_address_that_it_is_given() {
    let world = World::with_config("[monitor]\nport = 0\naddress = '127.0.0.2'");
    world.bot.wait_for_log("http://127.0.0.2:");
    assert_eq!(monitor(&world, "/metrics").0, 200);
}

#[test]
fn the_images_health_check_follows_the_bot() {
    let line = |start| include_str!("../../../Dockerfile").lines().find_map(|line| line.strip_prefix(start)).unwrap();
    let variable = line("ENV ").split_once('=').unwrap().0;
    let command = line("HEALTHCHECK ").split_once("CMD nimbot ").unwrap().1.strip_suffix(" || exit 1").unwrap();

    let mut world = World::start();
    world.bot.kill();
    assert_ends(&world.nimbot(&[command]), 2, "set monitor.port");
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port().to_string();
    let in_image = |subcommand| {
        let mut process = nimbot(world.dir());
        process.arg(subcommand).env(variable, &port);
        process
    };
    let check = || in_image(command).output().unwrap();
    assert_ends(&check(), 1, "No bot answers");

    let _bot = Process::spawn(&mut in_image("run"));
    poll("a healthy bot", || check().status.success().then_some(()));
    world.discord.set_gateway_faults(GatewayFaults { outage: true, ..GatewayFaults::default() });
    world.discord.disconnect(Disconnect::Drop);
    assert_ends(&poll("a sick bot", || Some(check()).filter(|it| !it.status.success())), 1, "gateway");
}
