//! Reading an order's payments: which, for whose sake, and what is made of the answer.

use super::state::{Deciding, LONGEST_WAIT_FOR_READ, Task, Then, Visit};
use crate::payment::Outcome;
use crate::till::hooks::Fulfilment;
use crate::till::order::Order;
use crate::till::order::decide::Verb;
use crate::till::payment::reads::LastRead;
use crate::till::payment::verdict::Verdict;
use crate::till::payment::{Payment, Phase};
use crate::till::protocol::{Action, Input, Purpose, ReadRequest};
use crate::till::queue::Queue;
use crate::till::reading::{Details, Failure, FailureKind, PaymentKey};
use crate::till::time::{MINUTE, Ms, POLL_INTERVAL, SECOND};
use crate::till::turns::Priority;

/// A read that disagrees with one that overlapped it is made again, so many times at most in one visit.
const MOST_REREADS: u32 = 3;
/// How long a run of `reconcile` waits for turns. It must end well before the next begins.
const RUN_WAITS_FOR: Ms = 25 * SECOND;
/// How long a decision about an order with no money waits for news. The rest of its 3 s is for a new payment.
const DECIDES_WITHIN: Ms = 5 * SECOND / 4;
/// For this long, a page's read that brings no news is not worth a write.
const UNRECORDED_FOR: Ms = MINUTE / 2;
const LONGEST_RATIONED_GAP: Ms = 5 * MINUTE;
const MOST_WARNINGS: usize = 8;

/// When in a visit a read is made.
#[derive(Clone, Copy, PartialEq)]
pub enum Urgency {
    /// Before anything is decided, run or made.
    First,
    /// Once the buyer has what they came for.
    Last,
}

impl Visit {
    pub(super) fn read(&mut self, order: &mut Order, urgency: Urgency, now: Ms) -> Option<Action> {
        let is_unread = |payment: &&Payment| {
            self.may_call(&payment.key.account)
                && !self.done.contains(&Task::Read(payment.key.clone()))
                && self.urgency(order, payment) == urgency
        };
        let reason =
            |payment: &Payment| Some((payment.key.clone(), self.reason_to_read(order, payment, now)?));
        let (key, priority) = order.payments.iter().filter(is_unread).find_map(reason)?;
        let patience_ms = self.patience(order, now);
        if patience_ms.is_some_and(|ms| ms <= 0) {
            return None;
        }
        let payment = order.payment_mut(&key)?;
        self.begin(Task::Read(key.clone()))?;
        self.reading.count_before = payment.reads.count;
        (self.reading.is_watching, self.reading.asked_at) = (priority == Priority::Watching, now);
        if self.reading.is_watching {
            // Other viewers now leave this read to us.
            payment.reads.watched_at = Some(now);
        }
        let is_worth_a_wait =
            self.named_payment() == Some(&key) || (self.pending_decision().is_some() && payment.has_money());
        let until = match self.purpose {
            _ if is_worth_a_wait => now + LONGEST_WAIT_FOR_READ,
            Purpose::Reconcile { since, .. } => since + RUN_WAITS_FOR,
            Purpose::Status { is_held: true, .. } => now + POLL_INTERVAL,
            _ if self.reading.is_watching => now,
            _ => now + patience_ms.unwrap_or(POLL_INTERVAL / 2),
        };
        let refund_ids = payment.funds.refunds.iter().filter_map(|refund| refund.id.clone()).collect();
        let (method, was_paid) = (payment.method.clone(), payment.was_paid);
        let request =
            ReadRequest { payment: key, method, refund_ids, was_paid, priority, until, patience_ms };
        Some(Action::Read { request })
    }

    /// A buyer does not wait for news of a payment that they are no longer offered.
    fn urgency(&self, order: &Order, payment: &Payment) -> Urgency {
        let is_left_behind = matches!(payment.phase, Phase::Withheld { .. })
            && !payment.is_awaited()
            && !order.waits_for_reading_of(&payment.key);
        if is_left_behind && self.is_for_buyer() { Urgency::Last } else { Urgency::First }
    }

    fn patience(&self, order: &Order, now: Ms) -> Option<Ms> {
        match self.pending_decision().map(|decision| &decision.verb) {
            Some(Verb::Cancel | Verb::Amend(_)) if !order.payments.iter().any(Payment::has_money) => {
                Some(self.started_at + DECIDES_WITHIN - now)
            }
            // The refund's answer was lost, and its caller has waited long enough.
            None if self.refund_request().is_some() => Some(POLL_INTERVAL),
            _ => None,
        }
    }

