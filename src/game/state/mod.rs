//! A game as a plain value, and every change that it allows.

mod matches;
#[cfg(test)]
pub(crate) mod tests;

use serde::{Deserialize, Serialize};

use self::matches::Match;
use super::{
    Finish, FirstSlip, GameError, GameId, History, Level, MessageId, Millis, Outcome, Phase, RatingChange, Seat, Side,
    Terms, UserId, disguise::same_stones,
};
use crate::engine::{Budget, Move, Position, SolveError};

/// How many requests a game remembers having obeyed.
const RECENT_REQUESTS: usize = 4;

/// A challenge, a live game or a finished one. A match is one value, which holds the game in hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub id: GameId,
    pub terms: Terms,
    sides: [Side; 2],
    history: History,
    phase: Phase,
    assisted: bool,
    /// Counts the changes that make a board out of date. Controls carry it.
    step: u32,
    /// When `step` last changed.
    changed_at: Millis,
    /// How long the side to move may wait.
    allowance: Millis,
    recent_requests: Vec<u64>,
    #[serde(default, rename = "match", skip_serializing_if = "Option::is_none")]
    pair: Option<Match>,
    /// Those who asked to be pinged on their turn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pinged: Vec<UserId>,
    /// Kept only in an assignment.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_slip: Option<Box<FirstSlip>>,
    /// By seat. The store fills it in as it ends a rated game between people.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating_changes: Option<[RatingChange; 2]>,
    /// Kept beside the record, since the store moves it after downtime.
    #[serde(skip)]
    pub deadline: Millis,
    /// Counts commits. Kept beside the record, for the store to compare.
    #[serde(skip)]
    pub version: u64,
    /// The message that shows it. Kept beside the record, since it is known only once Discord has answered.
    #[serde(skip)]
    pub board: Option<MessageId>,
}

