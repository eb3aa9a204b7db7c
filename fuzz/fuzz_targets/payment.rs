//! The reader agrees with other parsers: serde_json on paths, `time` on dates, and `Amount` on decimals.
#![no_main]

use serde_json::{Value, json};
use tillwatch::parsers::Native;
use tillwatch::payment::{Amount, Field, Layout};
use time::OffsetDateTime;
use time::format_description::well_known::Rfc3339;

const YEAR_2001: f64 = 978_307_200_000.0;

libfuzzer_sys::fuzz_target!(|text: &str| {
    check_paths(text);
    check_date(text);
    check_amount(text);
    if let Some((a, b)) = text.split_once(' ') {
        check_sum(a, b);
    }
});

fn check_paths(reply: &str) {
    let payment = Layout::new().field(Field::Status, "s.-1").read::<Native>(reply);
    let parsed = serde_json::from_str::<Value>(reply).unwrap_or_default();
    if !parsed["format"].is_null() {
        return;
    }
    let status = payment.map(|payment| payment.status);
    match parsed["s"].as_array().and_then(|items| items.last()).unwrap_or(&parsed["s"]["-1"]) {
        Value::String(text) if !text.is_empty() => assert_eq!(status.as_ref(), Some(text)),
        Value::Bool(flag) => assert_eq!(status, Some(flag.to_string())),
        number @ Value::Number(_) => {
            assert_eq!(&serde_json::from_str::<Value>(&status.unwrap()).unwrap(), number)
        }
        _ => assert_eq!(status, None),
    }
}

fn check_date(text: &str) {
    let reply = json!({"status": "pending", "expires_at": text}).to_string();
    let ours = Layout::new().read::<Native>(&reply).unwrap().expires_at;
    assert!(ours.is_none_or(|millis| (YEAR_2001..1e15).contains(&millis)));
    // `time` also takes a leap second, and any character between the date and the time.
    if let Ok(moment) = OffsetDateTime::parse(text, &Rfc3339)
        && matches!(text.as_bytes()[10], b'T' | b't' | b' ')
        && &text[17..19] != "60"
    {
        let millis = (moment.unix_timestamp_nanos() / 1_000_000) as f64;
        assert_eq!(ours, Some(millis).filter(|&millis| millis >= YEAR_2001));
    }
}

fn check_amount(text: &str) {
    let reply = json!({"status": "pending", "sum": text}).to_string();
    let ours = Layout::new().field(Field::Amount, "sum").decimals(8).read::<Native>(&reply).unwrap().amount;
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let expected = Amount::parse(text)
        .and(exponent.parse::<i64>().ok())
        .filter(|exponent| (-100..=100).contains(exponent))
        .map(|exponent| Amount::parse(&format!("{digits}e{}", exponent - 8)).unwrap().to_string());
    assert_eq!(ours, expected);
}

fn check_sum(a: &str, b: &str) -> Option<()> {
    // A sum may have a million digits, and such inputs would slow the search to a crawl.
    for text in [a, b] {
        text.split(['e', 'E']).nth(1).unwrap_or("0").parse::<i8>().ok()?;
    }
    let minus_b = Amount::parse(&b.strip_prefix('-').map_or(format!("-{b}"), String::from))?;
    let (a, b) = (Amount::parse(a)?, Amount::parse(b)?);
    let sum = a.checked_add(&b)?;
    assert_eq!(sum.cmp(&a), b.cmp(&Amount::parse("0")?));
    assert_eq!(sum.checked_add(&minus_b)?, a);
    Some(())
}
