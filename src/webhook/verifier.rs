use std::fmt;

use super::content::Content;
use super::header::{self, Claim};
use super::key::{Keyed, Tag};
use super::{Fields, Refusal, Scheme, Secret, SetupError};
use crate::parsers::{Parsers, unsigned_decimal};
use crate::{Millis, json};

/// What a receiver chooses, as against what a provider's [`Scheme`] fixes.
#[derive(Clone, Copy, Debug)]
pub struct Settings<'a> {
    /// How far a timestamp may be from the clock, either way. Five minutes by default.
    pub tolerance: Millis,
    /// The URL as registered with the provider, for a scheme that signs it.
    pub url: &'a str,
}

impl Default for Settings<'_> {
    fn default() -> Self {
        Self { tolerance: 300_000.0, url: "" }
    }
}

/// A delivery that can be trusted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verified {
    /// The place in the list of the first secret that signed it.
    pub secret_index: usize,
    /// When it was signed, in epoch milliseconds, if the scheme says.
    pub timestamp: Option<Millis>,
}

/// A scheme and its secrets.
#[derive(Clone)]
pub struct Verifier {
    scheme: Scheme,
    content: Content,
    keys: Vec<(Vec<u8>, Keyed)>,
    tolerance: Millis,
}

impl fmt::Debug for Verifier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Verifier").field("scheme", &self.scheme).finish_non_exhaustive()
    }
}

impl Verifier {
    /// A verifier that accepts a signature by any of `secrets`, and signs with the first.
    pub fn new(scheme: Scheme, secrets: &[Secret], settings: Settings) -> Result<Self, SetupError> {
        let content = Content::parse(&scheme.content, settings.url)?;
        scheme.check()?;
        if secrets.is_empty() {
            return Err(SetupError::Secret { index: 0, fault: "is missing" });
        }
        let mut keys = Vec::new();
        for (index, secret) in secrets.iter().enumerate() {
            let key = secret.key(scheme.key).map_err(|fault| SetupError::Secret { index, fault })?;
            let keyed = Keyed::new(&key, scheme.hash);
            keys.push((key, keyed));
        }
        Ok(Self { scheme, content, keys, tolerance: settings.tolerance })
    }

    /// The scheme that it was made with.
    pub fn scheme(&self) -> &Scheme {
        &self.scheme
    }

    /// Decides whether `body` was signed with one of the secrets, near enough to `now` (epoch milliseconds).
    pub fn verify(&self, fields: Fields, body: &[u8], now: Millis) -> Result<Verified, Refusal> {
        let claim = header::read(&self.scheme, fields)?;
        let around = self.content.around_body(claim.timestamp, claim.id);
        self.decide(&claim, self.keys.iter().map(|(_, keyed)| keyed.tag(&around, body)), now)
    }

    /// The headers, with names in lower case, that make `body` verify. A scheme with no id header ignores `id`.
    pub fn sign(&self, body: &[u8], id: &str, now: Millis) -> Vec<(String, String)> {
        let timestamp = ((now / self.scheme.timestamp_unit.millis()) as u64).to_string();
        let tag = self.keys[0].1.tag(&self.content.around_body(&timestamp, id), body);
        header::write(&self.scheme, &tag, &timestamp, id)
    }

    /// The signature comes first, so that only the real sender learns anything about our clock.
    fn decide(
        &self,
        claim: &Claim,
        mut expected: impl Iterator<Item = Tag>,
        now: Millis,
    ) -> Result<Verified, Refusal> {
        let secret_index = expected.position(|tag| claim.tags.contains(&tag)).ok_or(Refusal::Mismatch)?;
        let timestamp =
            unsigned_decimal(claim.timestamp).map(|count| count * self.scheme.timestamp_unit.millis());
        let in_range = |timestamp: Millis| (timestamp - now).abs() <= self.tolerance;
        match timestamp {
            Some(timestamp) if !in_range(timestamp) => Err(Refusal::OutOfRange {
                skew: ((timestamp - now) / 1_000.0).round() as i64,
                wrong_unit: in_range(timestamp / 1_000.0) || in_range(timestamp * 1_000.0),
            }),
            _ => Ok(Verified { secret_index, timestamp }),
        }
    }
}

