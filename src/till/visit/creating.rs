//! Getting an order the payment that it needs: a turn, a request, and an attempt.

use super::state::{Draft, Task, Then, Visit};
use crate::payment::Outcome;
use crate::till::create::{Caller, Create, CreateRequest, Phase};
use crate::till::order::status::InLine;
use crate::till::order::{Order, State};
use crate::till::payment;
use crate::till::protocol::{Action, Input, Purpose};
use crate::till::reading::{FailureKind, PaymentKey};
use crate::till::time::{Ms, SECOND};
use crate::till::turns::{Priority, Turn};

/// How long a buyer is kept waiting for a turn, before being told that the order is in line.
const LONGEST_WAIT: Ms = 2 * SECOND;
/// How often a checkout looks whether another visit's attempt has brought the payment.
const LOOK_AGAIN_AFTER: Ms = 100;
/// The most attempts in one visit: a replay, the payment that replaces it, and three more after clashes.
const MOST_ATTEMPTS: u32 = 5;

impl Visit {
    fn caller(&self) -> Option<Caller> {
        match self.purpose {
            Purpose::Reconcile { .. } => Some(Caller::Reconcile),
            _ if self.asks_for_payment() => Some(Caller::Checkout),
            _ => self.is_for_buyer().then_some(Caller::Page),
        }
    }

    /// Starts a create for an order that has no payment left, if its buyer is owed one.
    pub(super) fn start_create_if_owed(&mut self, order: &mut Order, now: Ms) {
        if self.caller() == Some(Caller::Reconcile) {
            order.create.take_if(|create| create.is_abandoned(now));
        }
        self.creating.has_met_one |= order.create.is_some();
        if order.is_cancelled || order.is_forgotten || order.state() != State::Ended {
            return;
        }
        let last = order.payments.last().filter(|last| last.key.account == order.terms.account);
        let has_just_read = last.is_some_and(|last| self.reading.recorded.contains(&last.key));
        // A checkout asks for a payment outright, once. Otherwise only one that the buyer never saw is replaced.
        let is_owed = match self.purpose {
            Purpose::Checkout(_) if !self.creating.has_met_one => true,
            Purpose::Order => order.is_owed_replacement && has_just_read,
            _ => order.is_owed_replacement && self.is_for_buyer(),
        };
        if is_owed {
            let unread =
                last.filter(|last| !has_just_read && !matches!(last.phase, payment::Phase::GivenUp { .. }));
            order.create = Some(Create::new(unread.map(|last| last.key.id.clone()), now));
            order.is_owed_replacement = false;
            (self.creating.has_met_one, self.creating.is_over) = (true, false);
        }
    }

    pub(super) fn create(&mut self, order: &mut Order, now: Ms) -> Option<Action> {
        let account = order.terms.account.clone();
        let (caller, keys) = (self.caller()?, self.settings.traits(&account).keys);
        let create = order.create.as_mut().filter(|_| self.may_call(&account))?;
        if caller > Caller::Reconcile {
            create.note_buyer(now);
        }
        let is_blocked = matches!(create.phase, Phase::Checking { .. }) || create.has_outlived_key(keys, now);
        let is_due =
            caller > Caller::Reconcile || create.follow_up_at(keys, now).is_some_and(|due| due <= now);
        if self.creating.is_over || self.creating.attempts >= MOST_ATTEMPTS || is_blocked || !is_due {
            return None;
        }

        let until = self.started_at + LONGEST_WAIT;
        let wait = |ms: Ms| {
            (caller == Caller::Checkout && now + ms <= until).then_some(Action::Wait { ms, is_retry: false })
        };
        // Another visit is at work on it, as after a double click. A checkout waits a little for that payment.
        if let Some(busy_until) = create.busy_until().filter(|&time| time > now) {
            return wait((busy_until - now).min(LOOK_AGAIN_AFTER));
        }
        if let Some(paused_until) = create.paused_until(caller).filter(|&time| time > now) {
            return wait(paused_until - now);
        }
        if !self.creating.has_turn || self.creating.account != account {
            let priority = match caller {
                // It has had its place in line, ahead of those who are waiting now.
                _ if create.is_in_doubt() => Priority::Needed,
                Caller::Reconcile => Priority::Absent,
                _ if create.trouble.is_some() => Priority::Needed,
                _ => Priority::Buyer(create.ticket),
            };
            (self.awaited, self.creating.has_turn) = (Some(Task::Turn), false);
            self.creating.account.clone_from(&account);
            return Some(Action::Turn { account, priority, until });
        }
        let Some(request) = create.request().cloned() else {
            create.begin_preparing(now);
            let (number, method) = (order.take_number(), order.terms.method.clone());
            self.awaited = Some(Task::Prepare(Draft { number, account: account.clone(), method }));
            return Some(Action::Prepare { account });
        };
        create.begin_attempt(request.clone(), keys, now);
        self.creating.has_turn = false;
        self.creating.attempts += 1;
        self.awaited = Some(Task::Create(request.clone()));
        Some(Action::Create { request })
    }

