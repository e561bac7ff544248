use super::{MONITORED, wait_for_metric};
use crate::harness::World;

#[test]
fn while_heavy_questions_fill_the_pool_others_are_answered_or_told_it_is_busy() {
    let world = World::with_config(&format!("{MONITORED}[limits]\nworkers = 1\nqueue = 1\ncomputation_seconds = 600"));
    let [alice, bob, carol, dave] = ["alice", "bob", "carol", "dave"].map(|name| world.user(name));
    dave.run("/play heaps:9 12 rules:officers first:me");

    let running = alice.begin("/solve heaps:10^18 rules:officers");
    wait_for_metric(&world, "nimbot_heavy_questions 1");
    let waiting = bob.begin("/solve heaps:10^18 rules:grundy private:true");
    wait_for_metric(&world, "nimbot_heavy_questions 2");
    assert!(running.wait_for_acknowledgement().deferred && waiting.wait_for_acknowledgement().deferred);

    // The same question again needs no place of its own.
    let repeated = carol.begin("/solve heaps:10^18 rules:officers");
    carol.run("/solve heaps:10^17 rules:grundy private:true").assert_private().assert_has("busy");
    carol.run("/solve heaps:3 4 5").assert_has("first player wins");
    carol.run("/solve heaps:1 rules:officers").assert_has("second player wins");
    dave.run("/move heap:1 to:8").assert_has("Heaps: ").assert_public();
    assert!([running, waiting, repeated].iter().all(|question| question.try_wait().is_none()));
}

#[test]
fn a_users_limit_spares_typos_suggestions_moves_and_other_users() {
    let world = World::with_config("[limits]\ncommands_per_minute = 1");
    let alice = world.user("alice");
    for _ in 0..3 {
        alice.run("/solve heaps:x").assert_lacks("Slow down");
        assert!(!alice.suggest("/solve rules:kay").is_empty());
    }
    alice.run("/play heaps:20 rules:1..3 first:me").assert_has("Heaps: 20");
    alice.run("/solve heaps:1").assert_private().assert_has("the limit is 1 command a minute");
    alice.run("/move take:1").assert_has("Heaps: 16");
    world.user("bob").run("/solve heaps:1").assert_has("first player wins");
}
