//! What the merchant says an order is.

use serde::{Deserialize, Serialize};

use super::money::{Money, Sum};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Terms {
    pub id: String,
    pub amount: Sum,
    pub currency: String,
    /// The account that its next payment is made at.
    #[serde(default)]
    pub account: String,
    pub method: Option<String>,
    pub return_url: Option<String>,
    /// The merchant's own, as JSON text.
    pub data: String,
    #[serde(default)]
    pub lookup: Vec<String>,
}

/// The terms that a caller has given. Those that are `None` stay as they are, and empty text stands for none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Changes {
    pub amount: Option<Sum>,
    pub currency: Option<String>,
    pub account: Option<String>,
    pub method: Option<String>,
    pub return_url: Option<String>,
    pub data: Option<String>,
    pub lookup: Option<Vec<String>>,
}

impl Terms {
    pub(super) fn new(id: String, account: String, given: &Changes) -> Self {
        Self { id, account, data: "null".into(), ..Self::default() }.changed_by(given)
    }

    pub(super) fn price(&self) -> Money {
        Money { amount: self.amount.clone(), currency: self.currency.clone() }
    }

    pub(super) fn is_free(&self) -> bool {
        !self.amount.is_positive()
    }

    pub(super) fn changed_by(&self, changes: &Changes) -> Self {
        let (mut terms, given) = (self.clone(), changes.clone());
        let unless_empty = |text: String| (!text.is_empty()).then_some(text);
        // A method is a word of one provider.
        if let Some(account) = given.account.filter(|account| *account != self.account) {
            (terms.account, terms.method) = (account, None);
        }
        let amount = given.amount.unwrap_or(terms.amount.clone());
        let price = Money { amount, currency: given.currency.unwrap_or(terms.currency.clone()) };
        // The same price in other words is no change.
        let Money { amount, currency } = if price.equals(&self.price()) { self.price() } else { price };
        Self {
            amount,
            currency,
            method: given.method.map_or(terms.method, unless_empty),
            return_url: given.return_url.map_or(terms.return_url, unless_empty),
            data: given.data.unwrap_or(terms.data),
            lookup: given.lookup.unwrap_or(terms.lookup),
            ..terms
        }
    }

    /// How these terms differ from what a repeated call has `given`, in words that follow "the order".
    pub(super) fn conflict_with(&self, given: &Changes) -> Option<String> {
        let other = self.changed_by(given);
        Some(if !other.price().equals(&self.price()) {
            format!("is for {}", self.price())
        } else if other.account != self.account && !self.is_free() {
            format!("is to be paid through another provider, {}", self.account)
        } else if other.method != self.method {
            self.method.as_ref().map_or("has no method".into(), |method| format!("has the method {method}"))
        } else if other.data != self.data {
            "has other data".into()
        } else if other.return_url != self.return_url {
            "has another returnUrl".into()
        } else {
            return None;
        })
    }

    /// Whether the two sell the same thing at the same price, however it is to be paid.
    pub(super) fn is_same_sale(&self, other: &Self) -> bool {
        self.price().equals(&other.price()) && self.data == other.data
    }

    /// Whether a payment that was made for the one may be offered for the other.
    pub(super) fn take_same_payment(&self, other: &Self) -> bool {
        self.is_same_sale(other) && self.account == other.account && self.method == other.method
    }
}
