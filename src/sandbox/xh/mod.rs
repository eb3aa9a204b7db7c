//! xh's application.

mod limits;

use std::collections::HashMap;

use serde_json::json;
use uuid::{Uuid, fmt::Hyphenated};

use self::limits::Usage;
use super::database::{Database, Paging};
use super::resource::{Draft, Invalid};
use super::window::Counters;
use super::{Change, Kind, Request, Resource, Response, Status, payment_page};
use crate::Millis;

/// xh states no limit. This is nginx's default.
pub(crate) const MAX_BODY_BYTES: usize = 1 << 20;

#[derive(Default)]
pub(super) struct Xh {
    counters: Counters,
    /// Each resource as it was first described, for ever, by mode and key, whatever the endpoint.
    by_key: HashMap<(bool, Uuid), Resource>,
    /// The id of each charge's subscription, by the charge's id.
    subscription_of: HashMap<String, String>,
}

/// An authenticated request.
struct Call<'a> {
    db: &'a mut Database,
    request: &'a Request,
    live: bool,
    now: Millis,
}

impl Xh {
    pub fn serve(&mut self, db: &mut Database, request: &Request, now: Millis) -> Response {
        let Some(path) = request.api_path() else {
            return if request.path().starts_with("/pay/") { payment_page(db, request) } else { not_found() };
        };
        let usage = Usage::count(&mut self.counters, request, &path, now);
        let response = if db.config.rate_limits && usage.is_over() {
            usage.refusal(now)
        } else if request.body.len() > MAX_BODY_BYTES {
            error(413, "PAYLOAD_TOO_LARGE", "The body exceeds 1 MiB")
        } else if request.method == "GET" && path == ["health"] {
            Response::json(200, &json!({ "status": "ok" }))
        } else if let Some(live) = authenticate(db, request) {
            self.route(Call { db, request, live, now }, &path).unwrap_or_else(|refusal| refusal)
        } else {
            error(401, "UNAUTHORIZED", "Invalid API key or secret")
        };
        usage.add_headers(response, now)
    }

    /// A 503, which is counted and has the limit headers, as every reply does.
    pub fn unavailable(&mut self, request: &Request, now: Millis) -> Response {
        let response = error(503, "SERVICE_UNAVAILABLE", "Service temporarily unavailable");
        match request.api_path() {
            Some(path) => Usage::count(&mut self.counters, request, &path, now).add_headers(response, now),
            None => response,
        }
    }

    fn route(&mut self, call: Call, path: &[&str]) -> Result<Response, Response> {
        let kind = match path {
            ["subscriptions", _, "charges", ..] | ["charges", _] => Kind::Charge,
            ["payments", ..] => Kind::Payment,
            ["exchanges", ..] => Kind::Exchange,
            ["subscriptions", ..] => Kind::Subscription,
            ["refunds", ..] => Kind::Refund,
            ["kyc", ..] => Kind::Kyc,
            _ => return Err(not_found()),
        };
        match (call.request.method.as_str(), path) {
            ("POST", ["payments" | "exchanges" | "subscriptions" | "refunds"] | ["kyc", "register"]) => {
                self.create(call, kind, None)
            }
            ("POST", ["subscriptions", id, "charges"]) => self.create(call, kind, Some(id)),
            ("POST", ["subscriptions" | "refunds", id, "cancel"]) => call.cancel(kind, id),
            ("GET", ["payments"]) => Ok(Response::json(
                200,
                &call.db.page(Paging::read(call.request).map_err(invalid)?, call.live),
            )),
            ("GET", [_, id]) => call.read(kind, id),
            ("GET", ["subscriptions", subscription, "charges", id])
                if self.subscription_of.get(*id).is_some_and(|owner| owner == subscription) =>
            {
                call.read(kind, id)
            }
            _ => Err(not_found()),
        }
    }

    fn create(&mut self, call: Call, kind: Kind, subscription: Option<&str>) -> Result<Response, Response> {
        let header = call.request.header("Idempotency-Key");
        let header = header.ok_or_else(|| validation_error("Idempotency-Key is required"))?;
        let key = header.parse().map(Hyphenated::into_uuid);
        let key = key.map_err(|_| validation_error("Idempotency-Key must be a valid UUID"))?;
        if let Some(first) = self.by_key.get(&(call.live, key)) {
            return Ok(Response::json(200, &call.db.view().details(first)));
        }
        let draft = Draft::read(kind, &call.request.body, &call.db.config).map_err(invalid)?;
        if let Some(id) = subscription
            && call.find(Kind::Subscription, id)?.status == Status::Cancelled
        {
            return Err(error(409, "CONFLICT", "The subscription is cancelled"));
        }
        let resource = call.db.create(draft, Some(header), call.live, call.now);
        let response = Response::json(201, &call.db.view().details(&resource));
        self.subscription_of.extend(subscription.map(|id| (resource.id.clone(), id.into())));
        self.by_key.insert((call.live, key), resource);
        Ok(response)
    }
}

impl Call<'_> {
    fn find(&self, kind: Kind, id: &str) -> Result<&Resource, Response> {
        self.db.get(id).filter(|found| found.kind == kind && found.live == self.live).ok_or_else(not_found)
    }

    fn read(&self, kind: Kind, id: &str) -> Result<Response, Response> {
        Ok(Response::json(200, &self.db.view().details(self.find(kind, id)?)))
    }

    fn cancel(self, kind: Kind, id: &str) -> Result<Response, Response> {
        self.find(kind, id)?;
        let cancelled = self.db.change(id, Change::Cancel, self.now);
        cancelled.map_err(|_| error(409, "CONFLICT", "It can no longer be cancelled"))?;
        self.read(kind, id)
    }
}

/// Whether the request's keys are the live ones, or `None` if they are not accepted.
fn authenticate(Database { keys, config, .. }: &Database, request: &Request) -> Option<bool> {
    let sent = (request.header("X-Api-Key")?, request.header("X-Api-Secret")?);
    let test = sent == (&keys.api_key, &keys.api_secret);
    let live = sent == (&keys.live_api_key, &keys.live_api_secret) && config.account.live_mode;
    (config.account.active && (test || live)).then_some(live)
}

fn error(status: u16, code: &str, message: &str) -> Response {
    Response::json(status, &json!({ "error": { "code": code, "message": message } }))
}

fn validation_error(message: &str) -> Response {
    error(400, "VALIDATION_ERROR", message)
}

fn invalid(Invalid { field, reason }: Invalid) -> Response {
    validation_error(&if field.is_empty() { reason.into() } else { format!("{field}: {reason}") })
}

fn not_found() -> Response {
    error(404, "NOT_FOUND", "Not found")
}
