use crate::Millis;

/// Exponential backoff with jitter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Backoff {
    /// Doubled once for each failure.
    pub base: Millis,
    /// The longest wait.
    pub cap: Millis,
}

impl Backoff {
    /// The wait after so many `failures` in a row: 80–100 % of min(cap, base × 2ⁿ), placed by `random`,
    /// which is from 0 to 1.
    pub fn wait(self, failures: u32, random: f64) -> Millis {
        let doubled = self.base * f64::from(1_u32 << failures.min(31));
        doubled.min(self.cap) * (0.8 + 0.2 * random)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BACKOFF: Backoff = Backoff { base: 4_000.0, cap: 30_000.0 };

    #[test]
    fn it_doubles_up_to_the_cap() {
        let waits = [1, 2, 3, u32::MAX].map(|failures| BACKOFF.wait(failures, 1.0));
        assert_eq!(waits, [8_000.0, 16_000.0, 30_000.0, 30_000.0]);
    }

    #[test]
    fn jitter_takes_off_a_fifth_at_most() {
        assert_eq!(BACKOFF.wait(1, 0.0), 6_400.0);
    }
}
