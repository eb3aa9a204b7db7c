use super::*;

const MONEY: [&str; 4] = ["/payments", "/exchanges", "/subscriptions", "/subscriptions/x/charges"];

fn xh() -> Bench {
    Bench::new(Provider::Xh, json!({}))
}

fn live(bench: &Bench, line: &str) -> Request {
    let Keys { live_api_key, live_api_secret, .. } = bench.sandbox.keys();
    anonymous(line).with_header("X-Api-Key", live_api_key).with_header("X-Api-Secret", live_api_secret)
}

fn message(response: &Response) -> String {
    let error = &body(response)["error"];
    format!("{} {}: {}", response.status, error["code"].as_str().unwrap(), error["message"].as_str().unwrap())
}

#[test]
fn all_but_the_health_check_need_a_key_and_its_own_secret() {
    let mut bench = xh();
    let Keys { api_key, api_secret, live_api_key, .. } = bench.sandbox.keys().clone();
    assert!(
        api_key.starts_with("xh_test_") && live_api_key.starts_with("xh_live_") && api_secret.len() == 64
    );
    for (key, secret, status) in [
        (&*api_key, &*api_secret, 200),
        (&api_key, "", 401),
        (&api_key["xh_test_".len()..], &api_secret, 401),
        (&live_api_key, &api_secret, 401),
    ] {
        let request =
            anonymous("GET /payments").with_header("X-Api-Key", key).with_header("X-Api-Secret", secret);
        assert_eq!(bench.send(&request).status, status);
    }
    assert_eq!(bench.send(&anonymous("GET /health")).status, 200);
    bench.sandbox.account_mut().live_mode = false;
    assert_eq!(bench.send(&live(&bench, "GET /payments")).status, 401);
}

#[test]
fn every_create_needs_a_uuid() {
    let mut bench = xh();
    for path in MONEY.into_iter().chain(["/refunds", "/kyc/register"]) {
        assert_eq!(bench.post(path, "", "{}").status, 400);
        for key in ["order-1", &uuid(1).replace('-', "")] {
            let refusal = bench.post(path, key, "{}");
            assert_eq!(message(&refusal), "400 VALIDATION_ERROR: Idempotency-Key must be a valid UUID");
        }
    }
}

