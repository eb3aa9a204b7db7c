//! Requests that a till holds, and listening on after an ending.

use tillwatch::Millis;
use tillwatch::payment::Outcome::{self, Cancelled, Checking, Expired, Failed, Paid, Pending};
use tillwatch::watch::{Action, Config, Input, Machine, Phase, TillReply};

use crate::harness::*;

const HOLD: Millis = 25_000.0;
const MINUTE: Millis = 60_000.0;
const HOUR: Millis = 60.0 * MINUTE;

/// A panel's page on a till whose order has each outcome of `story` from its time on.
/// `proxy` may replace what becomes of a held request.
fn page_on_till(
    hold: Option<Millis>,
    story: &[(Millis, Outcome)],
    proxy: impl Fn(Reply) -> Reply + 'static,
) -> Page {
    let story = story.to_vec();
    let mut told = None;
    let mut machine = Machine::new(Config::default());
    machine.listen_on(true);
    Page::serving(machine, 1, move |now, held| {
        let outcome_at = |time| story.iter().rfind(|(from, _)| *from <= time).unwrap().1;
        let next_change = story.iter().find(|(from, _)| *from > now).map_or(Millis::INFINITY, |next| next.0);
        let waits = held && told == Some(outcome_at(now));
        let answered_at = if waits { next_change.min(now + HOLD) } else { now };
        let reply = (Input::Read(outcome_at(answered_at), None), answered_at - now + 50.0);
        let reply = if held { proxy(reply) } else { reply };
        let changed = matches!(reply.0, Input::Read(outcome, _) if told.replace(outcome) != Some(outcome));
        from_till(reply, Some(TillReply { hold, changed, unsettled: false }))
    })
}

fn page_on_holding_till(story: &[(Millis, Outcome)]) -> Page {
    page_on_till(Some(HOLD), story, |reply| reply)
}

/// When each request started, and whether it was a held one.
fn requests(page: &Page) -> Vec<(Millis, bool)> {
    let starts = page.steps.iter().filter(|step| step.action == Some(Action::Request));
    starts.map(|step| (step.now, step.holding)).collect()
}

fn heard_at(page: &Page, outcome: Outcome) -> Millis {
    page.steps.iter().find(|step| matches!(step.input, Input::Read(read, _) if read == outcome)).unwrap().now
}

#[test]
fn it_holds_at_once_after_each_reply_and_so_hears_at_once() {
    let mut page = page_on_holding_till(&[(0.0, Pending), (26_000.0, Checking), (27_000.0, Paid)]);
    page.run_to(HOUR);
    assert_eq!(requests(&page), [(0.0, false), (50.0, true), (25_100.0, true), (26_050.0, true)]);
    assert_eq!(heard_at(&page, Paid), 27_050.0);
}

#[test]
fn a_till_that_does_not_hold_or_offers_a_senseless_time_is_asked_as_a_provider_is() {
    for hold in [None, Some(0.0), Some(-1.0), Some(Millis::NAN), Some(120_001.0)] {
        let mut page = page_on_till(hold, &[(0.0, Pending), (10_000.0, Checking)], |_| unreachable!());
        page.run_to(MINUTE);
        assert_within(&page.gaps(), 3_800.0, 4_000.0);
    }
}

#[test]
fn a_hidden_page_holds_nothing_and_asks_plainly_on_its_return() {
    let mut page = page_on_holding_till(&[(0.0, Pending)]);
    page.run_to(5_000.0);
    page.set_hidden(true);
    assert_eq!(page.steps.last().unwrap().action, Some(Action::Abort));
    page.run_to(MINUTE);
    page.set_hidden(false);
    page.run_to(MINUTE + 5_000.0);
    assert_eq!(requests(&page)[2..], [(MINUTE, false), (MINUTE + 50.0, true)]);
}

