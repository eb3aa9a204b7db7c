//! The verifier as a Rust server uses it.
#![cfg(feature = "webhook")]

use std::collections::HashMap;

use tillwatch::webhook::{Refusal, Scheme, Secret, Settings, Verifier};

const NOW: f64 = 1_800_000_000_000.0;

fn verifier(scheme: Scheme) -> Verifier {
    let settings = Settings { url: "https://shop.example/", ..Settings::default() };
    Verifier::new(scheme, &[Secret::Bytes(b"a test key")], settings).unwrap()
}

fn preset(name: &str) -> Verifier {
    verifier(Scheme::preset(name).unwrap())
}

fn sign(verifier: &Verifier, body: &str) -> HashMap<String, String> {
    verifier.sign_delivery(|_| None::<&str>, body.as_bytes(), "msg_1", NOW).unwrap().into_iter().collect()
}

#[test]
fn the_id_is_the_signed_one_from_a_header_its_alias_or_the_body() {
    let body = r#"{"id": "evt_1"}"#;
    for (name, id) in [("standard", Some("msg_1")), ("stripe", Some("evt_1")), ("github", None)] {
        let verifier = preset(name);
        let padded = |(name, value): (String, String)| (name.replace("webhook-", "svix-"), value + "\x0c");
        let headers: HashMap<_, _> = sign(&verifier, body).into_iter().map(padded).collect();
        let delivery = verifier.verify_delivery(|name| headers.get(name), body.as_bytes(), NOW).unwrap();
        assert_eq!(delivery.id.as_deref(), id);
    }
}

#[test]
fn json_is_sorted_as_javascript_sorts_it() {
    let verifier = preset("nowpayments");
    let as_sent = self::verifier(Scheme { content: "{body}".into(), ..verifier.scheme().clone() });
    let pairs: Vec<(String, String)> =
        serde_json::from_str(include_str!("webhook/sorted-json.json")).unwrap();
    assert!(!pairs.is_empty());
    for (body, sorted) in pairs {
        let headers = sign(&as_sent, &sorted);
        let delivery = verifier.verify_delivery(|name| headers.get(name), body.as_bytes(), NOW);
        assert_eq!(delivery.map(|delivery| delivery.body), Ok(sorted.as_bytes().into()), "{body}");
    }
}

#[test]
fn arrays_may_have_been_signed_as_objects() {
    let verifier = preset("nowpayments");
    let signed = r#"{"a":{},"b":{"0":{"0":7},"1":8}}"#;
    let headers = sign(&verifier, signed);
    let delivery =
        verifier.verify_delivery(|name| headers.get(name), br#"{"b":[[7],8],"a":[]}"#, NOW).unwrap();
    assert_eq!(delivery.body, signed.as_bytes());
    assert_eq!(delivery.field("b.0.0").as_deref(), Some("7"));
}

#[test]
fn signing_says_what_it_lacks() {
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    let sign_json =
        |body: String| preset("nowpayments").sign_delivery(|_| Some(""), body.as_bytes(), "", NOW);
    assert!(sign_json(nested(64)).is_ok());
    assert_eq!(sign_json(nested(65)), Err(Refusal::NotJson));

    let content = "{header:Topic}.{body}".into();
    let verifier = verifier(Scheme { header: "Sig".into(), content, ..Scheme::default() });
    let sign_topic = |topic: Option<&str>| verifier.sign_delivery(|_| topic, b"", "", NOW);
    assert_ne!(sign_topic(Some("paid")).unwrap(), sign_topic(Some("failed")).unwrap());
    assert_eq!(sign_topic(None), Err(Refusal::MissingHeader("Topic".into())));
}
