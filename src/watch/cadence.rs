//! The time between requests, which stretches when many viewers share one rate limit.
//!
//! Take a watch that asks every 4 s:
//!
//! | What happens | The interval becomes | Why |
//! |---|---|---|
//! | A 429 | 4 s | One refusal may be anybody's burst. |
//! | Another within 5 minutes, with `Retry-After: 40` | 24 s | 60 % of the wait is more than double. |
//! | A third | 30 s | Double would be 48 s, which is past the limit. |
//! | Successes for 3 minutes | 30 s | The crowd is probably still there. |
//! | Each success after that | 27.9 s, 25.9 s, … 4 s | It falls by 7 % each time. |

use super::Config;
use crate::Millis;

/// Two refusals within this time mean a crowd. One alone may be anybody's burst.
const CROWD_WINDOW: Millis = 300_000.0;
const LONGEST_INTERVAL: Millis = 30_000.0;
/// The interval grows to at least this share of `Retry-After`. A larger crowd uses up the server's window
/// sooner and is told to wait longer, so the wait shows its size. Doubling alone would adapt too slowly.
const SHARE_OF_WAIT: f64 = 0.6;
/// How long there must be no refusal before the interval shrinks. Shrinking too soon gets every viewer refused.
const CALM: Millis = 180_000.0;
/// Each success then multiplies the interval by this, which takes it from 30 s to 4 s in about 6 minutes.
const EASING: f64 = 0.93;

#[derive(Clone, Debug)]
pub(super) struct Cadence {
    /// How many times longer than usual the interval is.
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_example_holds() {
        let (config, mut cadence) = (Config::default(), Cadence::new());
        let mut seconds = Vec::new();
        for now in [0.0, 60_000.0, 120_000.0] {
            cadence.refused(&config, now, 40_000.0);
            seconds.push(format!("{:.1}", cadence.interval(&config, 1.0) / 1_000.0));
        }
        for now in [299_000.0, 329_000.0, 357_000.0] {
            cadence.answered(now);
            seconds.push(format!("{:.1}", cadence.interval(&config, 1.0) / 1_000.0));
        }
        assert_eq!(seconds, ["4.0", "24.0", "30.0", "30.0", "27.9", "25.9"]);
    }
}
