//! The refunds that a person asks for: which are allowed, and what becomes of each.

use serde::{Deserialize, Serialize};

use super::Order;
use crate::till::currency::decimals_of;
use crate::till::funds::refund::Refund;
use crate::till::money::Sum;
use crate::till::payment::Payment;
use crate::till::payment::reads::LastRead;
use crate::till::reading::{Failure, ListedRefund, PaymentKey, RefundStatus};
use crate::till::rejection::{Code, Rejection};
use crate::till::settings::Settings;
use crate::till::time::Ms;

/// A refund that a person has asked for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RefundRequest {
    /// Random.
    pub key: String,
    pub amount: Option<Sum>,
    pub currency: Option<String>,
    pub payment_id: Option<String>,
    pub account: Option<String>,
    pub destination: Option<String>,
    pub is_outside: bool,
}

/// One sending of a refund.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RefundAttempt {
    pub payment: PaymentKey,
    pub key: String,
    pub amount: Sum,
    /// The first is 1.
    pub number: u32,
}

impl RefundAttempt {
    pub fn latest(payment: &Payment, refund: &Refund) -> Option<Self> {
        let (key, number) = (refund.key.clone()?, refund.sending.as_ref()?.attempts);
        Some(Self { payment: payment.key.clone(), key, amount: refund.amount.clone(), number })
    }
}

impl Order {
    /// The payment and the amount that `request` is for, if that refund is allowed.
    pub fn plan_refund(
        &self,
        request: &RefundRequest,
        settings: &Settings,
    ) -> Result<(PaymentKey, Sum), Rejection> {
        let payment = self.payment_to_refund(request)?;
        let (key, kept) = (&payment.key, payment.funds.money(payment.funds.kept()));
        let amount = request.amount.clone().unwrap_or_else(|| kept.amount.clone());
        let decimals = decimals_of(&kept.currency).max(kept.amount.needed_places());
        let objection = if !kept.amount.is_positive() {
            "keeps nothing".into()
        } else if let Some(other) = request.currency.as_ref().filter(|currency| !kept.is_in(currency)) {
            format!("is in {}, and cannot be refunded in {other}", kept.currency)
        } else if amount > kept.amount {
            format!("keeps {kept}, which is less than {amount}")
        } else if amount.needed_places() > decimals {
            format!("is in {}, which has {decimals} decimals, and {amount} has more", kept.currency)
        } else if request.is_outside {
            return Ok((key.clone(), amount));
        } else if !settings.has(&key.account) {
            return Err(Rejection::foreign(&self.terms.id, &key.account));
        } else if !settings.traits(&key.account).can_refund {
            "is at a provider that cannot refund; send the money by other means, and record that with outside"
                .into()
        } else if let Some(fault) = &payment.funds.fault {
            format!("may have been refunded already, since {fault}")
        } else {
            return Ok((key.clone(), amount));
        };
        Err(Rejection::new(Code::NotAllowed, format!("the payment {} {objection}", key.id)))
    }

    fn payment_to_refund(&self, request: &RefundRequest) -> Result<&Payment, Rejection> {
        let is_meant = |payment: &&Payment| {
            request.payment_id.as_ref().is_none_or(|id| *id == payment.key.id)
                && request.account.as_ref().is_none_or(|account| *account == payment.key.account)
        };
        let meant = || self.payments.iter().filter(is_meant);
        let mut with_money = meant().filter(|payment| payment.funds.kept().is_positive());
        let (code, why) = match (with_money.next().or_else(|| meant().next()), with_money.next()) {
            (Some(payment), None) => return Ok(payment),
            (Some(one), Some(other)) => {
                let needed = if one.key.id == other.key.id { "provider" } else { "paymentId" };
                (
                    Code::Misuse,
                    format!("has money on {} and on {}, so {needed} is required", one.key.id, other.key.id),
                )
            }
            (None, _) => match &request.payment_id {
                Some(id) => (Code::NotFound, format!("has no payment {id}")),
                None => (Code::NotAllowed, "holds no money".into()),
            },
        };
        Err(Rejection::new(code, format!("the order {} {why}", self.terms.id)))
    }

    /// Records an `outside` refund, or stores one that is about to be sent. Returns the words for the history.
    pub(super) fn begin_refund(
        &mut self,
        (key, amount): &(PaymentKey, Sum),
        request: &RefundRequest,
        settings: &Settings,
        now: Ms,
    ) -> String {
        let mut story = String::new();
        self.move_money(key, now, |Payment { funds, .. }, stamp| {
            let money = funds.money(amount.clone());
            if request.is_outside {
                story = format!("A refund of {money} was made by other means");
                return funds.refund_outside(money.amount, stamp);
            }
            story = format!("It was decided to refund {money}");
            let (destination, keys) =
                (request.destination.clone(), settings.traits(&key.account).refund_keys);
            funds.refunds.push(Refund::to_send(request.key.clone(), money.amount, destination, keys, now));
        });
        story
    }

    /// The refunds that the till has sent without an answer, each with its payment.
    pub fn unanswered_refunds(&self) -> impl Iterator<Item = (&Payment, &Refund)> {
        let refunds = self
            .payments
            .iter()
            .flat_map(|payment| payment.funds.refunds.iter().map(move |one| (payment, one)));
        refunds.filter(|(_, refund)| refund.sending.is_some())
    }

