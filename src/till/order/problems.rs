//! What about an order needs a person.

use super::{MOST_UNSEEN, Order};
use crate::payment::Outcome;
use crate::till::funds::refund::Refund;
use crate::till::hooks::{Ending, Fulfilment};
use crate::till::money::Sum;
use crate::till::payment::verdict::Verdict;
use crate::till::payment::{Past, Payment, Phase};
use crate::till::problem::Problem;
use crate::till::problem::ProblemKind::{
    self, Disputed, Overpaid, PaidTwice, Recovered, RefundFailed, Refunded, Reversed, Stuck, Unfulfilled,
    Unreadable,
};

impl Order {
    pub fn problems(&self) -> Vec<Problem> {
        let mut problems = self.dismissable_problems();
        for payment in &self.payments {
            let in_doubt = payment.funds.stuck_refund();
            let Some(message) = in_doubt.map(|refund| why_stuck(payment, refund)) else { continue };
            // A problem is known by its kind and its payment, and this one matters more.
            let problem = problem(Stuck, Some(payment), message);
            problems.retain(|other| other.id() != problem.id());
            problems.push(problem);
        }
        if let Fulfilment::Owed { tries, .. } = &self.fulfilment {
            let complaint = tries.complaint("The order is paid", "onPaid");
            problems.extend(complaint.map(|message| problem(Unfulfilled, None, message)));
        }
        problems
    }

    /// All but a refund in doubt and an order that has not shipped, which no person can simply let go.
    pub(super) fn dismissable_problems(&self) -> Vec<Problem> {
        let mut problems: Vec<Problem> = Vec::new();
        let mut add = |kind, payment: Option<&Payment>, message: Option<String>| {
            let problem = message.map(|message| problem(kind, payment, message));
            problems.extend(problem.filter(|new| problems.iter().all(|other| other.id() != new.id())));
        };
        for payment in &self.payments {
            if let Some((kind, message)) = self.money_problem(payment) {
                add(kind, Some(payment), Some(message));
            }
            add(RefundFailed, Some(payment), why_still_owed(payment));
            add(Unreadable, Some(payment), payment.mispriced.message().cloned());
            add(Stuck, Some(payment), payment.stuck.message().cloned());
        }
        add(Unreadable, None, self.unidentified.clone());
        let create = self.create.as_ref().and_then(|create| create.stuck.message().cloned());
        add(Stuck, None, create.or_else(|| self.why_fruitless()));
        if let Ending::Owed(tries) = &self.ending {
            add(Stuck, None, tries.complaint("The order has ended", "onEnded"));
        }
        add(Stuck, None, self.refund_tries.complaint("Money has gone back", "onRefund"));
        problems
    }

    /// The problems for which `onProblem` has not yet succeeded.
    pub fn unreported(&self) -> impl Iterator<Item = Problem> {
        self.problems().into_iter().filter(|problem| !self.reported.contains(&problem.id()))
    }

    fn why_fruitless(&self) -> Option<String> {
        let status = &self.payments.last().filter(|_| self.unseen >= MOST_UNSEEN)?.reading.status;
        Some(format!(
            "{} payments in a row were over before the buyer could see them; the last is {status}",
            self.unseen
        ))
    }

