//! What the bindings exchange with TypeScript.

use serde::{Serialize, Serializer};
use tsify::Tsify;

use super::{Mode, Step};
use crate::Millis;

/// State that JavaScript keeps for the core and never looks into, in postcard's encoding.
pub struct Packed(pub Vec<u8>);

impl Serialize for Packed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

/// Credentials that are well formed.
#[derive(Serialize, Tsify)]
pub struct CheckedAccount {
    pub account: Packed,
    pub mode: Option<Mode>,
}

/// At most `size` requests in any window.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Limit {
    /// Its bucket in the account's pacer.
    pub id: u8,
    pub size: usize,
    pub window_ms: Millis,
}

/// A request that may be sent, and the call that says when.
#[derive(Serialize, Tsify)]
pub struct Prepared {
    pub method: String,
    pub path: String,
    pub headers: Vec<(String, String)>,
    pub call: Packed,
}

/// A step, and the state after it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Stepped {
    pub next: Step,
    /// When the step was taken, which a wait counts from.
    pub at: Millis,
    pub call: Packed,
    /// Absent if the step changed nothing that is worth storing.
    pub pacer: Option<Packed>,
}
