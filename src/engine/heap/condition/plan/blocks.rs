//! Evaluates terms for the 64 amounts of a word at once, in the narrowest integers that their ranges allow.

use super::shapes::{constant, has, last_step};
use crate::engine::{
    ArithmeticFault,
    heap::condition::{
        Comparison, Condition, Operator, Region, Term, Values, Variable::K, bounds::combine, functions::Interval,
    },
    sequence::{all_or_none, ones},
};

/// The most values of a function that are remembered.
const LARGEST_MEMO: usize = 1 << 19;
const UNKNOWN: i16 = i16::MIN;

type Apply = fn(&[i128], &mut u64) -> Result<i128, ArithmeticFault>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Operation {
    Add,
    Subtract,
    Multiply,
    And,
    Xor,
    Min,
    Max,
    Divide,
    Remainder,
    /// A remainder that is the whole dividend where the divisor is 0.
    Leftover,
    Gcd,
}

/// What fills a register. It reads only those before it.
enum Step {
    Amount,
    /// A term without k, which is worked out once for a heap.
    Hoisted(Term),
    Binary(Operation, usize, usize),
    Call(Call),
}

/// A function that goes lane by lane.
struct Call {
    apply: Apply,
    registers: Vec<usize>,
    arguments: Vec<i128>,
    /// Values by the first argument from `least` on, where the others are constant.
    memo: Vec<i16>,
    least: i128,
}

enum Registers {
    Narrow(Vec<[i32; 64]>),
    Wide(Vec<[i64; 64]>),
}

/// An atom or a term, compiled for a region.
pub struct Blocks {
    steps: Vec<Step>,
    registers: Registers,
    test: (usize, Comparison, usize),
    /// The steps of a word, but for those of calls.
    pub cost: usize,
}

struct Compiler<'a> {
    region: &'a Region,
    steps: Vec<Step>,
    ranges: Vec<Interval>,
    /// The bytes left for memos.
    room: usize,
}

fn magnitude((low, high): Interval) -> i128 {
    high.max(-low)
}

impl Compiler<'_> {
    fn add(&mut self, step: Step, range: Interval) -> Option<usize> {
        self.steps.push(step);
        self.ranges.push(range);
        (range.0 > i64::MIN.into() && range.1 <= i64::MAX.into()).then_some(self.steps.len() - 1)
    }

    fn term(&mut self, term: &Term) -> Option<usize> {
        match term {
            _ if !has(term, K) => self.add(Step::Hoisted(term.clone()), self.region.bounds(term)?),
            Term::Variable(_) => match self.steps.iter().position(|step| matches!(step, Step::Amount)) {
                None => self.add(Step::Amount, self.region.bounds(term)?),
                known => known,
            },
            Term::Call(function, terms) => {
                let (row, all) =
                    (function.row(), terms.iter().map(|term| self.term(term)).collect::<Option<Vec<_>>>()?);
                let ranges: Vec<_> = all.iter().map(|&register| self.ranges[register]).collect();
                let operation = match row.name {
                    "xor" => Operation::Xor,
                    "min" => Operation::Min,
                    "max" => Operation::Max,
                    // Only narrow numbers are divided in vectors.
                    "gcd" if ranges.iter().all(|&range| magnitude(range) <= i32::MAX.into()) => Operation::Gcd,
                    "abs" => {
                        let zero = self.term(&Term::Number(0))?;
                        let negated = self.binary(Operation::Subtract, zero, all[0])?;
                        return self.binary(Operation::Max, all[0], negated);
                    }
                    // A negative number fails when it is met.
                    "sqrt" => return self.call(row.value, all, (0, ranges[0].1.max(0).isqrt())),
                    _ => return self.call(row.value, all, (row.bounds)(&ranges)?),
                };
                all[1..].iter().try_fold(all[0], |left, &right| self.binary(operation, left, right))
            }
            _ => {
                let (left, operator, right) = last_step(term)?;
                let left = self.term(&left)?;
                if let (Operator::Power, Some(power @ 1..=8)) = (operator, constant(right)) {
                    return (1..power).try_fold(left, |product, _| self.binary(Operation::Multiply, product, left));
                }
                let right = self.term(right)?;
                let operation = match operator {
                    Operator::Add => Operation::Add,
                    Operator::Subtract => Operation::Subtract,
                    Operator::Multiply => Operation::Multiply,
                    Operator::Divide => Operation::Divide,
                    Operator::Remainder => Operation::Remainder,
                    Operator::And => Operation::And,
                    Operator::Power => {
                        let range = combine(self.ranges[left], operator, self.ranges[right])?;
                        return self.call(|x, _| Operator::Power.apply(x[0], x[1]), vec![left, right], range);
                    }
                };
                self.binary(operation, left, right)
            }
        }
    }

    fn binary(&mut self, operation: Operation, left: usize, right: usize) -> Option<usize> {
        let (one, other) = (self.ranges[left], self.ranges[right]);
        let (by, either_sign) = (|operator| combine(one, operator, other), |most: i128| (-most, most));
        let larger = magnitude(one).max(magnitude(other));
        let range = match operation {
            Operation::Add => by(Operator::Add)?,
            Operation::Subtract => by(Operator::Subtract)?,
            Operation::Multiply => by(Operator::Multiply)?,
            Operation::And | Operation::Xor => {
                let bits = (larger.unsigned_abs() + 1).next_power_of_two().cast_signed();
                (if one.0 < 0 || other.0 < 0 { -bits } else { 0 }, bits - 1)
            }
            Operation::Min => (one.0.min(other.0), one.1.min(other.1)),
            Operation::Max => (one.0.max(other.0), one.1.max(other.1)),
            Operation::Divide => by(Operator::Divide).unwrap_or(either_sign(magnitude(one))),
            Operation::Remainder => by(Operator::Remainder).unwrap_or(either_sign(magnitude(other))),
            Operation::Leftover => either_sign(larger),
            Operation::Gcd => (0, larger),
        };
        self.add(Step::Binary(operation, left, right), range)
    }

    fn call(&mut self, apply: Apply, registers: Vec<usize>, range: Interval) -> Option<usize> {
        let (least, most) = self.ranges[registers[0]];
        let is_unary = registers[1..].iter().all(|&other| self.ranges[other].0 == self.ranges[other].1);
        let affordable = LARGEST_MEMO.min(self.room / 2).min(usize::try_from(16 * self.region.high[K]).ok()?);
        let len = usize::try_from(most - least + 1).ok().filter(|&len| is_unary && len <= affordable).unwrap_or(0);
        self.room -= 2 * len;
        let arguments = vec![0; registers.len()];
        self.add(Step::Call(Call { apply, registers, arguments, memo: vec![UNKNOWN; len], least }), range)
    }
}