/// Verifying in three steps, for a host whose own HMAC is faster than ours.
#[cfg(any(feature = "wasm-webhook", test))]
impl Verifier {
    pub(crate) fn keys(&self) -> impl Iterator<Item = &[u8]> {
        self.keys.iter().map(|(key, _)| key.as_slice())
    }

    /// The signed text before and after the body.
    pub(crate) fn around_body(&self, fields: Fields) -> Result<[String; 2], Refusal> {
        let claim = header::read(&self.scheme, fields)?;
        Ok(self.content.around_body(claim.timestamp, claim.id))
    }

    /// As [`Self::verify`], given the content's MAC under each key in turn.
    pub(crate) fn verify_macs(&self, fields: Fields, macs: &[u8], now: Millis) -> Result<Verified, Refusal> {
        let tags = macs.chunks_exact(self.scheme.hash.mac_len()).map(Tag::new);
        self.decide(&header::read(&self.scheme, fields)?, tags, now)
    }
}

/// The string or number at `id_field` in a JSON body. A number keeps its digits.
pub fn event_id<P: Parsers>(body: &[u8], id_field: &str) -> Option<String> {
    json::text::<P>(String::from_utf8_lossy(body).trim_start_matches('\u{feff}'), id_field)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::parsers::Native;

    const NOW: Millis = 1_800_000_000_000.0;

    fn stripe(secrets: &[&str]) -> Verifier {
        let secrets: Vec<_> = secrets.iter().map(|secret| Secret::Text(secret)).collect();
        Verifier::new(Scheme::preset("stripe").unwrap(), &secrets, Settings::default()).unwrap()
    }

    fn signed_at(verifier: &Verifier, signed: Millis, now: Millis) -> Result<Verified, Refusal> {
        let signature = &stripe(&["old"]).sign(b"{}", "", signed)[0].1;
        verifier.verify(Fields { signature, ..Fields::default() }, b"{}", now)
    }

    #[test]
    fn the_tolerance_reaches_equally_far_both_ways() {
        let at = |skew: Millis| signed_at(&stripe(&["old"]), NOW + skew, NOW);
        assert!(at(300_000.0).is_ok() && at(-300_000.0).is_ok());
        assert_eq!(at(301_000.0), Err(Refusal::OutOfRange { skew: 301, wrong_unit: false }));
        assert_eq!(at(-301_000.0), Err(Refusal::OutOfRange { skew: -301, wrong_unit: false }));
    }

    #[test]
    fn a_clock_that_is_not_a_number_accepts_nothing() {
        assert!(signed_at(&stripe(&["old"]), NOW, f64::NAN).is_err());
    }

    #[test]
    fn a_forger_learns_nothing_about_the_clock() {
        assert_eq!(signed_at(&stripe(&["new"]), 0.0, NOW), Err(Refusal::Mismatch));
    }

    #[test]
    fn a_hosts_macs_get_the_same_verdict() {
        let verifier = stripe(&["new", "old"]);
        let signature = &stripe(&["old"]).sign(b"{}", "", NOW)[0].1;
        let fields = Fields { signature, ..Fields::default() };
        let around = verifier.around_body(fields).unwrap();
        let mac = |key| Keyed::new(key, verifier.scheme.hash).tag(&around, b"{}").bytes().to_vec();
        let macs: Vec<u8> = verifier.keys().flat_map(mac).collect();
        let verified = Ok(Verified { secret_index: 1, timestamp: Some(NOW) });
        assert_eq!(verifier.verify(fields, b"{}", NOW), verified);
        assert_eq!(verifier.verify_macs(fields, &macs, NOW), verified);
        assert_eq!(verifier.verify_macs(fields, &macs[..63], NOW), Err(Refusal::Mismatch));
    }

    #[test]
    fn debug_output_holds_no_key() {
        let shown = format!("{:?} {:?}", stripe(&["zzz"]), Secret::Text("zzz"));
        assert!(!shown.contains("zzz") && !shown.contains("122"), "{shown}");
    }

    #[test]
    fn an_id_is_found_past_a_bom_and_bytes_that_are_not_text() {
        let body = b"\xef\xbb\xbf{\"note\": \"\xff\", \"id\": 12345678901234567890}";
        assert_eq!(event_id::<Native>(body, "id").as_deref(), Some("12345678901234567890"));
    }
}
