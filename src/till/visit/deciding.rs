//! Carrying out a person's decision, provided that the order is still as they saw it.

use super::reading::Urgency;
use super::state::{Deciding, Task, Visit};
use crate::till::hooks::Run;
use crate::till::order::Order;
use crate::till::order::decide::{Decision, Verb};
use crate::till::protocol::Action;
use crate::till::rejection::{Code, Rejection};
use crate::till::time::Ms;

impl Visit {
    /// `revision` is the order's, with what this step has found. It gives an action only if it needs one first.
    pub(super) fn decide(&mut self, order: &mut Order, revision: u32, now: Ms) -> Option<Action> {
        let decision = self.pending_decision()?.clone();
        let verb = &decision.verb;
        // A store may have made this visit's last write, and yet have called it lost.
        let own_key = self.refund_request().map(|own| &own.key);
        let is_stored = order.unanswered_refunds().any(|(_, refund)| refund.key.as_ref() == own_key);
        if let Some(rejection) = self.why_stale(order, &decision, revision).filter(|_| !is_stored) {
            self.deciding = Deciding::Rejected(rejection);
            return None;
        }
        if is_stored || order.has_done(verb) {
            self.deciding = Deciding::Decided;
            return None;
        }
        // Only the lease can tell an `onPaid` that is running from one whose process has died.
        if matches!(verb, Verb::Cancel | Verb::Refund(_)) && order.run == Some(Run::OnPaid) {
            if self.leased_at.is_some() {
                order.run = None;
            } else if self.begin(Task::Lease).is_some() {
                return Some(Action::Lease);
            }
        }
        let terms_before = order.terms.clone();
        let outcome = self.check_restored(order).and_then(|()| order.decide(&decision, &self.settings, now));
        if let Err(rejection) = outcome {
            self.deciding = Deciding::Rejected(rejection);
            return None;
        }
        order.reassess(&self.settings, now);
        let needs_payment = matches!(verb, Verb::Amend(_)) && !order.terms.take_same_payment(&terms_before);
        self.deciding = if needs_payment { Deciding::Amended } else { Deciding::Decided };
        // The buyer's wait for a turn starts here.
        (self.has_news, self.started_at) = (true, now);
        // The decision may have made a read worth while.
        self.send_refund(order, now).or_else(|| self.read(order, Urgency::First, now))
    }

    fn why_stale(&self, order: &Order, decision: &Decision, revision: u32) -> Option<Rejection> {
        let (id, state) = (&self.order_id, order.state().name());
        let message = if decision.revision.is_some_and(|seen| seen != revision) {
            format!(
                "the order {id} has changed since it was seen, and is now {state} at revision {revision}; look again"
            )
        } else if order.is_sending_refund() {
            format!("the order {id} is being refunded just now; look again in a moment")
        } else {
            return None;
        };
        Some(Rejection::new(Code::Stale, message))
    }

    /// A restore may have lost a refund, so a payment from before one is not refunded without a look at the provider.
    fn check_restored(&self, order: &Order) -> Result<(), Rejection> {
        let Some(request) = self.refund_request().filter(|request| !request.is_outside) else {
            return Ok(());
        };
        let (key, _) = order.plan_refund(request, &self.settings)?;
        let is_old = order.payment(&key).is_some_and(|payment| Some(payment.added_at) <= self.restored_at);
        if is_old && !self.reading.recorded.contains(&key) {
            let message = format!(
                "the payment {} is from before a restore, and could not be read for refunds made since",
                key.id
            );
            return Err(Rejection::new(Code::Unavailable, message));
        }
        Ok(())
    }
}