impl Blocks {
    /// `None` if some value might not fit 64 bits. Memos may take `room` bytes.
    pub fn new(atom: &Condition, region: &Region, room: usize) -> Option<Self> {
        let mut compiler = Compiler { region, steps: Vec::new(), ranges: Vec::new(), room };
        let test = match atom {
            Condition::Compare(left, comparison, right) => (compiler.term(left)?, *comparison, compiler.term(right)?),
            Condition::Test(function, terms) if function.row().name == "divides" => {
                let (divisor, dividend) = (compiler.term(&terms[0])?, compiler.term(&terms[1])?);
                let leftover = compiler.binary(Operation::Leftover, dividend, divisor)?;
                (leftover, Comparison::Equal, compiler.term(&Term::Number(0))?)
            }
            Condition::Test(function, terms) => {
                let truth = compiler.term(&Term::Call(*function, terms.clone()))?;
                (truth, Comparison::Unequal, compiler.term(&Term::Number(0))?)
            }
            _ => return None,
        };
        Some(Self::with(compiler, test))
    }

    /// The same for a term, whose [`Self::values`] are wanted.
    pub fn of_term(term: &Term, region: &Region, room: usize) -> Option<Self> {
        let mut compiler = Compiler { region, steps: Vec::new(), ranges: Vec::new(), room };
        let value = compiler.term(term)?;
        Some(Self::with(compiler, (value, Comparison::Equal, value)))
    }

    fn with(Compiler { steps, ranges, .. }: Compiler, test: (usize, Comparison, usize)) -> Self {
        let is_narrow = ranges.iter().all(|&range| magnitude(range) <= i32::MAX.into());
        let cost = |step: &Step| match step {
            Step::Hoisted(_) => 0,
            Step::Binary(Operation::Divide | Operation::Remainder | Operation::Leftover, ..) => 40,
            Step::Binary(Operation::Gcd, ..) => 400,
            _ => 4,
        };
        let cost = (8 + steps.iter().map(cost).sum::<usize>()) * if is_narrow { 1 } else { 3 };
        let registers = if is_narrow {
            Registers::Narrow(vec![[0; 64]; steps.len()])
        } else {
            Registers::Wide(vec![[0; 64]; steps.len()])
        };
        Self { steps, registers, test, cost }
    }

    pub fn bytes(&self) -> usize {
        self.steps.iter().map(|step| 600 + if let Step::Call(call) = step { 2 * call.memo.len() } else { 0 }).sum()
    }

    /// The steps that a full word is expected to take.
    pub fn full_cost(&self) -> usize {
        let of_call = |call: &Call| if call.memo.is_empty() { 64 * 20 } else { 32 };
        self.cost
            + self.steps.iter().map(|step| if let Step::Call(call) = step { of_call(call) } else { 0 }).sum::<usize>()
    }

