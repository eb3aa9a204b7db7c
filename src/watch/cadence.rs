//! The time between requests, which stretches when many viewers share one rate limit.

use super::Config;
use crate::Millis;

/// Two refusals within this time mean a crowd. One alone may be anybody's burst.
const CROWD_WINDOW: Millis = 300_000.0;
const LONGEST_INTERVAL: Millis = 30_000.0;
/// The share of `Retry-After` that the interval grows to at least. The larger a crowd, the sooner it uses
/// up a window and the longer that wait. Doubling alone would take a large one three windows more.
const SHARE_OF_WAIT: f64 = 0.6;
/// Every window that a crowd overfills costs each viewer a refusal, so easing starts only after this calm.
const CALM: Millis = 180_000.0;
/// The interval then falls by 7 % of the time that passes: from 30 s to 4 s in about 6 minutes.
const EASING: f64 = 0.93;

#[derive(Clone, Debug)]
pub(super) struct Cadence {
    stretch: f64,
    last_refusal: Option<Millis>,
}

impl Cadence {
    pub(super) fn new() -> Self {
        Self { stretch: 1.0, last_refusal: None }
    }

    pub(super) fn interval(&self, config: &Config, random: f64) -> Millis {
        let [least, most] = config.interval;
        (least + (most - least) * random) * self.stretch
    }

    /// Added to `Retry-After`. Every viewer is told the same moment, so a crowd spreads out further.
    pub(super) fn jitter(&self, random: f64) -> Millis {
        1_000.0 * self.stretch * random
    }

    pub(super) fn refused(&mut self, config: &Config, now: Millis, wait: Millis) {
        let repeated = self.last_refusal.replace(now).is_some_and(|last| now - last <= CROWD_WINDOW);
        if config.adaptive && (repeated || self.stretch > 1.0) {
            let usual = config.interval[1];
            let interval = (usual * self.stretch * 2.0).max(wait * SHARE_OF_WAIT).min(LONGEST_INTERVAL);
            self.stretch = (interval / usual).max(1.0);
        }
    }

    pub(super) fn answered(&mut self, now: Millis) {
        if self.last_refusal.is_some_and(|last| now - last >= CALM) {
            self.stretch = (self.stretch * EASING).max(1.0);
        }
    }
}
