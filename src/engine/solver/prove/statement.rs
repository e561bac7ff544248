//! The theorem of a game, by whichever of the solver's means proves one.

use std::sync::Arc;

use super::scan::{attempted, finished};
use crate::engine::{
    Basis, Budget, Losing, Period, SolveError, Tables, Theorem,
    automata::proof::Proof,
    heap::{HeapRule, law_of},
    inquiry::{Digits, Inquiry, Method, Statement, Values},
    question::{Goal, Question},
    solver::{
        by_proof::{is_sum, needs_no_proof},
        prover::{Aim, Effort, Progress, Prover},
    },
    state::State,
};

/// What each means may spend in each round.
pub const ROUNDS: [u64; 3] = [10_000_000, 1_000_000_000, u64::MAX];
/// A formula's wins and losses are listed only if their first round is this short.
const SHORT_ROUND: u64 = 1 << 10;

impl Tables {
    pub(super) fn statement(
        &mut self,
        inquiry: &Inquiry,
        lost: Vec<Vec<u64>>,
        budget: &Budget,
    ) -> Result<Statement, SolveError> {
        let (mut statement, start) = (Statement { lost, ..Statement::default() }, inquiry.start(0));
        for (round, steps) in ROUNDS.into_iter().enumerate() {
            let known = self.without_automata(inquiry, &budget.slice(steps))?;
            let known = known.or_else(|| self.by_theorem(inquiry, budget).map(Method::Theorem));
            // Beside another proof, an automaton is worth only a moment.
            let steps = if known.is_some() { ROUNDS[0] } else { steps };
            statement.digits = self.proof(inquiry, &start, Aim::Lost, steps, budget).map(|proof| digits(proof, &start));
            statement.method = match known {
                None if statement.digits.is_some() => Some(Method::Recurrence),
                None => self.by_values(inquiry, steps, budget)?,
                known => known,
            };
            if round == 0 || statement.method.is_some() {
                let sought = self.pattern(&inquiry.rules, inquiry.heaps, budget);
                statement.formula = finished(sought, budget)?.flatten().or(statement.formula);
            }
            if statement.method.is_some() {
                break;
            }
        }
        Ok(statement)
    }

    /// The prover's proof for positions like `at`, with so many steps over all questions.
    fn proof(&mut self, inquiry: &Inquiry, at: &State, aim: Aim, steps: u64, budget: &Budget) -> Option<Arc<Proof>> {
        let prover = Prover::of(inquiry.rules.game(), inquiry.rules.is_misere())?;
        let progress = prover.seek(&mut self.cache, at, aim, Effort::InAll(steps), budget);
        attempted(progress.map(Progress::done), budget)
    }

    /// By the periods and formulas of independent heaps.
    pub(super) fn without_automata(
        &mut self,
        inquiry: &Inquiry,
        budget: &Budget,
    ) -> Result<Option<Method>, SolveError> {
        let (rules, misere) = (&inquiry.rules, inquiry.rules.is_misere());
        let Some(heap_rules) = rules.game().heap_rules() else { return Ok(None) };
        if let ([rule], 1) = (&heap_rules[..], inquiry.heaps)
            && (needs_no_proof(rule, misere) || (rule.can_prove_period() && (misere || !rule.splits())))
        {
            let law = law_of(rule).filter(|_| needs_no_proof(rule, misere));
            let period = finished(self.outcome_period(rules, budget), budget)?.flatten();
            if let Some(period) =
                period.filter(|period| period.proved && (law.is_none() || end(*period) <= SHORT_ROUND))
            {
                let basis = law.map_or(Basis::OutcomePeriod(period), |law| Basis::Theorem(law.theorem()));
                let table = finished(self.table_on(rules, Some(1), end(period) - 1, budget), budget)?;
                let Some(Losing::Sizes(sizes)) = table.map(|table| table.losing) else { return Ok(None) };
                let mut is_lost = vec![false; end(period) as usize];
                for size in sizes {
                    is_lost[size as usize] = true;
                }
                return Ok(Some(Method::Period(period, is_lost, basis)));
            } else if law.is_none() {
                return Ok(None);
            }
        }
        if !heap_rules.iter().all(|rule| needs_no_proof(rule, misere)) {
            return Ok(None);
        }
        sum(inquiry, |alone| self.values(&heap_rules[alone.memory.rule_of(0)], budget))
    }

