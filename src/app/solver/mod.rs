//! Runs the engine off the async threads, fairly and within the configured time and memory.
//!
//! Every job is first tried on a small budget, which answers nearly all of them. Only what outlasts that is heavy:
//! a question then queues for a worker, while a live game has a worker that no question can take.

mod shelf;
#[cfg(test)]
mod tests;
mod verdicts;

use std::{num::NonZero, sync::Arc, thread, time::Duration};

use dashmap::DashMap;
use tokio::{
    sync::{OwnedMutexGuard, Semaphore, SemaphorePermit},
    task,
    time::{Instant, sleep_until},
};
use tokio_util::sync::CancellationToken;

use self::{
    shelf::{Shelf, Slot},
    verdicts::Verdicts,
};
use super::{Error, Limits};
use crate::{
    engine::{Budget, Exhausted, Reached, Rules, SolveError, Tables, Unknown},
    game::UserId,
};

/// Some 20 ms of work.
const LIGHT_STEPS: u64 = 20_000_000;
/// Only a guard: light work ends when its steps are spent.
const LIGHT_TIME: Duration = Duration::from_secs(2);
/// A game was admitted within the time limit, and must not be stranded by a machine that is busier now.
const GAME_PATIENCE: u32 = 5;

/// On whose behalf a job runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Question(UserId),
    Game,
}

type Job<T> = Arc<dyn Fn(&mut Tables, &Budget) -> Result<T, SolveError> + Send + Sync>;

/// One run of a job.
struct Attempt<T> {
    result: Result<T, SolveError>,
    /// The budget ran out, so even an answer may lack its Grundy value or some moves.
    cut_short: bool,
}

impl<T> Attempt<T> {
    fn settles(&self, lane: Lane) -> bool {
        match &self.result {
            Ok(_) => lane == Lane::Game || !self.cut_short,
            Err(SolveError::Unknown(unknown)) => unknown.cause != Exhausted::Time,
            Err(_) => true,
        }
    }
}

pub struct Solver {
    time: Duration,
    memory: usize,
    shelf: Shelf,
    verdicts: Verdicts,
    light_questions: Semaphore,
    /// Apart, so that a flood of questions does not delay moves by even their first attempts.
    light_moves: Semaphore,
    /// Heavy questions that are running or waiting.
    places: Semaphore,
    places_by_user: DashMap<UserId, u16>,
    places_for_each_user: u16,
    workers: Semaphore,
    game_worker: Semaphore,
    stopping: CancellationToken,
}

/// A user's place among the heavy questions.
struct Place<'a> {
    by_user: &'a DashMap<UserId, u16>,
    user: UserId,
    _permit: SemaphorePermit<'a>,
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        self.by_user.remove_if_mut(&self.user, |_, held| {
            *held -= 1;
            *held == 0
        });
    }
}

