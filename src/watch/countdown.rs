//! Puts a payment's expiry on the device's clock, which may be hours wrong.

use super::Skew;
use super::skew::is_real_change;
use crate::Millis;

/// When a reply was written and when it came.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Arrival {
    /// The device's wall clock as the headers came.
    pub(crate) wall: Millis,
    /// How long they took to come.
    pub(crate) latency: Millis,
    /// The `Date` header, if the page may read it.
    pub(crate) date: Option<Millis>,
    /// How long the reply lay in a cache, by its `Age` header.
    pub(crate) age: Millis,
}

impl Arrival {
    /// The server's clock as the reply came. A cache keeps the `Date` of the reply that it stored.
    pub(crate) fn server_time(&self) -> Option<Millis> {
        self.date.map(|date| date + self.age)
    }
}

/// The end of one payment's countdown.
#[derive(Debug, Default)]
pub(crate) struct Countdown {
    skew: Skew,
    end: Option<Millis>,
}

impl Countdown {
    /// Returns what the device's clock will read when the provider stops waiting.
    ///
    /// A reply may give its expiry as a `date` on the server's clock, or as the time `left`. If it gives
    /// both, the time left is used.
    pub(crate) fn update(
        &mut self,
        date: Option<Millis>,
        left: Option<Millis>,
        arrival: &Arrival,
    ) -> Option<Millis> {
        if let Some(server_time) = arrival.server_time() {
            self.skew.observe(server_time, arrival.wall, arrival.latency);
        }
        if let Some(left) = left {
            // Seconds left are rounded, so each reply implies a slightly different end. Following every one
            // would make the countdown twitch.
            let end = arrival.wall - arrival.age + left;
            if self.end.is_none_or(|shown| is_real_change(end - shown, arrival.latency)) {
                self.end = Some(end);
            }
        } else {
            self.end = date.map(|date| self.skew.on_device(date));
        }
        self.end
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOON: Millis = 1_799_582_400_000.0;

    #[test]
    fn time_in_a_cache_is_not_added_to_the_countdown() {
        let cached = Arrival { wall: NOON, latency: 50.0, date: Some(NOON - 120_000.0), age: 120_000.0 };
        let end = Some(NOON + 600_000.0);
        assert_eq!(Countdown::default().update(end, None, &cached), end);
        assert_eq!(Countdown::default().update(None, Some(720_000.0), &cached), end);
    }

    #[test]
    fn rounded_seconds_keep_the_end_still_and_an_extension_moves_it() {
        let mut countdown = Countdown::default();
        let ends =
            [(0.0, 600.0), (3_900.0, 596.0), (7_700.0, 593.0), (11_000.0, 900.0)].map(|(wall, seconds)| {
                countdown
                    .update(None, Some(seconds * 1_000.0), &Arrival { wall, ..Arrival::default() })
                    .unwrap()
            });
        assert_eq!(ends, [600_000.0, 600_000.0, 600_000.0, 911_000.0]);
    }
}
