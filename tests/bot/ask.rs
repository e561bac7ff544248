//! `/solve`, `/count`, `/judge` and the autocompletion of rules.

use nimbot::emulator::{Action, Fault, Permissions, Route};

use crate::harness::World;

const JUDGE_SAMPLE: &str = "2 2 5\n3\n2 5 12\n3 2 4 7\n4 2 3 7 12\n5 1 2 3 4 5\n3\n2 5 12\n3 2 4 7\n4 2 3 7 12\n0\n";

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// A hundred amounts with no short spelling.
fn long_rule() -> String {
    (1..=100).map(|index: u64| (index * index + index).to_string()).collect::<Vec<_>>().join(",")
}

#[test]
fn a_verdict_restates_the_question_and_gives_the_winning_moves() {
    let world = World::start();
    let alice = world.user("alice");
    let won = alice.run("/solve heaps:[3, 4, 5]");
    won.assert_public().assert_has("first player wins").assert_has("Nim").assert_has("theorem");
    won.assert_has("take 2 from heap 1 (3 → 1)");
    assert_eq!((won.line_after("Heaps: "), won.line_after("Grundy value: ")), ("3 4 5".into(), "2".into()));
    assert_eq!(won.labels(), ["Explain", "Play"]);

    alice.run("/solve heaps:7 rules:1,3,4 private:true").assert_private().assert_has("second player wins");
    alice.in_dm().run("/solve heaps:1 1 misere:true").assert_has("first player wins");
    alice.user_installed().run("/solve rules:21 game").assert_has("second player wins");

    let over = alice.run("/solve heaps:0 0 misere:true");
    assert_eq!(over.assert_has("first player wins").assert_has("no move").labels(), ["Explain"]);
}

#[test]
fn many_winning_moves_come_as_a_file() {
    let world = World::start();
    let reply = world.user("alice").run(&format!("/solve heaps:{}", "1 ".repeat(41)));
    assert_eq!(String::from_utf8_lossy(&reply.file(".txt").bytes).lines().count(), 41);
}

#[test]
fn mistakes_are_private_and_cannot_ping() {
    let world = World::start();
    let alice = world.user("alice");
    for line in ["/solve", "/solve heaps:3 x", "/solve heaps:3 rules:@everyone", "/judge", "/judge input:2 2"] {
        assert!(alice.run(line).assert_private().assert_lacks("went wrong").pings.is_empty());
    }
    alice.upload("/solve heaps:1 file:heaps.txt", b"2").assert_private().assert_has("not both");
}

#[test]
fn heaps_come_from_a_file_as_it_was_saved() {
    let world = World::start();
    let alice = world.user("alice");
    alice.upload("/solve file:heaps.txt", &utf16("3\n4\n5\n")).assert_has("Heaps: 3 4 5");
    let many = "7 ".repeat(200_000) + "9";
    alice.upload("/solve file:heaps.txt", many.as_bytes()).assert_has("Grundy value: 9");
    alice.upload("/solve file:heaps.txt", b"").assert_private().assert_lacks("went wrong");
    alice.upload("/solve file:heaps.txt", &vec![b' '; (10 << 20) + 1]).assert_private().assert_has("10 MiB");
}

#[test]
fn a_mistake_found_after_a_public_deferral_is_still_private() {
    let world = World::start();
    world.discord.inject(Route::Download, 1, Fault::Delay(std::time::Duration::from_secs(3)));
    let refusal = world.user("alice").upload("/solve file:heaps.txt", b"3 four 5");
    assert!(refusal.assert_private().assert_has("four").was_deferred());
    let notice = &refusal.interaction().shown[0];
    assert_eq!((notice.is_private(), notice.content.as_str()), (false, "The reply was sent privately."));
}

#[test]
fn past_the_budget_the_answer_is_unknown() {
    let world = World::with_config("[limits]\ncomputation_seconds = 0.2");
    let reply = world.user("alice").run("/solve heaps:10^18 rules:officers");
    reply.assert_public().assert_has("unknown").assert_has("1000000000000000000").assert_lacks("player wins");
}

#[test]
fn a_verdicts_buttons_serve_whoever_presses_them_even_after_a_restart() {
    let mut world = World::start();
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    let verdicts =
        [alice.run("/solve heaps:3 4 5 misere:true"), alice.run(&format!("/solve heaps:30 41 rules:{}", long_rule()))];
    world.restart();
    for verdict in &verdicts {
        let heaps = verdict.line_after("Heaps: ");
        assert_ne!(bob.click(verdict, "Explain").assert_has(&heaps).id, verdict.id);
        bob.click(verdict, "Play").assert_has(&format!("Heaps: {heaps}")).assert_has(&bob.mention());
        bob.run("/resign");
        assert_eq!(world.current(verdict).revision, verdict.revision);
    }
}