impl Solver {
    pub fn new(limits: &Limits, stopping: CancellationToken) -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        // One share of the total is kept for live games, so there are at least two.
        let each_mib = limits.computation_mib.min(limits.total_computation_mib / 2).max(1);
        let affordable = (limits.total_computation_mib / each_mib).max(2) as usize - 1;
        let workers = affordable.min(if limits.workers == 0 { cores } else { limits.workers.into() });
        Self {
            time: limits.computation_time(),
            memory: (each_mib as usize).saturating_mul(1 << 20),
            shelf: Shelf::new(limits.cache_mib),
            verdicts: Verdicts::new(),
            light_questions: Semaphore::new(4 * cores),
            light_moves: Semaphore::new(2 * cores),
            places: Semaphore::new(workers + usize::from(limits.queue)),
            places_by_user: DashMap::new(),
            places_for_each_user: limits.heavy_questions_per_user,
            workers: Semaphore::new(workers),
            game_worker: Semaphore::new(1),
            stopping,
        }
    }

    /// Runs a job on the shared tables of `rules`.
    pub async fn run<T: Send + 'static>(
        &self,
        rules: &Rules,
        lane: Lane,
        job: impl Fn(&mut Tables, &Budget) -> Result<T, SolveError> + Send + Sync + 'static,
    ) -> Result<T, Error> {
        let job: Job<T> = Arc::new(job);
        let slot = self.shelf.slot(rules.table_key());
        let light = self.light(&slot, lane, &job).await?;
        if light.settles(lane) {
            return Ok(light.result?);
        }
        let result = match lane {
            Lane::Game => {
                let _worker = self.game_worker.acquire().await;
                let tables = slot.interrupt().await;
                let deadline = Instant::now() + self.time * GAME_PATIENCE;
                self.attempt(&slot, Some(tables), &job, Budget::new(self.memory), deadline).await?.result
            }
            Lane::Question(user) => match self.take_place(user) {
                Some(_place) => self.heavy(&slot, lane, &job).await?,
                // A proved verdict without its trimmings is better than "busy".
                None => return light.result.map_err(|_| Error::Busy),
            },
        };
        if let Err(SolveError::Unknown(Unknown { cause: Exhausted::Memory, reached: Reached::Search { .. }, .. })) =
            result
        {
            // A full memo would leave no room for the next search.
            self.shelf.discard(&slot);
        }
        Ok(result?)
    }

    /// Runs a question that needs no shared tables.
    pub async fn run_alone<T: Send + 'static, E: Send + 'static>(
        &self,
        user: UserId,
        job: impl Fn(&Budget) -> Result<T, E> + Send + Sync + 'static,
    ) -> Result<Result<T, E>, Error> {
        let job: Job<Result<T, E>> = Arc::new(move |_, budget| Ok(job(budget)));
        let (slot, lane) = (Arc::default(), Lane::Question(user));
        let light = self.light(&slot, lane, &job).await?;
        if light.settles(lane) {
            return Ok(light.result?);
        }
        let _place = self.take_place(user).ok_or(Error::Busy)?;
        Ok(self.heavy(&slot, lane, &job).await??)
    }

    pub async fn offload<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, Error> {
        let _permit = self.light_questions.acquire().await;
        task::spawn_blocking(work).await.map_err(|error| Error::Fault(error.to_string()))
    }

    /// How many heavy questions are running or waiting.
    pub fn heavy_questions(&self) -> usize {
        self.places_by_user.iter().map(|held| usize::from(*held)).sum()
    }

    pub fn cached_bytes(&self) -> u64 {
        self.shelf.bytes()
    }

    fn take_place(&self, user: UserId) -> Option<Place<'_>> {
        let permit = self.places.try_acquire().ok()?;
        let mut held = self.places_by_user.entry(user).or_default();
        if self.places_for_each_user != 0 && *held >= self.places_for_each_user {
            return None;
        }
        *held += 1;
        Some(Place { by_user: &self.places_by_user, user, _permit: permit })
    }

    async fn light<T: Send + 'static>(&self, slot: &Arc<Slot>, lane: Lane, job: &Job<T>) -> Result<Attempt<T>, Error> {
        let budget = || Budget::new(self.memory).with_steps(LIGHT_STEPS);
        let permit = if lane == Lane::Game { &self.light_moves } else { &self.light_questions }.acquire().await;
        // While the shared tables are in use, new ones are enough for most jobs, and disturb nobody.
        let tables = slot.try_take();
        let had_shared = tables.is_some();
        let attempt = self.attempt(slot, tables, job, budget(), Instant::now() + LIGHT_TIME).await?;
        drop(permit);
        if had_shared || attempt.settles(lane) {
            return Ok(attempt);
        }
        let tables = slot.interrupt().await;
        self.attempt(slot, Some(tables), job, budget(), Instant::now() + LIGHT_TIME).await
    }

    async fn heavy<T: Send + 'static>(
        &self,
        slot: &Arc<Slot>,
        lane: Lane,
        job: &Job<T>,
    ) -> Result<Result<T, SolveError>, Error> {
        // Questions on one rule take turns before they take a worker, each going on from where the last stopped.
        let _turn = slot.turn.lock().await;
        let _worker = self.workers.acquire().await;
        let deadline = Instant::now() + self.time;
        loop {
            let budget = Budget::new(self.memory);
            let tables = slot.take_until_interrupted(budget.clone()).await;
            let attempt = self.attempt(slot, Some(tables), job, budget, deadline).await?;
            let interrupted = attempt.cut_short && Instant::now() < deadline && !self.stopping.is_cancelled();
            if attempt.settles(lane) || !interrupted {
                return Ok(attempt.result);
            }
        }
    }

    async fn attempt<T: Send + 'static>(
        &self,
        slot: &Arc<Slot>,
        mut shared: Option<OwnedMutexGuard<Tables>>,
        job: &Job<T>,
        budget: Budget,
        deadline: Instant,
    ) -> Result<Attempt<T>, Error> {
        let (job, stopper) = (job.clone(), budget.clone());
        let mut work = task::spawn_blocking(move || {
            // Taken out for the run, so that a panic leaves empty tables behind and not half-written ones.
            let mut tables = shared.as_deref_mut().map(std::mem::take).unwrap_or_default();
            let result = job(&mut tables, &budget);
            let bytes = shared.map(|mut shared| {
                *shared = tables;
                shared.bytes()
            });
            (Attempt { result, cut_short: budget.spend(0).is_err() }, bytes)
        });
        let finished = tokio::select! {
            biased;
            finished = &mut work => Some(finished),
            () = sleep_until(deadline) => None,
            () = self.stopping.cancelled() => None,
        };
        let finished = if let Some(finished) = finished {
            finished
        } else {
            stopper.stop();
            work.await
        };
        let (attempt, bytes) = finished.map_err(|error| Error::Fault(error.to_string()))?;
        if let Some(bytes) = bytes {
            self.shelf.weigh(slot, bytes);
        }
        Ok(attempt)
    }
}
