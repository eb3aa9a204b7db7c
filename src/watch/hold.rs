//! Held requests: a till keeps one open until it has news, so that the buyer hears at once.
//!
//! Take a till that holds for 25 s, behind a proxy that may not wait so long:
//!
//! | The held request | The next one | Why |
//! |---|---|---|
//! | Brings news | Is held, and starts at once | More news often follows. |
//! | Brings none | Is held, and starts no sooner than a regular one | A reply that comes early must not make a loop. |
//! | Fails | Is plain, and starts no sooner than a regular one | Only a plain request shows whether there is an outage. |
//! | Fails early, like the one before | Is plain, as all are for 10 minutes | Such requests may never reach the till, and each takes a regular one's turn. |
//! | Is never answered | The same | Each such request leaves the buyer without news for 35 s. |

use super::Failure;
use crate::Millis;

/// The longest that a till may hold a request.
const LONGEST_HOLD: Millis = 120_000.0;
const PAUSE: Millis = 600_000.0;

/// What a till's reply says beside its status.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TillReply {
    /// How long the till holds a request that carries this reply's mark, if it holds requests.
    pub hold: Option<Millis>,
    /// Whether that mark differs from the one in the reply before.
    pub changed: bool,
    /// Whether the shop still has something to do: to ship the order, or to return money.
    pub unsettled: bool,
}

/// Whether to ask the till to hold the next request.
#[derive(Clone, Debug, Default)]
pub(super) struct Holding {
    /// How long the latest reply offered to hold one, or 0.
    offer: Millis,
    paused_until: Millis,
    /// The latest held request failed, or came back early with no news.
    pub(super) fell_short: bool,
}

impl Holding {
    /// How long a request that starts `now` may be held, or 0 if it is to be a plain one.
    pub(super) fn length(&self, now: Millis) -> Millis {
        if now < self.paused_until { 0.0 } else { self.offer }
    }

    pub(super) fn offered(&mut self, hold: Option<Millis>) {
        self.offer = hold.filter(|&hold| hold > 0.0 && hold <= LONGEST_HOLD).unwrap_or(0.0);
    }

    /// `early` says that the held request failed before a regular one was due.
    pub(super) fn failed(&mut self, failure: Failure, early: bool, now: Millis) {
        if matches!(failure, Failure::Timeout) || (early && self.fell_short) {
            self.paused_until = now + PAUSE;
        }
        self.fell_short = true;
    }
}
