//! What a buyer is told about where and how to pay.

use serde::Deserialize;

use super::Resource;
use super::keys::derive;

/// What payments tell a buyer's wallet. By default each has an address of its own, and nothing more.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Eq)]
#[cfg_attr(feature = "wasm-sandbox", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Wallet {
    /// The address of every payment whose create names none.
    pub address: Option<String>,
    /// Whether each payment has a `memo`: a number that the transfer must carry.
    pub memo: bool,
    /// Each payment's `uri`, with `{address}`, `{amount}`, `{currency}` and `{memo}` for its values.
    pub uri: Option<String>,
    /// Whether Dedyx's public status has `paid_amount`, as the merchant's details do.
    pub show_received: bool,
}

impl Wallet {
    /// The memo fits in 32 bits, as a destination tag must.
    pub(super) fn memo_of(&self, payment: &Resource) -> Option<String> {
        self.memo.then(|| derive(&format!("{} memo", payment.id)).as_fields().0.to_string())
    }

    pub(super) fn uri_of(&self, payment: &Resource) -> Option<String> {
        let uri = self.uri.as_ref()?.replace("{memo}", &self.memo_of(payment).unwrap_or_default());
        let uri = uri.replace("{amount}", payment.amount.as_deref().unwrap_or_default());
        Some(uri.replace("{currency}", &payment.currency).replace("{address}", &payment.address))
    }
}
