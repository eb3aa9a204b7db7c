//! The store's queues, by which `reconcile` finds its work and the shop lists its orders.

use serde::Serialize;

use super::time::Ms;

/// A kind of work that an order may be waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Queue {
    /// Open payments that have not been read since their deadline, due then.
    Deadline,
    /// Unfinished requests, and payments that stayed open past their deadline.
    FollowUp,
    /// Open payments before their deadline, least recently read first.
    Open,
    /// Ended payments, due for a later look.
    Ended,
    /// Payments to make for buyers who may have gone.
    Absent,
    /// Orders that wait for a hook to succeed, or for their ledger entries to be stored.
    Hooks,
    /// Payments that hold money, or have a refund or dispute open, due for a look at whether any has gone back.
    Reversals,
}

impl Queue {
    pub fn name(self) -> &'static str {
        match self {
            Self::Deadline => "deadline",
            Self::FollowUp => "followUp",
            Self::Open => "open",
            Self::Ended => "ended",
            Self::Absent => "absent",
            Self::Hooks => "hooks",
            Self::Reversals => "reversals",
        }
    }
}

/// A queue gives the earliest time first, so the lists of orders count backwards from the year 2286.
pub fn listing_time(created_at: Ms) -> Ms {
    10_000_000_000_000 - created_at
}
