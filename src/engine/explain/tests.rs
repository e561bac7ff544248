//! Every step's numbers are checked against the verdict, and its claims against the game.

use super::*;
use crate::engine::{MAX_HEAP, Period, games::AnyVariant};

/// Games that are solved at any size, unless they are under misère.
const UNBOUNDED: &str = "nim|1..3|take 1|1..10^18|2..5|all but 1,2|1,3,4|2,5,7|1000,2001|odd|even|at most half|divisors|\
    proper divisors|lasker|kayles|split|dawson's chess|0.31|take 1,2; take 1,3,4; nim|take 2..3; kayles|wythoff|\
    fibonacci nim|fibonacci nim, last take 2|moore 1|moore 2|staircase|euclid|leetcode 2029|\
    leetcode 2029, sum 1, second to move|leetcode 2029, sum 2|1,2,5|1,2,999999999|1 or prime powers|multiples of 3|\
    take k where k <= n / 3|take k where k <= (n - 1) / 2|take k where k <= (n + 1) / 2|take k where k <= n - 2";
const BOUNDED: &str = "squares|primes|all but 1,3|grundy|take 1,2 or split|take k where k <= 2 or 2 * k = n|stone ix|\
    stone ix, stuck loses|21 game|take 1,2; divisors|coprime|1 or primes|take 1 or split into 3..4|\
    take 1 or n -> (n / 2, n / 2, n / 2) where n % 2 = 0|take 1,2; n -> n / 2|take 1,2 vs take 1,3|1,2 from another heap|\
    take k where k < 4 and k != last, each heap remembers|(a, b) -> (a - 2k, b + k)|1,2 from each of any heaps";
/// Games that only the prover solves on vast heaps, with how many heaps.
const PROVED: [(&str, usize); 13] = [
    ("powers of 2", 1),
    ("misere powers of 2", 1),
    ("powers of 10", 1),
    ("powers of 2", 5),
    ("misere powers of 2", 4),
    ("powers of 4; take 1,3,4; nim", 3),
    ("take 1 or n -> n / 2", 3),
    ("take 1,4 vs take 2,3", 1),
    ("take k where k < 2 * last, last take 7", 1),
    ("take k where k <= last, last take 3", 2),
    ("(a, b) -> (a - 2k, b + k)", 2),
    ("misere at least half", 2),
    ("any or (a, b, c) -> (a - k, b - k, c - k)", 3),
];

/// Small positions of every family under both endings, and vast ones where they can be solved.
pub fn samples() -> Vec<(Position, Explanation)> {
    let mut rng = fastrand::Rng::with_seed(6);
    let named = AnyVariant::all()
        .map(|game| game.get().names().example)
        .filter(|name| !UNBOUNDED.contains(name) && !BOUNDED.contains(name));
    let small = UNBOUNDED
        .split('|')
        .chain(BOUNDED.split('|'))
        .chain(named)
        .flat_map(|rules| [(rules, false, 9), (rules, true, 7)]);
    let vast = UNBOUNDED.split('|').chain([
        "misere nim",
        "misere 1,3,4",
        "misere 1..3",
        "misere wythoff",
        "misere kayles",
        "21 game",
    ]);
    let mut samples = Vec::new();
    for (rules, misere, largest) in small.chain(vast.map(|rules| (rules, false, MAX_HEAP))) {
        let Ok(rules) = Rules::parse(rules, misere) else { continue };
        let mut tables = Tables::new();
        for round in 0..if largest == MAX_HEAP { 4 } else { 24 } {
            let count = rules.shape().heap_count.unwrap_or(1 + round % 4);
            let scale = if count == 1 && largest < MAX_HEAP { 2 * largest } else { largest };
            let heaps = (0..count).map(|_| rng.u64(0..=scale)).collect();
            if let Ok(position) = Position::new(rules.clone(), heaps) {
                let explanation = explain(&mut tables, &position, &Budget::default()).unwrap();
                samples.push((position, explanation));
            }
        }
    }
    for (rules, count) in PROVED {
        let (rules, mut tables) = (Rules::parse(rules, false).unwrap(), Tables::new());
        let mut position = Position::new(rules, (0..count).map(|_| rng.u64(1..=MAX_HEAP)).collect()).unwrap();
        for turn in 0..2 {
            let explanation = explain(&mut tables, &position, &Budget::default()).unwrap();
            let is_proved = explanation.steps.iter().any(|step| matches!(step, Step::Remark("explain-proof-title", _)));
            assert!(is_proved || turn > 0, "{position:?}");
            let winning = explanation.verdict.as_ref().unwrap().winning_moves.first().cloned();
            let next = position.after(&winning.unwrap_or_else(|| position.moves(1).remove(0)));
            samples.push((std::mem::replace(&mut position, next), explanation));
        }
    }
    let crowd = |rules, rng: &mut fastrand::Rng| {
        let heaps = (0..3000).map(|_| rng.u64(1..=MAX_HEAP)).collect();
        Position::new(Rules::parse(rules, false).unwrap(), heaps).unwrap()
    };
    for rules in ["nim", "misere nim", "1,3,4", "kayles", "moore 2000", "staircase", "stone ix", "leetcode 2029"] {
        let position = crowd(rules, &mut rng);
        let explanation = explain(&mut Tables::new(), &position, &Budget::default()).unwrap();
        samples.push((position, explanation));
    }
    samples
}

