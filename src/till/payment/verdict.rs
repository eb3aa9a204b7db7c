//! What one payment's money means, whatever has become of its order.

use super::bill::{self, Pricing};
use super::ruling::{Ruling, Sight};
use super::{Payment, Phase};
use crate::payment::Outcome;
use crate::till::money::Sum;
use crate::till::problem::ProblemKind::{self, PaidLate, Reversed, Underpaid, Unreadable, WrongCurrency};

#[derive(Debug, PartialEq)]
pub enum Verdict {
    /// Its order is waiting for it to end.
    Awaited,
    /// It is over for its order, with nothing received.
    Empty,
    /// It is paid, and keeps what it had to receive.
    Covers,
    /// All that came has gone back, or so much of a whole payment that the rest falls short.
    GoneBack,
    /// A person must decide.
    Review(ProblemKind, String),
}

impl Payment {
    pub fn verdict(&self) -> Verdict {
        let (status, is_paid) = (&self.reading.status, self.reading.outcome == Outcome::Paid);
        if let Some(fault) = &self.funds.fault {
            return Verdict::Review(Unreadable, format!("The payment is {status}, but {fault}"));
        }
        let (received, refunded) = (self.funds.received(), self.funds.refunded());
        if refunded > received {
            let message =
                format!("{} was refunded, but the payment now holds {received}", self.funds.money(refunded));
            return Verdict::Review(Reversed, message);
        }
        // A chargeback may be for more than came, but a sum that then shrinks is news.
        let has_shrunk = self.funds.ledger.most_received() > received && self.funds.kept() < Sum::ZERO;
        if self.has_all_gone_back() && !self.is_awaited() && !has_shrunk {
            return Verdict::GoneBack;
        }
        if self.was_paid && !is_paid {
            return Verdict::Review(
                Reversed,
                format!("The payment was paid, but its status is now {status}"),
            );
        }
        if self.was_paid_in_full() {
            return if self.has_enough() { Verdict::Covers } else { Verdict::GoneBack };
        }
        if self.reading.other_money.is_some() {
            return Verdict::Review(
                WrongCurrency,
                format!("{} came, and the payment is {status}", self.sum()),
            );
        }
        if self.is_awaited() {
            return Verdict::Awaited;
        }
        if self.reading.total().is_none() {
            let why = self.reading.unreadable.as_deref().unwrap_or("what it has received is no amount");
            let is_quiet = !matches!(self.phase, Phase::Closed { .. }) && !self.has_money();
            let problem = Verdict::Review(Unreadable, format!("The payment is {status}, but {why}"));
            return if is_quiet { Verdict::Empty } else { problem };
        }
        let (total, most, currency) =
            (self.funds.received(), self.funds.ledger.most_received(), self.currency());
        if most > total {
            let message = format!("{most} {currency} had come, but the payment now holds {total}");
            return Verdict::Review(Reversed, message);
        }
        if !is_paid && !total.is_positive() { Verdict::Empty } else { self.why_it_does_not_pay() }
    }

    fn why_it_does_not_pay(&self) -> Verdict {
        let (came, status) = (self.sum(), &self.reading.status);
        let bill = match &self.pricing {
            Pricing::Fixed(bill) => bill,
            Pricing::Unchecked(asked) | Pricing::Untrusted(asked) => {
                let message = format!("{came} came. {}", bill::mismatch(asked, &self.reading));
                return Verdict::Review(Unreadable, message);
            }
        };
        let sums = format!("{came} came for an order of {} {}", bill.required, bill.shown.currency);
        if !bill.shown.is_in(self.currency()) {
            Verdict::Review(WrongCurrency, format!("{sums}, in another currency"))
        } else if self.has_enough() {
            Verdict::Review(PaidLate, format!("{sums}, but the payment is {status}"))
        } else if !self.funds.counted().is_positive() && bill.is_met_by(&self.funds.kept()) {
            Verdict::Review(PaidLate, format!("{sums}, and the shop has that money again"))
        } else {
            Verdict::Review(Underpaid, format!("Only {sums}"))
        }
    }

    /// What has come, in words for a message.
    pub fn came(&self) -> String {
        self.describe("")
    }

