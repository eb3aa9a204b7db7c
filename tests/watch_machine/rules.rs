//! One test for each rule of the watch.

use tillwatch::payment::Outcome;
use tillwatch::watch::{Action, Config, Input, Machine, Moment, Phase};

use crate::harness::*;

const MINUTE: f64 = 60_000.0;

#[test]
fn the_cadence_counts_from_each_start_and_fills_its_range() {
    let mut page = Page::with(&[(Input::Read(Outcome::Checking, None), 2_000.0)]);
    page.run_to(10.0 * MINUTE);
    assert_eq!(page.starts[0], 0.0);
    assert_within(&page.gaps(), 3_800.0, 4_000.0);
    assert!(page.gaps().iter().any(|&gap| gap < 3_820.0) && page.gaps().iter().any(|&gap| gap > 3_980.0));
}

#[test]
fn a_slow_reply_is_waited_for() {
    let mut page = Page::with(&[(Input::Read(Outcome::Pending, None), 7_000.0)]);
    page.run_to(20_000.0);
    assert_eq!(page.starts, [0.0, 7_000.0, 14_000.0]);
}

#[test]
fn a_final_outcome_ends_the_requests_for_good() {
    for outcome in [Outcome::Paid, Outcome::Expired, Outcome::Cancelled, Outcome::Failed] {
        let mut page = Page::with(&[status(outcome)]);
        page.send_at(MINUTE, Input::Refresh);
        assert_eq!((page.phase(), page.starts.len()), (Phase::Finished, 1));
        assert!(!page.machine.is_active());
    }
}

#[test]
fn an_unknown_status_is_checked_slowly() {
    let mut page = Page::with(&[status(Outcome::Unknown)]);
    page.run_to(10.0 * MINUTE);
    assert_eq!(page.phase(), Phase::Watching);
    assert_within(&page.gaps(), 24_000.0, 30_000.0);
}

#[test]
fn a_hidden_page_is_silent_and_checks_on_return() {
    let mut page = Page::with(&[PENDING]);
    page.run_to(1_000.0);
    page.set_hidden(true);
    page.send_at(MINUTE, Input::Refresh);
    page.run_to(2.0 * MINUTE);
    assert_eq!(page.phase(), Phase::Paused);
    page.set_hidden(false);
    assert_eq!(page.starts, [0.0, 2.0 * MINUTE]);
}

#[test]
fn a_wake_up_replaces_a_request_that_hangs() {
    let mut page = Page::with(&[HANG, PENDING]);
    page.send_at(2_000.0, Input::WakeUp);
    page.run_to(2_100.0);
    assert_eq!((page.phase(), &page.starts[..]), (Phase::Watching, &[0.0, 2_000.0][..]));
}

#[test]
fn wake_ups_within_a_second_make_one_request() {
    let mut page = Page::with(&[PENDING]);
    for time in [2_000.0, 2_010.0, 2_900.0] {
        page.send_at(time, Input::WakeUp);
    }
    page.run_to(5_000.0);
    assert_eq!(page.starts, [0.0, 2_000.0]);
}

#[test]
fn a_wake_up_too_soon_after_a_request_is_honoured_if_that_request_fails() {
    // The request fails at 50 ms: before one wake-up, and after the other.
    for time in [10.0, 500.0] {
        let mut page = Page::with(&[NETWORK_ERROR, PENDING]);
        page.send_at(time, Input::WakeUp);
        page.run_to(2_000.0);
        assert_eq!(page.starts, [0.0, 1_000.0]);
    }
}

#[test]
fn a_flurry_of_wake_ups_neither_passes_the_limit_nor_stalls() {
    let mut page = Page::with(&[PENDING]);
    for step in 1..1_800 {
        page.send_at(f64::from(step) * 100.0, Input::WakeUp);
    }
    assert_within(&page.gaps(), 1_000.0, 4_000.0);
    assert!(page.starts.len() > 80 && page.starts.windows(31).all(|run| run[30] - run[0] > MINUTE));
}

#[test]
fn failures_back_off_to_thirty_seconds_and_never_give_up() {
    let mut page = Page::with(&[(NETWORK_ERROR.0, 0.0)]);
    page.run_to(60.0 * MINUTE);
    let gaps = page.gaps();
    assert_within(&gaps[..1], 6_400.0, 8_000.0);
    assert_within(&gaps[1..2], 12_800.0, 16_000.0);
    assert_within(&gaps[2..], 24_000.0, 30_000.0);
    assert!(gaps.len() > 120 && page.phase() == Phase::Retrying);
}

#[test]
fn a_wake_up_restarts_the_backoff() {
    let mut page = Page::with(&[(NETWORK_ERROR.0, 0.0)]);
    page.send_at(30_000.0, Input::WakeUp);
    page.run_to(39_000.0);
    assert_eq!(page.starts[3], 30_000.0);
    assert_within(&page.gaps()[3..], 6_400.0, 8_000.0);
}

