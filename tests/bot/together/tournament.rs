//! `/tournament`.

use std::collections::{BTreeMap, HashSet};

use nimbot::emulator::{Channel, Permissions};

use super::people;
use crate::{
    harness::{Reply, User, World},
    play::{by_turn, play_both, play_nim},
};

/// The message that calls a round, and the players of each of its lines: two, or one for the bye.
fn round(world: &World, players: &[User], number: usize) -> (Reply, Vec<Vec<usize>>) {
    let call = world.wait_for_message(|message| message.text().starts_with(&format!("**Round {number} of")));
    let named = |line: &str| (0..players.len()).filter(|&player| line.contains(&players[player].mention())).collect();
    let lines = call.text().lines().skip(1).map(named).collect();
    (call, lines)
}

fn board(world: &World, player: &User, round: usize) -> Reply {
    let title = format!("round {round}\n");
    world.wait_for_message(|message| message.text().contains(&title) && message.text().contains(&player.mention()))
}

/// Each name's place and half points.
fn standings(card: &Reply) -> BTreeMap<String, (usize, u32)> {
    let line = |line: &str| {
        let ((place, _), (name, points)) =
            (line.split_once(".\u{a0}")?, line.split_once('\u{a0}')?.1.rsplit_once(" · ")?);
        let points = points.trim_end_matches(" ✕");
        let half_points = 2 * points.trim_end_matches(".5").parse::<u32>().ok()? + u32::from(points.ends_with(".5"));
        Some((name.to_owned(), (place.parse().ok()?, half_points)))
    };
    card.text().lines().filter_map(line).collect()
}

fn start(host: &User, players: &[User], options: &str) -> Reply {
    let card = host.run(&format!("/tournament {options}"));
    for pending in players.iter().map(|player| player.begin_click(&card, "Join")).collect::<Vec<_>>() {
        pending.wait().assert_public();
    }
    host.click(&card, "Start")
}

/// Plays five rounds with 25 people, and calls `upset` at the worst moments.
pub fn play_with_25(world: &mut World, route: fn(&User) -> User, upset: impl Fn(&mut World)) {
    let players: Vec<_> = people(world, 25).iter().map(route).collect();
    let card = start(&route(&world.user("host")), &players, "clock:1h");
    upset(world);
    let (mut half_points, mut met) = ([0; 25], HashSet::new());
    for number in 1..=5 {
        let (call, lines) = round(world, &players, number);
        assert_eq!((call.notified.len(), lines.len(), lines.concat().len()), (25, 13, 25));
        for (table, line) in lines.into_iter().enumerate() {
            assert!(met.insert(line.clone()), "{line:?} again");
            let [low, high] = line[..] else {
                half_points[line[0]] += 2;
                continue;
            };
            let (pair, first) = ([&players[low], &players[high]], board(world, &players[low], number));
            first.assert_has("Game 1 of 2").assert_has("· rated").assert_lacks("/solve");
            let is_drawn = (low + high) % 5 == 0;
            let board = play_both(pair, first, 2);
            if (number, table) == (2, 6) {
                upset(world);
            }
            if is_drawn {
                play_both(pair, board, 200).assert_has("a draw");
            } else {
                pair[1].run("/resign");
                pair[1].run("/resign").assert_has("2–0");
            }
            half_points[low] += if is_drawn { 1 } else { 2 };
            half_points[high] += u32::from(is_drawn);
        }
        if number == 3 {
            upset(world);
        }
    }

    let card = world.wait_for_edit(&card, "🏆");
    let place = |own| 1 + half_points.iter().filter(|&&other| other > own).count();
    let expected = (0..25).map(|player| (format!("p{player}"), (place(half_points[player]), half_points[player])));
    assert_eq!(standings(&card), expected.collect());
    assert!(card.controls().is_empty());
    let winner = world.wait_for_message(|message| message.text().starts_with("🏆"));
    assert!((0..25).any(|player| place(half_points[player]) == 1 && winner.text().contains(&format!("p{player}"))));
    for player in &players {
        assert_eq!(
            world.messages().iter().filter(|message| message.notified.contains(&player.id().to_string())).count(),
            5
        );
    }
}

#[test]
fn twenty_five_people_play_five_rounds_with_the_bot_killed_three_times() {
    play_with_25(&mut World::start(), User::clone, World::restart);
}

