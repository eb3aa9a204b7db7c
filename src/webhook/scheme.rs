use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use serde::{Deserialize, Serialize};

use super::SetupError;
use super::content::{BODY, ID, TIMESTAMP};
use super::header::REPEATED;
use crate::Millis;

/// Writes padding, and reads text with or without it.
pub(super) const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// How a provider signs its webhooks. Text that is empty is no part of the scheme.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Scheme {
    /// The header that holds the signature.
    pub header: String,
    /// What comes before each signature, such as `sha256=`.
    pub prefix: String,
    /// How a signature is written.
    pub encoding: Encoding,
    /// The hash under the HMAC.
    pub hash: Hash,
    /// How the secret becomes the key.
    pub key: KeyForm,
    /// What is signed: `{body}` once, and any of `{timestamp}`, `{id}`, `{url}` and literal text.
    pub content: String,
    /// What divides a signature header that lists items. Its signatures are those that begin with `prefix`.
    pub separator: String,
    /// What comes before the timestamp in that list.
    pub timestamp_prefix: String,
    /// The header that holds the timestamp.
    pub timestamp_header: String,
    /// What the timestamp counts.
    pub timestamp_unit: TimeUnit,
    /// The header that holds the event's id.
    pub id_header: String,
    /// The dotted path of the event's id in a JSON body. It outranks `id_header`.
    pub id_field: String,
    /// Another first word for the headers' names: with `svix`, `svix-id` may stand in for `webhook-id`.
    pub header_alias: String,
}

impl Default for Scheme {
    fn default() -> Self {
        Self {
            header: String::new(),
            prefix: String::new(),
            encoding: Encoding::Hex,
            hash: Hash::Sha256,
            key: KeyForm::Utf8,
            content: BODY.into(),
            separator: String::new(),
            timestamp_prefix: String::new(),
            timestamp_header: String::new(),
            timestamp_unit: TimeUnit::Seconds,
            id_header: String::new(),
            id_field: String::new(),
            header_alias: String::new(),
        }
    }
}

impl Scheme {
    /// The names, in lower case, under which to look for the signature, the timestamp and the id.
    pub fn header_names(&self) -> [Vec<String>; 3] {
        [&self.header, &self.timestamp_header, &self.id_header].map(|name| {
            let alias = name.find('-').filter(|_| !self.header_alias.is_empty());
            let alias = alias.map(|dash| [&self.header_alias, &name[dash..]].concat());
            let names = [name].into_iter().chain(&alias).filter(|name| !name.is_empty());
            names.map(|name| name.to_ascii_lowercase()).collect()
        })
    }

    /// Refuses a scheme that could never verify, or that would trust something unsigned.
    pub(super) fn check(&self) -> Result<(), SetupError> {
        let has = |text: &String| !text.is_empty();
        let names = [&self.header, &self.timestamp_header, &self.id_header, &self.header_alias];
        let shared = |(at, name): (usize, &&String)| {
            has(name) && names[..at].iter().any(|earlier| earlier.eq_ignore_ascii_case(name))
        };
        let has_timestamp = has(&self.timestamp_header) || has(&self.timestamp_prefix);
        let (signs_timestamp, signs_id) = (self.content.contains(TIMESTAMP), self.content.contains(ID));
        let prefixes = [&self.prefix, &self.timestamp_prefix];
        let faults = [
            (!has(&self.header), "scheme.header is required"),
            (
                !names.iter().all(|name| name.bytes().all(is_token_byte)),
                "scheme.header, timestampHeader, idHeader and headerAlias must be names of HTTP headers",
            ),
            (
                names.iter().enumerate().any(shared),
                "scheme.header, timestampHeader and idHeader must name different headers",
            ),
            (
                !prefixes.into_iter().all(|prefix| can_begin_item(prefix, &self.separator)),
                "scheme.prefix and timestampPrefix must be ASCII, hold no separator and begin with no space",
            ),
            (
                self.separator.bytes().any(|byte| !is_printable(byte) || self.encoding.uses(byte)),
                "scheme.separator must be ASCII punctuation or a space that no signature can hold",
            ),
            (
                self.separator.contains(REPEATED) && self.separator != REPEATED,
                "scheme.separator must not hold a comma and a space with more, since those join repeated headers",
            ),
            (
                has(&self.timestamp_prefix) && !has(&self.separator),
                "scheme.timestampPrefix needs scheme.separator",
            ),
            (
                has(&self.timestamp_prefix) && self.signature_may_begin_with(&self.timestamp_prefix),
                "scheme.timestampPrefix must not be something that a signature, with its prefix, can begin with",
            ),
            (
                has(&self.timestamp_prefix) && has(&self.timestamp_header),
                "scheme takes timestampHeader or timestampPrefix, not both",
            ),
            (
                has_timestamp && !signs_timestamp,
                "scheme.content must sign {timestamp}, or anyone could change the timestamp",
            ),
            (
                signs_timestamp && !has_timestamp,
                "scheme.content signs {timestamp}, so it needs timestampHeader or timestampPrefix",
            ),
            (
                has(&self.id_header) && !signs_id,
                "scheme.content must sign {id}, or anyone could change idHeader",
            ),
            (signs_id && !has(&self.id_header), "scheme.content signs {id}, so it needs idHeader"),
        ];
        match faults.into_iter().find(|&(found, _)| found) {
            Some((_, fault)) => Err(SetupError::Scheme(fault)),
            None => Ok(()),
        }
    }

