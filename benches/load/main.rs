//! The bot under load: `cargo bench --bench load` prints the tables of `docs/performance.md`.
//!
//! The real binary runs against the emulator. Processor time and memory are the bot's own, read from Linux's `/proc`.

mod rig;
mod work;

use std::{
    fs,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use futures_util::{StreamExt, TryStreamExt, stream};
use nimbot::emulator::{Action, Message};
use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection};

use self::{
    rig::{Outcome, Rig, user},
    work::Work,
};

const LIVE_GAMES: [usize; 2] = [10_000, 1000];
const INTERACTIONS_IN_A_ROW: [usize; 2] = [100_000, 10_000];
/// The kinds of work take turns in batches, so that a change in the machine's speed meets them all.
const ROUNDS: usize = 5;
const BATCH: usize = 1000;
const CROWD: usize = 32;
const DISCORDS_PATIENCE: Duration = Duration::from_secs(3);

/// All the batches of one kind of work.
#[derive(Default)]
struct Tally {
    latencies: Vec<Duration>,
    elapsed: Duration,
    processor: Duration,
}

impl Tally {
    /// Milliseconds: the median, the 99th percentile, and elapsed and processor time for each interaction.
    fn figures(&mut self) -> [f64; 4] {
        self.latencies.sort();
        let count = self.latencies.len();
        let each = |total: Duration| total / count as u32;
        [self.latencies[count / 2], self.latencies[count * 99 / 100], each(self.elapsed), each(self.processor)]
            .map(milliseconds)
    }
}

/// A bot with a live game for each user.
struct Club {
    rig: Rig,
    boards: Vec<Message>,
    serial: usize,
    acknowledgements: Vec<Duration>,
}

impl Club {
    async fn open(rig: Rig, games: usize) -> Result<Self> {
        let started = in_crowds(CROWD, (0..games).map(|player| work::start_game(&rig, player, player))).await?;
        let acknowledgements = started.iter().map(|(_, outcome)| outcome.acknowledged_after).collect();
        let boards = started.into_iter().map(|(_, outcome)| outcome.message).collect();
        Ok(Self { rig, boards, serial: 0, acknowledgements })
    }

    async fn measure(&mut self, at_once: usize) -> Result<[Tally; 4]> {
        let mut tallies = <[Tally; 4]>::default();
        for _ in 0..ROUNDS {
            self.round(at_once, &mut tallies).await?;
        }
        Ok(tallies)
    }

    fn late(&self) -> usize {
        self.acknowledgements.iter().filter(|after| **after > DISCORDS_PATIENCE).count()
    }

    /// One batch of each kind of work.
    async fn round(&mut self, at_once: usize, tallies: &mut [Tally; 4]) -> Result<()> {
        for (work, tally) in Work::ALL.into_iter().zip(tallies) {
            let batch = (self.serial..self.serial + BATCH).map(|serial| work.perform(&self.rig, serial, &self.boards));
            let (start, processor_before) = (Instant::now(), self.rig.processor_time());
            let outcomes = in_crowds(at_once, batch).await?;
            tally.elapsed += start.elapsed();
            tally.processor += self.rig.processor_time().saturating_sub(processor_before);

            for (index, outcome) in outcomes {
                tally.latencies.push(outcome.elapsed);
                self.acknowledgements.push(outcome.acknowledged_after);
                if work == Work::Move {
                    let player = (self.serial + index) % self.boards.len();
                    self.boards[player] = outcome.message;
                }
            }
        }
        self.serial += BATCH;
        Ok(())
    }
}

/// Runs interactions with `at_once` in flight, and returns their outcomes in order, numbered.
async fn in_crowds(
    at_once: usize,
    interactions: impl Iterator<Item = impl Future<Output = Result<Outcome>>>,
) -> Result<Vec<(usize, Outcome)>> {
    let numbered = interactions.enumerate().map(|(index, outcome)| async move { anyhow::Ok((index, outcome.await?)) });
    let mut outcomes: Vec<_> = stream::iter(numbered).buffer_unordered(at_once).try_collect().await?;
    outcomes.sort_by_key(|(index, _)| *index);
    Ok(outcomes)
}

/// Resident memory after a tenth of `count` interactions and after all. Each visitor is new, as are their positions.
async fn growth(count: usize) -> Result<[f64; 2]> {
    const STEPS: usize = 10;
    let rig = Rig::start().await?;
    let (visitors, mut early) = (count / STEPS, 0.0);
    for visitor in 0..visitors {
        if visitor == visitors / 10 {
            early = rig.resident();
        }
        rig.perform(&user(visitor), &Action::Autocomplete { line: format!("/solve rules:take 1,{visitor}") }).await?;
        for question in 0..3 {
            work::ask(&rig, visitor, visitor * 3 + question).await?;
        }
        let mut board = work::start_game(&rig, visitor, visitor).await?.message;
        for _ in 0..4 {
            board = work::make_move(&rig, visitor, &board).await?.message;
        }
        rig.perform(&user(visitor), &Action::command("/resign")).await?;
    }
    Ok([early, rig.resident()])
}

