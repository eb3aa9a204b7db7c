//! Sending a refund that has been stored, and repeating one whose answer was lost.

use super::state::{Task, Then, Visit};
use crate::till::funds::refund::{Refund, WAITS_FOR_TURN};
use crate::till::order::Order;
use crate::till::order::refunds::RefundAttempt;
use crate::till::payment::Payment;
use crate::till::protocol::{Action, Input, Purpose};
use crate::till::reading::ListedRefund;
use crate::till::time::Ms;

impl Visit {
    pub(super) fn send_refund(&mut self, order: &mut Order, now: Ms) -> Option<Action> {
        let is_ours_to_send = |(payment, refund): &(&Payment, &Refund)| match &self.purpose {
            Purpose::Reconcile { .. } => self.may_call(&payment.key.account) && refund.is_due_for_repeat(now),
            _ => refund.is_tentative() && refund.key.as_deref() == self.refund_request().map(|own| &*own.key),
        };
        let has_sent_one = self.done.iter().any(|task| matches!(task, Task::Refund(_)));
        let (payment, refund) = order.unanswered_refunds().find(is_ours_to_send).filter(|_| !has_sent_one)?;
        let mut attempt = RefundAttempt::latest(payment, refund)?;
        attempt.number += u32::from(!refund.is_tentative());
        let action = Action::Refund {
            payment: payment.key.clone(),
            money: payment.money_as_written(refund.amount.clone()),
            destination: refund.sending.as_ref()?.destination.clone(),
            key: attempt.key.clone(),
            until: now + WAITS_FOR_TURN,
        };
        order.change_unanswered(&attempt.key, now, &mut |refund| refund.begin_repeat(now));
        self.begin(Task::Refund(attempt)).map(|()| action)
    }

    pub(super) fn record_refund(
        &mut self,
        order: &mut Order,
        attempt: &RefundAttempt,
        input: Input,
        now: Ms,
    ) -> Then {
        let RefundAttempt { payment, key, amount, .. } = attempt;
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
        let has_failed = order.record_refund_failure(attempt, failure.as_ref(), now);
        // The provider may list a refund whose answer was lost.
        self.allow_again(&Task::Read(payment.clone()));
        if has_failed && self.refund_request().is_some() { Then::Rethrow } else { Then::GoOn }
    }
}
