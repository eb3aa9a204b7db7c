//! The money of one payment: what came, what has gone back, and what is left. Every sum follows from its ledger.

pub mod ledger;
pub mod refund;

use serde::{Deserialize, Serialize};

use self::ledger::{Ledger, Movement, Stamp};
use self::refund::{Refund, Source};
use super::money::{Money, Sum};
use super::reading::{Details, DisputeStatus, ListedDispute, ListedRefund, RefundStatus};
use super::time::Ms;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Dispute {
    pub id: String,
    pub amount: Sum,
    pub status: DisputeStatus,
    /// When the till learnt of it.
    pub at: Ms,
    /// Whether a person has decided about it.
    pub is_seen: bool,
}

impl Dispute {
    fn gone(&self) -> Sum {
        if self.status == DisputeStatus::Won { Sum::ZERO } else { self.amount.clone() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Funds {
    pub ledger: Ledger,
    pub refunds: Vec<Refund>,
    pub disputes: Vec<Dispute>,
    /// What had been received when a person dismissed it. It pays nothing, and refunds come out of it first.
    pub dismissed: Sum,
    /// What failed refunds were for, and no later one has made up for.
    pub owed: Sum,
    /// Why some of the refunds and disputes that the provider last listed were not believed.
    pub fault: Option<String>,
}

impl Funds {
    pub fn received(&self) -> Sum {
        self.ledger.balance(Movement::Payment)
    }

    pub fn refunded(&self) -> Sum {
        -&self.ledger.balance(Movement::Refund)
    }

    pub fn charged_back(&self) -> Sum {
        -&self.ledger.balance(Movement::Chargeback)
    }

    pub fn gone(&self) -> Sum {
        &self.refunded() + &self.charged_back()
    }

    /// What the shop still has. It is below zero if the same money was both refunded and charged back.
    pub fn kept(&self) -> Sum {
        &self.received() - &self.gone()
    }

    /// What counts towards the order.
    pub fn counted(&self) -> Sum {
        self.received().less(&self.gone().max(self.dismissed.clone()))
    }

    /// What would count if every dispute were won.
    pub fn unrefunded(&self) -> Sum {
        self.received().less(&self.refunded().max(self.dismissed.clone()))
    }

    pub fn money(&self, amount: Sum) -> Money {
        Money { amount, currency: self.ledger.currency.clone() }
    }

    /// The disputes that the shop has not won, and that no person has decided about.
    pub fn unseen_disputes(&self) -> impl Iterator<Item = &Dispute> {
        self.disputes.iter().filter(|dispute| dispute.status != DisputeStatus::Won && !dispute.is_seen)
    }

    /// The oldest refund in doubt that waits for a person.
    pub fn stuck_refund(&self) -> Option<&Refund> {
        self.refunds.iter().find(|refund| refund.is_stuck())
    }

    /// Since when the latest refund or dispute that has yet to settle has been known.
    pub fn unsettled_since(&self) -> Option<Ms> {
        let refunds = self.refunds.iter().filter(|refund| refund.is_unsettled()).map(|refund| refund.at);
        let disputes = self.disputes.iter().filter(|dispute| dispute.status == DisputeStatus::Open);
        refunds.chain(disputes.map(|dispute| dispute.at)).max()
    }

    /// Books whatever a read has found changed.
    pub fn take_in(&mut self, details: &Details, stamp: &Stamp) {
        if let Some(total) = details.reading.total() {
            self.receive(total, details.reading.currency.as_deref(), details.paid_at, stamp);
        }
        let impossible = self.why_impossible(&details.refunds);
        let mut refunds: Vec<_> = details.refunds.iter().filter(|_| impossible.is_none()).collect();
        self.fault = impossible.or_else(|| details.fault.clone());
        // The till's own come first, so that no other is taken for them. Then the oldest, so that a refund makes up
        // only for those that failed before it.
        let is_own = |funds: &Self, key| funds.refunds.iter().any(|own| own.key.is_some() && own.key == key);
        while let Some(oldest) = (0..refunds.len())
            .min_by_key(|&index| (!is_own(self, refunds[index].key.clone()), refunds[index].at))
        {
            self.take_in_refund(refunds.remove(oldest), stamp);
        }
        for dispute in &details.disputes {
            self.take_in_dispute(dispute, stamp);
        }
    }

    /// Whether `details` say nothing of refunds and disputes that is not known already.
    pub fn knows(&self, details: &Details) -> bool {
        let knows_refund = |listed: &ListedRefund| {
            let is_it = |known: &&Refund| known.id.as_ref() == Some(&listed.id);
            let known = self.refunds.iter().find(is_it);
            known.is_some_and(|known| known.status == listed.status && known.amount == listed.amount)
        };
        let knows_dispute = |listed: &ListedDispute| {
            let known = self.disputes.iter().find(|known| known.id == listed.id);
            known.is_some_and(|known| known.status == listed.status && known.amount == listed.amount)
        };
        details.fault == self.fault
            && details.refunds.iter().all(knows_refund)
            && details.disputes.iter().all(knows_dispute)
    }

    /// Brings what has been received to `total`.
    pub fn receive(&mut self, total: Sum, currency: Option<&str>, paid_at: Option<Ms>, stamp: &Stamp) {
        let paid_at = paid_at.filter(|_| self.ledger.entries.is_empty());
        if let Some(currency) = currency.filter(|name| !name.eq_ignore_ascii_case(&self.ledger.currency)) {
            self.ledger.book(Movement::Payment, -&self.received(), None, stamp);
            self.ledger.currency = currency.to_ascii_uppercase();
        }
        self.ledger.book(Movement::Payment, &total - &self.received(), paid_at, stamp);
    }

    fn why_impossible(&self, listed: &[ListedRefund]) -> Option<String> {
        let standing = listed.iter().filter(|refund| refund.status != RefundStatus::Failed);
        let (total, most): (Sum, _) =
            (standing.map(|refund| &refund.amount).sum(), self.ledger.most_received());
        (total > most).then(|| format!("its refunds come to {}, and only {most} came", self.money(total)))
    }

    pub fn take_in_refund(&mut self, listed: &ListedRefund, stamp: &Stamp) {
        let Some(index) = self.index_of(listed) else { return self.add_providers_refund(listed, stamp) };
        self.change_refund(index, listed.at, stamp, |refund| {
            let url = listed.link().or(refund.url.take());
            (refund.id, refund.url, refund.sending) = (Some(listed.id.clone()), url, None);
            (refund.amount, refund.status) = (listed.amount.clone(), listed.status);
        });
    }

    /// Which refund a listed one is. With no key to go by, a new one is the till's own if their amounts are equal.
    fn index_of(&self, listed: &ListedRefund) -> Option<usize> {
        let is_awaited_one = |refund: &Refund| match &listed.key {
            Some(key) => refund.key.as_ref() == Some(key),
            None => {
                refund.source == Source::Till
                    && refund.status != RefundStatus::Failed
                    && refund.amount == listed.amount
            }
        };
        let known = self.refunds.iter().position(|refund| refund.id.as_ref() == Some(&listed.id));
        known.or_else(|| self.refunds.iter().position(|refund| refund.id.is_none() && is_awaited_one(refund)))
    }

    /// It takes the place of the sums that staff have recorded as made outside, and only the rest of it is booked.
    fn add_providers_refund(&mut self, listed: &ListedRefund, stamp: &Stamp) {
        let mut replaced = Sum::ZERO;
        if listed.status != RefundStatus::Failed {
            for outside in self.refunds.iter_mut().filter(|refund| refund.source == Source::Outside) {
                let part = outside.amount.clone().min(&listed.amount - &replaced);
                (outside.amount, replaced) = (&outside.amount - &part, &replaced + &part);
            }
            self.refunds.retain(|refund| refund.amount.is_positive());
        }
        let booked = Refund::new(Source::Provider, replaced, RefundStatus::Pending, stamp.now);
        self.refunds.push(Refund { id: Some(listed.id.clone()), ..booked });
        self.take_in_refund(listed, stamp);
    }

    pub fn refund_outside(&mut self, amount: Sum, stamp: &Stamp) {
        self.refunds.push(Refund::new(Source::Outside, Sum::ZERO, RefundStatus::Succeeded, stamp.now));
        self.change_refund(self.refunds.len() - 1, None, stamp, |refund| refund.amount = amount);
    }

    /// Changes a refund, and books the difference. `happened_at` dates only its first entry.
    pub fn change_refund(
        &mut self,
        index: usize,
        happened_at: Option<Ms>,
        stamp: &Stamp,
        change: impl FnOnce(&mut Refund),
    ) {
        let Some(refund) = self.refunds.get_mut(index) else { return };
        let (gone_before, had_failed) = (refund.gone(), refund.status == RefundStatus::Failed);
        let is_first_entry = !had_failed && (refund.at == stamp.now || !gone_before.is_positive());
        change(refund);
        refund.url.take_if(|_| refund.status != RefundStatus::Pending);
        let more = &refund.gone() - &gone_before;
        if refund.status == RefundStatus::Failed && !had_failed {
            self.owed = &self.owed + &refund.amount;
        } else if more.is_positive() {
            self.owed = self.owed.less(&more);
        }
        let happened_at = happened_at.filter(|_| is_first_entry && more.is_positive());
        self.ledger.book(Movement::Refund, -&more, happened_at, stamp);
    }

    fn take_in_dispute(&mut self, listed: &ListedDispute, stamp: &Stamp) {
        let ListedDispute { id, amount, status, at } = listed.clone();
        let mut dispute = Dispute { id, amount, status, at: stamp.now, is_seen: false };
        let Some(known) = self.disputes.iter_mut().find(|known| known.id == listed.id) else {
            self.ledger.book(Movement::Chargeback, -&dispute.gone(), at, stamp);
            return self.disputes.push(dispute);
        };
        // A person has seen it only while no more goes than they saw. If it is won and opened again, that is news.
        let more = &dispute.gone() - &known.gone();
        (dispute.at, dispute.is_seen) = (known.at, known.is_seen && !more.is_positive());
        *known = dispute;
        self.ledger.book(Movement::Chargeback, -&more, None, stamp);
    }
}
