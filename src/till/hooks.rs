//! How far an order has got with the merchant's hooks. Each runs until it has succeeded.

use serde::{Deserialize, Serialize};

use super::time::{HOUR, MINUTE, Ms, retry_gap};

/// How long a hook may fail before a person is told.
pub const SUCCEED_WITHIN: Ms = 10 * MINUTE;

/// The tries at a hook that is owed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Tries {
    pub first_at: Option<Ms>,
    #[serde(default)]
    pub last_at: Ms,
    #[serde(default)]
    pub count: u32,
    pub last_error: Option<String>,
    pub is_overdue: bool,
}

impl Tries {
    pub fn begin(&mut self, now: Ms) {
        self.first_at.get_or_insert(now);
        (self.last_at, self.count) = (now, self.count + 1);
    }

    /// When `reconcile` should try next: in every run for an hour, then just often enough to succeed within five
    /// minutes of a recovery, and after some days at growing gaps.
    pub fn next_at(&self, now: Ms) -> Ms {
        match self.last_at - self.first_at.unwrap_or(self.last_at) {
            ..HOUR => now,
            failing_for => self.last_at + retry_gap(7 * MINUTE / 2, self.count, failing_for),
        }
    }

    /// If `is_watched`, a person is waiting for the result, and hears of the first failure.
    pub fn reassess(&mut self, is_watched: bool, now: Ms) {
        self.is_overdue = self.first_at.is_some_and(|first| now >= first + SUCCEED_WITHIN)
            || (is_watched && self.last_error.is_some());
    }

    /// A dismissed problem comes back if the hook goes on failing for as long again.
    pub fn dismiss(&mut self, now: Ms) {
        if self.is_overdue {
            (self.first_at, self.is_overdue) = (Some(now), false);
        }
    }

    /// The problem's message, if there is a problem.
    pub fn complaint(&self, occasion: &str, hook: &str) -> Option<String> {
        let cause = self.last_error.as_deref().unwrap_or("it has never finished");
        self.is_overdue.then(|| format!("{occasion}, but {hook} has not succeeded: {cause}"))
    }
}

/// `onPaid`. A time is `None` if it was not recorded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Fulfilment {
    NotOwed,
    Owed { paid_at: Option<Ms>, tries: Tries },
    Done { paid_at: Option<Ms>, fulfilled_at: Option<Ms> },
}

/// `onEnded`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    NotOwed,
    Owed(Tries),
    Done,
}

/// A hook that has been started, and whose result has not been recorded. Its process may have died.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Run {
    OnPaid,
    /// It releases what was held for the payments with numbers below this.
    OnEnded {
        below: u32,
    },
}