#[test]
fn a_button_that_the_bot_cannot_read_says_so() {
    let world = World::start();
    let alice = world.user("alice");
    let message = alice.run("/solve heaps:3").id;
    for custom_id in ["nonsense", "explain:#0123456789abcdef", "play:3,x|n|nim"] {
        let reply = alice.act(&Action::Click { message, custom_id: custom_id.into() }).wait();
        reply.assert_private().assert_has("no longer works");
    }
}

#[test]
fn rules_are_completed_and_previewed() {
    let world = World::start();
    let alice = world.user("alice");
    assert!(alice.suggest("/solve rules:").len() > 10);
    assert_eq!(alice.suggest("/play rules:kay")[0].value, "kayles");

    let preview = &alice.suggest("/solve rules:4, 1, 3")[0];
    assert_eq!(preview.value, "4, 1, 3");
    assert!(preview.name.contains("1, 3 or 4"), "{}", preview.name);
    // Discord sends the label itself when the user goes back into the box.
    alice.run(&format!("/solve heaps:7 rules:{}", preview.name)).assert_has("second player wins");

    assert!(alice.suggest("/table rules:juggle two heaps")[0].name.contains('⚠'));
    assert!(alice.suggest(&format!("/solve rules:{}", long_rule())).is_empty());
}

#[test]
fn the_judges_sample_is_answered_however_it_arrives() {
    let world = World::start();
    let alice = world.user("alice");
    alice.run(&format!("/judge input:{}", JUDGE_SAMPLE.replace('\n', " "))).assert_public().assert_has("LWW\nWWL");
    alice.upload("/judge file:in.txt", &utf16(JUDGE_SAMPLE)).assert_has("LWW\nWWL");
    alice.upload("/judge file:in.txt", &JUDGE_SAMPLE.as_bytes()[..45]).assert_private().assert_has("lock 2");
}

#[test]
fn long_judge_output_is_a_file_or_says_why_not() {
    let world = World::start();
    let alice = world.user("alice");
    let input = "1 1 2 1 1 1 2\n".repeat(1000);
    let reply = alice.upload("/judge file:in.txt", input.as_bytes());
    assert_eq!(reply.file(".txt").bytes, "WL\n".repeat(1000));

    let cut = alice.bot_lacks(Permissions::ATTACH_FILES).upload("/judge file:in.txt", input.as_bytes());
    assert!(cut.assert_has("WL\nWL").assert_has("does not fit").files.is_empty());
}

#[test]
fn a_layout_is_judged_in_the_users_words() {
    let world = World::start();
    let alice = world.user("alice");
    let reply =
        alice.upload("/judge rules:1..m layout:t t*(heap m) say:Alice/Bob file:in.txt", &utf16("2\n23 2\n4 3\n"));
    reply.assert_public().assert_has("Alice\nBob").assert_has("Each case has its own rules");
    alice.run("/judge layout:*(heap) say:@everyone/``` input:1 1").assert_has("＠everyone\n＠everyone");
    alice.run("/judge layout:*(heap input:1").assert_private().assert_has("stops short");
    alice.run("/judge rules:1..m layout:*(heap m) input:4 1 4 0").assert_private().assert_has("case 2");
}

#[test]
fn solve_tells_a_contest_input_and_pins_from_plain_heaps() {
    let world = World::start();
    let alice = world.user("alice");
    alice.upload("/solve file:in.txt", JUDGE_SAMPLE.as_bytes()).assert_private().assert_has("</judge:");
    let cases = alice.upload("/solve rules:kayles file:in.txt", b"1\n2\n1 1\n");
    cases.assert_private().assert_has("`/judge rules:kayles layout:t t*(c heaps[c])`");
    alice.upload("/solve file:in.txt", b"2\n4\n5\n").assert_has("first player wins").assert_has("t t*(heap)");
    alice.run("/solve heaps:xxx.xx rules:kayles").assert_has("leaving `xx..xx`");
}

#[test]
fn starts_are_counted() {
    let world = World::start();
    let alice = world.user("alice");
    alice.run("/count rules:squares heaps:3 to:29 sorted:true").assert_has("**1160**").assert_has("**3800**");
    alice.run("/count rules:coprime heaps:1000 from:1 to:999 mod:1,000,000,007").assert_has("**954021836**");
    let long = alice.run("/count rules:1 heaps:400 from:1 to:10");
    assert!(String::from_utf8_lossy(&long.file(".txt").bytes).contains(&format!(": 5{}\n", "0".repeat(399))));
    alice.run("/count rules:merge two heaps from:1 to:3").assert_has("2 heaps").assert_has("**9**");
    alice.run("/count heaps:3").assert_private().assert_has("`to`");
    alice.run("/count rules:wythoff heaps:3 to:5").assert_private().assert_has("must be 2");
    alice.locale("zh-TW").run("/count heaps:2 to:10^18").assert_has("**1000000000000000001**");
}