    /// For whose sake this visit should read `payment`, if it should.
    fn reason_to_read(&self, order: &Order, payment: &Payment, now: Ms) -> Option<Priority> {
        let holds_up_create = order.waits_for_reading_of(&payment.key);
        let holds_up_hook = self.does_chores()
            && order.stale_paying_payment(now).is_some_and(|stale| stale.key == payment.key);
        if let Purpose::Reconcile { recovered_at, .. } = self.purpose {
            let due = payment.reads_due(self.settings.traits(&payment.key.account));
            let may_retry = payment.reads.or_when_retried(now) <= now;
            let may_resume = payment.reads.stalled_at().is_some_and(|at| Some(at) <= recovered_at);
            return match due.into_iter().find(|(_, at)| *at <= now) {
                _ if may_resume || ((holds_up_create || holds_up_hook) && may_retry) => {
                    Some(Priority::Scheduled)
                }
                Some((Queue::Ended | Queue::Reversals, _)) => Some(Priority::LaterLook),
                due => due.map(|_| Priority::Scheduled),
            };
        }
        if holds_up_hook
            || self.named_payment() == Some(&payment.key)
            || self.reads_before_deciding(order, payment, now)
        {
            return Some(Priority::Needed);
        }
        if !self.is_for_buyer() || self.deciding == Deciding::Amended {
            let is_owed = payment.reads.is_wanted && payment.reads.last == LastRead::Recorded;
            return (is_owed && self.verb() != Some(&Verb::Forget)).then_some(Priority::Needed);
        }
        (holds_up_create || is_worth_watching(order, payment))
            .then(|| self.reason_for_buyer(order, payment, now))?
    }

    /// If such a read fails, the decision goes ahead. It covers only the money that is on record.
    fn reads_before_deciding(&self, order: &Order, payment: &Payment, now: Ms) -> bool {
        let is_latest = order.payments.last().is_some_and(|last| last.key == payment.key);
        let is_fresh = now < payment.reads.answered_at + POLL_INTERVAL;
        match self.pending_decision().map(|decision| &decision.verb) {
            None | Some(Verb::Forget) => false,
            // Someone may have refunded it at the provider a moment ago.
            Some(Verb::Refund(_) | Verb::RefundSent | Verb::RefundNotSent) => {
                !payment.funds.ledger.entries.is_empty()
            }
            Some(_) => !is_fresh && (is_latest || payment.verdict() != Verdict::Empty),
        }
    }

    fn reason_for_buyer(&self, order: &Order, payment: &Payment, now: Ms) -> Option<Priority> {
        let is_checkout = self.asks_for_payment();
        if is_checkout && self.urgency(order, payment) == Urgency::Last {
            return None;
        }
        let is_about_to_be_shown = payment.phase == Phase::Offered
            && !payment.is_shown
            && payment.reading.outcome == Outcome::Pending;
        let holds_up_buyer = order.waits_for_reading_of(&payment.key)
            || payment.phase == Phase::Unconfirmed
            || (is_about_to_be_shown
                && now >= payment.deadline().min(payment.reads.answered_at + POLL_INTERVAL))
            || (is_checkout && now >= payment.deadline());
        // Once such a read has failed, polling pages keep to their share, or they would flood the provider.
        if holds_up_buyer && (is_checkout || payment.reads.last == LastRead::Recorded) {
            return Some(Priority::Needed);
        }
        (now >= self.watch_at(payment, is_checkout)).then_some(Priority::Watching)
    }

    fn watch_at(&self, payment: &Payment, is_eager: bool) -> Ms {
        let is_held = matches!(self.purpose, Purpose::Status { is_held: true, .. });
        let interval = if is_held { self.settings.held_read_ms } else { POLL_INTERVAL };
        let watch_at = payment.reads.watch_at(interval, is_eager);
        let is_rationed =
            self.settings.traits(&payment.key.account).rations_reads && !payment.reads.is_wanted;
        // The longer a page stays open, the longer its gaps. One that the buyer comes back to has its read at once.
        let rationed = |at: Ms| at + ((at - payment.added_at) / 8).min(LONGEST_RATIONED_GAP);
        payment.reads.watched_at.filter(|_| is_rationed).map_or(watch_at, |at| watch_at.max(rationed(at)))
    }

    /// When time alone next gives a page that waits something to do.
    pub(super) fn again_at(&self, order: &Order, now: Ms) -> Option<Ms> {
        let is_watched =
            |payment: &&Payment| is_worth_watching(order, payment) && self.may_call(&payment.key.account);
        let watched = order.payments.iter().filter(is_watched);
        let reads = watched.map(|payment| self.watch_at(payment, false).max(now + SECOND));
        let deadline = order.payable(now).map(Payment::deadline);
        // A little sooner than a page would poll, so that its place in line is sure to be kept.
        let create = order.create.as_ref().map(|_| now + POLL_INTERVAL - SECOND);
        reads.chain(deadline).chain(create).chain(order.stale_at().filter(|&at| at > now)).min()
    }

