//! Reads a delivery's signature, timestamp and id from its headers, and writes such headers.

use alloc::string::String;
use alloc::vec::Vec;

use super::content::{Content, Values};
use super::error::Refusal;
use super::scheme::Scheme;
use super::syntax::{MAX_HEADER_BYTES, MAX_SIGNATURES, items};
use super::{hook0, mac, timestamp};
use crate::Millis;
use crate::text::concat;

/// Gives the value of the header with this lower-case name.
pub(crate) type Lookup<'a> = &'a dyn Fn(&str) -> Option<String>;

/// What a delivery's headers say. None of it can be trusted until a signature has been checked.
pub(crate) struct ParsedHeaders {
    /// The well-formed signatures, decoded, one after another.
    pub(crate) signatures: Vec<u8>,
    pub(crate) signed_at: Option<Millis>,
    /// The id header, as the very text that `around_body` holds.
    pub(crate) id: Option<String>,
    /// The signed text before the body, and after it.
    pub(crate) around_body: [String; 2],
}

impl ParsedHeaders {
    pub(super) fn parse(scheme: &Scheme, content: &Content, lookup: Lookup) -> Result<Self, Refusal> {
        let header = |name: &str| required(scheme, name, lookup);
        let header_if_named = |name: &str| (!name.is_empty()).then(|| header(name)).transpose();
        let list = header(&scheme.header)?;
        let timestamp_header = header_if_named(&scheme.timestamp_header)?;
        let id = header_if_named(&scheme.id_header)?;

        let items = items(&list, &scheme.separator);
        let hook0_names = content.has_hook0_headers().then(|| hook0::signed_names(&items)).flatten();
        let prefix = if hook0_names.is_some() { hook0::PREFIX } else { &scheme.prefix };
        let signatures = signatures(scheme, prefix, &items)?;

        let timestamp = timestamp_header.as_deref().or(listed_timestamp(scheme, &items)?);
        let parse = |text| timestamp::parse(text, scheme.timestamp_unit).ok_or(Refusal::BadTimestamp);
        let signed_at = timestamp.map(parse).transpose()?;

        let hook0_headers = hook0_names.map(|names| hook0::signed_text(names, lookup));
        let values = Values {
            timestamp: timestamp.unwrap_or_default(),
            id: id.as_deref().unwrap_or_default(),
            hook0_headers: hook0_headers.transpose()?.unwrap_or_default(),
            header: &header,
        };
        if !content.delimits_id(values.id, values.timestamp) {
            return Err(Refusal::AmbiguousId);
        }
        let around_body = content.around_body(&values)?;
        Ok(Self { signatures, signed_at, id, around_body })
    }
}

/// The value of the header `name`, or of its alias, without the white space around it.
pub(super) fn required(scheme: &Scheme, name: &str, lookup: Lookup) -> Result<String, Refusal> {
    let find = |name: &str| lookup(&name.to_ascii_lowercase()).filter(|value| !value.is_empty());
    let value = find(name).or_else(|| find(&scheme.alias_of(name)?)).unwrap_or_default();
    match value.trim_ascii() {
        "" => Err(Refusal::MissingHeader(name.into())),
        trimmed if trimmed.len() > MAX_HEADER_BYTES => Err(Refusal::Oversized),
        trimmed if trimmed.len() < value.len() => Ok(trimmed.into()),
        _ => Ok(value),
    }
}

fn timestamp_in<'a>(scheme: &Scheme, item: &'a str) -> Option<&'a str> {
    item.strip_prefix(&scheme.timestamp_prefix).filter(|_| !scheme.timestamp_prefix.is_empty())
}

/// Those of the items that begin with `prefix` and are well formed. A broken one does not hide the others.
fn signatures(scheme: &Scheme, prefix: &str, items: &[&str]) -> Result<Vec<u8>, Refusal> {
    let others = items.iter().filter(|item| timestamp_in(scheme, item).is_none());
    let mut found = Vec::new();
    for (count, text) in others.filter_map(|item| item.strip_prefix(prefix)).enumerate() {
        if count == MAX_SIGNATURES {
            return Err(Refusal::Oversized);
        }
        if let Some(mac) = mac::decode(text, scheme.encoding, scheme.hash) {
            found.extend_from_slice(&mac);
        }
    }
    if found.is_empty() { Err(Refusal::NoSignature) } else { Ok(found) }
}

/// The one timestamp among the items, in a scheme that lists it there.
fn listed_timestamp<'a>(scheme: &Scheme, items: &[&'a str]) -> Result<Option<&'a str>, Refusal> {
    let mut listed = items.iter().filter_map(|item| timestamp_in(scheme, item));
    match listed.next() {
        None if scheme.timestamp_prefix.is_empty() => Ok(None),
        Some(first) if listed.all(|other| other == first) => Ok(Some(first)),
        _ => Err(Refusal::BadTimestamp),
    }
}

/// The headers that `ParsedHeaders::parse` would take this signature, timestamp and id from.
pub(super) fn write(scheme: &Scheme, mac: &[u8], timestamp: &str, id: &str) -> Vec<(String, String)> {
    let mut list = concat(&[&scheme.prefix, &scheme.encoding.encode(mac)]);
    if !scheme.timestamp_prefix.is_empty() {
        list = concat(&[&scheme.timestamp_prefix, timestamp, &scheme.separator, &list]);
    }
    let mut headers = Vec::new();
    for (name, value) in
        [(&scheme.header, &*list), (&scheme.timestamp_header, timestamp), (&scheme.id_header, id)]
    {
        if !name.is_empty() {
            headers.push((name.to_ascii_lowercase(), value.into()));
        }
    }
    headers
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Reads a Stripe header in which `SIG` stands for a well-formed signature.
    fn count(header: &str) -> Result<usize, Refusal> {
        let scheme = Scheme::preset("stripe").unwrap();
        let content = Content::parse(&scheme.content, "").unwrap();
        let lookup = |_: &str| Some(header.replace("SIG", &"aB".repeat(32)));
        Ok(ParsedHeaders::parse(&scheme, &content, &lookup)?.signatures.len() / 32)
    }

    #[test]
    fn order_spaces_and_other_versions_do_not_matter() {
        assert_eq!(count(" v1=SIG , v0=SIG,,t=1,v1=SIG"), Ok(2));
    }

    #[test]
    fn a_broken_signature_does_not_hide_a_whole_one() {
        assert_eq!(count("t=1,v1=zz,v1=SIG00,v1=SIG"), Ok(1));
        assert_eq!(count("t=1,v1=zz,v1=SIG00,v0=SIG"), Err(Refusal::NoSignature));
    }

    #[test]
    fn there_is_exactly_one_timestamp_and_it_is_a_time() {
        for timestamp in ["", "t=", "t=-1", "t=1.5", "t=1e9", "t=١", "t=1,t=2"] {
            assert_eq!(count(&format!("{timestamp},v1=SIG")), Err(Refusal::BadTimestamp), "{timestamp}");
        }
        assert_eq!(count("t=1,v1=SIG, t=1,v1=SIG"), Ok(2));
    }

    #[test]
    fn the_limits_are_exact() {
        let listing = |signatures| count(&format!("t=1{}", ",v1=SIG".repeat(signatures)));
        assert_eq!((listing(32), listing(33)), (Ok(32), Err(Refusal::Oversized)));
        let padded = |bytes: usize| count(&format!("t=1,v1=SIG,{}", "x".repeat(bytes - 72)));
        assert_eq!((padded(8192), padded(8193)), (Ok(1), Err(Refusal::Oversized)));
    }
}
