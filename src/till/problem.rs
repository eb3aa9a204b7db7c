//! What a person must look at, and what that person's decision does.

use serde::{Deserialize, Serialize};

use super::order::Order;
use super::payment::Payment;
use super::verdict::{Verdict, is_positive, parse_money};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum ProblemKind {
    Underpaid,
    Overpaid,
    PaidLate,
    PaidTwice,
    WrongCurrency,
    Reversed,
    Unreadable,
    Stuck,
    Unfulfilled,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Problem {
    pub kind: ProblemKind,
    pub payment_id: Option<String>,
    pub message: String,
}

/// A problem's kind and payment. While those stay the same it is one problem, even if its message changes.
pub(super) type ProblemId = (ProblemKind, Option<String>);

impl Problem {
    pub(super) fn id(&self) -> ProblemId {
        (self.kind, self.payment_id.clone())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Decision {
    Fulfil,
    Dismiss,
}

/// The state of a problem that cannot be worked out from a payment's money, and so has to be stored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Alarm {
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

    fn dismiss(&mut self) {
        if self.message().is_some() {
            *self = Self::Dismissed;
        }
    }
}

impl Order {
    pub(super) fn problems(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        let mut add = |kind, payment: Option<&Payment>, message: Option<&String>| {
            let payment_id = payment.map(|payment| payment.id.clone());
            problems.extend(message.map(|message| Problem { kind, payment_id, message: message.clone() }));
        };
        for payment in &self.payments {
            if let Some((kind, message)) = self.money_problem(payment) {
                add(kind, Some(payment), Some(&message));
            }
            add(ProblemKind::Unreadable, Some(payment), payment.mispriced.message());
            add(ProblemKind::Stuck, Some(payment), payment.stuck.message());
        }
        add(ProblemKind::Unreadable, None, self.unidentified.as_ref());
        add(ProblemKind::Stuck, None, self.create.as_ref().and_then(|create| create.stuck.message()));
        add(ProblemKind::Unfulfilled, None, self.fulfilment.overdue.message());
        problems
    }

    /// The problems for which `onProblem` has not yet succeeded.
    pub(super) fn unreported(&self) -> impl Iterator<Item = Problem> {
        self.problems().into_iter().filter(|problem| !self.reported.contains(&problem.id()))
    }

    fn money_problem(&self, payment: &Payment) -> Option<(ProblemKind, String)> {
        if payment.is_dismissed() {
            return None;
        }
        let (received, asked) =
            (payment.received().unwrap_or(""), payment.reading.amount.as_deref().unwrap_or(""));
        let currency = payment.reading.currency.as_deref().unwrap_or("");
        let is_second = self.is_paid() && self.paid_by.as_ref() != Some(&payment.id);
        match payment.verdict(&self.terms) {
            _ if is_second && is_positive(received) && !payment.is_reversed() => Some((
                ProblemKind::PaidTwice,
                format!("{received} {currency} came for an order that is paid already"),
            )),
            Verdict::Review(kind, message) => Some((kind, message)),
            Verdict::Covers
                if parse_money(received) > parse_money(asked).or_else(|| parse_money(&self.terms.amount)) =>
            {
                Some((ProblemKind::Overpaid, format!("{received} {currency} came for a payment of {asked}")))
            }
            Verdict::Covers | Verdict::Open | Verdict::Empty => None,
        }
    }

    /// Clears every problem. With `Fulfil`, the order counts as paid from now on, whatever came.
    pub(super) fn resolve(&mut self, decision: Decision) {
        let money_problems: Vec<_> =
            self.payments.iter().map(|payment| self.money_problem(payment)).collect();
        for (payment, money_problem) in self.payments.iter_mut().zip(money_problems) {
            if money_problem.is_some() {
                payment.dismiss();
            }
            payment.mispriced.dismiss();
            payment.stuck.dismiss();
        }
        self.unidentified = None;
        self.fulfilment.overdue.dismiss();
        if let Some(create) = &mut self.create {
            create.stuck.dismiss();
        }
        if decision == Decision::Fulfil && !self.is_paid() {
            self.approved = true;
            let has_money =
                |payment: &&Payment| payment.is_dismissed() || payment.received().is_some_and(is_positive);
            self.paid_by = self.payments.iter().rev().find(has_money).map(|payment| payment.id.clone());
        }
    }
}
