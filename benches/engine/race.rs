//! Runs two programs in turn, checks that they agree, and reports the best run of each.

use std::process::Command;

use anyhow::{Context, Result, ensure};

pub const HEADING: &str = "| Work | nimbot | Peak | Rival | Its time | Its peak | Ratio | By processor time |\n\
                           | --- | ---: | ---: | --- | ---: | ---: | ---: | ---: |";

pub const HEADING_ALONE: &str = "| Work | Reaches | Time | Peak | Processor time |\n| --- | --- | ---: | ---: | ---: |";

/// The status of a run whose budget ended it.
const UNKNOWN: i32 = 3;
/// A race is repeated this often, or until it has taken this many seconds.
const MOST_ROUNDS: usize = 9;
const MOST_SECONDS: f64 = 6.0;

/// Finds the answer in a program's output.
pub type Answer = fn(&str) -> Option<String>;

pub struct Side {
    command: Vec<String>,
    answer: Answer,
}

impl Side {
    pub fn new(program: &str, arguments: impl IntoIterator<Item = impl AsRef<str>>, answer: Answer) -> Self {
        let arguments = arguments.into_iter().map(|argument| argument.as_ref().to_owned());
        Self { command: [program.to_owned()].into_iter().chain(arguments).collect(), answer }
    }
}

pub struct Race {
    pub name: String,
    ours: Side,
    rival_name: &'static str,
    rival: Side,
}

impl Race {
    pub fn new(name: String, ours: Side, rival_name: &'static str, rival: Side) -> Self {
        Self { name, ours, rival_name, rival }
    }
}

#[derive(Clone, Copy)]
struct Cost {
    elapsed: f64,
    busy: f64,
    peak_kib: f64,
}

impl Cost {
    const UNMEASURED: Self = Self { elapsed: f64::INFINITY, busy: f64::INFINITY, peak_kib: 0.0 };

    /// The least times, which noise has harmed least, and the most memory.
    fn with(self, other: Self) -> Self {
        let (elapsed, busy) = (self.elapsed.min(other.elapsed), self.busy.min(other.busy));
        Self { elapsed, busy, peak_kib: self.peak_kib.max(other.peak_kib) }
    }

    fn cells(self) -> String {
        let time = match self.elapsed {
            ..0.1 => format!("{:.1} ms", self.elapsed * 1e3),
            ..1.0 => format!("{:.0} ms", self.elapsed * 1e3),
            _ => format!("{:.2} s", self.elapsed),
        };
        format!("{time} | {:.0} MiB", self.peak_kib / 1024.0)
    }
}

/// The path of the program that measures a command.
pub struct Runner(pub String);

impl Runner {
    pub fn row(&self, race: &Race) -> Result<String> {
        let (mut ours, mut rival, mut seconds) = (Cost::UNMEASURED, Cost::UNMEASURED, 0.0);
        for _ in 0..MOST_ROUNDS {
            let ((our_answer, our_cost), (answer, cost)) = (self.run(&race.ours)?, self.run(&race.rival)?);
            ensure!(our_answer == answer, "{}: nimbot says {our_answer}, its rival {answer}", race.name);
            (ours, rival) = (ours.with(our_cost), rival.with(cost));
            seconds += our_cost.elapsed + cost.elapsed;
            if seconds > MOST_SECONDS {
                break;
            }
        }
        let ratios = format!("{:.1}× | {:.1}×", rival.elapsed / ours.elapsed, rival.busy / ours.busy);
        Ok(format!("| {} | {} | {} | {} | {ratios} |", race.name, ours.cells(), race.rival_name, rival.cells()))
    }

    pub fn row_alone(&self, name: &str, side: &Side) -> Result<String> {
        let (answer, cost) = self.run(side)?;
        Ok(format!("| {name} | {answer} | {} | {:.2} s |", cost.cells(), cost.busy))
    }

    fn run(&self, side: &Side) -> Result<(String, Cost)> {
        let output = Command::new(&self.0).args(&side.command).output()?;
        let (printed, errors) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
        ensure!(matches!(output.status.code(), Some(0 | UNKNOWN)), "{:?} failed: {errors}", side.command);
        let mut figures = errors.split_whitespace().rev().map(str::parse);
        let mut next = || figures.next().and_then(Result::ok).context("a figure is missing");
        let cost = Cost { peak_kib: next()?, busy: next()?, elapsed: next()? };
        Ok(((side.answer)(&printed).with_context(|| format!("no answer in {printed}"))?, cost))
    }
}
