//! A person's decision about the money on one payment. It covers what they saw, and lapses for good on any other news.

use serde::{Deserialize, Serialize};

use crate::payment::Outcome::{self, Checking, Paid, Unknown};
use crate::till::money::Sum;

/// What a person saw of a payment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Sight {
    /// As the provider wrote it, so it may be no amount.
    pub received: Option<String>,
    pub currency: Option<String>,
    #[serde(default)]
    pub other_money: Option<String>,
    #[serde(default)]
    pub refunded: Sum,
    #[serde(default)]
    pub charged_back: Sum,
    /// What was wrong with its list of refunds and disputes.
    #[serde(default)]
    pub fault: Option<String>,
    pub outcome: Outcome,
    pub is_reversed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Ruling {
    /// It went towards the order. Any change, up or down, needs another look, and so does a transfer that fails.
    Accepted(Sight),
    /// It no longer counts. It may go, but whatever comes or comes back needs another look.
    Dismissed(Sight),
}

impl Ruling {
    /// The same ruling on the payment as it is `now`, if it still covers that.
    pub fn renewed(self, now: Sight) -> Option<Self> {
        // A later refund that fails, or a later dispute that is won, brings back only money that they saw.
        let (Self::Accepted(then) | Self::Dismissed(then)) = &self;
        let (refunded, charged_back) = (then.refunded.clone(), then.charged_back.clone());
        let now = Sight {
            refunded: now.refunded.min(refunded),
            charged_back: now.charged_back.min(charged_back),
            ..now
        };
        match self {
            _ if !self.covers(&now) => None,
            Self::Accepted(_) => Some(Self::Accepted(now)),
            Self::Dismissed(_) => Some(Self::Dismissed(now)),
        }
    }

    fn covers(&self, now: &Sight) -> bool {
        let (Self::Accepted(then) | Self::Dismissed(then)) = self;
        let [was_in, is_in] =
            [then, now].map(|sight| sight.currency.as_ref().map(|name| name.to_ascii_lowercase()));
        let is_new = |now: &Option<String>, then: &Option<String>| now.is_some() && now != then;
        if was_in != is_in || is_new(&now.other_money, &then.other_money) || is_new(&now.fault, &then.fault) {
            return false;
        }
        if now.refunded < then.refunded || now.charged_back < then.charged_back {
            return false;
        }
        let [Some(had), Some(has)] = [then, now].map(|sight| Sum::parse(sight.received.as_ref()?)) else {
            // With no amounts to go by, only the very same reading is covered.
            return then == now;
        };
        match self {
            Self::Accepted(_) => {
                let has_failed = matches!(then.outcome, Checking | Unknown)
                    && now.outcome != then.outcome
                    && !matches!(now.outcome, Checking | Paid);
                has == had && then.is_reversed == now.is_reversed && !has_failed
            }
            Self::Dismissed(_) => {
                let is_paid_again = then.is_reversed && then.outcome != Paid && now.outcome == Paid;
                has <= had && !is_paid_again
            }
        }
    }
}
