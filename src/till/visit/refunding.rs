//! Sending a refund that has been stored, and repeating one whose answer was lost.

use super::state::{RefundAttempt, Task, Then, Visit};
use crate::till::funds::refund::{Refund, WAITS_FOR_TURN};
use crate::till::order::Order;
use crate::till::payment::Payment;
use crate::till::protocol::{Action, Input, Purpose};
use crate::till::reading::ListedRefund;
use crate::till::time::Ms;

impl Visit {
    pub(super) fn send_refund(&mut self, order: &mut Order, now: Ms) -> Option<Action> {
        let is_ours_to_send = |(payment, refund): &(&Payment, &Refund)| match &self.purpose {
            Purpose::Reconcile { account, .. } => {
                *account == payment.key.account && refund.is_due_for_repeat(now)
            }
            _ => refund.is_tentative() && refund.key.as_deref() == self.refund_request().map(|own| &*own.key),
        };
        let (payment, refund) = order.unanswered_refunds().find(is_ours_to_send)?;
        let (key, amount) = (refund.key.clone()?, refund.amount.clone());
        let action = Action::Refund {
            payment: payment.key.clone(),
            money: payment.money_as_written(amount.clone()),
            destination: refund.sending.as_ref()?.destination.clone(),
            key: key.clone(),
            until: now + WAITS_FOR_TURN,
        };
        self.begin(Task::Refund(RefundAttempt { payment: payment.key.clone(), key: key.clone(), amount }))?;
        order.change_unanswered(&key, now, &mut |refund| refund.begin_repeat(now));
        Some(action)
    }

    pub(super) fn record_refund(
        &mut self,
        order: &mut Order,
        attempt: &RefundAttempt,
        input: Input,
        now: Ms,
    ) -> Then {
        let RefundAttempt { payment, key, amount } = attempt;
        let failure = match input {
            Input::Refunded(answer) if answer.amount == *amount => {
                order.record_refund(payment, &ListedRefund { key: Some(key.clone()), ..answer }, now);
                return Then::GoOn;
            }
            Input::Refunded(answer) => {
                order.record_refund_nonsense(
                    key,
                    &format!("the provider answered with a refund of {}", answer.amount),
                    now,
                );
                return Then::GoOn;
            }
            Input::Unidentified(why) => {
                order.record_refund_nonsense(key, &why, now);
                return Then::GoOn;
            }
            Input::Failed(failure) => Some(failure),
            _ => None,
        };
        order.record_refund_failure(payment, key, failure.as_ref(), now);
        let did_nothing = failure.is_none_or(|failure| failure.did_nothing());
        // The provider may list a refund whose answer was lost.
        self.allow_again(&Task::Read(payment.clone()));
        if did_nothing && self.refund_request().is_some() { Then::Rethrow } else { Then::GoOn }
    }
}
