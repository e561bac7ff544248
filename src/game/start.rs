//! Choosing where a game starts, for any rules.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::opponent::Lookahead;
use crate::engine::{
    Budget, MAX_HEAP, Move, Player, Position, Rules, SolveError, Tables,
    variant::{Board, Nature, Start},
};

/// The most heaps that a game may start with.
pub const MOST_HEAPS: usize = 25;
/// How many starts are tried at each scale.
const TRIES: usize = 120;
/// How many of those may have the right winner and still be passed over in the hope of a better one.
const PASSED_OVER: usize = 12;
/// How many starts may turn out to be endless before the rules are taken to be.
pub(super) const ENDLESS: usize = 8;
/// The most work that a start should need.
const QUICK_STEPS: u64 = 60_000_000;
/// The scales to fall back on, for rules that allow little or nothing on small heaps.
const SCALES: [u64; 7] = [8, 32, 128, 512, 2048, 8192, 32768];
/// A scattered set with a larger amount than this may need too long a table for heaps to match.
const TABULATED_AMOUNT: u64 = 10_000;
/// The most moves that are listed to judge a start or a rule.
const LISTED: usize = 64;
/// The number of heaps and their sizes where nearly any amount may be taken.
const LIKE_NIM: (usize, u64, u64) = (3, 2, 7);

/// How the start should stand for the player who opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Win,
    Loss,
}

/// How large a start is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Small,
    Medium,
    Large,
}

pub(super) struct Shape {
    heaps: usize,
    sizes: RangeInclusive<u64>,
    arrange: fn(&mut [u64]),
}

impl Shape {
    fn of(rules: &Rules, size: Size, budget: &Budget) -> Result<Self, SolveError> {
        let ((heaps, low, high), arrange): (_, fn(&mut [u64])) = match rules.shape().start {
            Start::Drawn { heaps, sizes, arrange } => ((heaps, *sizes.start(), *sizes.end()), arrange),
            // With a rule for each heap, sorting would always give the last rule the largest.
            Start::ByAmounts if rules.shape().heap_count.is_some() => (take_shape(rules, budget)?, |_| {}),
            Start::ByAmounts | Start::Usual(_) => (take_shape(rules, budget)?, <[u64]>::sort_unstable),
        };
        let (heaps, high) = match size {
            Size::Small => (heaps - heaps / 3, high - (high - low) / 3),
            Size::Medium => (heaps, high),
            Size::Large => (heaps + 1, high * 2),
        };
        Ok(Self {
            heaps: rules.shape().heap_count.unwrap_or(heaps),
            sizes: low.min(MAX_HEAP / 2)..=high.min(MAX_HEAP),
            arrange,
        })
    }

    /// A shape with many more starts, whose moves still fit the controls.
    fn widened(&self, rules: &Rules, wanted: Wanted) -> Self {
        let (low, high) = (*self.sizes.start(), *self.sizes.end());
        let (heaps, sizes) = match self.heaps {
            // Four menus are a board's most, and 25 moves a menu's. Few starts are lost, and those need all that room.
            heaps if (heaps, low, high) == LIKE_NIM => (4, 1..=if wanted == Wanted::Win { 12 } else { 25 }),
            // One row is mostly won by cutting it in the middle. Misère rows need a search, which three would slow.
            1 if rules.shape().board == Board::Pins && rules.is_misere() => (2, 2..=13),
            1 if rules.shape().board == Board::Pins => (3, 2..=12),
            1 => (1, low - low / 8..=(2 * high).min(MAX_HEAP)),
            heaps => (heaps, low - low / 3..=(high + 2 * high / (heaps as u64 + 1)).min(MAX_HEAP)),
        };
        Self { heaps: rules.shape().heap_count.unwrap_or(heaps), sizes, arrange: self.arrange }
    }

    /// Smaller heaps, if the game is slow to solve on the largest of these.
    fn made_quick(mut self, rules: &Rules, Lookahead { tables, budget }: &mut Lookahead) -> Self {
        let mut is_slow = |size: u64| {
            let largest = Position::new(rules.clone(), vec![size; self.heaps]);
            largest.is_ok_and(|at| {
                matches!(tables.prepare_play(&at, &budget.slice(QUICK_STEPS)), Err(SolveError::Unknown(_)))
            })
        };
        while *self.sizes.end() > 3 && is_slow(*self.sizes.end()) {
            self.sizes = (self.sizes.start() * 2 / 3).max(1)..=self.sizes.end() * 2 / 3;
        }
        self
    }

