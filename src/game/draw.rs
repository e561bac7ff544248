//! Drawing the starts of live games: varied, alike within a match, and judged fit or unfit for a rating.

use std::cmp::Ordering;

use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::{
    Size, Wanted, choose_start,
    opponent::Lookahead,
    start::{ENDLESS, Shape, live_shapes, turn_round},
    trial::{Trial, try_out},
};
use crate::engine::{Budget, Player, Position, Rules, SolveError, Tables};

/// Fewer good starts than this are soon learnt by heart.
const FEWEST_STARTS: usize = 5;
/// How many more are gathered for each further game of a match, to choose a like one from.
const SPARE: usize = 4;
/// How many starts of one shape may fail their trial before the shape is given up.
const MOST_FAILURES: usize = 40;
/// The most work that goes into one shape.
const SHAPE_STEPS: u64 = 60_000_000;
const STEPS_PER_DRAW: u64 = 200;
/// A shape has no more starts once this many draws in a row, for each start seen, bring nothing new.
const REPEATS: usize = 16;
/// Nor has it once this many different draws in a row do not stand as wanted.
const MOST_MISSES: usize = 2_000;

/// What a start is remembered by. It ignores the order of heaps where the rules do, and is the same in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StartKey(pub u64);

impl StartKey {
    /// FNV-1a of a text such as `3,4,5|n|nim`. Keys are stored, so neither may change.
    pub fn of(start: &Position) -> Self {
        let heaps: Vec<_> = start.heaps_in_standard_order().iter().map(u64::to_string).collect();
        let ending = if start.rules().is_misere() { 'm' } else { 'n' };
        let text = format!("{}|{ending}|{}", heaps.join(","), start.rules());
        Self(
            text.bytes().fold(0xcbf2_9ce4_8422_2325, |key, byte| (key ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)),
        )
    }
}

/// The starts of a game or a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawn<const N: usize> {
    pub starts: [Position; N],
    /// Whether a result from them says anything about a player.
    pub is_contest: bool,
}

/// Starts of like difficulty that stand as `wanted`, and are not among `recent`, whose newest comes first.
///
/// Rules that make no contest get the best starts that were found, which may repeat or have the other winner.
pub fn draw_starts<const N: usize>(
    rules: &Rules,
    wanted: Wanted,
    recent: &[StartKey],
    seed: u64,
    tables: &mut Tables,
    budget: &Budget,
) -> Result<Option<Drawn<N>>, SolveError> {
    let drawn = |starts: Vec<Position>, is_contest| {
        let starts: Vec<_> = starts.iter().cycle().take(N).cloned().collect();
        starts.try_into().ok().map(|starts| Drawn { starts, is_contest })
    };
    if let Some(fixed) = Position::usual(rules) {
        return Ok(drawn(vec![fixed], false));
    }
    let mut search = Search { rules, wanted, recent, count: N, rng: Rng::with_seed(seed), tried: Vec::new() };
    if let Some(starts) = search.contest(tables, budget)? {
        return Ok(drawn(starts, true));
    }
    let mut starts = search.best_of_the_rest();
    for _ in starts.len()..N {
        starts.extend(choose_start(rules, wanted, Size::Medium, search.rng.u64(..), tables, budget)?);
    }
    Ok(drawn(starts, false))
}

/// A start with the wanted winner.
struct Candidate {
    start: Position,
    /// 0 if it is not recent, and the more the newer.
    recency: usize,
    trial: Trial,
}

impl Candidate {
    fn bits(&self) -> Option<f64> {
        if let Trial::Passed(bits) = self.trial { Some(bits) } else { None }
    }

    /// How unlike two starts are in their stones and in what the winner must find.
    fn distance(&self, other: &Self) -> f64 {
        let measures = |it: &Self| [it.start.state().total() as f64, it.bits().unwrap_or(1.0)];
        measures(self).into_iter().zip(measures(other)).map(|(one, other)| (one / other).ln().abs()).sum()
    }
}

struct Search<'a> {
    rules: &'a Rules,
    wanted: Wanted,
    recent: &'a [StartKey],
    count: usize,
    rng: Rng,
    tried: Vec<Candidate>,
}

