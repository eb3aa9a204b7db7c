//! From a secret to a key.

use alloc::vec::Vec;
use core::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::encoding::Encoding;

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

/// A webhook secret.
#[derive(Clone, Copy)]
pub enum Secret<'a> {
    /// As the provider shows it.
    Text(&'a str),
    /// Already decoded, so that of the key forms only [`KeyForm::Sha256`] changes it.
    Bytes(&'a [u8]),
}

impl fmt::Debug for Secret<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

/// What a secret picks up from a file, a shell or a web page: white space, and a byte order mark.
const PADDING: [&str; 10] =
    [" ", "\t", "\n", "\r", "\x0b", "\x0c", "\u{a0}", "\u{202f}", "\u{3000}", "\u{feff}"];

pub(super) fn trim(mut secret: &str) -> &str {
    while let Some(rest) =
        PADDING.iter().find_map(|pad| secret.strip_prefix(pad).or(secret.strip_suffix(pad)))
    {
        secret = rest;
    }
    secret
}

/// What the base64 of a Standard Webhooks secret follows.
const STANDARD_PREFIX: &str = "whsec_";

impl Secret<'_> {
    /// The key that Standard Webhooks makes of it, if it is written as that standard says.
    pub(super) fn standard_key(self) -> Option<Vec<u8>> {
        matches!(self, Self::Text(text) if text.starts_with(STANDARD_PREFIX))
            .then(|| self.key(KeyForm::Base64).ok())?
    }

    /// The key, or what is wrong with the secret.
    pub(super) fn key(self, form: KeyForm) -> Result<Vec<u8>, &'static str> {
        let bytes = match (self, form) {
            (Self::Bytes(bytes), _) => bytes.to_vec(),
            (Self::Text(text), _) if trim(text) != text => {
                return Err("has white space around it, such as a final newline; remove that");
            }
            (Self::Text(text), KeyForm::Utf8 | KeyForm::Sha256) => text.into(),
            (Self::Text(text), KeyForm::Hex) => {
                Encoding::Hex.decode(text.as_bytes()).ok_or("is not hex, which this scheme's key must be")?
            }
            (Self::Text(text), KeyForm::Base64) => Encoding::Base64
                .decode(text.strip_prefix(STANDARD_PREFIX).unwrap_or(text).as_bytes())
                .ok_or("is not base64, which this scheme's key must be")?,
        };
        match form {
            _ if bytes.is_empty() => Err("is empty"),
            KeyForm::Sha256 => Ok(Sha256::digest(bytes).to_vec()),
            _ => Ok(bytes),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn base64_needs_neither_its_prefix_nor_its_padding() {
        for text in ["a2V5cw==", "a2V5cw", &["whsec", "a2V5cw=="].join("_")] {
            assert_eq!(Secret::Text(text).key(KeyForm::Base64).unwrap(), b"keys");
        }
    }

    #[test]
    fn a_prefix_alone_is_an_empty_secret() {
        assert_eq!(Secret::Text("whsec_").key(KeyForm::Base64), Err("is empty"));
    }

    #[test]
    fn bytes_are_neither_trimmed_nor_decoded() {
        assert_eq!(Secret::Bytes(b" zz\n").key(KeyForm::Hex).unwrap(), b" zz\n");
    }
}