fn numbers(words: &Words) -> Vec<u64> {
    match words {
        Words::Number(number) => vec![*number as u64],
        Words::Joined(items, _) => items.iter().flat_map(numbers).collect(),
        other => panic!("{other:?}"),
    }
}

/// A reader who follows the arrows that are shown goes the way that is shown, and comes to the verdict.
fn check_machines(test: &[Paragraph], is_lost: bool) {
    for paragraph in test {
        let Paragraph::Machine(diagram) = paragraph else { continue };
        let run = diagram.run.as_ref().unwrap();
        assert_eq!(run.stuck_at().is_none() && diagram.accepts[run.last_state()], is_lost);
        let Some(arrows) = &diagram.arrows else { continue };
        let followed = run.columns.iter().scan(0, |state, column| {
            *state = arrows.iter().find(|arrow| arrow.from == *state && arrow.columns.contains(column))?.to;
            Some(*state)
        });
        assert_eq!(followed.collect::<Vec<_>>(), run.states);
    }
}

struct Checker<'a> {
    tables: &'a mut Tables,
    position: &'a Position,
    won: bool,
}

impl Checker<'_> {
    fn is_lost(&mut self, position: &Position) -> bool {
        self.tables.winner(position, &Budget::default()).unwrap() == Player::Second
    }

    fn heaps_lose(&mut self, rules: Rules, heaps: &[u64]) -> bool {
        self.is_lost(&Position::new(rules, heaps.to_vec()).unwrap())
    }

    fn wins(&mut self, played: &Move) -> bool {
        self.is_lost(&self.position.play(played).unwrap())
    }

    fn value(&mut self, rules: &Rules, size: u64) -> u64 {
        let Some(rule) = rules.rule_of(0).filter(|_| size < 1 << 20) else {
            let heap = Position::new(rules.clone(), vec![size]).unwrap();
            return self.tables.solve(&heap, &Budget::default()).unwrap().grundy.unwrap().0;
        };
        self.tables.heap_value(&rule, size, &Budget::default()).unwrap().0
    }

    /// Whether the step states the verdict.
    fn check(&mut self, step: &Step, rule: &mut Rules) -> bool {
        let (position, rules) = (self.position, self.position.rules());
        match step {
            Step::Over => assert_eq!(position.ending(), Some(Player::winning(self.won))),
            Step::Test { is_lost: Some(is_lost), test, .. } => {
                assert_eq!(*is_lost, !self.won);
                check_machines(test, *is_lost);
            }
            Step::Test { is_lost: None, .. } => assert_eq!(position.state().total() % 3, 0),
            Step::Ferguson { tally, .. } => assert_eq!(tally.is_lost(), !self.won),
            Step::Columns { columns, .. } => {
                assert_eq!(columns.rows.iter().fold(columns.hidden_xor, |xor, row| xor ^ row.1), columns.xor);
                assert_eq!(columns.rows.len() + columns.hidden, position.heaps().len());
                assert_eq!(columns.xor != 0, self.won);
            }
            Step::Lookup { heaps, hidden } => {
                for valued in heaps {
                    let size = if let Source::SameAs(size) = valued.source { size } else { valued.size };
                    assert_eq!(self.value(&rules.alone(valued.heap).unwrap(), size), valued.value);
                }
                if rules.is_misere() || *hidden > 0 {
                    return false;
                }
                assert_eq!(heaps.iter().fold(0, |xor, valued| xor ^ valued.value) != 0, self.won);
            }
            Step::Outcome { lost, same_as, options, .. } => {
                assert_eq!(*lost, !self.won);
                assert!(same_as.is_none_or(|size| self.heaps_lose(rule.clone(), &[size]) == *lost));
                assert!(options.as_ref().is_none_or(|options| options.iter().any(|option| option.1) == self.won));
            }
            Step::Search { moves, .. } => {
                assert!(moves.iter().all(|judged| self.wins(&judged.played) == judged.wins));
                assert_eq!(moves.iter().any(|judged| judged.wins), self.won);
            }
            _ => {
                self.check_aside(step, rule);
                return false;
            }
        }
        true
    }

    /// `rule` is the rule of the last table, to which worked values and periods refer.
    fn check_aside(&mut self, step: &Step, rule: &mut Rules) {
        let (position, rules) = (self.position, self.position.rules());
        match step {
            Step::Values { rules, .. } => *rule = rules.clone(),
            Step::Outcomes { .. } => {
                *rule = Rules::of_one(rules.rule_of(sole_heap(position).unwrap()).unwrap())
                    .with_misere(rules.is_misere())
                    .unwrap();
            }
            Step::Mex(worked) => {
                for Worked { options, value, .. } in worked {
                    assert_eq!(
                        (0..=options.len() as u64).find(|value| options.iter().all(|parts| xor_of(parts) != *value)),
                        Some(*value)
                    );
                }
            }
            Step::Period { period, of, proof } => self.check_period(rule, *period, *of, *proof),
            Step::Landing { played, lesson } => {
                assert!(self.wins(played) && lesson.as_ref().is_none_or(|lesson| lesson.is_lost == Some(true)));
                check_machines(lesson.as_ref().map_or(&[], |lesson| &lesson.test), true);
            }
            Step::Evening { change, raising, .. } => {
                assert!(raising.as_ref().is_none_or(Change::raises));
                for change in raising.iter().chain([change]) {
                    assert!(self.wins(&change.played));
                    match change.ones_left {
                        Some(ones) => assert_eq!(ones % 2, 1),
                        None => assert_eq!(change.before.1 ^ change.xor_before, xor_of(&change.after)),
                    }
                }
            }
            Step::Line { moves, finished } => {
                let end = moves.iter().fold(position.clone(), |position, shown| position.play(&shown.played).unwrap());
                assert_eq!(end.ending().is_some(), *finished);
                assert_eq!(self.is_lost(&end), self.won == (moves.len() % 2 == 1));
            }
            Step::Remark("explain-twins-title", text) => {
                let [Paragraph::Text(Words::Message(_, twins))] = &text[..] else { panic!("{text:?}") };
                let [lost, won] = [0, 1].map(|twin| numbers(&twins[twin].1));
                assert!(lost.iter().zip(&won).all(|(a, b)| a % 3 == b % 3));
                assert!(self.heaps_lose(rules.clone(), &lost) && !self.heaps_lose(rules.clone(), &won));
            }
            Step::Departure { normal_winner, normal_move } => {
                let lost = self.heaps_lose(rules.with_misere(false).unwrap(), position.heaps());
                assert_eq!(lost, *normal_winner == Player::Second);
                assert!(normal_move.as_ref().is_none_or(|judged| self.wins(&judged.played) == judged.wins));
            }
            Step::Replies { after, tries, .. } => {
                let start = after.as_ref().map_or(position.clone(), |shown| position.play(&shown.played).unwrap());
                assert!(self.is_lost(&start));
                for Try { tried, reply } in tries {
                    let next = start.play(tried).unwrap();
                    match reply {
                        Some(reply) => assert!(self.is_lost(&next.play(&reply.played).unwrap())),
                        None => assert_eq!(next.ending(), Some(Player::First)),
                    }
                }
            }
            _ => {}
        }
    }

    fn check_period(&mut self, rule: &Rules, period: Period, of: Repeating, proof: Proof) {
        let (sizes, most) = match proof {
            Proof::Window { from, width } => (from..=from + width - 1, width),
            Proof::GuySmith { most, checked_to } => (period.start..=checked_to, most),
        };
        let mut entry = |size| match of {
            Repeating::Values => self.value(rule, size),
            Repeating::Outcomes => self.heaps_lose(rule.clone(), &[size]).into(),
        };
        assert!(sizes.into_iter().all(|size| entry(size) == entry(size + period.length)));
        for played in Position::new(rule.clone(), vec![most + 40]).unwrap().moves(1000) {
            assert!(played.parts().iter().sum::<u64>() >= 40, "{played:?} takes more than {most}");
        }
    }
}

