//! One heap explained by wins and losses alone.

use super::{Repeating, Step, Teacher, few_moves, parts_left, sums, with_misere};
use crate::engine::{Basis, Player, Position, Rules, Solution};

const SHOWN_OPTIONS: usize = 8;

impl Teacher<'_> {
    pub(super) fn outcomes(&mut self, position: &Position, solution: &Solution, heap: usize) -> Option<Vec<Step>> {
        let rules = with_misere(&position.rules().of_heap(heap), position.rules().is_misere())?;
        let size = position.heaps()[heap];
        let lost = (0..=sums::last_shown(size)).map(|size| self.is_lost(&rules, size)).collect::<Option<_>>()?;
        let mut steps = vec![Step::Outcomes { lost }];

        let mut same_as = None;
        if let Basis::Period(period) | Basis::OutcomePeriod(period) = solution.basis {
            steps.extend(sums::period_step(&rules, period, Repeating::Outcomes));
            same_as = sums::reduced(size, period);
        }
        let options = few_moves(&rules, size, SHOWN_OPTIONS).and_then(|moves| {
            moves.iter().flat_map(parts_left).map(|left| Some((left, self.is_lost(&rules, left)?))).collect()
        });
        steps.push(Step::Outcome { size, lost: solution.winner == Player::Second, same_as, options });
        steps.extend(solution.winning_moves.first().map(|played| Step::Landing { played: played.clone(), test: None }));
        Some(steps)
    }

    fn is_lost(&mut self, rules: &Rules, size: u64) -> Option<bool> {
        Some(self.winner(&Position::new(rules.clone(), vec![size]).ok()?)? == Player::Second)
    }
}