impl Search<'_> {
    /// Starts from the first shape that has enough good ones.
    fn contest(&mut self, tables: &mut Tables, budget: &Budget) -> Result<Option<Vec<Position>>, SolveError> {
        for shape in live_shapes(self.rules, self.wanted, &mut Lookahead { tables, budget })? {
            let before = self.tried.len();
            let gathered = self.gather(&shape, &mut Lookahead { tables, budget: &budget.slice(SHAPE_STEPS) });
            let passed: Vec<_> = self.tried[before..].iter().filter(|it| it.bits().is_some()).collect();
            if passed.len() >= FEWEST_STARTS.max(self.count) {
                return Ok(Some(alike(passed, self.count)));
            }
            match gathered {
                Ok(()) => {}
                Err(error) if budget.spend(0).is_err() => return Err(error),
                // Later shapes are no easier to solve, and no likelier to end.
                Err(_) => break,
            }
        }
        Ok(None)
    }

    /// Tries starts of one shape until enough have passed: new ones at random, and then recent ones from the oldest.
    fn gather(&mut self, shape: &Shape, lookahead: &mut Lookahead) -> Result<(), SolveError> {
        let (mut seen, mut keys, mut stale) = (FxHashSet::default(), FxHashSet::default(), Vec::new());
        let (mut repeats, mut misses, mut tally) = (0, 0, Tally::default());
        let enough = FEWEST_STARTS + SPARE * self.count.saturating_sub(1);
        // Half of the work is kept for the recent ones.
        let drawing = lookahead.budget.slice(SHAPE_STEPS / 2);
        while tally.wants(enough)
            && repeats <= REPEATS * seen.len()
            && misses < MOST_MISSES
            && drawing.spend(STEPS_PER_DRAW).is_ok()
        {
            let heaps = shape.heaps(&mut self.rng);
            repeats += 1;
            if !seen.insert(heaps.clone()) {
                continue;
            }
            (repeats, misses) = (0, misses + 1);
            let start = match self.as_wanted(heaps, lookahead) {
                Ok(Some(start)) => start,
                Ok(None) => continue,
                // Some starts of a game may end where others do not.
                Err(SolveError::Endless(_)) if tally.failed < ENDLESS => {
                    tally.failed += 1;
                    continue;
                }
                Err(error) => return Err(error),
            };
            let key = StartKey::of(&start);
            if !keys.insert(key) {
                continue;
            }
            misses = 0;
            match self.recent.iter().position(|&recent| recent == key) {
                Some(age) => stale.push((self.recent.len() - age, start)),
                None => tally.note(self.try_out(start, 0, lookahead)?),
            }
        }
        stale.sort_by_key(|&(recency, _)| recency);
        tally.failed = 0;
        for (recency, start) in stale {
            if tally.wants(FEWEST_STARTS.max(self.count)) {
                tally.note(self.try_out(start, recency, lookahead)?);
            }
        }
        Ok(())
    }

    /// These heaps as a start, if it has a move and the wanted winner, and no twins that cancel at a glance.
    fn as_wanted(&self, heaps: Vec<u64>, lookahead: &mut Lookahead) -> Result<Option<Position>, SolveError> {
        let are_alike = self.rules.game().heap_rules().is_some_and(|rules| rules.len() == 1);
        let has_twins = are_alike && heaps.len() <= 4 && (1..heaps.len()).any(|at| heaps[..at].contains(&heaps[at]));
        let Some(start) = Position::new(self.rules.clone(), heaps).ok().filter(|_| !has_twins) else { return Ok(None) };
        let is_won = lookahead.winner(&start)? == Player::First;
        if is_won == (self.wanted == Wanted::Win) {
            Ok(start.ending_within(lookahead.budget)?.is_none().then_some(start))
        } else if is_won && self.rules.largest_of_range().is_some() && start.heaps().len() == 1 {
            // A wide Bash game has too few lost starts for chance to find.
            turn_round(&start, lookahead)
        } else {
            Ok(None)
        }
    }

    fn try_out(&mut self, start: Position, recency: usize, lookahead: &mut Lookahead) -> Result<Trial, SolveError> {
        let trial = try_out(&start, &mut self.rng, lookahead)?;
        self.tried.push(Candidate { start, recency, trial });
        Ok(trial)
    }

    /// For a casual game. A short start is better than a new one, and the earlier shapes suit the rules best.
    fn best_of_the_rest(&mut self) -> Vec<Position> {
        self.tried.sort_by_key(|it| (it.trial == Trial::TooLong, it.recency, it.bits().is_none()));
        let mut keys = FxHashSet::default();
        let distinct = self.tried.iter().filter(|it| keys.insert(StartKey::of(&it.start)));
        distinct.take(self.count).map(|it| it.start.clone()).collect()
    }
}

/// The trials of one shape.
#[derive(Default)]
struct Tally {
    passed: usize,
    failed: usize,
}

impl Tally {
    fn note(&mut self, trial: Trial) {
        *(if matches!(trial, Trial::Passed(_)) { &mut self.passed } else { &mut self.failed }) += 1;
    }

    fn wants(&self, enough: usize) -> bool {
        self.passed < enough && self.failed < MOST_FAILURES
    }
}

/// The least recent starts. Among new ones the first is as it was drawn, and the others are the nearest to it.
fn alike(mut passed: Vec<&Candidate>, count: usize) -> Vec<Position> {
    if let Some((first, others)) = passed.split_first_mut() {
        let rank = |it: &Candidate| (it.recency, it.distance(first));
        others.sort_by(|one, other| rank(one).partial_cmp(&rank(other)).unwrap_or(Ordering::Equal));
    }
    passed.into_iter().take(count).map(|it| it.start.clone()).collect()
}
