use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::check::check;
use super::content::{Content, Values};
use super::error::{Refusal, SetupError};
use super::headers::{self, Lookup, ParsedHeaders};
use super::key::Secret;
use super::mac::{Keyed, is_among};
use super::scheme::Scheme;
use super::sorted_json::{self, Arrays, SortJson, text_of};
use crate::json::{Node, Source};
use crate::parsers::Native;
use crate::text::digits;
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

/// Who signed a delivery, and when.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Verified {
    /// The place in the list of the first secret that signed it.
    pub secret_index: usize,
    /// When it was signed, in epoch milliseconds, if the scheme says.
    pub timestamp: Option<Millis>,
}

/// A delivery that can be trusted. Everything in it was signed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Delivery<'a> {
    /// The event's id, if the scheme says where it is and the delivery has one.
    pub id: Option<String>,
    /// When it was signed, in epoch milliseconds, if the scheme says.
    pub timestamp: Option<Millis>,
    /// The place in the list of the first secret that signed it.
    pub secret_index: usize,
    /// The body as it was signed: in a scheme that signs `{sortedJson}`, the sorted one.
    pub body: Cow<'a, [u8]>,
}

impl Delivery<'_> {
    /// The string, number or boolean at a dotted path of a JSON body, as text. A number keeps its signed digits.
    pub fn field(&self, path: &str) -> Option<String> {
        Source::<Native>::new(&text_of(&self.body)).at(path)?.scalar()
    }
}

/// A key that a delivery may be signed with.
#[derive(Clone)]
struct Key {
    /// The place in the list of the secret that it was made from.
    secret_index: usize,
    #[cfg_attr(
        not(feature = "wasm-webhook"),
        allow(dead_code, reason = "only a host's own HMAC needs them")
    )]
    bytes: Vec<u8>,
    hmac: Keyed,
}

/// A scheme and its secrets.
#[derive(Clone)]
pub struct Verifier {
    scheme: Scheme,
    content: Content,
    keys: Vec<Key>,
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
        check(&scheme)?;
        if secrets.is_empty() {
            return Err(SetupError::Secret { index: 0, fault: "is missing" });
        }
        let mut keys = Vec::new();
        for (index, secret) in secrets.iter().enumerate() {
            let key = secret.key(scheme.key).map_err(|fault| SetupError::Secret { index, fault })?;
            let mut add = |bytes: Vec<u8>| {
                keys.push(Key { secret_index: index, hmac: Keyed::new(&bytes, scheme.hash), bytes });
            };
            add(key);
            if scheme.is_polar()
                && let Some(key) = secret.standard_key()
            {
                add(key);
            }
        }
        Ok(Self { scheme, content, keys, tolerance: settings.tolerance })
    }

    /// The scheme that it was made with.
    pub fn scheme(&self) -> &Scheme {
        &self.scheme
    }

    /// The delivery, if it was signed with one of the secrets near enough to `now` (epoch milliseconds).
    ///
    /// `header` is asked for names in lower case. Where a header was sent more than once, as Mollie's is
    /// while a secret is replaced, give its values joined by a comma and a space.
    pub fn verify_delivery<'a, Value: Into<String>>(
        &self,
        header: impl Fn(&str) -> Option<Value>,
        body: &'a [u8],
        now: Millis,
    ) -> Result<Delivery<'a>, Refusal> {
        let parsed = self.parse_headers(&|name| header(name).map(Into::into))?;
        let (Verified { secret_index, timestamp }, body) =
            self.check_body(&parsed, body, &sorted_json::native, now)?;
        let id = match self.scheme.id_field.as_str() {
            "" => parsed.id,
            id_field => json::text::<Native>(&text_of(&body), id_field),
        };
        Ok(Delivery { id, timestamp, secret_index, body })
    }

    /// The headers, with names in lower case, that make `body` verify.
    ///
    /// `header` gives the value of each `{header:Name}` that the scheme signs. A scheme with no id header ignores `id`.
    pub fn sign_delivery<Value: Into<String>>(
        &self,
        header: impl Fn(&str) -> Option<Value>,
        body: &[u8],
        id: &str,
        now: Millis,
    ) -> Result<Vec<(String, String)>, Refusal> {
        let body = self.signed_body(body, &sorted_json::native)?;
        self.headers_for(&|name| header(name).map(Into::into), &body, id, now)
    }
}

/// The steps of verifying and signing. The bindings call them one by one, so that JavaScript can sort and hash.
impl Verifier {
    pub(crate) fn parse_headers(&self, lookup: Lookup) -> Result<ParsedHeaders, Refusal> {
        ParsedHeaders::parse(&self.scheme, &self.content, lookup)
    }

    pub(crate) fn sorts_json(&self) -> bool {
        self.content.sorts_json
    }

