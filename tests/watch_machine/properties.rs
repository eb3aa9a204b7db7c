//! What holds under any replies and page events. A failure names its seed, which replays it.

use fastrand::Rng;
use tillwatch::payment::Outcome;
use tillwatch::watch::{Action, Config, Failure, Input, Machine, Phase, TillReply};

use crate::harness::*;

fn random_reply(rng: &mut Rng) -> Reply {
    let retry_after = rng.bool().then(|| rng.f64() * 40_000.0);
    let (input, _) = match rng.u32(..1_000) {
        0 => status(Outcome::Paid),
        1..30 => status(Outcome::Unknown),
        30..50 => return HANG,
        50..200 => NETWORK_ERROR,
        200..280 => http(rng.choice([404, 429, 500, 503]).unwrap(), retry_after),
        _ => PENDING,
    };
    (input, if rng.u8(..10) == 0 { rng.f64() * 12_000.0 } else { rng.f64() * 300.0 })
}

/// A till that may or may not hold, and whose mark changes at random.
fn random_till(rng: &mut Rng) -> Option<TillReply> {
    Some(TillReply {
        hold: (rng.u8(..10) > 0).then_some(25_000.0),
        changed: rng.bool(),
        unsettled: rng.bool(),
    })
}

fn for_random_runs(check: impl Fn(&Page, u64)) {
    run_against(|_| None, &check);
    run_against(random_till, &check);
}

fn run_against(till: fn(&mut Rng) -> Option<TillReply>, check: impl Fn(&Page, u64)) {
    let mut long_runs = 0;
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let mut server = rng.fork();
        let mut page = Page::serving(Machine::new(Config::default()), seed, move |_, _| {
            from_till(random_reply(&mut server), till(&mut server))
        });
        let longest_pause = rng.choice([300.0, 2_000.0, 30_000.0]).unwrap();
        for _ in 0..600 {
            page.run_to(page.now + rng.f64() * longest_pause);
            match rng.u8(..20) {
                0 => page.set_hidden(true),
                1..5 => page.set_hidden(false),
                5 => page.send(Input::Suspend),
                6..10 => page.send(Input::Resume),
                10..13 => page.send(Input::Refresh),
                _ => page.send(Input::WakeUp),
            }
        }
        check(&page, seed);
        long_runs += usize::from(page.starts.len() > 30);
    }
    // A watch that made no requests would pass every check, so most runs must be long. A few are paid at once.
    assert!(long_runs > 200, "only {long_runs} runs made more than 30 requests");
}

fn requests(page: &Page) -> impl Iterator<Item = &Step> {
    page.steps.iter().filter(|step| step.action == Some(Action::Request))
}

#[test]
fn a_request_never_joins_another_in_flight() {
    // `Action::Request` aborts any request in flight. Only a wake-up or a timeout may cause that, and never
    // within a second of that request's start.
    run_against(
        |_| None,
        |page, seed| {
            for (step, gap) in requests(page).skip(1).zip(page.gaps()) {
                let timed_out = step.input == Input::Timer && gap > 9_999.9;
                let woken = matches!(step.input, Input::WakeUp | Input::Refresh | Input::Resume);
                assert!(gap > 999.9 && (!step.was_in_flight || woken || timed_out), "seed {seed}: {step:?}");
            }
        },
    );
}

#[test]
fn no_request_starts_or_is_held_while_hidden() {
    for_random_runs(|page, seed| {
        assert!(requests(page).all(|step| !step.hidden), "seed {seed}");
        assert!(page.steps.iter().all(|step| !(step.hidden && step.holding)), "seed {seed}");
    });
}

#[test]
fn no_request_starts_inside_a_retry_after() {
    for_random_runs(|page, seed| {
        let mut quiet_until = 0.0;
        for step in &page.steps {
            if let Input::Failed(Failure::Reply(429 | 503), Some(wait)) = step.input {
                quiet_until = step.now + wait;
            }
            assert!(step.action != Some(Action::Request) || step.now >= quiet_until, "seed {seed}: {step:?}");
        }
    });
}

#[test]
fn no_minute_holds_more_than_thirty_requests() {
    for_random_runs(|page, seed| {
        assert!(page.starts.windows(31).all(|run| run[30] - run[0] > 60_000.0), "seed {seed}");
    });
}

#[test]
fn a_visible_unfinished_watch_always_has_a_next_check() {
    for_random_runs(|page, seed| {
        let mut subscribed = false;
        for step in &page.steps {
            subscribed = (subscribed || step.input == Input::Resume) && step.input != Input::Suspend;
            let ended = matches!(step.phase, Phase::Finished | Phase::Error);
            if ended || !subscribed {
                assert!(!step.has_deadline, "seed {seed}: {step:?}");
            } else {
                assert!(step.has_deadline || step.hidden, "seed {seed}: {step:?}");
            }
        }
    });
}
