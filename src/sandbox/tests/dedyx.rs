use super::*;

const DAY: Millis = 86_400_000.0;

#[test]
fn a_replay_is_a_201_with_the_original_reply() {
    let mut client = Client::dedyx();
    let first = client.post("/payments", "order-1", r#"{"amount": 0.00000070, "order_id": "A"}"#);
    client.sandbox.pay(body(&first)["id"].as_str().unwrap(), None, NOON).unwrap();
    client.sandbox.account_mut().access = Access::BetaExpired;
    assert_eq!(client.post("/payments", "order-1", r#"{"amount": 0.00000070, "order_id": "A"}"#), first);
    assert_eq!(first.status, 201);
    assert_eq!([&body(&first)["amount"], &body(&first)["order_id"]], ["0.00000070", "A"]);
}

#[test]
fn a_key_is_tied_to_its_body_until_it_is_forgotten() {
    let mut client = Client::dedyx();
    client.post("/payments", "order-1", r#"{"amount": 1}"#);
    client.now += DAY - 1.0;
    assert_eq!(client.post("/payments", "order-1", r#"{"amount": 2}"#).status, 409);
    client.now += 1.0;
    assert_eq!(client.post("/payments", "order-1", r#"{"amount": 1}"#).status, 201);
    assert_eq!(client.sandbox.payments().count(), 2);
}

#[test]
fn a_key_in_the_wrong_header_protects_nothing() {
    let mut client = Client::new(Provider::Dedyx, json!({ "idempotencyHeader": "X-Request-Key" }));
    client.post("/payments", "order-1", "{}");
    client.post("/payments", "order-1", "{}");
    assert_eq!(client.sandbox.payments().count(), 2);
}

#[test]
fn a_missing_wrong_or_inactive_key_is_a_401() {
    let mut client = Client::dedyx();
    assert_eq!(client.send(&anonymous("GET /payments")).status, 401);
    assert_eq!(client.send(&anonymous("GET /payments").with_header("X-API-Key", "wrong")).status, 401);
    assert_eq!(client.call("GET /payments").status, 200);
    client.sandbox.account_mut().active = false;
    assert_eq!(client.call("GET /payments").status, 401);
}

#[test]
fn closed_access_refuses_only_creation() {
    for code in ["beta_not_activated", "beta_expired", "creation_paused", "account_inactive"] {
        let mut client = Client::dedyx();
        let id = client.payment().id;
        client.sandbox.account_mut().access = serde_json::from_value(code.into()).unwrap();
        let refusal = client.call("POST /payments");
        assert_eq!((refusal.status, &body(&refusal)["detail"]["code"]), (403, &code.into()));
        assert!(body(&refusal)["detail"]["message"].is_string());
        assert_eq!(body(&client.call("GET /merchant/limits"))["code"], code);
        assert_eq!(client.call(&format!("GET /payments/{id}/details")).status, 200);
    }
}

#[test]
fn the_daily_quota_returns_at_midnight_utc_and_replays_spend_none() {
    let mut client = Client::new(Provider::Dedyx, json!({ "account": { "dailyQuota": 2, "totalQuota": 3 } }));
    let mut create = |key, now| {
        client.now = now;
        body(&client.post("/payments", key, "{}"))["detail"]["code"].as_str().unwrap_or("made").to_owned()
    };
    assert_eq!(["a", "a", "a", "b", "a"].map(|key| create(key, NOON)), ["made"; 5]);
    assert_eq!(create("c", NOON + DAY / 2.0 - 1.0), "daily_quota_exhausted");
    assert_eq!(["c", "d"].map(|key| create(key, NOON + DAY / 2.0)), ["made", "total_quota_exhausted"]);
    let limits = body(&client.call("GET /merchant/limits"));
    assert_eq!(limits["daily_quota"], json!({ "limit": 2, "used": 1, "remaining": 1 }));
}

#[test]
fn an_address_takes_one_unfinished_payment_of_each_amount() {
    let mut client = Client::dedyx();
    let first = client.post("/payments", "a", r#"{"address": "T1", "amount": "50"}"#);
    let clash = client.post("/payments", "b", r#"{"address": "T1", "amount": 50.00}"#);
    assert_eq!(clash.status, 409);
    assert_eq!(
        clash.body,
        r#"{"detail":"Finish the current payment with this amount on this address first"}"#
    );
    assert_eq!(client.post("/payments", "c", r#"{"address": "T1", "amount": "5"}"#).status, 201);
    client.sandbox.expire(body(&first)["id"].as_str().unwrap(), NOON).unwrap();
    assert_eq!(client.post("/payments", "b", r#"{"address": "T1", "amount": 50.00}"#).status, 201);
}

#[test]
fn a_create_needs_a_webhook_and_an_address_of_ones_own() {
    let mut client = Client::new(Provider::Dedyx, json!({ "webhookUrl": null, "foreignAddresses": ["T2"] }));
    assert_eq!(client.call("POST /payments").status, 409);
    for (url, status) in [("http://shop.example/", 422), ("https://", 422), ("https://shop.example/", 200)] {
        let put = client.request("PUT /merchant/webhook").with_body(json!({ "url": url }).to_string());
        assert_eq!(client.send(&put).status, status, "{url}");
    }
    assert_eq!(body(&client.call("GET /merchant/webhook"))["url"], "https://shop.example/");
    assert_eq!(client.post("/payments", "a", r#"{"address": "T1"}"#).status, 201);
    assert_eq!(client.post("/payments", "b", r#"{"address": "T2"}"#).status, 409);
}

#[test]
fn only_a_pending_payment_can_be_cancelled() {
    let mut client = Client::dedyx();
    let [pending, checking] = [client.payment().id, client.payment().id];
    client.sandbox.check(&checking, NOON).unwrap();
    assert_eq!(body(&client.call(&format!("POST /payments/{pending}/cancel")))["status"], "CANCELLED");
    let statuses =
        [&pending, &checking, "nothing"].map(|id| client.call(&format!("POST /payments/{id}/cancel")).status);
    assert_eq!(statuses, [409, 409, 404]);
}

#[test]
fn a_body_may_be_64_kib_and_no_more() {
    let mut client = Client::dedyx();
    let padded = |length: usize| format!("{{{}}}", " ".repeat(length - 2));
    assert_eq!(
        [65_536, 65_537].map(|length| client.post("/payments", "a", &padded(length)).status),
        [201, 413]
    );
}

#[test]
fn a_422_lists_the_field_and_the_reason() {
    let mut client = Client::new(Provider::Dedyx, json!({ "required": ["order.id"] }));
    for (sent, location) in [
        ("[]", json!(["body"])),
        ("{}", json!(["body", "order", "id"])),
        (r#"{"order": {"id": 1}, "amount": "-5"}"#, json!(["body", "amount"])),
        (r#"{"order": {"id": 1}, "amount": 0.00}"#, json!(["body", "amount"])),
    ] {
        let refusal = client.post("/payments", "a", sent);
        assert_eq!((refusal.status, &body(&refusal)["detail"][0]["loc"]), (422, &location));
    }
}

#[test]
fn the_public_status_shows_what_a_buyer_needs_and_no_more() {
    let mut client = Client::dedyx();
    let made = body(&client.post("/payments", "a", r#"{"amount": "5.10", "address": "T1", "email": "a@b"}"#));
    let status =
        client.send(&anonymous(&format!("GET /payments/{}", made["public_token"].as_str().unwrap())));
    let expected = json!({
        "status": "PENDING", "amount": "5.10", "currency": "USDT", "network": "TRON", "address": "T1",
        "expires_at": "2027-01-10T12:15:00Z",
    });
    assert_eq!(body(&status), expected);
    assert_eq!(status.header("date"), Some("Sun, 10 Jan 2027 12:00:00 GMT"));
    assert_eq!(client.call(&format!("GET /payments/{}", made["id"].as_str().unwrap())).status, 404);
}

#[test]
fn time_expires_a_pending_payment_but_not_one_being_checked() {
    let mut client = Client::dedyx();
    let [checking, pending] = [client.payment().id, client.payment().id];
    client.sandbox.check(&checking, NOON).unwrap();
    let mut statuses_at = |now| {
        client.sandbox.advance(now);
        client.sandbox.payments().map(|payment| payment.status).collect::<Vec<_>>()
    };
    assert_eq!(statuses_at(NOON + 899_999.0), [Status::Checking, Status::Pending]);
    assert_eq!(statuses_at(NOON + 900_000.0), [Status::Checking, Status::Expired]);
    assert_eq!(client.sandbox.pay(&pending, None, NOON + DAY), Err(ChangeError::Already(Status::Expired)));
    assert_eq!(client.sandbox.pay(&checking, None, NOON + DAY), Ok(()));
}

#[test]
fn paging_lists_each_payment_once_while_more_arrive() {
    let mut client = Client::dedyx();
    let mut expected: Vec<_> = (0..5).map(|_| Value::from(client.payment().id)).collect();
    let (mut listed, mut query) = (Vec::new(), Some(String::new()));
    while let Some(cursor) = query {
        let page = body(&client.call(&format!("GET /payments/page?limit=2{cursor}")));
        listed.extend(page["items"].as_array().unwrap().iter().map(|item| item["id"].clone()));
        query = page["next_cursor"].as_str().map(|next| format!("&cursor={next}"));
        client.payment();
    }
    expected.reverse();
    assert_eq!(listed, expected);
}
