//! Recent verdicts, and those that are being computed.

use std::sync::Arc;

use moka::{policy::EvictionPolicy, sync::Cache};
use tokio::sync::OnceCell;

use super::{Lane, Solver};
use crate::{
    app::Error,
    engine::{Position, Solution, SolveError, Tables},
    game::UserId,
};

/// Verdicts are cheap to get again from the tables, so a few thousand are plenty.
const CAPACITY_BYTES: u64 = 16 << 20;
/// Covers an entry with the longest list of moves.
const ENTRY_BYTES: usize = 8 << 10;

type Verdict = Arc<OnceCell<Result<Arc<Solution>, SolveError>>>;

pub struct Verdicts(Cache<Position, Verdict>);

impl Verdicts {
    pub fn new() -> Self {
        let weigh = |position: &Position, _: &Verdict| {
            u32::try_from(ENTRY_BYTES + size_of_val(position.heaps())).unwrap_or(u32::MAX)
        };
        Self(
            Cache::builder().max_capacity(CAPACITY_BYTES).eviction_policy(EvictionPolicy::lru()).weigher(weigh).build(),
        )
    }
}

impl Solver {
    pub async fn verdict(&self, position: &Position, user: UserId) -> Result<Arc<Solution>, Error> {
        let verdict = self.verdicts.0.get_with_by_ref(position, Arc::default);
        let compute = || async {
            let asked = position.clone();
            let job = move |tables: &mut Tables, budget: &_| tables.solve(&asked, budget);
            match self.run(position.rules(), Lane::Question(user), job).await {
                Ok(solution) => Ok(Ok(Arc::new(solution))),
                Err(Error::Solve(error)) => {
                    // Those who are waiting share this "unknown"; whoever asks later takes the tables further.
                    self.verdicts.0.invalidate(position);
                    Ok(Err(error))
                }
                Err(other) => Err(other),
            }
        };
        Ok(verdict.get_or_try_init(compute).await?.clone()?)
    }
}
