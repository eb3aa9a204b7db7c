//! Taking in what the provider says of an order's payments.

use super::{MOST_UNSEEN, Order};
use crate::payment::Outcome;
use crate::till::create::{self, CreateRequest};
use crate::till::history::Topic;
use crate::till::money::Money;
use crate::till::payment::verdict::Verdict;
use crate::till::payment::{Past, Payment, Phase};
use crate::till::reading::{Details, PaymentKey, Reading};
use crate::till::settings::Settings;
use crate::till::time::Ms;

impl Order {
    /// Adds the payment that a create's reply describes. Unless that `is_fresh` and whole, the details are read
    /// before the buyer sees it. What has been paid is only ever taken from the details.
    pub fn add_created(
        &mut self,
        key: &PaymentKey,
        request: &CreateRequest,
        reading: Reading,
        is_fresh: bool,
        settings: &Settings,
        now: Ms,
    ) {
        if self.payment(key).is_some() {
            return;
        }
        let is_whole = reading.outcome == Outcome::Pending && reading.asks().is_some();
        let has_time_left = reading.expires_at.is_none_or(|expiry| now < expiry);
        let CreateRequest { number, asked, method, .. } = request.clone();
        let mut payment = Payment::new(key.clone(), number, asked, method, reading, now);
        if is_fresh && is_whole && has_time_left {
            payment.confirm(settings.leeway, now);
        }
        // The order may have moved on while the request was on its way.
        if !self.could_offer(request) || self.awaited_payment().is_some() {
            payment.withhold(now);
        }
        self.add(payment, "made", now);
    }

    /// Whether a payment made from `request` would be for the order's present terms.
    pub fn could_offer(&self, request: &CreateRequest) -> bool {
        request.number >= self.outdated_below.max(self.released_below)
            && request.account == self.terms.account
            && request.method == self.terms.method
    }

    /// Adds a payment that was made without the till.
    pub fn adopt(&mut self, key: &PaymentKey, details: Details, settings: &Settings, now: Ms) {
        if self.payment(key).is_none() {
            let payment = self.shown_elsewhere(key, self.terms.price(), &details, now);
            self.add(Payment { method: self.terms.method.clone(), ..payment }, "adopted", now);
            self.record_details(key, details, settings, now);
        }
    }

    /// Adds a payment that the till made for this order, and that the store has lost.
    pub fn recover(&mut self, key: &PaymentKey, details: Details, settings: &Settings, now: Ms) {
        if self.payment(key).is_none() {
            let asked = details.reading.likely_price();
            let payment = self.shown_elsewhere(key, asked, &details, now);
            self.add(Payment { past: Some(Past::Recovered), ..payment }, "recovered", now);
            self.record_details(key, details, settings, now);
        }
    }

    fn shown_elsewhere(&mut self, key: &PaymentKey, asked: Money, details: &Details, now: Ms) -> Payment {
        let payment =
            Payment::new(key.clone(), self.take_number(), asked, None, details.reading.clone(), now);
        Payment { is_shown: true, ..payment }
    }

    fn add(&mut self, payment: Payment, how: &str, now: Ms) {
        let sum = payment.reading.asks().map_or(String::new(), |sum| format!(" for {sum}"));
        self.history.add(Topic::Payment, Some(&payment.key), format!("A payment{sum} was {how}"), now);
        self.insert(payment);
    }

    /// Records a read that no other has overlapped.
    pub fn record_details(&mut self, key: &PaymentKey, mut details: Details, settings: &Settings, now: Ms) {
        if self.is_forgotten {
            details.reading.conceal();
        }
        let Some(before) = self.payment(key).cloned() else { return };
        self.move_money(key, now, |payment, stamp| payment.record(details, settings, stamp));

        let Some(payment) = self.payments.iter_mut().find(|payment| payment.key == *key) else { return };
        if payment.reading.outcome != before.reading.outcome {
            let message = format!("The payment's status is now {}", payment.reading.status);
            self.history.add(Topic::Payment, Some(key), message, now);
        }
        let was_unseen = before.is_live() && !before.is_shown;
        let is_pending = payment.phase == Phase::Offered && payment.reading.outcome == Outcome::Pending;
        if was_unseen && is_pending && now >= payment.deadline() {
            payment.withhold(now);
        }
        if was_unseen && payment.verdict() == Verdict::Empty && !payment.mispriced.is_raised() {
            self.unseen += 1;
            self.is_owed_replacement = self.unseen < MOST_UNSEEN;
        }
        self.allow_replacing(key);
    }

    /// The payment has been read once more, so the create that replaces it need wait no longer.
    pub fn allow_replacing(&mut self, key: &PaymentKey) {
        if let Some(create) = self.create.as_mut().filter(|_| key.account == self.terms.account)
            && create.waits_for_reading_of(&key.id)
        {
            create.phase = create::Phase::Wanted;
        }
    }

    /// Whether its create is waiting for this payment to be read once more.
    pub fn waits_for_reading_of(&self, key: &PaymentKey) -> bool {
        key.account == self.terms.account
            && self.create.as_ref().is_some_and(|create| create.waits_for_reading_of(&key.id))
    }

    /// Notes that the buyer is being given the payment that they can pay, if there is one.
    pub fn show(&mut self, now: Ms) {
        let Some(key) = self.payable(now).map(|payment| payment.key.clone()) else { return };
        (self.unseen, self.is_owed_replacement) = (0, false);
        if let Some(payment) = self.payment_mut(&key) {
            payment.is_shown = true;
        }
    }
}
