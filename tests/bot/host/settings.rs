use nimbot::emulator::Channel;

use crate::harness::{World, general};

const VERDICT: &str = "first player wins";

#[test]
fn only_managers_of_a_server_change_its_settings() {
    let world = World::start();
    let alice = world.user("alice");
    alice.run("/settings ratings:false").assert_private().assert_has("Manage Server");
    assert!(world.discord.act(&alice.admin().in_dm().actor, &nimbot::emulator::Action::command("/settings")).is_err());
    alice.admin().run("/settings").assert_private().assert_has("Channels: all").assert_has("Ratings: on");
}

#[test]
fn allowed_channels_bind_commands_and_buttons_and_pass_to_threads() {
    let world = World::start();
    let (alice, games) = (world.user("alice"), Channel::text("server", "games"));
    let verdict = alice.run("/solve heaps:3");
    alice.run("/play heaps:20 rules:1..3 first:me");
    alice.admin().run("/settings allow:#games").assert_has("Saved");

    alice.run("/solve heaps:3").assert_private().assert_has("only in <#");
    alice.click(&verdict, "Explain").assert_private().assert_has("only in <#");
    alice.at(general().thread("aside")).run("/solve heaps:3").assert_has("only in <#");
    alice.at(games.thread("match")).run("/solve heaps:3").assert_has(VERDICT);
    alice.at(games).run("/solve heaps:3").assert_has(VERDICT);
    alice.at(Channel::text("another server", "general")).run("/solve heaps:3").assert_has(VERDICT);
    // A game that had begun can be finished.
    alice.run("/move take:1").assert_has("Heaps: 16");

    alice.admin().run("/settings disallow:#games").assert_has("everywhere:true");
    alice.admin().run("/settings everywhere:true").assert_has("Channels: all");
    alice.run("/solve heaps:3").assert_has(VERDICT);
}

#[test]
fn settings_outlive_a_restart_and_a_language_overrides_each_users() {
    let mut world = World::start();
    let alice = world.user("alice");
    alice.admin().run("/settings language:zh-CN level:easy ratings:false");
    world.restart();
    alice.run("/solve heaps:3").assert_has("先手必胜");
    alice.in_dm().run("/solve heaps:3").assert_has(VERDICT);

    alice.admin().run("/settings language:auto").assert_has("Default level: easy").assert_has("Ratings: off");
    alice.run("/play").assert_has("easy");
    alice.locale("zh-TW").run("/solve heaps:3").assert_has("先手必勝");
}
