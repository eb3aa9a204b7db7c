//! Bringing up to date all that depends on an order's payments, or on the time.

use super::{Order, State};
use crate::till::history::Topic;
use crate::till::hooks::{Ending, Fulfilment, Run, Tries};
use crate::till::payment::{Past, Payment, Phase};
use crate::till::problem::{Problem, ProblemId, ProblemKind};
use crate::till::settings::Settings;
use crate::till::time::Ms;

impl Order {
    pub fn reassess(&mut self, settings: &Settings, now: Ms) {
        self.reassess_refunds(now);
        self.find_paying_payment();
        let takes_no_more_money = self.is_cancelled || self.is_paid() || self.needs_review();
        if takes_no_more_money {
            self.withhold_all(now);
            self.is_owed_replacement = false;
        }
        for payment in &mut self.payments {
            if let Phase::Withheld { cancel_at, .. } = &mut payment.phase {
                cancel_at.take_if(|_| !settings.traits(&payment.key.account).can_cancel);
            }
        }
        let needs_payment = !takes_no_more_money && self.awaited_payment().is_none();
        let keys = settings.traits(&self.terms.account).keys;
        self.create = self.create.take().and_then(|create| create.reassess(needs_payment, keys, now));
        self.reassess_fulfilment(now);
        self.reassess_ending(settings, now);
        self.reassess_refund_hook(settings, now);
    }

    /// Takes in that the store was restored at `restored_at`. Any decision from before may since have been taken back.
    pub fn note_restore(&mut self, restored_at: Ms, now: Ms) {
        let refunds = self.payments.iter_mut().flat_map(|payment| &mut payment.funds.refunds);
        for sending in
            refunds.filter(|refund| refund.at <= restored_at).filter_map(|refund| refund.sending.as_mut())
        {
            sending.stop_repeating("the store has been restored since it was sent", now);
        }
        if self.created_at <= restored_at && self.restored_at < Some(restored_at) && !self.is_fulfilled() {
            self.restored_at = Some(restored_at);
            if self.payments.iter().any(|payment| payment.has_money() || payment.is_awaited()) {
                self.withdraw_approval();
            }
        }
    }

    /// Sets `paid_by` once a payment covers the order.
    fn find_paying_payment(&mut self) {
        // A running `onPaid` may yet succeed. The order has then shipped on this payment, whatever became of it.
        let shipping_on = self.paid_by.clone().filter(|_| self.run == Some(Run::OnPaid));
        let problem = self.paying_payment().and_then(|payment| self.money_problem(payment));
        if self.is_approved && !self.is_fulfilled() && matches!(problem, Some((ProblemKind::Reversed, _))) {
            // The person approved money that has since gone.
            if let Some(payment) = self.paid_by.clone().and_then(|key| self.payment_mut(&key)) {
                payment.past.get_or_insert(Past::LetDown);
            }
            self.withdraw_approval();
        }
        if !self.is_fulfilled() && self.is_disputed() {
            self.withdraw_approval();
        }
        if !self.is_paid() {
            let covering = self.payments.iter().find(|payment| self.is_paid_by(payment));
            self.paid_by = covering.map(|payment| payment.key.clone()).or(shipping_on);
        }
    }

    /// Money that was accepted towards the order needs a decision again.
    pub(super) fn withdraw_approval(&mut self) {
        (self.is_approved, self.paid_by) = (false, None);
        for payment in self.payments.iter_mut().filter(|payment| payment.is_accepted()) {
            payment.ruling = None;
        }
    }

    fn reassess_fulfilment(&mut self, now: Ms) {
        let is_paid = self.is_paid();
        match &mut self.fulfilment {
            Fulfilment::Done { .. } => {}
            fulfilment if !is_paid => *fulfilment = Fulfilment::NotOwed,
            Fulfilment::Owed { tries, .. } => tries.reassess(self.is_approved, now),
            Fulfilment::NotOwed => {
                self.fulfilment = Fulfilment::Owed { paid_at: Some(now), tries: Tries::default() };
                self.unseen = 0;
                if let Some(message) = self.paying_payment().filter(|_| !self.is_approved).and_then(shortfall)
                {
                    self.history.add(Topic::Money, self.paid_by.as_ref(), message, now);
                }
            }
        }
    }

