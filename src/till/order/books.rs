//! An order's part of the ledger: its payments' entries, as the merchant sees them.

use serde::{Deserialize, Serialize};

use super::Order;
use crate::till::funds::ledger::{Entry, Movement};
use crate::till::money::{Money, Sum};
use crate::till::payment::Payment;
use crate::till::record::Record;
use crate::till::time::Ms;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct BookEntry {
    pub id: String,
    pub at: Ms,
    pub recorded_at: Ms,
    pub kind: Movement,
    pub amount: Sum,
    pub currency: String,
    pub order_id: String,
    pub payment_id: String,
    pub account: String,
    pub price: Money,
}

/// Each is copied to a record of its own, so that a month can be listed without opening its orders.
impl Record for BookEntry {
    const FORMAT: u32 = 1;
}

impl Order {
    /// Those of its entries that are `wanted`, in the order in which the till learnt of them.
    pub fn books(&self, wanted: fn(&Entry) -> bool) -> Vec<BookEntry> {
        let mut books: Vec<BookEntry> = Vec::new();
        for payment in &self.payments {
            for (index, entry) in
                payment.funds.ledger.entries.iter().enumerate().filter(|(_, entry)| wanted(entry))
            {
                let Entry { kind, money, at, recorded_at, account, price, .. } = entry.clone();
                let line = BookEntry {
                    id: entry_id(&payment.key.id, index, entry),
                    at,
                    recorded_at,
                    kind,
                    amount: money.amount,
                    currency: money.currency,
                    order_id: self.terms.id.clone(),
                    payment_id: payment.key.id.clone(),
                    account,
                    price,
                };
                books.insert(books.partition_point(|other| other.recorded_at <= recorded_at), line);
            }
        }
        books
    }

    /// The oldest entry for which `onRefund` has yet to succeed.
    pub fn entry_for_hook(&self) -> Option<BookEntry> {
        self.books(|entry| entry.is_hook_owed).into_iter().next()
    }

    pub fn entry_mut(&mut self, id: &str) -> Option<&mut Entry> {
        self.payments.iter_mut().find_map(|Payment { key, funds, .. }| {
            let mut entries = funds.ledger.entries.iter_mut().enumerate();
            entries.find(|(index, entry)| entry_id(&key.id, *index, entry) == id).map(|(_, entry)| entry)
        })
    }

    pub(super) fn entries_mut(&mut self) -> impl Iterator<Item = &mut Entry> {
        self.payments.iter_mut().flat_map(|payment| &mut payment.funds.ledger.entries)
    }

    /// Whether a payment still keeps what the order needs, or all that a person fulfilled it on.
    pub fn is_still_paid(&self) -> bool {
        let is_whole = |payment: &Payment| {
            let is_as_approved =
                self.is_approved && payment.is_accepted() && !payment.funds.gone().is_positive();
            !payment.is_reversed() && (payment.has_enough() || is_as_approved)
        };
        let is_paid_still = self.is_paid() && self.paying_payment().is_none_or(is_whole);
        !self.is_cancelled
            && (is_paid_still || self.payments.iter().any(|payment| self.could_pay_with(payment)))
    }
}

/// The store lists entries of one instant by their ids, so the index is padded.
fn entry_id(payment_id: &str, index: usize, entry: &Entry) -> String {
    format!("{}/{payment_id}/{index:03}", entry.account)
}
