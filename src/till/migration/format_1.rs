//! An order as release 0.1 stored it. It had no history, and flags in place of phases.

use serde::Deserialize;

use super::format_2::{SURCHARGE, book_past_money};
use crate::payment::Outcome;
use crate::till::create::{self, Caller, CreateRequest, Pause, Trouble};
use crate::till::hooks::{self, Ending, Tries};
use crate::till::money::Sum;
use crate::till::order::{self, State};
use crate::till::payment::bill::{Bill, Pricing};
use crate::till::payment::verdict::Verdict;
use crate::till::payment::{self, Phase};
use crate::till::problem::{Alarm, ProblemKind};
use crate::till::reading::{self, PaymentKey};
use crate::till::record::Record;
use crate::till::terms::Terms;
use crate::till::time::{HOUR, Ms};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Order {
    terms: Terms,
    token: String,
    account: String,
    created_at: Ms,
    payments: Vec<Payment>,
    create: Option<Create>,
    unidentified: Option<String>,
    paid_by: Option<String>,
    approved: bool,
    fulfilment: Fulfilment,
    reported: Vec<(ProblemKind, Option<String>)>,
}

impl Record for Order {
    const FORMAT: u32 = 1;
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Fulfilment {
    first_tried_at: Option<Ms>,
    last_error: Option<String>,
    overdue: Alarm,
    done: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Payment {
    id: String,
    added_at: Ms,
    reading: Reading,
    readings: u32,
    answered_at: Ms,
    needs_reading: bool,
    closed_at: Option<Ms>,
    was_paid: bool,
    confirmed: bool,
    seen: bool,
    withheld: bool,
    cancel_done: bool,
    mispriced: Alarm,
    stuck: Alarm,
    dismissal: Option<Dismissal>,
}

#[derive(Deserialize)]
struct Dismissal {
    received: Option<String>,
    reversed: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Reading {
    outcome: Outcome,
    status: String,
    amount: Option<String>,
    currency: Option<String>,
    received: Received,
    network: Option<String>,
    address: Option<String>,
    memo: Option<String>,
    uri: Option<String>,
    url: Option<String>,
    expires_at: Option<Ms>,
    reply: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Received {
    Text(String),
    /// JSON's `null`, which means that nothing has come.
    Null,
    /// The merchant's path matched nothing.
    Missing,
    NotReported,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Create {
    wanted_at: Ms,
    check_first: Option<String>,
    turn_at: Option<Ms>,
    request: Option<Request>,
    unanswered: u32,
    key_expires_at: Option<Ms>,
    in_flight_until: Option<Ms>,
    paused_until: Option<Ms>,
    failures: u32,
    new_bodies: u32,
    first_tried_at: Option<Ms>,
    last_error: Option<String>,
    stuck: Alarm,
}

#[derive(Deserialize)]
struct Request {
    key: String,
    body: String,
}

impl From<Order> for order::Order {
    fn from(old: Order) -> Self {
        let key = |id| PaymentKey { account: old.account.clone(), id };
        let mut order =
            Self::new(Terms { account: old.account.clone(), ..old.terms }, old.token, old.created_at);
        let Fulfilment { first_tried_at, last_error, overdue, done } = old.fulfilment;
        for payment in old.payments {
            let is_paying = old.paid_by.as_ref() == Some(&payment.id);
            let has_paid = is_paying && (done || old.approved || payment.reading.outcome == Outcome::Paid);
            let payment = payment.upgrade(order.take_number(), &order.terms, has_paid);
            if payment.ruling.is_some() {
                order.dismissed_below = Some(order.next_number);
            }
            order.payments.push(payment);
        }
        order.create = old.create.map(|create| create.upgrade(order.take_number(), &order.terms));
        (order.unidentified, order.paid_by, order.is_approved) =
            (old.unidentified, old.paid_by.map(key), old.approved);
        order.reported = old.reported.into_iter().map(|(kind, id)| (kind, id.map(key))).collect();
        order.revision = 1;
        if done {
            order.fulfilment = hooks::Fulfilment::Done { paid_at: None, fulfilled_at: None };
        } else if order.is_paid() {
            let is_overdue = overdue.is_raised();
            let tries = Tries { first_at: first_tried_at, last_error, is_overdue, ..Tries::default() };
            order.fulfilment = hooks::Fulfilment::Owed { paid_at: None, tries };
        } else if order.state() == State::Ended {
            // It ended before there was an `onEnded`.
            order.ending = Ending::Done;
            let is_unseen = |last: &payment::Payment| !last.is_shown && last.verdict() == Verdict::Empty;
            order.is_owed_replacement = order.payments.last().is_some_and(is_unseen);
        }
        order
    }
}

impl Payment {
    fn upgrade(self, number: u32, terms: &Terms, has_paid: bool) -> payment::Payment {
        let (key, price) = (PaymentKey { account: terms.account.clone(), id: self.id }, terms.price());
        let (reading, since) = (self.reading.upgrade(), self.closed_at.unwrap_or(self.answered_at));
        let mut new = payment::Payment::new(key, number, price.clone(), None, reading.clone(), self.added_at);
        new.phase = match () {
            () if reading.outcome.is_final() => Phase::Closed { since },
            () if self.stuck == Alarm::Dismissed => Phase::GivenUp { since },
            () if self.withheld || self.was_paid => {
                Phase::Withheld { since, cancel_at: (!self.cancel_done).then_some(since) }
            }
            () if self.confirmed => Phase::Offered,
            () => Phase::Unconfirmed,
        };
        if self.confirmed {
            let shown = reading.asks().filter(|own| own.is_in(&price.currency) && own.amount >= price.amount);
            let (shown, required) = (shown.unwrap_or_else(|| price.clone()), price.amount.clone());
            new.pricing = Pricing::Fixed(Bill { shown, required, tolerance: 0, surcharge: SURCHARGE });
        }
        new.checking_since = (reading.outcome == Outcome::Checking).then_some(self.answered_at);
        new.was_paid = self.was_paid;
        (new.reads.count, new.reads.answered_at) = (self.readings, self.answered_at);
        new.reads.is_wanted = self.needs_reading || !self.confirmed;
        (new.reading, new.is_shown, new.mispriced) = (reading, self.seen, self.mispriced);
        new.reading.drop_harmful_links();
        book_past_money(&mut new, None, &price, &[]);
        if self.stuck.is_raised() && new.is_awaited() {
            new.stuck = self.stuck;
        }
        if let Some(Dismissal { received: then, reversed }) = self.dismissal {
            let then = then.as_deref().and_then(Sum::parse);
            match (then == new.reading.total() && reversed == new.is_reversed(), has_paid) {
                (true, true) => new.accept(),
                (true, false) => new.dismiss(),
                (false, true) => {}
                (false, false) => new.funds.dismissed = then.unwrap_or_default(),
            }
        }
        new
    }
}

impl Reading {
    fn upgrade(self) -> reading::Reading {
        let Self {
            outcome,
            status,
            amount,
            currency,
            network,
            address,
            memo,
            uri,
            url,
            expires_at,
            reply,
            ..
        } = self;
        let (received, is_readable) = match self.received {
            Received::Text(text) => (Some(text), true),
            Received::Null => (None, outcome != Outcome::Paid),
            Received::Missing => (None, false),
            Received::NotReported => (None, true),
        };
        let unreadable = (!is_readable).then(|| "fields.received finds no number".into());
        let price = None;
        reading::Reading {
            outcome,
            status,
            amount,
            currency,
            received,
            other_money: None,
            unreadable,
            price,
            network,
            address,
            memo,
            uri,
            url,
            expires_at,
            reply,
        }
    }
}

impl Create {
    fn upgrade(self, number: u32, terms: &Terms) -> create::Create {
        let request = (self.request).map(|Request { key, body }| CreateRequest {
            account: terms.account.clone(),
            key,
            prepared: Some(body),
            asked: terms.price(),
            method: None,
            serial: 0,
            number,
        });
        let mut new = create::Create::new(self.check_first, self.turn_at.unwrap_or(self.wanted_at));
        new.phase = match request {
            Some(request) if self.unanswered > 0 => create::Phase::InDoubt {
                request,
                unanswered: self.unanswered,
                key_expires_at: self.key_expires_at.unwrap_or(self.wanted_at + HOUR),
                in_flight_until: self.in_flight_until,
            },
            Some(request) => create::Phase::Ready { request },
            None => new.phase,
        };
        new.pause = self.paused_until.map(|until| Pause(until, Caller::Page));
        let (failures, clashes, last_error) = (self.failures, self.new_bodies, self.last_error);
        new.trouble = self.first_tried_at.map(|since| Trouble { since, failures, clashes, last_error });
        if self.stuck.is_raised() {
            new.stuck = self.stuck;
        }
        new
    }
}
