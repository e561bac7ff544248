//! Invented rules, and refusals that say where to go next.

use crate::harness::{Reply, World};

fn invented(reply: &Reply) -> String {
    reply.line_after("Invented rule: ").split('`').nth(1).unwrap_or_default().to_owned()
}

#[test]
fn random_rules_are_shown_and_can_be_typed_again() {
    let world = World::start();
    let alice = world.user("alice");
    let first = alice.run("/solve heaps:9 14 rules:Random misere:true");
    let again = alice.run(&format!("/solve heaps:9 14 rules:{} misere:true", invented(first.assert_public())));
    assert_eq!(again.assert_lacks("Invented").line_after("Heaps: "), first.line_after("Heaps: "));
    assert_eq!(again.line_after("**"), first.line_after("**"));

    alice.run("/play rules:random").assert_has("Invented rule: `take").assert_has("Your turn");
    alice.locale("zh-TW").run("/table rules:隨機").assert_has("隨機產生的規則");

    // The mistake is in the heaps, and so are the corrections.
    let refusal = alice.run("/solve heaps:3-5 rules:random");
    alice.click(refusal.assert_private().assert_lacks("Invented"), "3 5").assert_has("Invented rule");
}

#[test]
fn random_is_suggested() {
    let world = World::start();
    let alice = world.user("alice");
    assert!(alice.suggest("/play rules:").iter().skip(1).any(|choice| choice.value == "random"));
    for (typed, offered) in [("rand", "random"), ("RANDOM", "random"), ("随", "随机"), ("隨機", "隨機")] {
        let choices = alice.suggest(&format!("/play rules:{typed}"));
        assert_eq!(choices[0].value, offered);
        assert!(choices.iter().all(|choice| !choice.name.contains('⚠')), "{typed}");
    }
    let label = &alice.suggest("/table rules:ran")[0].name;
    alice.run(&format!("/table rules:{label}")).assert_has("Invented rule");
}

#[test]
fn a_person_in_place_of_heaps_or_rules_leads_to_the_opponent_option() {
    let world = World::start();
    let (alice, bob) = (world.user("alice"), world.user("bob"));
    let mention = format!("/challenge {}", bob.mention());
    for line in [&mention, "/challenge @bob", "/challenge bob", "/challenge rules:@bob", "/play 小明", "/play bob42"]
    {
        alice.run(line).assert_private().assert_has("`/play opponent:`");
    }
    for line in ["/challenge 3-5", "/challenge rules:kayels", "/solve bob", "/play heaps:x7 opponent:@bob"] {
        alice.run(line).assert_private().assert_lacks("`/play opponent:`");
    }
    let refusal = alice.run("/challenge kayles");
    alice.click(refusal.assert_lacks("opponent"), "rules:kayles").assert_public().assert_has("Kayles");
}

#[test]
fn an_empty_form_is_not_told_of_options() {
    let world = World::start();
    let alice = world.user("alice");
    let board = alice.run("/play heaps:30 50 rules:wythoff");
    let refusal = alice.submit(&alice.click(&board, "Move"), &["", ""]);
    refusal.assert_private().assert_has("Say how many").assert_lacks("take:").assert_lacks("to:");
    alice.run("/move").assert_private().assert_has("`take:2 heap:1`");
}

#[test]
fn only_a_position_that_can_be_played_is_offered() {
    let world = World::start();
    let alice = world.user("alice");
    for command in ["solve", "explain"] {
        let offers = |heaps| {
            let labels = alice.run(&format!("/{command} heaps:{}", "3 ".repeat(heaps))).labels();
            labels.iter().any(|label| label.starts_with("Play"))
        };
        assert!(offers(25) && !offers(26), "{command}");
    }
}
