//! A Swiss tournament: who is in it, who has met whom, and how they stand.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{error::EventError, swiss};
use crate::{
    engine::Rules,
    game::{Game, GameId, Millis, Seat, UserId, places},
};

pub const MOST_ENTRANTS: usize = 64;
pub const MOST_ROUNDS: usize = 20;
/// In half points. A bye is worth as much, and a draw half.
const WIN: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tournament {
    pub rules: Rules,
    pub clock: Millis,
    /// How many rounds it has. If the host did not say, the start settles it.
    pub length: Option<usize>,
    has_started: bool,
    /// Rounds name them by their index, so nobody is removed after the start.
    pub entrants: Vec<Entrant>,
    pub rounds: Vec<Round>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    /// `None` once they have asked to be forgotten.
    pub user: Option<UserId>,
    pub name: String,
    pub is_dropped: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub pairings: Vec<Pairing>,
    pub bye: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pairing {
    /// The first opens the first game.
    pub players: [usize; 2],
    pub game: GameId,
    pub half_points: Option<[u32; 2]>,
}

/// A line of the standings.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing<'a> {
    /// By points alone.
    pub place: usize,
    pub entrant: &'a Entrant,
    pub half_points: u32,
    /// The half points of their opponents in all, which is Buchholz's tie-break.
    pub opposition: u32,
}

impl Pairing {
    fn forfeit(&mut self, loser: usize) {
        self.half_points = self.half_points.or(Some(self.players.map(|player| if player == loser { 0 } else { WIN })));
    }
}

impl Round {
    pub fn unfinished(&self) -> impl Iterator<Item = &Pairing> {
        self.pairings.iter().filter(|pairing| pairing.half_points.is_none())
    }
}

impl Tournament {
    pub fn new(rules: Rules, clock: Millis, length: Option<usize>) -> Self {
        Self { rules, clock, length, has_started: false, entrants: Vec::new(), rounds: Vec::new() }
    }

    pub fn has_started(&self) -> bool {
        self.has_started
    }