    /// Turns to another heap.
    #[inline(always)]
    pub fn hoist(&mut self, at: &Values, steps: &mut u64) -> Result<(), ArithmeticFault> {
        for (index, step) in self.steps.iter().enumerate() {
            let Step::Hoisted(term) = step else { continue };
            let value = term.value(at, steps)?;
            match &mut self.registers {
                Registers::Narrow(registers) => registers[index] = [Lane::of(value); 64],
                Registers::Wide(registers) => registers[index] = [Lane::of(value); 64],
            }
        }
        Ok(())
    }

    /// The values of the term in a word, which must not be negative in the `live` lanes.
    #[inline(always)]
    pub fn values(
        &mut self,
        word: usize,
        live: u64,
        values: &mut [u64; 64],
        steps: &mut u64,
    ) -> Result<(), ArithmeticFault> {
        match &mut self.registers {
            Registers::Narrow(registers) => {
                run(&mut self.steps, registers, word, live, steps)?;
                values
                    .iter_mut()
                    .zip(&registers[self.test.0])
                    .for_each(|(value, lane)| *value = lane.cast_unsigned().into());
            }
            Registers::Wide(registers) => {
                run(&mut self.steps, registers, word, live, steps)?;
                values.iter_mut().zip(&registers[self.test.0]).for_each(|(value, lane)| *value = lane.cast_unsigned());
            }
        }
        Ok(())
    }

    /// Where the atom holds in a word. Only the `live` lanes can fail, and only they have a meaning.
    #[inline(always)]
    pub fn test(&mut self, word: usize, live: u64, steps: &mut u64) -> Result<u64, ArithmeticFault> {
        match &mut self.registers {
            Registers::Narrow(registers) => {
                run(&mut self.steps, registers, word, live, steps)?;
                Ok(compare(registers, self.test))
            }
            Registers::Wide(registers) => {
                run(&mut self.steps, registers, word, live, steps)?;
                Ok(compare(registers, self.test))
            }
        }
    }
}

/// An integer whose arithmetic wraps, which only happens in lanes that are not live.
trait Lane: Copy + Ord + Default + Into<i128> {
    fn of(value: i128) -> Self;

    /// With a divisor of 0, the remainder is the dividend.
    fn apply(self, operation: Operation, other: Self) -> Self;
}

macro_rules! lane {
    ($lane:ty, $near_quotient:expr) => {
        impl Lane for $lane {
            #[inline(always)]
            fn of(value: i128) -> Self {
                value as Self
            }

            #[inline(always)]
            fn apply(self, operation: Operation, other: Self) -> Self {
                match operation {
                    Operation::Add => self.wrapping_add(other),
                    Operation::Subtract => self.wrapping_sub(other),
                    Operation::Multiply => self.wrapping_mul(other),
                    Operation::And => self & other,
                    Operation::Xor => self ^ other,
                    Operation::Min => self.min(other),
                    Operation::Max => self.max(other),
                    // One step of Euclid's algorithm, with the remainder that is nearest to 0.
                    Operation::Gcd => self.wrapping_sub($near_quotient(self, other).wrapping_mul(other)),
                    Operation::Divide | Operation::Remainder | Operation::Leftover => {
                        let quotient = $near_quotient(self, other);
                        let remainder = self.wrapping_sub(quotient.wrapping_mul(other));
                        let is_over = Self::from((remainder != 0) & (remainder ^ other < 0));
                        if operation == Operation::Divide {
                            quotient.wrapping_sub(is_over)
                        } else {
                            remainder.wrapping_add(other & -is_over)
                        }
                    }
                }
            }
        }
    };
}
lane!(i32, nearest_quotient);
lane!(i64, |left: i64, right| left.checked_div(right).unwrap_or(0));

/// Vectors divide only floats. Adding 1.5 · 2^52 leaves the nearest integer in the low bits.
#[inline(always)]
fn nearest_quotient(left: i32, right: i32) -> i32 {
    ((f64::from(left) / f64::from(right) + 6_755_399_441_055_744.0).to_bits() as u32).cast_signed()
}

