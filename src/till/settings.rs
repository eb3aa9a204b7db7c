//! What is the same for every visit of one till.

use serde::{Deserialize, Serialize};

use super::time::{DAY, Ms};

/// What a provider does with a request that repeats an idempotency key.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Keys {
    /// It makes a second payment or refund.
    Ignored,
    /// It returns the first, for this long.
    KeptFor(Ms),
    KeptForEver,
}

/// How a provider behaves.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Traits {
    pub keys: Keys,
    pub refund_keys: Keys,
    pub can_cancel: bool,
    pub can_refund: bool,
    pub rations_reads: bool,
    /// How long after payment money can go back unasked.
    pub reversal_window: Ms,
    /// How long a payment may be `checking`, whatever its deadline.
    pub checking_window: Ms,
}

/// What is assumed of an account that this till does not have, so that no work is dropped which its own till would do.
const FOREIGN: Traits = Traits {
    keys: Keys::KeptForEver,
    refund_keys: Keys::KeptForEver,
    can_cancel: true,
    can_refund: false,
    rations_reads: false,
    reversal_window: 120 * DAY,
    checking_window: 0,
};

/// One of the till's providers.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Account {
    pub name: String,
    /// The other names under which its payments may be stored.
    pub former_names: Vec<String>,
    pub traits: Traits,
}

/// How far a payment's sums may be from those that were asked for, in millionths.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
pub struct Leeway {
    /// How short a paid payment may be.
    pub tolerance: u32,
    /// How much more a payment may ask for.
    pub surcharge: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    pub accounts: Vec<Account>,
    pub has_on_ended: bool,
    pub has_on_refund: bool,
    pub leeway: Leeway,
    /// How long a status request may be held, if at all.
    pub hold_ms: Option<Ms>,
    /// How often a payment is read for a request that is held.
    pub held_read_ms: Ms,
}

impl Settings {
    fn account(&self, name: &str) -> Option<&Account> {
        self.accounts.iter().find(|account| account.name == name)
    }

    /// Whether the till has this account. Any other is *foreign*.
    pub fn has(&self, account: &str) -> bool {
        self.account(account).is_some()
    }

    pub fn traits(&self, account: &str) -> Traits {
        self.account(account).map_or(FOREIGN, |account| account.traits)
    }

    /// The present name of the account that was once called `former`.
    pub fn successor_of(&self, former: &String) -> Option<&String> {
        self.accounts
            .iter()
            .find(|account| account.former_names.contains(former))
            .map(|account| &account.name)
    }
}
