//! A supervisor restarts the bot after an outage, and not after a refusal.

use nimbot::emulator::{Disconnect, Emulator, Fault, Route};

use crate::harness::{World, block_on, options};

const UNIT: &str = include_str!("../../../deploy/nimbot.service");

/// Runs the bot with the `--if-refused` of a recipe.
fn spawn_as(recipe: &str, config: &str, prepare: impl FnOnce(&Emulator)) -> World {
    let mut words = recipe.split([' ', '\n', '"', ',']).filter(|word| !word.is_empty());
    let action = words.find(|&word| word == "--if-refused").and_then(|_| words.next()).expect("the recipe has it");
    let discord = block_on(Emulator::start(options())).expect("the emulator listens");
    prepare(&discord);
    let world = World::spawn_adjusted(discord, config, |command| _ = command.args(["--if-refused", action]));
    world.allow_refusal(401);
    world
}

fn systemd_restarts(mut world: World) -> bool {
    let status = world.bot.wait_for_exit().code().expect("it exits").to_string();
    let spared = UNIT.lines().find_map(|line| line.strip_prefix("RestartPreventExitStatus=")).expect("the unit has it");
    status != "0" && !spared.split(' ').any(|it| it == status)
}

#[test]
fn the_unit_restarts_only_what_may_mend_itself() {
    assert!(!systemd_restarts(spawn_as(UNIT, "discord.token = 'wrong'", |_| ())));
    assert!(!systemd_restarts(spawn_as(UNIT, "discord.token = ''", |_| ())));
    let world = spawn_as(UNIT, "", |_| ());
    world.bot.wait_for_log("commands are registered");
    world.discord.disconnect(Disconnect::Close(4011));
    assert!(!systemd_restarts(world));
    assert!(systemd_restarts(spawn_as(UNIT, "", |discord| discord.inject(Route::Gateway, 99, Fault::Status(500)))));
}

#[test]
fn a_container_stays_idle_until_it_is_stopped() {
    let mut world = spawn_as(include_str!("../../../Dockerfile"), "discord.token = 'wrong'", |_| ());
    assert!(world.bot.wait_for_log("stays idle").contains("DISCORD_TOKEN"));
    assert!(!world.bot.log().contains("nimbot: "));
    assert_eq!(world.bot.terminate().code(), Some(1));
    assert_eq!(world.discord.read(|state| state.requests().len()), 1);
}
