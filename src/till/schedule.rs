//! When `reconcile` should next look at an order, and which orders one run takes.
//!
//! An order is in a queue only while something about it is unsettled, so finished orders cost nothing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::order::{Order, State};
use super::payment::Payment;
use super::problem::Alarm;
use super::verdict::Verdict;
use super::{DAY, HOUR, MINUTE, Ms, SECOND, Settings, doubled};

/// When a payment that did not pay for its order is read again, counted from its end.
const LATER_LOOKS: [Ms; 3] = [5 * MINUTE, HOUR, DAY];
/// Short enough that the next run finds it due.
const SHORTEST_BACKOFF: Ms = 30 * SECOND;
const LONGEST_BACKOFF: Ms = 6 * HOUR;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Queue {
    /// Open payments that have not been read since their deadline, due then.
    Deadline,
    /// Unfinished creates and cancels, and payments that stayed open past their deadline.
    FollowUp,
    /// Open payments before their deadline, least recently read first.
    Open,
    /// Ended payments, due for a later look.
    Ended,
    /// Orders that wait for `onPaid` or `onProblem` to succeed.
    Hooks,
    /// Orders that need a person, oldest first.
    Problems,
}

impl Payment {
    /// The queues in which it waits to be read, with its due time in each.
    pub(super) fn reads_due(&self, order: &Order) -> Vec<(Queue, Ms)> {
        let retry_at = match self.failures {
            0 => self.asked_at,
            failures => self.asked_at + doubled(SHORTEST_BACKOFF, failures, LONGEST_BACKOFF),
        };
        // What we hold is not to be trusted, so it is read as soon as may be.
        if self.needs_reading || !self.confirmed {
            return vec![(Queue::FollowUp, self.no_later_than_stuck(retry_at))];
        }
        // It is over. Unless it paid for the order, money may yet come late.
        if let Some(closed_at) = self.closed_at {
            let next =
                LATER_LOOKS.map(|after| closed_at + after).into_iter().find(|&look| look > self.answered_at);
            let next = next.filter(|_| self.verdict(&order.terms) != Verdict::Covers);
            return Vec::from_iter(next.map(|look| (Queue::Ended, look.max(retry_at))));
        }
        // It is open. Until its deadline, it is read whenever there is room, and at the deadline for certain.
        let overdue_by = self.asked_at - self.deadline();
        if overdue_by < 0 {
            return vec![(Queue::Deadline, self.deadline()), (Queue::Open, self.asked_at)];
        }
        // Read 1 minute past its deadline, it is read again at 2 minutes, then at 4, 8 and so on.
        let next = self.asked_at + overdue_by.clamp(SHORTEST_BACKOFF, LONGEST_BACKOFF);
        vec![(Queue::FollowUp, self.no_later_than_stuck(next))]
    }

    /// A backoff must not delay the read that finds the payment stuck.
    fn no_later_than_stuck(&self, time: Ms) -> Ms {
        if self.is_open() && self.stuck == Alarm::Quiet { time.min(self.stuck_at()) } else { time }
    }
}

impl Order {
    /// The queues that it belongs in, with its due time in each.
    pub(super) fn due(&self, settings: &Settings, now: Ms) -> BTreeMap<Queue, Ms> {
        let reads = self.payments.iter().flat_map(|payment| payment.reads_due(self));
        let cancels =
            self.payments.iter().filter(|payment| settings.can_cancel && payment.awaits_cancelling());
        let create = self.create.as_ref().and_then(|create| create.follow_up_at(now));
        let follow_ups =
            cancels.map(|payment| payment.asked_at).chain(create).map(|at| (Queue::FollowUp, at));
        let hooks = self.awaits_hooks().then_some((Queue::Hooks, self.hooks_tried_at));
        let problems = (!self.problems().is_empty()).then_some((Queue::Problems, self.created_at));

        let mut due = BTreeMap::new();
        for (queue, at) in reads.chain(follow_ups).chain(hooks).chain(problems) {
            due.entry(queue).and_modify(|soonest: &mut Ms| *soonest = at.min(*soonest)).or_insert(at);
        }
        due
    }

    fn awaits_hooks(&self) -> bool {
        self.state() == State::Paid || self.unreported().next().is_some()
    }
}

/// The first due orders of each queue that costs provider requests.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct DueOrders {
    pub deadline: Vec<String>,
    pub follow_up: Vec<String>,
    pub open: Vec<String>,
    pub ended: Vec<String>,
}

/// Chooses up to `most` orders for one run, in the order in which to visit them.
///
/// Of every eight turns, five go to payments just past their deadline, and one to each other queue. Those
/// three come early, so that even a short run serves every queue. An empty queue gives its turn to another.
pub fn plan(due: DueOrders, most: usize) -> Vec<String> {
    const DEADLINE: usize = 0;
    const FOLLOW_UP: usize = 1;
    const OPEN: usize = 2;
    const ENDED: usize = 3;
    const TURNS: [usize; 8] = [DEADLINE, OPEN, ENDED, FOLLOW_UP, DEADLINE, DEADLINE, DEADLINE, DEADLINE];

    let mut queues = [due.deadline, due.follow_up, due.open, due.ended].map(Vec::into_iter);
    let mut chosen: Vec<String> = Vec::new();
    for own in TURNS.into_iter().cycle().take(most) {
        // Open payments come last, since each is read at its deadline in any case.
        let mut takers = [own, DEADLINE, FOLLOW_UP, ENDED, OPEN].into_iter();
        match takers.find_map(|queue| queues[queue].find(|key| !chosen.contains(key))) {
            Some(key) => chosen.push(key),
            None => break,
        }
    }
    chosen
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first letters of the queues that a run of `most` takes from, given how many are due in each.
    fn run([deadline, follow_up, open, ended]: [usize; 4], most: usize) -> String {
        let keys = |letter, count| (0..count).map(|at| format!("{letter}{at}")).collect();
        let due = DueOrders {
            deadline: keys('d', deadline),
            follow_up: keys('f', follow_up),
            open: keys('o', open),
            ended: keys('e', ended),
        };
        plan(due, most).iter().map(|key| &key[..1]).collect()
    }

    #[test]
    fn deadlines_come_first_but_leave_an_eighth_to_each_other_queue() {
        assert_eq!(run([99, 99, 99, 99], 16), "doefdddddoefdddd");
        assert_eq!(run([99, 0, 99, 0], 8), "dodddddd");
    }

    #[test]
    fn what_is_left_goes_to_follow_ups_and_then_to_ended_payments() {
        assert_eq!(run([1, 3, 99, 99], 10), "doefffeeeo");
        assert_eq!(run([0, 0, 0, 2], 40), "ee");
    }

    #[test]
    fn an_order_in_two_queues_is_visited_once() {
        let due = DueOrders {
            deadline: vec!["a".into()],
            open: vec!["a".into(), "b".into()],
            ..DueOrders::default()
        };
        assert_eq!(plan(due, 40), ["a", "b"]);
    }
}
