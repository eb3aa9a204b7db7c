//! Seeded runs of one create against a provider that may do anything.
#![cfg(feature = "merchant")]

use fastrand::Rng;
use tillwatch::merchant::{Account, Body, Code, Input, Pacer, Reply, Request, Step};
use tillwatch::parsers::Native;

/// How an attempt ends, whether the payment may exist after it, and any wait that it asks for.
fn ending(rng: &mut Rng) -> (Input, bool, f64) {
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
                Step::Wait { ms } => {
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
