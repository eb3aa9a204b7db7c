//! What can happen to a payment after it is made.

use std::fmt;

use serde::Deserialize;

use super::resource::name;
use super::{Resource, Status};

/// Something that happens to a payment. Amounts are kept as text, so a test can send a malformed one.
#[derive(Clone, Debug, Deserialize, PartialEq, Eq)]
#[cfg_attr(feature = "wasm-sandbox", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Change {
    /// The buyer's money was seen, and is being confirmed. The payment no longer expires by itself.
    Check,
    /// The payment becomes paid.
    Pay {
        /// What has arrived in all. By default, what was asked.
        #[serde(default)]
        amount: Option<String>,
        /// The currency that it came in, if not the one asked for.
        #[serde(default)]
        currency: Option<String>,
        /// Whether a payment that has expired or been cancelled may become paid too.
        #[serde(default)]
        late: bool,
    },
    /// Money arrives and the status stays as it is: a part, a second transfer, or one after the end.
    Receive {
        /// What has arrived in all, earlier transfers included.
        total: String,
        /// The currency that it came in, if not the one asked for.
        #[serde(default)]
        currency: Option<String>,
    },
    /// The payment ends unpaid, and keeps whatever it has received.
    Expire,
    /// A pending payment is cancelled, and keeps whatever it has received.
    Cancel,
    /// A paid payment becomes cancelled, with nothing received.
    Reverse,
}

impl Change {
    /// Changes the resource, and returns the last word of the event's type, such as `paid`.
    pub(super) fn apply_to(self, resource: &mut Resource) -> Result<&'static str, ChangeError> {
        use Status::{Cancelled, Checking, Expired, Paid, Pending};

        let (status, event) = match (&self, resource.status) {
            (Self::Check, Pending) => (Checking, "checking"),
            (Self::Pay { .. }, Pending | Checking) | (Self::Pay { late: true, .. }, Expired | Cancelled) => {
                (Paid, "paid")
            }
            (Self::Receive { .. }, unchanged) => (unchanged, "received"),
            (Self::Expire, Pending | Checking) => (Expired, "expired"),
            (Self::Cancel, Pending) => (Cancelled, "cancelled"),
            (Self::Reverse, Paid) => (Cancelled, "reversed"),
            (_, status) => return Err(ChangeError::Already(status)),
        };
        resource.status = status;
        let (received, currency) = match self {
            Self::Pay { amount, currency, .. } => (amount.or_else(|| resource.amount.clone()), currency),
            Self::Receive { total, currency } => (Some(total), currency),
            Self::Reverse => (None, None),
            Self::Check | Self::Expire | Self::Cancel => return Ok(event),
        };
        resource.paid_amount = received;
        if let Some(currency) = currency {
            resource.currency = currency;
        }
        Ok(event)
    }
}

/// Why a payment's status could not be changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChangeError {
    /// Nothing has this id.
    NotFound,
    /// It has this status, which rules the change out.
    Already(Status),
}

impl fmt::Display for ChangeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotFound => f.write_str("no payment has this id"),
            Self::Already(status) => write!(f, "the payment is already {}", name(status)),
        }
    }
}

impl std::error::Error for ChangeError {}
