//! From a secret to a key, and from a key to a MAC.

use std::fmt;

use base64::Engine;
use ctutils::CtEq;
use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256, Sha512};

use super::scheme::BASE64;
use super::{Encoding, Hash, KeyForm};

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

/// A file's byte order mark gets into a secret the way that its final newline does.
pub(super) fn trim(secret: &str) -> &str {
    secret.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

impl Secret<'_> {
    /// The key, or what is wrong with the secret.
    pub(super) fn key(self, form: KeyForm) -> Result<Vec<u8>, &'static str> {
        let bytes = match (self, form) {
            (Self::Bytes(bytes), _) => bytes.to_vec(),
            (Self::Text(text), _) if trim(text) != text => {
                return Err("has white space around it, such as a final newline; remove that");
            }
            (Self::Text(text), KeyForm::Utf8 | KeyForm::Sha256) => text.into(),
            (Self::Text(text), KeyForm::Hex) => {
                hex::decode(text).or(Err("is not hex, which this scheme's key must be"))?
            }
            (Self::Text(text), KeyForm::Base64) => BASE64
                .decode(text.strip_prefix("whsec_").unwrap_or(text))
                .or(Err("is not base64, which this scheme's key must be"))?,
        };
        match form {
            _ if bytes.is_empty() => Err("is empty"),
            KeyForm::Sha256 => Ok(Sha256::digest(bytes).to_vec()),
            _ => Ok(bytes),
        }
    }
}

/// An HMAC that has absorbed its key, which saves two blocks of hashing for each message.
#[derive(Clone)]
pub(super) enum Keyed {
    Sha256(Box<Hmac<Sha256>>),
    Sha512(Box<Hmac<Sha512>>),
}

impl Keyed {
    pub(super) fn new(key: &[u8], hash: Hash) -> Self {
        fn keyed<M: KeyInit>(key: &[u8]) -> Box<M> {
            Box::new(M::new_from_slice(key).expect("HMAC takes a key of any length"))
        }
        match hash {
            Hash::Sha256 => Self::Sha256(keyed(key)),
            Hash::Sha512 => Self::Sha512(keyed(key)),
        }
    }

    pub(super) fn tag(&self, [before, after]: &[String; 2], body: &[u8]) -> Tag {
        fn tag<M: Mac + Clone>(keyed: &M, parts: [&[u8]; 3]) -> Tag {
            let mut mac = keyed.clone();
            for part in parts {
                mac.update(part);
            }
            Tag::new(&mac.finalize().into_bytes())
        }
        let parts = [before.as_bytes(), body, after.as_bytes()];
        match self {
            Self::Sha256(keyed) => tag(&**keyed, parts),
            Self::Sha512(keyed) => tag(&**keyed, parts),
        }
    }
}

/// A MAC of either hash. Its `==` takes constant time.
#[derive(Clone)]
pub(super) struct Tag {
    buffer: [u8; 64],
    len: usize,
}

impl Tag {
    /// `mac` is as long as [`Hash::mac_len`] says.
    pub(super) fn new(mac: &[u8]) -> Self {
        let mut buffer = [0; 64];
        buffer[..mac.len()].copy_from_slice(mac);
        Self { buffer, len: mac.len() }
    }

    pub(super) fn decode(text: &str, encoding: Encoding, hash: Hash) -> Option<Self> {
        let (mut buffer, len) = ([0; 64], hash.mac_len());
        encoding.decode(text, &mut buffer[..len]).then_some(Self { buffer, len })
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.buffer[..self.len]
    }
}

impl PartialEq for Tag {
    fn eq(&self, other: &Self) -> bool {
        self.bytes().ct_eq(other.bytes()).into()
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
