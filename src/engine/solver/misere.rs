//! Misère sums that Grundy values do not decide. The search is given a much smaller graph than the game's own: heaps are
//! sorted, dead ones dropped and pairs of stars cancelled.

use rustc_hash::FxHashMap;

use super::{
    search::{Graph, LISTING_STEPS, Search, is_affordable},
    sum::{Heap, Sum},
};
use crate::engine::{
    Basis, Budget, Exhausted, Reached, Solution, SolveError,
    cache::{Cache, Kept},
    heap::{HeapRule, Parts},
    question::{Goal, Listed, halted, largest_workable, multisets},
    sequence::Halt,
};

/// A heap's rule and size in one number, or one of the two kinds below.
type Code = u64;

/// A heap with no move, which is left out.
const DEAD: Code = 0;

/// A heap whose every move leaves nothing alive. Two of these cancel, under misère too.
const STAR: Code = 1;

/// The sizes that are examined for those two kinds.
const SMALL: u64 = 32;

#[derive(Default)]
struct Searched {
    heaps: Heaps,
    search: Search,
}

impl Kept for Searched {
    fn bytes(&self) -> usize {
        self.heaps.bytes() + self.search.bytes()
    }
}

#[derive(Default)]
struct Cursor {
    /// Counted from the largest.
    heap: usize,
    option: u64,
}

#[derive(Default)]
struct Heaps {
    rules: Vec<HeapRule>,
    /// For each rule, the codes of the small sizes met so far.
    small_codes: Vec<Vec<Code>>,
    options: FxHashMap<Code, Box<[(Code, Code)]>>,
    option_bytes: usize,
}

impl Heaps {
    fn plain_code(&self, rule: usize, size: u64) -> Result<Code, Exhausted> {
        let code = size.checked_mul(self.rules.len() as u64).and_then(|code| code.checked_add(2 + rule as u64));
        code.ok_or(Exhausted::Memory)
    }

    /// Examines the small sizes up to `size`, and no further, since a condition may fail there.
    fn learn(&mut self, rule: usize, size: u64, budget: &Budget) -> Result<(), Halt> {
        for size in self.small_codes[rule].len() as u64..=size.min(SMALL) {
            let code = match self.options_of(rule, size, budget)?[..] {
                [] => DEAD,
                [(DEAD, DEAD)] => STAR,
                _ => self.plain_code(rule, size)?,
            };
            self.small_codes[rule].push(code);
        }
        Ok(())
    }

    fn code(&self, rule: usize, size: u64) -> Result<Code, Exhausted> {
        self.small_codes[rule].get(size as usize).map_or_else(|| self.plain_code(rule, size), |&code| Ok(code))
    }

    fn codes(&self, rule: usize, Parts(one, other): Parts) -> Result<(Code, Code), Exhausted> {
        let (one, other) = (self.code(rule, one)?, self.code(rule, other)?);
        Ok((one.max(other), one.min(other)))
    }

    /// Those that leave least come first, as they are the quickest to decide.
    fn options_of(&self, rule: usize, size: u64, budget: &Budget) -> Result<Vec<(Code, Code)>, Halt> {
        let splits = self.rules[rule].splitting_amounts(size).count() as u64;
        let bytes_of = |options: u64| {
            (options as usize).saturating_mul(2 * size_of::<(Code, Code)>()).saturating_add(self.bytes())
        };
        budget.fits(bytes_of(splits.saturating_mul(size / 2)))?;
        let mut options = Vec::new();
        for parts in self.rules[rule].options(size, budget) {
            options.push(self.codes(rule, parts?)?);
            if options.len() % 64 == 1 {
                budget.spend(64 * 40)?;
                budget.fits(bytes_of(options.len() as u64))?;
            }
        }
        options.sort_unstable_by_key(|&(large, small)| (large.saturating_add(small), large));
        options.dedup();
        Ok(options)
    }
}

/// Adds a heap to a sorted position.
fn insert(position: &mut Vec<Code>, code: Code) {
    match code {
        DEAD => {}
        STAR if position.first() == Some(&STAR) => drop(position.remove(0)),
        _ => position.insert(position.partition_point(|&other| other < code), code),
    }
}

/// Writes to `after` the position with one heap replaced by the parts.
fn replace(position: &[Code], code: Code, parts: (Code, Code), after: &mut Vec<Code>) {
    after.clear();
    after.extend_from_slice(position);
    match position.binary_search(&code) {
        Ok(index) => drop(after.remove(index)),
        // The star that moves had been cancelled against another, which now stands alone.
        Err(_) => insert(after, STAR),
    }
    insert(after, parts.0);
    insert(after, parts.1);
}

impl Graph for Heaps {
    type Cursor = Cursor;
    const SORTED: bool = true;

    fn cursor(&self, _: &[Code]) -> Cursor {
        Cursor::default()
    }

    fn stuck_wins(&self, _: &Cursor) -> bool {
        true
    }

    fn cursor_bytes(&self, _: usize) -> usize {
        0
    }

