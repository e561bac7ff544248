//! Dropped connections, close codes, shards and shutdown.

use std::time::{Duration, Instant};

use nimbot::emulator::{Channel, Disconnect, Emulator, GatewayEvent, GatewayFaults, Id, Options, Route};
use serde_json::json;

use super::{QUESTION, assert_answers, assert_backs_off, assert_fails_with};
use crate::harness::{World, block_on, options, wait_for};

type Kind = fn(GatewayEvent) -> bool;
const CONNECT: Kind = |event| matches!(event, GatewayEvent::Connect { .. });
const IDENTIFY: Kind = |event| matches!(event, GatewayEvent::Identify { .. });
const RESUME: Kind = |event| event == GatewayEvent::Resume;
const RESUMED: Kind = |event| event == GatewayEvent::Resumed;

/// Waits until there have been `count` events of a kind, and returns the times of all of them.
#[track_caller]
fn times_of(world: &World, kind: Kind, count: usize) -> Vec<Instant> {
    wait_for(&world.discord, "gateway events", |state| {
        let times: Vec<_> = state.gateway_log().iter().filter(|it| kind(it.event)).map(|it| it.at).collect();
        (times.len() >= count).then_some(times)
    })
}

#[test]
fn start_up_registers_once_asks_for_no_intent_and_logs_the_invite() {
    let world = World::start();
    world.bot.wait_for_log(&format!("https://discord.com/oauth2/authorize?client_id={}&", Id::BOT));
    world.bot.wait_for_log(&format!("client_id={}&integration_type=1&scope=applications.commands", Id::BOT));
    times_of(&world, |event| event == GatewayEvent::Identify { shard: 0, total: 1, intents: 0 }, 1);
    world.discord.read(|state| {
        let routes: Vec<_> = state.requests().iter().map(|request| request.route).collect();
        assert_eq!(routes, [Route::Gateway, Route::Application, Route::Commands]);
        for command in state.commands().iter().filter(|command| command["type"] == 1 && command["name"] != "settings") {
            assert_eq!(command["contexts"], json!([0, 1, 2]));
            assert_eq!(command["integration_types"], json!([0, 1]));
            assert!(command["description_localizations"]["zh-CN"].is_string());
        }
    });
}

#[test]
fn every_resumable_ending_resumes_and_loses_no_interaction() {
    let world = World::start();
    let closes = [1001, 4000, 4001, 4002, 4005, 4008].map(Disconnect::Close);
    let others = [
        Disconnect::Drop,
        Disconnect::CloseWithoutCode,
        Disconnect::Reconnect,
        Disconnect::InvalidSession { resumable: true },
    ];
    for (earlier, how) in closes.into_iter().chain(others).enumerate() {
        world.discord.disconnect(how);
        assert_answers(&world);
        times_of(&world, RESUMED, earlier + 1);
        assert_answers(&world);
        assert_eq!(times_of(&world, IDENTIFY, 1).len(), 1, "{how:?}");
    }
    times_of(&world, |event| event == GatewayEvent::Connect { to_resume_url: true }, 10);
}

#[test]
fn a_replayed_interaction_is_answered_once() {
    let world = World::start();
    assert_answers(&world);
    world.discord.set_gateway_faults(GatewayFaults { overlap: 5, ..GatewayFaults::default() });
    world.discord.disconnect(Disconnect::Drop);
    times_of(&world, RESUMED, 1);
    assert_answers(&world);
    // A second callback would also be refused, and so fail the test.
    assert_eq!(world.discord.read(|state| state.requests().iter().filter(|it| it.route == Route::Callback).count()), 2);
}

#[test]
fn an_ended_session_is_replaced_no_sooner_than_discord_allows() {
    let endings = [4003, 4007, 4009].map(Disconnect::Close).into_iter();
    let worlds: Vec<_> = endings
        .chain([Disconnect::InvalidSession { resumable: false }])
        .map(|how| {
            let world = World::start();
            world.discord.disconnect(how);
            world
        })
        .collect();
    for world in worlds {
        assert_backs_off(&times_of(&world, IDENTIFY, 2), Duration::from_secs(4));
        assert!(times_of(&world, RESUME, 0).is_empty());
        assert_answers(&world);
    }
}

