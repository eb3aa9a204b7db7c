//! Dedyx's endpoints and limits.

use super::table::Kind::{Action, Create, Once, Read, Replace};
use super::table::{Endpoint, Limit, Table};

// The application's counters.
const CREATES: Limit = Limit::new(0, 30, 60);
const CANCELS: Limit = Limit::new(1, 60, 60);
const READS: Limit = Limit::new(2, 120, 60);
const WEBHOOK_SETTINGS: Limit = Limit::new(3, 10, 60);
const EVENT_RETRIES: Limit = Limit::new(4, 5, 3_600);
const KEY_ROTATIONS: Limit = Limit::new(5, 5, 60);
const PUBLIC_STATUS: Limit = Limit::new(6, 120, 60);
/// No documented limit. It is here so that a 429 from an unlisted endpoint holds up no listed one.
const UNLISTED: Limit = Limit::new(7, 20, 3);

// nginx's zones. Each window is the time that the zone's steady rate takes to drain one burst.
const NGINX: Limit = Limit::new(8, 30, 3);
const NGINX_STATUS: Limit = Limit::new(9, 20, 4);
const NGINX_ROTATIONS: Limit = Limit::new(10, 4, 240);
/// A rotation counts in the common zone, but is allowed a smaller burst there.
const NGINX_WHEN_QUIET: Limit = Limit { usable_slots: 10, ..NGINX };
/// Leaves a third of the common zone to creates, so that reads cannot keep a buyer waiting.
const NON_CREATES: Limit = Limit::new(11, 20, 3);

const READING: &[Limit] = &[READS, NGINX, NON_CREATES];
const SETTING_UP: &[Limit] = &[WEBHOOK_SETTINGS, NGINX, NON_CREATES];
const ROTATING: &[Limit] = &[KEY_ROTATIONS, NGINX_ROTATIONS, NGINX_WHEN_QUIET, NON_CREATES];

pub(super) const TABLE: Table = Table {
    endpoints: &[
        Endpoint("POST", "/payments", Create, &[CREATES, NGINX]),
        Endpoint("POST", "/payments/{id}/cancel", Action, &[CANCELS, NGINX, NON_CREATES]),
        Endpoint("PUT", "/merchant/webhook", Replace, SETTING_UP),
        Endpoint("POST", "/merchant/webhook/rotate-key", Once, SETTING_UP),
        Endpoint("POST", "/merchant/webhook/events/{id}/retry", Once, &[EVENT_RETRIES, NGINX, NON_CREATES]),
        Endpoint("POST", "/merchant/rotate-key", Once, ROTATING),
        Endpoint("GET", "/payments/page", Read, READING),
        Endpoint("GET", "/payments/{id}", Read, &[PUBLIC_STATUS, NGINX_STATUS, NGINX, NON_CREATES]),
        Endpoint("GET", "*", Read, READING),
    ],
    other_limits: &[UNLISTED, NGINX, NON_CREATES],
    error_member: "detail",
    max_body_bytes: Some(64 * 1_024),
    keys_are_uuids: false,
    marks_replays: false,
};
