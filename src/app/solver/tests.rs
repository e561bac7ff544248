//! The pool's promises, with jobs that wait for the test rather than for the clock.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use tokio::task::JoinHandle;

use super::*;
use crate::engine::{Player, Position};

const ALICE: Lane = Lane::Question(UserId(1));
const BOB: Lane = Lane::Question(UserId(2));
const OUT_OF_TIME: SolveError =
    SolveError::Unknown(Unknown { cause: Exhausted::Time, reached: Reached::Heap(0), observed: None });

fn solver(mut limits: Limits) -> Arc<Solver> {
    limits.computation_seconds = 600.0;
    Arc::new(Solver::new(&limits, CancellationToken::new()))
}

fn one_worker(queue: u16) -> Arc<Solver> {
    solver(Limits { workers: 1, queue, ..Limits::default() })
}

fn rules(text: &str) -> Rules {
    Rules::parse(text, false).unwrap()
}

async fn until(condition: impl Fn() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < Duration::from_mins(2), "gave up waiting");
        tokio::time::sleep(Duration::from_millis(1)).await;
    }
}

/// A heavy question that holds its worker and its tables until it is released.
struct Hog {
    runs: Arc<AtomicUsize>,
    released: Arc<AtomicBool>,
    task: JoinHandle<Result<(), Error>>,
}

impl Hog {
    fn start(solver: &Arc<Solver>, text: &str, lane: Lane) -> Self {
        let (runs, released) = (Arc::new(AtomicUsize::new(0)), Arc::new(AtomicBool::new(false)));
        let (solver, rules, counter, flag) = (solver.clone(), rules(text), runs.clone(), released.clone());
        let job = move |_: &mut Tables, budget: &Budget| {
            budget.spend(LIGHT_STEPS + 1).map_err(|_| OUT_OF_TIME)?;
            counter.fetch_add(1, SeqCst);
            while !flag.load(SeqCst) {
                budget.spend(0).map_err(|_| OUT_OF_TIME)?;
                thread::sleep(Duration::from_millis(1));
            }
            Ok(())
        };
        Self { runs, released, task: tokio::spawn(async move { solver.run(&rules, lane, job).await }) }
    }

    async fn running(self) -> Self {
        until(|| self.runs.load(SeqCst) > 0).await;
        self
    }

    async fn finish(mut self) -> Result<(), Error> {
        self.released.store(true, SeqCst);
        (&mut self.task).await.unwrap()
    }
}

/// A failed assertion must end the test, and not leave it waiting for the job.
impl Drop for Hog {
    fn drop(&mut self) {
        self.released.store(true, SeqCst);
    }
}

#[tokio::test]
async fn past_the_queue_a_heavy_question_is_busy_and_a_light_one_is_answered() {
    let solver = one_worker(1);
    let running = Hog::start(&solver, "kayles", ALICE).running().await;
    let waiting = Hog::start(&solver, "officers", BOB);
    until(|| solver.heavy_questions() == 2).await;

    assert!(matches!(Hog::start(&solver, "grundy", BOB).finish().await, Err(Error::Busy)));
    for text in ["kayles", "officers", "nim"] {
        let position = Position::parse("3 4 5", text, false).unwrap();
        solver.verdict(&position, UserId(3)).await.unwrap();
    }
    assert_eq!(waiting.runs.load(SeqCst), 0);

    running.finish().await.unwrap();
    waiting.finish().await.unwrap();
    assert_eq!(solver.heavy_questions(), 0);
}

#[tokio::test]
async fn one_user_cannot_take_the_whole_queue() {
    let solver = solver(Limits { workers: 1, heavy_questions_per_user: 1, ..Limits::default() });
    let first = Hog::start(&solver, "kayles", ALICE).running().await;
    assert!(matches!(Hog::start(&solver, "grundy", ALICE).finish().await, Err(Error::Busy)));
    let others = Hog::start(&solver, "grundy", BOB);
    until(|| solver.heavy_questions() == 2).await;
    first.finish().await.unwrap();
    others.finish().await.unwrap();
}

