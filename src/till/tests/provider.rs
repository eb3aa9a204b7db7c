//! A provider with one order's payments, and a buyer who does everything wrong that a buyer can.

use crate::payment::Outcome;
use crate::till::create::CreateRequest;
use crate::till::money::Sum;
use crate::till::protocol::Input;
use crate::till::reading::{Details, Failure, FailureKind, ListedRefund, Reading, RefundStatus};
use crate::till::time::{MINUTE, Ms};

pub const PRICE: &str = "24.90";

#[derive(Debug)]
pub struct Payment {
    pub id: String,
    request: CreateRequest,
    expires_at: Ms,
    outcome: Outcome,
    currency: &'static str,
    pub received: Option<&'static str>,
    pub refunds: Vec<ListedRefund>,
}

#[derive(Default)]
pub struct Provider {
    pub payments: Vec<Payment>,
    pub has_keys: bool,
    /// Whether any payment has ever been paid with the right money.
    pub was_paid_in_full: bool,
}

pub fn failure(kind: FailureKind) -> Failure {
    Failure { kind, message: format!("{kind:?}"), retry_after_ms: None, is_final: false, clashes: false }
}

impl Payment {
    pub fn is_live(&self) -> bool {
        matches!(self.outcome, Outcome::Pending | Outcome::Checking)
    }

    pub fn kept(&self) -> Option<Sum> {
        Some(
            &Sum::parse(self.received.unwrap_or("0"))?
                - &self.refunds.iter().map(|refund| &refund.amount).sum(),
        )
    }

    fn reading(&self) -> Reading {
        Reading {
            outcome: self.outcome,
            status: format!("{:?}", self.outcome),
            amount: Some(PRICE.into()),
            currency: Some(self.currency.into()),
            received: Some(self.received.unwrap_or("0").into()),
            other_money: None,
            unreadable: None,
            price: None,
            network: None,
            address: Some(self.id.clone()),
            memo: None,
            uri: None,
            url: None,
            expires_at: Some(self.expires_at),
            reply: None,
        }
    }
}

impl Provider {
    pub fn expire(&mut self, now: Ms) {
        for payment in
            self.payments.iter_mut().filter(|payment| payment.is_live() && now >= payment.expires_at)
        {
            payment.outcome = Outcome::Expired;
        }
    }

    /// A replay is the reply as it first was, and is not marked.
    pub fn create(&mut self, request: &CreateRequest, rng: &mut fastrand::Rng, now: Ms) -> Input {
        let known = self.payments.iter().position(|payment| payment.request.key == request.key);
        assert!(self.has_keys || known.is_none(), "a key was repeated to a provider that has none");
        if known.is_none() {
            match rng.u8(..16) {
                0 => return Input::Failed(failure(FailureKind::Refused)),
                1 | 2 => return Input::Failed(Failure { clashes: true, ..failure(FailureKind::Refused) }),
                _ => {}
            }
            self.payments.push(Payment {
                id: format!("pay_{}", self.payments.len()),
                request: request.clone(),
                expires_at: now + 15 * MINUTE,
                outcome: Outcome::Pending,
                currency: "usdt",
                received: None,
                refunds: Vec::new(),
            });
        }
        let payment = &self.payments[known.unwrap_or(self.payments.len() - 1)];
        assert_eq!(payment.request, *request, "one key with two requests");
        let reading = Reading {
            outcome: Outcome::Pending,
            received: None,
            currency: Some("usdt".into()),
            ..payment.reading()
        };
        Input::Created { payment_id: payment.id.clone(), reading: reading.into() }
    }

    pub fn read(&self, id: &str) -> Details {
        let payment = self.payments.iter().find(|payment| payment.id == id).unwrap();
        let (reading, refunds) = (payment.reading(), payment.refunds.clone());
        Details { reading, paid_at: None, refunds, disputes: Vec::new(), fault: None, warnings: Vec::new() }
    }

    /// It sends whatever it is asked to, so any refund too many shows in the totals.
    pub fn refund(&mut self, id: &str, amount: Sum, key: String) -> Input {
        let refunds = &mut self.payments.iter_mut().find(|payment| payment.id == id).unwrap().refunds;
        let (id, status) = (format!("refund of {key}"), RefundStatus::Succeeded);
        let refund =
            ListedRefund { id, amount, status, at: None, key: self.has_keys.then_some(key), url: None };
        let is_repeat = refunds.iter().any(|earlier| earlier.id == refund.id);
        assert!(self.has_keys || !is_repeat, "a refund was repeated to a provider that has no keys");
        refunds.extend((!is_repeat).then(|| refund.clone()));
        Input::Refunded(refund)
    }

    pub fn cancel(&mut self, id: &str) -> Input {
        match self.payments.iter_mut().find(|payment| payment.id == id && payment.outcome == Outcome::Pending)
        {
            Some(payment) => {
                payment.outcome = Outcome::Cancelled;
                Input::Succeeded
            }
            None => Input::Failed(failure(FailureKind::Refused)),
        }
    }

    /// Something happens to the money of a payment that the buyer was shown. Returns whether it was a reversal.
    pub fn move_money(&mut self, id: &str, rng: &mut fastrand::Rng) -> bool {
        let payment = self.payments.iter_mut().find(|payment| payment.id == id).unwrap();
        if payment.outcome == Outcome::Paid {
            let is_reversed = rng.u8(..4) == 0 && payment.refunds.is_empty();
            if is_reversed {
                (payment.outcome, payment.received) = (Outcome::Failed, None);
            }
            return is_reversed;
        }
        if payment.outcome == Outcome::Pending && rng.u8(..4) == 0 {
            payment.outcome = Outcome::Checking;
            return false;
        }
        let received = rng.choice([PRICE, PRICE, PRICE, PRICE, "1.00", "30", "24,90"]).unwrap();
        payment.received = Some(received);
        if rng.u8(..4) > 0 {
            payment.outcome = Outcome::Paid;
            payment.currency = if rng.u8(..10) == 0 { "BTC" } else { "usdt" };
            self.was_paid_in_full |= payment.currency == "usdt" && [PRICE, "30"].contains(&received);
        }
        false
    }
}