#[test]
fn a_silent_gateway_is_left_and_the_session_resumed() {
    let world = World::spawn(Options { heartbeat_interval: Duration::from_secs(1), ..options() }, "");
    world.bot.wait_for_log("commands are registered");
    times_of(&world, |event| event == GatewayEvent::Heartbeat, 1);
    world.discord.set_gateway_faults(GatewayFaults { deaf: true, ..GatewayFaults::default() });
    times_of(&world, RESUMED, 1);
    world.discord.set_gateway_faults(GatewayFaults::default());
    assert_answers(&world);
    assert_eq!(times_of(&world, IDENTIFY, 1).len(), 1);
}

#[test]
fn an_outage_is_met_with_back_off_and_the_session_survives_it() {
    let world = World::start();
    world.discord.set_gateway_faults(GatewayFaults { outage: true, ..GatewayFaults::default() });
    world.discord.disconnect(Disconnect::Drop);
    let asked_meanwhile = world.user("alice").begin(QUESTION);
    assert_backs_off(&times_of(&world, CONNECT, 5)[1..5], Duration::from_millis(250));
    world.discord.set_gateway_faults(GatewayFaults::default());
    asked_meanwhile.wait();
    assert_eq!(times_of(&world, IDENTIFY, 1).len(), 1);
}

#[test]
fn resumes_that_are_always_refused_back_off_and_give_way_to_a_new_session() {
    let world = World::start();
    let on_resume = Some(Disconnect::Close(4000));
    world.discord.set_gateway_faults(GatewayFaults { on_resume, ..GatewayFaults::default() });
    world.discord.disconnect(Disconnect::Drop);
    times_of(&world, IDENTIFY, 2);
    let resumes = times_of(&world, RESUME, 1);
    assert_eq!(resumes.len(), 5);
    assert_backs_off(&resumes, Duration::from_millis(250));
    assert_answers(&world);
}

#[test]
fn a_fatal_close_ends_the_process_with_advice() {
    for (code, advice) in [
        (4004, "DISCORD_TOKEN"),
        (4010, "discord.shard_range"),
        (4011, "raise discord.shards"),
        (4012, "upgrade"),
        (4013, "intents"),
        (4014, "intents"),
    ] {
        let mut world = World::start();
        world.discord.disconnect(Disconnect::Close(code));
        assert_fails_with(&mut world, advice);
        assert_eq!(times_of(&world, CONNECT, 1).len(), 1, "{code}");
    }
}

#[test]
fn a_fatal_close_before_the_session_starts_is_not_retried_either() {
    let discord = block_on(Emulator::start(options())).unwrap();
    discord
        .set_gateway_faults(GatewayFaults { on_identify: Some(Disconnect::Close(4011)), ..GatewayFaults::default() });
    let mut world = World::spawn_on(discord, "");
    assert_fails_with(&mut world, "raise discord.shards");
    assert_eq!(times_of(&world, IDENTIFY, 1).len(), 1);
}

#[test]
fn the_last_identifies_of_the_day_are_kept_in_reserve() {
    let mut world = World::spawn(Options { identifies_left: 51, ..options() }, "");
    world.bot.wait_for_log("commands are registered");
    world.discord.disconnect(Disconnect::Close(4009));
    world.bot.wait_for_log("allowance of new sessions is used up");
    assert!(world.bot.terminate().success());
    assert_eq!(times_of(&world, IDENTIFY, 1).len(), 1);
}

#[test]
fn shards_follow_discords_advice_and_each_serves_its_servers() {
    let world = World::spawn(Options { shards: 3, ..options() }, "");
    times_of(&world, IDENTIFY, 3);
    world.bot.wait_for_log("commands are registered");
    for shard in 3..6 {
        let user = world.user("alice").at(Channel::in_guild(Id(shard << 22), "general"));
        assert!(!user.run(QUESTION).text().is_empty());
    }
}