    /// `body` itself, or a sorted copy in a scheme that signs that.
    pub(crate) fn signed_body<'a>(&self, body: &'a [u8], sort: SortJson) -> Result<Cow<'a, [u8]>, Refusal> {
        if self.sorts_json() {
            sort(body, Arrays::Kept).map(Cow::Owned).ok_or(Refusal::NotJson)
        } else {
            Ok(body.into())
        }
    }

    /// Checks each form in which `body` may have been signed, and also returns the one that was.
    pub(crate) fn check_body<'a>(
        &self,
        parsed: &ParsedHeaders,
        body: &'a [u8],
        sort: SortJson,
        now: Millis,
    ) -> Result<(Verified, Cow<'a, [u8]>), Refusal> {
        let mut signed = self.signed_body(body, sort)?;
        let mut verdict = self.check_signature(parsed, &signed, now);
        if self.sorts_json() && matches!(verdict, Err(Refusal::Mismatch)) {
            signed = sort(body, Arrays::AsObjects).ok_or(Refusal::NotJson)?.into();
            verdict = self.check_signature(parsed, &signed, now);
        }
        Ok((verdict?, signed))
    }

    /// Checks that one of the secrets signed this body with these headers, near enough to `now`.
    pub(crate) fn check_signature(
        &self,
        parsed: &ParsedHeaders,
        signed_body: &[u8],
        now: Millis,
    ) -> Result<Verified, Refusal> {
        let signed_with =
            |key: &&Key| is_among(&key.hmac.mac(&parsed.around_body, signed_body), &parsed.signatures);
        self.check_signer_and_age(parsed.signed_at, self.keys.iter().find(signed_with), now)
    }

    /// As `check_signature`, where the host has computed the content's MAC under each key in turn.
    #[cfg(any(feature = "wasm-webhook", test))]
    pub(crate) fn check_macs(
        &self,
        signatures: &[u8],
        signed_at: Option<Millis>,
        macs: &[u8],
        now: Millis,
    ) -> Result<Verified, Refusal> {
        let mut macs = macs.chunks_exact(self.scheme.hash.mac_len());
        let place = macs.position(|mac| is_among(mac, signatures));
        self.check_signer_and_age(signed_at, place.and_then(|place| self.keys.get(place)), now)
    }

    #[cfg(feature = "wasm-webhook")]
    pub(crate) fn keys(&self) -> impl Iterator<Item = &Vec<u8>> {
        self.keys.iter().map(|key| &key.bytes)
    }

    pub(crate) fn headers_for(
        &self,
        lookup: Lookup,
        signed_body: &[u8],
        id: &str,
        now: Millis,
    ) -> Result<Vec<(String, String)>, Refusal> {
        let timestamp = &digits((now / self.scheme.timestamp_unit.millis()) as u64);
        let header = &|name: &str| headers::required(&self.scheme, name, lookup);
        let around =
            self.content.around_body(&Values { timestamp, id, hook0_headers: String::new(), header })?;
        Ok(headers::write(&self.scheme, &self.keys[0].hmac.mac(&around, signed_body), timestamp, id))
    }

    /// `signer` is the key whose signature matched. It is checked before the age, so that only
    /// the real sender learns anything about our clock.
    fn check_signer_and_age(
        &self,
        signed_at: Option<Millis>,
        signer: Option<&Key>,
        now: Millis,
    ) -> Result<Verified, Refusal> {
        let secret_index = signer.ok_or(Refusal::Mismatch)?.secret_index;
        let in_range = |timestamp: Millis| (timestamp - now).abs() <= self.tolerance;
        match signed_at {
            Some(timestamp) if !in_range(timestamp) => Err(Refusal::OutOfRange {
                skew: whole_seconds(timestamp - now),
                wrong_unit: in_range(timestamp / 1_000.0) || in_range(timestamp * 1_000.0),
            }),
            timestamp => Ok(Verified { secret_index, timestamp }),
        }
    }
}

/// The nearest whole number of seconds. `f64::round` needs the standard library.
fn whole_seconds(time: Millis) -> i64 {
    ((time + 500_f64.copysign(time)) / 1_000.0) as i64
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOW: Millis = 1_800_000_000_000.0;

    fn stripe(secrets: &[&str]) -> Verifier {
        let secrets: Vec<_> = secrets.iter().map(|secret| Secret::Text(secret)).collect();
        Verifier::new(Scheme::preset("stripe").unwrap(), &secrets, Settings::default()).unwrap()
    }

    fn old_signature(at: Millis) -> String {
        stripe(&["old"]).sign_delivery(|_| None::<&str>, b"{}", "", at).unwrap().remove(0).1
    }

    fn signed_at(verifier: &Verifier, signed: Millis, now: Millis) -> Result<Delivery<'static>, Refusal> {
        verifier.verify_delivery(|_| Some(old_signature(signed)), b"{}", now)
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
        let parsed = verifier.parse_headers(&|_| Some(old_signature(NOW))).unwrap();
        let macs: Vec<u8> =
            verifier.keys.iter().flat_map(|key| key.hmac.mac(&parsed.around_body, b"{}")).collect();
        let verified = Ok(Verified { secret_index: 1, timestamp: Some(NOW) });
        assert_eq!(verifier.check_signature(&parsed, b"{}", NOW), verified);
        assert_eq!(verifier.check_macs(&parsed.signatures, parsed.signed_at, &macs, NOW), verified);
        assert_eq!(
            verifier.check_macs(&parsed.signatures, parsed.signed_at, &macs[..63], NOW),
            Err(Refusal::Mismatch)
        );
    }

    #[test]
    fn debug_output_holds_no_key() {
        let shown = format!("{:?} {:?}", stripe(&["zzz"]), Secret::Text("zzz"));
        assert!(!shown.contains("zzz") && !shown.contains("122"), "{shown}");
    }

    #[test]
    fn an_id_is_found_past_a_bom_and_bytes_that_are_not_text() {
        let body = b"\xef\xbb\xbf{\"note\": \"\xff\", \"id\": 12345678901234567890}";
        assert_eq!(json::text::<Native>(&text_of(body), "id").as_deref(), Some("12345678901234567890"));
    }
}
