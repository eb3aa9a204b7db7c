//! Which orders one run of `reconcile` takes, when more are due than it may visit.

use serde::Deserialize;

/// The keys of the first due records in each queue that costs provider requests.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct DueOrders {
    pub deadline: Vec<String>,
    pub follow_up: Vec<String>,
    pub open: Vec<String>,
    pub ended: Vec<String>,
    pub absent: Vec<String>,
    pub reversals: Vec<String>,
}

/// Chooses up to `most` orders for one run, in the order in which to visit them.
///
/// Of every eight turns, four go to payments just past their deadline, and one to each other queue. Those
/// come early, so that even a short run serves every queue. An empty queue gives its turn to another.
pub fn plan(due: DueOrders, most: usize) -> Vec<String> {
    const DEADLINE: usize = 0;
    const FOLLOW_UP: usize = 1;
    const OPEN: usize = 2;
    const ENDED: usize = 3;
    const ABSENT: usize = 4;
    const REVERSALS: usize = 5;
    const TURNS: [usize; 8] = [DEADLINE, OPEN, ENDED, FOLLOW_UP, ABSENT, DEADLINE, DEADLINE, DEADLINE];

    let mut queues =
        [due.deadline, due.follow_up, due.open, due.ended, due.absent, due.reversals].map(Vec::into_iter);
    let mut chosen: Vec<String> = Vec::new();
    for own in TURNS.into_iter().cycle().take(most) {
        // Open payments come late, since each is read at its deadline in any case. Looks for reversals are the least
        // pressing of all, and have the turn of absent buyers when there are none.
        let second = if own == ABSENT { REVERSALS } else { own };
        let mut takers = [own, second, DEADLINE, FOLLOW_UP, ENDED, ABSENT, OPEN, REVERSALS].into_iter();
        match takers.find_map(|queue| queues[queue].find(|key| !chosen.contains(key))) {
            Some(key) => chosen.push(key),
            None => break,
        }
    }
    chosen
}

/// What one provider needs of a run.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Need {
    /// How many orders are due.
    pub due: usize,
    pub is_failing: bool,
}

/// Deals out a run's `most` requests, one at a time. A provider that is failing gets one, to find out whether it is
/// back, and then only what the others leave.
pub fn shares(needs: &[Need], most: usize) -> Vec<usize> {
    let mut shares = vec![0; needs.len()];
    for _ in 0..most {
        let wanting = (0..needs.len()).filter(|&index| shares[index] < needs[index].due);
        let rank = |&index: &usize| (shares[index] > 0, needs[index].is_failing, shares[index]);
        let Some(next) = wanting.min_by_key(rank) else { break };
        shares[next] += 1;
    }
    shares
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn providers_share_a_run_evenly_but_one_that_fails_gets_what_is_left() {
        let [busy, calm, down] =
            [(99, false), (3, false), (99, true)].map(|(due, is_failing)| Need { due, is_failing });
        assert_eq!(shares(&[busy, calm, busy], 41), [19, 3, 19]);
        assert_eq!(shares(&[down, busy], 40), [1, 39]);
        assert_eq!(shares(&[down, calm], 40), [37, 3]);
        assert_eq!(shares(&[down, calm], 1), [0, 1]);
    }

    #[test]
    fn looks_for_reversals_are_neither_starved_nor_in_the_way() {
        let keys = |letter| (0..99).map(|at| format!("{letter}{at}")).collect();
        let chosen = plan(DueOrders { open: keys('o'), reversals: keys('r'), ..DueOrders::default() }, 8);
        assert_eq!(chosen.iter().map(|key| &key[..1]).collect::<String>(), "oooorooo");
    }

    /// The first letters of the queues that a run of `most` takes from, given how many are due in each.
    fn run([deadline, follow_up, open, ended, absent]: [usize; 5], most: usize) -> String {
        let keys = |letter, count| (0..count).map(|at| format!("{letter}{at}")).collect();
        let due = DueOrders {
            deadline: keys('d', deadline),
            follow_up: keys('f', follow_up),
            open: keys('o', open),
            ended: keys('e', ended),
            absent: keys('a', absent),
            reversals: Vec::new(),
        };
        plan(due, most).iter().map(|key| &key[..1]).collect()
    }

    #[test]
    fn deadlines_come_first_but_leave_an_eighth_to_each_other_queue() {
        assert_eq!(run([99; 5], 16), "doefaddddoefaddd");
        assert_eq!(run([99, 0, 99, 0, 0], 8), "dodddddd");
    }

    #[test]
    fn what_is_left_goes_to_follow_ups_and_then_to_ended_payments() {
        assert_eq!(run([1, 3, 99, 99, 0], 10), "doefffeeeo");
        assert_eq!(run([0, 0, 0, 2, 0], 40), "ee");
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