#[test]
fn a_key_returns_its_first_reply_for_ever_whatever_is_sent_with_it() {
    let mut bench = xh();
    let first = bench.post("/payments", &uuid(1), r#"{"amount": "5"}"#);
    bench.now += 365.0 * 86_400_000.0;
    bench.sandbox.rotate_keys();
    for (path, sent) in [("/payments", r#"{"amount": "9"}"#), ("/payments", "not JSON"), ("/refunds", "{}")] {
        let again = bench.post(path, &uuid(1).to_uppercase(), sent);
        assert_eq!((first.status, again.status, &again.body), (201, 200, &first.body));
    }
    assert_eq!(bench.sandbox.resources().len(), 1);
}

#[test]
fn test_and_live_modes_share_nothing() {
    let mut bench = xh();
    let test_id = bench.payment().id;
    assert_eq!(
        bench.send(&live(&bench, "POST /payments").with_header("Idempotency-Key", &uuid(0))).status,
        201
    );
    assert_eq!(bench.send(&live(&bench, &format!("GET /payments/{test_id}"))).status, 404);
    assert_eq!(body(&bench.call("GET /payments"))["items"].as_array().unwrap().len(), 1);
    assert_eq!(bench.admitted(&bench.request("GET /payments")), 59);
    assert_eq!(bench.admitted(&live(&bench, "GET /payments")), 59);
}

#[test]
fn a_cancelled_subscription_cannot_be_charged() {
    let mut bench = xh();
    let id = body(&bench.post("/subscriptions", &uuid(1), "{}"))["id"].as_str().unwrap().to_owned();
    let charges = format!("/subscriptions/{id}/charges");
    assert_eq!(bench.post(&charges, &uuid(2), "{}").status, 201);
    assert_eq!(bench.call(&format!("POST /refunds/{id}/cancel")).status, 404);
    assert_eq!(bench.call(&format!("POST /subscriptions/{id}/cancel")).status, 200);
    assert_eq!([2, 3].map(|key| bench.post(&charges, &uuid(key), "{}").status), [200, 409]);
}

#[test]
fn exactly_four_calls_are_in_the_money_bucket() {
    let mut bench = xh();
    assert_eq!(bench.admitted(&bench.request("GET /payments")), 60);
    for path in ["/refunds", "/refunds/x/cancel", "/subscriptions/x/cancel", "/kyc/register"] {
        let refusal = bench.call(&format!("POST {path}"));
        assert_eq!(message(&refusal), "429 RATE_LIMIT_EXCEEDED: Too many requests. Limit: 60 per minute.");
    }
    for path in MONEY {
        assert_eq!(bench.call(&format!("POST {path}")).header("x-ratelimit-limit"), Some("120"));
    }
    assert_eq!(bench.admitted(&bench.request("POST /payments")), 116);
}

#[test]
fn money_is_limited_by_address_and_then_by_key() {
    let mut bench = xh();
    let create = bench.request("POST /payments");
    assert_eq!(bench.admitted(&create), 120);
    let advice = "Limit: 120 per minute. Retry with the same Idempotency-Key.";
    assert_eq!(
        [message(&bench.send(&create)), message(&bench.send(&from("10.0.0.2", create)))],
        [" from this IP", ""]
            .map(|by| format!("429 RATE_LIMIT_EXCEEDED: Too many payment requests{by}. {advice}"))
    );
}

#[test]
fn wrong_keys_spend_the_address_limit_and_its_refusals_spend_no_key() {
    let mut bench = xh();
    for key in 0..300 {
        assert_eq!(
            bench.send(&anonymous("GET /payments").with_header("X-Api-Key", &key.to_string())).status,
            401
        );
    }
    let refusal = bench.call("GET /payments");
    assert_eq!(
        message(&refusal),
        "429 RATE_LIMIT_EXCEEDED: Too many requests for API. Limit: 300 per minute per IP."
    );
    assert_eq!(refusal.header("x-ratelimit-limit"), Some("300"));
    assert_eq!(bench.admitted(&from("10.0.0.2", bench.request("GET /payments"))), 60);
}

#[test]
fn a_key_is_counted_before_authentication_and_a_new_one_starts_clean() {
    let mut bench = xh();
    let key = bench.sandbox.keys().api_key.clone();
    assert_eq!(bench.admitted(&anonymous("GET /payments").with_header("X-Api-Key", &key)), 60);
    assert_eq!(bench.call("GET /payments").status, 429);
    bench.sandbox.rotate_keys();
    assert_eq!(bench.admitted(&bench.request("GET /payments")), 60);
}

#[test]
fn every_reply_has_both_families_of_headers_and_only_a_429_has_retry_after() {
    let mut bench = Bench { now: 1_776_166_740_000.0, ..xh() };
    let read = bench.request("GET /nothing");
    assert!((0..17).all(|_| bench.send(&read).status == 404));
    bench.now += 22_000.0;
    let reply = bench.send(&read);
    for (name, value) in [
        ("X-RateLimit-Limit", Some("60")),
        ("X-RateLimit-Remaining", Some("42")),
        ("X-RateLimit-Reset", Some("1776166800")),
        ("RateLimit-Policy", Some("60;w=60")),
        ("RateLimit-Limit", Some("60")),
        ("RateLimit-Remaining", Some("42")),
        ("RateLimit-Reset", Some("38")),
        ("Retry-After", None),
    ] {
        assert_eq!(reply.header(name), value, "{name}");
    }
    bench.admitted(&read);
    let refusal = bench.send(&read);
    assert_eq!(
        [refusal.header("Retry-After"), refusal.header("RateLimit-Remaining")],
        [Some("38"), Some("0")]
    );
}