    /// By the values of independent heaps, of which the prover finds some.
    fn by_values(&mut self, inquiry: &Inquiry, steps: u64, budget: &Budget) -> Result<Option<Method>, SolveError> {
        let game = inquiry.rules.game();
        if inquiry.heaps == 1 || !is_sum(game, inquiry.rules.is_misere()) {
            return Ok(None);
        }
        sum(inquiry, |alone| match game.heap_rules().map(|rules| rules[alone.memory.rule_of(0)].clone()) {
            Some(rule) if needs_no_proof(&rule, false) => self.values(&rule, &budget.slice(steps)),
            _ => Ok(self
                .proof(inquiry, alone, Aim::Values, steps, budget)
                .map(|proof| Values::Digits(digits(proof, alone)))),
        })
    }

    /// For a rule with a formula, or whose period can be proved.
    fn values(&mut self, rule: &HeapRule, budget: &Budget) -> Result<Option<Values>, SolveError> {
        if let Some(law) = law_of(rule) {
            return Ok(Some(Values::Formula(law.theorem(), law.period())));
        }
        let extended = self.cache.answer(budget, |cache| cache.extend_values(rule, u64::MAX, budget).map(drop));
        let (room, valuation) = (budget.less(self.bytes()), self.cache.valuation(rule));
        let period = finished(extended, budget)?.and(valuation.period()).filter(|period| period.proved);
        let fitting = period.filter(|&period| room.fits(8 * end(period) as usize).is_ok());
        Ok(fitting.map(|period| Values::Period(period, (0..end(period)).map(|size| valuation.value(size)).collect())))
    }

    /// A game's own theorem. Which starts one covers depends on how many heaps they have, and on their order.
    fn by_theorem(&mut self, inquiry: &Inquiry, budget: &Budget) -> Option<Theorem> {
        let (mut at, misere) = (inquiry.start(0), inquiry.rules.is_misere());
        let sizes: [fn(u64) -> u64; 3] = [|_| 1 << 40, |heap| (1 << 40) + heap, |heap| (1 << 40) - heap];
        let mut theorems = sizes.into_iter().map(|size| {
            at.heaps = (0..inquiry.heaps as u64).map(size).collect();
            let question = Question { at: &at, misere, goal: Goal::Winner, budget: &budget.slice(ROUNDS[0]) };
            let solution = inquiry.rules.game().theorem(question, &mut self.cache).ok()??;
            if let Basis::Theorem(theorem) = solution.basis { Some(theorem) } else { None }
        });
        let first = theorems.next()?;
        first.filter(|_| theorems.all(|other| other == first))
    }
}

/// The size after the first round.
pub fn end(period: Period) -> u64 {
    period.start + period.length
}

fn digits(proof: Arc<Proof>, at: &State) -> Digits {
    let (mode, numbers) = proof.model().place(at);
    Digits { proof, mode, memory: numbers.get(at.heaps.len()).copied() }
}

/// `values` is asked once for each kind of heap.
fn sum(
    inquiry: &Inquiry,
    mut values: impl FnMut(&State) -> Result<Option<Values>, SolveError>,
) -> Result<Option<Method>, SolveError> {
    let (start, mut kinds, mut all, mut of_heap) = (inquiry.start(0), Vec::new(), Vec::new(), Vec::new());
    for alone in (0..inquiry.heaps).map(|heap| start.alone(heap)) {
        of_heap.push(kinds.iter().position(|kind| *kind == alone).unwrap_or(kinds.len()));
        if !kinds.contains(&alone) {
            let Some(found) = values(&alone)? else { return Ok(None) };
            all.push(found);
            kinds.push(alone);
        }
    }
    Ok(Some(Method::Values(all, of_heap)))
}
