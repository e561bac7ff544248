//! The clock that the engine lacks, and a progress bar beside it.

use std::{
    io::{self, IsTerminal},
    num::NonZero,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use clap::Args;
use indicatif::{HumanCount, ProgressBar, ProgressStyle};

use crate::engine::Budget;

/// Work that ends sooner shows no bar.
const QUIET_START: Duration = Duration::from_millis(400);
const REDRAW: Duration = Duration::from_millis(100);
/// What the process itself takes of `--memory`.
const PROCESS_BYTES: usize = 24 << 20;

#[derive(Args)]
pub struct BudgetArgs {
    /// Answer "unknown" after this many seconds
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    budget: Duration,
    /// Answer "unknown" rather than use more memory than this
    #[arg(long, value_name = "MIB", default_value_t = 512, value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
    /// Threads for the kernels that gain from them; 0 is one for each core
    #[arg(long, value_name = "N", default_value_t = 1)]
    threads: u16,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().trim_end_matches('s').parse::<f64>().ok().filter(|&seconds| seconds >= 0.0);
    let seconds = seconds.ok_or("give a number of seconds, such as 30 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

impl BudgetArgs {
    /// For work that comes before the question, and is no part of its budget.
    pub const PRELUDE: Self = Self { budget: Duration::from_secs(30), memory: 128, threads: 1 };

    /// Runs `work` on this thread, while another stops its budget when the time is up.
    pub fn run<T>(&self, work: impl FnOnce(&Budget) -> T) -> T {
        let threads = match self.threads {
            0 => thread::available_parallelism().map_or(1, NonZero::get),
            threads => threads.into(),
        };
        let memory = (self.memory as usize).saturating_mul(1 << 20);
        #[expect(clippy::disallowed_methods, reason = "the one budget of a run, stopped at its deadline")]
        let budget = Budget::new(memory - PROCESS_BYTES.min(memory / 2)).with_threads(threads);
        let (working, finished) = mpsc::channel::<()>();
        let (time, watched, shows_bar) = (self.budget, budget.clone(), io::stderr().is_terminal());
        let timer = thread::spawn(move || {
            if shows_bar {
                show_progress(&finished, time, &watched);
            } else {
                finished.recv_timeout(time).ok();
            }
            watched.stop();
        });
        let result = work(&budget);
        drop(working);
        if shows_bar {
            // The bar must be gone before the answer is printed.
            timer.join().ok();
        }
        result
    }
}

/// Returns when the work has finished or its time is up.
fn show_progress(finished: &Receiver<()>, time: Duration, budget: &Budget) {
    let start = Instant::now();
    let still_working = |wait: Duration| {
        let left = time.saturating_sub(start.elapsed());
        finished.recv_timeout(wait.min(left)) == Err(RecvTimeoutError::Timeout) && wait < left
    };
    if !still_working(QUIET_START) {
        return;
    }
    let style = ProgressStyle::with_template("{bar:30} {elapsed} of {prefix} s, reached {msg}");
    let bar = ProgressBar::new(u64::try_from(time.as_millis()).unwrap_or(u64::MAX))
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_prefix(time.as_secs_f64().to_string())
        .with_elapsed(start.elapsed());
    while still_working(REDRAW) {
        bar.set_position(start.elapsed().as_millis() as u64);
        bar.set_message(HumanCount(budget.progress()).to_string());
    }
    bar.finish_and_clear();
}
