//! When a payment was last read, and with what luck.

use serde::{Deserialize, Serialize};

use crate::till::reading::Failure;
use crate::till::time::{HOUR, MINUTE, Ms, SECOND, SHORT_GAPS_FOR, retry_gap};

/// Short enough that the next run of `reconcile` finds it due.
pub const SHORTEST_BACKOFF: Ms = 30 * SECOND;
/// With a run each minute, a read is made within five minutes of the provider's recovery.
const SHORT_RETRY: Ms = 5 * MINUTE / 2;
/// Once reads have failed for this long, the buyer is told that the payment cannot be checked.
const STALE_AFTER: Ms = 15 * SECOND;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Reads {
    /// How many readings have been recorded.
    pub count: u32,
    /// When the provider last answered about it, if only to say that it knows no such payment.
    pub answered_at: Ms,
    /// When a buyer's page last took on reading it, for all its viewers.
    pub watched_at: Option<Ms>,
    /// Whether the reading may be out of date for a reason other than its age.
    pub is_wanted: bool,
    pub last: LastRead,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum LastRead {
    Recorded,
    NotFound,
    /// The last `count` have failed. The provider wants no other until `quiet_until`.
    Failed {
        count: u32,
        since: Ms,
        at: Ms,
        quiet_until: Ms,
    },
}

impl Reads {
    pub fn new(now: Ms) -> Self {
        Self { count: 0, answered_at: now, watched_at: None, is_wanted: true, last: LastRead::Recorded }
    }

    pub fn note_answer(&mut self, last: LastRead, now: Ms) {
        self.count += u32::from(last == LastRead::Recorded);
        (self.answered_at, self.is_wanted, self.last) = (now, false, last);
    }

    pub fn note_failure(&mut self, failure: &Failure, asked_at: Ms, now: Ms) {
        let (count, since) = match self.last {
            LastRead::Failed { count, since, .. } => (count + 1, since),
            _ => (1, asked_at),
        };
        let quiet_until = now + failure.retry_after_ms.unwrap_or(0).min(HOUR);
        self.last = LastRead::Failed { count, since, at: now, quiet_until };
    }

    /// `time`, or later if reads are failing and must back off.
    pub fn or_when_retried(&self, time: Ms) -> Ms {
        let LastRead::Failed { count, since, at, quiet_until } = self.last else { return time };
        time.max(quiet_until).max(at + retry_gap(SHORT_RETRY, count, at - since))
    }

    /// When the last read failed, if they have done so for days, and the gaps between them are long.
    pub fn stalled_at(&self) -> Option<Ms> {
        let LastRead::Failed { since, at, .. } = self.last else { return None };
        (at >= since + SHORT_GAPS_FOR).then_some(at)
    }

    /// From when the reading is too old to show without a warning, if reads are failing.
    pub fn stale_at(&self) -> Option<Ms> {
        if let LastRead::Failed { since, .. } = self.last { Some(since + STALE_AFTER) } else { None }
    }

    /// When a page that wants a reading every `interval` may have the next. If `is_eager`, only other pages' reads count.
    pub fn watch_at(&self, interval: Ms, is_eager: bool) -> Ms {
        let after_answer = if is_eager || self.is_wanted { 0 } else { self.answered_at + interval };
        let after_failure = match self.last {
            LastRead::Failed { at, quiet_until, .. } => quiet_until.max(at + interval),
            _ => 0,
        };
        self.watched_at.map_or(0, |at| at + interval).max(after_answer).max(after_failure)
    }
}
