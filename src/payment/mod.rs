//! Reading a payment from a provider's reply: its outcome, exact amount and expiry.

#[cfg(feature = "merchant")]
mod amount;
mod expiry;
mod outcome;
mod reader;

use alloc::string::String;

#[cfg(feature = "merchant")]
pub use amount::Amount;
pub use outcome::Outcome;
pub use reader::read;

use crate::Millis;

/// A payment as a provider described it.
#[derive(Clone, Debug, PartialEq)]
pub struct Payment<Json> {
    /// What `status` means.
    pub outcome: Outcome,
    /// The status, as sent.
    pub status: String,
    /// The amount, digit for digit as sent, whether the JSON held a string or a number.
    pub amount: Option<String>,
    /// The currency, as sent.
    pub currency: Option<String>,
    /// The network to pay on, as sent.
    pub network: Option<String>,
    /// The address to pay to, as sent.
    pub address: Option<String>,
    /// When the provider stops waiting, in epoch milliseconds.
    pub expires_at: Option<Millis>,
    /// The whole reply.
    pub body: Json,
}
