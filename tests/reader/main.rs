//! The reader, natively. The built package is held to the same `cases.json`, in Node and in browsers.
#![cfg(feature = "std")]

use serde_json::{Value, json};
use tillwatch::parsers::Native;
use tillwatch::payment::{Field, Layout, Outcome, Payment};
use time::OffsetDateTime;
use time::format_description::well_known::Rfc3339;

fn cases(name: &str) -> Value {
    serde_json::from_str::<Value>(include_str!("cases.json")).unwrap()[name].take()
}

fn read(layout: &Layout, reply: &Value) -> Payment<Value> {
    layout.read::<Native>(&reply.to_string()).unwrap()
}

fn expiry(text: &Value) -> Option<f64> {
    read(&Layout::new(), &json!({"status": "pending", "expires_at": text})).expires_at
}

#[test]
fn every_spelling_of_a_moment_reads_as_that_moment() {
    for (moment, spellings) in cases("expiry").as_object().unwrap() {
        let millis = OffsetDateTime::parse(moment, &Rfc3339).unwrap().unix_timestamp_nanos() / 1_000_000;
        for text in spellings.as_array().unwrap() {
            assert_eq!(expiry(text), Some(millis as f64), "{text}");
        }
    }
}

#[test]
fn an_impossible_early_or_ambiguous_date_is_no_expiry() {
    for text in cases("noExpiry").as_array().unwrap() {
        assert_eq!(expiry(text), None, "{text}");
    }
}

#[test]
fn only_an_exponent_or_decimals_changes_an_amount() {
    let cases: Vec<(String, Option<u8>, Option<String>)> = serde_json::from_value(cases("amounts")).unwrap();
    for (sent, decimals, expected) in cases {
        let layout = Layout::new().field(Field::Amount, "sum").field(Field::Received, "sum");
        let layout = decimals.into_iter().fold(layout, Layout::decimals);
        let reply = json!({"status": "pending", "sum": sent});
        let payment = read(&layout, &reply);
        assert_eq!([&payment.amount, &payment.received], [&expected; 2], "{sent}");
    }
}

#[test]
fn a_memo_is_never_taken_for_a_number() {
    let layout = Layout::new().field(Field::Memo, "tag").field(Field::Uri, "link").decimals(6);
    let payment = read(&layout, &json!({"status": "pending", "tag": "12e4", "link": "ripple:r1?dt=12e4"}));
    assert_eq!([payment.memo.unwrap(), payment.uri.unwrap()], ["12e4", "ripple:r1?dt=12e4"]);
}

#[test]
fn expires_in_takes_seconds_left_but_not_a_unix_time() {
    let layout = Layout::new().field(Field::ExpiresIn, "left");
    let left = |left: Value| read(&layout, &json!({"status": "pending", "left": left})).expires_in;
    assert_eq!([874, 0, -2].map(|seconds| left(seconds.into()).unwrap()), [874_000.0, 0.0, -2_000.0]);
    assert_eq!([Value::Null, "soon".into(), 1_799_582_400.into()].map(left), [None; 3]);
}

#[test]
fn a_boolean_can_mean_paid() {
    let layout = Layout::new().field(Field::Status, "paid").status(Outcome::Paid, "true");
    let outcomes = [true, false].map(|paid| read(&layout, &json!({"paid": paid})).outcome);
    assert_eq!(outcomes, [Outcome::Paid, Outcome::Unknown]);
}

#[test]
fn a_computed_field_can_combine_two_members() {
    let layout =
        Layout::new().status(Outcome::Checking, "Expired/PaidLate").computed(Field::Status, |reply| {
            let text = |path| tillwatch::json::text::<Native>(reply, path);
            Some(format!("{}/{}", text("status")?, text("more")?))
        });
    let payment = read(&layout, &json!({"status": "Expired", "more": "PaidLate"}));
    assert_eq!(payment.outcome, Outcome::Checking);
}

#[test]
fn a_status_that_is_listed_twice_is_never_paid() {
    use Outcome::*;
    for other in [Pending, Checking, Expired, Cancelled, Failed, Unknown] {
        let layout = Layout::new().status(Paid, "DONE").status(other, "done");
        assert_eq!(read(&layout, &json!({"status": "Done"})).outcome, other);
    }
}

#[test]
fn a_tills_reply_is_read_whatever_the_layout_says() {
    let layout = Layout::new().field(Field::Amount, "sum").status(Outcome::Paid, "pending").decimals(8);
    let reply =
        json!({"format": "tillwatch-status/1", "status": "pending", "amount": "24.90", "expiresIn": 60});
    let payment = read(&layout, &reply);
    assert_eq!((payment.outcome, payment.amount.as_deref()), (Outcome::Pending, Some("24.90")));
    assert_eq!(payment.expires_in, Some(60_000.0));
}