    /// The same, with what has become of it.
    pub fn sum(&self) -> String {
        let (gone, dismissed) = (self.funds.gone(), self.funds.dismissed.less(&self.funds.gone()));
        let parts = [(gone, "went back"), (dismissed, "was dismissed")];
        let parts = parts.iter().filter(|(sum, _)| sum.is_positive());
        let parts: Vec<_> = parts.map(|(sum, fate)| format!("{sum} {fate}")).collect();
        self.describe(&if parts.is_empty() {
            String::new()
        } else {
            format!(", of which {},", parts.join(" and "))
        })
    }

    fn describe(&self, aside: &str) -> String {
        let total = self.reading.total_as_written().unwrap_or("An unknown sum of");
        let other = self.reading.other_money.as_ref().map_or(String::new(), |other| format!(" and {other}"));
        format!("{total} {}{aside}{other}", self.currency())
    }

    /// All that has come, in a form that compares equal for as long as it stays the same.
    pub fn what_came(&self) -> impl PartialEq {
        let unclear = self.reading.received.as_ref().filter(|_| self.reading.total().is_none());
        (self.funds.received(), &self.reading.other_money, unclear)
    }

    /// What counts of it beyond what it asked for.
    pub fn excess(&self) -> Sum {
        let bill = self.bill().filter(|bill| bill.shown.is_in(self.currency()));
        bill.map_or(Sum::ZERO, |bill| self.funds.counted().less(&bill.asks(&self.reading).amount))
    }

    fn meets_bill(&self, amount: &Sum) -> bool {
        let bill = self.bill().filter(|bill| bill.shown.is_in(self.currency()));
        bill.is_some_and(|bill| bill.is_met_by(amount)) && self.reading.total().is_some()
    }

    /// Whether what counts of it now is what it had to receive.
    pub fn has_enough(&self) -> bool {
        self.meets_bill(&self.funds.counted())
    }

    /// Whether it would cover its order, had nothing gone back.
    pub fn was_paid_in_full(&self) -> bool {
        self.reading.outcome == Outcome::Paid
            && self.meets_bill(&self.funds.received().less(&self.funds.dismissed))
    }

    pub fn has_all_gone_back(&self) -> bool {
        self.funds.gone().is_positive()
            && !self.funds.kept().is_positive()
            && self.reading.other_money.is_none()
    }

    /// Whether the shop seems to hold anything on it.
    pub fn has_money(&self) -> bool {
        self.reading.shows_money() && !self.has_all_gone_back()
    }

    pub fn is_reversed(&self) -> bool {
        matches!(self.verdict(), Verdict::Review(Reversed, _))
    }

    pub fn sight(&self) -> Sight {
        Sight {
            received: self.reading.total_as_written().map(Into::into),
            currency: self.reading.currency.clone(),
            other_money: self.reading.other_money.clone(),
            refunded: self.funds.refunded(),
            charged_back: self.funds.charged_back(),
            fault: self.funds.fault.clone(),
            outcome: self.reading.outcome,
            is_reversed: self.is_reversed(),
        }
    }

    /// Whether its outcome or its money differs from what it was `before`.
    pub fn is_news_after(&self, before: &Self) -> bool {
        let [now, then] = [self, before].map(|payment| {
            let Payment { reading, funds, .. } = payment;
            let refunds = funds.refunds.iter().filter(|refund| !refund.is_tentative());
            let refunds: Vec<_> = refunds.map(|refund| (refund.status, refund.doubt())).collect();
            let disputes: Vec<_> = funds.disputes.iter().map(|dispute| dispute.status).collect();
            let words = (reading.outcome, payment.what_came(), &funds.fault);
            (words, funds.ledger.entries.len(), &funds.dismissed, refunds, disputes)
        });
        now != then
    }

    /// Whether a person has already decided about the money that it holds now.
    pub fn is_decided(&self) -> bool {
        self.ruling.is_some()
    }

    pub fn is_accepted(&self) -> bool {
        matches!(self.ruling, Some(Ruling::Accepted(_)))
    }

    pub fn accept(&mut self) {
        self.ruling = Some(Ruling::Accepted(self.sight()));
    }

    pub fn dismiss(&mut self) {
        self.funds.dismissed = self.funds.received().max(self.funds.dismissed.clone());
        self.ruling = Some(Ruling::Dismissed(self.sight()));
    }

    pub fn renew_ruling(&mut self) {
        self.ruling = self.ruling.take().and_then(|ruling| ruling.renewed(self.sight()));
    }
}