#[test]
fn a_request_is_aborted_at_its_timeout_even_when_hidden() {
    let mut page = Page::with(&[HANG]);
    page.set_hidden(true);
    page.run_to(MINUTE);
    let last = page.steps.last().unwrap();
    assert_eq!((last.now, last.action), (10_000.0, Some(Action::Abort)));
    assert_eq!(page.machine.state().error_code(), Some("timeout"));
}

#[test]
fn retry_after_outlasts_a_wake_up_and_a_new_subscriber() {
    for status in [429, 503] {
        let mut page = Page::with(&[http(status, Some(17_000.0)), PENDING]);
        for (time, input) in
            [(10.0, Input::WakeUp), (3e3, Input::Refresh), (4e3, Input::Suspend), (5e3, Input::Resume)]
        {
            page.send_at(time, input);
        }
        page.run_to(MINUTE);
        assert_within(&page.gaps()[..1], 17_050.0, 18_050.0);
        assert_within(&page.gaps()[1..], 3_800.0, 4_000.0);
    }
}

#[test]
fn the_backoff_of_a_bare_429_outlasts_a_wake_up_but_that_of_a_bare_503_does_not() {
    for (status, least, most) in [(429, 6_450.0, 8_050.0), (503, 2_000.0, 2_000.0)] {
        let mut page = Page::with(&[http(status, None), PENDING]);
        page.send_at(2_000.0, Input::WakeUp);
        page.run_to(MINUTE);
        assert_within(&page.gaps()[..1], least, most);
    }
}

#[test]
fn retry_after_is_held_between_the_cadence_and_an_hour() {
    for (asked, least, most) in [(0.0, 3_800.0, 4_000.0), (f64::INFINITY, 3_600_000.0, 3_601_050.0)] {
        let mut page = Page::with(&[http(429, Some(asked)), status(Outcome::Paid)]);
        page.run_to(120.0 * MINUTE);
        assert_within(&page.gaps(), least, most);
    }
}

#[test]
fn not_found_at_first_is_an_error_that_only_refresh_undoes() {
    for status in [404, 410, 422] {
        let mut page = Page::with(&[http(status, None), PENDING]);
        page.send_at(MINUTE, Input::WakeUp);
        assert_eq!((page.phase(), page.machine.state().error_code()), (Phase::Error, Some("not_found")));
        page.send_at(2.0 * MINUTE, Input::Refresh);
        assert_eq!((page.phase(), &page.starts[..]), (Phase::Loading, &[0.0, 2.0 * MINUTE][..]));
    }
}

#[test]
fn not_found_after_a_good_reply_is_an_ordinary_failure() {
    let mut page = Page::with(&[PENDING, http(404, None)]);
    page.run_to(MINUTE);
    assert_eq!((page.phase(), page.machine.state().error_code()), (Phase::Retrying, Some("bad_response")));
}

#[test]
fn repeated_429s_stretch_the_interval_which_eases_back_within_ten_minutes() {
    let mut replies = vec![http(429, Some(1_000.0)); 8];
    replies.push(PENDING);
    let mut page = Page::with(&replies);
    page.run_to(20.0 * MINUTE);
    let calm = page.starts.iter().position(|&start| start > page.starts[8] + 10.0 * MINUTE).unwrap();
    assert_within(&page.gaps(), 3_800.0, 30_000.0);
    assert_within(&page.gaps()[8..9], 26_000.0, 30_000.0);
    assert_within(&page.gaps()[calm - 1..], 3_800.0, 4_000.0);
}

#[test]
fn a_second_long_wait_stretches_the_interval_at_once_but_the_first_does_not() {
    let refusal = http(429, Some(50_000.0));
    let mut page = Page::with(&[refusal, PENDING, refusal, PENDING]);
    page.run_to(4.0 * MINUTE);
    assert_within(&page.gaps()[1..2], 3_800.0, 4_000.0);
    assert_within(&page.gaps()[3..], 28_500.0, 30_000.0);
}

#[test]
fn refusals_far_apart_or_without_adaptive_stretch_nothing() {
    let refusal = http(429, Some(1_000.0));
    let mut far_apart = Page::with(&[&[refusal][..], &[PENDING; 80], &[refusal, PENDING]].concat());
    let mut fixed =
        Page::configured(Config { adaptive: false, ..Config::default() }, &[refusal, refusal, PENDING]);
    for page in [&mut far_apart, &mut fixed] {
        page.run_to(10.0 * MINUTE);
        assert_within(&page.gaps(), 3_800.0, 4_000.0);
    }
}

#[test]
fn a_clock_that_leaps_stands_or_runs_back_makes_no_burst_and_no_stall() {
    for leap in [8.0 * 60.0 * MINUTE, 0.0, -MINUTE] {
        let at = |clock| Moment { clock, hidden: false, random: 1.0 };
        let mut machine = Machine::new(Config::default());
        machine.handle(Input::Resume, at(0.0));
        machine.handle(Input::Read(Outcome::Pending, None), at(0.0));
        assert_eq!(machine.handle(Input::Timer, at(leap)), Some(Action::Request));
        assert_eq!(machine.handle(Input::Read(Outcome::Pending, None), at(leap)), None);
        assert_eq!(machine.deadline().unwrap().delay(), 4_000.0);
    }
}
