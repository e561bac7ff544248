//! How the bot plays at each level.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::engine::{Budget, Move, Player, Position, Solution, SolveError, Tables};

/// How many legal moves are considered when there is no winning one to play.
const SAMPLE: usize = 32;
/// How many of those are weighed against each other.
const SHORTLIST: usize = 6;
/// A position with more replies than this is too wide for a person to read to its end.
const READABLE_REPLIES: usize = 8;
/// How many winning moves a person tries when reading ahead.
const READABLE_TRIES: usize = 3;
/// After this much work, no more winning moves are looked at for one that ends the game.
const FINISHING_STEPS: u64 = 5_000_000;
/// What it costs to ask the solver anything, so that many easy questions add up.
const ASKING_STEPS: u64 = 1_000;

/// How well the bot plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    #[default]
    Perfect,
}

impl Level {
    /// From the weakest up.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    /// The value of the `level` option.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }

    pub fn easier(self) -> Option<Self> {
        Self::ALL.into_iter().rfind(|&level| level < self)
    }

    /// How often, in a hundred moves, the level plays by feel when it cannot see the end.
    fn guesses(self) -> u8 {
        match self {
            Self::Easy => 85,
            Self::Medium => 50,
            Self::Hard => 20,
            Self::Perfect => 0,
        }
    }

    /// A win within this many of its own moves is never missed.
    fn sight(self) -> u8 {
        match self {
            Self::Easy => 1,
            Self::Medium => 2,
            Self::Hard | Self::Perfect => 3,
        }
    }
}

/// The bot's move, or `None` if the game is over. The same seed gives the same move.
pub fn choose_move(
    position: &Position,
    level: Level,
    seed: u64,
    tables: &mut Tables,
    budget: &Budget,
) -> Result<Option<Move>, SolveError> {
    let mut lookahead = Lookahead { tables, budget };
    let mut rng = fastrand::Rng::with_seed(seed);
    if rng.u8(..100) < level.guesses() {
        if let Some(seen) = lookahead.win_within(position, level.sight())? {
            return Ok(Some(seen));
        }
        let mut moves = position.sample_moves(SAMPLE, seed, budget)?;
        rng.shuffle(&mut moves);
        return lookahead.first_sound(position, moves);
    }
    match lookahead.win(position)? {
        Some(winning) => Ok(Some(winning)),
        None => lookahead.hold_out(position, seed),
    }
}

/// A winning move, if there is one: the one that gets furthest towards the end.
pub fn best_move(position: &Position, tables: &mut Tables, budget: &Budget) -> Result<Option<Move>, SolveError> {
    Lookahead { tables, budget }.win(position)
}

/// Judges moves with the solver's help.
pub(super) struct Lookahead<'a> {
    pub tables: &'a mut Tables,
    pub budget: &'a Budget,
}

