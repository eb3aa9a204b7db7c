//! How a visit gets to its order: whether it may have the one that is stored, or must make one.

use std::ops::ControlFlow::{self, Break, Continue};

use super::state::{LONGEST_WAIT_FOR_READ, Task, Then, Visit};
use crate::till::order::Order;
use crate::till::payment::{Past, Payment};
use crate::till::protocol::{Action, Input, Purpose, ReadRequest};
use crate::till::reading::PaymentKey;
use crate::till::rejection::{Code, Rejection};
use crate::till::terms::{Changes, Terms};
use crate::till::time::Ms;
use crate::till::turns::Priority;

impl Visit {
    /// The order to work on, or else what has to happen first or instead.
    pub(super) fn enter(
        &mut self,
        stored: Option<&Order>,
        input: &Input,
        now: Ms,
    ) -> ControlFlow<Action, Order> {
        if let Input::Token(token) = input {
            self.token = Some(token.clone());
        }
        let mut order = match stored {
            Some(stored) => Order { is_outdated: false, ..stored.clone() },
            None => self.new_order(input, now)?,
        };
        // Later steps may find the order amended, which is no mistake of this caller's.
        if !std::mem::replace(&mut self.has_met_order, true) && stored.is_some() {
            self.check_access(&order, now).map_or(Continue(()), Break)?;
            if let Purpose::Checkout(Changes { lookup: Some(lookup), .. }) = &self.purpose {
                order.terms.lookup.clone_from(lookup);
            }
        }
        Continue(order)
    }

    /// The action that ends the visit, if it may not go on.
    fn check_access(&self, order: &Order, now: Ms) -> Option<Action> {
        let (id, foreign) = (&self.order_id, order.foreign_account(&self.settings));
        let rejection = match &self.purpose {
            Purpose::Status { token, .. } => {
                return (*token != order.token || foreign.is_some()).then_some(Action::Finish);
            }
            Purpose::Order => Rejection::foreign(id, foreign?),
            Purpose::Checkout(given) | Purpose::Adopt { given, .. } => self.why_not_repeated(order, given)?,
            Purpose::Recover(key) => {
                // Its reply will say which payment it has made, and what that is for.
                let is_on_its_way =
                    order.create.as_ref()?.may_yet_answer(self.settings.traits(&key.account).keys, now)
                        && order.terms.account == key.account
                        && order.payment(key).is_none()
                        && self.restored_at < Some(order.created_at);
                let message = format!("a payment for the order {id} is being made, and may be {}", key.id);
                is_on_its_way.then(|| Rejection::new(Code::Unavailable, message))?
            }
            _ => return None,
        };
        Some(Action::Reject { rejection })
    }

    fn why_not_repeated(&self, order: &Order, given: &Changes) -> Option<Rejection> {
        let id = &self.order_id;
        if order.is_forgotten {
            let message = format!("the order {id} has been forgotten; a new order needs another id");
            return Some(Rejection::new(Code::NotAllowed, message));
        }
        if !self.settings.has(&order.terms.account) && !order.terms.is_free() {
            return Some(Rejection::foreign(id, &order.terms.account));
        }
        let conflict = order.terms.conflict_with(given).filter(|_| !self.supplies_lost_terms(order))?;
        let is_lost = |payment: &&Payment| payment.past == Some(Past::Recovered) && payment.has_money();
        let advice = match order.payments.iter().find(is_lost).filter(|_| !order.is_fulfilled()) {
            Some(lost) => {
                format!("its terms were lost, so give them with adopt and the payment {}", lost.key.id)
            }
            None => "change that with amend, or use another id".into(),
        };
        let message = format!("the order {id} {conflict}; {advice}");
        Some(Rejection::new(Code::Conflict, message))
    }

    /// The terms of a recovered payment were lost with it, so the shop may give them again by adopting it.
    fn supplies_lost_terms(&self, order: &Order) -> bool {
        let Purpose::Adopt { payment, .. } = &self.purpose else { return false };
        !order.is_fulfilled()
            && order.payment(payment).is_some_and(|payment| payment.past == Some(Past::Recovered))
    }