    fn index_of(&self, user: UserId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.user == Some(user))
    }

    /// After the start, only someone who was dropped may come back.
    pub fn join(&mut self, user: UserId, name: &str) -> Result<(), EventError> {
        match self.index_of(user) {
            Some(index) if self.entrants[index].is_dropped => self.entrants[index].is_dropped = false,
            Some(_) => return Err(EventError::Joined),
            None if self.has_started => return Err(EventError::Started),
            None if self.entrants.len() == MOST_ENTRANTS => return Err(EventError::Full(MOST_ENTRANTS)),
            None => self.entrants.push(Entrant { user: Some(user), name: name.to_owned(), is_dropped: false }),
        }
        Ok(())
    }

    /// After the start they keep their points and any match in hand, and are not paired again.
    pub fn leave(&mut self, user: UserId) -> Result<(), EventError> {
        let index =
            self.index_of(user).filter(|&index| !self.entrants[index].is_dropped).ok_or(EventError::NotJoined)?;
        if self.has_started {
            self.entrants[index].is_dropped = true;
        } else {
            self.entrants.remove(index);
        }
        Ok(())
    }

    pub(super) fn forget(&mut self, user: UserId) {
        self.leave(user).ok();
        let Some(index) = self.index_of(user) else { return };
        self.entrants[index] = Entrant { user: None, name: String::new(), is_dropped: true };
        let pairings = self.rounds.iter_mut().flat_map(|round| &mut round.pairings);
        pairings.filter(|pairing| pairing.players.contains(&index)).for_each(|pairing| pairing.forfeit(index));
    }

    /// Closes the list and draws lots. By default there are just enough rounds to leave one player who won them all.
    pub fn start(&mut self, seed: u64) -> Result<(), EventError> {
        if self.has_started {
            return Err(EventError::Started);
        } else if self.entrants.len() < 2 {
            return Err(EventError::TooFew);
        }
        fastrand::Rng::with_seed(seed).shuffle(&mut self.entrants);
        self.length.get_or_insert(self.entrants.len().next_power_of_two().ilog2() as usize);
        self.has_started = true;
        Ok(())
    }

    pub fn end_after_this_round(&mut self) {
        if self.has_started {
            self.length = Some(self.rounds.len().max(1));
        }
    }

    /// The match that a user has still to finish.
    pub fn game_of(&self, user: UserId) -> Result<Option<GameId>, EventError> {
        let index = self.index_of(user).ok_or(EventError::NotJoined)?;
        let own = self.rounds.iter().flat_map(Round::unfinished).find(|pairing| pairing.players.contains(&index));
        Ok(own.map(|pairing| pairing.game))
    }

    fn pairing(&mut self, game: GameId) -> Option<&mut Pairing> {
        self.rounds.iter_mut().flat_map(|round| &mut round.pairings).find(|pairing| pairing.game == game)
    }

    pub(super) fn void(&mut self, game: GameId) {
        if let Some(pairing) = self.pairing(game) {
            pairing.half_points.get_or_insert([WIN / 2; 2]);
        }
    }

    /// Scores a match that is over, and drops whoever was not there for it.
    pub(super) fn record(&mut self, game: &Game) {
        let index = |seat| self.index_of(game.side(seat).user()?);
        let (opener, absentee) = (index(Seat::Opener), game.absentee().and_then(index));
        let Some(pairing) = self.pairing(game.id) else { return };
        if let Some(score) = game.score() {
            pairing.half_points = Some(pairing.players.map(|player| score[usize::from(Some(player) != opener)].into()));
        }
        if let Some(absentee) = absentee {
            pairing.forfeit(absentee);
            self.entrants[absentee].is_dropped = true;
        }
    }

    /// Whether it has started, and no match is being played.
    pub fn is_between_rounds(&self) -> bool {
        self.has_started && self.rounds.iter().all(|round| round.unfinished().next().is_none())
    }

    /// The next round, whose games get their ids from `seed`. `None` if the tournament is over.
    pub fn next_round(&self, seed: u64) -> Option<Round> {
        let later = self.length?.checked_sub(self.rounds.len() + 1)?;
        let points = self.half_points();
        let present = (0..self.entrants.len()).filter(|&index| !self.entrants[index].is_dropped);
        let mut order: Vec<_> = present.map(Some).collect();
        order.sort_by_key(|player| Reverse(player.map(|index| points[index])));
        if order.len() < 2 {
            return None;
        } else if order.len() % 2 == 1 {
            // Whoever meets `None` has the bye. Pairing from the foot of the table gives it to the lowest who had none.
            order.push(None);
            order.reverse();
        }

        let mut met = vec![vec![0; order.len()]; order.len()];
        for round in &self.rounds {
            let matches = round.pairings.iter().map(|pairing| pairing.players.map(Some));
            for players in matches.chain(round.bye.map(|bye| [None, Some(bye)])) {
                if let [Some(first), Some(second)] = players.map(|it| order.iter().position(|&other| other == it)) {
                    met[first][second] += 1;
                    met[second][first] += 1;
                }
            }
        }
        let (mut round, mut rng) = (Round::default(), fastrand::Rng::with_seed(seed));
        for pair in swiss::pair(&met, later) {
            match pair.map(|place| order[place]) {
                [Some(first), Some(second)] => {
                    let players = if rng.bool() { [first, second] } else { [second, first] };
                    round.pairings.push(Pairing { players, game: GameId(rng.u64(1..1 << 63)), half_points: None });
                }
                [first, second] => round.bye = first.or(second),
            }
        }
        Some(round)
    }

    fn results(&self) -> impl Iterator<Item = ([usize; 2], [u32; 2])> {
        let pairings = self.rounds.iter().flat_map(|round| &round.pairings);
        pairings.filter_map(|pairing| Some((pairing.players, pairing.half_points?)))
    }

    fn half_points(&self) -> Vec<u32> {
        let mut points = vec![0; self.entrants.len()];
        let byes = self.rounds.iter().filter_map(|round| Some((round.bye?, WIN)));
        for (player, gained) in self.results().flat_map(|(players, gains)| players.into_iter().zip(gains)).chain(byes) {
            points[player] += gained;
        }
        points
    }

    /// Best first.
    pub fn standings(&self) -> Vec<Standing<'_>> {
        let points = self.half_points();
        let line = |(entrant, &half_points)| Standing { place: 0, entrant, half_points, opposition: 0 };
        let mut lines: Vec<_> = self.entrants.iter().zip(&points).map(line).collect();
        for ([first, second], _) in self.results() {
            lines[first].opposition += points[second];
            lines[second].opposition += points[first];
        }
        lines.sort_by_key(|line| Reverse((line.half_points, line.opposition)));
        let places = places(&lines.iter().map(|line| line.half_points).collect::<Vec<_>>());
        lines.into_iter().zip(places).map(|(line, place)| Standing { place, ..line }).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn started(players: u64, length: Option<usize>) -> Tournament {
        let mut tournament = Tournament::new(Rules::default(), 0, length);
        (1..=players).for_each(|user| tournament.join(UserId(user), "").unwrap());
        tournament.start(players).unwrap();
        tournament
    }

    fn play_out(tournament: &mut Tournament, seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        while let Some(mut round) = tournament.next_round(rng.u64(..)) {
            for pairing in &mut round.pairings {
                pairing.half_points = rng.choice([[2, 0], [1, 1], [0, 2]]);
            }
            tournament.rounds.push(round);
        }
    }

    #[test]
    fn nobody_meets_twice_or_has_two_byes_while_the_field_allows() {
        let small = (2..=10).flat_map(|players| (0..6).map(move |seed| (players, seed)));
        for (players, seed) in small.chain((11..=64).map(|players| (players, 0))) {
            let length = (players as usize - 1 + players as usize % 2).min(MOST_ROUNDS);
            let mut tournament = started(players, Some(length));
            play_out(&mut tournament, seed);
            assert_eq!(tournament.rounds.len(), length);
            let mut seen = HashSet::new();
            for round in &tournament.rounds {
                let meetings =
                    round.pairings.iter().map(|pairing| pairing.players).chain(round.bye.map(|bye| [bye; 2]));
                assert_eq!(meetings.clone().flatten().collect::<HashSet<_>>().len(), players as usize);
                assert!(
                    meetings.into_iter().all(|[a, b]| seen.insert((a.min(b), a.max(b)))),
                    "{players} players, seed {seed}"
                );
            }
        }
    }

    #[test]
    fn winners_meet_winners_and_the_bye_goes_to_the_foot_of_the_table() {
        let mut tournament = started(7, None);
        assert_eq!(tournament.length, Some(3));
        let mut first = tournament.next_round(1).unwrap();
        first.pairings.iter_mut().for_each(|pairing| pairing.half_points = Some([2, 0]));
        tournament.rounds.push(first);
        let (points, second) = (tournament.half_points(), tournament.next_round(2).unwrap());
        assert_eq!(points[second.bye.unwrap()], 0);
        assert!(second.pairings.iter().all(|pairing| points[pairing.players[0]] == points[pairing.players[1]]));
        assert_eq!(tournament.standings().iter().map(|line| line.place).collect::<Vec<_>>(), [1, 1, 1, 1, 5, 5, 5]);
    }

    #[test]
    fn a_forgotten_player_forfeits_and_is_not_paired_again() {
        let mut tournament = started(2, Some(3));
        tournament.rounds.extend(tournament.next_round(1));
        assert_eq!(tournament.join(UserId(3), ""), Err(EventError::Started));
        tournament.forget(UserId(1));
        assert!(tournament.is_between_rounds() && tournament.next_round(2).is_none());
        let lines: Vec<_> = tournament.standings().iter().map(|line| (line.entrant.user, line.half_points)).collect();
        assert_eq!(lines, [(Some(UserId(2)), 2), (None, 0)]);
    }
}
