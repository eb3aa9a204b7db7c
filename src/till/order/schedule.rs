//! The queues that an order is in. It waits for work only while something about it is unsettled, so finished
//! orders cost `reconcile` nothing but a few looks for money that has gone back.

use super::{Order, State};
use crate::till::hooks::{Ending, Fulfilment, Tries};
use crate::till::payment::Payment;
use crate::till::payment::verdict::Verdict;
use crate::till::queue::{Queue, listing_time};
use crate::till::settings::Settings;
use crate::till::time::{MINUTE, Ms};

/// `onPaid` does not run on a reading that is this old.
const FRESH_FOR: Ms = MINUTE;
/// How many payments that ended empty an order's own record keeps.
const MOST_SPENT: usize = 5;

/// Something that an order waits for: the account that it is done for, its kind, and when it is due.
type Work<'a> = (&'a str, Queue, Ms);

impl Order {
    fn work(&self, settings: &Settings, now: Ms) -> Vec<Work<'_>> {
        let (mut work, home) = (Vec::new(), self.home(settings));
        for payment in &self.payments {
            let account = &*payment.key.account;
            let reads = payment.reads_due(settings.traits(account));
            work.extend(reads.into_iter().map(|(queue, at)| (account, queue, at)));
            let refunds = payment.funds.refunds.iter().filter_map(|refund| refund.follow_up_at());
            work.extend(refunds.chain(payment.cancel_at()).map(|at| (account, Queue::FollowUp, at)));
        }
        work.extend(self.surplus().next().map(|_| (home, Queue::FollowUp, now)));
        if let Some(create) = &self.create {
            let account = &*self.terms.account;
            let queue = if create.is_in_doubt() { Queue::FollowUp } else { Queue::Absent };
            work.extend(
                create.follow_up_at(settings.traits(account).keys, now).map(|at| (account, queue, at)),
            );
        }
        work.extend(self.books(|entry| !entry.is_posted).first().map(|_| (home, Queue::Hooks, now)));
        work.extend(self.owed_hooks().map(|tries| (home, Queue::Hooks, tries.next_at(now))));
        if let (Fulfilment::Owed { tries, .. }, Some(payment)) = (&self.fulfilment, self.paying_payment()) {
            let stale_at = payment.reads.or_when_retried(payment.reads.answered_at + FRESH_FOR);
            work.push((&payment.key.account, Queue::FollowUp, stale_at.max(tries.next_at(now))));
        }
        work
    }

    fn owed_hooks(&self) -> impl Iterator<Item = &Tries> {
        let paid_or_ended = match (&self.fulfilment, &self.ending) {
            (Fulfilment::Owed { tries, .. }, _) | (_, Ending::Owed(tries)) => Some(tries),
            _ => None,
        };
        let refund = self.entry_for_hook().map(|_| &self.refund_tries);
        let problem = self.unreported().next().map(|_| &self.problem_tries);
        [paid_or_ended, refund, problem].into_iter().flatten()
    }

    /// Every queue that it belongs in, by name, with its time in each. These names are stored.
    pub fn places(&self, settings: &Settings, now: Ms) -> Vec<(String, Ms)> {
        let mut places: Vec<(String, Ms)> = Vec::new();
        let mut place = |account: &str, queue: &str, at: Ms| {
            let name = format!("{account}/{queue}");
            match places.iter_mut().find(|(other, _)| *other == name) {
                Some((_, soonest)) => *soonest = at.min(*soonest),
                None => places.push((name, at)),
            }
        };
        for (account, queue, at) in self.work(settings, now) {
            place(account, queue.name(), at);
            // `due` has the soonest of all, so that an idle run of `reconcile` lists one queue.
            place(account, "due", at);
        }
        for payment in &self.payments {
            payment.reads.stalled_at().inspect(|&at| place(&payment.key.account, "stalled", at));
        }
        let (home, listed_at) = (self.home(settings), listing_time(self.created_at));
        self.owed_hooks().filter_map(|tries| tries.first_at).for_each(|at| place(home, "failing", at));
        self.problems().first().inspect(|_| place(home, "problems", self.created_at));
        self.finished_at.filter(|_| !self.is_forgotten).inspect(|&at| place(home, "finished", at));
        place(home, "all", listed_at);
        place(home, &format!("state/{}", self.state().name()), listed_at);
        places
    }

    /// Each text that finds it, with its time in that text's list.
    pub fn lookup_places(&self) -> Vec<(String, Ms)> {
        self.terms.lookup.iter().map(|text| (text.clone(), listing_time(self.created_at))).collect()
    }

    /// The kinds of work that it is not finished without, or `None` if it is open or needs a person.
    fn unfinished_work(&self, settings: &Settings, now: Ms) -> Option<Vec<Queue>> {
        let is_over = matches!(self.state(), State::Fulfilled | State::Ended) && self.problems().is_empty();
        let can_be_done = |(account, queue, _): &Work| settings.has(account) && *queue != Queue::Reversals;
        is_over.then(|| {
            self.work(settings, now).into_iter().filter(can_be_done).map(|(_, queue, _)| queue).collect()
        })
    }

    pub fn is_finished(&self, settings: &Settings, now: Ms) -> bool {
        self.unfinished_work(settings, now).is_some_and(|work| work.is_empty())
    }

    /// When the last look for late money is due, if nothing else keeps it from being finished.
    pub fn forgettable_at(&self, settings: &Settings, now: Ms) -> Option<Ms> {
        self.unfinished_work(settings, now).filter(|work| work.iter().all(|queue| *queue == Queue::Ended))?;
        let own = self.payments.iter().filter(|payment| settings.has(&payment.key.account));
        own.flat_map(|payment| payment.later_looks(settings.traits(&payment.key.account))).max()
    }

    /// The payment that paid for it, if `onPaid` is owed and must wait for that to be read again.
    pub fn stale_paying_payment(&self, now: Ms) -> Option<&Payment> {
        let is_stale = |payment: &&Payment| now >= payment.reads.answered_at + FRESH_FOR;
        self.paying_payment().filter(is_stale).filter(|_| self.state() == State::Paid)
    }

    /// The old payments that ended empty, and should move to records of their own.
    pub fn surplus(&self) -> impl Iterator<Item = &Payment> {
        let is_spent = |payment: &&Payment| {
            let has_alarm = payment.mispriced.is_raised() || payment.stuck.is_raised();
            let is_in_use = self.paid_by.as_ref() == Some(&payment.key)
                || payment.cancel_at().is_some()
                || !payment.funds.ledger.entries.is_empty()
                || self.waits_for_reading_of(&payment.key);
            !has_alarm && !is_in_use && payment.verdict() == Verdict::Empty
        };
        let may_have_any = self.payments.len() > MOST_SPENT;
        self.payments.iter().rev().take_while(move |_| may_have_any).filter(is_spent).skip(MOST_SPENT)
    }
}
