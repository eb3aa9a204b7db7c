//! The custom schemes that a delivery's headers suggest, simplest first.

use alloc::borrow::ToOwned;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::capture::Capture;
use crate::text::{concat, contains, join, split_once};
use crate::webhook::content::{BODY, ID, TIMESTAMP, URL};
use crate::webhook::syntax::{MAX_HEADER_BYTES, items};
use crate::webhook::timestamp::{is_count, iso_8601};
use crate::webhook::{Encoding, Hash, KeyForm, Scheme, TimeUnit, mac};

const SEPARATORS: [&str; 4] = ["", ",", ";", " "];
const KEY_FORMS: [KeyForm; 4] = [KeyForm::Utf8, KeyForm::Hex, KeyForm::Base64, KeyForm::Sha256];
const JOINERS: [&str; 7] = [".", ":", "", "\n", "|", ",", ";"];

/// One part of what may be signed.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Body,
    Timestamp,
    Url,
    /// The signature's own prefix, less its punctuation: `v0=` goes with `v0:{timestamp}:{body}`.
    Version,
    /// The value of any one header.
    Header,
}

/// The sequences of parts that providers sign, the commonest first.
const ORDERS: [&[Part]; 11] = {
    use Part::*;
    [
        &[Body],
        &[Timestamp, Body],
        &[Body, Timestamp],
        &[Version, Timestamp, Body],
        &[Url, Body],
        &[Url, Timestamp, Body],
        &[Timestamp, Url, Body],
        &[Header, Timestamp, Body],
        &[Timestamp, Header, Body],
        &[Header, Body],
        &[Body, Header],
    ]
};

/// The length of a signature in each form. Base64 may have lost its padding.
const FORMS: [(usize, Encoding, Hash); 6] = [
    (64, Encoding::Hex, Hash::Sha256),
    (128, Encoding::Hex, Hash::Sha512),
    (44, Encoding::Base64, Hash::Sha256),
    (43, Encoding::Base64, Hash::Sha256),
    (88, Encoding::Base64, Hash::Sha512),
    (86, Encoding::Base64, Hash::Sha512),
];

/// No real delivery has more ways to hold a signature than this.
const MOST_SIGNATURES: usize = 256;

