//! Keeps wake-ups from taking a watch past 30 requests in any 60 s.
//!
//! A wake-up may start a request only if that leaves room for the regular ones. Suppose that a buyer
//! returns to the page every second, and that regular requests come every 3.8 s. The return at 19 s makes
//! the 20th request. The remaining 41 s of the minute hold 10 regular ones, which makes 30, so it is allowed.
//! The return at 20 s would make 31, so it waits for the next regular request.

use crate::Millis;

const LIMIT: usize = 30;
const WINDOW: Millis = 60_000.0;

/// When the latest requests started, the newest first.
#[derive(Clone, Debug)]
pub(super) struct Budget([Option<Millis>; LIMIT]);

impl Budget {
    pub(super) fn new() -> Self {
        Self([None; LIMIT])
    }

    pub(super) fn last_start(&self) -> Option<Millis> {
        self.0[0]
    }

    /// Notes a request that starts `now`, and forgets the oldest.
    pub(super) fn spend(&mut self, now: Millis) {
        // Each start moves one place along. `rotate_right` would do the same with more code to download.
        let mut start = Some(now);
        for slot in &mut self.0 {
            core::mem::swap(slot, &mut start);
        }
    }

    /// Whether a request may start `at` this time, and still leave room for a regular one every `pace`.
    ///
    /// Counting only the past would let a flurry of wake-ups spend the minute, and then stall the watch.
    pub(super) fn allows(&self, at: Millis, pace: Millis) -> bool {
        // A pace that passes the limit by itself was the caller's choice, and no room can be kept for it.
        let leaves_room = pace > WINDOW / LIMIT as f64;
        // Each earlier request opens a window of 60 s. It holds that one, those since, and this new one.
        let mut requests = 1.0;
        self.0.iter().flatten().all(|start| {
            requests += 1.0;
            let time_left = start + WINDOW - at;
            let regular_to_come = if leaves_room { time_left / pace } else { 0.0 };
            // A fraction of a regular request does not count, hence "less than one more".
            time_left < 0.0 || requests + regular_to_come < LIMIT as f64 + 1.0
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spent_each_second(requests: u32) -> Budget {
        let mut budget = Budget::new();
        (0..requests).for_each(|second| budget.spend(f64::from(second) * 1_000.0));
        budget
    }

    #[test]
    fn it_keeps_room_for_the_regular_requests() {
        assert!(spent_each_second(19).allows(19_000.0, 3_800.0));
        assert!(!spent_each_second(20).allows(20_000.0, 3_800.0));
    }

    #[test]
    fn at_a_faster_pace_only_the_past_counts() {
        assert!(spent_each_second(29).allows(29_000.0, 100.0));
        assert!(!spent_each_second(30).allows(60_000.0, 100.0));
        assert!(spent_each_second(30).allows(60_001.0, 100.0));
    }
}