impl Game {
    /// A live game if `guest` is the bot, and otherwise a challenge. [`Self::set_deadline`] gives it a deadline.
    pub fn new(id: GameId, terms: Terms, history: History, host: Side, guest: Side) -> Self {
        Self {
            id,
            sides: if terms.host == Seat::Opener { [host, guest] } else { [guest, host] },
            terms,
            history,
            phase: if matches!(guest, Side::Bot(_)) { Phase::Live } else { Phase::Offered },
            assisted: false,
            step: 0,
            changed_at: 0,
            allowance: 0,
            recent_requests: Vec::new(),
            pair: None,
            pinged: Vec::new(),
            first_slip: None,
            rating_changes: None,
            deadline: 0,
            version: 0,
            board: None,
        }
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn position(&self) -> &Position {
        self.history.position()
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn step(&self) -> u32 {
        self.step
    }

    pub fn changed_at(&self) -> Millis {
        self.changed_at
    }

    pub fn allowance(&self) -> Millis {
        self.allowance
    }

    pub fn side(&self, seat: Seat) -> Side {
        self.sides[seat.index()]
    }

    /// The side that set the game up.
    pub fn host(&self) -> Side {
        self.side(self.terms.host)
    }

    /// The bot, or the side that was challenged.
    pub fn guest(&self) -> Side {
        self.side(self.terms.host.other())
    }

    /// The users whose ids the game holds.
    pub fn users(&self) -> impl Iterator<Item = UserId> {
        self.sides.into_iter().filter_map(Side::user)
    }

    /// The bot's level, if it plays.
    pub fn level(&self) -> Option<Level> {
        if let Side::Bot(level) = self.guest() { Some(level) } else { None }
    }

    pub fn is_team(&self) -> bool {
        self.host().is_team()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Only a start that nobody could prepare, played alone and unaided, says anything about a player.
    pub fn is_rated(&self) -> bool {
        let Terms { chosen_start, random_opener, ratings, private, no_contest, .. } = self.terms;
        chosen_start && random_opener && ratings && !(private || no_contest || self.assisted || self.is_team())
    }

    /// Whether its players are refused questions about its rules: help would cost the opponent, who did not ask for it.
    pub fn is_guarded(&self) -> bool {
        self.phase == Phase::Live && self.level().is_none() && (self.is_rated() || self.terms.is_tournament())
    }

    pub fn winner(&self) -> Option<Seat> {
        if let Phase::Over(Outcome::Won { winner, .. }) = self.phase { Some(winner) } else { None }
    }

    /// The seat from which `user` may play.
    pub fn seat_of(&self, user: UserId) -> Result<Seat, GameError> {
        Seat::BOTH.into_iter().find(|&seat| self.side(seat).admits(user)).ok_or(GameError::Stranger)
    }

    /// Checks that `user` may move now.
    pub fn check_turn(&self, user: UserId) -> Result<(), GameError> {
        if self.live_seat_of(user)? == self.history.to_move() { Ok(()) } else { Err(GameError::OutOfTurn) }
    }

    fn live_seat_of(&self, user: UserId) -> Result<Seat, GameError> {
        match self.phase {
            Phase::Live => self.seat_of(user),
            Phase::Offered => Err(GameError::NotStarted),
            Phase::Over(_) => Err(GameError::Over),
        }
    }

    /// The bot's level, if it is the bot's turn.
    pub fn bot_to_move(&self) -> Option<Level> {
        self.level().filter(|_| self.phase == Phase::Live && self.history.to_move() != self.terms.host)
    }

    /// Makes a move for the side whose turn it is. Finding whether it ends the game takes work, and the game stays as
    /// it was if the budget runs out.
    pub fn play(&mut self, played: Move, budget: &Budget) -> Result<Result<(), GameError>, SolveError> {
        if self.phase != Phase::Live {
            return Ok(Err(if self.is_over() { GameError::Over } else { GameError::NotStarted }));
        }
        let mut history = self.history.clone();
        if let Err(illegal) = history.push(played, budget)? {
            return Ok(Err(illegal.into()));
        }
        let winner = history.winner(budget)?;
        self.history = history;
        match winner {
            Some(winner) => self.finish(winner, Finish::Play),
            None => self.enter(Phase::Live),
        }
        Ok(Ok(()))
    }

    /// Whether there is a move of the player's, and the bot's answer, to take back.
    pub fn can_undo(&self) -> bool {
        self.level().is_some() && self.history.moves().len() >= 2
    }

    /// Takes back the player's last move and the bot's answer.
    pub fn undo(&mut self, user: UserId) -> Result<(), GameError> {
        self.take_help(user)?;
        if !self.can_undo() {
            return Err(GameError::NothingToUndo);
        }
        self.history.take_back(2)?;
        self.enter(Phase::Live);
        Ok(())
    }

    /// Records that `user`, whose turn it must be, was helped in a game against the bot.
    pub fn take_help(&mut self, user: UserId) -> Result<(), GameError> {
        self.check_turn(user)?;
        self.level().ok_or(GameError::NeedsBot)?;
        if self.terms.is_assignment() {
            return Err(GameError::Unaided);
        }
        self.mark_assisted();
        Ok(())
    }

    /// Whether the player has a lost start, and has not yet moved from it.
    pub fn can_swap(&self) -> bool {
        self.terms.lost_start && self.phase == Phase::Live && self.history.count() < 2
    }

    /// Begins again, with the player on the side that can win.
    pub fn swap_sides(&mut self, user: UserId) -> Result<(), GameError> {
        self.live_seat_of(user)?;
        if !self.can_swap() {
            return Err(GameError::NoSwap);
        }
        (self.terms.lost_start, self.terms.random_opener) = (false, false);
        self.begin_swapped(self.history.start().clone());
        Ok(())
    }

    /// Gives the moves that it replaces.
    fn begin_swapped(&mut self, start: Position) -> History {
        self.sides.reverse();
        self.terms.host = self.terms.host.other();
        self.enter(Phase::Live);
        std::mem::replace(&mut self.history, History::new(start))
    }

    pub fn wants_pings(&self, user: UserId) -> bool {
        self.pinged.contains(&user)
    }

    pub fn toggle_pings(&mut self, user: UserId) -> Result<(), GameError> {
        self.live_seat_of(user)?;
        if self.pinged.extract_if(.., |pinged| *pinged == user).count() == 0 {
            self.pinged.push(user);
        }
        Ok(())
    }

    /// The person to move, if they asked to be told.
    pub fn to_ping(&self) -> Option<UserId> {
        self.side(self.history.to_move()).person().filter(|&user| self.phase == Phase::Live && self.wants_pings(user))
    }

    /// Has no effect once the result stands, or where it would spare a loser their rating.
    pub fn mark_assisted(&mut self) {
        self.assisted |= self.phase == Phase::Live && !self.is_guarded();
    }

    /// Whether a verdict on `asked` tells a player of this live game how it stands.
    pub fn is_revealed_by(&self, asked: &Position) -> bool {
        let own = self.position();
        // `21 game` is misère 1..3 by another name.
        let same_rules = || {
            own.rules() == asked.rules()
                || own.rules().is_misere() == asked.rules().is_misere()
                    && own.rules().table_key() == asked.rules().table_key()
        };
        self.phase == Phase::Live && same_stones(own.heaps(), asked.heaps()) && same_rules()
    }

    /// The seat that `user` may give up.
    pub fn seat_to_resign(&self, user: UserId) -> Result<Seat, GameError> {
        let seat = self.live_seat_of(user)?;
        if self.side(seat).user().is_some_and(|holder| holder != user) { Err(GameError::NotCaptain) } else { Ok(seat) }
    }

    /// Gives up the game in hand.
    pub fn resign(&mut self, user: UserId) -> Result<(), GameError> {
        self.give_up(self.seat_to_resign(user)?, Finish::Resignation);
        Ok(())
    }

    /// Gives up the game in hand, and any that would follow it.
    pub fn leave(&mut self, user: UserId) -> Result<(), GameError> {
        self.resign(user)?;
        if self.is_over() { Ok(()) } else { self.resign(user) }
    }

    pub fn accept(&mut self, user: UserId) -> Result<(), GameError> {
        self.check_offered()?;
        if self.host() == Side::Person(user) {
            return Err(GameError::OwnChallenge);
        }
        if self.guest() != Side::Open && self.guest() != Side::Person(user) {
            return Err(GameError::Stranger);
        }
        self.sides[self.terms.host.other().index()] = Side::Person(user);
        self.enter(Phase::Live);
        Ok(())
    }

    /// Makes a waiting challenge a single casual game.
    pub fn unrate(&mut self) {
        if self.phase == Phase::Offered {
            (self.terms.ratings, self.pair) = (false, None);
        }
    }

    /// Declines a challenge to `user`, or withdraws their own.
    pub fn call_off(&mut self, user: UserId) -> Result<(), GameError> {
        self.check_offered()?;
        let own = self.seat_of(user)? == self.terms.host;
        self.enter(Phase::Over(if own { Outcome::Withdrawn } else { Outcome::Declined }));
        Ok(())
    }

    fn check_offered(&self) -> Result<(), GameError> {
        match self.phase {
            Phase::Offered => Ok(()),
            Phase::Live => Err(GameError::Taken),
            Phase::Over(_) => Err(GameError::Over),
        }
    }

    /// Ends the game if its deadline has passed, and says whether it did. A challenge lapses; the side to move loses.
    pub fn expire(&mut self, now: Millis) -> bool {
        match self.phase {
            Phase::Offered if now >= self.deadline => self.enter(Phase::Over(Outcome::Lapsed)),
            Phase::Live if now >= self.deadline => self.give_up(self.history.to_move(), Finish::Timeout),
            _ => return false,
        }
        true
    }

    /// Notes the time of a change and gives the side to move `allowance` from then.
    pub fn set_deadline(&mut self, now: Millis, allowance: Millis) {
        (self.changed_at, self.allowance, self.deadline) = (now, allowance, now.saturating_add(allowance));
    }

    /// Whether this request has already changed the game, here or in another process.
    pub fn has_obeyed(&self, request: u64) -> bool {
        self.recent_requests.contains(&request)
    }

    pub fn note_request(&mut self, request: u64) {
        self.recent_requests.truncate(RECENT_REQUESTS - 1);
        self.recent_requests.insert(0, request);
    }

    /// Removes every trace of `user` from a finished game, or from a team's.
    pub fn forget(&mut self, user: UserId) {
        for side in self.sides.iter_mut().filter(|side| side.user() == Some(user)) {
            *side = if side.is_team() { Side::Channel } else { Side::Forgotten };
        }
        self.pinged.clear();
        self.rating_changes = None;
        self.recent_requests.clear();
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.step = self.step.wrapping_add(1);
    }
}
