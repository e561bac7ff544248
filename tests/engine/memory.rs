//! What a call allocates, its answer included, stays within its budget. The allocator counts it, not the engine.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
};

use nimbot::engine::{Budget, Exhausted, MAX_HEAP, Position, Rules, SolveError, Tables};

use crate::{budget::HARD, grammar::each_game, position};

const CAP: usize = 2 << 20;
/// The few buffers of fixed size that a kernel has before it looks at the budget.
const SCRATCH: usize = 600 << 10;

thread_local! {
    /// The bytes that this thread holds, and the most that it has held. Each test has a thread of its own.
    static HELD: Cell<(isize, isize)> = const { Cell::new((0, 0)) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn count(freed: usize, taken: usize) {
    let (held, peak) = HELD.get();
    let held = held + taken.cast_signed() - freed.cast_signed();
    HELD.set((held, peak.max(held)));
}

#[expect(unsafe_code, reason = "an allocator is an unsafe trait")]
// SAFETY: every call goes unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(0, layout.size());
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(layout.size(), 0);
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(layout.size(), size);
        // SAFETY: as above.
        unsafe { System.realloc(block, layout, size) }
    }
}

/// Runs `work` under the cap, and says whether memory ran out.
fn runs_out<T>(name: &str, work: impl FnOnce(&mut Tables, &Budget) -> Result<T, SolveError>) -> bool {
    HELD.set((0, 0));
    let result = work(&mut Tables::new(), &Budget::new(CAP).with_steps(300_000_000));
    let peak = HELD.get().1.cast_unsigned();
    assert!(peak <= CAP + SCRATCH, "{name} took {peak} bytes");
    matches!(result, Err(SolveError::Unknown(unknown)) if unknown.cause == Exhausted::Memory)
}

#[test]
fn a_verdict_stays_under_the_cap() {
    for (heaps, rules) in
        HARD[5..].iter().chain(&[("10^18 2 2 2", "misere 0.2; 0.2; 0.2; 0.3"), ("10^18", "powers of 2 or powers of 3")])
    {
        assert!(runs_out(rules, |tables, budget| tables.solve(&position(heaps, rules), budget)), "{rules}");
    }
    for (heaps, rules) in
        [("10^18 1", "all but 1,3"), ("10^18 1", "powers of 2"), ("10^18", "take k where k <= 3 * last")]
    {
        runs_out(rules, |tables, budget| tables.solve(&position(heaps, rules), budget));
    }
}

#[test]
fn a_table_stays_under_the_cap() {
    let games =
        "take 10^17|misere take 10^17|nim|1,3,4|misere 1,3,4|powers of 2|wythoff|euclid|fibonacci nim, last take 1";
    for text in games.split('|') {
        let rules: Rules = text.parse().unwrap();
        let sizes = [300, 750, 70_000, 120_000, 230_000, 1_000_000];
        let ran_out = sizes.map(|to| runs_out(text, |tables, budget| tables.table(&rules, to, budget)));
        assert!(!ran_out[0] && ran_out[5], "{text}");
    }
}

#[test]
fn random_rules_stay_under_the_cap() {
    each_game(0..24, |game, heaps, rng| {
        let heaps = rng.choice([heaps, heaps, 30, 3000]).filter(|&heaps| game.fits(heaps)).unwrap_or(heaps);
        let largest = rng.choice([5, 1000, MAX_HEAP, MAX_HEAP]).unwrap();
        let sizes = (0..heaps).map(|_| rng.u64(largest / 2..=largest)).collect();
        let asked = Position::new(game.to_string().parse().unwrap(), sizes).unwrap();
        runs_out("a verdict", |tables, budget| tables.solve(&asked, &budget.clone().with_steps(3_000_000)));
        runs_out("a length", |tables, budget| tables.length(&asked, &budget.clone().with_steps(3_000_000)));
    });
}
