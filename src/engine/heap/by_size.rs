//! The amounts of a rule that depend on the heap, as the table kernels take them.

use super::{
    HeapRule, NamedSet,
    condition::{Comparison, Condition, Function, Operator, Plan, Term},
};
use crate::engine::{
    arithmetic::divisors,
    sequence::{Halt, Isa, Meter, Row, Rows},
};

pub struct BySize {
    /// The sets that are listed. The dense ones are part of the plan.
    sets: Vec<NamedSet>,
    plan: Option<Plan>,
    members: Vec<u64>,
    rows: [Row; 3],
}

impl BySize {
    pub fn new(rule: &HeapRule) -> Self {
        let sets = rule.sets().filter(|&set| set.depends_on_heap() && as_condition(set).is_none()).collect();
        // The written condition comes first, so that it is tried on every amount.
        let written = rule.condition().filter(|condition| condition.mentions_heap()).cloned();
        let plan = written.into_iter().chain(rule.sets().filter_map(as_condition)).reduce(Condition::or).map(Plan::new);
        Self { sets, plan, members: Vec::new(), rows: Default::default() }
    }
}

fn as_condition(set: NamedSet) -> Option<Condition> {
    let (left, right) = match set.name() {
        "coprime" => (Term::Call(Function::called("gcd"), vec![Term::AMOUNT, Term::HEAP]), Term::Number(1)),
        "at most half" => (Term::AMOUNT, Term::HEAP.apply(Operator::Divide, Term::Number(2))),
        _ => return None,
    };
    Some(Condition::Compare(left, Comparison::AtMost, right))
}

impl Rows for BySize {
    fn row(&mut self, heap: usize, isa: Isa, meter: &mut Meter) -> Result<&Row, Halt> {
        let planned = self.plan.as_mut().map(|plan| plan.row(heap, isa, meter)).transpose()?;
        if let Some(planned) = planned.filter(|_| self.sets.is_empty()) {
            return Ok(planned);
        }
        let ([listed, every, rest], mut steps) = (&mut self.rows, 0);
        let needs_divisors = self.sets.iter().any(|set| set.needs_divisors());
        let divisors = if needs_divisors { divisors(heap as u64, &mut steps) } else { Vec::new() };
        self.members.clear();
        for set in &self.sets {
            set.append_members(1, heap as u64, &divisors, &mut self.members);
        }
        self.members.sort_unstable();
        listed.clear();
        self.members.iter().for_each(|&amount| listed.push_range(amount as usize, amount as usize));
        meter.tick(steps as usize + 2 * self.members.len() + planned.map_or(0, |row| 4 * row.runs().len()))?;
        let Some(planned) = planned else { return Ok(listed) };
        // The union is all but what both lack.
        every.set_range(1, heap);
        rest.select(every, listed, true);
        listed.select(rest, planned, true);
        rest.select(every, listed, true);
        Ok(rest)
    }

    fn round(&self) -> Option<usize> {
        self.plan.as_ref()?.round()
    }

    fn bytes(&self) -> usize {
        let rows: usize = self.rows.iter().map(Row::bytes).sum();
        rows + 8 * self.members.capacity() + self.plan.as_ref().map_or(0, Plan::bytes)
    }
}
