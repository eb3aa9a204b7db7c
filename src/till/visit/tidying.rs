//! Putting away the payments that an order no longer needs: cancelling those that are open, and retiring old
//! ones to records of their own, so that the order's stays small. A retired payment is recalled to be read,
//! and stays if it has money.

use super::state::{Task, Then, Visit};
use crate::till::migration::open_retired;
use crate::till::order::Order;
use crate::till::payment::Payment;
use crate::till::protocol::{Action, Input, Purpose};
use crate::till::reading::PaymentKey;
use crate::till::record::Record;
use crate::till::rejection::{Code, Rejection};
use crate::till::time::{Ms, POLL_INTERVAL};

/// Each costs two writes. Only an order of format 1 has more than one to retire.
const MOST_RETIREMENTS: usize = 8;

impl Visit {
    pub(super) fn cancel(&mut self, order: &Order, now: Ms) -> Option<Action> {
        let is_unwanted = |payment: &&Payment| {
            payment.cancel_at().is_some_and(|at| at <= now)
                && self.may_call(&payment.key.account)
                && !self.done.contains(&Task::Cancel(payment.key.clone()))
        };
        let Payment { key, method, .. } =
            order.payments.iter().find(is_unwanted).filter(|_| self.does_chores())?;
        self.begin(Task::Cancel(key.clone()))?;
        Some(Action::Cancel { payment: key.clone(), method: method.clone(), until: now + POLL_INTERVAL / 2 })
    }

    pub(super) fn record_cancel(&mut self, order: &mut Order, key: &PaymentKey, input: &Input, now: Ms) {
        let failure = match input {
            Input::Succeeded => None,
            Input::Failed(failure) => Some(failure),
            _ => return,
        };
        if let Some(payment) = order.payment_mut(key) {
            payment.record_cancel(failure, now);
            self.allow_again(&Task::Read(key.clone()));
        }
    }

    /// The retired payment that this visit of `reconcile` is for.
    fn revisited(&self) -> Option<PaymentKey> {
        let Purpose::Reconcile { account, retired, .. } = &self.purpose else { return None };
        Some(PaymentKey { account: account.clone(), id: retired.clone()? })
    }

    fn payment_to_recall(&self) -> Option<PaymentKey> {
        self.named_payment().cloned().or_else(|| self.revisited())
    }

    pub(super) fn recall(&mut self, order: &Order) -> Option<Action> {
        let key = self.payment_to_recall()?;
        let is_missing = order.payment(&key).is_none() && !self.done.contains(&Task::Read(key.clone()));
        if !is_missing || self.done.contains(&Task::Retire(key.clone())) {
            return None;
        }
        self.begin(Task::Recall).map(|()| Action::Recall { payment: key })
    }

    pub(super) fn record_recall(&mut self, order: &mut Order, input: Input) -> Then {
        let (Input::Recalled { text }, Some(key)) = (input, self.payment_to_recall()) else {
            return Then::Rethrow;
        };
        match text.map(|text| open_retired(&text, &key, order)) {
            Some(Ok(payment)) => order.insert(payment),
            Some(Err(_)) => {
                let message = format!(
                    "a stored payment of the order {} is damaged, or was written by a newer release",
                    self.order_id
                );
                return Then::Reject(Rejection::new(Code::Damaged, message));
            }
            None => self.is_stranger = matches!(self.purpose, Purpose::Settle(_)),
        }
        Then::GoOn
    }

    pub(super) fn retire(&mut self, order: &Order) -> Option<Action> {
        let retired = self.done.iter().filter(|task| matches!(task, Task::Retire(_))).count();
        if !self.does_chores() || retired >= MOST_RETIREMENTS {
            return None;
        }
        // One that came back to stay is stored again too, so that its own record leaves the queues.
        let revisited = self.revisited().and_then(|key| order.payment(&key));
        let mut candidates = revisited.into_iter().chain(order.surplus());
        let mut payment =
            candidates.find(|payment| self.begin(Task::Retire(payment.key.clone())).is_some())?.clone();
        let is_leaving = order.surplus().any(|surplus| surplus.key == payment.key);
        let due_at = self.next_read(&payment).filter(|_| is_leaving);
        self.retired_due_at = due_at;
        payment.reading.conceal();
        Some(Action::Retire { text: payment.to_text(), payment: payment.key, due_at })
    }

    /// The payment leaves the order's record, unless its own is not due when it should be read: there may have been news.
    pub(super) fn record_retirement(&self, order: &mut Order, key: &PaymentKey, input: &Input) {
        let is_as_stored =
            |payment: &Payment| payment.key == *key && self.next_read(payment) == self.retired_due_at;
        if matches!(input, Input::Succeeded) && order.surplus().any(is_as_stored) {
            order.payments.retain(|payment| payment.key != *key);
        }
    }

    fn next_read(&self, payment: &Payment) -> Option<Ms> {
        payment.reads_due(self.settings.traits(&payment.key.account)).into_iter().map(|(_, at)| at).min()
    }
}
