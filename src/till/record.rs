//! How the till's records are stored: as JSON objects that name their format.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Refusal;

/// Every later release must open this format, so a new member needs a default and a change needs a new number.
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    format: u32,
    content: T,
}

/// Something that the till stores.
pub trait Record: Serialize + DeserializeOwned {
    /// Refuses what it cannot read in full, since writing that back would lose the rest.
    fn open(text: &str) -> Result<Self, Refusal> {
        match serde_json::from_str(text) {
            Ok(Stored { format: FORMAT, content }) => Ok(content),
            _ => Err(Refusal("a stored record is damaged, or was written by a newer release".into())),
        }
    }

    fn to_text(&self) -> String {
        serde_json::to_string(&Stored { format: FORMAT, content: self }).expect("a record has only text keys")
    }
}
