//! What an operator can watch.

use std::time::Duration;

use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

use super::App;

type Labels = [(&'static str, &'static str); 2];

pub struct Metrics {
    interactions: Family<Labels, Counter>,
    seconds: Histogram,
    pub late: Counter,
    pub undelivered: Counter,
}

impl Metrics {
    pub fn new() -> Self {
        Self {
            interactions: Family::default(),
            seconds: Histogram::new(exponential_buckets(0.001, 4.0, 9)),
            late: Counter::default(),
            undelivered: Counter::default(),
        }
    }

    pub fn record(&self, name: &'static str, outcome: &'static str, took: Duration) {
        self.interactions.get_or_create(&[("name", name), ("outcome", outcome)]).inc();
        self.seconds.observe(took.as_secs_f64());
    }
}

impl App {
    /// The metrics, in the text format that Prometheus reads.
    pub fn metrics(&self) -> String {
        let metrics = &self.metrics;
        let mut registry = Registry::with_prefix("nimbot");
        registry.register("interactions", "Interactions, by command and outcome", metrics.interactions.clone());
        registry.register("reply_seconds", "Time from an interaction to its finished reply", metrics.seconds.clone());
        registry.register("slow_replies", "Replies that took long enough to be deferred", metrics.late.clone());
        registry.register("undelivered_replies", "Replies that Discord did not take", metrics.undelivered.clone());
        for (name, help, value) in [
            ("connected", "Whether every shard of this process is connected", u64::from(self.link.is_connected())),
            ("live_games", "Games in progress that this process holds", self.live.games() as u64),
            ("heavy_questions", "Heavy questions that are running or waiting", self.solver.heavy_questions() as u64),
            ("table_cache_bytes", "The share of limits.cache_mib that is in use", self.solver.cached_bytes()),
        ] {
            let gauge = Gauge::<i64>::default();
            gauge.set(i64::try_from(value).unwrap_or(i64::MAX));
            registry.register(name, help, gauge);
        }
        let mut text = String::new();
        // Writing to a string cannot fail.
        encode(&mut text, &registry).ok();
        text
    }

    /// What keeps the bot from serving, if anything does.
    pub async fn health(&self) -> Result<(), String> {
        if !self.link.is_connected() {
            return Err("the gateway is not connected".to_owned());
        }
        let pinged = tokio::time::timeout(Duration::from_secs(3), self.store.ping()).await;
        pinged.map_err(|_| "the store does not answer".to_owned())?.map_err(|error| error.to_string())
    }
}
