//! Fixed windows that open at the first request, as both providers' applications count.

use std::collections::HashMap;

use crate::Millis;

/// So many requests in a window.
#[derive(Clone, Copy, Debug)]
pub(super) struct Limit {
    /// Limits with one name share their count.
    pub counter: &'static str,
    pub requests: u32,
    pub seconds: u32,
}

/// The state of one window.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub count: u32,
    pub ends_at: Millis,
}

impl Window {
    pub fn seconds_left(self, now: Millis) -> u64 {
        ((self.ends_at - now) / 1_000.0).ceil() as u64
    }
}

#[derive(Default)]
pub(super) struct Counters {
    windows: HashMap<(&'static str, String), Window>,
    sweep_at: usize,
}

impl Counters {
    /// Counts a request by `subject`. One over the limit counts too, and none extends the window.
    pub fn count(&mut self, limit: Limit, subject: &str, now: Millis) -> Window {
        // Sweeping only when the table has doubled keeps the cost of a request constant on average.
        if self.windows.len() > self.sweep_at {
            self.windows.retain(|_, window| now < window.ends_at);
            self.sweep_at = 2 * self.windows.len() + 64;
        }
        let fresh = Window { count: 0, ends_at: now + f64::from(limit.seconds) * 1_000.0 };
        let window = self.windows.entry((limit.counter, subject.into())).or_insert(fresh);
        // Tests often set the clock back, which must not leave a window shut for years.
        if now >= window.ends_at || window.ends_at > fresh.ends_at {
            *window = fresh;
        }
        window.count = window.count.saturating_add(1);
        *window
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMIT: Limit = Limit { counter: "test", requests: 1, seconds: 60 };

    #[test]
    fn closed_windows_are_forgotten() {
        let mut counters = Counters::default();
        for second in 0..10_000 {
            counters.count(LIMIT, &second.to_string(), f64::from(second) * 1_000.0);
        }
        assert!(counters.windows.len() < 200);
    }

    #[test]
    fn a_clock_set_back_opens_a_new_window() {
        let mut counters = Counters::default();
        counters.count(LIMIT, "merchant", 1e12);
        let window = counters.count(LIMIT, "merchant", 0.0);
        assert_eq!((window.count, window.seconds_left(0.0)), (1, 60));
    }
}
