//! What one payment's money means for its order.

use serde::{Deserialize, Serialize};

use super::order::Terms;
use super::payment::{Outcome, Payment, Received};
use super::problem::ProblemKind::{self, PaidLate, Reversed, Underpaid, Unreadable, WrongCurrency};
use crate::payment::Amount;

#[derive(Debug, PartialEq)]
pub(super) enum Verdict {
    /// It is neither paid nor ended.
    Open,
    /// It ended with nothing received.
    Empty,
    /// It is paid, with the order's amount or more, in the order's currency.
    Covers,
    /// A person must decide.
    Review(ProblemKind, String),
}

/// What a payment held when a person resolved its problem. The decision stands until that changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Dismissal {
    received: Option<String>,
    reversed: bool,
}

/// Reads a decimal that is not below zero. `None` compares as less than any amount, so it is never enough.
pub(super) fn parse_money(text: &str) -> Option<Amount> {
    Amount::parse(text).filter(|amount| Some(amount) >= Amount::parse("0").as_ref())
}

pub(super) fn is_positive(text: &str) -> bool {
    parse_money(text) > Amount::parse("0")
}

impl Payment {
    pub fn verdict(&self, terms: &Terms) -> Verdict {
        let (status, is_paid) = (&self.reading.status, self.reading.outcome == Outcome::Paid);
        if self.is_reversed() {
            return Verdict::Review(
                Reversed,
                format!("The payment was paid, but its status is now {status}"),
            );
        }
        if self.is_open() {
            return Verdict::Open;
        }
        let Some(received) = self.received().filter(|text| parse_money(text).is_some()) else {
            return Verdict::Review(Unreadable, self.why_unreadable());
        };
        if !is_paid && !is_positive(received) {
            return Verdict::Empty;
        }
        let Some(currency) = &self.reading.currency else {
            return Verdict::Review(
                Unreadable,
                format!("The payment is {status}, but fields.currency finds nothing"),
            );
        };
        let sums = format!("{received} {currency} came for an order of {} {}", terms.amount, terms.currency);
        let is_enough = parse_money(received) >= parse_money(&terms.amount);
        match (terms.has_currency(currency), is_enough, is_paid) {
            (false, ..) => Verdict::Review(WrongCurrency, format!("{sums}, in another currency")),
            (true, false, _) => Verdict::Review(Underpaid, format!("Only {sums}")),
            (true, true, false) => Verdict::Review(PaidLate, format!("{sums}, but the payment is {status}")),
            (true, true, true) => Verdict::Covers,
        }
    }

    /// The amount that has come, as text that may be no number, or `None` if the reply does not say.
    pub fn received(&self) -> Option<&str> {
        match (&self.reading.received, self.reading.outcome) {
            (Received::Text(text), _) => Some(text),
            (Received::NotReported, Outcome::Paid) => self.reading.amount.as_deref(),
            (Received::Missing, _) | (Received::Null, Outcome::Paid) => None,
            (Received::NotReported | Received::Null, _) => Some("0"),
        }
    }

    /// Whether it was paid once, and is not now.
    pub fn is_reversed(&self) -> bool {
        self.was_paid && self.reading.outcome != Outcome::Paid
    }

    /// Notes that a person has decided about the money that it holds now.
    pub fn dismiss(&mut self) {
        self.dismissal =
            Some(Dismissal { received: self.received().map(Into::into), reversed: self.is_reversed() });
    }

    /// Whether a person has already decided about the money that it holds now.
    pub fn is_dismissed(&self) -> bool {
        self.dismissal.as_ref().is_some_and(|Dismissal { received, reversed }| {
            let [then, now] = [received.as_deref(), self.received()].map(|text| text.and_then(parse_money));
            then == now && *reversed == self.is_reversed()
        })
    }

    /// Whether its money needs a person's decision, and has had none.
    pub fn awaits_decision(&self, terms: &Terms) -> bool {
        matches!(self.verdict(terms), Verdict::Review(..)) && !self.is_dismissed()
    }

    /// Why it must not be shown, if it does not ask for the order's amount or more in the order's currency.
    pub fn price_fault(&self, terms: &Terms) -> Option<String> {
        let (amount, currency) = (self.reading.amount.as_deref(), self.reading.currency.as_deref());
        if amount.and_then(parse_money) >= parse_money(&terms.amount)
            && currency.is_some_and(|name| terms.has_currency(name))
        {
            return None;
        }
        let [amount, currency] = [amount, currency].map(|text| text.unwrap_or("(nothing)"));
        Some(format!(
            "The payment asks for {amount} {currency}, but the order is for {} {}; check body, fields.amount and fields.currency",
            terms.amount, terms.currency
        ))
    }

    fn why_unreadable(&self) -> String {
        let field = match (&self.reading.received, &self.reading.received_path) {
            (Received::NotReported, _) => "fields.amount".into(),
            (_, Some(path)) => format!("fields.received ({path})"),
            (_, None) => "fields.received".into(),
        };
        let found = self
            .received()
            .map_or("finds no number".into(), |text| format!("finds \"{text}\", which is no amount"));
        format!("The payment is {}, but {field} {found}", self.reading.status)
    }
}
