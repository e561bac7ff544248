//! Nim, and the games that Grundy values turn into Nim.

use super::{
    Change, Columns, Counted, Proof, Repeating, SHOWN_HEAPS, Source, Step, Tally, Teacher, Valued, Worked, few_moves,
    parts_left, sole_heap,
};
use crate::engine::{Basis, Family, Move, Period, Position, Rules, Solution, Theorem};

/// With a rule for each heap, how many different rules get their own table.
const SHOWN_RULES: usize = 3;
const WORKED_HEAPS: usize = 6;
const WORKED_OPTIONS: usize = 8;

impl Teacher<'_> {
    pub(super) fn sum(&mut self, position: &Position, solution: &Solution) -> Option<Vec<Step>> {
        let misere = position.rules().is_misere();
        let of = if solution.basis == Basis::Theorem(Theorem::Nim) { Counted::Stones } else { Counted::Values };
        let values = match of {
            Counted::Stones => position.heaps().to_vec(),
            Counted::Values => self.heap_values(position)?,
        };
        let columns: Columns = values.iter().copied().enumerate().collect();
        let tally = Tally {
            above_one: values.iter().filter(|&&value| value > 1).count(),
            ones: values.iter().filter(|&&value| value == 1).count(),
            xor: columns.xor,
        };

        let mut steps = Vec::new();
        // One heap needs no xor until a move can make two of it.
        let several = sole_heap(position).is_none() || position.rules().family() == Family::Break;
        match of {
            Counted::Stones if several && !misere => steps.push(Step::Mirror),
            Counted::Stones => {}
            Counted::Values => steps.extend(self.derive_values(position, &values)),
        }
        if several && !(misere && tally.above_one == 0) {
            if values.len() > 1 {
                steps.push(Step::Columns { of, columns });
            }
            steps.push(Step::Balance(of));
        }
        if misere {
            steps.push(Step::Ferguson { of, tally });
        }
        let mut changes = solution.winning_moves.iter().map(|played| self.change(position, &values, tally, played));
        if let Some(change) = changes.next() {
            let change = change?;
            let raising = if change.raises() { None } else { changes.flatten().find(Change::raises) };
            steps.push(Step::Evening { of, change, raising });
        }
        Some(steps)
    }

    /// What can be said without a verdict: how the values of small heaps are found.
    pub(super) fn small_heaps(&mut self, position: &Position) -> Vec<Step> {
        let rules = position.rules();
        if !matches!(rules.family(), Family::Take | Family::Break) || (rules.is_misere() && !rules.is_subtraction()) {
            return Vec::new();
        }
        let heap = (0..position.heaps().len()).max_by_key(|&heap| position.heaps()[heap]).unwrap_or(0);
        self.table(&rules.of_heap(heap), rules.heap_count().filter(|&count| count > 1).map(|_| heap), &[])
            .unwrap_or_default()
    }

    fn heap_values(&mut self, position: &Position) -> Option<Vec<u64>> {
        let rules = position.rules();
        let shared = rules.heap_count().is_none().then(|| rules.of_heap(0));
        let heaps = position.heaps().iter().enumerate();
        heaps
            .map(|(heap, &size)| match &shared {
                Some(rule) => self.value(rule, size),
                None => self.value(&rules.of_heap(heap), size),
            })
            .collect()
    }

    /// For each rule its table, worked values and formula or period; then this position's values.
    fn derive_values(&mut self, position: &Position, values: &[u64]) -> Vec<Step> {
        let shown = &position.heaps()[..values.len().min(SHOWN_HEAPS)];
        let mut groups: Vec<(Rules, Vec<usize>)> = Vec::new();
        for heap in 0..shown.len() {
            let rules = position.rules().of_heap(heap);
            match groups.iter_mut().find(|(known, _)| *known == rules) {
                Some((_, heaps)) => heaps.push(heap),
                None => groups.push((rules, vec![heap])),
            }
        }

        let mut steps = Vec::new();
        let mut looked_up = Vec::new();
        for (rank, (rules, heaps)) in groups.iter().enumerate() {
            let sizes: Vec<_> = heaps.iter().map(|&heap| shown[heap]).collect();
            let basis = self.basis_of_values(rules, sizes.iter().copied().max().unwrap_or(0));
            if rank < SHOWN_RULES {
                steps.extend(self.table(rules, (groups.len() > 1).then_some(heaps[0]), &sizes).unwrap_or_default());
                steps.extend(match basis {
                    Some(Basis::Theorem(theorem)) => Some(Step::Formula(theorem)),
                    Some(Basis::Period(period)) => period_step(rules, period, Repeating::Values),
                    _ => None,
                });
            }
            looked_up.extend(heaps.iter().map(|&heap| {
                let source = match basis {
                    Some(Basis::Theorem(theorem)) => Source::Formula(theorem),
                    Some(Basis::Period(period)) => reduced(shown[heap], period).map_or(Source::Table, Source::SameAs),
                    _ => Source::Table,
                };
                Valued { heap, size: shown[heap], value: values[heap], source }
            }));
        }
        looked_up.sort_by_key(|row| row.heap);
        steps.push(Step::Lookup { heaps: looked_up, hidden: values.len() - shown.len() });
        steps
    }

    /// Asks about two equal heaps, for which wins and losses would not do and no move needs finding.
    fn basis_of_values(&mut self, rules: &Rules, size: u64) -> Option<Basis> {
        Some(self.solve(&Position::new(rules.clone(), vec![size, size]).ok()?)?.basis)
    }

    /// The smallest heaps' values, and worked examples: the first heap of each value, and `sizes`.
    fn table(&mut self, rules: &Rules, heap: Option<usize>, sizes: &[u64]) -> Option<Vec<Step>> {
        let last = last_shown(sizes.iter().copied().max().unwrap_or(u64::MAX));
        let values: Vec<_> = (0..=last).map(|size| self.value(rules, size)).collect::<Option<_>>()?;
        let firsts = (0..4).filter_map(|value| values.iter().position(|&v| v == value)).map(|size| size as u64);

        let mut worked: Vec<Worked> = Vec::new();
        for size in sizes.iter().copied().take(2).chain(firsts).chain(2..=last) {
            if worked.len() < WORKED_HEAPS && worked.iter().all(|done| done.size != size) {
                // One heap with no move is example enough.
                worked.extend(self.work(rules, size).filter(|next| size == 0 || !next.options.is_empty()));
            }
        }
        worked.sort_by_key(|worked| worked.size);
        Some(vec![Step::Values { rules: rules.clone(), heap, values }, Step::Mex(worked)])
    }

    fn work(&mut self, rules: &Rules, size: u64) -> Option<Worked> {
        let moves = few_moves(rules, size, if size > 9_999 { WORKED_OPTIONS / 2 } else { WORKED_OPTIONS })?;
        let options = moves.iter().map(|played| self.parts(rules, played)).collect::<Option<_>>()?;
        Some(Worked { size, options, value: self.value(rules, size)? })
    }

    fn change(&mut self, position: &Position, values: &[u64], tally: Tally, played: &Move) -> Option<Change> {
        let heap = played.heap();
        let before = (position.heaps()[heap], values[heap]);
        let after = self.parts(&position.rules().of_heap(heap), played)?;
        let value = super::xor_of(&after);
        let above_one = tally.above_one - usize::from(before.1 > 1) + usize::from(value > 1);
        let ones = tally.ones - usize::from(before.1 == 1) + usize::from(value == 1);
        let ones_left = (position.rules().is_misere() && above_one == 0).then_some(ones);
        Some(Change { played: played.clone(), before, after, xor_before: tally.xor, ones_left })
    }

    fn parts(&mut self, rules: &Rules, played: &Move) -> Option<Vec<(u64, u64)>> {
        parts_left(played).into_iter().map(|size| Some((size, self.value(rules, size)?))).collect()
    }

    fn value(&mut self, rules: &Rules, size: u64) -> Option<u64> {
        self.tables.heap_value(rules, size, &self.budget).ok().map(|value| value.0)
    }
}

/// The last heap of a table that is shown: whole rows of eight, reaching `largest` if that is near.
pub(super) fn last_shown(largest: u64) -> u64 {
    largest.clamp(8, 31) | 7
}

/// The size in the first period that `size` repeats, if it lies beyond it.
pub(super) fn reduced(size: u64, period: Period) -> Option<u64> {
    (size >= period.start + period.length).then(|| period.start + (size - period.start) % period.length)
}

pub(super) fn period_step(rules: &Rules, period: Period, of: Repeating) -> Option<Step> {
    let most = rules.largest_amount()?;
    let proof = if rules.family() == Family::Break {
        Proof::GuySmith { most, checked_to: 2 * period.start.max(1) + period.length + most - 1 }
    } else {
        // An octal code may treat the move to an empty heap apart from the others.
        Proof::Window { from: period.start.max(u64::from(!rules.is_subtraction())), width: most.max(1) }
    };
    Some(Step::Period { period, of, proof })
}
