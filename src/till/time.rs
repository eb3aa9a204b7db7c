//! Time, and the lengths of it that several rules share.

/// A duration, or a time since the epoch, in whole milliseconds. Unlike [`crate::Millis`], it is stored exactly.
#[cfg_attr(feature = "wasm-till", tsify::declare)]
pub type Ms = i64;

pub const SECOND: Ms = 1_000;
pub const MINUTE: Ms = 60 * SECOND;
pub const HOUR: Ms = 60 * MINUTE;
pub const DAY: Ms = 24 * HOUR;

/// How often a buyer's page asks for the status, and so how old a watched payment's reading may grow.
pub const POLL_INTERVAL: Ms = 4 * SECOND;

/// No call of a provider, or of `quote`, outlasts this.
pub const LONGEST_CALL: Ms = 20 * SECOND;

/// What keeps failing is tried again within minutes for this long. Then the gaps grow, up to `LONGEST_GAP`.
pub const SHORT_GAPS_FOR: Ms = 3 * DAY;
pub const LONGEST_GAP: Ms = 6 * HOUR;

/// `first` after one failure, twice that after two, and so on up to `longest`.
pub fn doubled(first: Ms, failures: u32, longest: Ms) -> Ms {
    (first << failures.saturating_sub(1).min(20)).min(longest)
}

/// The gap before the next try at what has been failing for `failing_for`: `short` at first, and never for ever.
pub fn retry_gap(short: Ms, failures: u32, failing_for: Ms) -> Ms {
    // Days in which nothing was tried are no reason to wait longer, so the number of failures sets a limit too.
    (failing_for - SHORT_GAPS_FOR).max(short).min(doubled(30 * SECOND, failures, LONGEST_GAP))
}
