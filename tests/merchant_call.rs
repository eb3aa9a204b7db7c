//! Seeded runs of creates: one against a provider that may do anything, and many in one line.
#![cfg(feature = "merchant")]

use fastrand::Rng;
use tillwatch::merchant::{Account, Body, Call, Code, Input, Pacer, Reply, Request, Step};
use tillwatch::parsers::Native;

/// How an attempt ends, whether the payment may exist after it, and any wait that it asks for.
fn ending(rng: &mut Rng) -> (Input, bool, f64) {
    // 0, 1 and 2 stand for the three ways to get no reply.
    let status = rng.choice([0, 1, 2, 201, 302, 401, 409, 429, 429, 502, 503]).unwrap();
    let seconds = rng.u8(..50);
    let body = rng.choice([Body::Json("{}".into()), Body::Text("<html>".into()), Body::Cut]).unwrap();
    let headers = vec![("retry-after".into(), seconds.to_string())];
    match status {
        0 => (Input::Lost("reset".into()), true, 0.0),
        1 => (Input::Timeout, true, 0.0),
        2 => (Input::Abort, true, 0.0),
        _ => {
            let reply = Input::Reply(Reply { status, headers, body, received_at: 0.0 });
            (reply, !(300..500).contains(&status), f64::from(seconds) * 1_000.0)
        }
    }
}

#[test]
fn a_failure_is_definite_exactly_when_no_attempt_could_have_made_the_payment() {
    let account = Account::dedyx("made-up-key").unwrap();
    for seed in 0..5_000 {
        let mut rng = Rng::with_seed(seed);
        let request = Request { idempotency_key: Some("key".into()), ..Request::new("POST", "/payments") };
        let (mut call, mut pacer) = (account.prepare(request, 0.0).unwrap().call, Pacer::default());
        let (mut input, mut now, mut quiet_until, mut attempts, mut may_exist) =
            (Input::Wake, 0.0, 0.0, 0, false);
        for steps in 0.. {
            assert!(steps < 100 && attempts <= 5 && now <= 90_000.0, "seed {seed}");
            input = match call.step::<Native>(input, &mut pacer, now, rng.f64()) {
                Step::Wait { ms, .. } => {
                    now += ms;
                    Input::Wake
                }
                Step::Send { timeout_ms } => {
                    assert!(now >= quiet_until, "seed {seed}");
                    let (input, acted, wait) = ending(&mut rng);
                    now += timeout_ms * rng.f64();
                    (attempts, may_exist, quiet_until) = (attempts + 1, may_exist || acted, now + wait);
                    input
                }
                Step::Done { .. } => break,
                Step::Fail(error) => {
                    assert_eq!(error.code == Code::OutcomeUnknown, may_exist, "seed {seed}");
                    break;
                }
            };
        }
    }
}

/// A call in progress, with its next input and the time at which that arrives.
struct Running {
    number: usize,
    call: Call,
    input: Input,
    at: f64,
}

#[test]
fn creates_go_in_order_and_within_the_limit_even_if_some_are_abandoned() {
    let account = Account::dedyx("made-up-key").unwrap();
    let created = Reply { status: 201, headers: Vec::new(), body: Body::Json("{}".into()), received_at: 0.0 };
    for seed in 0..20 {
        let mut rng = Rng::with_seed(seed);
        let mut came = 0.0;
        let mut arrive = |number| {
            came += f64::from(rng.u16(..2_000));
            let idempotency_key = Some("key".into());
            let request = Request { idempotency_key, deadline_ms: 1e9, ..Request::new("POST", "/payments") };
            Running {
                number,
                call: account.prepare(request, came).unwrap().call,
                input: Input::Wake,
                at: came,
            }
        };
        let mut running: Vec<_> = (0..150).map(&mut arrive).collect();
        let (mut pacer, mut sent, mut abandoned) = (Pacer::default(), Vec::new(), 0);
        while let Some(next) = (0..running.len()).min_by(|&a, &b| running[a].at.total_cmp(&running[b].at)) {
            let Running { number, call, input, at } = &mut running[next];
            match call.step::<Native>(input.clone(), &mut pacer, *at, 0.5) {
                Step::Wait { .. } if rng.u8(..10) == 0 => {
                    abandoned += 1;
                    running.remove(next);
                }
                Step::Wait { ms, .. } => *at += ms,
                Step::Send { .. } => {
                    sent.push((*number, *at));
                    (*input, *at) = (Input::Reply(created.clone()), *at + f64::from(rng.u16(..3_000)));
                }
                Step::Done { .. } => drop(running.remove(next)),
                Step::Fail(error) => panic!("seed {seed}: {error}"),
            }
        }
        assert!(abandoned > 0 && sent.len() + abandoned == 150, "seed {seed}");
        assert!(sent.is_sorted_by_key(|&(number, _)| number), "seed {seed}: {sent:?}");
        assert!(sent.windows(31).all(|run| run[30].1 - run[0].1 >= 60_000.0), "seed {seed}");
    }
}
