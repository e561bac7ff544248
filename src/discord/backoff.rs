//! Waits that double, with jitter so that shards and processes do not all come back at once.

use std::time::Duration;

const LONGEST: Duration = Duration::from_mins(1);

pub struct Backoff {
    first: Duration,
    ceiling: Duration,
}

impl Backoff {
    pub fn starting_at(first: Duration) -> Self {
        Self { first, ceiling: first }
    }

    pub fn reset(&mut self) {
        self.ceiling = self.first;
    }

    /// Between half the ceiling and all of it; the ceiling then doubles.
    pub fn next_wait(&mut self) -> Duration {
        let wait = self.ceiling.mul_f64(0.5 + fastrand::f64() / 2.0);
        self.ceiling = (self.ceiling * 2).min(LONGEST);
        wait
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn waits_double_up_to_a_minute_and_differ() {
        let mut backoff = Backoff::starting_at(Duration::from_secs(1));
        for ceiling in [1, 2, 4, 8, 16, 32, 60, 60].map(Duration::from_secs) {
            assert!((ceiling / 2..=ceiling).contains(&backoff.next_wait()));
        }
        assert!((0..20).map(|_| backoff.next_wait()).collect::<HashSet<_>>().len() > 10);
        backoff.reset();
        assert!(backoff.next_wait() <= Duration::from_secs(1));
    }
}
