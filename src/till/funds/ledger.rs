//! The movements of one payment's money. They are only ever added to, and each of its balances is a sum over them.

use serde::{Deserialize, Serialize};

use crate::till::money::{Money, Sum};
use crate::till::time::{DAY, Ms};

/// How far back an entry may be dated, and so how long after its end a month is final.
const LONGEST_DELAY: Ms = 3 * DAY;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Movement {
    Payment,
    Refund,
    Chargeback,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    pub kind: Movement,
    /// Above zero for money in.
    pub money: Money,
    pub at: Ms,
    pub recorded_at: Ms,
    /// The payment's account and the order's price, as they were then.
    pub account: String,
    pub price: Money,
    /// Whether it has a record of its own yet, by which `till.ledger` finds it.
    pub is_posted: bool,
    /// Whether `onRefund` has yet to succeed for it.
    pub is_hook_owed: bool,
}

/// What is written on each entry that one piece of news brings.
pub struct Stamp {
    pub now: Ms,
    pub account: String,
    pub price: Money,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ledger {
    /// The payment's currency, in capitals. Entries in one that it had before are in no balance.
    pub currency: String,
    pub entries: Vec<Entry>,
}

impl Ledger {
    /// Adds an entry, unless `amount` is zero. `happened_at` is the provider's time for it.
    pub fn book(&mut self, kind: Movement, amount: Sum, happened_at: Option<Ms>, stamp: &Stamp) {
        if amount == Sum::ZERO {
            return;
        }
        let (now, places) = (stamp.now, self.amounts(Movement::Payment).next().map_or(0, Sum::places));
        self.entries.push(Entry {
            kind,
            money: Money { amount: amount.with_places(places), currency: self.currency.clone() },
            at: happened_at.filter(|at| (now - LONGEST_DELAY..=now).contains(at)).unwrap_or(now),
            recorded_at: now,
            account: stamp.account.clone(),
            price: Money { currency: stamp.price.currency.to_ascii_uppercase(), ..stamp.price.clone() },
            is_posted: false,
            is_hook_owed: kind != Movement::Payment,
        });
    }

    fn amounts(&self, kind: Movement) -> impl Iterator<Item = &Sum> {
        let counts = move |entry: &&Entry| entry.kind == kind && entry.money.currency == self.currency;
        self.entries.iter().filter(counts).map(|entry| &entry.money.amount)
    }

    pub fn balance(&self, kind: Movement) -> Sum {
        self.amounts(kind).sum()
    }

    /// The most that had ever been received, which a later reply cannot take back unnoticed.
    pub fn most_received(&self) -> Sum {
        let totals = self.amounts(Movement::Payment).scan(Sum::ZERO, |total, amount| {
            *total = &*total + amount;
            Some(total.clone())
        });
        totals.max().unwrap_or_default()
    }
}