    pub(super) fn record_turn(&mut self, order: &mut Order, input: Input, now: Ms) -> Then {
        // A ticket is good only in the line of the provider that gave it.
        let is_same_line = order.terms.account == self.creating.account;
        let Some(create) = order.create.as_mut().filter(|_| is_same_line) else { return Then::GoOn };
        match input {
            Input::Turn(Turn::Granted { .. }) => self.creating.has_turn = true,
            Input::Turn(Turn::AskAgain { in_ms, ticket }) => {
                create.ticket = create.ticket.or(ticket);
                return Then::Retry(in_ms);
            }
            Input::Turn(Turn::InLine { ticket, minutes }) => {
                create.ticket.get_or_insert(ticket);
                (self.creating.line, self.creating.is_over) = (Some(InLine { minutes }), true);
            }
            _ => {
                if !self.is_for_buyer() {
                    create.pass_over(now);
                }
                self.creating.is_over = true;
            }
        }
        Then::GoOn
    }

    pub(super) fn record_preparation(
        &mut self,
        order: &mut Order,
        Draft { number, account, method }: Draft,
        input: Input,
        now: Ms,
    ) -> Then {
        let is_preparing = |create: &&mut Create| matches!(create.phase, Phase::Preparing { .. });
        match input {
            Input::Prepared { key, serial, asked, prepared } => {
                let request = CreateRequest { account, key, prepared, asked, method, serial, number };
                // If a second visit has begun to prepare meanwhile, whichever finishes first is used.
                let is_current = order.could_offer(&request);
                if let Some(create) = order.create.as_mut().filter(is_preparing).filter(|_| is_current) {
                    create.phase = Phase::Ready { request };
                }
                Then::GoOn
            }
            Input::Failed(failure) if failure.kind == FailureKind::Refused => {
                order.create.take_if(|create| number + 1 == order.next_number && is_preparing(&create));
                self.leave_create(true)
            }
            Input::Failed(failure) => {
                if let Some(create) = order.create.as_mut().filter(is_preparing) {
                    create.record_hitch(failure.message, now);
                }
                self.leave_create(true)
            }
            _ => self.leave_create(false),
        }
    }

    pub(super) fn record_create(
        &mut self,
        order: &mut Order,
        request: &CreateRequest,
        input: Input,
        now: Ms,
    ) -> Then {
        // The create is taken out of the order, and put back below unless it is over. It may be gone already:
        // another visit may have finished it, and even begun the next.
        let create = order.create.take_if(|create| create.request() == Some(request));
        match (input, create) {
            (Input::Created { payment_id, reading }, create) => {
                // After an earlier attempt that went unanswered, the reply may be a replay that is not marked.
                let is_fresh =
                    create.is_some_and(|create| matches!(create.phase, Phase::InDoubt { unanswered: 1, .. }));
                let key = PaymentKey { account: request.account.clone(), id: payment_id };
                order.add_created(&key, request, *reading, is_fresh, &self.settings, now);
                let is_current = |added: &payment::Payment| {
                    added.is_confirmed() && added.reading.outcome == Outcome::Pending
                };
                if is_fresh && order.payment(&key).is_some_and(is_current) {
                    self.done.push(Task::Read(key));
                }
                Then::GoOn
            }
            (Input::Unidentified(why), Some(_)) => {
                order.unidentified = Some(why);
                Then::GoOn
            }
            (Input::Failed(failure), Some(mut create)) => {
                let is_refused =
                    create.record_failure(&failure, self.settings.traits(&request.account).keys, now);
                let tries_another = failure.clashes && create.phase == Phase::Wanted;
                order.create = Some(create).filter(|create| !is_refused || create.is_in_doubt());
                if tries_another { Then::Retry(0) } else { self.leave_create(is_refused) }
            }
            (_, create) => {
                order.create = order.create.take().or(create);
                self.leave_create(false)
            }
        }
    }

    /// Only a caller who asked for the payment is told that it could not be made. The visit goes on all the same.
    fn leave_create(&mut self, is_refused: bool) -> Then {
        self.creating.is_over = true;
        self.has_error_for_caller |= is_refused && self.asks_for_payment();
        Then::GoOn
    }
}
