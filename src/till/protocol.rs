//! What a visit is told, and what it asks its host, `js/till/visit.ts`, to do.

use serde::{Deserialize, Serialize};

use super::create::CreateRequest;
use super::money::Money;
use super::order::books::BookEntry;
use super::order::decide::Decision;
use super::problem::Problem;
use super::reading::{Details, Failure, ListedRefund, PaymentKey, Reading};
use super::rejection::Rejection;
use super::terms::Changes;
use super::time::Ms;
use super::turns::{Priority, Turn};

/// Why an order is being visited.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Purpose {
    Checkout(Changes),
    Adopt {
        given: Changes,
        payment: PaymentKey,
        is_fulfilled: bool,
    },
    /// A webhook has named a payment that the store does not know, and whose reference names this order.
    Recover(PaymentKey),
    Order,
    Status {
        token: String,
        is_held: bool,
    },
    Settle(PaymentKey),
    Decide(Decision),
    /// The work that is due at one account, in a run that began at `since`. It may be for a `retired` payment's sake.
    Reconcile {
        account: String,
        since: Ms,
        retired: Option<String>,
        /// When the provider came back from a long outage. Reads that had stalled by then are due.
        recovered_at: Option<Ms>,
    },
    /// Stores it in today's format, under today's account names, and with its ledger.
    Upgrade,
    /// Records that an `onPaid` has succeeded after its own visit had given it up.
    Fulfilled,
}

/// A read of a payment, if it gets a turn by `until`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ReadRequest {
    pub payment: PaymentKey,
    pub method: Option<String>,
    pub refund_ids: Vec<String>,
    /// Whether it is known to have been paid.
    pub was_paid: bool,
    pub priority: Priority,
    pub until: Ms,
    /// Someone is waiting who is better served without the answer than by one that takes longer than this.
    pub patience_ms: Option<Ms>,
}

/// A ledger entry's own record.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
pub struct Posting {
    pub id: String,
    pub at: Ms,
    pub text: String,
}

/// What the host must do next, once the step's record is stored.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Action {
    /// Make a token, and store which order it names. Answer [`Input::Token`].
    MakeToken,
    /// Read a payment that the order does not have, and store which order it belongs to. Answer [`Input::Read`].
    Import {
        request: ReadRequest,
    },
    /// Answer [`Input::Read`].
    Read {
        request: ReadRequest,
    },
    /// Ask once for the turn to make a payment, and keep it. Answer [`Input::Turn`].
    Turn {
        account: String,
        priority: Priority,
        until: Ms,
    },
    /// Make a key, a serial, a quote and a body. Answer [`Input::Prepared`].
    Prepare {
        account: String,
    },
    /// Send a create in the turn that is kept, and store which order its payment belongs to. Answer [`Input::Created`].
    Create {
        request: CreateRequest,
    },
    /// Cancel a payment, if it gets a turn by `until`.
    Cancel {
        payment: PaymentKey,
        method: Option<String>,
        until: Ms,
    },
    /// Send a refund, if it gets a turn by `until`. Answer [`Input::Refunded`].
    Refund {
        payment: PaymentKey,
        money: Money,
        destination: Option<String>,
        key: String,
        until: Ms,
    },
    /// Store each of these, unless it is there already.
    Post {
        entries: Vec<Posting>,
    },
    /// Store a payment in a record of its own, due for a look at `due_at`.
    Retire {
        payment: PaymentKey,
        text: String,
        due_at: Option<Ms>,
    },
    /// Fetch such a record. Answer [`Input::Recalled`].
    Recall {
        payment: PaymentKey,
    },
    /// Take the lease on the order's hooks until the visit ends.
    Lease,
    /// Run a hook. In a transaction, answer [`Input::Committing`] before it commits.
    OnPaid,
    OnEnded,
    OnRefund {
        entry: BookEntry,
        still_paid: bool,
    },
    OnProblem {
        problem: Problem,
    },
    /// Undo the work of the hook that is committing, since it is no longer owed. This step does not count.
    RollBack,
    /// Sleep. If `is_retry`, the last failure is not worth reporting.
    Wait {
        ms: Ms,
        is_retry: bool,
    },
    /// The visit is over.
    Finish,
    /// The visit is over, and its caller gets the error that was kept for it.
    Rethrow,
    /// The visit is over, and its caller gets a `TillError`.
    Reject {
        rejection: Rejection,
    },
}

/// What came of the last action. Any may be answered with `Skipped` or `Failed`, and most with `Succeeded`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Input {
    /// There was none: this is the first step.
    Start,
    Token(String),
    Read(Box<Details>),
    Turn(Turn),
    Prepared {
        key: String,
        serial: u64,
        asked: Money,
        prepared: Option<String>,
    },
    /// Unless the reply is known to be current, its `outcome` is not `pending`.
    Created {
        payment_id: String,
        reading: Box<Reading>,
    },
    Refunded(ListedRefund),
    /// A create or a refund was accepted, but its reply cannot be used, for this reason.
    Unidentified(String),
    Recalled {
        text: Option<String>,
    },
    /// The hook has succeeded, and its work can still be rolled back.
    Committing,
    Succeeded,
    /// It was not done: it got no turn or no answer in time, another visit holds the lease, or it was rolled back.
    Skipped,
    Failed(Failure),
}
