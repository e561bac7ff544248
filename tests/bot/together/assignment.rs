//! `/assign`.

use nimbot::emulator::Channel;

use super::people;
use crate::{
    harness::{Reply, User, World},
    play::{is_over, play_nim},
};

const WAIT: &str = "questions about those rules wait";

fn finish(pupil: &User, mut board: Reply) -> Reply {
    while !is_over(&board) {
        board = play_nim(pupil, &board);
    }
    board
}

#[test]
fn twenty_five_pupils_are_counted_right_with_the_bot_killed_part_way() {
    let mut world = World::start();
    let (teacher, pupils) = (world.user("teacher").admin(), people(&world, 25));
    let card = teacher.run("/assign heaps:3 4 5 due:2h");
    card.assert_public().assert_has("0 of 0").assert_lacks("3 4 5").assert_lacks("/solve");
    let opening: Vec<_> = pupils.iter().map(|pupil| pupil.begin_control(&card, &card.controls()[0])).collect();
    let boards: Vec<_> = opening.iter().map(|pending| pending.wait()).collect();
    assert_eq!(boards[0].assert_private().assert_lacks("/solve").labels().last().unwrap(), "Resign");
    assert!(!boards[0].labels().iter().any(|label| label == "Hint" || label == "Undo"));

    // Pupils 0 to 6 win at once, and 7 to 13 at the second try. The others slip, and the last is still playing.
    for (number, (pupil, mut board)) in pupils.iter().zip(boards).enumerate() {
        if number >= 7 {
            board = pupil.click(&board, "#3 −5");
        }
        if number % 10 == 9 {
            world.restart();
        }
        if number < 24 {
            board = finish(pupil, board);
        }
        if (7..14).contains(&number) {
            finish(pupil, pupil.click(&board, "Try again")).assert_has(&format!("{} wins", pupil.mention()));
        }
    }
    world.wait_for_edit(&card, "14 of 25").assert_lacks("p0");
    pupils[0].click(&card, "Play").assert_private().assert_has("already won");
    pupils[24].click(&card, "Play").assert_private().assert_has("Move 2");
    pupils[0].admin().click(&card, "Roster").assert_has("Only whoever set");

    let roster = teacher.click(&card, "Roster");
    roster.assert_private().assert_has("14 of 25").assert_has("✅ p7 · 2 tries · first slip at move 1");
    let csv = String::from_utf8(roster.file(".csv").bytes.to_vec()).unwrap();
    assert_eq!(csv.lines().count(), 26);
    let slip = "1,3 4 5,\"take 5 from heap 3 (5 → 0)\",\"take 2 from heap 1 (3 → 1)\"";
    for (number, pupil) in pupils.iter().enumerate() {
        let rest = match number {
            0..7 => "yes,1,no,,,,".to_owned(),
            7..14 => format!("yes,2,no,{slip}"),
            _ => format!("no,1,no,{slip}"),
        };
        assert!(csv.contains(&format!("\r\n\"p{number}\",\"'{}\",{rest}\r\n", pupil.id())), "p{number} in {csv}");
    }
}

#[test]
fn a_managers_assignment_stops_questions_on_its_server_until_it_is_closed() {
    let world = World::start();
    let [teacher, colleague] = ["teacher", "colleague"].map(|name| world.user(name).admin());
    let pupil = world.user("=cmd|x");
    let card = teacher.run("/assign heaps:10 rules:1..3");
    for asker in [&colleague, &pupil, &pupil.at(Channel::text("server", "other"))] {
        asker.run("/solve heaps:77 rules:take 1,2,3").assert_private().assert_has(WAIT);
        asker.run("/table rules:take k where k < 4").assert_has(WAIT);
        asker.run("/judge input:3 1 2 3 1 1 10 0").assert_has(WAIT);
    }
    teacher.run("/solve heaps:10 rules:1..3 private:true").assert_has("wins");
    pupil.run("/solve heaps:10 rules:1..4").assert_has("wins");

    // What cannot be stopped is reported.
    let board = pupil.click(&card, "Play");
    pupil.in_dm().run("/solve heaps:10 rules:1..3").assert_has("wins");
    let roster = teacher.click(&card, "Roster");
    assert!(String::from_utf8_lossy(&roster.assert_has("asked the bot").file(".csv").bytes).contains("\"'=cmd|x\""));

    pupil.click(&card, "Close").assert_private().assert_has("Only whoever began");
    assert_eq!(colleague.click(&card, "Close").assert_has("closed").labels(), ["Roster"]);
    pupil.run("/solve heaps:10 rules:1..3").assert_has("wins");
    ["Take 2", "Take 3"].iter().fold(board, |board, label| pupil.click(&board, label));
    teacher.click(&card, "Roster").assert_has("0 of 1");
}

#[test]
fn an_assignment_closes_when_it_is_due_after_a_restart_too() {
    let mut world = World::start();
    let (teacher, pupil) = (world.user("teacher").admin(), world.user("pupil"));
    teacher.run("/assign heaps:1 2 3").assert_private().assert_has("nobody could complete");
    teacher.run("/assign due:tomorrow").assert_private().assert_has("`due`");
    pupil.run("/assign rules:kayles").assert_public().assert_lacks("no questions");
    teacher.run("/solve heaps:5 rules:kayles").assert_has("wins");

    let card = teacher.run("/assign due:15s");
    pupil.click(&card, "Play");
    world.restart();
    world.wait_for_edit(&card, "closed");
    pupil.click(&card, "Play").assert_private().assert_has("over");
    pupil.run("/solve heaps:3 4").assert_has("wins");
}

#[test]
fn forgetting_takes_a_pupil_off_the_roster_and_closes_a_setters_assignment() {
    let world = World::start();
    let (teacher, pupils) = (world.user("teacher").admin(), people(&world, 2));
    let card = teacher.run("/assign heaps:1");
    for pupil in &pupils {
        pupil.click(&pupil.click(&card, "Play"), "Take 1");
    }
    world.wait_for_edit(&card, "2 of 2");
    pupils[0].click(&pupils[0].run("/forget"), "Yes");
    world.wait_for_edit(&card, "1 of 1");
    teacher.click(&card, "Roster").assert_lacks("p0").assert_has("p1");
    teacher.click(&teacher.run("/forget"), "Yes");
    assert!(world.wait_for_edit(&card, "closed").assert_lacks(&teacher.mention()).controls().is_empty());
    pupils[1].run("/solve heaps:1").assert_has("wins");
}
