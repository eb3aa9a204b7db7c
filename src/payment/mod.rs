//! Reading a payment from a provider's reply: its outcome, exact amount and expiry.

#[cfg(feature = "merchant")]
mod amount;
mod decimal;
mod expiry;
mod layout;
mod outcome;
pub(crate) mod reader;

use alloc::string::String;

#[cfg(feature = "merchant")]
pub use amount::Amount;
pub use layout::{Field, Layout};
pub use outcome::Outcome;

use crate::Millis;

/// A payment as a provider described it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Payment<Json> {
    /// What `status` means.
    pub outcome: Outcome,
    /// The status, as sent.
    pub status: String,
    /// The amount, digit for digit as sent, whether the JSON held a string or a number. Only an exponent
    /// or a layout's `decimals` changes it, by moving its point.
    pub amount: Option<String>,
    /// What has arrived so far, written as `amount` is.
    pub received: Option<String>,
    /// The currency, as sent.
    pub currency: Option<String>,
    /// The network to pay on, as sent.
    pub network: Option<String>,
    /// The address to pay to, as sent.
    pub address: Option<String>,
    /// A tag or comment that the transfer must carry, as sent.
    pub memo: Option<String>,
    /// A wallet link, as sent.
    pub uri: Option<String>,
    /// When the provider stops waiting, in epoch milliseconds.
    pub expires_at: Option<Millis>,
    /// The time that was left when the reply was written. It is negative once the time is up.
    /// Prefer it to `expires_at`, since it is right even on a clock that is wrong.
    pub expires_in: Option<Millis>,
    /// The whole reply.
    pub body: Json,
}