#[test]
fn the_wake_ups_of_one_return_replace_a_held_request_with_one_plain_one() {
    let mut page = page_on_holding_till(&[(0.0, Pending)]);
    for time in [25_200.0, 25_210.0, 25_900.0] {
        page.send_at(time, Input::WakeUp);
    }
    page.run_to(30_000.0);
    assert_eq!(requests(&page)[2..], [(25_100.0, true), (25_200.0, false), (25_250.0, true)]);
}

#[test]
fn a_proxy_that_cuts_held_requests_brings_no_outage_no_faster_pace_and_no_later_news() {
    for (cut, _) in [http(504, None), http(200, None), NETWORK_ERROR, PENDING] {
        for after in [10.0, 1_000.0, 5_000.0, 20_000.0] {
            let proxy = move |reply: Reply| if reply.1 > after { (cut, after) } else { reply };
            // A proxy that answers in the till's place for ever lets no news through.
            let paid_at = if cut == PENDING.0 { HOUR } else { 5.0 * MINUTE };
            let mut page = page_on_till(Some(HOLD), &[(0.0, Pending), (paid_at, Paid)], proxy);
            page.run_to(5.0 * MINUTE + 4_050.0);
            assert_within(&page.gaps()[1..], 3_800.0, after.max(4_000.0) + 0.001);
            assert!(page.steps.iter().all(|step| step.phase != Phase::Retrying));
            assert_eq!(page.phase() == Phase::Finished, paid_at < HOUR, "{cut:?} after {after}");
        }
    }
}

#[test]
fn a_held_request_times_out_after_its_hold_and_then_none_is_held_for_ten_minutes() {
    let mut page = page_on_till(Some(HOLD), &[(0.0, Pending)], |_| HANG);
    page.run_to(11.0 * MINUTE);
    let requests = requests(&page);
    assert_eq!(requests[1..3], [(50.0, true), (35_050.0, false)]);
    let held_again = requests[2..].iter().find(|(_, held)| *held).unwrap().0;
    assert_within(&[held_again - 35_050.0], 10.0 * MINUTE, 10.0 * MINUTE + 4_050.0);
    assert!(page.steps.iter().all(|step| step.phase != Phase::Retrying));
}

#[test]
fn a_real_outage_is_shown_by_the_plain_request_that_follows() {
    let mut page = Page::serving(Machine::new(Config::default()), 1, |now, _| {
        from_till(
            if now == 0.0 { PENDING } else { http(502, None) },
            Some(TillReply { hold: Some(HOLD), changed: true, unsettled: false }),
        )
    });
    page.run_to(4_100.0);
    assert_eq!(page.phase(), Phase::Retrying);
    page.run_to(MINUTE);
    assert!(requests(&page)[2..].iter().all(|(_, held)| !held));
}

#[test]
fn retry_after_counts_for_a_held_request_too() {
    let mut page = page_on_till(Some(HOLD), &[(0.0, Pending)], |_| http(429, Some(40_000.0)));
    page.run_to(MINUTE);
    assert_within(&page.gaps()[1..2], 40_050.0, 41_050.0);
    assert_within(&page.gaps()[2..3], 3_800.0, 4_000.0);
}

#[test]
fn a_mark_that_always_changes_makes_no_loop() {
    let flapping =
        |_, _| from_till(PENDING, Some(TillReply { hold: Some(HOLD), changed: true, unsettled: false }));
    let mut page = Page::serving(Machine::new(Config::default()), 1, flapping);
    page.run_to(10.0 * MINUTE);
    assert!(page.starts.len() > 150 && page.starts.windows(31).all(|run| run[30] - run[0] > MINUTE));
}

