//! Mistakes in the developer portal, as `nimbot check` and `/health` report them.

use nimbot::emulator::{Application, Emulator, Fault, Permissions, Route};
use serde_json::json;

use super::assert_answers;
use crate::{
    harness::{World, block_on, general, options, poll},
    host::{MONITORED, monitor},
};

fn start(prepare: impl FnOnce(&Emulator)) -> World {
    let discord = block_on(Emulator::start(options())).expect("the emulator listens");
    prepare(&discord);
    World::spawn_on(discord, MONITORED)
}

#[track_caller]
fn assert_check(world: &World, arguments: &[&str], status: i32, text: &str) {
    let output = world.nimbot(&[&["check"], arguments].concat());
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.code() == Some(status) && said.contains(text), "{said}");
}

#[track_caller]
fn wait_for_health(world: &World, status: u16, text: &str) {
    poll(text, || Some(monitor(world, "/health")).filter(|page| page.0 == status && page.1.contains(text)));
}

fn is_for_users(world: &World) -> bool {
    world.discord.read(|state| state.commands()[0]["integration_types"] == json!([0, 1]))
}

#[test]
fn each_wrong_setting_is_named_until_it_is_mended() {
    let sound = Application::default;
    for (application, advice) in [
        (Application { user_install: false, ..sound() }, "User Install is off"),
        (Application { endpoint_url: Some("https://a.test".into()), ..sound() }, "General Information"),
        (Application { requires_code_grant: true, ..sound() }, "Code Grant"),
        (Application { default_scopes: vec!["applications.commands"], ..sound() }, "Default Install Settings"),
    ] {
        let world = start(|discord| discord.set_application(application.clone()));
        world.bot.wait_for_log(advice);
        let stops_commands = !application.user_install || application.endpoint_url.is_some();
        let (status, reason) = if stops_commands { (503, advice) } else { (200, "ok") };
        wait_for_health(&world, status, reason);
        assert_eq!(is_for_users(&world), application.user_install);
        assert_check(&world, &[], 1, advice);

        world.discord.set_application(sound());
        wait_for_health(&world, 200, "ok");
        assert!(is_for_users(&world));
        assert_check(&world, &[], 0, "ok    application");
        assert_answers(&world);
    }
}

#[test]
fn a_refused_registration_is_reported_and_tried_again() {
    let refusal = Fault::Error { status: 400, code: 30034 };
    let world = start(|discord| discord.inject(Route::Commands, 3, refusal));
    wait_for_health(&world, 503, "refused the slash commands");
    wait_for_health(&world, 200, "ok");
    assert_answers(&world);
    world.discord.inject(Route::Commands, 1, refusal);
    assert_check(&world, &[], 1, "FIX   commands: Discord refused");
}

#[test]
fn the_bot_does_without_the_settings() {
    for fault in [Fault::Status(404), Fault::Status(401), Fault::Status(500), Fault::Status(200)] {
        let world = start(|discord| discord.inject(Route::Application, 1000, fault));
        wait_for_health(&world, 200, "ok");
        assert_answers(&world);
        assert_check(&world, &[], 0, "skip  application");
    }
}

#[test]
fn servers_get_their_commands_even_if_discord_does_not_say_that_user_install_is_off() {
    let world = start(|discord| {
        discord.inject(Route::Application, 1000, Fault::Status(404));
        discord.set_application(Application { user_install: false, ..Application::default() });
    });
    world.allow_refusal(50035);
    wait_for_health(&world, 503, "User Install is off");
    assert!(!is_for_users(&world));
    world.discord.set_application(Application::default());
    wait_for_health(&world, 200, "ok");
    assert!(is_for_users(&world));
}

#[test]
fn a_channel_is_tried_with_a_board_that_leaves_nothing_behind() {
    let (world, id) = (World::start(), general().id.to_string());
    world.discord.set_bot_permissions(&general(), Permissions::member());
    assert_check(&world, &["--channel", &format!("https://discord.com/channels/1/{id}/2")], 0, "ok    channel");
    world.discord.read(|state| {
        let calls: Vec<_> = state.requests().iter().filter(|it| it.path.contains("/channels/")).collect();
        let routes: Vec<_> = calls.iter().map(|call| call.route).collect();
        assert_eq!(routes, [Route::ChannelPost, Route::ChannelEdit, Route::ChannelDelete]);
        assert!(calls[..2].iter().all(|call| call.body["attachments"][0]["filename"] == "board.png"));
    });

    for code in [10003, 50001, 50013] {
        world.allow_refusal(code);
    }
    world.discord.inject(Route::ChannelEdit, 1, Fault::Status(400));
    assert_check(&world, &["--channel", &id], 1, "could not be edited");
    for (missing, name) in [
        (Permissions::VIEW_CHANNEL, "View Channel there"),
        (Permissions::SEND_MESSAGES, "Send Messages"),
        (Permissions::ATTACH_FILES, "Attach Files there"),
    ] {
        world.discord.set_bot_permissions(&general(), Permissions::member() - missing);
        assert_check(&world, &["--channel", &id], 1, &format!("FIX   channel: The bot lacks {name}"));
    }
    assert_check(&world, &["--channel", "12"], 1, "no channel 12");
    assert_check(&world, &["--channel", "#general"], 2, "Copy Channel ID");
    assert!(world.messages().is_empty());
}
