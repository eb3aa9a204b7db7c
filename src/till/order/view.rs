//! An order as the merchant sees it.

use serde::Serialize;

use super::books::BookEntry;
use super::status::Ending;
use super::{Order, State};
use crate::payment::Outcome;
use crate::till::funds::Dispute;
use crate::till::funds::refund::{Refund, Source};
use crate::till::history::Entry;
use crate::till::hooks::Fulfilment;
use crate::till::money::{Money, Sum};
use crate::till::payment::Payment;
use crate::till::problem::Problem;
use crate::till::reading::{DisputeStatus, PaymentKey, Reading, RefundStatus};
use crate::till::settings::Settings;
use crate::till::terms::Terms;
use crate::till::time::Ms;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct OrderView {
    pub terms: Terms,
    pub token: String,
    pub state: State,
    pub revision: u32,
    pub cancelled: bool,
    pub forgotten: bool,
    pub transfer_seen: bool,
    pub created_at: Ms,
    pub paid_at: Option<Ms>,
    pub fulfilled_at: Option<Ms>,
    /// The latest last.
    pub payments: Vec<PaymentView>,
    pub paid_by: Option<PaymentKey>,
    pub ledger: Vec<BookEntry>,
    pub problems: Vec<Problem>,
    pub history: Vec<Entry>,
    /// Each decision, with why it is not allowed now.
    #[cfg_attr(
        feature = "wasm-till",
        tsify(type = "[import('../../../js/till/order-types.js').Decision, string | null][]")
    )]
    pub choices: Vec<(&'static str, Option<String>)>,
    pub forgettable_at: Option<Ms>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PaymentView {
    pub key: PaymentKey,
    pub method: Option<String>,
    pub created_at: Ms,
    pub required: Option<Money>,
    pub kept: Sum,
    pub dismissed: Option<Sum>,
    pub refunds: Vec<RefundView>,
    pub disputes: Vec<DisputeView>,
    pub reading: Reading,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
pub struct RefundView {
    pub id: Option<String>,
    pub amount: Sum,
    pub status: RefundStatus,
    pub source: Source,
    pub at: Ms,
    pub url: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
pub struct DisputeView {
    pub id: String,
    pub amount: Sum,
    pub status: DisputeStatus,
}

impl Order {
    pub fn view(&self, settings: &Settings, now: Ms) -> OrderView {
        let is_listed = |payment: &&Payment| {
            !payment.funds.ledger.entries.is_empty()
                || payment.has_money()
                || (payment.is_confirmed() && !payment.mispriced.is_raised())
        };
        let mut listed: Vec<_> = self.payments.iter().filter(is_listed).collect();
        // The awaited one counts as the latest, even if an older one was adopted after it.
        let awaited_key = self.awaited_payment().map(|payment| &payment.key);
        if let Some(index) = listed.iter().position(|payment| Some(&payment.key) == awaited_key) {
            let awaited = listed.remove(index);
            listed.push(awaited);
        }
        let (paid_at, fulfilled_at) = match self.fulfilment {
            Fulfilment::NotOwed => (None, None),
            Fulfilment::Owed { paid_at, .. } => (paid_at, None),
            Fulfilment::Done { paid_at, fulfilled_at } => (paid_at, fulfilled_at),
        };
        OrderView {
            terms: self.terms.clone(),
            token: self.token.clone(),
            state: self.state(),
            revision: self.revision,
            cancelled: self.is_cancelled,
            forgotten: self.is_forgotten,
            transfer_seen: self.state() == State::Ended
                && self.status_reply(settings, now).ending == Some(Ending::TransferSeen),
            created_at: self.created_at,
            paid_at,
            fulfilled_at,
            payments: listed.into_iter().map(|payment| payment_view(payment, now)).collect(),
            paid_by: self.paid_by.clone().filter(|_| self.is_paid()),
            ledger: self.books(|_| true),
            problems: self.problems(),
            history: self.history.0.clone(),
            choices: self.choices(settings, now),
            forgettable_at: self.forgettable_at(settings, now),
        }
    }
}

fn payment_view(payment: &Payment, now: Ms) -> PaymentView {
    let mut reading = payment.reading.clone();
    if !reading.outcome.is_final() {
        let is_overdue = reading.outcome == Outcome::Pending && now >= payment.deadline();
        if !payment.is_live() || is_overdue {
            reading.conceal();
        } else if let Some(bill) = payment.bill() {
            reading.amount = Some(bill.asks(&payment.reading).amount.to_string());
        }
    }
    let funds = &payment.funds;
    let refunds = funds.refunds.iter().filter(|refund| !refund.is_tentative()).cloned();
    PaymentView {
        key: payment.key.clone(),
        method: payment.method.clone(),
        created_at: payment.added_at,
        required: payment.bill().map(|bill| Money { amount: bill.required.clone(), ..bill.shown.clone() }),
        kept: funds.kept(),
        dismissed: Some(&funds.dismissed - &funds.gone()).filter(Sum::is_positive),
        refunds: refunds
            .map(|Refund { id, amount, status, source, at, url, .. }| RefundView {
                id,
                amount,
                status,
                source,
                at,
                url,
            })
            .collect(),
        disputes: (funds.disputes.iter().cloned())
            .map(|Dispute { id, amount, status, .. }| DisputeView { id, amount, status })
            .collect(),
        reading,
    }
}