#[tokio::test]
async fn the_memory_cap_bounds_the_workers() {
    let solver = solver(Limits { workers: 8, computation_mib: 100, total_computation_mib: 350, ..Limits::default() });
    assert_eq!((solver.workers.available_permits(), solver.memory), (2, 100 << 20));
    let small = self::solver(Limits { total_computation_mib: 100, ..Limits::default() });
    assert_eq!((small.workers.available_permits(), small.memory), (1, 50 << 20));
}

#[tokio::test]
async fn a_move_borrows_the_tables_of_a_heavy_question_which_then_goes_on() {
    let solver = one_worker(0);
    let position = Position::parse("2000", "officers", false).unwrap();
    let prepare = move |tables: &mut Tables, budget: &Budget| tables.winner(&position, budget);
    solver.run(&rules("officers"), Lane::Game, prepare).await.unwrap();
    let hog = Hog::start(&solver, "officers", ALICE).running().await;

    // Stands for a move that new tables are too slow for.
    let needs_shared = |tables: &mut Tables, _: &Budget| (tables.bytes() >= 2000).then_some(()).ok_or(OUT_OF_TIME);
    solver.run(&rules("officers"), Lane::Game, needs_shared).await.unwrap();

    until(|| hog.runs.load(SeqCst) > 1).await;
    hog.finish().await.unwrap();
}

#[tokio::test]
async fn a_heavy_move_is_never_busy() {
    let solver = one_worker(0);
    let hog = Hog::start(&solver, "kayles", ALICE).running().await;
    Hog::start(&solver, "kayles", Lane::Game).running().await.finish().await.unwrap();
    hog.finish().await.unwrap();
}

#[tokio::test]
async fn identical_questions_share_one_place_and_one_answer() {
    let solver = one_worker(0);
    let position = Position::parse("10^18", "officers", false).unwrap();
    let ask = |user| {
        let (solver, position) = (solver.clone(), position.clone());
        tokio::spawn(async move { solver.verdict(&position, UserId(user)).await })
    };
    let askers: Vec<_> = (10..20).map(ask).collect();
    until(|| solver.heavy_questions() == 1).await;
    solver.stopping.cancel();

    let mut answers = Vec::new();
    for asker in askers {
        let Err(Error::Solve(unknown)) = asker.await.unwrap() else { panic!("an asker was turned away") };
        answers.push(unknown);
    }
    assert_eq!(answers, [answers[0]; 10]);
}

#[tokio::test]
async fn a_repeated_question_is_a_look_up_however_it_is_spelt() {
    let solver = one_worker(0);
    let first = solver.verdict(&Position::parse("5 7", "1,3,4", false).unwrap(), UserId(1)).await.unwrap();
    let again = solver.verdict(&Position::parse("[5,7]", "take 4, 1 or 3", false).unwrap(), UserId(2)).await.unwrap();
    assert!(Arc::ptr_eq(&first, &again));
}

#[tokio::test]
async fn a_panic_costs_one_job() {
    let solver = one_worker(0);
    let panicked = solver.run::<()>(&rules("1,3,4"), ALICE, |_, _| panic!("on purpose")).await;
    assert!(matches!(panicked, Err(Error::Fault(_))));
    let position = Position::parse("7", "1,3,4", false).unwrap();
    assert_eq!(solver.verdict(&position, UserId(1)).await.unwrap().winner, Player::Second);
}

#[tokio::test]
async fn shutdown_ends_running_and_waiting_questions() {
    let solver = one_worker(1);
    let mut running = Hog::start(&solver, "kayles", ALICE).running().await;
    let mut waiting = Hog::start(&solver, "grundy", BOB);
    solver.stopping.cancel();
    for hog in [&mut running, &mut waiting] {
        assert!(matches!((&mut hog.task).await.unwrap(), Err(Error::Solve(OUT_OF_TIME))));
    }
}

#[test]
fn the_shelf_drops_the_oldest_tables_to_stay_within_its_cap() {
    let shelf = Shelf::new(10);
    let slots = ["a", "b", "c"].map(|key| shelf.slot(key.to_owned()));
    for slot in &slots {
        shelf.weigh(slot, 4 << 20);
    }
    assert_eq!(shelf.bytes(), 8 << 20);
    assert!(Arc::ptr_eq(&shelf.slot("c".to_owned()), &slots[2]));
    assert!(!Arc::ptr_eq(&shelf.slot("a".to_owned()), &slots[0]));
}
