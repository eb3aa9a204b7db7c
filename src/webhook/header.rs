//! Reads and writes the headers that carry a signature.

use super::key::Tag;
use super::{Refusal, Scheme};

pub(super) const MAX_HEADER_BYTES: usize = 8 * 1024;
pub(super) const MAX_SIGNATURES: usize = 32;
/// How HTTP joins the values of a header that was sent twice.
pub(super) const REPEATED: &str = ", ";

/// The values of the headers that [`Scheme::header_names`] lists. One that is absent is empty.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fields<'a> {
    /// The signature header.
    pub signature: &'a str,
    /// The timestamp header.
    pub timestamp: &'a str,
    /// The id header.
    pub id: &'a str,
}

/// What a delivery's headers say, before any of it is trusted.
pub(super) struct Claim<'a> {
    pub(super) tags: Vec<Tag>,
    /// Digits, exactly as they were signed; empty in a scheme without a timestamp.
    pub(super) timestamp: &'a str,
    pub(super) id: &'a str,
}

pub(super) fn read<'a>(scheme: &Scheme, fields: Fields<'a>) -> Result<Claim<'a>, Refusal> {
    let signature = required(&scheme.header, fields.signature)?;
    let mut claim = Claim {
        tags: Vec::with_capacity(1),
        timestamp: required(&scheme.timestamp_header, fields.timestamp)?,
        id: required(&scheme.id_header, fields.id)?,
    };
    let mut signatures = 0;
    for item in items(signature, &scheme.separator) {
        let timestamp = item.strip_prefix(&scheme.timestamp_prefix);
        if let Some(timestamp) = timestamp.filter(|_| !scheme.timestamp_prefix.is_empty()) {
            if !claim.timestamp.is_empty() && claim.timestamp != timestamp {
                return Err(Refusal::BadTimestamp);
            }
            claim.timestamp = timestamp;
        } else if let Some(text) = item.strip_prefix(&scheme.prefix) {
            signatures += 1;
            if signatures > MAX_SIGNATURES {
                return Err(Refusal::Oversized);
            }
            claim.tags.extend(Tag::decode(text, scheme.encoding, scheme.hash));
        }
    }
    if claim.tags.is_empty() {
        return Err(Refusal::NoSignature);
    }
    let lacks_timestamp = claim.timestamp.is_empty() && !scheme.timestamp_prefix.is_empty();
    if lacks_timestamp || !claim.timestamp.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Refusal::BadTimestamp);
    }
    Ok(claim)
}

/// The value of the header `name`, or nothing if the scheme has no such header.
fn required<'a>(name: &str, value: &'a str) -> Result<&'a str, Refusal> {
    match value.trim_ascii() {
        _ if name.is_empty() => Ok(""),
        "" => Err(Refusal::MissingHeader(name.into())),
        value if value.len() > MAX_HEADER_BYTES => Err(Refusal::Oversized),
        value => Ok(value),
    }
}

pub(super) fn items<'a>(value: &'a str, separator: &str) -> impl Iterator<Item = &'a str> {
    let separator = if separator.is_empty() { REPEATED } else { separator };
    value.split(REPEATED).flat_map(move |list| list.split(separator)).map(str::trim_ascii)
}

pub(super) fn write(scheme: &Scheme, tag: &Tag, timestamp: &str, id: &str) -> Vec<(String, String)> {
    let listed_timestamp = match scheme.timestamp_prefix.as_str() {
        "" => String::new(),
        prefix => [prefix, timestamp, &scheme.separator].concat(),
    };
    let signature = listed_timestamp + &scheme.prefix + &scheme.encoding.encode(tag.bytes());
    [(&scheme.header, signature.as_str()), (&scheme.timestamp_header, timestamp), (&scheme.id_header, id)]
        .into_iter()
        .filter(|(name, _)| !name.is_empty())
        .map(|(name, value)| (name.to_ascii_lowercase(), value.into()))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Reads a Stripe header in which `SIG` stands for a well-formed signature.
    fn count(header: &str) -> Result<usize, Refusal> {
        let signature = &header.replace("SIG", &"aB".repeat(32));
        Ok(read(&Scheme::preset("stripe").unwrap(), Fields { signature, ..Fields::default() })?.tags.len())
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
    fn there_is_exactly_one_timestamp_and_it_is_digits() {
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