#[test]
fn only_the_host_or_a_manager_starts_and_only_with_two() {
    let world = World::start();
    let [host, alice, bob] = ["host", "alice", "bob"].map(|name| world.user(name));
    host.in_dm().run("/tournament").assert_private().assert_has("nobody else");
    host.user_installed().run("/tournament").assert_private().assert_has("not a member");
    host.bot_lacks(Permissions::SEND_MESSAGES).run("/tournament").assert_private().assert_has("Send Messages");
    host.run("/tournament rounds:21").assert_private().assert_has("1 to 20");

    let card = host.run("/tournament rules:kayles misere:true rounds:2");
    alice.click(&card, "Join").assert_has("1 joined");
    alice.click(&card, "Join").assert_private().assert_has("already");
    host.click(&card, "Start").assert_private().assert_has("at least 2");
    bob.click(&card, "Join");
    bob.click(&card, "Start").assert_private().assert_has("Only whoever began");
    bob.click(&card, "Leave").assert_has("1 joined");
    assert!(bob.admin().click(&card, "Cancel").assert_has("called off").controls().is_empty());
    bob.click(&card, "Join").assert_private().assert_has("over");
}

#[test]
fn an_absentee_is_dropped_and_may_come_back() {
    let world = World::start();
    let players = people(&world, 4);
    let card = start(&players[0], &players, "clock:15s rounds:3");
    let (_, lines) = round(&world, &players, 1);
    let [present, absent] = [0, 1].map(|table| [0, 1].map(|seat| &players[lines[table][seat]]));
    let waiting = board(&world, absent[0], 1);
    let [opener, absentee] = by_turn(&waiting, absent);
    let waiting = play_nim(opener, &waiting);
    present[1].run("/resign");
    present[1].run("/resign").assert_has("2–0");
    world.wait_for_edit(&waiting, "by forfeit").assert_has("No rating");

    let (call, lines) = round(&world, &players, 2);
    assert!(!call.notified.contains(&absentee.id().to_string()) && lines[1].len() == 1);
    let card = world.wait_for_edit(&card, "Round 2");
    world.user("late").click(&card, "Come back").assert_private().assert_has("already started");
    absentee.click(card.assert_has("0 ✕"), "Come back").assert_lacks("✕");
    players[lines[0][0]].run("/resign");
    players[lines[0][0]].run("/resign");
    assert_eq!(round(&world, &players, 3).0.notified.len(), 4);
}

#[test]
fn a_match_takes_a_busy_players_seat_and_a_forgotten_player_leaves_no_name() {
    let world = World::start();
    let players = people(&world, 2);
    players[0].run("/play heaps:100 rules:1..3");
    let card = start(&players[0], &players, "rounds:3");
    let (call, _) = round(&world, &players, 1);
    players[0].click(&call, "My game").assert_has("round 1");
    players[0].run("/board").assert_has("round 1");
    players[1].run("/solve heaps:1 2").assert_private().assert_has("tournament");

    // A card that is deleted while it is needed comes back.
    world.allow_refusal(10008);
    world.discord.delete_message(card.id);
    players[1].run("/resign");
    players[1].run("/resign");
    let card = world.wait_for_message(|message| message.text().contains("Round 2 of 3** ·"));
    players[1].click(&players[1].run("/forget"), "Yes");
    world.wait_for_edit(&card, "p0 wins").assert_lacks("p1").assert_has("someone");
    players[0].run("/board").assert_has("Heaps: 100");
}

#[test]
fn a_full_field_of_awkward_names_fits_one_message_in_every_language() {
    for locale in ["en-US", "zh-CN", "zh-TW"] {
        let world = World::start();
        let at = |user: User| user.at(Channel::text("server", "league")).locale(locale);
        let host = at(world.user("host"));
        let card = host.run("/tournament clock:3d");
        let join = |name: String| at(world.user(&name)).use_control(&card, &card.controls()[0]);
        for number in 0..64 {
            join(format!("{number:*>21}@everyone😀")).assert_public();
        }
        join("late".into()).assert_private().assert_has("64");
        let started = host.use_control(&card, &card.controls()[1]);
        assert_eq!((started.text().matches('\u{a0}').count(), started.files.len()), (64, 0));
        let call = world.wait_for_message(|message| !message.notified.is_empty());
        assert_eq!((call.notified.len(), call.files.len()), (64, 0));
    }
}
