//! When `reconcile` should next read a payment.

use super::reads::SHORTEST_BACKOFF;
use super::verdict::Verdict;
use super::{Payment, Phase};
use crate::till::queue::Queue;
use crate::till::settings::Traits;
use crate::till::time::{DAY, HOUR, LONGEST_GAP, MINUTE, Ms};

/// When a payment that did not pay for its order is read again, counted from its end.
const LATER_LOOKS: [Ms; 3] = [5 * MINUTE, HOUR, DAY];
/// When one that holds money is, counted from when that came. It is read at the end of its reversal window too.
const REVERSAL_LOOKS: [Ms; 2] = [DAY, 14 * DAY];

impl Payment {
    /// The queues in which it waits to be read, with its due time in each.
    pub fn reads_due(&self, traits: Traits) -> Vec<(Queue, Ms)> {
        let answered_at = self.reads.answered_at;
        let mut due = if self.reads.is_wanted {
            vec![(Queue::FollowUp, answered_at)]
        } else if !self.is_awaited() {
            Vec::from_iter(self.later_looks(traits).min().map(|at| (Queue::Ended, at)))
        } else if answered_at < self.deadline() {
            vec![(Queue::Deadline, self.deadline()), (Queue::Open, self.next_open_read(traits))]
        } else {
            vec![(Queue::FollowUp, self.next_overdue_read(traits))]
        };
        due.extend(self.next_reversal_look(traits).map(|at| (Queue::Reversals, at)));
        due.into_iter().map(|(queue, at)| (queue, self.reads.or_when_retried(at))).collect()
    }

    /// Unless it was paid in full, money may yet come late. One that is still open is also read at its deadline.
    pub fn later_looks(&self, traits: Traits) -> impl Iterator<Item = Ms> {
        let (since, deadline) = match self.phase {
            Phase::Withheld { since, .. } => (Some(since), Some(self.deadline())),
            Phase::GivenUp { since } | Phase::Closed { since } => (Some(since), None),
            Phase::Unconfirmed | Phase::Offered => (None, None),
        };
        let looks = &LATER_LOOKS[if traits.rations_reads { 2 } else { 0 }..];
        let is_whole =
            self.was_paid_in_full() && matches!(self.verdict(), Verdict::Covers | Verdict::GoneBack);
        let times = looks.iter().filter_map(move |after| Some(since? + after)).chain(deadline);
        times.filter(move |&look| look > self.reads.answered_at && !is_whole)
    }

    /// Whenever there is room, unless a page is reading it already. After its first hour, the gaps grow.
    fn next_open_read(&self, traits: Traits) -> Ms {
        let answered_at = self.reads.answered_at;
        let watched_at = self.reads.watched_at.filter(|&at| at < answered_at + MINUTE);
        let age = answered_at - self.added_at;
        let gap = if traits.rations_reads { (3 * age).max(5 * MINUTE) } else { (age - HOUR).max(0) / 16 };
        (answered_at + gap).max(watched_at.map_or(0, |at| at + MINUTE / 2))
    }

    /// Read 1 minute past its deadline, it is read again at 2 minutes, then at 4, 8 and so on. One read finds it
    /// stuck on time.
    fn next_overdue_read(&self, traits: Traits) -> Ms {
        let answered_at = self.reads.answered_at;
        let next = answered_at + (answered_at - self.deadline()).clamp(SHORTEST_BACKOFF, LONGEST_GAP);
        Some(self.stuck_at(traits)).filter(|&at| at > answered_at).map_or(next, |at| at.min(next))
    }

    /// These find a refund or a dispute whose webhook was lost, and follow one until it settles.
    fn next_reversal_look(&self, traits: Traits) -> Option<Ms> {
        let (answered_at, window) = (self.reads.answered_at, traits.reversal_window);
        let longest = if traits.rations_reads { DAY } else { LONGEST_GAP };
        let unsettled = (self.funds.unsettled_since())
            .map(|since| answered_at.max(since) + (answered_at - since).clamp(SHORTEST_BACKOFF, longest));
        let paid_at = self.funds.ledger.entries.first()?.recorded_at;
        let looks = REVERSAL_LOOKS.into_iter().chain([window]).filter(|&after| after <= window);
        // Even a refund that has succeeded may yet fail, so what counts is that money came, not that any is left.
        let times = looks.map(|after| paid_at + after).filter(|_| self.funds.received().is_positive());
        times.filter(|&look| look > answered_at).chain(unsettled).min()
    }
}