#[test]
fn the_steps_agree_with_the_verdict() {
    let mut tables = Tables::new();
    for (position, Explanation { verdict, steps }) in samples() {
        let context = format!(
            "{} (misère: {}) on {:.200}",
            position.rules(),
            position.rules().is_misere(),
            format!("{:?}", position.heaps())
        );
        let won = verdict.unwrap().winner == Player::First;
        let mut checker = Checker { tables: &mut tables, position: &position, won };
        let mut rule = Rules::default();
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
            steps.iter().filter(|step| checker.check(step, &mut rule)).count()
        }));
        let conclusions = outcome.unwrap_or_else(|_| panic!("{context}: {steps:?}"));
        // A lone heap of Nim has its move for a reason.
        assert!(conclusions > 0 || matches!(steps[..], [Step::Evening { .. }]), "{context}: {steps:?}");
        let answered = steps.iter().any(|step| matches!(step, Step::Replies { after: None, .. }));
        assert_eq!(answered, !won && position.ending().is_none(), "{context}");
    }
}

fn steps(heaps: &str, rules: &str) -> Vec<Step> {
    explain(&mut Tables::new(), &Position::parse(heaps, rules, false).unwrap(), &Budget::default()).unwrap().steps
}

#[test]
fn every_try_from_a_small_lost_position_is_answered() {
    let pages = steps("1 3 5 7", "nim").into_iter().filter_map(|step| match step {
        Step::Replies { tries, complete: true, .. } => Some(tries.len()),
        _ => None,
    });
    assert_eq!(pages.sum::<usize>(), 16);
}

#[test]
fn an_unknown_position_still_shows_its_small_heaps() {
    let position = Position::parse("10^18", "officers", false).unwrap();
    let (mut tables, budget) = (Tables::new(), || Budget::default().with_steps(100_000));
    assert!(matches!(explain(&mut tables, &position, &budget()), Err(SolveError::Unknown(_))));
    let steps = small_heaps(&mut tables, &position, &budget());
    assert!(matches!(&steps[..], [Step::Values { values, .. }, Step::Mex(_)] if values[..6] == [0, 0, 1, 2, 0, 1]));
}