#[test]
fn a_process_runs_only_its_range_of_shards() {
    let world = World::with_config("[discord]\nshards = 4\nshard_range = [2, 3]");
    assert_eq!(
        times_of(&world, |event| matches!(event, GatewayEvent::Identify { shard: 2 | 3, total: 4, .. }), 2).len(),
        2
    );
    let _other = world.start_bot("[discord]\nshard_range = [0, 1]");
    assert_eq!(times_of(&world, IDENTIFY, 4).len(), 4);
    assert!(!world.user("alice").in_dm().run(QUESTION).text().is_empty());
}

#[test]
fn processes_on_one_store_take_turns_to_identify() {
    let strict = Options { max_concurrency: 1, identify_window: Duration::from_secs(5), ..options() };
    let world = World::spawn(strict, "[discord]\nshards = 3\nshard_range = [0, 0]");
    world.bot.wait_for_log("starting shards");
    let _others = [1, 2].map(|shard| world.spawn_bot(&format!("[discord]\nshard_range = [{shard}, {shard}]")));
    wait_for(&world.discord, "three sessions", |state| (state.connected() == 3).then_some(()));
    assert_eq!(times_of(&world, IDENTIFY, 3).len(), 3);
}

#[test]
fn people_and_a_bot_with_odd_ornaments_are_served() {
    let discord = block_on(Emulator::start(options())).unwrap();
    discord.set_user_fields(
        json!({ "avatar_decoration_data": { "asset": "odd", "sku_id": null }, "flags": 1_u64 << 44, "avatar": 7 }),
    );
    let world = World::spawn_on(discord, "");
    world.bot.wait_for_log("commands are registered");
    world.bot.wait_for_log("connected to Discord");
    let alice = world.user("alice");
    alice.click(&alice.run(QUESTION), "Play").assert_has("3 4 5");
    world.discord.disconnect(Disconnect::Drop);
    assert!(!alice.in_dm().suggest("/solve rules:wy").is_empty());
    assert_eq!(times_of(&world, IDENTIFY, 1).len(), 1);
    assert!(!world.bot.log().contains("could not be read"));
}

#[test]
fn an_interaction_that_cannot_be_read_is_logged_without_its_token() {
    let world = World::start();
    world.discord.dispatch("INTERACTION_CREATE", &json!({ "id": "1", "type": 2, "token": "very-secret" }));
    world.bot.wait_for_log("could not be read");
    assert_answers(&world);
    assert!(!world.bot.log().contains("very-secret"));
}

#[test]
fn an_interaction_needs_no_optional_field() {
    let world = World::start();
    // The emulator did not make this interaction, and so does not know it.
    world.allow_refusal(10062);
    let member =
        json!({ "user": { "id": "7", "username": "a" }, "roles": [], "deaf": false, "mute": false, "flags": 0 });
    let data =
        json!({ "id": "1", "name": "play", "type": 1, "options": [{ "name": "heaps", "type": 3, "value": "3 4" }] });
    let bare = json!({
        "id": "1", "application_id": Id::BOT, "type": 2, "guild_id": "2", "channel_id": "3", "token": "bare", "version": 1,
        "locale": "de", "entitlements": [], "attachment_size_limit": 1 << 20, "member": member, "data": data,
    });
    world.discord.dispatch("INTERACTION_CREATE", &bare);
    let answer = wait_for(&world.discord, "an answer", |state| {
        Some(state.requests().iter().find(|request| request.route == Route::Callback)?.body.clone())
    });
    let is_deferral = answer["type"] == 5;
    assert!(is_deferral || answer["data"]["content"].as_str().unwrap().contains("<@7>"), "{answer}");
}

#[test]
fn ctrl_c_ends_the_session_and_the_process() {
    let mut world = World::start();
    world.bot.signal("INT");
    assert!(world.bot.wait_for_exit().success());
    wait_for(&world.discord, "the connection to end", |state| (state.connected() == 0).then_some(()));
}

#[test]
fn shutdown_does_not_wait_for_an_outage_to_end() {
    let mut world = World::start();
    world.discord.set_gateway_faults(GatewayFaults { outage: true, ..GatewayFaults::default() });
    world.discord.disconnect(Disconnect::Drop);
    times_of(&world, CONNECT, 3);
    assert!(world.bot.terminate().success());
}
