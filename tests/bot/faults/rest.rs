//! Rate limits, server errors, time-outs and refusals.

use std::time::{Duration, Instant};

use nimbot::emulator::{Action, Emulator, Fault, Route, Upload};

use super::{QUESTION, assert_answers, assert_backs_off, assert_fails_with};
use crate::harness::{Pending, World, block_on, nimbot, options, wait_for};

const PAUSE: Duration = Duration::from_millis(700);
const ALREADY_ACKNOWLEDGED: u32 = 40060;
const EXPIRED_TOKEN: u32 = 50027;

/// Waits until `route` has had `count` requests, and returns the times of all of them.
#[track_caller]
fn times_of(world: &World, route: Route, count: usize) -> Vec<Instant> {
    wait_for(&world.discord, "requests", |state| {
        let times: Vec<_> = state.requests().iter().filter(|it| it.route == route).map(|it| it.at).collect();
        (times.len() >= count).then_some(times)
    })
}

fn upload(world: &World, contents: &[u8]) -> Pending {
    let uploads = vec![Upload { name: "heaps.txt".into(), bytes: contents.to_vec().into() }];
    world.user("alice").act(&Action::Command { line: "/solve file:heaps.txt".into(), uploads })
}

/// A question whose file is so slow to come that it is deferred, and then answered by an edit.
fn ask_slowly(world: &World, contents: &[u8]) -> Pending {
    world.discord.inject(Route::Download, 1, Fault::Delay(Duration::from_secs(2)));
    upload(world, contents)
}

/// A question that is deferred and then refused: an edit, and then a private follow-up.
fn ask_slowly_and_wrongly(world: &World) -> Pending {
    ask_slowly(world, b"not heaps")
}

fn spawn_with_fault(route: Route, times: usize, fault: Fault) -> World {
    let discord = block_on(Emulator::start(options())).expect("the emulator listens");
    discord.inject(route, times, fault);
    World::spawn_on(discord, "")
}

// In these tests, a request that comes before its rate limit has passed is refused, which fails the test.

#[test]
fn a_rate_limit_is_waited_out_on_every_route() {
    let world = World::start();
    let routes = [Route::Callback, Route::Edit, Route::Followup];
    for route in routes {
        world.discord.inject(route, 1, Fault::RateLimit { retry_after: PAUSE, global: false });
    }
    ask_slowly_and_wrongly(&world).wait().assert_private();
    for route in routes {
        assert_backs_off(&times_of(&world, route, 2)[..2], PAUSE);
    }
}

#[test]
fn an_empty_bucket_holds_back_the_next_call() {
    let world = World::start();
    world.discord.inject(Route::Edit, 1, Fault::LastInBucket(PAUSE));
    ask_slowly_and_wrongly(&world).wait();
    assert_backs_off(&[times_of(&world, Route::Edit, 1)[0], times_of(&world, Route::Followup, 1)[0]], PAUSE);
}

#[test]
fn a_global_limit_pauses_registration_but_not_interactions() {
    let world = World::start();
    world.discord.inject(Route::Commands, 1, Fault::RateLimit { retry_after: Duration::from_mins(10), global: true });
    let second = world.spawn_bot("");
    second.wait_for_log("rate limited for 600");
    assert!(!world.user("alice").via(1).run(QUESTION).text().is_empty());
    assert_eq!(times_of(&world, Route::Commands, 2).len(), 2);
}

#[test]
fn server_errors_are_retried_with_back_off() {
    let world = World::start();
    for (route, status) in [(Route::Callback, 500), (Route::Edit, 503)] {
        world.discord.inject(route, 3, Fault::Status(status));
    }
    assert!(ask_slowly(&world, b"3 4 5").wait().was_deferred());
    for route in [Route::Callback, Route::Edit] {
        assert_backs_off(&times_of(&world, route, 4)[..4], Duration::from_millis(75));
    }
}

#[test]
fn calls_that_time_out_are_retried() {
    let world = World::start();
    world.discord.inject(Route::Callback, 1, Fault::Hang);
    world.discord.inject(Route::Edit, 1, Fault::Hang);
    ask_slowly(&world, b"3 4 5").wait().assert_has("3 4 5");
    assert_eq!(world.messages().len(), 1);
}

#[test]
fn a_deferral_whose_response_is_lost_is_still_followed_by_its_answer() {
    let world = World::start();
    world.allow_refusal(ALREADY_ACKNOWLEDGED);
    world.discord.inject(Route::Callback, 1, Fault::LostResponse);
    ask_slowly(&world, b"3 4 5").wait().assert_has("3 4 5");
    assert_eq!(world.messages().len(), 1);
}

