use std::fs;

use nimbot::emulator::{Disconnect, GatewayFaults};

use super::{MONITORED, monitor, wait_for_metric};
use crate::harness::{World, nimbot, poll};

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

#[test]
fn without_a_token_one_sentence_says_what_to_do_and_nothing_is_created() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("config.toml"), "[discord]\napi_url = 'http://127.0.0.1:9'").unwrap();
    let output = nimbot(folder.path()).arg("run").output().unwrap();
    let said = text(&output.stderr);
    assert_eq!((output.status.code(), said.lines().count()), (Some(1), 1));
    assert!(said.contains("DISCORD_TOKEN"), "{said}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn check_reports_on_each_part_and_the_environments_token_wins() {
    let world = World::start();
    let sound = world.nimbot(&["check"]);
    assert_eq!((sound.status.code(), text(&sound.stdout).matches("ok  ").count()), (Some(0), 5));

    world.allow_refusal(401);
    let config = fs::read_to_string(world.dir().join("config.toml")).unwrap();
    fs::write(world.dir().join("other.toml"), config + "[storage]\nurl = 'sqlite://config.toml'").unwrap();
    let mut check = nimbot(world.dir());
    let broken = check.args(["check", "--config", "other.toml"]).env("DISCORD_TOKEN", "SECRET").output().unwrap();
    let said = text(&broken.stdout) + &text(&broken.stderr);
    assert_eq!(broken.status.code(), Some(1));
    assert!(said.contains("FIX   token") && said.contains("FIX   store") && !said.contains("SECRET"), "{said}");
}

#[test]
fn a_configuration_is_read_as_windows_saves_it() {
    let world = World::start();
    let config =
        format!("\u{feff}{}", fs::read_to_string(world.dir().join("config.toml")).unwrap()).replace('\n', "\r\n");
    for bytes in [config.clone().into_bytes(), config.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        fs::write(world.dir().join("saved.toml"), bytes).unwrap();
        assert!(world.nimbot(&["check", "--config", "saved.toml"]).status.success());
    }
}

#[test]
fn a_wrong_key_or_a_missing_file_is_bad_input() {
    let mut world = World::spawn(crate::harness::options(), "[storage]\nuri = 'sqlite://x.db'");
    assert_eq!(world.bot.wait_for_exit().code(), Some(2));
    world.bot.wait_for_log("storage.url");
    assert_eq!(world.nimbot(&["run", "--config", "absent.toml"]).status.code(), Some(2));
}

#[test]
fn health_follows_the_gateway_and_metrics_count_interactions() {
    let world = World::with_config(MONITORED);
    let wait_for_health = |status| poll("the health", || (monitor(&world, "/health").0 == status).then_some(()));
    wait_for_health(200);
    world.user("alice").run("/solve heaps:1");
    world.user("alice").run("/solve heaps:x");
    wait_for_metric(&world, r#"nimbot_interactions_total{name="solve",outcome="answered"} 1"#);
    wait_for_metric(&world, r#"nimbot_interactions_total{name="solve",outcome="refused"} 1"#);

    world.discord.set_gateway_faults(GatewayFaults { outage: true, ..GatewayFaults::default() });
    world.discord.disconnect(Disconnect::Drop);
    wait_for_health(503);
}

#[test]
fn json_logs_are_one_object_a_line() {
    let world = World::with_config("[log]\nformat = 'json'\nlevel = 'debug'");
    world.user("alice").run("/solve heaps:1");
    let line: serde_json::Value = serde_json::from_str(&world.bot.wait_for_log("answered")).unwrap();
    assert_eq!((line["name"].as_str(), line["level"].as_str()), (Some("solve"), Some("DEBUG")));
}

#[test]
fn a_signal_ends_the_bot_once_questions_under_way_have_their_replies() {
    for signal in ["TERM", "INT"] {
        let mut world = World::with_config("[limits]\ncomputation_seconds = 600");
        let question = world.user("alice").begin("/solve heaps:10^18 rules:officers");
        question.wait_for_acknowledgement();
        world.bot.signal(signal);
        assert!(world.bot.wait_for_exit().success());
        question.wait().assert_has("unknown");
    }
}
