//! Dedyx's nginx: `limit_req … nodelay` and `limit_conn`, by client address.
//!
//! A zone is a leaky bucket. Each request adds one to its `excess`, which drains at the zone's rate, and a
//! request that would take it past the burst is refused.

use std::collections::{HashMap, VecDeque};

use super::{Request, Response};
use crate::Millis;

const CONNECTIONS: usize = 30;

/// nginx counts in whole thousandths of a request, so one a minute is 16 a second, not 16.67.
const REQUEST: i64 = 1_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Zone {
    name: &'static str,
    drain_per_second: i64,
}

const API: Zone = Zone { name: "api", drain_per_second: 10 * REQUEST };
const STATUS: Zone = Zone { name: "status", drain_per_second: 5 * REQUEST };
const ROTATION: Zone = Zone { name: "rotation", drain_per_second: REQUEST / 60 };
const PAGES: Zone = Zone { name: "pages", drain_per_second: 20 * REQUEST };

/// The zones that a request passes, each with its burst.
fn zones(request: &Request) -> &'static [(Zone, i64)] {
    match request.api_path().as_deref() {
        None => &[(PAGES, 50)],
        Some(["merchant", "rotate-key"]) => &[(API, 10), (ROTATION, 3)],
        Some(["payments", token]) if *token != "page" => &[(API, 30), (STATUS, 20)],
        Some(_) => &[(API, 30)],
    }
}

#[derive(Default)]
struct Client {
    /// For each zone, the excess left by the last request admitted, and when that was.
    buckets: HashMap<Zone, (i64, Millis)>,
    /// When each request in progress ends, soonest first.
    answering: VecDeque<Millis>,
    hung: usize,
}

impl Client {
    fn excess_after_one_more(&self, zone: Zone, now: Millis) -> i64 {
        self.buckets.get(&zone).map_or(0, |&(excess, at)| {
            let drained = zone.drain_per_second.saturating_mul((now - at).max(0.0) as i64) / 1_000;
            (excess - drained + REQUEST).max(0)
        })
    }
}

pub(super) struct Nginx {
    clients: HashMap<String, Client>,
    latency: Millis,
}

impl Nginx {
    pub fn new(latency: Millis) -> Self {
        Self { clients: HashMap::new(), latency }
    }

    /// Whether the request reaches the application. One that a zone refuses is charged to none.
    pub fn admit(&mut self, request: &Request, now: Millis) -> bool {
        let client = self.clients.entry(request.address.clone()).or_default();
        let zones = zones(request);
        if zones.iter().any(|&(zone, burst)| client.excess_after_one_more(zone, now) > burst * REQUEST) {
            return false;
        }
        for &(zone, _) in zones {
            client.buckets.insert(zone, (client.excess_after_one_more(zone, now), now));
        }
        client.answering.retain(|&end| now < end);
        let has_room = client.answering.len() + client.hung < CONNECTIONS;
        if has_room {
            client.answering.push_back(now + self.latency);
        }
        has_room
    }

    /// Keeps the connection of the request just admitted until `release`.
    pub fn hold(&mut self, address: &str) {
        if let Some(client) = self.clients.get_mut(address) {
            client.answering.pop_back();
            client.hung += 1;
        }
    }

    pub fn release(&mut self, address: &str) {
        if let Some(client) = self.clients.get_mut(address) {
            client.hung = client.hung.saturating_sub(1);
        }
    }
}

/// nginx's own reply: HTML, with no `Retry-After` and no CORS header.
pub(super) fn error_page(status: u16, reason: &str) -> Response {
    let title = format!("{status} {reason}");
    let page = format!(
        "<html>\r\n<head><title>{title}</title></head>\r\n<body>\r\n<center><h1>{title}</h1></center>\r\n\
         <hr><center>nginx</center>\r\n</body>\r\n</html>\r\n"
    );
    Response::new(status, "text/html", page)
}
