use super::*;

const MONEY: [&str; 4] = ["/payments", "/exchanges", "/subscriptions", "/subscriptions/x/charges"];

fn xh() -> Client {
    Client::new(Provider::Xh, json!({}))
}

fn live(client: &Client, line: &str) -> Request {
    let Keys { live_api_key, live_api_secret, .. } = client.sandbox.keys();
    anonymous(line).with_header("X-Api-Key", live_api_key).with_header("X-Api-Secret", live_api_secret)
}

fn message(response: &Response) -> String {
    let error = &body(response)["error"];
    format!("{} {}: {}", response.status, error["code"].as_str().unwrap(), error["message"].as_str().unwrap())
}

#[test]
fn all_but_the_health_check_need_a_key_and_its_own_secret() {
    let mut client = xh();
    let Keys { api_key, api_secret, live_api_key, .. } = client.sandbox.keys().clone();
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
        assert_eq!(client.send(&request).status, status);
    }
    assert_eq!(client.send(&anonymous("GET /health")).status, 200);
    client.sandbox.account_mut().live_mode = false;
    assert_eq!(client.send(&live(&client, "GET /payments")).status, 401);
}

#[test]
fn every_create_needs_a_uuid() {
    let mut client = xh();
    for path in MONEY.into_iter().chain(["/refunds", "/kyc/register"]) {
        assert_eq!(client.post(path, "", "{}").status, 400);
        for key in ["order-1", &uuid(1).replace('-', "")] {
            let refusal = client.post(path, key, "{}");
            assert_eq!(message(&refusal), "400 VALIDATION_ERROR: Idempotency-Key must be a valid UUID");
        }
    }
}

#[test]
fn a_key_returns_its_first_reply_for_ever_whatever_is_sent_with_it() {
    let mut client = xh();
    let first = client.post("/payments", &uuid(1), r#"{"amount": "5"}"#);
    client.now += 365.0 * 86_400_000.0;
    client.sandbox.rotate_keys();
    for (path, sent) in [("/payments", r#"{"amount": "9"}"#), ("/payments", "not JSON"), ("/refunds", "{}")] {
        let again = client.post(path, &uuid(1).to_uppercase(), sent);
        assert_eq!((first.status, again.status, &again.body), (201, 200, &first.body));
    }
    assert_eq!(client.sandbox.resources().len(), 1);
}

#[test]
fn test_and_live_modes_share_nothing() {
    let mut client = xh();
    let test_id = client.payment().id;
    assert_eq!(
        client.send(&live(&client, "POST /payments").with_header("Idempotency-Key", &uuid(0))).status,
        201
    );
    assert_eq!(client.send(&live(&client, &format!("GET /payments/{test_id}"))).status, 404);
    assert_eq!(body(&client.call("GET /payments"))["items"].as_array().unwrap().len(), 1);
    assert_eq!(client.admitted(&client.request("GET /payments")), 59);
    assert_eq!(client.admitted(&live(&client, "GET /payments")), 59);
}

#[test]
fn a_cancelled_subscription_cannot_be_charged() {
    let mut client = xh();
    let id = body(&client.post("/subscriptions", &uuid(1), "{}"))["id"].as_str().unwrap().to_owned();
    let charges = format!("/subscriptions/{id}/charges");
    assert_eq!(client.post(&charges, &uuid(2), "{}").status, 201);
    assert_eq!(client.call(&format!("POST /refunds/{id}/cancel")).status, 404);
    assert_eq!(client.call(&format!("POST /subscriptions/{id}/cancel")).status, 200);
    assert_eq!([2, 3].map(|key| client.post(&charges, &uuid(key), "{}").status), [200, 409]);
}

#[test]
fn exactly_four_calls_are_in_the_money_bucket() {
    let mut client = xh();
    assert_eq!(client.admitted(&client.request("GET /payments")), 60);
    for path in ["/refunds", "/refunds/x/cancel", "/subscriptions/x/cancel", "/kyc/register"] {
        let refusal = client.call(&format!("POST {path}"));
        assert_eq!(message(&refusal), "429 RATE_LIMIT_EXCEEDED: Too many requests. Limit: 60 per minute.");
    }
    for path in MONEY {
        assert_eq!(client.call(&format!("POST {path}")).header("x-ratelimit-limit"), Some("120"));
    }
    assert_eq!(client.admitted(&client.request("POST /payments")), 116);
}

#[test]
fn money_is_limited_by_address_and_then_by_key() {
    let mut client = xh();
    let create = client.request("POST /payments");
    assert_eq!(client.admitted(&create), 120);
    let advice = "Limit: 120 per minute. Retry with the same Idempotency-Key.";
    assert_eq!(
        [message(&client.send(&create)), message(&client.send(&from("10.0.0.2", create)))],
        [" from this IP", ""]
            .map(|by| format!("429 RATE_LIMIT_EXCEEDED: Too many payment requests{by}. {advice}"))
    );
}

#[test]
fn wrong_keys_spend_the_address_limit_and_its_refusals_spend_no_key() {
    let mut client = xh();
    for key in 0..300 {
        assert_eq!(
            client.send(&anonymous("GET /payments").with_header("X-Api-Key", &key.to_string())).status,
            401
        );
    }
    let refusal = client.call("GET /payments");
    assert_eq!(
        message(&refusal),
        "429 RATE_LIMIT_EXCEEDED: Too many requests for API. Limit: 300 per minute per IP."
    );
    assert_eq!(refusal.header("x-ratelimit-limit"), Some("300"));
    assert_eq!(client.admitted(&from("10.0.0.2", client.request("GET /payments"))), 60);
}

#[test]
fn a_key_is_counted_before_authentication_and_a_new_one_starts_clean() {
    let mut client = xh();
    let key = client.sandbox.keys().api_key.clone();
    assert_eq!(client.admitted(&anonymous("GET /payments").with_header("X-Api-Key", &key)), 60);
    assert_eq!(client.call("GET /payments").status, 429);
    client.sandbox.rotate_keys();
    assert_eq!(client.admitted(&client.request("GET /payments")), 60);
}

#[test]
fn every_reply_has_both_families_of_headers_and_only_a_429_has_retry_after() {
    let mut client = Client { now: 1_776_166_740_000.0, ..xh() };
    let read = client.request("GET /nothing");
    assert!((0..17).all(|_| client.send(&read).status == 404));
    client.now += 22_000.0;
    let reply = client.send(&read);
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
    client.admitted(&read);
    let refusal = client.send(&read);
    assert_eq!(
        [refusal.header("Retry-After"), refusal.header("RateLimit-Remaining")],
        [Some("38"), Some("0")]
    );
}
