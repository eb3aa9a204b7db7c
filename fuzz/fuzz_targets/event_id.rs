//! A signature covers several headers joined into one text. Splitting that text at other places, such as
//! `a.b` + `c` into `a` + `b.c`, must never verify under another event id.
#![no_main]

use tillwatch::webhook::{Scheme, Secret, Settings, Verifier};

const NOW: f64 = 1_800_000_000_000.0;
const HEADERS: [&str; 3] = ["id", "timestamp", "topic"];
const PLACEHOLDERS: [&str; 3] = ["{id}", "{timestamp}", "{header:topic}"];
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
const TIMESTAMPS: [&str; 3] = ["1800000000", "2027-01-15T08:00:00.5", "2027-01-15T08:00:00Z"];

fn verifier(scheme: Scheme) -> Option<Verifier> {
    let scheme = Scheme { header: "sig".into(), ..scheme };
    Verifier::new(scheme, &[Secret::Bytes(b"key")], Settings::default()).ok()
}

libfuzzer_sys::fuzz_target!(|input: ([u8; 3], &str, &str)| {
    let ([order, joiner, timestamp], id, topic) = input;
    let order = ORDERS[usize::from(order) % ORDERS.len()];
    let joiner = ["", ".", ":", "::"][usize::from(joiner) % 4];
    let genuine =
        [id.trim_ascii(), TIMESTAMPS[usize::from(timestamp) % TIMESTAMPS.len()], topic.trim_ascii()];
    let text = order.map(|part| genuine[part]).join(joiner);
    let scheme = Scheme {
        content: order.map(|part| PLACEHOLDERS[part]).join(joiner) + "{body}",
        id_header: "id".into(),
        timestamp_header: "timestamp".into(),
        ..Scheme::default()
    };
    let Some(receiver) = verifier(scheme).filter(|_| text.len() <= 48) else { return };
    let sender = verifier(Scheme::default()).unwrap();
    let (_, signature) = sender.sign_delivery(|_| None::<&str>, text.as_bytes(), "", NOW).unwrap().remove(0);

    let mut ids = Vec::new();
    for (first_end, _) in text.match_indices(joiner) {
        let rest = &text[first_end + joiner.len()..];
        for second_end in
            (0..rest.len()).filter(|&at| rest.get(at..).is_some_and(|end| end.starts_with(joiner)))
        {
            let values = [&text[..first_end], &rest[..second_end], &rest[second_end + joiner.len()..]];
            let header = |name: &str| match order.iter().position(|&part| HEADERS[part] == name) {
                Some(at) => Some(values[at]),
                None => Some(signature.as_str()),
            };
            ids.extend(receiver.verify_delivery(header, b"", NOW).ok().map(|delivery| delivery.id));
        }
    }
    ids.dedup();
    assert!(ids.len() <= 1, "{text:?} verifies as each of {ids:?} under {receiver:?}");
});