    /// An adopted or recovered order is stored together with its payment, or a checkout could give it a second.
    fn new_order(&mut self, input: &Input, now: Ms) -> ControlFlow<Action, Order> {
        if !matches!(self.purpose, Purpose::Checkout(_) | Purpose::Adopt { .. } | Purpose::Recover(_)) {
            return Break(Action::Finish);
        }
        if let Input::Failed(failure) = input {
            let is_importing = self.awaited.take().is_some();
            let wait = self.retry_named(failure, now).filter(|_| is_importing);
            return Break(wait.map_or(Action::Rethrow, |ms| Action::Wait { ms, is_retry: true }));
        }
        let Some(token) = self.token.clone() else { return Break(Action::MakeToken) };
        let (given, account) = match (self.purpose.clone(), input) {
            (Purpose::Checkout(given), _) => {
                (given, self.settings.accounts.first().map(|first| first.name.clone()))
            }
            (Purpose::Adopt { given, payment, .. }, Input::Read(_)) => (given, Some(payment.account)),
            (Purpose::Recover(payment), Input::Read(details)) => {
                let price = details.reading.likely_price();
                let (amount, currency) = (Some(price.amount), Some(price.currency));
                (Changes { amount, currency, ..Changes::default() }, Some(payment.account))
            }
            (_, Input::Skipped) => return Break(Action::Rethrow),
            _ => return Break(self.begin_import(None, now).unwrap_or(Action::Rethrow)),
        };
        Continue(Order::new(
            Terms::new(self.order_id.clone(), account.unwrap_or_default(), &given),
            token,
            now,
        ))
    }

    pub(super) fn import(&mut self, order: &Order, now: Ms) -> Option<Action> {
        let key = self.payment_to_import()?;
        let is_missing = order.payment(key).is_none() && !self.done.contains(&Task::Read(key.clone()));
        is_missing.then(|| self.begin_import(order.terms.method.clone(), now))?
    }

    fn payment_to_import(&self) -> Option<&PaymentKey> {
        let (Purpose::Adopt { payment, .. } | Purpose::Recover(payment)) = &self.purpose else { return None };
        Some(payment)
    }

    fn begin_import(&mut self, stored_method: Option<String>, now: Ms) -> Option<Action> {
        let given_method =
            if let Purpose::Adopt { given, .. } = &self.purpose { given.method.clone() } else { None };
        let request = ReadRequest {
            payment: self.payment_to_import()?.clone(),
            method: given_method.or(stored_method),
            refund_ids: Vec::new(),
            was_paid: false,
            priority: Priority::Needed,
            until: now + LONGEST_WAIT_FOR_READ,
            patience_ms: None,
        };
        self.awaited = Some(Task::Import);
        Some(Action::Import { request })
    }

    pub(super) fn record_import(&mut self, order: &mut Order, input: Input, now: Ms) -> Then {
        match (input, self.payment_to_import().cloned()) {
            (Input::Read(details), Some(key)) => {
                let add =
                    if self.purpose == Purpose::Recover(key.clone()) { Order::recover } else { Order::adopt };
                add(order, &key, *details, &self.settings, now);
                self.done.push(Task::Read(key));
                Then::GoOn
            }
            (Input::Failed(failure), _) => self.retry_named(&failure, now).map_or(Then::Rethrow, Then::Retry),
            _ => Then::Rethrow,
        }
    }

    /// Takes in what the shop says of an order whose payment it adopts, before any hook can run.
    pub(super) fn follow_adoption(&mut self, order: &mut Order, now: Ms) {
        let Purpose::Adopt { given, payment, is_fulfilled } = &self.purpose else { return };
        if self.supplies_lost_terms(order) {
            let terms = order.terms.changed_by(given);
            if !terms.is_same_sale(&order.terms) {
                order.outdated_below = order.next_number;
            }
            order.terms = terms;
        }
        if *is_fulfilled {
            order.record_as_shipped(payment, now);
        }
    }
}
