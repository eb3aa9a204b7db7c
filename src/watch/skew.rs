use crate::Millis;

/// A server drops the fraction of its second, and may reuse a reading for up to a second more.
const SERVER_PRECISION: Millis = 2_000.0;

/// Whether two readings of a server's clock differ by more than rounding and `latency` explain.
pub(super) fn is_real_change(difference: Millis, latency: Millis) -> bool {
    difference.abs() > SERVER_PRECISION + latency
}

/// How far the device's wall clock is ahead of the server's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Skew(Millis);

impl Skew {
    /// Learns from the `Date` header of a reply that took `latency` and arrived at `wall` on the device.
    ///
    /// A difference small enough to be rounding or latency changes nothing, so a countdown does not twitch.
    pub fn observe(&mut self, date: Millis, wall: Millis, latency: Millis) {
        let seen = wall - date;
        if is_real_change(seen - self.0, latency) {
            self.0 = seen;
        }
    }

    /// What the device's clock will read when the server's reads `server_time`.
    pub fn on_device(self, server_time: Millis) -> Millis {
        server_time + self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_right_clock_is_left_alone() {
        let mut skew = Skew::default();
        skew.observe(10_000.0, 15_900.0, 5_000.0);
        assert_eq!(skew.on_device(60_000.0), 60_000.0);
    }

    #[test]
    fn a_wrong_clock_is_corrected_once_and_again_when_it_is_set() {
        let mut skew = Skew::default();
        skew.observe(10_000.0, 430_000.0, 50.0);
        skew.observe(13_000.0, 433_900.0, 50.0);
        assert_eq!(skew.on_device(60_000.0), 480_000.0);
        skew.observe(17_000.0, 17_000.0, 50.0);
        assert_eq!(skew.on_device(60_000.0), 60_000.0);
    }
}