#[inline(always)]
fn run<T: Lane>(
    program: &mut [Step],
    registers: &mut [[T; 64]],
    word: usize,
    live: u64,
    steps: &mut u64,
) -> Result<(), ArithmeticFault> {
    for (index, step) in program.iter_mut().enumerate() {
        let (earlier, [own, ..]) = registers.split_at_mut(index) else { break };
        match step {
            Step::Hoisted(_) => {}
            Step::Amount => {
                let first = T::of((64 * word as u64 + 1).into());
                for (lane, amount) in own.iter_mut().enumerate() {
                    *amount = first.apply(Operation::Add, T::of((lane as u64).into()));
                }
            }
            Step::Binary(operation, left, right) => {
                let (left, right) = (&earlier[*left], &earlier[*right]);
                let may_fail = matches!(operation, Operation::Divide | Operation::Remainder);
                if may_fail && live & mask(right, &[T::default(); 64], T::eq) != 0 {
                    return Err(ArithmeticFault::DivisionByZero);
                }
                // A loop for each operation, so that none has a branch.
                match operation {
                    Operation::Add => each(own, left, Operation::Add, right),
                    Operation::Subtract => each(own, left, Operation::Subtract, right),
                    Operation::Multiply => each(own, left, Operation::Multiply, right),
                    Operation::And => each(own, left, Operation::And, right),
                    Operation::Xor => each(own, left, Operation::Xor, right),
                    Operation::Min => each(own, left, Operation::Min, right),
                    Operation::Max => each(own, left, Operation::Max, right),
                    Operation::Divide => each(own, left, Operation::Divide, right),
                    Operation::Remainder | Operation::Leftover => each(own, left, Operation::Remainder, right),
                    Operation::Gcd => euclid(own, left, right, live),
                }
            }
            Step::Call(call) => call.fill(own, earlier, live, steps)?,
        }
    }
    Ok(())
}

#[inline(always)]
fn each<T: Lane>(own: &mut [T; 64], left: &[T; 64], operation: Operation, right: &[T; 64]) {
    for lane in 0..64 {
        own[lane] = left[lane].apply(operation, right[lane]);
    }
}

/// The two numbers take turns to shrink. Once one is 0 the other stays, since a remainder by 0 is the dividend.
#[inline(always)]
fn euclid<T: Lane>(own: &mut [T; 64], left: &[T; 64], right: &[T; 64], live: u64) {
    let (mut one, mut other, zero) = (*left, *right, T::default());
    while live & mask(&one, &[zero; 64], T::ne) & mask(&other, &[zero; 64], T::ne) != 0 {
        for lane in 0..64 {
            one[lane] = one[lane].apply(Operation::Gcd, other[lane]);
        }
        for lane in 0..64 {
            other[lane] = other[lane].apply(Operation::Gcd, one[lane]);
        }
    }
    for lane in 0..64 {
        let divisor = one[lane].apply(Operation::Add, other[lane]);
        own[lane] = divisor.max(zero.apply(Operation::Subtract, divisor));
    }
}

#[inline(always)]
fn mask<T: Lane>(left: &[T; 64], right: &[T; 64], test: impl Fn(&T, &T) -> bool) -> u64 {
    let (mut low, mut high) = (0, 0);
    for lane in 0..32 {
        low |= u32::from(test(&left[lane], &right[lane])) << lane;
        high |= u32::from(test(&left[lane + 32], &right[lane + 32])) << lane;
    }
    u64::from(low) | u64::from(high) << 32
}

#[inline(always)]
fn compare<T: Lane>(registers: &[[T; 64]], (left, comparison, right): (usize, Comparison, usize)) -> u64 {
    let (left, right) = (&registers[left], &registers[right]);
    all_or_none(matches!(comparison, Comparison::Unequal | Comparison::AtLeast | Comparison::AtMost))
        ^ match comparison {
            Comparison::Equal | Comparison::Unequal => mask(left, right, T::eq),
            Comparison::Less | Comparison::AtLeast => mask(left, right, T::lt),
            Comparison::Greater | Comparison::AtMost => mask(right, left, T::lt),
        }
}

impl Call {
    #[inline(always)]
    fn fill<T: Lane>(
        &mut self,
        own: &mut [T; 64],
        earlier: &[[T; 64]],
        live: u64,
        steps: &mut u64,
    ) -> Result<(), ArithmeticFault> {
        let first = &earlier[self.registers[0]];
        let place = |lane: usize| (first[lane].into() - self.least).cast_unsigned() as usize;
        let mut unknown = live;
        if !self.memo.is_empty() {
            for (lane, value) in own.iter_mut().enumerate() {
                *value = T::of(self.memo.get(place(lane)).copied().unwrap_or(UNKNOWN).into());
            }
            unknown &= mask(own, &[T::of(UNKNOWN.into()); 64], T::eq);
            *steps += 32;
        }
        for lane in ones(unknown) {
            for (argument, &register) in self.arguments.iter_mut().zip(&self.registers) {
                *argument = earlier[register][lane].into();
            }
            let value = (self.apply)(&self.arguments, steps)?;
            *steps += 8;
            own[lane] = T::of(value);
            if let Some(known) = self.memo.get_mut(place(lane)) {
                *known = value.try_into().unwrap_or(UNKNOWN);
            }
        }
        Ok(())
    }
}
