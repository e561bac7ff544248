//! Glicko-2 ratings for games between people.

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

    /// Both ratings after a game, which is a rating period of its own.
    pub fn after_game([first, second]: [Self; 2], first_won: bool) -> [Self; 2] {
        let outcome = if first_won { Outcomes::WIN } else { Outcomes::LOSS };
        let (first, second) = glicko2(&first.0, &second.0, &outcome, &Glicko2Config::new());
        [Self(first), Self(second)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_newcomers_move_by_the_same_amount_and_settle_with_play() {
        let mut pair = Rating::after_game([Rating::default(); 2], false);
        assert_eq!(pair.map(Rating::points), [1338, 1662]);
        assert!(pair[0].is_provisional());
        for game in 0..20 {
            pair = Rating::after_game(pair, game % 2 == 0);
        }
        assert!(!pair[0].is_provisional());
    }
}
