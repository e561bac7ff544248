//! Swiss pairing: neighbours in the standings meet, and nobody meets anybody twice where that can be avoided.

use rustc_hash::FxHashSet;

/// For each search. One that needs more settles for less.
const STEPS: u32 = 50_000;
/// The most rounds that one search completes.
const FORESIGHT: usize = 5;

/// Pairs an even number of players, at most 64, who are numbered best first. `met[a][b]` counts earlier meetings.
///
/// A pairing that repeats nothing can leave none for a later round, so the search also completes `later` rounds.
pub fn pair(met: &[Vec<u32>], later: usize) -> Vec<[usize; 2]> {
    let players = met.len();
    let search = |rounds: usize, repeats| {
        let mut search = Search {
            met: met.to_vec(),
            pairs: Vec::new(),
            dead_ends: FxHashSet::default(),
            steps: STEPS,
            looks_ahead: rounds > 1,
        };
        search.complete(0, rounds, repeats).then(|| search.pairs[..players / 2].to_vec())
    };
    let fewest_strangers = met.iter().map(|row| row.iter().filter(|&&times| times == 0).count() - 1).min();
    let strangers = fewest_strangers.unwrap_or(0);
    // By Dirac's theorem a round can be paired while everyone has still to meet half the field.
    let rounds = if strangers >= players / 2 + FORESIGHT { 1 } else { strangers.min(later + 1).min(FORESIGHT) };
    let unrepeated = (2..=rounds).rev().find_map(|rounds| search(rounds, 0));
    // With repeats enough, the first attempt of a search succeeds.
    unrepeated.or_else(|| (0..u32::MAX).find_map(|repeats| search(1, repeats))).unwrap_or_default()
}

struct Search {
    met: Vec<Vec<u32>>,
    pairs: Vec<[usize; 2]>,
    /// Players left over, with the repeats that were not enough to pair them. They hold only within one round.
    dead_ends: FxHashSet<(u64, u32)>,
    steps: u32,
    looks_ahead: bool,
}

impl Search {
    /// Pairs the players whose bits are in `free`, and then everybody for `rounds` rounds, with at most `repeats`.
    fn complete(&mut self, free: u64, rounds: usize, repeats: u32) -> bool {
        let players = self.met.len();
        if free == 0 {
            return rounds == 0 || players == 0 || self.complete(u64::MAX >> (64 - players), rounds - 1, repeats);
        }
        if self.steps == 0 || !self.looks_ahead && !self.dead_ends.insert((free, repeats)) {
            return false;
        }
        self.steps -= 1;
        let first = free.trailing_zeros() as usize;
        for second in (first + 1..players).filter(|second| free >> second & 1 == 1) {
            let Some(left) = repeats.checked_sub(self.met[first][second]) else { continue };
            self.met[first][second] += 1;
            self.pairs.push([first, second]);
            if self.complete(free & !(1 << first | 1 << second), rounds, left) {
                return true;
            }
            self.pairs.pop();
            self.met[first][second] -= 1;
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fewest_repeats(met: &[Vec<u32>], free: &[usize]) -> u32 {
        let Some((&first, rest)) = free.split_first() else { return 0 };
        let with = |&second: &usize| {
            let others: Vec<_> = rest.iter().copied().filter(|&other| other != second).collect();
            met[first][second] + fewest_repeats(met, &others)
        };
        rest.iter().map(with).min().unwrap()
    }

    #[test]
    fn a_round_has_the_fewest_repeats_of_all_pairings() {
        let mut rng = fastrand::Rng::with_seed(13);
        for _ in 0..300 {
            let (players, most) = (2 * rng.usize(1..=5), rng.u32(1..4));
            let mut met = vec![vec![0; players]; players];
            for (first, second) in (0..players).flat_map(|first| (0..first).map(move |second| (first, second))) {
                met[first][second] = rng.u32(0..=most);
                met[second][first] = met[first][second];
            }
            let (pairs, everyone) = (pair(&met, rng.usize(..3)), (0..players).collect::<Vec<_>>());
            let mut seated = pairs.concat();
            seated.sort_unstable();
            assert_eq!(seated, everyone);
            assert_eq!(pairs.iter().map(|&[a, b]| met[a][b]).sum::<u32>(), fewest_repeats(&met, &everyone), "{met:?}");
        }
    }
}
