use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use base64ct::{Base64Unpadded, Encoding as _};
use serde::{Deserialize, Serialize};

/// How a signature is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Encoding {
    /// Hexadecimal, in either letter case.
    Hex,
    /// Base64, in the standard or the URL-safe alphabet, with or without padding.
    Base64,
}

impl Encoding {
    pub(super) fn encode(self, bytes: &[u8]) -> String {
        // Each buffer has exactly the room that is needed, so neither call can fail.
        let mut text;
        match self {
            Self::Hex => {
                text = vec![0; bytes.len() * 2];
                _ = hex::encode_to_slice(bytes, &mut text);
            }
            Self::Base64 => {
                text = vec![b'='; bytes.len().div_ceil(3) * 4];
                _ = Base64Unpadded::encode(bytes, &mut text);
            }
        }
        text.into_iter().map(char::from).collect()
    }

    pub(super) fn decode(self, text: &[u8]) -> Option<Vec<u8>> {
        match self {
            Self::Hex => {
                let mut bytes = vec![0; text.len() / 2];
                hex::decode_to_slice(text, &mut bytes).ok().map(|()| bytes)
            }
            Self::Base64 => {
                let mut bytes = text.strip_suffix(b"==").or(text.strip_suffix(b"=")).unwrap_or(text).to_vec();
                for byte in &mut bytes {
                    *byte = match *byte {
                        b'-' => b'+',
                        b'_' => b'/',
                        standard => standard,
                    };
                }
                let mut decoded = vec![0; bytes.len()];
                Base64Unpadded::decode(bytes, &mut decoded).ok().map(<[u8]>::to_vec)
            }
        }
    }

    /// Whether `encode` may write this byte.
    pub(super) fn uses(self, byte: u8) -> bool {
        byte.is_ascii_alphanumeric() || (self == Self::Base64 && matches!(byte, b'+' | b'/' | b'='))
    }
}
