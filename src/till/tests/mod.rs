//! Seeded simulations of one order, in which anything that can go wrong does.

mod provider;
mod world;

use std::collections::BTreeSet;

use self::world::World;
use super::order::State;
use super::problem::ProblemKind;
use super::{Queue, Record};

fn simulations(seeds: std::ops::Range<u64>, has_staff: bool) -> impl Iterator<Item = World> {
    seeds.map(move |seed| World::simulate(seed, has_staff))
}

/// `World` checks the rules that hold at every step, such as never two live payments. These hold at the end.
#[test]
fn every_payment_with_money_on_it_ends_fulfilled_or_as_a_problem() {
    let (mut states, mut kinds) = (BTreeSet::new(), BTreeSet::new());
    for world in simulations(0..200, false) {
        let (order, seed) = (world.order(), world.seed);
        let problems = order.problems();
        for payment in world.provider.payments.iter().filter(|payment| payment.received.is_some()) {
            let fulfilled_it =
                order.state() == State::Fulfilled && order.paid_by.as_ref() == Some(&payment.id);
            let is_a_problem =
                problems.iter().any(|problem| problem.payment_id.as_ref() == Some(&payment.id));
            assert!(fulfilled_it || is_a_problem, "seed {seed}: {payment:?} is lost in {order:#?}");
        }
        assert!(problems.iter().all(|problem| world.reported.contains(&problem.id())), "seed {seed}");
        assert_eq!(
            order.state() == State::Fulfilled,
            order.fulfilment.done && world.fulfilments > 0,
            "seed {seed}"
        );
        states.insert(format!("{:?}", order.state()));
        kinds.extend(world.reported.iter().map(|(kind, _)| format!("{kind:?}")));
    }
    // The rules prove nothing unless the simulations have met every state and problem that they are about.
    assert!(["Ended", "Fulfilled", "Review"].iter().all(|state| states.contains(*state)), "{states:?}");
    use ProblemKind::*;
    for kind in [Underpaid, Overpaid, PaidLate, PaidTwice, WrongCurrency, Reversed, Unreadable] {
        assert!(kinds.contains(&format!("{kind:?}")), "no simulation met {kind:?}");
    }
}

#[test]
fn no_order_is_stuck_and_a_settled_one_costs_nothing() {
    for world in simulations(200..400, true) {
        let (order, seed) = (world.order(), world.seed);
        let is_settled = matches!(order.state(), State::Fulfilled | State::Ended);
        assert!(is_settled || !order.problems().is_empty(), "seed {seed}: {order:#?}");
        assert!(world.due.keys().all(|queue| *queue == Queue::Problems), "seed {seed}: {:?}", world.due);
        assert_eq!(world.due.contains_key(&Queue::Problems), !order.problems().is_empty(), "seed {seed}");
    }
}

#[test]
fn a_record_of_a_later_format_is_refused_whole() {
    let text = World::simulate(1, false).order().to_text();
    assert!(super::order::Order::open(&text).is_ok());
    assert!(super::order::Order::open(&text.replacen(r#""format":1"#, r#""format":2"#, 1)).is_err());
}
