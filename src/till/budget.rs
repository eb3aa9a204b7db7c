//! Limits the reads of payments that no webhook asked for.
//!
//! They may use half of each of the provider's limits, so that a webhook's read always finds room. Two
//! kinds of read share that half: those for a buyer who is watching, and those of `reconcile`. Each kind may
//! take three quarters of it, so neither can starve the other. Once `reconcile` has been refused a read,
//! watching is held to half of it until after the next run.
//!
//! Dedyx allows 120 reads a minute, so the budget is 60. Either kind alone gets 45 of those. If both want
//! all that they can get, watching first takes 45 and `reconcile` is refused; after that each gets 30.

use serde::{Deserialize, Serialize};

use super::{Limit, MINUTE, Ms, POLL_INTERVAL, Record, SECOND};

/// How long a run of `reconcile` waits for room. It must end well before the next begins.
const RUN_WAITS_FOR: Ms = 25 * SECOND;
/// Long enough to reach past the next run of `reconcile`.
const SHORTAGE_LASTS: Ms = 2 * MINUTE;

/// Which kind of read is asking.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Share {
    Watching,
    Reconcile,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Permission {
    Granted,
    AskAgainIn(Ms),
    Refused,
}

/// A read that was allowed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Grant {
    at: Ms,
    share: Share,
    payment_id: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Budget {
    /// Those within the longest window, oldest first.
    grants: Vec<Grant>,
    /// Until then, watching gets less, because `reconcile` was refused a read.
    reconcile_short_until: Option<Ms>,
}

impl Record for Budget {}

impl Budget {
    /// Asks to read a payment, for work that began at `since`.
    ///
    /// Refusing a watcher changes nothing, so a crowd of them costs the store no writes.
    pub fn ask(
        &mut self,
        payment_id: &str,
        share: Share,
        limits: &[Limit],
        since: Ms,
        now: Ms,
    ) -> Permission {
        let is_being_read = |grant: &Grant| grant.payment_id == payment_id && now < grant.at + POLL_INTERVAL;
        if share == Share::Watching && self.grants.iter().any(is_being_read) {
            return Permission::Refused;
        }
        let room_at = limits.iter().map(|limit| self.next_room(share, *limit, now)).fold(now, Ms::max);
        if room_at == now {
            let longest = limits.iter().map(|limit| limit.window_ms).fold(POLL_INTERVAL, Ms::max);
            self.grants.retain(|grant| now < grant.at + longest);
            self.grants.push(Grant { at: now, share, payment_id: payment_id.into() });
            return Permission::Granted;
        }
        if share == Share::Reconcile && room_at <= since + RUN_WAITS_FOR {
            return Permission::AskAgainIn(room_at - now);
        }
        // Only the first refusal of a run notes the shortage, so that the rest cost no write.
        let was_just_noted = self.reconcile_short_until >= Some(now + SHORTAGE_LASTS * 3 / 4);
        if share == Share::Reconcile && !was_just_noted {
            self.reconcile_short_until = Some(now + SHORTAGE_LASTS);
        }
        Permission::Refused
    }

    /// When both the budget and this share of it next have room under `limit`.
    fn next_room(&self, share: Share, limit: Limit, now: Ms) -> Ms {
        let whole = limit.size / 2;
        let is_held_back = share == Share::Watching && self.reconcile_short_until > Some(now);
        let own = if is_held_back { whole / 2 } else { whole * 3 / 4 };
        // With room for 45, there is room again when the 45th latest grant leaves the window.
        let room_after = |size: usize, only: Option<Share>| {
            let mut counted =
                self.grants.iter().rev().filter(|grant| only.is_none_or(|only| grant.share == only));
            counted.nth(size.saturating_sub(1)).map_or(now, |oldest| oldest.at + limit.window_ms)
        };
        room_after(whole, None).max(room_after(own, Some(share)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMITS: &[Limit] = &[Limit { size: 120, window_ms: MINUTE }, Limit { size: 20, window_ms: 3_000 }];

    /// Ten minutes in which watchers ask without pause, and a run each minute asks for 40 reads within 25 s.
    fn grants(watchers: bool, runs: bool) -> Vec<Grant> {
        let (mut budget, mut granted, mut wanted) = (Budget::default(), Vec::new(), 0);
        for now in (0..10 * MINUTE).step_by(100) {
            let mut ask = |share| {
                let permission = budget.ask(&format!("{now}"), share, LIMITS, now - now % MINUTE, now);
                if permission == Permission::Granted {
                    granted.push(Grant { at: now, share, payment_id: String::new() });
                }
                permission
            };
            if watchers {
                ask(Share::Watching);
            }
            if runs && now % MINUTE == 0 {
                wanted = 40;
            }
            if wanted > 0 {
                match ask(Share::Reconcile) {
                    Permission::Granted => wanted -= 1,
                    Permission::Refused => wanted = 0,
                    Permission::AskAgainIn(_) => {}
                }
            }
        }
        granted
    }

    fn in_last_minute(grants: &[Grant]) -> [usize; 2] {
        [Share::Watching, Share::Reconcile]
            .map(|share| grants.iter().filter(|grant| grant.share == share && grant.at >= 9 * MINUTE).count())
    }

    #[test]
    fn together_they_take_half_of_each_limit_at_most() {
        let grants = grants(true, true);
        assert!(grants.len() > 500);
        for Limit { size, window_ms } in LIMITS {
            assert!(grants.windows(size / 2 + 1).all(|run| run[size / 2].at - run[0].at >= *window_ms));
        }
    }

    #[test]
    fn neither_starves_the_other() {
        assert_eq!(in_last_minute(&grants(true, false)), [45, 0]);
        assert_eq!(in_last_minute(&grants(false, true)), [0, 40]);
        let [watching, reconcile] = in_last_minute(&grants(true, true));
        assert!(watching >= 20 && reconcile >= 25, "{watching} and {reconcile}");
    }

    #[test]
    fn a_second_viewer_is_refused_without_a_write() {
        let mut budget = Budget::default();
        assert_eq!(budget.ask("pay_1", Share::Watching, LIMITS, 0, 0), Permission::Granted);
        let before = budget.clone();
        assert_eq!(budget.ask("pay_1", Share::Watching, LIMITS, 3_999, 3_999), Permission::Refused);
        assert_eq!(budget, before);
        assert_eq!(budget.ask("pay_1", Share::Watching, LIMITS, 4_000, 4_000), Permission::Granted);
    }
}
