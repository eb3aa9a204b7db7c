//! Dedyx's application. It checks a request's size, key, validity and rate, in that order, so only a
//! valid request is counted, and it is counted even if it then fails.

mod creation;
mod routes;

use serde_json::{Value, json};

use self::{creation::Creation, routes::Call};
use super::database::Database;
use super::resource::Invalid;
use super::window::{Counters, Limit};
use super::{Change, Config, Cors, Event, Request, Response, payment_page};
use crate::Millis;

const MAX_BODY_BYTES: usize = 64 * 1_024;

#[derive(Default)]
pub(super) struct Dedyx {
    counters: Counters,
    creation: Creation,
}

impl Dedyx {
    pub fn serve(&mut self, db: &mut Database, request: &Request, now: Millis) -> Response {
        if request.body.len() > MAX_BODY_BYTES {
            return error(413, "Request body exceeds 64 KiB");
        }
        let Some(path) = request.api_path() else { return payment_page(db, request) };
        let result = match (request.method.as_str(), &path[..]) {
            ("GET", ["payments", token]) if *token != "page" => {
                let response = self.public_status(db, token, now).unwrap_or_else(|refusal| refusal);
                Ok(with_cors(response, db.config.cors))
            }
            ("POST", ["merchant", "rotate-key"]) => self.rotate_key(db, request, now),
            _ => self.merchant_call(db, request, &path, now),
        };
        result.unwrap_or_else(|refusal| refusal)
    }

    fn count(&mut self, config: &Config, limit: Limit, subject: &str, now: Millis) -> Result<(), Response> {
        let window = self.counters.count(limit, subject, now);
        if config.rate_limits && window.count > limit.requests {
            return Err(
                error(429, "Rate limit exceeded").with_header("Retry-After", window.seconds_left(now))
            );
        }
        Ok(())
    }

    fn public_status(&mut self, db: &Database, token: &str, now: Millis) -> Result<Response, Response> {
        self.count(&db.config, routes::PUBLIC_STATUS, token, now)?;
        let payment = db.payment_by_token(token).ok_or_else(no_such_payment)?;
        Ok(Response::json(200, &db.view().public(payment)))
    }

    fn rotate_key(
        &mut self,
        db: &mut Database,
        request: &Request,
        now: Millis,
    ) -> Result<Response, Response> {
        let secret = request.header(&db.config.rotation_header);
        let secret = secret.ok_or_else(|| error(401, "Missing rotation secret"))?;
        self.count(&db.config, routes::ROTATIONS, secret, now)?;
        if secret != db.keys.rotation_secret || !db.config.account.active {
            return Err(error(401, "Invalid rotation secret"));
        }
        db.keys.rotate_api_keys();
        Ok(Response::json(200, &json!({ "api_key": db.keys.api_key })))
    }

    fn merchant_call(
        &mut self,
        db: &mut Database,
        request: &Request,
        path: &[&str],
        now: Millis,
    ) -> Result<Response, Response> {
        if request.header("X-API-Key") != Some(&db.keys.api_key) || !db.config.account.active {
            return Err(error(401, "Missing or invalid API key"));
        }
        let (call, limit) = routes::read(request, path, &db.config)?;
        self.count(&db.config, limit, "the merchant", now)?;
        let body = match call {
            Call::Create(draft) => {
                let key = request.header(&db.config.idempotency_header);
                return self.creation.create(db, draft, key, now);
            }
            Call::Cancel(id) => cancel(db, id, now)?,
            Call::List(paging) => db.page(paging, false)["items"].take(),
            Call::Page(paging) => db.page(paging, false),
            Call::Details(id) => details(db, id)?,
            Call::Events(id) => {
                db.get(id).ok_or_else(no_such_payment)?;
                db.outbox.events_of(id).map(summary).collect()
            }
            Call::Limits => self.creation.limits(&db.config.account, now),
            Call::GetWebhook => json!({ "url": db.config.webhook_url }),
            Call::SetWebhook(url) => json!({ "url": db.config.webhook_url.insert(url) }),
            Call::RotateWebhookKey => {
                db.keys.rotate_webhook_secret();
                json!({ "webhook_secret": db.keys.webhook_secret })
            }
            Call::RetryEvent(id) => {
                summary(db.outbox.resend(id, now).ok_or_else(|| error(404, "Event not found"))?)
            }
        };
        Ok(Response::json(200, &body))
    }
}

fn details(db: &Database, id: &str) -> Result<Value, Response> {
    Ok(db.view().details(db.get(id).ok_or_else(no_such_payment)?))
}

fn cancel(db: &mut Database, id: &str, now: Millis) -> Result<Value, Response> {
    db.get(id).ok_or_else(no_such_payment)?;
    let cancelled = db.change(id, Change::Cancel, now);
    cancelled.map_err(|why| error(409, format!("Cancellation is not available: {why}")))?;
    details(db, id)
}

fn summary(event: &Event) -> Value {
    json!({ "id": event.id, "type": event.event_type, "delivered": event.delivered, "attempts": event.attempts })
}

fn with_cors(response: Response, cors: Cors) -> Response {
    match cors {
        Cors::None => response,
        Cors::Allowed => response.with_header("Access-Control-Allow-Origin", "*"),
        Cors::Exposed => with_cors(response, Cors::Allowed)
            .with_header("Access-Control-Expose-Headers", "Retry-After, Date"),
    }
}

fn error(status: u16, detail: impl Into<Value>) -> Response {
    Response::json(status, &json!({ "detail": detail.into() }))
}

fn invalid(part: &str, problem: &Invalid) -> Response {
    let location: Vec<_> = [part].into_iter().chain(problem.field.split_terminator('.')).collect();
    error(422, json!([{ "loc": location, "msg": problem.reason, "type": "value_error" }]))
}

fn no_such_payment() -> Response {
    error(404, "Payment not found")
}

pub(super) fn unavailable() -> Response {
    error(503, "Service temporarily unavailable")
}
