//! How the till's records are stored: as JSON objects that name their format.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

// The package uses the runtime's JSON. A parser of its own would take a tenth of a whole shop's upload.
#[cfg(feature = "wasm-till")]
pub use crate::wasm::till::json::{parse, print};

#[cfg(not(feature = "wasm-till"))]
pub fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str(text).ok()
}

#[cfg(not(feature = "wasm-till"))]
pub fn print(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a record has only text keys")
}

/// A record is damaged, or of a later format.
#[derive(Debug, PartialEq)]
pub struct Damaged;

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    format: u32,
    content: T,
}

/// Something that the till stores.
pub trait Record: DeserializeOwned {
    /// Every later release must open this format, so a new member needs a default and a change needs a new number.
    const FORMAT: u32;
    /// The earliest format that has the same shape, but for members with defaults.
    const OLDEST_FORMAT: u32 = Self::FORMAT;

    /// Refuses what it cannot read in full, since writing that back would lose the rest.
    fn open(text: &str) -> Result<Self, Damaged> {
        match parse(text) {
            Some(Stored { format, content }) if (Self::OLDEST_FORMAT..=Self::FORMAT).contains(&format) => {
                Ok(content)
            }
            _ => Err(Damaged),
        }
    }

    fn to_text(&self) -> String
    where
        Self: Serialize,
    {
        print(&Stored { format: Self::FORMAT, content: self })
    }
}
