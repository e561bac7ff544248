//! What Discord's own client does that a plain reading of its API does not suggest.

use nimbot::emulator::{Action, Fault, Permissions, Route};

use crate::{harness::World, play::heaps};

#[test]
fn what_is_meant_for_others_is_refused_where_nobody_would_see_it() {
    let world = World::start();
    let alice = world.user("alice");
    let barred = |lacking| alice.user_installed().with(|actor| actor.permissions -= lacking);
    let places = [
        (alice.in_dm(), "nobody else"),
        (barred(Permissions::USE_EXTERNAL_APPS), "to you alone"),
        (barred(Permissions::SEND_MESSAGES), "to you alone"),
    ];
    for (user, reason) in places {
        for command in ["/challenge", "/play opponent:@bob", "/play team:true", "/tournament", "/assign"] {
            user.run(command).assert_private().assert_has(reason);
        }
        let question = user.click(&user.click(&user.run("/play heaps:3 4 5"), "#1 −2"), "Resign");
        user.click(&question, "Yes").assert_has("Game over");
    }
    // A conversation between people is seen, and so is a server that lets its members' apps post.
    alice.user_installed().in_dm().run("/challenge").assert_public().assert_has("challenges anyone");
    alice.user_installed().run("/challenge").assert_public();
}

#[test]
fn the_channel_is_left_alone_where_the_bot_is_no_member() {
    let mut world = World::with_config("[limits]\nchallenge_seconds = 2");
    let (alice, bob) = (world.user("alice").user_installed(), world.user("bob").user_installed());
    let challenge = alice.run("/challenge");
    world.restart();
    // This one lapses later, and errands run in order.
    world.wait_for_edit(&bob.run("/challenge"), "expired");
    assert!(
        world.discord.read(|state| state
            .requests()
            .iter()
            .all(|it| !matches!(it.route, Route::ChannelEdit | Route::ChannelPost)))
    );
    bob.click(&challenge, "Accept").assert_has("expired");
}

#[test]
fn an_event_is_withdrawn_if_the_bot_turns_out_to_have_no_access() {
    let world = World::start();
    let teacher = world.user("teacher").admin();
    world.discord.inject(Route::ChannelEdit, 2, Fault::Error { status: 403, code: 50001 });
    assert!(teacher.run("/assign heaps:3 4 5").followup().assert_has("add it as a member").controls().is_empty());
    world.user("pupil").run("/solve heaps:3 4 5").assert_has("wins");
}

#[test]
fn a_heap_can_be_chosen_again_after_a_cancelled_form_or_an_illegal_amount() {
    let mut world = World::start();
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    let (mut board, private) = (alice.run("/play heaps:6 7 8 9 99"), bob.run("/play heaps:6 7 8 9 99 private:true"));
    for typed in [None, Some("100"), Some("99")] {
        let form = alice.choose(&board, "Heap 5");
        board = world.wait_for_message(|message| message.id == board.id && message.revision > board.revision);
        match typed {
            Some("99") => assert!(heaps(&alice.submit(&form, &["99"])).ends_with(" 0")),
            Some(amount) => assert!(alice.submit(&form, &[amount]).is_private()),
            None => {}
        }
    }

    // No edit can reach this board, so its form has a button.
    world.restart();
    let focused = bob.choose(&private, "Heap 5");
    bob.submit(&bob.click(&focused, "Move on heap 5"), &["100"]).assert_has("99");
    assert!(heaps(&bob.submit(&bob.click(&focused, "Move on heap 5"), &["99"])).ends_with(" 0"));
}

#[test]
fn a_person_is_challenged_from_their_menu() {
    let world = World::start();
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    let on = |user: &str| alice.act(&Action::OnUser { command: "Challenge".into(), user: user.into() }).wait();
    on("alice").assert_private().assert_has("yourself");
    let challenge = on("bob");
    assert_eq!(challenge.ping().notified, [bob.id().to_string()]);
    bob.click(&challenge, "Accept").assert_has("Game 1 of 2");
    alice.run("/resign");
    on("nimbot").assert_has("against nimbot");
}

#[test]
fn a_message_is_solved_from_its_menu() {
    let world = World::start();
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    let on = |text: &str| alice.act(&Action::OnMessage { command: "Solve this".into(), text: text.into() }).wait();
    on("who wins 3 4 5?").assert_private().assert_has("take 2 from heap 1");
    on("Help!\n21 sticks, take 1 to 3, last one loses").assert_has("second player wins").assert_has("was not read");
    on(&bob.run("/play heaps:8 rules:misere kayles").content).assert_has("Kayles").assert_has("Heaps: 8");
    on("heaps:3 rules:tkae 1").assert_private().assert_has("tkae");
    assert!(on("@everyone good morning").assert_has("No heaps").pings.is_empty());
    on("").assert_has("no text");

    bob.run("/resign");
    let rated = bob.click(&alice.run("/challenge"), "Accept");
    on(&heaps(&rated)).assert_has("questions about those rules wait");
}

#[test]
fn a_list_shows_names_as_text() {
    let world = World::start();
    let (odd, bob) = (world.user("**@everyone**"), world.user("bob"));
    crate::play::concede_match(&bob, &odd);
    bob.run("/leaderboard").assert_has(r"\*\*＠everyone\*\* **1662?**").assert_lacks("<@");
}