    pub(super) fn heaps(&self, rng: &mut Rng) -> Vec<u64> {
        let mut heaps: Vec<_> = (0..self.heaps).map(|_| rng.u64(self.sizes.clone())).collect();
        (self.arrange)(&mut heaps);
        heaps
    }
}

/// The first few amounts that may be taken from one heap of this size.
fn amounts(rules: &Rules, size: u64, budget: &Budget) -> Result<Vec<u64>, SolveError> {
    let moves = Position::new(rules.rule_of(0).map(Rules::of_one).unwrap_or_default(), vec![size])
        .map_or(Ok(Vec::new()), |heap| heap.moves_within(LISTED, budget))?;
    Ok(moves.iter().filter_map(Move::amount).collect())
}

/// The number of heaps, and their least and greatest sizes, that give a game of a few rounds.
fn take_shape(rules: &Rules, budget: &Budget) -> Result<(usize, u64, u64), SolveError> {
    if let Some(largest) = rules.largest_amount() {
        let is_range = amounts(rules, largest, budget)?.windows(2).all(|pair| pair[0] + 1 == pair[1]);
        if is_range {
            return Ok((1, 3 * largest + 4, 5 * largest + 8));
        }
        if largest <= TABULATED_AMOUNT {
            return Ok((2, largest + 2, 3 * largest + 4));
        }
    }
    Ok(if amounts(rules, 24, budget)?.len() > 12 { LIKE_NIM } else { (2, 7, 24) })
}

/// The shapes from which a live game is drawn, the most suitable first.
pub(super) fn live_shapes(rules: &Rules, wanted: Wanted, lookahead: &mut Lookahead) -> Result<Vec<Shape>, SolveError> {
    let usual = Shape::of(rules, Size::Medium, lookahead.budget)?;
    let wide = usual.widened(rules, wanted).made_quick(rules, lookahead);
    let (low, high) = (*wide.sizes.start(), *wide.sizes.end());
    // For rules whose lost starts are rare, and for those whose games are long.
    let with = |heaps, low| Shape { heaps, sizes: low..=(2 * high).min(MAX_HEAP), arrange: wide.arrange };
    let wider = with(wide.heaps, if wide.heaps == 1 { low.div_ceil(2) } else { 1 });
    let alone = (rules.shape().heap_count.is_none() && wide.heaps > 1).then(|| with(1, low));
    Ok([wide, wider].into_iter().chain(alone).chain(shapes(rules, usual)).collect())
}

/// The shapes to try, the most suitable first.
fn shapes(rules: &Rules, usual: Shape) -> impl Iterator<Item = Shape> {
    let heaps = rules.shape().heap_count.unwrap_or(usual.heaps.max(2));
    let arrange = usual.arrange;
    let last_resort = rules.largest_amount().map(|largest| (2 * largest).min(MAX_HEAP));
    let others =
        SCALES.into_iter().chain(last_resort).map(move |scale| Shape { heaps, sizes: scale / 4..=scale, arrange });
    let amounts_vary = rules.game().heap_rules().is_some() || rules.game().nature().contains(Nature::DESCRIBED);
    [usual].into_iter().chain(others.filter(move |_| amounts_vary))
}

/// A start that stands as `wanted` and takes some thought. If the rules have none, it is any start that has a move.
pub fn choose_start(
    rules: &Rules,
    wanted: Wanted,
    size: Size,
    seed: u64,
    tables: &mut Tables,
    budget: &Budget,
) -> Result<Option<Position>, SolveError> {
    let mut rng = Rng::with_seed(seed);
    let mut lookahead = Lookahead { tables, budget };
    let mut best: Option<(Merit, Position)> = None;
    let mut endless = 0..ENDLESS;
    let mut usual = Shape::of(rules, size, budget)?;
    if rules.game().nature().contains(Nature::DESCRIBED) {
        usual = usual.made_quick(rules, &mut lookahead);
    }
    for shape in shapes(rules, usual) {
        let mut passed_over = 0;
        for start in (0..TRIES).filter_map(|_| Position::new(rules.clone(), shape.heaps(&mut rng)).ok()) {
            let merit = match merit(&start, wanted, &mut lookahead) {
                Ok(Merit::NoMove) => continue,
                Ok(Merit::Testing) => return Ok(Some(start)),
                Ok(merit) => merit,
                // Some starts of a game may end where others do not.
                Err(SolveError::Endless(_)) if endless.next().is_some() => continue,
                Err(error) => return best.map(|(_, start)| Some(start)).ok_or(error),
            };
            if best.as_ref().is_none_or(|(best, _)| merit > *best) {
                best = Some((merit, start));
            }
            passed_over += usize::from(merit > Merit::WrongWinner);
            if passed_over == PASSED_OVER {
                break;
            }
        }
        if let Some((Merit::WrongWinner, start)) = &best
            && let Some(turned) = turn_round(start, &mut lookahead)?
        {
            best = Some((merit(&turned, wanted, &mut lookahead)?, turned));
        }
        // A search grows steeply with the heaps, and one side may win them all.
        let enough = if rules.game().heap_rules().is_some() { Merit::Forgiving } else { Merit::WrongWinner };
        if best.as_ref().is_some_and(|(merit, _)| *merit >= enough) {
            break;
        }
    }
    Ok(best.map(|(_, start)| start))
}

