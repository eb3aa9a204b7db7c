//! Whether the shop is well, by its roster and the heads of its queues.

use serde::{Deserialize, Serialize};

use super::hooks::SUCCEED_WITHIN;
use super::roster::{MOST_UNHEARD, Outage, PATIENCE, Roster};
use super::time::{MINUTE, Ms};

/// How late work may be.
const WORK_WITHIN: Ms = 15 * MINUTE;
/// How long after a payment its webhook may still be on its way.
const HEARD_WITHIN: Ms = 10 * MINUTE;

/// What the queues say.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Symptoms {
    providers: Vec<ProviderSymptoms>,
    /// When the hook that has been failing longest was first tried.
    hook_failing_since: Option<Ms>,
    /// The foreign accounts that have open orders.
    stranded: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ProviderSymptoms {
    account: String,
    /// What to call it.
    label: String,
    has_webhook: bool,
    /// When the work that has waited longest was due.
    oldest_due_at: Option<Ms>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Diagnosis {
    reasons: Vec<String>,
    last_reconcile_at: Option<Ms>,
    schedule_stopped: bool,
}

pub fn diagnose(roster: &Roster, symptoms: &Symptoms, now: Ms) -> Diagnosis {
    let minutes_since = |time: Ms| (now - time) / MINUTE;
    let vitals = symptoms.providers.iter().filter_map(|provider| roster.vitals(&provider.account));
    let last_reconcile_at = vitals.filter_map(|vitals| vitals.last_reconcile_at).max();
    let mut reasons = Vec::from_iter(match last_reconcile_at {
        None => Some("reconcile has never run; run it every minute".into()),
        Some(at) => {
            (now >= at + PATIENCE).then(|| format!("reconcile has not run for {} minutes", minutes_since(at)))
        }
    });
    let schedule_stopped = !reasons.is_empty();

    for ProviderSymptoms { account, label, has_webhook, oldest_due_at } in &symptoms.providers {
        let vitals = roster.vitals(account).cloned().unwrap_or_default();
        let is_lasting = |outage: &Outage| {
            now >= outage.since + PATIENCE && outage.last_at > outage.since && outage.goes_on(now)
        };
        reasons.extend(vitals.outage.filter(is_lasting).map(|outage| {
            let minutes = minutes_since(outage.since);
            format!("the provider has failed every request for {minutes} minutes at {label}; onError has the causes")
        }));
        let is_deaf = vitals.unheard.get(MOST_UNHEARD - 1).is_some_and(|(_, at)| now >= at + HEARD_WITHIN);
        reasons.extend((is_deaf && *has_webhook).then(|| {
            format!(
                "no true webhook came for the last five payments at {label}; check its address and its secret"
            )
        }));
        reasons.extend(oldest_due_at.filter(|at| now >= at + WORK_WITHIN).map(|at| {
            format!(
                "due work is {} minutes late at {label}; if reconcile runs, raise its max",
                minutes_since(at)
            )
        }));
    }
    let hook = symptoms.hook_failing_since.filter(|since| now >= since + SUCCEED_WITHIN);
    reasons.extend(hook.map(|since| {
        format!("a hook has failed for {} minutes; onError has the causes", minutes_since(since))
    }));
    reasons.extend(symptoms.stranded.iter().map(|other| {
        format!(
            "the account {other} has unfinished orders here; add its provider to providers or, if it has only moved, \
             put that text in formerAccounts"
        )
    }));
    Diagnosis { reasons, last_reconcile_at, schedule_stopped }
}
