//! What it does to an order when a payment's money moves, whoever has moved it.

use super::Order;
use crate::till::funds::ledger::{Movement, Stamp};
use crate::till::history::Topic;
use crate::till::hooks::Run;
use crate::till::money::Sum;
use crate::till::payment::{Past, Payment};
use crate::till::problem::ProblemKind;
use crate::till::reading::PaymentKey;
use crate::till::time::Ms;

impl Order {
    /// Makes a `change` to a payment's money, tells the story of it, and acts on whatever has gone back.
    pub(super) fn move_money(
        &mut self,
        key: &PaymentKey,
        now: Ms,
        change: impl FnOnce(&mut Payment, &Stamp),
    ) {
        let price = self.terms.price();
        let Some(payment) = self.payment_mut(key) else { return };
        let before = payment.clone();
        change(payment, &payment.stamp(price, now));
        payment.renew_ruling();
        let after = payment.clone();
        self.tell_of_money(&before, &after, now);
        // A refund that was made while the payment was being checked takes effect once that is paid.
        let is_newly_paid = after.was_paid_in_full() && !before.was_paid_in_full();
        let is_refund =
            after.funds.refunded() > if is_newly_paid { Sum::ZERO } else { before.funds.refunded() };
        if is_refund || after.funds.charged_back() > before.funds.charged_back() {
            self.follow_loss(&after, is_refund, now);
        }
    }

    fn tell_of_money(&mut self, before: &Payment, payment: &Payment, now: Ms) {
        let key = &payment.key;
        let [came, had_come] = [payment, before].map(Payment::what_came);
        if came != had_come && (payment.reading.shows_money() || before.reading.shows_money()) {
            self.history.add(Topic::Money, Some(key), format!("{} has come in all", payment.came()), now);
        }
        for entry in payment.funds.ledger.entries.iter().skip(before.funds.ledger.entries.len()) {
            let what = match (entry.kind, entry.money.amount.is_positive()) {
                (Movement::Payment, _) => continue,
                (Movement::Refund, false) => "went back as a refund",
                (Movement::Refund, true) => "did not go back after all",
                (Movement::Chargeback, false) => "went back in a dispute",
                (Movement::Chargeback, true) => "came back from a dispute",
            };
            let amount = entry.money.amount.clone().max(-&entry.money.amount);
            self.history.add(Topic::Money, Some(key), format!("{} {what}", payment.funds.money(amount)), now);
        }
    }

    /// Money has gone back from `payment`. That matters only if the order was counting on it.
    fn follow_loss(&mut self, payment: &Payment, is_refund: bool, now: Ms) {
        let would_have_paid = !self.is_paid()
            && payment.was_paid_in_full()
            && self.bar(payment).is_none_or(|(kind, _)| kind == ProblemKind::Disputed);
        let is_counted_on = self.paid_by.as_ref() == Some(&payment.key)
            || (self.is_approved && payment.is_accepted())
            || (payment.past == Some(Past::Refunded) && !payment.is_decided())
            || would_have_paid;
        if !is_counted_on || payment.has_enough() {
            if is_refund && payment.has_all_gone_back() && !self.is_paid() {
                self.dismissed_below = Some(self.next_number);
            }
            return;
        }
        let is_spare = |other: &&Payment| self.could_pay_with(other);
        if let Some(spare) = self.payments.iter().find(is_spare) {
            self.paid_by = Some(spare.key.clone());
            // What it keeps or gets back is now a second payment, whatever it was accepted as.
            self.payment_mut(&payment.key).into_iter().for_each(|payment| payment.ruling = None);
            return;
        }
        // A dispute stops the order by itself, for as long as it is not won.
        if self.is_fulfilled() || !is_refund {
            return;
        }
        let shipping_on = self.paid_by.clone().filter(|_| self.run == Some(Run::OnPaid));
        if self.payments.iter().any(|other| other.funds.unrefunded().is_positive()) {
            self.withdraw_approval();
        } else {
            self.call_off(now);
            self.history.add(
                Topic::State,
                None,
                "The order was cancelled, since it was refunded in full".into(),
                now,
            );
        }
        self.paid_by = shipping_on;
        if let Some(payment) = self.payment_mut(&payment.key) {
            payment.past = Some(Past::Refunded);
        }
    }

    /// Whether `payment` would pay the order, had it come first.
    pub(super) fn could_pay_with(&self, payment: &Payment) -> bool {
        payment.past.is_none()
            && payment.was_paid_in_full()
            && payment.has_enough()
            && payment.number >= self.outdated_below.max(self.released_below)
    }
}
