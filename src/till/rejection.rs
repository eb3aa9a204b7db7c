//! Why the till turns a call down.

use serde::{Deserialize, Serialize};

/// The `code` of a `TillError`. Misuse is a `TypeError` instead.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Code {
    Misuse,
    Stale,
    NotAllowed,
    Conflict,
    NotFound,
    Foreign,
    Damaged,
    Unavailable,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
pub struct Rejection {
    pub code: Code,
    pub message: String,
}

impl Rejection {
    pub fn new(code: Code, message: String) -> Self {
        Self { code, message }
    }

    pub fn foreign(order_id: &str, account: &str) -> Self {
        let message = format!(
            "the order {order_id} needs the account {account}, which this till does not have. If that is another \
             provider, add it to providers. Only if it is one of this till's at an old address, set formerAccounts: [\"{account}\"]"
        );
        Self::new(Code::Foreign, message)
    }
}
