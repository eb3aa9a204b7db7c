//! Creating a payment at Dedyx: replays, access, quotas and conflicts.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::error;
use crate::Millis;
use crate::sandbox::database::Database;
use crate::sandbox::resource::Draft;
use crate::sandbox::{Access, Account, Resource, Response, Status};

const DAY: Millis = 86_400_000.0;

#[derive(Default)]
pub(super) struct Creation {
    /// Each payment as it was first described, by its idempotency key.
    by_key: HashMap<String, Resource>,
    /// The latest payment for each address and amount.
    id_by_destination: HashMap<(String, String), String>,
    total: u32,
    /// A UTC day, and the payments made in it.
    daily: (i64, u32),
}

impl Creation {
    pub fn create(
        &mut self,
        db: &mut Database,
        draft: Draft,
        key: Option<&str>,
        now: Millis,
    ) -> Result<Response, Response> {
        let stored = key.and_then(|key| self.by_key.get(key));
        if let Some(first) = stored.filter(|first| now < first.created_at + db.config.idempotency_ttl_ms) {
            if first.request_body != draft.body {
                return Err(error(409, "This idempotency key was used with a different body"));
            }
            return Ok(Response::json(201, &db.view().details(first)));
        }
        if let Some((code, message)) = self.refusal(&db.config.account, now) {
            return Err(error(403, json!({ "code": code, "message": message })));
        }
        if let Some(conflict) = self.conflict(db, &draft) {
            return Err(error(409, conflict));
        }
        let destination = destination(db, &draft);
        let payment = db.create(draft, key, false, now);
        let response = Response::json(201, &db.view().details(&payment));
        self.total += 1;
        self.daily = (day(now), self.made_today(now) + 1);
        self.id_by_destination.extend(destination.map(|destination| (destination, payment.id.clone())));
        self.by_key.extend(key.map(|key| (key.into(), payment)));
        Ok(response)
    }

    /// The reply of `merchant/limits`.
    pub fn limits(&self, account: &Account, now: Millis) -> Value {
        let quota = |limit: Option<u32>, used: u32| {
            let remaining = limit.map(|limit| limit.saturating_sub(used));
            json!({ "limit": limit, "used": used, "remaining": remaining })
        };
        let code = self.refusal(account, now).map(|(code, _)| code);
        json!({
            "can_create": code.is_none(),
            "code": code,
            "total_quota": quota(account.total_quota, self.total),
            "daily_quota": quota(account.daily_quota, self.made_today(now)),
        })
    }

    fn made_today(&self, now: Millis) -> u32 {
        if self.daily.0 == day(now) { self.daily.1 } else { 0 }
    }

    fn refusal(&self, account: &Account, now: Millis) -> Option<(&'static str, &'static str)> {
        let spent = |quota: Option<u32>, used| quota.is_some_and(|quota| used >= quota);
        Some(match account.access {
            Access::BetaNotActivated => ("beta_not_activated", "Beta access has not been activated"),
            Access::BetaExpired => ("beta_expired", "Beta access has expired"),
            Access::CreationPaused => ("creation_paused", "Payment creation is paused"),
            Access::AccountInactive => ("account_inactive", "The account is inactive"),
            Access::Open if spent(account.total_quota, self.total) => {
                ("total_quota_exhausted", "The total payment quota is exhausted")
            }
            Access::Open if spent(account.daily_quota, self.made_today(now)) => {
                ("daily_quota_exhausted", "The daily payment quota is exhausted")
            }
            Access::Open => return None,
        })
    }

    fn conflict(&self, db: &Database, draft: &Draft) -> Option<&'static str> {
        if db.config.webhook_url.is_none() {
            return Some("Configure a webhook before creating payments");
        }
        if db.config.foreign_addresses.contains(&db.address_for(draft)?) {
            return Some("This address belongs to another merchant");
        }
        let earlier = db.get(self.id_by_destination.get(&destination(db, draft)?)?)?;
        matches!(earlier.status, Status::Pending | Status::Checking)
            .then_some("Finish the current payment with this amount on this address first")
    }
}

fn day(now: Millis) -> i64 {
    (now / DAY).floor() as i64
}

/// The address and amount by which a transfer would be recognised. `5` and `5.00` are one amount.
fn destination(db: &Database, draft: &Draft) -> Option<(String, String)> {
    let amount = draft.amount.as_deref().unwrap_or_default();
    let (whole, fraction) = amount.split_once('.').unwrap_or((amount, ""));
    let amount = format!("{}.{}", whole.trim_start_matches('0'), fraction.trim_end_matches('0'));
    Some((db.address_for(draft)?, amount))
}
