//! Glicko-2 ratings for games between people.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

/// A rating is provisional while its deviation is above this.
const SETTLED_DEVIATION: f64 = 110.0;

/// A player's strength on one server. The default is a newcomer's 1500.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rating(pub Glicko2Rating);

/// What one game did to a rating, in whole points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingChange {
    pub before: i32,
    pub after: i32,
}

impl Rating {
    pub fn points(self) -> i32 {
        self.0.rating.round() as i32
    }

    pub fn is_provisional(self) -> bool {
        self.0.deviation > SETTLED_DEVIATION
    }

    /// The rating after a match, which is a rating period of its own. The `repeats`-th recent rematch with one
    /// opponent weighs 1/(repeats + 1)², so that no number of them adds up to two matches.
    pub fn after_match(self, opponent: Self, result: Ordering, repeats: u64) -> Self {
        let outcome = match result {
            Ordering::Greater => Outcomes::WIN,
            Ordering::Equal => Outcomes::DRAW,
            Ordering::Less => Outcomes::LOSS,
        };
        let (old, (new, _)) = (self.0, glicko2(&self.0, &opponent.0, &outcome, &Glicko2Config::new()));
        let part_way = |old: f64, new: f64| old + (new - old) / (repeats as f64 + 1.0).powi(2);
        Self(Glicko2Rating {
            rating: part_way(old.rating, new.rating),
            deviation: part_way(old.deviation, new.deviation),
            volatility: part_way(old.volatility, new.volatility),
        })
    }
}

/// The place of each of a list that is sorted best first. Equals share a place, and the next is left out: 1, 1, 3.
pub fn places<T: PartialEq>(sorted: &[T]) -> Vec<usize> {
    let mut places = Vec::new();
    for equals in sorted.chunk_by(T::eq) {
        places.resize(places.len() + equals.len(), places.len() + 1);
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_newcomer_moves_far_and_settles_with_play() {
        let new = Rating::default();
        let after = [Ordering::Less, Ordering::Equal, Ordering::Greater].map(|result| new.after_match(new, result, 0));
        assert_eq!(after.map(Rating::points), [1338, 1500, 1662]);
        assert!(after[0].is_provisional());
        assert!(!(0..30).fold(new, |own, _| own.after_match(new, Ordering::Equal, 0)).is_provisional());
    }

    #[test]
    fn any_number_of_wins_against_one_opponent_is_worth_less_than_two_against_different_ones() {
        let win = |own: Rating, repeats| own.after_match(Rating::default(), Ordering::Greater, repeats);
        assert!(
            (0..1000).fold(Rating::default(), win).points() < [0, 0].into_iter().fold(Rating::default(), win).points()
        );
    }

    #[test]
    fn equals_share_a_place() {
        assert_eq!(places(&[9, 9, 7, 5, 5, 5, 1]), [1, 1, 3, 4, 4, 4, 7]);
    }
}
