//! What a visit is told, and what it asks its host, `js/till/visit.ts`, to do.

use serde::{Deserialize, Serialize};

use super::create::CreateRequest;
use super::order::Terms;
use super::payment::Reading;
use super::problem::{Decision, Problem};
use super::{LineRequest, Ms, Share};

/// Why the till will not do what it was asked.
#[derive(Debug, PartialEq)]
pub struct Refusal(pub String);

/// What is the same for every visit of one till.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    /// The provider, and its mode if it has one, such as `xh-test`.
    pub account: String,
    /// Whether the provider can cancel a payment.
    pub can_cancel: bool,
    /// How long the provider surely remembers an idempotency key. An hour if not given.
    pub key_retention_ms: Option<Ms>,
}

/// At most `size` requests in any `window_ms`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Limit {
    pub size: usize,
    pub window_ms: Ms,
}

/// Which of the till's methods is visiting.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Purpose {
    Checkout(Terms),
    Adopt {
        terms: Terms,
        payment_id: String,
    },
    Order,
    Status {
        token: String,
    },
    Settle {
        payment_id: String,
    },
    Reconcile,
    Resolve(Decision),
    /// Lists the order for staff, as it is stored.
    Problems,
}

/// What the host must do next, once the step's record is stored.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Action {
    /// Make a token, and store which order it names. Answer [`Input::Registered`].
    Register,
    /// Read the payment to adopt, and store which order it belongs to. Answer [`Input::Imported`].
    Import { payment_id: String },
    /// Read a payment's details, if the budget allows where `share` is given. Answer [`Input::Read`].
    Read {
        payment_id: String,
        share: Option<Share>,
        /// Whether the client waits and retries as it does by default. If not, it makes one attempt.
        retries: bool,
    },
    /// Go to the line, and make a key and a body if it gives a serial. Answer [`Input::Prepared`].
    Prepare { request: LineRequest },
    /// Send a create once, and store which order its payment belongs to. Answer [`Input::Created`].
    Create { request: CreateRequest, max_wait_ms: Ms },
    /// Cancel a payment. Answer [`Input::Succeeded`].
    Cancel { payment_id: String },
    /// Take the lease on the order's hooks until the visit ends. Answer [`Input::Succeeded`].
    Lease,
    /// Run `onPaid`. Answer [`Input::Succeeded`].
    Fulfil,
    /// Run `onProblem`. Answer [`Input::Succeeded`].
    Report { problem: Problem },
    /// Sleep. Answer [`Input::Succeeded`].
    Wait { ms: Ms },
    /// The visit is over.
    Finish,
    /// The visit is over, and its caller gets the error of the last action.
    Reject,
}

/// What came of the last action. Any action may be answered with `Skipped` or `Failed`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Input {
    /// There was none: this is the first step.
    Start,
    Registered {
        token: String,
    },
    Imported(Reading),
    Read(Reading),
    Prepared {
        turn_at: Option<Ms>,
        request: Option<CreateRequest>,
    },
    Created {
        payment_id: String,
        reading: Reading,
        /// Whether the provider says that an earlier request made it.
        replayed: bool,
    },
    /// A create was accepted, but its reply names no payment that can be this order's.
    Unidentified {
        why: String,
    },
    Succeeded,
    /// It was not tried: the budget was spent, or another visit holds the lease.
    Skipped,
    Failed(Failure),
}

/// An error of a provider's client, or of one of the merchant's functions.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Failure {
    /// The `code` of an `ApiError`.
    pub code: Option<String>,
    pub status: Option<u16>,
    pub message: String,
    pub retry_after_ms: Option<Ms>,
}

impl Failure {
    /// Whether the request may have taken effect. Only an `ApiError` can promise that it did not.
    pub(super) fn leaves_doubt(&self) -> bool {
        matches!(self.code.as_deref(), None | Some("outcome_unknown"))
    }

    /// Whether the same request could be accepted later.
    pub(super) fn is_temporary(&self) -> bool {
        self.leaves_doubt()
            || matches!(self.code.as_deref(), Some("rate_limited" | "unavailable" | "aborted"))
    }

    /// Whether the client's own pacing held the request back.
    pub(super) fn found_no_turn(&self) -> bool {
        self.code.as_deref() == Some("rate_limited") && self.status.is_none()
    }
}
