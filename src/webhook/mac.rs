//! From a key to a MAC.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use ctutils::CtEq;
use hmac::{Hmac, KeyInit};
use serde::{Deserialize, Serialize};
use sha2::{Sha256, Sha512};

use super::encoding::Encoding;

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

/// An HMAC that has been set up with its key. A clone of it saves two blocks of hashing for each message.
#[derive(Clone)]
pub(super) enum Keyed {
    Sha256(Box<Hmac<Sha256>>),
    Sha512(Box<Hmac<Sha512>>),
}

impl Keyed {
    pub(super) fn new(key: &[u8], hash: Hash) -> Self {
        fn keyed<M: KeyInit>(key: &[u8]) -> Box<M> {
            let Ok(hmac) = M::new_from_slice(key) else { unreachable!("HMAC takes a key of any length") };
            Box::new(hmac)
        }
        match hash {
            Hash::Sha256 => Self::Sha256(keyed(key)),
            Hash::Sha512 => Self::Sha512(keyed(key)),
        }
    }

    /// The MAC of `body`, with the signed text on either side of it.
    pub(super) fn mac(&self, [before, after]: &[String; 2], body: &[u8]) -> Vec<u8> {
        fn mac<M: hmac::Mac + Clone>(keyed: &M, parts: &[&[u8]]) -> Vec<u8> {
            let mut hmac = keyed.clone();
            for part in parts {
                hmac.update(part);
            }
            hmac.finalize().into_bytes().to_vec()
        }
        let parts = &[before.as_bytes(), body, after.as_bytes()];
        match self {
            Self::Sha256(keyed) => mac(&**keyed, parts),
            Self::Sha512(keyed) => mac(&**keyed, parts),
        }
    }
}

/// The MAC that `text` spells, if it is as long as this hash makes them.
pub(super) fn decode(text: &str, encoding: Encoding, hash: Hash) -> Option<Vec<u8>> {
    encoding.decode(text.as_bytes()).filter(|bytes| bytes.len() == hash.mac_len())
}

/// Whether `mac` is one of `signatures`, which are as long as it and follow one another. Each is compared in constant time.
pub(super) fn is_among(mac: &[u8], signatures: &[u8]) -> bool {
    signatures.chunks_exact(mac.len()).any(|signature| signature.ct_eq(mac).into())
}
