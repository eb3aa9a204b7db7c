//! The accounts that have used a namespace, and what is known of how each is doing.

use serde::{Deserialize, Serialize};

use super::record::Record;
use super::time::{HOUR, LONGEST_GAP, MINUTE, Ms};

/// How long `reconcile` may be silent, and a provider fail, before the shop is not well.
pub const PATIENCE: Ms = 5 * MINUTE;
/// How many paid payments in a row without a webhook suggest that none arrives.
pub const MOST_UNHEARD: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Roster {
    accounts: Vec<Vitals>,
    /// Each account name of format 1, with the account that has claimed its orders.
    heirs: Vec<(String, String)>,
    /// When the store was last restored from a backup.
    restored_at: Option<Ms>,
    upgrade: Option<Upgrade>,
}

impl Record for Roster {
    const FORMAT: u32 = 2;
    const OLDEST_FORMAT: u32 = 1;
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Vitals {
    account: String,
    pub last_reconcile_at: Option<Ms>,
    pub outage: Option<Outage>,
    /// When it last answered after a long outage.
    recovered_at: Option<Ms>,
    /// Whether a webhook has ever named one of its payments.
    has_settled: bool,
    /// How many have named unknown ones before that.
    strangers: u32,
    /// The first payments that were found paid since the last webhook, and when.
    #[serde(default)]
    pub unheard: Vec<(String, Ms)>,
}

/// Requests that have all failed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Outage {
    pub since: Ms,
    /// The latest failure, or the end of the pause that it asked for.
    pub last_at: Ms,
}

impl Outage {
    /// Silence after a few failures says nothing of the provider. After many, it is only the gap between two tries.
    pub fn goes_on(&self, now: Ms) -> bool {
        let is_long = self.last_at >= self.since + HOUR;
        now <= self.last_at + if is_long { LONGEST_GAP + HOUR } else { PATIENCE }
    }
}

/// How far `reconcile` has got in storing every order again, in today's format and under today's account names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Upgrade {
    /// The former names that it replaces.
    names: Vec<String>,
    cursor: Option<String>,
    is_done: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Event {
    /// The account has orders here, or is about to.
    Enrolled(String),
    /// It takes the orders that format 1 stored under `name`, unless another has.
    Claimed {
        account: String,
        name: String,
    },
    Answered(String),
    /// A request has failed, and the provider may have asked to be left alone for a while.
    Failed {
        account: String,
        pause_ms: Ms,
    },
    /// A true webhook has come.
    Heard(String),
    /// It named a payment of the till.
    Settled(String),
    /// It named a payment that nobody knows.
    Stranger(String),
    /// A payment was found paid, and not by a webhook.
    FoundPaid {
        account: String,
        payment_id: String,
    },
    Reconciled(String),
    Upgraded(Upgrade),
    Restored,
}

impl Roster {
    pub fn note(&mut self, event: Event, now: Ms) {
        match event {
            Event::Enrolled(account) => _ = self.vitals_mut(account),
            Event::Claimed { name, .. } if self.heirs.iter().any(|(claimed, _)| *claimed == name) => {}
            Event::Claimed { account, name } => self.heirs.push((name, account)),
            Event::Answered(account) => {
                let vitals = self.vitals_mut(account);
                if vitals.outage.take().is_some_and(|outage| outage.last_at >= outage.since + HOUR) {
                    vitals.recovered_at = Some(now);
                }
            }
            Event::Failed { account, pause_ms } => {
                let outage = &mut self.vitals_mut(account).outage;
                let since = outage.filter(|outage| outage.goes_on(now)).map_or(now, |outage| outage.since);
                *outage = Some(Outage { since, last_at: now + pause_ms.min(HOUR) });
            }
            Event::Heard(account) => self.vitals_mut(account).unheard.clear(),
            Event::Settled(account) => self.vitals_mut(account).has_settled = true,
            Event::Stranger(account) => {
                let vitals = self.vitals_mut(account);
                vitals.strangers = vitals.strangers.saturating_add((!vitals.has_settled).into());
            }
            Event::FoundPaid { account, payment_id } => {
                let unheard = &mut self.vitals_mut(account).unheard;
                if unheard.len() < MOST_UNHEARD && unheard.iter().all(|(id, _)| *id != payment_id) {
                    unheard.push((payment_id, now));
                }
            }
            Event::Reconciled(account) => self.vitals_mut(account).last_reconcile_at = Some(now),
            Event::Upgraded(upgrade) => self.upgrade = Some(upgrade),
            Event::Restored => self.restored_at = Some(now),
        }
    }

    pub fn vitals(&self, account: &str) -> Option<&Vitals> {
        self.accounts.iter().find(|vitals| vitals.account == account)
    }

    fn vitals_mut(&mut self, account: String) -> &mut Vitals {
        let index = self.accounts.iter().position(|vitals| vitals.account == account).unwrap_or_else(|| {
            self.accounts.push(Vitals { account, ..Vitals::default() });
            self.accounts.len() - 1
        });
        &mut self.accounts[index]
    }
}