#[test]
fn after_an_unpaid_ending_a_till_is_asked_for_an_hour_and_then_on_each_wake_up() {
    for (hold, ending) in [(Some(HOLD), Expired), (None, Cancelled), (None, Failed)] {
        let mut page = page_on_till(hold, &[(0.0, ending), (3.0 * HOUR, Paid)], |reply| reply);
        page.run_to(2.0 * HOUR);
        assert_within(&page.gaps()[1..], 24_000.0, 30_000.0);
        assert_within(&[*page.starts.last().unwrap()], HOUR - 30_000.0, HOUR + 50.0);
        assert_eq!(page.phase(), Phase::Finished);

        let before = page.starts.len();
        page.send(Input::WakeUp);
        page.send_at(4.0 * HOUR, Input::WakeUp);
        page.run_to(5.0 * HOUR);
        assert_eq!(requests(&page)[before..], [(2.0 * HOUR, false), (4.0 * HOUR, false)]);
    }
}

#[test]
fn a_new_payment_revives_the_watch_and_its_ending_gets_an_hour_of_its_own() {
    let mut page = page_on_holding_till(&[
        (0.0, Expired),
        (50.0 * MINUTE, Pending),
        (HOUR, Expired),
        (110.0 * MINUTE, Paid),
    ]);
    page.run_to(51.0 * MINUTE);
    assert_eq!(page.phase(), Phase::Watching);
    page.run_to(2.0 * HOUR);
    assert_eq!(heard_at(&page, Paid), 110.0 * MINUTE + 50.0);
}

#[test]
fn after_an_unpaid_ending_a_provider_is_asked_on_each_wake_up_until_it_says_paid() {
    let mut page = Page::with(&[status(Expired), status(Expired), status(Paid)]);
    page.machine.listen_on(true);
    for time in [MINUTE, HOUR, 2.0 * HOUR] {
        page.send_at(time, Input::WakeUp);
    }
    page.run_to(3.0 * HOUR);
    assert_eq!((page.machine.is_active(), &page.starts[..]), (false, &[0.0, MINUTE, HOUR][..]));
}

#[test]
fn after_an_ending_a_request_that_fails_is_tried_again_when_the_server_allows() {
    let mut page = Page::with(&[status(Expired), http(503, Some(MINUTE)), status(Expired)]);
    page.machine.listen_on(true);
    page.send_at(MINUTE, Input::WakeUp);
    page.run_to(1.5 * MINUTE);
    assert_eq!((page.phase(), page.machine.server_asked_to_wait()), (Phase::Finished, true));
    page.run_to(HOUR);
    assert_within(&page.gaps()[1..], MINUTE, MINUTE + 1_050.0);
    assert_eq!((page.starts.len(), page.machine.state().failure), (3, None));
}

/// A panel's page on a till whose order is paid, and unsettled at the times that `is_unsettled` says.
fn page_on_paid_order(hold: Option<Millis>, is_unsettled: fn(Millis) -> bool) -> Page {
    let mut machine = Machine::new(Config::default());
    machine.listen_on(true);
    Page::serving(machine, 1, move |now, held| {
        let till = TillReply { hold, changed: !held, unsettled: is_unsettled(now) };
        (Input::Read(Paid, Some(till)), if held { HOLD } else { 0.0 })
    })
}

#[test]
fn a_settled_order_costs_one_request_for_each_wake_up() {
    for hold in [Some(HOLD), None] {
        let mut page = page_on_paid_order(hold, |_| false);
        page.send_at(HOUR, Input::WakeUp);
        page.run_to(2.0 * HOUR);
        assert_eq!(requests(&page), [(0.0, false), (HOUR, false)]);
    }
}

#[test]
fn a_paid_order_is_followed_while_it_is_unsettled_for_an_hour_at_most() {
    for hold in [Some(HOLD), None] {
        let mut page = page_on_paid_order(hold, |now| !(5.0 * MINUTE..HOUR).contains(&now));
        page.run_to(HOUR);
        assert_within(&page.gaps()[1..], 24_000.0, 30_000.0);
        assert_within(&[*page.starts.last().unwrap()], 5.0 * MINUTE, 5.5 * MINUTE);

        page.send(Input::WakeUp);
        page.run_to(5.0 * HOUR);
        assert_within(&[*page.starts.last().unwrap()], 2.0 * HOUR - 30_000.0, 2.0 * HOUR);
    }
}