/// Each kind of work on two processes that share the store at `url`, as a ratio to one process on SQLite.
async fn compare_with_sqlite(url: &str) -> Result<()> {
    let games = LIVE_GAMES[1];
    let mut clubs = [Club::open(Rig::start().await?, games).await?, Club::open(Rig::on(url, 2).await?, games).await?];
    let mut tallies = <[[Tally; 4]; 2]>::default();
    for _ in 0..ROUNDS {
        for (club, tallies) in clubs.iter_mut().zip(&mut tallies) {
            club.round(CROWD, tallies).await?;
        }
    }
    let [sqlite, postgres] = tallies.map(|tallies| tallies.map(|mut tally| tally.figures()));
    let ratios: [_; 4] = std::array::from_fn(|work| format!("{:.1}×", postgres[work][2] / sqlite[work][2]));
    print_heading(&[&["Elapsed, each, against SQLite"][..], &Work::ALL.map(Work::name), &["Late"]].concat());
    let (late, count) = (clubs[1].late(), clubs[1].acknowledgements.len());
    println!("| PostgreSQL, two processes | {} | {late} of {count} |", ratios.join(" | "));
    Ok(())
}

/// Runs the comparison in a database of its own on `server`.
async fn measure_postgres(server: &str) -> Result<()> {
    let (mut admin, mut url) = (PgConnection::connect(server).await?, reqwest::Url::parse(server)?);
    let name = format!("nimbot_bench_{:x}", fastrand::u64(..));
    url.set_path(&name);
    admin.execute(AssertSqlSafe(format!("CREATE DATABASE {name}"))).await?;
    let compared = compare_with_sqlite(url.as_str()).await;
    admin.execute(AssertSqlSafe(format!("DROP DATABASE {name} WITH (FORCE)"))).await?;
    compared
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

fn print_heading(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), " --- |".repeat(columns.len()));
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    // `cargo test --all-targets` runs this too, unoptimised, where the figures would mean nothing.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let processors = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = processors.lines().find_map(|line| line.strip_prefix("model name")?.split(": ").nth(1));
    println!(
        "{}, {} cores; the disk makes a page durable in {:.2} ms. Times are in ms.",
        model.unwrap_or("An unknown processor"),
        std::thread::available_parallelism()?,
        milliseconds(rig::flush_time()?)
    );

    let server = std::env::var("NIMBOT_TEST_POSTGRES");
    if std::env::args().any(|argument| argument == "postgres") {
        return measure_postgres(&server.context("NIMBOT_TEST_POSTGRES names no server")?).await;
    }

    print_heading(&[
        "Live games",
        "In flight",
        "Work",
        "Median",
        "99th percentile",
        "Elapsed, each",
        "Processor, each",
    ]);
    let mut memory_rows = Vec::new();
    for games in LIVE_GAMES {
        let mut club = Club::open(Rig::start().await?, games).await?;
        for at_once in [1, CROWD] {
            let figures = club.measure(at_once).await?.map(|mut tally| tally.figures());
            for (work, row) in Work::ALL.into_iter().zip(figures) {
                let cells: [_; 4] = std::array::from_fn(|column| match work {
                    Work::Nothing => format!("{:.2}", row[column]),
                    _ => format!("{:.2} ({:.1}×)", row[column], row[column] / figures[0][column]),
                });
                println!("| {games} | {at_once} | {} | {} |", work.name(), cells.join(" | "));
            }
        }
        let late = club.late();
        let slowest = milliseconds(club.acknowledgements.iter().copied().max().unwrap_or_default());
        let (peak, count) = (club.rig.peak_resident(), club.acknowledgements.len());
        memory_rows.push(format!("| {games} | {peak:.1} MB | {late} of {count} | {slowest:.0} |"));
    }

    print_heading(&["Live games", "Peak resident", "Late interactions", "Slowest acknowledgement"]);
    println!("{}", memory_rows.join("\n"));

    print_heading(&["Interactions in a row", "Resident after a tenth of them", "At the end", "Growth"]);
    for count in INTERACTIONS_IN_A_ROW {
        let [early, end] = growth(count).await?;
        println!("| {count} | {early:.1} MB | {end:.1} MB | {:.2} MB |", end - early);
    }
    if let Ok(server) = server {
        measure_postgres(&server).await?;
    }
    Ok(())
}
