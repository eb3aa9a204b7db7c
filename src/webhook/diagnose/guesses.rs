//! The custom schemes that a delivery's headers suggest, simplest first.

use super::Capture;
use crate::webhook::content::{BODY, ID, TIMESTAMP, URL};
use crate::webhook::header::{MAX_HEADER_BYTES, items};
use crate::webhook::key::Tag;
use crate::webhook::{Encoding, Hash, KeyForm, Scheme, TimeUnit};

const SEPARATORS: [&str; 4] = ["", ",", ";", " "];
const KEY_FORMS: [KeyForm; 4] = [KeyForm::Utf8, KeyForm::Hex, KeyForm::Base64, KeyForm::Sha256];
const JOINERS: [&str; 7] = [".", ":", "", "\n", "|", ",", ";"];
/// Stands for the signature's own prefix, less its punctuation: `v0=` goes with `v0:{timestamp}:{body}`.
const VERSION: &str = "{version}";
const ORDERS: [&[&str]; 10] = [
    &[BODY],
    &[TIMESTAMP, BODY],
    &[BODY, TIMESTAMP],
    &[VERSION, TIMESTAMP, BODY],
    &[ID, TIMESTAMP, BODY],
    &[TIMESTAMP, ID, BODY],
    &[ID, BODY],
    &[URL, BODY],
    &[URL, TIMESTAMP, BODY],
    &[TIMESTAMP, URL, BODY],
];

/// The length of a signature in each form. Base64 may have lost its padding.
const FORMS: [(usize, Encoding, Hash); 6] = [
    (64, Encoding::Hex, Hash::Sha256),
    (128, Encoding::Hex, Hash::Sha512),
    (44, Encoding::Base64, Hash::Sha256),
    (43, Encoding::Base64, Hash::Sha256),
    (88, Encoding::Base64, Hash::Sha512),
    (86, Encoding::Base64, Hash::Sha512),
];

/// Boxed, since each layer of `flat_map` would otherwise be compiled into the next one several times over.
type Guesses<'a> = Box<dyn Iterator<Item = Scheme> + 'a>;

fn refine<'a>(guesses: Guesses<'a>, variants: impl Fn(Scheme) -> Vec<Scheme> + 'a) -> Guesses<'a> {
    let variants: Box<dyn Fn(Scheme) -> Vec<Scheme> + 'a> = Box::new(variants);
    Box::new(guesses.flat_map(variants))
}

/// The headers that are short enough for a verifier to read.
fn readable_headers(capture: Capture<'_>) -> impl Iterator<Item = &(String, String)> {
    capture.headers.iter().filter(|(_, value)| value.len() <= MAX_HEADER_BYTES)
}

pub(super) fn schemes(capture: Capture<'_>) -> Guesses<'_> {
    let guesses = Box::new(readable_headers(capture).flat_map(|(name, value)| signatures(name, value)));
    let guesses = refine(guesses, move |scheme| contents(capture, &scheme));
    let guesses = refine(guesses, move |scheme| timestamps(capture, scheme));
    let guesses = refine(guesses, move |scheme| ids(capture, scheme));
    refine(guesses, |scheme| KEY_FORMS.iter().map(|&key| Scheme { key, ..scheme.clone() }).collect())
}

/// The ways in which a header could hold a signature.
fn signatures(name: &str, value: &str) -> Vec<Scheme> {
    let mut found = Vec::new();
    for separator in SEPARATORS.into_iter().filter(|separator| value.contains(separator)) {
        for item in items(value, separator) {
            for (length, encoding, hash) in FORMS {
                let Some((prefix, text)) = split_end(item, length) else { continue };
                if is_label(prefix) && Tag::decode(text, encoding, hash).is_some() {
                    let (header, prefix, separator) = (name.into(), prefix.into(), separator.into());
                    found.push(Scheme { header, prefix, separator, encoding, hash, ..Scheme::default() });
                }
            }
        }
    }
    found.dedup();
    found
}

fn split_end(text: &str, length: usize) -> Option<(&str, &str)> {
    text.split_at_checked(text.len().checked_sub(length)?)
}

/// Whether `prefix` will be the same in the next delivery. One that holds a timestamp or a signature will not.
fn is_label(prefix: &str) -> bool {
    prefix.len() <= 32
        && !prefix.ends_with(|c: char| c.is_ascii_alphanumeric())
        && !prefix.as_bytes().windows(4).any(|run| run.iter().all(u8::is_ascii_digit))
}

fn contents(capture: Capture, scheme: &Scheme) -> Vec<Scheme> {
    let version = scheme.prefix.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
    let lacks =
        |part: &&str| (*part == URL && capture.url.is_empty()) || (*part == VERSION && version.is_empty());
    let mut found = Vec::new();
    for order in ORDERS.into_iter().filter(|order| !order.iter().any(lacks)) {
        for joiner in JOINERS {
            found.push(Scheme { content: order.join(joiner).replace(VERSION, version), ..scheme.clone() });
        }
    }
    found.dedup();
    found
}

fn timestamps(capture: Capture, scheme: Scheme) -> Vec<Scheme> {
    if !scheme.content.contains(TIMESTAMP) {
        return vec![scheme];
    }
    let mut found = Vec::new();
    for (name, value) in readable_headers(capture) {
        let is_list = *name == scheme.header;
        for item in items(value, if is_list { &scheme.separator } else { "" }) {
            let prefix = item.trim_end_matches(|c: char| c.is_ascii_digit());
            let timestamp_unit = match item.len() - prefix.len() {
                9 | 10 => TimeUnit::Seconds,
                12 | 13 => TimeUnit::Milliseconds,
                _ => continue,
            };
            if is_list && is_label(prefix) {
                found.push(Scheme { timestamp_prefix: prefix.into(), timestamp_unit, ..scheme.clone() });
            } else if prefix.is_empty() {
                found.push(Scheme { timestamp_header: name.clone(), timestamp_unit, ..scheme.clone() });
            }
        }
    }
    found
}

fn ids(capture: Capture, scheme: Scheme) -> Vec<Scheme> {
    if !scheme.content.contains(ID) {
        return vec![scheme];
    }
    let names = capture.headers.iter().map(|(name, _)| name);
    let suggests_id = |name: &&String| {
        ["id", "event", "delivery"].iter().any(|word| name.to_ascii_lowercase().contains(word))
    };
    names.filter(suggests_id).map(|name| Scheme { id_header: name.clone(), ..scheme.clone() }).collect()
}
