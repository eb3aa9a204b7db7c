//! What a person's decision does to an order.

use serde::{Deserialize, Serialize};

use super::Order;
use super::refunds::RefundRequest;
use crate::payment::Outcome;
use crate::till::create::Create;
use crate::till::history::Topic;
use crate::till::hooks::{Ending, Fulfilment};
use crate::till::money::Sum;
use crate::till::payment::{Past, Payment};
use crate::till::reading::PaymentKey;
use crate::till::rejection::{Code, Rejection};
use crate::till::settings::Settings;
use crate::till::terms::{Changes, Terms};
use crate::till::time::Ms;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Verb {
    Fulfil,
    Dismiss,
    RefundSent,
    RefundNotSent,
    Refund(RefundRequest),
    Cancel,
    Amend(Changes),
    Forget,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
pub struct Decision {
    pub verb: Verb,
    /// That of the order which the person saw.
    pub revision: Option<u32>,
    pub by: Option<String>,
    pub note: Option<String>,
}

impl Order {
    /// Carries out a decision and records it, if it is allowed.
    pub fn decide(&mut self, decision: &Decision, settings: &Settings, now: Ms) -> Result<(), Rejection> {
        let (Decision { verb, by, note, .. }, id) = (decision, &self.terms.id);
        if let Some(why) = self.objection(verb, settings, now) {
            return Err(Rejection::new(Code::NotAllowed, format!("the order {id} {why}")));
        }
        if let Some(account) = self.foreign_account_for(verb, settings) {
            return Err(Rejection::foreign(id, &account));
        }
        let mut payment = None;
        let message = match verb {
            Verb::Fulfil => self.fulfil(now),
            Verb::Dismiss => self.dismiss(now),
            Verb::RefundSent | Verb::RefundNotSent => self.resolve_refund(*verb == Verb::RefundSent, now),
            Verb::Refund(request) => {
                let refund = self.plan_refund(request, settings)?;
                payment = Some(refund.0.clone());
                self.begin_refund(&refund, request, settings, now)
            }
            Verb::Cancel => {
                self.call_off(now);
                "The order was cancelled".into()
            }
            Verb::Amend(changes) => self.amend(changes, now),
            Verb::Forget => self.forget(),
        };
        let entry = self.history.add(Topic::Decision, payment.as_ref(), message, now);
        entry.by.clone_from(by);
        entry.note = note.clone().filter(|_| *verb != Verb::Forget);
        Ok(())
    }

    /// The shop says that the order has shipped on this payment, so no `onPaid` is owed.
    pub fn record_as_shipped(&mut self, key: &PaymentKey, now: Ms) {
        let Some(payment) = self.payment_mut(key) else { return };
        payment.past.take_if(|past| *past == Past::Recovered);
        if !self.is_fulfilled() {
            (self.paid_by, self.is_cancelled) = (Some(key.clone()), false);
            self.fulfilment = Fulfilment::Done { paid_at: None, fulfilled_at: None };
            self.history.add(
                Topic::Decision,
                Some(key),
                "The order was adopted as already fulfilled".into(),
                now,
            );
        }
    }

    /// The order counts as paid, whatever came. If one payment is enough, money on another is still a second payment.
    fn fulfil(&mut self, now: Ms) -> String {
        if !self.is_paid() {
            let is_candidate = |payment: &&Payment| {
                let is_on_its_way = payment.is_awaited() && payment.reading.outcome != Outcome::Pending;
                let has_had_money = payment.has_money() || !payment.funds.ledger.entries.is_empty();
                is_on_its_way || (!payment.is_decided() && (has_had_money || payment.is_reversed()))
            };
            let best = self.payments.iter().filter(is_candidate).max_by_key(|payment| {
                (
                    !payment.is_reversed(),
                    payment.has_enough(),
                    payment.has_money(),
                    !payment.has_all_gone_back(),
                )
            });
            self.paid_by = best.map(|payment| payment.key.clone());
        }
        let is_covered =
            self.is_paid() || self.paying_payment().is_some_and(|one| one.has_enough() && !one.is_reversed());
        self.is_approved |= !self.is_paid();
        self.is_cancelled = false;
        self.withhold_all(now);
        self.clear_alarms(now);
        let troubled = self.troubled();
        let mut sums = Vec::new();
        for (payment, is_troubled) in self.payments.iter_mut().zip(troubled) {
            let is_paying = self.paid_by.as_ref() == Some(&payment.key);
            let is_second = is_covered && !is_paying && payment.has_money() && !payment.is_reversed();
            if (is_troubled && !is_second) || (is_paying && payment.has_money()) {
                payment.accept();
                sums.extend(payment.has_money().then(|| payment.sum()));
            }
        }
        let received = if sums.is_empty() { "nothing".into() } else { sums.join(" and ") };
        format!("It was decided to fulfil the order, with {received} received")
    }

    /// The money in question stops counting, unless it has paid for the order.
    fn dismiss(&mut self, now: Ms) -> String {
        let paid_by = self.paid_by.clone().filter(|_| self.is_paid());
        let troubled = self.troubled();
        let mut sums = Vec::new();
        for (payment, is_troubled) in self.payments.iter_mut().zip(troubled) {
            let is_stuck = payment.stuck.is_raised();
            if is_stuck || (is_troubled && payment.is_awaited()) {
                payment.give_up(now);
            }
            if is_troubled
                || (is_stuck
                    && (payment.has_money()
                        || !payment.funds.ledger.entries.is_empty()
                        || payment.checking_since.is_some()))
            {
                if paid_by.as_ref() == Some(&payment.key) {
                    payment.accept();
                } else {
                    sums.extend(payment.has_money().then(|| payment.sum()));
                    payment.dismiss();
                    self.dismissed_below = Some(self.next_number);
                }
            }
        }
        self.clear_alarms(now);
        let money = if sums.is_empty() {
            String::new()
        } else {
            format!(", and {} no longer counts", sums.join(" and "))
        };
        format!("The order's problems were dismissed{money}")
    }

    /// For each payment, whether its money is a problem.
    fn troubled(&self) -> Vec<bool> {
        self.payments.iter().map(|payment| self.money_problem(payment).is_some()).collect()
    }

    /// Clears the problems that no ruling on a payment covers.
    fn clear_alarms(&mut self, now: Ms) {
        for payment in &mut self.payments {
            payment.mispriced.dismiss();
            payment.funds.owed = Sum::ZERO;
            payment.funds.disputes.iter_mut().for_each(|dispute| dispute.is_seen = true);
            let holds_up_create = (self.create.as_ref()).is_some_and(|create| {
                create.stuck.is_raised() && create.waits_for_reading_of(&payment.key.id)
            });
            if payment.stuck.is_raised() || holds_up_create {
                payment.give_up(now);
            }
        }
        (self.unidentified, self.unseen) = (None, 0);
        if let Some(create) = &mut self.create {
            create.stuck.dismiss();
        }
        self.refund_tries.dismiss(now);
        if let Ending::Owed(tries) = &mut self.ending {
            tries.dismiss(now);
        }
    }

    /// A create in doubt is dropped here and by `amend`. No buyer has seen its payment, which will run out unused.
    pub(super) fn call_off(&mut self, now: Ms) {
        self.is_cancelled = true;
        self.withdraw_approval();
        self.withhold_all(now);
        (self.create, self.unidentified, self.unseen) = (None, None, 0);
        self.payments.iter_mut().for_each(|payment| payment.mispriced.dismiss());
    }

    fn amend(&mut self, changes: &Changes, now: Ms) -> String {
        let amended = self.terms.changed_by(changes);
        let mut said = Vec::new();
        if !amended.price().equals(&self.terms.price()) {
            said.push(format!("its price went from {} to {}", self.terms.price(), amended.price()));
        } else if !amended.is_same_sale(&self.terms) {
            said.push("its data changed".into());
        }
        if amended.account != self.terms.account {
            said.push(format!("its provider is now {}", amended.account));
        }
        if amended.method != self.terms.method {
            said.push(format!("its method is now {}", amended.method.as_deref().unwrap_or("the default")));
        }
        if amended.return_url != self.terms.return_url || amended.lookup != self.terms.lookup {
            said.push("its return address or search texts changed".into());
        }
        let before = std::mem::replace(&mut self.terms, amended);
        if !self.terms.take_same_payment(&before) {
            self.replace_payment(&before, now);
        }
        format!("The order was amended: {}", said.join(", and "))
    }

    fn replace_payment(&mut self, before: &Terms, now: Ms) {
        if !self.terms.is_same_sale(before) {
            self.outdated_below = self.next_number;
        }
        self.withhold_all(now);
        // What went wrong with the old terms need not go wrong with these.
        self.payments.iter_mut().for_each(|payment| payment.mispriced.dismiss());
        (self.unseen, self.is_owed_replacement) = (0, false);
        let ticket = self.create.take().and_then(|create| create.ticket);
        let ticket = ticket.filter(|_| self.terms.account == before.account);
        self.create = Some(Create { ticket, ..Create::new(None, now) });
    }

    fn forget(&mut self) -> String {
        self.is_forgotten = true;
        (self.terms.data, self.terms.return_url, self.terms.lookup) = ("null".into(), None, Vec::new());
        self.payments.iter_mut().for_each(|payment| payment.reading.conceal());
        self.history.erase_private_text();
        "The order's private data was erased".into()
    }
}