impl Lookahead<'_> {
    pub fn winner(&mut self, position: &Position) -> Result<Player, SolveError> {
        self.budget.spend(ASKING_STEPS).ok();
        self.tables.winner(position, self.budget)
    }

    pub fn solve(&mut self, position: &Position) -> Result<Solution, SolveError> {
        self.budget.spend(ASKING_STEPS).ok();
        self.tables.best_moves(position, self.budget)
    }

    /// The winning moves, the farthest-reaching first.
    fn winning_moves(&mut self, position: &Position) -> Result<Vec<Move>, SolveError> {
        let mut moves = self.tables.best_moves(position, self.budget)?.winning_moves;
        moves.sort_by_key(|played| Reverse(played.stones()));
        Ok(moves)
    }

    fn win(&mut self, position: &Position) -> Result<Option<Move>, SolveError> {
        let moves = self.winning_moves(position)?;
        Ok(self.finishing(position, &moves)?.or(moves.first()).cloned())
    }

    /// A move that a person could see wins within `depth` moves of their own.
    pub fn win_within(&mut self, position: &Position, depth: u8) -> Result<Option<Move>, SolveError> {
        let moves = self.winning_moves(position)?;
        if let Some(last) = self.finishing(position, &moves)? {
            return Ok(Some(last.clone()));
        }
        for played in moves.into_iter().take(if depth > 1 { READABLE_TRIES } else { 0 }) {
            if self.is_lost_within(&position.after(&played), depth - 1)? {
                return Ok(Some(played));
            }
        }
        Ok(None)
    }

    fn is_lost_within(&mut self, position: &Position, depth: u8) -> Result<bool, SolveError> {
        let replies = position.moves_within(READABLE_REPLIES + 1, self.budget)?;
        if replies.len() > READABLE_REPLIES {
            return Ok(false);
        }
        for after in replies.iter().map(|reply| position.after(reply)) {
            if !self.is_won_within(&after, depth)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn is_won_within(&mut self, position: &Position, depth: u8) -> Result<bool, SolveError> {
        match position.ending_within(self.budget)? {
            Some(winner) => Ok(winner == Player::First),
            None => Ok(self.win_within(position, depth)?.is_some()),
        }
    }

    /// The first of `moves` that does not hand over the game, or failing that, does not lose on the spot.
    pub fn first_sound(&mut self, position: &Position, moves: Vec<Move>) -> Result<Option<Move>, SolveError> {
        let mut least_bad = None;
        for played in moves {
            let after = position.after(&played);
            if !self.is_won_within(&after, 1)? {
                return Ok(Some(played));
            }
            if least_bad.is_none() || after.ending_within(self.budget)?.is_none() {
                least_bad = Some(played);
            }
        }
        Ok(least_bad)
    }

    /// From a lost position: a small move, after which as few of the replies as possible keep the win.
    fn hold_out(&mut self, position: &Position, seed: u64) -> Result<Option<Move>, SolveError> {
        let mut moves = position.sample_moves(SAMPLE, seed, self.budget)?;
        fastrand::Rng::with_seed(seed).shuffle(&mut moves);
        moves.sort_by_key(Move::stones);

        let mut shortlist = Vec::new();
        let mut least_bad = None;
        for played in &moves {
            let after = position.after(played);
            if after.ending_within(self.budget)?.is_some() {
                continue;
            }
            let answers = self.winning_moves(&after)?;
            if self.finishing(&after, &answers)?.is_some() {
                least_bad = least_bad.or(Some(played));
                continue;
            }
            shortlist.push((answers.len() as f64 / after.moves_within(SAMPLE, self.budget)?.len() as f64, played));
            if shortlist.len() == SHORTLIST {
                break;
            }
        }
        let trickiest = shortlist.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, played)| played);
        Ok(trickiest.or(least_bad).or(moves.first()).cloned())
    }

    /// The first of `moves` that wins on the spot, or leaves only replies that lose on the spot.
    fn finishing<'m>(&self, position: &Position, moves: &'m [Move]) -> Result<Option<&'m Move>, SolveError> {
        let start = self.budget.spent();
        for played in moves.iter().take_while(|_| self.budget.spent() - start < FINISHING_STEPS) {
            let after = position.after(played);
            let finishes = match after.ending_within(self.budget)? {
                Some(winner) => winner == Player::Second,
                // The first reply settles nearly every case, and listing one is cheap.
                None => self.first_replies_lose(&after, 1)? && self.first_replies_lose(&after, SAMPLE + 1)?,
            };
            if finishes {
                return Ok(Some(played));
            }
        }
        Ok(None)
    }

    fn first_replies_lose(&self, position: &Position, count: usize) -> Result<bool, SolveError> {
        let replies = position.moves_within(count, self.budget)?;
        for end in replies.iter().map(|reply| position.after(reply)) {
            if end.ending_within(self.budget)? != Some(Player::First) {
                return Ok(false);
            }
        }
        Ok(replies.len() <= SAMPLE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::Rules,
        game::{Size, Wanted, choose_start},
    };

    const GAMES: [&str; 8] = ["nim", "misere nim", "1..3", "1,3,4", "kayles", "wythoff", "fibonacci nim", "stone ix"];

    fn reply(heaps: &str, rules: &str, level: Level, seed: u64) -> Vec<u64> {
        let position = Position::parse(heaps, rules, false).unwrap();
        let played = choose_move(&position, level, seed, &mut Tables::new(), &Budget::default()).unwrap().unwrap();
        position.play(&played).unwrap().heaps().to_vec()
    }

    fn start(rules: &Rules, rng: &mut fastrand::Rng, tables: &mut Tables) -> Position {
        let wanted = if rng.bool() { Wanted::Win } else { Wanted::Loss };
        choose_start(rules, wanted, Size::Medium, rng.u64(..), tables, &Budget::default()).unwrap().unwrap()
    }

    /// Plays a game out and gives the index of the winner.
    fn duel(mut position: Position, levels: [Level; 2], rng: &mut fastrand::Rng, tables: &mut Tables) -> usize {
        let mut mover = 0;
        loop {
            if let Some(winner) = position.ending() {
                return if winner == Player::First { mover } else { 1 - mover };
            }
            let played = choose_move(&position, levels[mover], rng.u64(..), tables, &Budget::default());
            position = position.play(&played.unwrap().unwrap()).unwrap();
            mover = 1 - mover;
        }
    }

    #[test]
    fn each_level_beats_the_one_below_in_a_tournament() {
        let (mut rng, mut tables) = (fastrand::Rng::with_seed(1), Tables::new());
        for pair in Level::ALL.windows(2) {
            let (weak, strong) = (pair[0], pair[1]);
            let (mut wins, mut games) = (0, 0);
            for rules in GAMES.map(|rules| Rules::parse(rules, false).unwrap()) {
                for _ in 0..20 {
                    // Each start is played from both sides, so that luck of the draw cancels.
                    let start = start(&rules, &mut rng, &mut tables);
                    wins += usize::from(duel(start.clone(), [strong, weak], &mut rng, &mut tables) == 0);
                    wins += usize::from(duel(start, [weak, strong], &mut rng, &mut tables) == 1);
                    games += 2;
                }
            }
            println!("{strong:?} won {wins} of {games} against {weak:?}");
            assert!(wins * 100 >= games * 56);
        }
    }

    #[test]
    fn perfect_play_never_misses_a_win() {
        let (mut rng, mut tables) = (fastrand::Rng::with_seed(2), Tables::new());
        for rules in GAMES.map(|rules| Rules::parse(rules, false).unwrap()) {
            for _ in 0..10 {
                let start = start(&rules, &mut rng, &mut tables);
                let favoured = usize::from(tables.winner(&start, &Budget::default()).unwrap() == Player::Second);
                let mut levels = [Level::Hard; 2];
                levels[favoured] = Level::Perfect;
                assert_eq!(duel(start.clone(), levels, &mut rng, &mut tables), favoured, "{start:?}");
            }
        }
    }

    #[test]
    fn the_easiest_level_errs_far_from_the_end_but_not_at_it() {
        for seed in 0..40 {
            assert_eq!(reply("0 9", "nim", Level::Easy, seed), [0, 0]);
            assert_eq!(reply("9", "misere nim", Level::Easy, seed), [1]);
            assert_eq!(reply("5", "1..3", Level::Easy, seed), [4]);
        }
        assert!((0..40).any(|seed| reply("21", "1..3", Level::Easy, seed) != [20]));
    }

    #[test]
    fn a_lost_position_is_held_as_long_as_possible() {
        for seed in 0..10 {
            assert_eq!(reply("9 9", "nim", Level::Perfect, seed).iter().sum::<u64>(), 17);
            assert_eq!(reply("10^18 10^18", "nim", Level::Perfect, seed).iter().sum::<u64>(), 2 * 10_u64.pow(18) - 1);
            assert_ne!(reply("4 4", "stone ix", Level::Perfect, seed).iter().sum::<u64>() % 3, 0);
        }
    }
}
