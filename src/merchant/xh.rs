//! xh's endpoints and limits.

use super::table::Kind::{Action, Create};
use super::table::{Endpoint, Limit, Table};

// These are the limits per key. Those per address are no tighter, so one client cannot reach them.
const MONEY: &[Limit] = &[Limit::new(0, 120, 60)];
const GENERAL: &[Limit] = &[Limit::new(1, 60, 60)];

pub(super) const TABLE: Table = Table {
    endpoints: &[
        Endpoint("POST", "/payments", Create, MONEY),
        Endpoint("POST", "/exchanges", Create, MONEY),
        Endpoint("POST", "/subscriptions", Create, MONEY),
        Endpoint("POST", "/subscriptions/{id}/charges", Create, MONEY),
        Endpoint("POST", "/subscriptions/{id}/cancel", Action, GENERAL),
        Endpoint("POST", "/refunds", Create, GENERAL),
        Endpoint("POST", "/refunds/{id}/cancel", Action, GENERAL),
        Endpoint("POST", "/kyc/register", Create, GENERAL),
    ],
    other_limits: GENERAL,
    error_member: "error",
    max_body_bytes: None,
    keys_are_uuids: true,
    marks_replays: true,
};
