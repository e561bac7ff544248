//! Staircase Nim: Nim on every second stair, and a search under misère.

use super::{
    Goal, Listed, Shelf, halted, largest_workable, multisets,
    search::{Cursor, Game, LISTING_STEPS, Search, is_affordable},
    unknown_past,
};
use crate::engine::{
    Basis, Budget, Cut, Exhausted, Move, Nimber, Reached, Solution, SolveError, Theorem, sequence::Halt,
};

fn lower(stairs: &[u64], stair: usize, amount: u64) -> Move {
    Move::Lower(Cut { heap: stair, from: stairs[stair], to: stairs[stair] - amount })
}

pub fn solve(
    shelf: &mut Shelf,
    stairs: &[u64],
    misere: bool,
    goal: Goal,
    budget: &Budget,
) -> Result<Solution, SolveError> {
    // Play can gather every stone on one stair.
    if goal == Goal::WholeGame && stairs.iter().try_fold(0_u64, |total, &stair| total.checked_add(stair)).is_none() {
        return Err(unknown_past(u64::MAX / stairs.len() as u64, Exhausted::Memory));
    }
    if misere {
        let budget = &shelf.share(budget, shelf.stairs.bytes());
        return search(&mut shelf.stairs, stairs, goal, budget).map_err(|halt| {
            let positions = shelf.stairs.positions();
            halted(halt, |cause| {
                (Reached::Search { positions, workable_heap: workable_stair(stairs, cause, budget) }, None)
            })
        });
    }
    let total = stairs.iter().skip(1).step_by(2).fold(0, |total, stair| total ^ stair);
    let winning = (1..stairs.len()).filter_map(|stair| {
        // Stones leave a stair that counts, or arrive on one.
        let amount = if stair % 2 == 1 {
            stairs[stair].checked_sub(stairs[stair] ^ total)
        } else {
            (stairs[stair - 1] ^ total).checked_sub(stairs[stair - 1])
        };
        amount.filter(|amount| (1..=stairs[stair]).contains(amount)).map(|amount| lower(stairs, stair, amount))
    });
    let solution = winning.collect::<Listed>().into_solution(total != 0, Basis::Theorem(Theorem::Staircase));
    Ok(Solution { grundy: Some(Nimber(total)), ..solution })
}

/// Positions are the stairs above the floor, without the empty ones at the top.
#[derive(Default)]
pub struct Stairs;

fn after_move(position: &[u64], index: usize, amount: u64, after: &mut Vec<u64>) -> Result<(), Exhausted> {
    after.clear();
    after.extend_from_slice(position);
    after[index] -= amount;
    if let Some(below) = index.checked_sub(1) {
        after[below] = after[below].checked_add(amount).ok_or(Exhausted::Memory)?;
    }
    while after.pop_if(|top| *top == 0).is_some() {}
    Ok(())
}

impl Game for Stairs {
    const SORTED: bool = false;

    fn next_option(
        &mut self,
        position: &[u64],
        cursor: &mut Cursor,
        option: &mut Vec<u64>,
        _: &Budget,
    ) -> Result<bool, Halt> {
        while let Some(&stones) = position.get(cursor.heap) {
            if cursor.option < stones {
                after_move(position, cursor.heap, stones - cursor.option, option)?;
                cursor.option += 1;
                return Ok(true);
            }
            *cursor = Cursor { heap: cursor.heap + 1, option: 0 };
        }
        Ok(false)
    }

    fn bytes(&self) -> usize {
        0
    }
}

fn search(search: &mut Search<Stairs>, stairs: &[u64], goal: Goal, budget: &Budget) -> Result<Solution, Halt> {
    let top = stairs.iter().rposition(|&stones| stones > 0).unwrap_or(0);
    let position = &stairs[1..=top];
    let won = search.wins(position, goal == Goal::WholeGame, budget)?;
    let (mut listed, mut after) = (Listed::default(), Vec::new());
    if won && goal == Goal::Moves {
        // In the search's own order the memo answers until the first winning move is found.
        let effort = budget.slice(LISTING_STEPS);
        let moves = (0..top).flat_map(|index| (1..=position[index]).rev().map(move |amount| (index, amount)));
        for (index, amount) in moves {
            after_move(position, index, amount, &mut after)?;
            let is_over = !listed.moves.is_empty() && effort.spend(50).is_err();
            match search.wins(&after, false, &effort) {
                Ok(true) if !is_over => {}
                Ok(false) if listed.add(lower(stairs, index + 1, amount)) => {}
                _ => {
                    listed.incomplete = true;
                    break;
                }
            }
        }
    }
    Ok(listed.into_solution(won, Basis::Search))
}

fn workable_stair(stairs: &[u64], cause: Exhausted, budget: &Budget) -> u64 {
    let count = stairs.len() - 1;
    largest_workable(stairs.iter().copied().max().unwrap_or(0), |size| {
        let stones = size.saturating_mul(count as u64);
        is_affordable(multisets(stones.saturating_add(1), count), stones as f64, cause, budget)
    })
}
