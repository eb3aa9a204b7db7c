//! xh's four limits: two buckets, each counted by address and then by key, before authentication.

use super::error;
use crate::Millis;
use crate::sandbox::window::{Counters, Limit, Window};
use crate::sandbox::{Request, Response};

struct Rule {
    limit: Limit,
    message: &'static str,
}

const fn per_minute(requests: u32, message: &'static str) -> Rule {
    Rule { limit: Limit { counter: message, requests, seconds: 60 }, message }
}

/// The rule for each address, and the rule for each key.
type Bucket = [Rule; 2];

const MONEY: Bucket = [
    per_minute(
        120,
        "Too many payment requests from this IP. Limit: 120 per minute. Retry with the same Idempotency-Key.",
    ),
    per_minute(120, "Too many payment requests. Limit: 120 per minute. Retry with the same Idempotency-Key."),
];

const GENERAL: Bucket = [
    per_minute(300, "Too many requests for API. Limit: 300 per minute per IP."),
    per_minute(60, "Too many requests. Limit: 60 per minute."),
];

/// How much has been used of the last limit that a request was counted against.
pub(super) struct Usage {
    rule: &'static Rule,
    window: Window,
}

impl Usage {
    pub fn count(counters: &mut Counters, request: &Request, path: &[&str], now: Millis) -> Self {
        let [by_address, by_key] = match (request.method.as_str(), path) {
            ("POST", ["payments" | "exchanges" | "subscriptions"] | ["subscriptions", _, "charges"]) => {
                &MONEY
            }
            _ => &GENERAL,
        };
        let mut count =
            |rule: &'static Rule, subject| Self { rule, window: counters.count(rule.limit, subject, now) };
        let usage = count(by_address, &request.address);
        match request.header("X-Api-Key") {
            Some(key) if !usage.is_over() => count(by_key, key),
            _ => usage,
        }
    }

    pub fn is_over(&self) -> bool {
        self.window.count > self.rule.limit.requests
    }

    pub fn refusal(&self, now: Millis) -> Response {
        error(429, "RATE_LIMIT_EXCEEDED", self.rule.message)
            .with_header("Retry-After", self.window.seconds_left(now))
    }

    /// Adds both families of headers.
    pub fn add_headers(&self, response: Response, now: Millis) -> Response {
        let Limit { requests, seconds, .. } = self.rule.limit;
        let remaining = requests.saturating_sub(self.window.count);
        response
            .with_header("X-RateLimit-Limit", requests)
            .with_header("X-RateLimit-Remaining", remaining)
            .with_header("X-RateLimit-Reset", (self.window.ends_at / 1_000.0).ceil() as u64)
            .with_header("RateLimit-Policy", format!("{requests};w={seconds}"))
            .with_header("RateLimit-Limit", requests)
            .with_header("RateLimit-Remaining", remaining)
            .with_header("RateLimit-Reset", self.window.seconds_left(now))
    }
}
