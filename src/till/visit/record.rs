//! The first half of a step: recording in the order what came of the last action.

use super::{Task, Visit};
use crate::till::create::Setback;
use crate::till::order::Order;
use crate::till::payment::{Outcome, Payment, Reading};
use crate::till::protocol::Failure;
use crate::till::{Input, Ms, Purpose};

/// A read that disagrees with one that overlapped it is made again, so many times at most in one visit.
const MOST_REREADS: u32 = 3;

/// What a visit does once it has recorded an input.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Then {
    GoOn,
    /// It ends, and its caller gets the error in that input.
    Reject,
}

impl Visit {
    pub(super) fn record(&mut self, order: &mut Order, input: Input, now: Ms) -> Then {
        match (self.awaited.take(), input) {
            (_, Input::Start) => {
                if let Purpose::Resolve(decision) = self.purpose {
                    order.resolve(decision);
                }
            }
            (_, Input::Imported(reading)) => self.record_adoption(order, reading, now),
            (Some(Task::Read(id)), Input::Read(reading)) => self.record_reading(order, id, reading, now),
            (Some(Task::Read(id)), Input::Failed(failure)) => {
                return self.record_failed_read(order, &id, &failure, now);
            }
            (Some(Task::Prepare(_)), input) => return self.record_preparation(order, input, now),
            (Some(Task::Create(key)), input) => return self.record_create(order, &key, input, now),
            (Some(Task::Cancel(id)), input) => self.record_cancel(order, &id, &input, now),
            (Some(Task::Lease), Input::Succeeded) => {
                self.holds_lease = true;
                order.hooks_tried_at = now;
            }
            (Some(Task::Fulfil), Input::Succeeded) => order.fulfilment.done = true,
            (Some(Task::Fulfil), Input::Failed(failure)) => {
                order.fulfilment.last_error = Some(failure.message)
            }
            (Some(Task::Report(id)), Input::Succeeded) if !order.reported.contains(&id) => {
                order.reported.push(id)
            }
            _ => {}
        }
        Then::GoOn
    }

    fn record_adoption(&mut self, order: &mut Order, reading: Reading, now: Ms) {
        let Purpose::Adopt { payment_id, .. } = &self.purpose else { return };
        if order.payment(payment_id).is_none() {
            let mut payment = Payment::new(payment_id.clone(), reading.clone(), now);
            payment.record(reading, 0, now);
            // Its buyer has had it from the code that made it, unless its price is one that we must not show.
            payment.seen = payment.price_fault(&order.terms).is_none();
            order.payments.push(payment);
            self.done.push(Task::Read(payment_id.clone()));
        }
    }

    fn record_reading(&mut self, order: &mut Order, id: String, reading: Reading, now: Ms) {
        let Some(payment) = order.payment_mut(&id) else { return };
        if payment.record(reading, self.readings_before, now) {
            allow_replacing(order, &id);
            self.payments_read.push(id);
        } else if self.rereads < MOST_REREADS {
            self.rereads += 1;
            self.read_again(&id);
        }
    }

    fn record_failed_read(&self, order: &mut Order, id: &str, failure: &Failure, now: Ms) -> Then {
        if let Some(payment) = order.payment_mut(id).filter(|_| !failure.found_no_turn()) {
            payment.record_failure(failure, now);
        }
        if failure.status == Some(404) {
            allow_replacing(order, id);
        }
        if let Some(create) = order.create.as_mut().filter(|create| create.check_first.as_deref() == Some(id))
        {
            create.first_tried_at.get_or_insert(now);
            create.passed_over_at = Some(now);
            create.last_error =
                Some(format!("the payment that it replaces could not be read: {}", failure.message));
        }
        if self.named_payment() == Some(id) { Then::Reject } else { Then::GoOn }
    }

    fn record_preparation(&self, order: &mut Order, input: Input, now: Ms) -> Then {
        let Some(create) = &mut order.create else { return Then::GoOn };
        match input {
            Input::Prepared { turn_at: None, request: None } => create.passed_over_at = Some(now),
            Input::Prepared { turn_at, request } => {
                if create.needs_place(now) {
                    create.turn_at = turn_at;
                }
                create.request = create.request.take().or(request);
            }
            Input::Failed(failure) => {
                // The store or the merchant's `body` failed. Either may mend, and if not, a person is told.
                create.first_tried_at.get_or_insert(now);
                create.passed_over_at = Some(now);
                create.last_error = Some(failure.message);
                return self.reject_checkout();
            }
            _ => {}
        }
        Then::GoOn
    }

    fn record_create(&mut self, order: &mut Order, key: &str, input: Input, now: Ms) -> Then {
        // The create is taken out of the order, and put back below unless it is over. It may be gone already:
        // another visit may have finished it, and even begun the next.
        let mut create =
            order.create.take_if(|create| create.request.as_ref().is_some_and(|sent| sent.key == key));
        let mut is_refused = false;
        match (input, &mut create) {
            (Input::Created { payment_id, reading, replayed }, _) => {
                // After an earlier attempt that went unanswered, the reply may be a replay that is not marked.
                let is_fresh = !replayed && create.is_some_and(|create| create.unanswered == 1);
                self.add_payment(order, payment_id, reading, is_fresh, now);
                return Then::GoOn;
            }
            (Input::Unidentified { why }, Some(_)) => {
                order.unidentified = Some(why);
                return Then::GoOn;
            }
            (Input::Failed(failure), Some(create)) => {
                is_refused = create.record_failure(&failure, now) == Setback::Refusal
            }
            (Input::Skipped, Some(create)) => create.withdraw_attempt(),
            _ => {}
        }
        if let Some(create) = create.filter(|create| !is_refused || create.is_in_doubt()) {
            order.create = Some(create);
        }
        if is_refused { self.reject_checkout() } else { Then::GoOn }
    }

    /// Only the caller of `checkout` is told that a payment could not be made. Any other visit goes on.
    fn reject_checkout(&self) -> Then {
        if self.is_checkout() { Then::Reject } else { Then::GoOn }
    }

    /// Adds the payment that a create's reply describes. If the reply may be old, or lacks the price, the details
    /// are read before the buyer sees it. What has been paid is only ever taken from the details.
    fn add_payment(&mut self, order: &mut Order, id: String, reading: Reading, is_fresh: bool, now: Ms) {
        if order.payment(&id).is_some() {
            return;
        }
        let is_complete =
            reading.outcome == Outcome::Pending && reading.amount.is_some() && reading.currency.is_some();
        let mut payment = Payment::new(id.clone(), reading, now);
        payment.confirmed = is_fresh && is_complete;
        payment.withheld = order.payments.iter().any(Payment::is_open);
        if payment.confirmed {
            self.done.push(Task::Read(id));
        }
        order.payments.push(payment);
    }

    fn read_again(&mut self, id: &str) {
        self.done.retain(|task| *task != Task::Read(id.into()));
    }

    fn record_cancel(&mut self, order: &mut Order, id: &str, input: &Input, now: Ms) {
        let Some(payment) = order.payment_mut(id) else { return };
        match input {
            Input::Succeeded => {
                payment.record_cancel(None, now);
                self.read_again(id);
            }
            Input::Failed(failure) => payment.record_cancel(Some(failure), now),
            _ => {}
        }
    }
}

/// The payment `id` has been read once more, so the create that replaces it need wait no longer.
fn allow_replacing(order: &mut Order, id: &str) {
    if let Some(create) = &mut order.create {
        create.check_first.take_if(|first| first == id);
    }
}