    fn next_option(
        &mut self,
        position: &[Code],
        cursor: &mut Cursor,
        option: &mut Vec<Code>,
        budget: &Budget,
    ) -> Result<bool, Halt> {
        while let Some(index) = position.len().checked_sub(cursor.heap + 1) {
            let code = position[index];
            let parts = if code == STAR {
                (cursor.option == 0).then_some((DEAD, DEAD))
            } else if let Some(options) = self.options.get(&code) {
                options.get(cursor.option as usize).copied()
            } else {
                let count = self.rules.len() as u64;
                let options = self.options_of(((code - 2) % count) as usize, (code - 2) / count, budget)?;
                self.option_bytes += size_of_val(&options[..]) + 96;
                self.options.insert(code, options.into());
                continue;
            };
            if let Some(parts) = parts {
                cursor.option += 1;
                replace(position, code, parts, option);
                return Ok(true);
            }
            // Equal heaps have equal options.
            *cursor = Cursor { heap: position.len() - position.partition_point(|&other| other < code), option: 0 };
        }
        Ok(false)
    }

    fn bytes(&self) -> usize {
        self.option_bytes
    }
}

pub fn solve(cache: &mut Cache, sum: &Sum, goal: Goal, budget: &Budget) -> Result<Solution, SolveError> {
    let key = sum.rules.iter().map(ToString::to_string).collect::<Vec<_>>().join("; ");
    let (searched, budget) = cache.kept::<Searched>(key, budget);
    if searched.heaps.rules.is_empty() {
        searched.heaps =
            Heaps { rules: sum.rules.to_vec(), small_codes: vec![Vec::new(); sum.rules.len()], ..Heaps::default() };
    }
    decide(searched, sum, goal, &budget).map_err(|halt| {
        halted(halt, |cause| {
            (
                Reached::Search {
                    positions: searched.search.positions(),
                    workable_heap: workable_heap(sum, cause, &budget),
                },
                None,
            )
        })
    })
}

fn decide(Searched { heaps, search }: &mut Searched, sum: &Sum, goal: Goal, budget: &Budget) -> Result<Solution, Halt> {
    let mut position = Vec::new();
    for Heap { rule, size, .. } in sum.each() {
        heaps.learn(rule, size, budget)?;
        position.push(heaps.code(rule, size)?);
    }
    position.sort_unstable();
    let (dead, stars) =
        (position.partition_point(|&code| code == DEAD), position.iter().filter(|&&code| code == STAR).count());
    position.drain(..dead + stars / 2 * 2);

    let before = budget.spent();
    let won = search.wins(heaps, &position, goal == Goal::WholeGame, budget)?;
    let listed = match goal {
        _ if won && goal.wants_moves() => winning_moves(
            search,
            heaps,
            sum,
            &position,
            &budget.slice(LISTING_STEPS.max(budget.spent() - before)),
            budget,
        )?,
        Goal::WholeGame => {
            // Cancelled stars can still be moved in, which leads to the same positions with a star more or less.
            insert(&mut position, STAR);
            search.wins(heaps, &position, true, budget)?;
            Listed::default()
        }
        _ => Listed::default(),
    };
    Ok(listed.into_solution(won, Basis::Search))
}

fn winning_moves(
    search: &mut Search,
    heaps: &mut Heaps,
    sum: &Sum,
    position: &[Code],
    effort: &Budget,
    budget: &Budget,
) -> Result<Listed, Halt> {
    let (mut listed, mut after, mut verdicts) = (Listed::default(), Vec::new(), FxHashMap::default());
    for Heap { index, rule, size } in sum.each() {
        let code = heaps.code(rule, size)?;
        for option in sum.rules[rule].options(size, budget) {
            let option = match option {
                Err(Halt::Exhausted(_)) if !listed.moves.is_empty() => {
                    return Ok(Listed { incomplete: true, ..listed });
                }
                option => option?,
            };
            let parts = heaps.codes(rule, option)?;
            let mut is_winning = verdicts.get(&(code, parts)).copied();
            if is_winning.is_none() {
                replace(position, code, parts, &mut after);
                // Out of budget, an option can still be read from the memo, where the first winning one is.
                let is_won = if listed.incomplete {
                    Ok(search.known::<Heaps>(&after) != Some(false))
                } else {
                    search.wins(heaps, &after, false, effort)
                };
                if let Err(failure @ Halt::Condition(_)) = is_won {
                    return Err(failure);
                }
                listed.incomplete |= is_won.is_err();
                is_winning = Some(*verdicts.entry((code, parts)).or_insert(is_won == Ok(false)));
            }
            if is_winning == Some(true) {
                listed.add(option.into_move(index, size));
            }
            if listed.incomplete && !listed.moves.is_empty() {
                return Ok(listed);
            }
        }
    }
    if listed.incomplete { Err(Exhausted::Time.into()) } else { Ok(listed) }
}

/// About how many positions can be reached from `count` heaps of this size.
pub fn positions(rules: &[HeapRule], size: f64, count: usize) -> f64 {
    if rules.iter().any(HeapRule::splits) {
        // Hardy and Ramanujan's estimate of the partitions of up to this many stones, of each rule's colour.
        let stones = (size * count as f64).max(1.0);
        (std::f64::consts::PI * (2.0 * stones * rules.len() as f64 / 3.0).sqrt()).exp() / (9.0 * stones.sqrt())
    } else {
        #[expect(clippy::cast_sign_loss, reason = "a size is not negative")]
        multisets((size as u64).saturating_add(1).saturating_mul(rules.len() as u64), count)
    }
}

fn workable_heap(sum: &Sum, cause: Exhausted, budget: &Budget) -> u64 {
    let count = sum.heaps.iter().filter(|&&size| size > 0).count();
    largest_workable(sum.heaps.iter().copied().max().unwrap_or(0), |size| {
        is_affordable(positions(sum.rules, size as f64, count), size as f64 * count as f64, cause, budget)
    })
}