/// A start with the other winner, one best move on. In some games a lost start is too rare to be drawn by chance.
pub(super) fn turn_round(start: &Position, lookahead: &mut Lookahead) -> Result<Option<Position>, SolveError> {
    let solution = lookahead.tables.best_moves(start, lookahead.budget)?;
    let moves = if solution.winner == Player::First {
        solution.winning_moves
    } else {
        start.moves_within(LISTED, lookahead.budget)?
    };
    for after in moves.iter().map(|played| start.after(played)) {
        let is_alike = after.rules() == start.rules() && after.heaps().len() == start.heaps().len();
        if is_alike && after.ending_within(lookahead.budget)?.is_none() {
            return Ok(Some(after));
        }
    }
    Ok(None)
}

/// How good a start is, from the worst up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    NoMove,
    WrongWinner,
    OverAtOnce,
    /// Most moves win, there is no choice, or two of a few heaps are twins that cancel at a glance.
    Forgiving,
    Testing,
}

fn merit(start: &Position, wanted: Wanted, lookahead: &mut Lookahead) -> Result<Merit, SolveError> {
    if start.ending_within(lookahead.budget)?.is_some() {
        return Ok(Merit::NoMove);
    }
    let solution = lookahead.tables.best_moves(start, lookahead.budget)?;
    let heaps = start.heaps();
    let has_twins = heaps.len() <= 3 && heaps.windows(2).any(|pair| pair[0] == pair[1]);
    Ok(if (solution.winner == Player::First) != (wanted == Wanted::Win) {
        Merit::WrongWinner
    } else if lookahead.win_within(start, 1)?.is_some() {
        Merit::OverAtOnce
    } else if has_twins || 2 * solution.winning_moves.len().max(1) > start.moves_within(LISTED, lookahead.budget)?.len()
    {
        Merit::Forgiving
    } else {
        Merit::Testing
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn choose(rules: &str, wanted: Wanted, seed: u64) -> Option<Position> {
        let rules = Rules::parse(rules, false).unwrap();
        choose_start(&rules, wanted, Size::Medium, seed, &mut Tables::new(), &Budget::default()).unwrap()
    }

    #[test]
    fn every_family_has_starts_for_either_winner() {
        let games = "nim|misere nim|1..3|1,3,4|100..300|1..10^18|squares|odd|all but 1..40|divisors|at most half|kayles|\
            misere kayles|grundy|lasker|split|wythoff|fibonacci nim|moore 2|staircase|euclid|stone ix|leetcode 2029|\
            take 1,2; nim|take 1,2; take 2,3; nim|odd; odd; odd; even|take k where k > 300|\
            (a, b) -> (a - 2k, b + k)|n -> n / k where 2 <= k <= 9";
        for rules in games.split('|') {
            let aims = [(Wanted::Win, Player::First), (Wanted::Loss, Player::Second)];
            for (seed, (wanted, winner)) in (0..12).zip(aims.into_iter().cycle()) {
                let start = choose(rules, wanted, seed).unwrap();
                assert_eq!(start.ending(), None, "{rules}");
                assert_eq!(Tables::new().winner(&start, &Budget::default()), Ok(winner), "{rules}: {start:?}");
            }
        }
    }

    #[test]
    fn rules_with_no_good_start_get_a_poor_one_or_none() {
        assert_eq!(choose("moore 30", Wanted::Win, 1).unwrap().heaps().len(), 25);
        assert!(choose("take 300 from every heap", Wanted::Win, 1).is_some());
        assert!(choose("take 1,2 vs take 1,3", Wanted::Loss, 1).is_some());
        assert_eq!(choose("take k where k > n", Wanted::Win, 1), None);
    }

    #[test]
    fn starts_vary_with_the_seed() {
        let starts: std::collections::HashSet<_> = (0..20).map(|seed| choose("nim", Wanted::Win, seed)).collect();
        assert!(starts.len() >= 8);
    }
}
