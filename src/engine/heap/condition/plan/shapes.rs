//! What the syntax of a condition shows about how it varies with k.

use crate::engine::{
    arithmetic::gcd,
    heap::condition::{
        Comparison, Condition, Function, Linear, Operator, Region, Term, Values,
        Variable::{self, K, N},
    },
};

const LONGEST_PERIOD: u64 = 1 << 16;

/// The heaps that a plan is for.
#[derive(Clone, Copy)]
pub struct Stretch {
    pub first: usize,
    pub last: usize,
    /// Those heaps, and every amount in a word that one of them uses.
    pub region: Region,
}

impl Stretch {
    pub fn around(heap: usize) -> Self {
        let last = heap.next_power_of_two();
        let first = last / 2 + 1;
        let at = |amount: usize, heap: usize| Values::default().with(K, amount as u64).with(N, heap as u64);
        Self { first, last, region: Region { high: at(last, last), ..Region::point(at(1, first)) } }
    }

    pub fn contains(&self, heap: usize) -> bool {
        (self.first..=self.last).contains(&heap)
    }

    pub fn is_safe(&self, condition: &Condition) -> bool {
        self.region.truth(condition).is_some()
    }

    /// The way that a safe term goes as k grows, if it keeps to one: -1, 0 or 1.
    pub fn slope(&self, term: &Term) -> Option<i8> {
        if !has(term, K) {
            return Some(0);
        }
        let sign = |term: &Term| {
            let (low, high) = self.region.bounds(term)?;
            if low >= 0 { Some(1) } else { (high <= 0).then_some(-1) }
        };
        let scaled = |slope: i8, by: &Term| if slope == 0 { Some(0) } else { Some(slope * sign(by)?) };
        if let Some(linear) = Linear::of(term) {
            return Some(linear.factor(K).signum() as i8);
        } else if let Term::Call(function, terms) = term {
            let is_rising = ["min", "max", "sqrt"].contains(&function.row().name);
            return terms.iter().try_fold(0, |all, term| joint(all, self.slope(term)?)).filter(|_| is_rising);
        }
        let (left, operator, right) = last_step(term)?;
        let (one, other) = (self.slope(&left)?, self.slope(right)?);
        match operator {
            Operator::Add => joint(one, other),
            Operator::Subtract => joint(one, -other),
            Operator::Multiply => joint(scaled(one, right)?, scaled(other, &left)?),
            Operator::Divide => joint(scaled(one, right)?, scaled(-other, &left)?),
            Operator::Power if self.region.bounds(&left)?.0 >= 1 => joint(one, other),
            _ => None,
        }
    }
}

/// The slope of a sum.
pub fn joint(one: i8, other: i8) -> Option<i8> {
    (one * other >= 0).then_some((one + other).signum())
}

pub fn has(term: &Term, variable: Variable) -> bool {
    term.any_leaf(&mut |leaf| *leaf == Term::Variable(variable))
}

pub fn constant(term: &Term) -> Option<i128> {
    if has(term, K) || has(term, N) { None } else { term.value(&Values::default(), &mut 0).ok() }
}

/// A term as its last operator and what that applies to.
pub fn last_step(term: &Term) -> Option<(Term, Operator, &Term)> {
    match term {
        Term::Negate(inner) => Some((Term::Number(0), Operator::Subtract, inner)),
        Term::Chain(first, rest) => {
            let ((operator, right), before) = rest.split_last()?;
            let left = if before.is_empty() { (**first).clone() } else { Term::Chain(first.clone(), before.to_vec()) };
            Some((left, *operator, right))
        }
        _ => None,
    }
}

/// A step in one variable that leaves a safe condition as it is.
pub fn period(condition: &Condition, of: Variable) -> Option<usize> {
    let length = match condition {
        Condition::Compare(left, _, right) => common([left, right].map(|term| repeat(term, None, of))),
        Condition::Test(function, terms) => repeat_of_call(*function, terms, of),
        Condition::Not(inner) => return period(inner, of),
        Condition::All(parts) | Condition::Any(parts) => {
            common(parts.iter().map(|part| Some(period(part, of)? as u64)))
        }
    };
    Some(length? as usize)
}

/// The least multiple of them all, unless it is long.
pub fn common(periods: impl IntoIterator<Item = Option<u64>>) -> Option<u64> {
    periods.into_iter().try_fold(1, |all: u64, period| {
        let period = period?;
        Some(all / gcd(all.into(), period.into()) as u64 * period).filter(|&all| all <= LONGEST_PERIOD)
    })
}

fn as_modulus(term: &Term) -> Option<u64> {
    constant(term)?.unsigned_abs().try_into().ok().filter(|modulus| (1..=LONGEST_PERIOD).contains(modulus))
}

/// The period of a term, or of its remainder by a modulus.
fn repeat(term: &Term, modulus: Option<u64>, of: Variable) -> Option<u64> {
    match term {
        _ if !has(term, of) => return Some(1),
        Term::Variable(_) => return modulus.filter(|&modulus| modulus <= LONGEST_PERIOD),
        Term::Call(function, terms) if function.row().name == "xor" => {
            return common(terms.iter().map(|term| repeat(term, modulus.filter(|low| low.is_power_of_two()), of)));
        }
        Term::Call(function, terms) => return repeat_of_call(*function, terms, of),
        _ => {}
    }
    let (left, operator, right) = last_step(term)?;
    let both = |modulus| common([repeat(&left, modulus, of), repeat(right, modulus, of)]);
    match (operator, as_modulus(right)) {
        (Operator::Add | Operator::Subtract | Operator::Multiply, _) => both(modulus),
        (Operator::Power, Some(_)) => repeat(&left, modulus, of),
        (Operator::Remainder, Some(by)) => repeat(&left, Some(by), of),
        (Operator::Divide, Some(by)) => repeat(&left, modulus.and_then(|modulus| modulus.checked_mul(by)), of),
        (Operator::And, _) => {
            let mask = [&left, right].into_iter().find_map(|side| u32::try_from(constant(side)?).ok());
            both(
                mask.map(|mask| (u64::from(mask) + 1).next_power_of_two())
                    .or(modulus.filter(|low| low.is_power_of_two())),
            )
        }
        _ => both(None),
    }
}

