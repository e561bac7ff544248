//! A position, and the playing of a move.

mod digits;
mod extent;
mod listing;
mod query;

use serde::{Deserialize, Serialize};

use super::{
    Budget, IllegalMove, InputError, MAX_HEAP, Move, Rules, SolveError,
    automata::results::Wish,
    move_sets::Moves,
    moves::On,
    notation::{MAX_HEAPS, named_start, parse_heaps},
    question::too_large,
    reader::Problem,
    sequence::Halt,
    state::State,
    variant::Start,
};

const REPLAY_STEPS: u64 = 50_000;

/// Rules and heaps. The rules carry any memory of earlier moves, so they can change with a move.
///
/// ```
/// use nimbot::engine::{Player, Position};
///
/// let position = Position::parse("2", "take 2,3", false)?;
/// let after = position.play(&position.moves(1)[0])?;
/// assert_eq!((after.heaps(), after.ending()), (&[0][..], Some(Player::Second)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Position {
    /// Their memory is a copy of the state's.
    rules: Rules,
    state: State,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    rules: Rules,
    heaps: Vec<u64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    fatal: bool,
}

impl From<Position> for Stored {
    fn from(Position { rules, state }: Position) -> Self {
        Self { rules, heaps: state.heaps, fatal: state.fatal }
    }
}

impl TryFrom<Stored> for Position {
    type Error = InputError;

    /// Play can pass the limits on a start: it can pile up a heap, or leave none.
    fn try_from(Stored { rules, heaps, fatal }: Stored) -> Result<Self, InputError> {
        let limit = *rules.shape().sizes.end();
        Self::checked(rules, heaps, fatal, limit)
    }
}

impl Position {
    /// A position with the first player to move.
    ///
    /// # Errors
    /// If the heaps pass a limit or do not suit the rules.
    pub fn new(rules: Rules, heaps: Vec<u64>) -> Result<Self, InputError> {
        if heaps.is_empty() {
            return Err(InputError::new(Problem::NoHeaps, ""));
        }
        Self::checked(rules, heaps, false, MAX_HEAP)
    }

    /// Reads heaps and rules. With no heaps, `21 game` starts from 21, and a sentence from the heaps that it names.
    ///
    /// # Errors
    /// As [`Rules::parse`], [`parse_heaps`] and [`Position::new`].
    pub fn parse(heaps: &str, rules: &str, misere: bool) -> Result<Self, InputError> {
        let (typed, rules) = (rules, Rules::parse(rules, misere)?);
        if !heaps.trim().is_empty() {
            return Self::new(rules, parse_heaps(heaps)?);
        }
        let named = named_start(typed);
        Self::usual(&rules).filter(|_| named.is_empty()).map_or_else(|| Self::new(rules, named), Ok)
    }

    /// The start that the rules name, if they name one.
    pub(crate) fn usual(rules: &Rules) -> Option<Self> {
        let Start::Usual(heap) = rules.shape().start else { return None };
        Self::new(rules.clone(), vec![heap]).ok()
    }

    fn checked(rules: Rules, heaps: Vec<u64>, fatal: bool, limit: u64) -> Result<Self, InputError> {
        let about_rules = |problem| Err(InputError::new(problem, &rules.to_string()));
        let (given, shape) = (heaps.len(), rules.shape());
        if given > MAX_HEAPS {
            return Err(InputError::new(Problem::TooManyHeaps, ""));
        }
        if let Some(heap) = heaps.iter().find(|&&heap| heap > limit) {
            return Err(InputError::new(Problem::TooLarge, &heap.to_string()));
        }
        if let Some(needed) = shape.heap_count.filter(|&needed| needed != given) {
            return about_rules(Problem::HeapCount { needed, given });
        }
        if let Some(heap) = rules.memory.last_heap.filter(|&heap| heap >= given) {
            return about_rules(Problem::HeapCount { needed: heap + 1, given });
        }
        if let Some(index) = heaps.iter().position(|heap| heap < shape.sizes.start()) {
            return about_rules(Problem::EmptyHeap { number: index + 1 });
        }
        Ok(Self { state: State { heaps, memory: rules.memory.clone(), fatal }, rules })
    }

    /// The rules from here on.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The heaps, in order. An emptied heap stays as 0.
    pub fn heaps(&self) -> &[u64] {
        &self.state.heaps
    }

    pub(crate) fn state(&self) -> &State {
        &self.state
    }

    /// The position after a move.
    ///
    /// # Errors
    /// If the move is not legal here.
    pub fn play(&self, played: &Move) -> Result<Self, IllegalMove> {
        self.play_within(played, &listing::listing_budget()).unwrap_or(Err(IllegalMove::NotInRules))
    }

    /// To check a replacement is to find the choices that give it, which can be work.
    pub(crate) fn play_within(&self, played: &Move, budget: &Budget) -> Result<Result<Self, IllegalMove>, SolveError> {
        Ok(match self.allows(played, budget)? {
            true => Ok(self.after(played)),
            false if self.state.fatal => Err(IllegalMove::GameOver),
            false => Err(IllegalMove::NotInRules),
        })
    }

    /// For a move that was checked when it was made. It is refused only if a moment shows it to be illegal.
    pub(crate) fn replay(&self, played: &Move) -> Result<Self, IllegalMove> {
        let moment = listing::listing_budget().slice(REPLAY_STEPS);
        self.play_within(played, &moment).unwrap_or_else(|_| Ok(self.after(played)))
    }

    /// The position after a move that is known to be legal.
    pub(crate) fn after(&self, played: &Move) -> Self {
        let mut after = self.clone();
        self.rules.game().play(&mut after.state, played);
        after.rules.memory.clone_from(&after.state.memory);
        after
    }

    /// The heaps that a legal move leaves.
    pub(crate) fn heaps_after(&self, played: &Move) -> Vec<u64> {
        let mut heaps = self.heaps().to_vec();
        played.apply(&mut heaps);
        heaps
    }

    fn allows(&self, played: &Move, budget: &Budget) -> Result<bool, SolveError> {
        if let Ok(is_legal) = self.sets_have(played, &self.patience(1, budget)) {
            return Ok(is_legal);
        }
        let after = played.is_well_formed(self.heaps()).then(|| self.heaps_after(played));
        let found = match after.filter(|after| after.len() == self.heaps().len()) {
            Some(after) => self.by_digits(|heap| Wish::Leave(after[heap]), 1, budget).map_err(too_large)?,
            None => None,
        };
        found.map_or_else(|| self.sets_have(played, budget), |found| Ok(found.contains(played)))
    }

    fn sets_have(&self, played: &Move, budget: &Budget) -> Result<bool, SolveError> {
        // A move that may use several heaps may also change just one.
        let places = [played.on()].into_iter().chain(Some(On::Several(None)).filter(|&on| on != played.on()));
        for set in places.flat_map(|on| self.move_sets(on)) {
            match set.contains(played, budget) {
                Ok(true) => return Ok(true),
                Err(Halt::Exhausted(cause)) => return Err(too_large(cause)),
                Ok(false) | Err(Halt::Condition(_)) => {}
            }
        }
        Ok(false)
    }

    fn move_sets(&self, on: On) -> Moves<'_> {
        let is_gone = matches!(on, On::Heap(heap) | On::Several(Some(heap)) if heap >= self.heaps().len());
        if is_gone || self.state.fatal { Vec::new() } else { self.rules.game().moves(&self.state, on) }
    }
}
