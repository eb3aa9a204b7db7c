//! What a payment must receive. It is fixed by the first reading that can be trusted, so that no later reply
//! and no new option can lower it.

use serde::{Deserialize, Serialize};

use crate::till::money::{Money, Sum};
use crate::till::reading::{Price, Reading};
use crate::till::settings::Leeway;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bill {
    /// What the buyer was first told to send.
    pub shown: Money,
    /// What pays the order, in the same currency. It is less where the shop varies an amount's last digits.
    pub required: Sum,
    /// The till's [`Leeway`] when it was fixed.
    pub tolerance: u32,
    #[serde(default)]
    pub surcharge: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Pricing {
    /// The till asked for this much, and has yet to see what the payment is really for.
    Unchecked(Money),
    Fixed(Bill),
    /// The provider converted something other than this, so its amount says nothing of the order's worth.
    Untrusted(Money),
}

impl Bill {
    pub fn is_met_by(&self, amount: &Sum) -> bool {
        amount.nearly_reaches(&self.required, self.tolerance)
    }

    /// What to tell the buyer to send now. A provider may add a fee after a part payment.
    pub fn asks(&self, reading: &Reading) -> Money {
        let asks = reading.asks().filter(|asks| asks.could_be(&self.shown, self.surcharge));
        asks.unwrap_or_else(|| self.shown.clone())
    }
}

/// Prices a payment that was made for `asked`, and says why it must not be shown, if it must not.
pub fn fix(asked: &Money, reading: &Reading, leeway: Leeway) -> (Pricing, Option<String>) {
    let Leeway { tolerance, surcharge } = leeway;
    let fixed = |shown: &Money, required: &Money| {
        Pricing::Fixed(Bill { shown: shown.clone(), required: required.amount.clone(), tolerance, surcharge })
    };
    let is_as_asked = |money: &Money| money.could_be(asked, surcharge);
    // A currency cannot be converted into itself, so there the amount must pass as well as the price.
    let is_sane = |own: &Money| own.amount.is_positive() && (!own.is_in(&asked.currency) || is_as_asked(own));
    match (reading.asks(), reading.price.as_ref().map(Price::money)) {
        (Some(own), None) if is_as_asked(&own) => (fixed(&own, asked), None),
        (Some(own), Some(Some(price))) if is_as_asked(&price) && is_sane(&own) => (fixed(&own, &own), None),
        (_, None) => (fixed(asked, asked), Some(mismatch(asked, reading))),
        (_, Some(_)) => (Pricing::Untrusted(asked.clone()), Some(mismatch(asked, reading))),
    }
}

pub fn mismatch(asked: &Money, reading: &Reading) -> String {
    let [amount, currency] =
        [&reading.amount, &reading.currency].map(|text| text.as_deref().unwrap_or("(nothing)"));
    let price = (reading.price.as_ref())
        .map_or(String::new(), |Price { amount, currency }| format!(" for a price of {amount} {currency}"));
    format!("The payment asks for {amount} {currency}{price}, but it should be for {asked}")
}