fn repeat_of_call(function: Function, terms: &[Term], of: Variable) -> Option<u64> {
    let modulus = match function.row().name {
        "divides" => as_modulus(&terms[0]),
        "gcd" => terms.iter().find_map(as_modulus),
        _ => None,
    };
    common(terms.iter().map(|term| repeat(term, modulus, of)))
}

/// The term without k that an atom asks k to divide, and whether the atom is the denial of that.
pub fn dividend(atom: &Condition) -> Option<(Term, bool)> {
    let of_remainder = |remainder: &Term, number: &Term, holds: &dyn Fn(i128, i128) -> bool| {
        let (left, Operator::Remainder, &Term::AMOUNT) = last_step(remainder)? else { return None };
        let number = constant(number).filter(|number| (0..=1).contains(number))?;
        let [none, one, more] = [0, 1, 2].map(|remainder| holds(remainder, number));
        (none != one && one == more).then_some((left, one))
    };
    let found = match atom {
        Condition::Test(function, terms) if function.row().name == "divides" && terms[0] == Term::AMOUNT => {
            Some((terms[1].clone(), false))
        }
        Condition::Compare(left, comparison, right) => of_remainder(left, right, &|a, b| comparison.holds(a, b))
            .or_else(|| of_remainder(right, left, &|a, b| comparison.holds(b, a))),
        _ => None,
    };
    found.filter(|(term, _)| !has(term, K))
}

/// The term h without k, if a condition depends on k only through gcd(k, h).
pub fn gcd_partner(condition: &Condition) -> Option<Term> {
    let mut partner = None;
    let only_so = holds_by_gcd(condition, &mut partner);
    partner.filter(|_| only_so)
}

fn holds_by_gcd(condition: &Condition, partner: &mut Option<Term>) -> bool {
    match condition {
        Condition::Compare(left, _, right) => is_by_gcd(left, partner) && is_by_gcd(right, partner),
        Condition::Test(_, terms) => terms.iter().all(|term| is_by_gcd(term, partner)),
        Condition::Not(inner) => holds_by_gcd(inner, partner),
        Condition::All(parts) | Condition::Any(parts) => parts.iter().all(|part| holds_by_gcd(part, partner)),
    }
}

fn is_by_gcd(term: &Term, partner: &mut Option<Term>) -> bool {
    match term {
        _ if !has(term, K) => true,
        Term::Call(function, terms) => {
            let own = match &terms[..] {
                [one, other] if function.row().name == "gcd" => {
                    partner_in(one, other).or_else(|| partner_in(other, one))
                }
                _ => None,
            };
            match own {
                Some(own) => *partner.get_or_insert_with(|| own.clone()) == own,
                None => terms.iter().all(|term| is_by_gcd(term, partner)),
            }
        }
        _ => last_step(term).is_some_and(|(left, _, right)| is_by_gcd(&left, partner) && is_by_gcd(right, partner)),
    }
}

/// One step of Euclid's algorithm shows gcd(k, n - k) and gcd(n + k, n) to be gcd(k, n).
fn partner_in(one: &Term, other: &Term) -> Option<Term> {
    if *one == Term::AMOUNT {
        let rest = other.replacing(&Term::AMOUNT, &Term::Number(0));
        return (!has(other, K) || Linear::of(other).is_some()).then_some(rest);
    }
    let linear = Linear::of(one)?;
    (*other == Term::HEAP && linear.constant == 0 && linear.factor(K).abs() == 1).then_some(Term::HEAP)
}

/// Whether an atom depends on the heap and the amount only through n + `sign` · k, failures included.
pub fn slides(atom: &Condition, sign: i128, stretch: &Stretch) -> bool {
    match atom {
        Condition::Compare(left, _, right) => is_along(left, sign, stretch) && is_along(right, sign, stretch),
        Condition::Test(_, terms) => terms.iter().all(|term| is_along(term, sign, stretch)),
        _ => false,
    }
}

fn is_along(term: &Term, sign: i128, stretch: &Stretch) -> bool {
    let along = |term: &Term| is_along(term, sign, stretch);
    match (Linear::of(term), term) {
        (Some(linear), _) => {
            stretch.region.bounds(term).is_some() && linear.factor(N).checked_mul(sign) == Some(linear.factor(K))
        }
        (None, Term::Call(_, terms)) => terms.iter().all(along),
        (None, _) => last_step(term).is_some_and(|(left, _, right)| along(&left) && along(right)),
    }
}

/// `x in {…}` as comparisons, which are the same where nothing fails.
pub fn as_comparisons(atom: &Condition) -> Option<Condition> {
    let Condition::Test(function, terms) = atom else { return None };
    let compare = |comparison, end: &Term| Condition::Compare(terms[0].clone(), comparison, end.clone());
    let within = |ends: &[Term]| {
        if ends[0] == ends[1] {
            compare(Comparison::Equal, &ends[0])
        } else {
            compare(Comparison::AtLeast, &ends[0]).and(compare(Comparison::AtMost, &ends[1]))
        }
    };
    (function.row().name == "in").then(|| Condition::Any(terms[1..].chunks(2).map(within).collect()))
}