    pub(super) fn record_read(&mut self, order: &mut Order, key: &PaymentKey, input: Input, now: Ms) -> Then {
        let is_named = self.named_payment() == Some(key);
        let Some(payment) = order.payment_mut(key) else {
            // Another visit has retired it meanwhile.
            self.allow_again(&Task::Recall);
            self.reread(key);
            return Then::GoOn;
        };
        match input {
            Input::Read(mut details) => {
                details.reading.fill_in(&payment.reading, now);
                self.warn(payment, &details);
                self.record_details(order, key, *details, now);
            }
            Input::Failed(failure) => {
                // The sender of a webhook may give up before the provider is back.
                payment.reads.is_wanted |= is_named;
                payment.record_failure(&failure, &self.settings, self.reading.asked_at, now);
                record_hitches(order, key, &failure, now);
                if is_named {
                    let wait = self.retry_named(&failure, now);
                    self.allow_again(&Task::Read(key.clone()));
                    return wait.map_or(Then::Rethrow, Then::Retry);
                }
            }
            _ if is_named => {
                payment.reads.is_wanted = true;
                return Then::Rethrow;
            }
            _ => {}
        }
        Then::GoOn
    }

    /// Two reads that overlap can reach the provider in either order, and no clock can tell which.
    /// So if another was recorded meanwhile and the two disagree, only a third can settle it.
    fn record_details(&mut self, order: &mut Order, key: &PaymentKey, details: Details, now: Ms) {
        let Some(payment) = order.payment_mut(key) else { return };
        let is_routine = self.reading.is_watching
            && payment.reads.last == LastRead::Recorded
            && !payment.reads.is_wanted
            && now < payment.deadline().min(payment.reads.answered_at + UNRECORDED_FOR);
        if payment.reads.count != self.reading.count_before {
            if !payment.agrees_with(&details) {
                payment.reads.is_wanted = true;
                return self.reread(key);
            }
        } else if !(is_routine && details.reading == payment.reading && payment.agrees_with(&details)) {
            order.record_details(key, details, &self.settings, now);
        }
        order.allow_replacing(key);
        self.reading.recorded.push(key.clone());
    }

    fn reread(&mut self, key: &PaymentKey) {
        if self.reading.rereads < MOST_REREADS {
            self.reading.rereads += 1;
            self.allow_again(&Task::Read(key.clone()));
        }
    }

    /// Tells the shop, once for each payment, of what its provider has found odd, or of a status that means nothing.
    fn warn(&mut self, payment: &mut Payment, Details { reading, warnings, .. }: &Details) {
        let unknown = (reading.outcome == Outcome::Unknown).then(|| {
            format!(
                "its status \"{}\" is in no list of statuses, so it counts as neither paid nor ended",
                reading.status
            )
        });
        let own = warnings.iter().filter(|_| reading.outcome == Outcome::Pending).cloned();
        for warning in own.chain(unknown) {
            if !payment.warned.contains(&warning) && payment.warned.len() < MOST_WARNINGS {
                self.warnings
                    .push(format!("at {}, the payment {}: {warning}", payment.key.account, payment.key.id));
                payment.warned.push(warning);
            }
        }
    }
}

/// A buyer cares only about a payment that could change what they are told. They may have paid any that they saw.
fn is_worth_watching(order: &Order, payment: &Payment) -> bool {
    let may_have_been_paid = match payment.phase {
        Phase::Withheld { .. } => payment.is_shown && payment.reads.answered_at < payment.deadline(),
        Phase::GivenUp { .. } => payment.is_shown && payment.reads.last != LastRead::Recorded,
        _ => false,
    };
    (payment.is_awaited() || payment.reads.is_wanted || may_have_been_paid) && !order.is_paid()
}

/// Notes a failed read against the create or the hook that waits for it, so that a person is told if that lasts.
fn record_hitches(order: &mut Order, key: &PaymentKey, failure: &Failure, now: Ms) {
    if failure.kind == FailureKind::NotFound {
        return order.allow_replacing(key);
    }
    let holds_up_create = order.waits_for_reading_of(key);
    if let Some(create) = order.create.as_mut().filter(|_| holds_up_create) {
        create.record_hitch(
            format!("the payment that it replaces could not be read: {}", failure.message),
            now,
        );
    }
    let holds_up_hook = order.stale_paying_payment(now).is_some_and(|stale| stale.key == *key);
    if let (Fulfilment::Owed { tries, .. }, true) = (&mut order.fulfilment, holds_up_hook) {
        tries.begin(now);
        tries.last_error = Some(format!("its payment could not be read again first: {}", failure.message));
    }
}
