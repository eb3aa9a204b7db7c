//! The time between requests, which stretches when many viewers share one rate limit.

use super::Config;
use crate::Millis;

/// Two refusals within this time mean a crowd. One alone may be anybody's burst.
const CROWD_WINDOW: Millis = 300_000.0;
const LONGEST_INTERVAL: Millis = 30_000.0;
/// The interval then falls by 5 % of the time that passes: from 30 s to 4 s in under 10 minutes.
const EASING: f64 = 0.95;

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

    pub(super) fn refused(&mut self, config: &Config, now: Millis) {
        let crowded = self.last_refusal.replace(now).is_some_and(|last| now - last <= CROWD_WINDOW);
        if crowded && config.adaptive {
            self.stretch = (self.stretch * 2.0).min(LONGEST_INTERVAL / config.interval[1]).max(1.0);
        }
    }

    pub(super) fn answered(&mut self) {
        self.stretch = (self.stretch * EASING).max(1.0);
    }
}
