//! Trying a start out, to learn whether a game from it would test a player.

use fastrand::Rng;

use super::opponent::Lookahead;
use crate::engine::{Budget, Player, Position, SolveError};

/// The most moves that a rated game may have.
pub const LONGEST_PLAY: usize = 120;
/// The most work that goes into showing that.
const MEASURING_STEPS: u64 = 4_000_000;
/// How many games are played from a start.
const GAMES: u8 = 6;
/// The greatest chance that the favoured player may have of never going wrong by moving at random.
const MOST_LUCK: f64 = 0.2;
/// In at least one of the games, the favoured player must have this many turns at which to go wrong.
const FEWEST_DECISIONS: usize = 2;
const LISTED: usize = 128;
const SAMPLED: usize = 16;

/// How a start did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trial {
    /// With how much the favoured player must find, in bits.
    Passed(f64),
    /// It is won by luck, by force or at once.
    Trivial,
    TooLong,
}

pub fn try_out(start: &Position, rng: &mut Rng, lookahead: &mut Lookahead) -> Result<Trial, SolveError> {
    if !is_short(start, lookahead.budget) {
        return Ok(Trial::TooLong);
    }
    if lookahead.win_within(start, 1)?.is_some() {
        return Ok(Trial::Trivial);
    }
    let (mut luck, mut bits, mut decisions) = (0.0, 0.0, 0);
    for _ in 0..GAMES {
        let chances = play_out(start.clone(), rng, lookahead)?;
        let chance: f64 = chances.iter().product();
        luck += chance / f64::from(GAMES);
        bits -= chance.log2() / f64::from(GAMES);
        decisions = decisions.max(chances.iter().filter(|&&chance| chance < 1.0).count());
        if luck > MOST_LUCK {
            return Ok(Trial::Trivial);
        }
    }
    Ok(if decisions < FEWEST_DECISIONS { Trial::Trivial } else { Trial::Passed(bits) })
}

fn is_short(start: &Position, budget: &Budget) -> bool {
    // In a Bash game, whoever is winning takes a round's worth with each reply, so it is long only if both want it so.
    match (start.heaps(), start.rules().largest_of_range()) {
        (&[heap], Some(largest)) => 2 * (heap / largest + 1) <= LONGEST_PLAY as u64,
        _ => start.always_ends_within(LONGEST_PLAY, &budget.slice(MEASURING_STEPS)),
    }
}

/// Plays winning moves against careless ones, and gives the share of the moves that won at each of the winner's turns.
fn play_out(mut at: Position, rng: &mut Rng, lookahead: &mut Lookahead) -> Result<Vec<f64>, SolveError> {
    let (budget, mut chances) = (lookahead.budget, Vec::new());
    loop {
        let solution = lookahead.solve(&at)?;
        let played = if solution.winning_moves.is_empty() {
            let mut moves = at.sample_moves(SAMPLED, rng.u64(..), budget)?;
            rng.shuffle(&mut moves);
            lookahead.first_sound(&at, moves)?
        } else {
            chances.push(if solution.more_moves {
                sampled_chance(&at, rng, lookahead)?
            } else {
                (solution.winning_moves.len() as f64 / at.moves_within(LISTED, budget)?.len() as f64).min(1.0)
            });
            rng.choice(solution.winning_moves)
        };
        let Some(played) = played else { return Ok(chances) };
        at = at.after(&played);
    }
}

/// For a position whose winning moves are not all listed.
fn sampled_chance(at: &Position, rng: &mut Rng, lookahead: &mut Lookahead) -> Result<f64, SolveError> {
    let (moves, mut winning) = (at.sample_moves(SAMPLED, rng.u64(..), lookahead.budget)?, 0_u32);
    for played in &moves {
        winning += u32::from(lookahead.winner(&at.after(played))? == Player::Second);
    }
    Ok(f64::from(winning.max(1)) / moves.len().max(1) as f64)
}
