//! Seeded simulations of one order, whose visits overlap step by step and die at any point.

mod provider;
mod world;

use std::collections::BTreeSet;

use self::world::World;
use super::funds::ledger::Movement;
use super::money::Sum;
use super::order::{Order, State};
use super::problem::ProblemKind;
use super::record::Record;

/// `World` checks the rules that hold at every step, such as never two payments on offer. These hold at the end.
#[test]
fn all_money_pays_for_the_order_or_comes_before_a_person_and_then_work_stops() {
    let (mut states, mut kinds) = (BTreeSet::new(), BTreeSet::new());
    for world in (0..256).map(World::simulate) {
        let (order, seed) = (world.order(), world.seed);
        let problems = order.problems();
        let unlisted = world.provider.payments.iter().filter(|payment| {
            let is_a_problem = problems
                .iter()
                .any(|problem| problem.payment.as_ref().is_some_and(|key| key.id == payment.id));
            // Dismissed money may shrink, as by a refund.
            let covers = |then: &str| {
                payment.received.is_some_and(|now| {
                    now == then || Sum::parse(now).is_some_and(|now| Some(now) <= Sum::parse(then))
                })
            };
            let was_decided = world
                .decided
                .iter()
                .any(|(id, then)| *id == payment.id && then.as_deref().is_some_and(covers));
            payment.kept() != Some(Sum::ZERO) && !is_a_problem && !was_decided
        });
        assert!(
            unlisted.count() <= usize::from(order.state() == State::Fulfilled),
            "seed {seed}: {order:#?}"
        );
        assert!(problems.iter().all(|problem| world.reported.contains(&problem.id())), "seed {seed}");
        assert!(order.state() != State::Fulfilled || world.fulfilments > 0, "seed {seed}");

        let is_over = matches!(order.state(), State::Fulfilled | State::Ended);
        assert!(is_over || !problems.is_empty(), "seed {seed}: {order:#?}");
        assert!(world.place_in("due").is_none() || !problems.is_empty(), "seed {seed}: {order:#?}");
        assert_eq!(world.place_in("problems").is_some(), !problems.is_empty(), "seed {seed}");
        states.insert(order.state().name());
        kinds.extend(world.reported.iter().map(|(kind, _)| format!("{kind:?}")));
    }
    // The rules prove nothing unless the simulations have met every state and problem that they are about.
    assert!(["ended", "fulfilled", "review"].iter().all(|state| states.contains(state)), "{states:?}");
    use ProblemKind::*;
    for kind in [
        Underpaid,
        Overpaid,
        PaidLate,
        PaidTwice,
        PaidCancelled,
        PaidOutdated,
        WrongCurrency,
        Reversed,
        Refunded,
        Stuck,
        Unreadable,
    ] {
        assert!(kinds.contains(&format!("{kind:?}")), "no simulation met {kind:?}");
    }
}

#[test]
fn the_ledger_adds_up_to_what_the_provider_keeps() {
    let mut refunds = 0;
    for world in (0..512).filter(|seed| seed & 8 != 0).map(World::simulate) {
        let (order, seed) = (world.order(), world.seed);
        let books = order.books(|_| true);
        assert_eq!(world.posted, books.iter().map(|entry| entry.id.clone()).collect(), "seed {seed}");
        let returns = books.iter().filter(|entry| entry.kind != Movement::Payment);
        assert_eq!(world.announced, returns.map(|entry| entry.id.clone()).collect(), "seed {seed}");
        for payment in &world.provider.payments {
            let Some(kept) = payment.kept() else { continue };
            let entries = books.iter().filter(|entry| entry.payment_id == payment.id);
            // A refund that never arrived counts as gone until a person says otherwise.
            let in_doubt = order.unanswered_refunds().filter(|(own, _)| own.key.id == payment.id);
            let sums = entries.map(|entry| &entry.amount).chain(in_doubt.map(|(_, refund)| &refund.amount));
            assert_eq!(sums.sum::<Sum>(), kept, "seed {seed}: {order:#?}");
            refunds += payment.refunds.len();
        }
    }
    assert!(refunds > 20, "only {refunds} refunds were made");
}

#[test]
fn a_record_of_a_later_format_is_refused_whole() {
    let text = World::simulate(1).order().to_text();
    assert!(Order::open(&text).is_ok());
    assert!(Order::open(&text.replacen(r#""format":3"#, r#""format":4"#, 1)).is_err());
}
