//! Dedyx's application. It checks a request's size, key, validity and rate, in that order, so only a
//! valid request is counted, and it is counted even if it then fails.

mod creation;
mod routes;

use serde_json::{Value, json};

use self::{creation::Creation, routes::Call};
use super::books::Books;
use super::resource::Invalid;
use super::window::{Counters, Limit};
use super::{Config, Cors, Event, Request, Response, Status};
use crate::Millis;

const MAX_BODY_BYTES: usize = 64 * 1_024;

#[derive(Default)]
pub(super) struct Dedyx {
    counters: Counters,
    creation: Creation,
}

impl Dedyx {
    pub fn serve(&mut self, books: &mut Books, request: &Request, now: Millis) -> Response {
        if request.body.len() > MAX_BODY_BYTES {
            return error(413, "Request body exceeds 64 KiB");
        }
        let Some(path) = request.api_path() else { return self.page(books, request.path()) };
        let result = match (request.method.as_str(), &path[..]) {
            ("GET", ["payments", token]) if *token != "page" => {
                let response = self.public_status(books, token, now).unwrap_or_else(|refusal| refusal);
                Ok(with_cors(response, books.config.cors))
            }
            ("POST", ["merchant", "rotate-key"]) => self.rotate_key(books, request, now),
            _ => self.merchant_call(books, request, &path, now),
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

    /// Stands in for the hosted page, so that a `payment_url` leads somewhere.
    fn page(&self, books: &Books, path: &str) -> Response {
        let payment = path.strip_prefix("/pay/").and_then(|token| self.creation.by_token(books, token));
        let (status, text) = payment.map_or((404, "Not Found".into()), |payment| {
            (200, format!("Sandbox payment {}\n{:#}\n", payment.id, payment.public_view(&books.config)))
        });
        Response::new(status, "text/plain; charset=utf-8", text)
    }

    fn public_status(&mut self, books: &Books, token: &str, now: Millis) -> Result<Response, Response> {
        self.count(&books.config, routes::PUBLIC_STATUS, token, now)?;
        let payment = self.creation.by_token(books, token).ok_or_else(no_such_payment)?;
        Ok(Response::json(200, &payment.public_view(&books.config)))
    }

    fn rotate_key(
        &mut self,
        books: &mut Books,
        request: &Request,
        now: Millis,
    ) -> Result<Response, Response> {
        let secret = request.header(&books.config.rotation_header);
        let secret = secret.ok_or_else(|| error(401, "Missing rotation secret"))?;
        self.count(&books.config, routes::ROTATIONS, secret, now)?;
        if secret != books.keys.rotation_secret || !books.config.account.active {
            return Err(error(401, "Invalid rotation secret"));
        }
        books.keys.rotate_api_keys();
        Ok(Response::json(200, &json!({ "api_key": books.keys.api_key })))
    }

    fn merchant_call(
        &mut self,
        books: &mut Books,
        request: &Request,
        path: &[&str],
        now: Millis,
    ) -> Result<Response, Response> {
        if request.header("X-API-Key") != Some(&books.keys.api_key) || !books.config.account.active {
            return Err(error(401, "Missing or invalid API key"));
        }
        let (call, limit) = routes::read(request, path, &books.config)?;
        self.count(&books.config, limit, "the merchant", now)?;
        let body = match call {
            Call::Create(draft) => {
                let key = request.header(&books.config.idempotency_header);
                return self.creation.create(books, draft, key, now);
            }
            Call::Cancel(id) => cancel(books, id, now)?,
            Call::List(paging) => books.page(paging, false)["items"].take(),
            Call::Page(paging) => books.page(paging, false),
            Call::Details(id) => details(books, id)?,
            Call::Events(id) => {
                books.get(id).ok_or_else(no_such_payment)?;
                books.outbox.events_of(id).map(summary).collect()
            }
            Call::Limits => self.creation.limits(&books.config.account, now),
            Call::GetWebhook => json!({ "url": books.config.webhook_url }),
            Call::SetWebhook(url) => json!({ "url": books.config.webhook_url.insert(url) }),
            Call::RotateWebhookKey => {
                books.keys.rotate_webhook_secret();
                json!({ "webhook_secret": books.keys.webhook_secret })
            }
            Call::RetryEvent(id) => {
                summary(books.outbox.resend(id, now).ok_or_else(|| error(404, "Event not found"))?)
            }
        };
        Ok(Response::json(200, &body))
    }
}

fn details(books: &Books, id: &str) -> Result<Value, Response> {
    Ok(books.get(id).ok_or_else(no_such_payment)?.details(&books.config))
}

fn cancel(books: &mut Books, id: &str, now: Millis) -> Result<Value, Response> {
    books.get(id).ok_or_else(no_such_payment)?;
    let cancelled = books.change(id, Status::Cancelled, None, now);
    cancelled.map_err(|why| error(409, format!("Cancellation is not available: {why}")))?;
    details(books, id)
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