    /// Base64 has `=` only as padding, which never comes within the length of a raw MAC.
    fn signature_may_begin_with(&self, text: &str) -> bool {
        let is_digit = |byte| byte != b'=' && self.encoding.uses(byte);
        self.prefix.starts_with(text)
            || text
                .strip_prefix(&self.prefix)
                .is_some_and(|rest| rest.bytes().take(self.hash.mac_len()).all(is_digit))
    }
}

pub(super) fn is_token_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"!#$%&'*+-.^_`|~".contains(&byte)
}

fn is_printable(byte: u8) -> bool {
    matches!(byte, b' '..=b'~')
}

fn can_begin_item(prefix: &str, separator: &str) -> bool {
    prefix.bytes().all(is_printable)
        && !prefix.starts_with(' ')
        && !prefix.contains(REPEATED)
        && (separator.is_empty() || !prefix.contains(separator))
}

/// How a signature is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Encoding {
    /// Hexadecimal, in either letter case.
    Hex,
    /// Base64, with or without padding.
    Base64,
}

impl Encoding {
    pub(super) fn encode(self, bytes: &[u8]) -> String {
        match self {
            Self::Hex => hex::encode(bytes),
            Self::Base64 => BASE64.encode(bytes),
        }
    }

    /// Whether `text` decodes to exactly as many bytes as `out` holds.
    pub(super) fn decode(self, text: &str, out: &mut [u8]) -> bool {
        match self {
            Self::Hex => hex::decode_to_slice(text, out).is_ok(),
            Self::Base64 => BASE64.decode_slice(text, out) == Ok(out.len()),
        }
    }

    fn uses(self, byte: u8) -> bool {
        byte.is_ascii_alphanumeric() || (self == Self::Base64 && b"+/=".contains(&byte))
    }
}

/// The hash under the HMAC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Hash {
    /// SHA-256.
    Sha256,
    /// SHA-512.
    Sha512,
}

impl Hash {
    /// The length of its MAC in bytes.
    pub fn mac_len(self) -> usize {
        match self {
            Self::Sha256 => 32,
            Self::Sha512 => 64,
        }
    }
}

/// How a secret becomes the key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum KeyForm {
    /// The text's own bytes.
    Utf8,
    /// The text is hexadecimal.
    Hex,
    /// The text is base64, after an optional `whsec_`.
    Base64,
    /// The SHA-256 digest of the secret.
    Sha256,
}

/// What a timestamp counts since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum TimeUnit {
    /// Seconds.
    #[serde(rename = "s")]
    Seconds,
    /// Milliseconds.
    #[serde(rename = "ms")]
    Milliseconds,
}

impl TimeUnit {
    pub(super) fn millis(self) -> Millis {
        match self {
            Self::Seconds => 1_000.0,
            Self::Milliseconds => 1.0,
        }
    }
}