#[test]
fn a_follow_up_is_repeated_only_when_it_surely_had_no_effect() {
    let mut world = World::start();
    world.discord.inject(Route::Followup, 1, Fault::Error { status: 503, code: 130_000 });
    world.discord.inject(Route::Followup, 1, Fault::LostResponse);
    ask_slowly_and_wrongly(&world).wait().assert_private();
    assert!(world.bot.terminate().success());
    assert_eq!(times_of(&world, Route::Followup, 2).len(), 2);
    assert_eq!(world.messages().len(), 2);
}

#[test]
fn a_refusal_is_not_retried() {
    for status in [400, 401, 403, 404] {
        let mut world = World::start();
        world.discord.inject(Route::Edit, 1, Fault::Status(status));
        ask_slowly(&world, b"3 4 5");
        times_of(&world, Route::Edit, 1);
        let late_answers = usize::from(assert_answers(&world).was_deferred());
        assert!(world.bot.terminate().success());
        assert_eq!(times_of(&world, Route::Edit, 1).len(), 1 + late_answers, "{status}");
    }
}

#[test]
fn an_interaction_that_has_lapsed_is_left_alone() {
    let mut world = World::start();
    world.discord.inject(Route::Callback, 1, Fault::Error { status: 404, code: 10062 });
    ask_slowly(&world, b"3 4 5");
    world.bot.wait_for_log("could not be sent");
    assert!(world.bot.terminate().success());
    assert_eq!(times_of(&world, Route::Callback, 1).len(), 1);
    assert!(times_of(&world, Route::Edit, 0).is_empty());
}

#[test]
fn once_a_token_has_expired_the_bot_edits_through_the_channel() {
    let world = World::with_config("limits.challenge_seconds = 6");
    world.allow_refusal(EXPIRED_TOKEN);
    world.discord.inject(Route::ChannelEdit, 1, Fault::RateLimit { retry_after: PAUSE, global: true });
    let challenge = world.user("alice").run("/challenge");
    world.discord.advance(Duration::from_mins(16));
    assert_eq!(world.wait_for_message(|message| message.text().contains("expired")).id, challenge.id);
    assert_backs_off(&times_of(&world, Route::ChannelEdit, 2), PAUSE);
}

#[test]
fn a_download_is_retried_and_its_failure_is_told_privately() {
    let world = World::start();
    world.discord.inject(Route::Download, 1, Fault::Status(502));
    upload(&world, b"3 4 5").wait().assert_has("3 4 5");

    world.discord.inject(Route::Download, 1, Fault::Status(404));
    upload(&world, b"3 4 5").wait().assert_private().assert_lacks("http");
}

#[test]
fn a_reply_under_way_is_finished_at_shutdown() {
    let mut world = World::start();
    world.discord.inject(Route::Edit, 1, Fault::Delay(PAUSE));
    let asked = ask_slowly(&world, b"3 4 5");
    times_of(&world, Route::Edit, 1);
    assert!(world.bot.terminate().success());
    assert!(asked.try_wait().is_some());
}

#[test]
fn a_reply_that_hangs_does_not_hold_up_shutdown() {
    let mut world = World::start();
    world.discord.inject(Route::Edit, 100, Fault::Hang);
    ask_slowly(&world, b"3 4 5");
    times_of(&world, Route::Edit, 1);
    assert!(world.bot.terminate().success());
    world.bot.wait_for_log("deadline");
}

#[test]
fn registration_outlasts_server_errors() {
    let world = spawn_with_fault(Route::Commands, 6, Fault::Status(500));
    world.bot.wait_for_log("commands are registered");
    assert_answers(&world);
}

#[test]
fn commands_can_be_clicked_although_their_ids_were_slow_to_come() {
    let mut world = World::start();
    world.discord.inject(Route::Commands, 2, Fault::LostResponse);
    world.restart();
    world.user("alice").run("/board").assert_has("</play:");
}

#[test]
fn a_refused_token_ends_the_process_at_once() {
    let mut world = World::spawn(options(), "discord.token = 'a-wrong-token'");
    world.allow_refusal(401);
    assert_fails_with(&mut world, "DISCORD_TOKEN");
    assert_eq!(times_of(&world, Route::Gateway, 1).len(), 1);
    assert!(!world.bot.log().contains("a-wrong-token"));
}

#[test]
fn without_a_gateway_address_the_bot_stops_rather_than_guess_one() {
    let mut world = spawn_with_fault(Route::Gateway, 100, Fault::Status(500));
    let address = world.discord.api_url();
    assert_fails_with(&mut world, &format!("could not be reached at {address}"));
}

#[test]
fn with_an_api_url_no_proxy_is_used() {
    let (world, proxy) = (World::start(), block_on(Emulator::start(options())).expect("the emulator listens"));
    let mut check = nimbot(world.dir());
    check.arg("check").env_remove("NO_PROXY").env_remove("no_proxy");
    check.envs(["http_proxy", "HTTP_PROXY", "ALL_PROXY"].map(|name| (name, proxy.api_url())));
    assert!(check.output().expect("nimbot starts").status.success());
    assert!(proxy.read(|state| state.requests().is_empty()));
}