    fn reassess_ending(&mut self, settings: &Settings, now: Ms) {
        let is_ended = self.state() == State::Ended;
        match &mut self.ending {
            ending if !is_ended => *ending = Ending::NotOwed,
            ending if !settings.has_on_ended || self.is_forgotten => *ending = Ending::Done,
            Ending::NotOwed => self.ending = Ending::Owed(Tries::default()),
            Ending::Owed(tries) => tries.reassess(false, now),
            Ending::Done => {}
        }
    }

    fn reassess_refund_hook(&mut self, settings: &Settings, now: Ms) {
        if !settings.has_on_refund {
            self.entries_mut().for_each(|entry| entry.is_hook_owed = false);
        }
        if self.entry_for_hook().is_none() {
            self.refund_tries = Tries::default();
        }
        self.refund_tries.reassess(false, now);
    }

    /// Whether anything that a person's decision rests on has changed. The revision then rises.
    pub fn is_news_after(&self, before: &Self) -> bool {
        let has_news = |payment: &Payment| {
            before.payment(&payment.key).map_or(payment.has_money(), |then| payment.is_news_after(then))
        };
        (&self.terms, self.is_cancelled, self.state()) != (&before.terms, before.is_cancelled, before.state())
            || self.payments.iter().any(has_news)
            || self.problem_ids() != before.problem_ids()
    }

    fn problem_ids(&self) -> Vec<ProblemId> {
        self.problems().iter().map(Problem::id).collect()
    }

    /// Each of these is a new problem, even where its payment was `stuck` already.
    fn newly_stuck_refunds(&self, before: &Self) -> Vec<ProblemId> {
        let stuck_key = |payment: &Payment| payment.funds.stuck_refund()?.key.clone();
        let is_new = |payment: &&Payment| {
            stuck_key(payment)
                .is_some_and(|key| Some(key) != before.payment(&payment.key).and_then(stuck_key))
        };
        self.payments
            .iter()
            .filter(is_new)
            .map(|payment| (ProblemKind::Stuck, Some(payment.key.clone())))
            .collect()
    }

    /// Ends a step that has changed the order from `before`: it tells the story, and counts the revision.
    pub fn conclude(&mut self, before: Option<&Self>, settings: &Settings, now: Ms) {
        let problems = self.problems();
        if before.is_none_or(|before| self.is_news_after(before)) {
            self.revision += 1;
            if before.map(Self::state) != Some(self.state()) {
                self.history.add(Topic::State, None, story_of(self.state()).into(), now);
            }
            let mut known = before.map(Self::problem_ids).unwrap_or_default();
            for id in before.map(|before| self.newly_stuck_refunds(before)).unwrap_or_default() {
                known.retain(|other| *other != id);
                self.reported.retain(|other| *other != id);
            }
            for problem in problems.iter().filter(|problem| !known.contains(&problem.id())) {
                self.history.add(Topic::Problem, problem.payment.as_ref(), problem.message.clone(), now);
            }
        }
        // A problem that has gone is forgotten, so that `onProblem` hears of it again if it comes back.
        self.reported.retain(|id| problems.iter().any(|problem| problem.id() == *id));
        if self.problem_tries.first_at.is_some() && self.unreported().next().is_none() {
            self.problem_tries = Tries::default();
        }
        self.finished_at = self.is_finished(settings, now).then(|| self.finished_at.unwrap_or(now));
    }
}

fn shortfall(payment: &Payment) -> Option<String> {
    let missing = payment.bill()?.required.less(&payment.funds.counted());
    let currency = payment.currency();
    missing
        .is_positive()
        .then(|| format!("The payment is {missing} {currency} short, which is within the tolerance"))
}

fn story_of(state: State) -> &'static str {
    match state {
        State::Queued => "The order is queued for a payment",
        State::Waiting => "The order is waiting for the buyer to pay",
        State::Checking => "The provider is checking the payment",
        State::Paid => "The order is paid",
        State::Fulfilled => "The order is fulfilled",
        State::Review => "The order is in review",
        State::Ended => "The order has ended",
    }
}
