use super::*;

/// The merchant's counters: what each allows, its window in seconds, and the methods that share it.
const COUNTERS: [(usize, &str, &[&str]); 5] = [
    (
        120,
        "60",
        &[
            "GET /payments",
            "GET /payments/page",
            "GET /payments/x/details",
            "GET /payments/x/webhooks",
            "GET /merchant/limits",
            "GET /merchant/webhook",
        ],
    ),
    (30, "60", &["POST /payments"]),
    (60, "60", &["POST /payments/x/cancel"]),
    (10, "60", &["PUT /merchant/webhook", "POST /merchant/webhook/rotate-key"]),
    (5, "3600", &["POST /merchant/webhook/events/x/retry"]),
];

fn rotation(secret: &str) -> Request {
    anonymous("POST /merchant/rotate-key").with_header("X-Rotation-Secret", secret)
}

#[test]
fn each_counter_is_shared_by_its_methods_and_by_no_others() {
    let mut client = Client::dedyx();
    let mut call = |line| client.send(&client.request(line).with_body(r#"{"url": "https://shop.example/"}"#));
    for (allowed, window, lines) in COUNTERS {
        for line in lines.iter().cycle().take(allowed) {
            assert!(matches!(call(line).status, 200 | 201 | 404), "{line}");
        }
        for line in lines {
            let refusal = call(line);
            assert_eq!((refusal.status, refusal.header("retry-after")), (429, Some(window)), "{line}");
            assert_eq!(refusal.body, r#"{"detail":"Rate limit exceeded"}"#);
        }
    }
}

#[test]
fn a_window_runs_from_its_first_request_and_refusals_do_not_extend_it() {
    let mut client = Client { now: NOON + 7_000.0, ..Client::dedyx() };
    let create = client.request("POST /payments").with_header("Idempotency-Key", "replayed");
    client.send(&create);
    client.now += 43_500.0;
    assert_eq!(client.admitted(&create), 29);
    assert_eq!(client.send(&create).header("retry-after"), Some("17"));
    client.now += 16_499.0;
    assert_eq!(client.admitted(&create), 0);
    client.now += 1.0;
    assert_eq!(client.admitted(&create), 30);
}

#[test]
fn an_invalid_request_is_not_counted_but_a_failed_one_is() {
    let mut client = Client::dedyx();
    client.sandbox.account_mut().access = Access::CreationPaused;
    assert!((0..50).all(|_| client.post("/payments", "a", "not JSON").status == 422));
    assert_eq!(client.admitted(&client.request("POST /payments")), 30);
}

#[test]
fn all_viewers_of_a_token_share_its_counter() {
    let mut client = Client::dedyx();
    let [first, second] = [(); 2].map(|()| anonymous(&format!("GET /payments/{}", client.payment().token)));
    assert_eq!(client.admitted(&first), 120);
    assert_eq!(client.admitted(&from("10.0.0.2", first)), 0);
    assert_eq!(client.admitted(&second), 120);
    assert_eq!(client.admitted(&client.request("GET /payments")), 120);
}

#[test]
fn rotation_is_counted_by_the_secret_presented_even_a_wrong_one() {
    let mut client = Client::dedyx();
    assert_eq!(client.send(&rotation("wrong")).status, 401);
    assert_eq!(client.admitted(&rotation("wrong")), 4);
    assert_eq!(client.admitted(&rotation(&client.sandbox.keys().rotation_secret.clone())), 5);
    assert!((0..10).all(|_| client.send(&rotation("")).status == 401));
}

#[test]
fn rotation_revokes_the_old_key_and_resets_no_counter() {
    let mut client = Client::dedyx();
    let old = client.request("POST /payments");
    client.admitted(&old);
    let rotated = client.send(&rotation(&client.sandbox.keys().rotation_secret.clone()));
    assert_eq!(body(&rotated)["api_key"], client.sandbox.keys().api_key);
    assert_eq!([client.send(&old).status, client.call("POST /payments").status], [401, 429]);
}

#[test]
fn nginx_admits_one_more_than_the_burst_and_then_its_rate() {
    for (request, at_once, every_ms) in [
        (anonymous("GET /payments"), 31, 100.0),
        (anonymous("GET /payments/token"), 21, 200.0),
        (rotation(""), 4, 62_500.0),
        (Request::new("GET", "/pay/token"), 51, 50.0),
    ] {
        let mut client = Client::new(Provider::Dedyx, json!({}));
        assert_eq!(client.admitted(&request), at_once);
        client.now += every_ms - 1.0;
        assert_eq!(client.admitted(&request), 0);
        client.now += 1.0;
        assert_eq!(client.admitted(&request), 1);
        assert_eq!(client.admitted(&from("10.0.0.2", request)), at_once);
    }
}

#[test]
fn nginx_refuses_in_html_with_no_retry_after_or_cors() {
    let mut client = Client::new(Provider::Dedyx, json!({}));
    let status = anonymous("GET /payments/token");
    assert_eq!(client.send(&status).header("access-control-allow-origin"), Some("*"));
    client.admitted(&status);
    let names: Vec<_> = client.send(&status).headers.iter().map(|(name, _)| *name).collect();
    assert_eq!(names, ["Content-Type", "Date"]);
    assert!(client.send(&status).body.starts_with("<html>"));
}

#[test]
fn an_address_may_have_30_requests_in_progress() {
    let mut client = Client::new(Provider::Dedyx, json!({ "latencyMs": 500 }));
    let page = Request::new("GET", "/");
    client.sandbox.fail_next(Fault::Hang);
    assert_eq!(client.sandbox.handle(&page, NOON), Reply::Hung);
    assert_eq!(client.admitted(&page), 29);
    client.now += 10_000.0;
    assert_eq!(client.admitted(&page), 29);
    client.sandbox.hang_up(&page.address);
    assert_eq!(client.admitted(&page), 1);
}