    /// What is wrong with the money on `payment`, unless a person has decided about it.
    pub(super) fn money_problem(&self, payment: &Payment) -> Option<(ProblemKind, String)> {
        let disputed: Sum = payment.funds.unseen_disputes().map(|dispute| &dispute.amount).sum();
        if disputed.is_positive() {
            return Some((Disputed, format!("The buyer has disputed {}", payment.funds.money(disputed))));
        }
        if payment.is_decided() {
            return None;
        }
        let verdict = payment.verdict();
        if let Verdict::Review(kind, message) = &verdict
            && (*kind == Reversed || payment.funds.fault.is_some())
        {
            return Some((*kind, message.clone()));
        }
        let is_paid = self.is_paid() && !self.is_cancelled;
        let is_paying = is_paid && self.paid_by.as_ref() == Some(&payment.key);
        let is_recovered = payment.past == Some(Past::Recovered);
        if let Some((kind, order)) =
            self.bar(payment).filter(|(kind, _)| !is_paid || (is_recovered && *kind == Recovered))
        {
            if payment.has_money() {
                return Some((kind, format!("{} came for an order that {order}", payment.sum())));
            }
            // Money on its way to a restored order is left to arrive, since the buyer could do nothing about it.
            if payment.is_awaited() && payment.reading.outcome == Outcome::Checking && kind != Recovered {
                return Some((kind, format!("A transfer is being checked for an order that {order}")));
            }
        }
        let was_counted_on = is_paying || (payment.past == Some(Past::LetDown) && verdict == Verdict::Empty);
        if was_counted_on && verdict != Verdict::GoneBack && has_fallen_through(payment) {
            let status = &payment.reading.status;
            return Some((
                Reversed,
                format!("The transfer that was being checked has not come: the payment is {status}"),
            ));
        }
        match verdict {
            _ if is_paid && !is_paying && payment.has_money() => {
                let order = if self.terms.is_free() { "free" } else { "paid already" };
                Some((PaidTwice, format!("{} came for an order that is {order}", payment.sum())))
            }
            Verdict::Review(kind, message) => {
                let price = self.terms.price();
                let is_converted = payment.bill().is_some_and(|bill| !bill.shown.is_in(&price.currency));
                Some((kind, if is_converted { format!("{message}. Its price is {price}") } else { message }))
            }
            Verdict::Covers => overpayment(payment).map(|message| (Overpaid, message)),
            Verdict::GoneBack if !is_paid && payment.has_money() => {
                Some((Refunded, format!("{} came, and what is left falls short", payment.sum())))
            }
            Verdict::GoneBack | Verdict::Awaited | Verdict::Empty => None,
        }
    }
}

fn problem(kind: ProblemKind, payment: Option<&Payment>, message: String) -> Problem {
    let refundable = payment.and_then(|payment| {
        let amount = match kind {
            Overpaid => payment.excess(),
            RefundFailed => payment.funds.owed.clone().min(payment.funds.kept()),
            Reversed | Disputed | Unreadable | Stuck | Unfulfilled => Sum::ZERO,
            _ => payment.funds.kept(),
        };
        amount.is_positive().then(|| payment.funds.money(amount))
    });
    Problem { kind, payment: payment.map(|payment| payment.key.clone()), refundable, message }
}

fn why_stuck(payment: &Payment, refund: &Refund) -> String {
    let cause = refund.sending.as_ref().and_then(|sending| sending.last_error.as_deref());
    format!(
        "A refund of {} may or may not have been sent. Look for it at the provider, and say which: {}",
        payment.funds.money(refund.amount.clone()),
        cause.unwrap_or("no reply was recorded")
    )
}

fn why_still_owed(payment: &Payment) -> Option<String> {
    let owed = Some(&payment.funds.owed).filter(|owed| owed.is_positive())?;
    let owed = payment.funds.money(owed.clone().min(payment.funds.kept()));
    owed.amount.is_positive().then(|| format!("A refund has failed, so the buyer is still owed {owed}"))
}

/// A person may fulfil an order on the strength of a transfer that the provider then does not confirm.
fn has_fallen_through(payment: &Payment) -> bool {
    let is_closed = matches!(payment.phase, Phase::Closed { .. });
    match payment.reading.outcome {
        Outcome::Paid | Outcome::Checking => false,
        _ => payment.checking_since.is_some() || (is_closed && !payment.has_money()),
    }
}

fn overpayment(payment: &Payment) -> Option<String> {
    let asked = payment.bill()?.asks(&payment.reading).amount;
    let is_too_much = payment.excess().is_positive() || payment.reading.other_money.is_some();
    is_too_much.then(|| format!("{} came for a payment of {asked}", payment.sum()))
}