    /// Whether a refund's first attempt is on its way. Until that is answered or lost, nothing is decided or shipped.
    pub fn is_sending_refund(&self) -> bool {
        self.unanswered_refunds().any(|(_, refund)| refund.is_tentative())
    }

    /// Changes the refund that was sent with `refund_key`, unless it has been answered meanwhile.
    pub fn change_unanswered(&mut self, refund_key: &str, now: Ms, change: &mut dyn FnMut(&mut Refund)) {
        let is_it = |refund: &Refund| refund.sending.is_some() && refund.key.as_deref() == Some(refund_key);
        let found =
            |payment: &Payment| Some((payment.key.clone(), payment.funds.refunds.iter().position(is_it)?));
        if let Some((key, index)) = self.payments.iter().find_map(found) {
            self.move_money(&key, now, |payment, stamp| {
                payment.funds.change_refund(index, None, stamp, change)
            });
        }
    }

    /// Records the provider's answer to a refund. A read that has listed it meanwhile may be the later news.
    pub fn record_refund(&mut self, key: &PaymentKey, answer: &ListedRefund, now: Ms) {
        self.move_money(key, now, |payment, stamp| {
            let known = payment.funds.refunds.iter_mut().find(|known| known.id.as_ref() == Some(&answer.id));
            match known {
                Some(known) if known.status == RefundStatus::Pending => {
                    known.url = known.url.take().or(answer.link())
                }
                Some(_) => {}
                None => payment.funds.take_in_refund(answer, stamp),
            }
            // A read that is on its way may be from before the refund.
            payment.reads.count += 1;
        });
    }

    /// Records an attempt that failed or was not made, and says whether it is now certain that no money went.
    /// A first attempt that did nothing leaves no trace.
    pub fn record_refund_failure(
        &mut self,
        attempt: &RefundAttempt,
        failure: Option<&Failure>,
        now: Ms,
    ) -> bool {
        let (mut has_failed, mut tentative_since) = (false, None);
        self.change_unanswered(&attempt.key, now, &mut |refund| {
            tentative_since = refund.is_tentative().then_some(refund.at);
            let Some(sending) = &mut refund.sending else { return };
            has_failed = sending.record_failure(attempt.number, failure, now);
            if !has_failed {
                sending.is_in_doubt = true;
            } else if sending.is_in_doubt {
                (refund.status, refund.sending) = (RefundStatus::Failed, None);
            }
        });
        match (self.payment_mut(&attempt.payment), tentative_since) {
            (Some(payment), Some(at)) if has_failed => {
                payment.funds.refunds.retain(|refund| refund.key.as_ref() != Some(&attempt.key));
                self.history.withdraw_decision(&attempt.payment, at);
            }
            // The provider may list it.
            (Some(payment), Some(_)) => payment.reads.is_wanted = true,
            _ => {}
        }
        has_failed
    }

    /// The provider's answer to a refund made no sense, so a repeat would not settle it either.
    pub fn record_refund_nonsense(&mut self, refund_key: &str, why: &str, now: Ms) {
        self.change_unanswered(refund_key, now, &mut |refund| {
            if let Some(sending) = &mut refund.sending {
                (sending.is_in_doubt, sending.is_stuck, sending.in_flight_until) = (true, true, None);
                sending.stop_repeating(why, now);
            }
        });
    }

    /// A person has found out what became of the oldest refund that is stuck. Returns the words for the history.
    pub(super) fn resolve_refund(&mut self, was_sent: bool, now: Ms) -> String {
        let stuck = self.unanswered_refunds().find(|(_, refund)| refund.is_stuck());
        let Some((payment, Refund { key: Some(refund_key), amount, .. })) = stuck else {
            return String::new();
        };
        let (key, money, owed) =
            (payment.key.clone(), payment.funds.money(amount.clone()), payment.funds.owed.clone());
        let status = if was_sent { RefundStatus::Succeeded } else { RefundStatus::Failed };
        self.change_unanswered(&refund_key.clone(), now, &mut |refund| {
            (refund.status, refund.sending) = (status, None)
        });
        // They know that the buyer does not have it, and need not be told.
        if let Some(payment) = self.payment_mut(&key) {
            payment.funds.owed = owed;
        }
        format!(
            "The refund of {money} was found {} been sent",
            if was_sent { "to have" } else { "not to have" }
        )
    }

    /// A first attempt whose process has died is in doubt, and one that has been so for too long is stuck.
    pub(super) fn reassess_refunds(&mut self, now: Ms) {
        let lost =
            self.unanswered_refunds().find(|(_, refund)| refund.is_tentative() && !refund.is_in_flight(now));
        if let Some(attempt) = lost.and_then(|(payment, refund)| RefundAttempt::latest(payment, refund)) {
            self.record_refund_failure(&attempt, Some(&Failure::unknown("no reply was recorded")), now);
        }
        for Payment { funds, reads, .. } in &mut self.payments {
            let is_read_due = reads.is_wanted && reads.last == LastRead::Recorded;
            let is_overdrawn = !funds.refunds.is_empty() && funds.kept() < Sum::ZERO;
            for Refund { sending, at, .. } in &mut funds.refunds {
                let Some(sending) = sending else { continue };
                if is_overdrawn && sending.is_in_doubt {
                    sending.stop_repeating("the payment no longer keeps that much", now);
                }
                sending.reassess(*at, is_read_due, now);
            }
        }
    }
}
