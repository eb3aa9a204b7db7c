//! An order as release 0.2 stored it. It had one account for all its payments, and no ledger.

use serde::Deserialize;

use crate::till::create::Create;
use crate::till::funds::ledger::Stamp;
use crate::till::history::{Entry, History, Topic};
use crate::till::hooks::{Ending, Fulfilment, Run};
use crate::till::money::{Money, Sum};
use crate::till::order;
use crate::till::payment::bill::Pricing;
use crate::till::payment::reads::Reads;
use crate::till::payment::ruling::Ruling;
use crate::till::payment::{self, Past, Phase};
use crate::till::problem::{Alarm, ProblemKind};
use crate::till::reading::{PaymentKey, Reading};
use crate::till::record::Record;
use crate::till::terms::Terms;
use crate::till::time::Ms;

/// What a payment of that time may come to ask for beyond its first amount, in millionths.
pub const SURCHARGE: u32 = 50_000;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Order {
    terms: Terms,
    token: String,
    account: String,
    created_at: Ms,
    revision: u32,
    history: History,
    payments: Vec<Payment>,
    create: Option<Create>,
    next_number: u32,
    outdated_below: u32,
    released_below: u32,
    dismissed_below: Option<u32>,
    unidentified: Option<String>,
    unseen: u32,
    is_owed_replacement: bool,
    paid_by: Option<String>,
    is_approved: bool,
    is_cancelled: bool,
    is_forgotten: bool,
    fulfilment: Fulfilment,
    ending: Ending,
    run: Option<Run>,
    reported: Vec<(ProblemKind, Option<String>)>,
    leased_at: Ms,
    finished_at: Option<Ms>,
}

impl Record for Order {
    const FORMAT: u32 = 2;
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Payment {
    id: String,
    number: u32,
    method: Option<String>,
    added_at: Ms,
    latest_deadline: Ms,
    phase: Phase,
    pricing: Pricing,
    reading: Reading,
    reads: Reads,
    peak: Peak,
    is_shown: bool,
    ruling: Option<Ruling>,
    written_off: Option<Sum>,
    #[serde(default)]
    was_counted_on: bool,
    mispriced: Alarm,
    stuck: Alarm,
    warned: Vec<String>,
}

impl Record for Payment {
    const FORMAT: u32 = 2;
}

/// The most that the provider had ever said of a payment.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Peak {
    received: Option<Sum>,
    was_checking: bool,
    was_paid: bool,
}

impl From<Order> for order::Order {
    fn from(mut old: Order) -> Self {
        let (account, price) = (old.account, old.terms.price());
        let key = |id| PaymentKey { account: account.clone(), id };
        if let Some(request) = old.create.as_mut().and_then(Create::request_mut) {
            request.account.clone_from(&account);
        }
        let payments =
            old.payments.into_iter().map(|payment| payment.upgrade(&account, &price, &old.history.0));
        Self {
            revision: old.revision,
            payments: payments.collect(),
            history: old.history,
            create: old.create,
            next_number: old.next_number,
            outdated_below: old.outdated_below,
            released_below: old.released_below,
            dismissed_below: old.dismissed_below,
            unidentified: old.unidentified,
            unseen: old.unseen,
            is_owed_replacement: old.is_owed_replacement,
            paid_by: old.paid_by.map(key),
            is_approved: old.is_approved,
            is_cancelled: old.is_cancelled,
            is_forgotten: old.is_forgotten,
            fulfilment: old.fulfilment,
            ending: old.ending,
            run: old.run,
            reported: old.reported.into_iter().map(|(kind, id)| (kind, id.map(key))).collect(),
            leased_at: old.leased_at,
            finished_at: old.finished_at,
            ..Self::new(Terms { account: account.clone(), ..old.terms }, old.token, old.created_at)
        }
    }
}

impl Payment {
    pub fn upgrade(mut self, account: &str, price: &Money, history: &[Entry]) -> payment::Payment {
        self.reading.drop_harmful_links();
        if let Pricing::Fixed(bill) = &mut self.pricing {
            bill.surcharge = SURCHARGE;
        }
        let key = PaymentKey { account: account.into(), id: self.id };
        let mut new = payment::Payment {
            key,
            number: self.number,
            method: self.method,
            added_at: self.added_at,
            latest_deadline: self.latest_deadline,
            phase: self.phase,
            pricing: self.pricing,
            reading: self.reading,
            reads: self.reads,
            funds: Default::default(),
            checking_since: self.peak.was_checking.then_some(self.added_at),
            was_paid: self.peak.was_paid,
            is_shown: self.is_shown,
            ruling: self.ruling,
            past: self.was_counted_on.then_some(Past::LetDown),
            mispriced: self.mispriced,
            stuck: self.stuck,
            warned: self.warned,
        };
        new.funds.dismissed = self.written_off.unwrap_or_default();
        book_past_money(&mut new, self.peak.received, price, history);
        new.renew_ruling();
        new
    }
}

/// Gives a payment its ledger. Where the history no longer says when a sum came, it came when the payment ended.
pub fn book_past_money(payment: &mut payment::Payment, peak: Option<Sum>, price: &Money, history: &[Entry]) {
    let is_about_it =
        |entry: &&Entry| entry.topic == Topic::Money && entry.payment_id.as_ref() == Some(&payment.key.id);
    let total_in = |entry: &Entry| {
        let (total, _) = entry.message.strip_suffix(" has come in all")?.split_once(' ')?;
        Some((Sum::parse(total)?, entry.at))
    };
    let mut totals: Vec<_> = history.iter().filter(is_about_it).filter_map(total_in).collect();
    let ended_at =
        if let Phase::Closed { since } = payment.phase { since } else { payment.reads.answered_at };
    let (first_at, last_at) =
        (totals.first().map_or(ended_at, |(_, at)| *at), totals.last().map_or(0, |(_, at)| *at));
    if let Some(peak) = peak.filter(|peak| totals.iter().all(|(total, _)| total < peak)) {
        totals.insert(0, (peak, first_at));
    }
    totals.extend(payment.reading.total().map(|total| (total, ended_at.max(last_at))));
    for (total, now) in totals {
        let stamp = Stamp { now, account: payment.key.account.clone(), price: price.clone() };
        payment.funds.receive(total, payment.reading.currency.as_deref(), None, &stamp);
    }
}
