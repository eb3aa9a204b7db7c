//! What a person must look at.

use serde::{Deserialize, Serialize};

use super::money::Money;
use super::reading::PaymentKey;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum ProblemKind {
    Underpaid,
    Overpaid,
    PaidLate,
    PaidTwice,
    PaidCancelled,
    PaidOutdated,
    WrongCurrency,
    Reversed,
    Refunded,
    RefundFailed,
    Disputed,
    Recovered,
    Unreadable,
    Stuck,
    Unfulfilled,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Problem {
    pub kind: ProblemKind,
    pub payment: Option<PaymentKey>,
    /// The sum whose refund would clear it.
    pub refundable: Option<Money>,
    pub message: String,
}

/// A problem's kind and payment. While those stay the same it is one problem, even if its message changes.
pub type ProblemId = (ProblemKind, Option<PaymentKey>);

impl Problem {
    pub(super) fn id(&self) -> ProblemId {
        (self.kind, self.payment.clone())
    }
}

/// The state of a problem that cannot be worked out from a payment's money, and so has to be stored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Alarm {
    #[default]
    Quiet,
    /// With the problem's message.
    Raised(String),
    /// A person has resolved it, so it is not raised again.
    Dismissed,
}

impl Alarm {
    pub fn raise(&mut self, message: String) {
        if *self != Self::Dismissed {
            *self = Self::Raised(message);
        }
    }

    pub fn message(&self) -> Option<&String> {
        if let Self::Raised(message) = self { Some(message) } else { None }
    }

    pub fn is_raised(&self) -> bool {
        self.message().is_some()
    }

    pub fn dismiss(&mut self) {
        if self.is_raised() {
            *self = Self::Dismissed;
        }
    }
}
