//! A provider's reply, and what its headers say about limits.

use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::http::{parse_date, retry_after};
use crate::parsers::unsigned_decimal;

/// As seconds this would be the year 5138, so a Unix time from here on is in milliseconds.
const LEAST_UNIX_MILLIS: f64 = 1e11;

/// A reply whose status and headers arrived.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm-merchant", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Reply {
    /// The HTTP status.
    pub status: u16,
    /// The headers, in any letter case.
    pub headers: Vec<(String, String)>,
    /// What followed them.
    pub body: Body,
    /// When it arrived, in epoch milliseconds.
    pub received_at: Millis,
}

/// A reply's body. The caller, who wants the data anyway, has tried to parse it.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm-merchant", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Body {
    /// It parsed. Only an error's text is read.
    Json(String),
    /// It did not parse, and may be empty.
    Text(String),
    /// It never finished arriving.
    Cut,
    /// It was given up, as longer than this many bytes.
    TooLong(usize),
}

/// The state of the limit that counted a request.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm-merchant", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RateLimit {
    /// Requests allowed in a window.
    pub limit: f64,
    /// Requests left in this one.
    pub remaining: f64,
    /// When it ends, in epoch milliseconds on the local clock.
    pub reset_at: Millis,
}

impl Reply {
    pub(super) fn rate_limit(&self) -> Option<RateLimit> {
        Some(RateLimit {
            limit: self.number("RateLimit-Limit").or_else(|| self.number("X-RateLimit-Limit"))?,
            remaining: self.remaining()?,
            reset_at: self.received_at + self.reset_in()?,
        })
    }

    /// The wait that the provider asks of this call. A reset cannot be further off than a whole `window`.
    pub(super) fn asked_wait(&self, window: Millis) -> Option<Millis> {
        let asked = self.header("Retry-After").and_then(|value| retry_after(value, self.sent_at()));
        asked.or_else(|| Some(self.reset_in().filter(|_| self.status == 429)?.min(window)))
    }

    /// The time until the `window` ends, if this request used up what was left of it.
    pub(super) fn exhausted_for(&self, window: Millis) -> Option<Millis> {
        Some(self.reset_in().filter(|_| self.remaining() == Some(0.0))?.min(window))
    }

    fn remaining(&self) -> Option<f64> {
        self.number("RateLimit-Remaining").or_else(|| self.number("X-RateLimit-Remaining"))
    }

    /// Seconds from now are preferred to Unix time, since they need no clocks to agree.
    fn reset_in(&self) -> Option<Millis> {
        let relative = self.number("RateLimit-Reset").map(|seconds| seconds * 1_000.0);
        relative.or_else(|| {
            let unix = self.number("X-RateLimit-Reset")?;
            let reset_at = if unix < LEAST_UNIX_MILLIS { unix * 1_000.0 } else { unix };
            Some((reset_at - self.sent_at()).max(0.0))
        })
    }

    /// The time on the provider's clock, or failing that on ours.
    fn sent_at(&self) -> Millis {
        self.header("Date").and_then(parse_date).unwrap_or(self.received_at)
    }

    fn number(&self, name: &str) -> Option<f64> {
        unsigned_decimal(self.header(name)?.trim_ascii())
    }

    fn header(&self, name: &str) -> Option<&str> {
        self.headers
            .iter()
            .find(|(given, _)| given.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    }
}