/// Gives `attempt` each guess that is built on one of the `signatures`, until it breaks.
pub(super) fn try_each(
    capture: Capture,
    signatures: &[Scheme],
    attempt: &mut dyn FnMut(&Scheme) -> ControlFlow<()>,
) -> ControlFlow<()> {
    for order in ORDERS {
        // An order that signs no header is tried once, with an empty name.
        let headers = if order.contains(&Part::Header) { capture.headers } else { &[Default::default()] };
        for signature in signatures {
            for mut scheme in with_timestamps(capture, signature, order) {
                for (header, _) in headers {
                    try_contents(&mut scheme, order, header, attempt)?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

/// Tries each way to join the parts of `order`, with each form of key.
fn try_contents(
    scheme: &mut Scheme,
    order: &[Part],
    header: &str,
    attempt: &mut dyn FnMut(&Scheme) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let is_id = names_an_id(header);
    scheme.id_header = if is_id { header.into() } else { String::new() };
    let signed_header = if is_id { ID.into() } else { concat(&["{header:", header, "}"]) };
    let version_length =
        scheme.prefix.bytes().rposition(|byte| byte.is_ascii_alphanumeric()).map_or(0, |at| at + 1);
    let version = scheme.prefix.get(..version_length).unwrap_or_default().to_owned();
    let mut texts = Vec::new();
    for part in order {
        texts.push(match part {
            Part::Body => BODY,
            Part::Timestamp => TIMESTAMP,
            Part::Url => URL,
            Part::Version => &version,
            Part::Header => &signed_header,
        });
    }
    if texts.contains(&"") {
        return ControlFlow::Continue(());
    }
    for joiner in if order.len() > 1 { &JOINERS[..] } else { &[""] } {
        scheme.content = join(&texts, joiner);
        for key in KEY_FORMS {
            scheme.key = key;
            attempt(scheme)?;
        }
    }
    ControlFlow::Continue(())
}

/// A header such as `X-Event-Type` must not become the id, or every later event of that type would be a duplicate.
fn names_an_id(header: &str) -> bool {
    let name = header.to_ascii_lowercase();
    ["id", "delivery", "idempotency-key"].iter().any(|ending| name.ends_with(ending))
}

/// The ways in which the headers could hold a signature, each as a scheme that signs the body alone.
pub(super) fn signatures(capture: Capture) -> Vec<Scheme> {
    let mut found: Vec<Scheme> = Vec::new();
    for (name, value) in capture.headers.iter().filter(|(_, value)| value.len() <= MAX_HEADER_BYTES) {
        for separator in SEPARATORS.iter().filter(|mark| mark.is_empty() || contains(value, mark)) {
            for item in items(value, separator) {
                for &(length, encoding, hash) in &FORMS {
                    let Some((prefix, text)) = split_end(item, length) else { continue };
                    if !is_label(prefix) || mac::decode(text, encoding, hash).is_none() {
                        continue;
                    }
                    let mut scheme = Scheme { encoding, hash, ..Scheme::default() };
                    scheme.header.push_str(name);
                    scheme.prefix.push_str(prefix);
                    scheme.separator.push_str(separator);
                    if found.len() < MOST_SIGNATURES {
                        found.push(scheme);
                    }
                }
            }
        }
    }
    found
}

/// What comes before the last `length` bytes, and those bytes.
fn split_end(text: &str, length: usize) -> Option<(&str, &str)> {
    text.split_at_checked(text.len().checked_sub(length)?)
}

/// Whether `prefix` will be the same in the next delivery. One that holds a timestamp or a signature will not.
fn is_label(prefix: &str) -> bool {
    let bytes = prefix.as_bytes();
    bytes.len() <= 32
        && !bytes.last().is_some_and(u8::is_ascii_alphanumeric)
        && !bytes.windows(4).any(|run| run.iter().all(u8::is_ascii_digit))
}

/// `scheme` with each place that its timestamp could be in, or as it is if `order` signs none.
fn with_timestamps(capture: Capture, scheme: &Scheme, order: &[Part]) -> Vec<Scheme> {
    let mut found = Vec::new();
    let mut add = |header: &str, prefix: &str, unit| {
        let mut scheme = scheme.clone();
        scheme.timestamp_header.push_str(header);
        scheme.timestamp_prefix.push_str(prefix);
        scheme.timestamp_unit = unit;
        found.push(scheme);
    };
    if !order.contains(&Part::Timestamp) {
        add("", "", scheme.timestamp_unit);
        return found;
    }
    for (name, value) in capture.headers.iter().filter(|(_, value)| value.len() <= MAX_HEADER_BYTES) {
        if *name != scheme.header {
            if let Some(unit) = unit_of(value.trim_ascii()) {
                add(name, "", unit);
            }
            continue;
        }
        for item in items(value, &scheme.separator) {
            let label_length = match split_once(item, "=") {
                Some((label, _)) => label.len() + 1,
                None => item.bytes().take_while(|byte| !byte.is_ascii_digit()).count(),
            };
            let Some((label, text)) = item.split_at_checked(label_length) else { continue };
            if let Some(unit) = unit_of(text).filter(|_| is_label(label)) {
                add("", label, unit);
            }
        }
    }
    found
}

/// The unit for a scheme in which `text` is a timestamp of our own era, if it can be one.
fn unit_of(text: &str) -> Option<TimeUnit> {
    match text.len() {
        9 | 10 if is_count(text) => Some(TimeUnit::Seconds),
        12 | 13 if is_count(text) => Some(TimeUnit::Milliseconds),
        _ => iso_8601(text).map(|_| TimeUnit::Seconds),
    }
}
