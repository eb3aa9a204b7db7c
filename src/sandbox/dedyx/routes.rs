//! Dedyx's methods, their limits, and what makes a request to each valid.

use super::{error, invalid};
use crate::sandbox::database::Paging;
use crate::sandbox::resource::{Draft, Invalid, json_object};
use crate::sandbox::window::Limit;
use crate::sandbox::{Config, Kind, Request, Response};
use crate::{json, parsers::Native};

const READS: Limit = Limit { counter: "reads", requests: 120, seconds: 60 };
const CREATES: Limit = Limit { counter: "creates", requests: 30, seconds: 60 };
const CANCELS: Limit = Limit { counter: "cancels", requests: 60, seconds: 60 };
const WEBHOOK_SETTINGS: Limit = Limit { counter: "webhook settings", requests: 10, seconds: 60 };
const MANUAL_RETRIES: Limit = Limit { counter: "manual retries", requests: 5, seconds: 3_600 };
/// For each secret presented, right or wrong.
pub(super) const ROTATIONS: Limit = Limit { counter: "rotations", requests: 5, seconds: 60 };
/// For each token, shared by all its viewers.
pub(super) const PUBLIC_STATUS: Limit = Limit { counter: "public status", requests: 120, seconds: 60 };

/// A valid call to a method that takes the API key.
pub(super) enum Call<'a> {
    Create(Draft<'a>),
    Cancel(&'a str),
    List(Paging),
    Page(Paging),
    Details(&'a str),
    Events(&'a str),
    Limits,
    GetWebhook,
    SetWebhook(String),
    RotateWebhookKey,
    RetryEvent(&'a str),
}

/// The call that a request makes, with the merchant's counter for it.
pub(super) fn read<'a>(
    request: &'a Request,
    path: &[&'a str],
    config: &Config,
) -> Result<(Call<'a>, Limit), Response> {
    let paging = || Paging::read(request).map_err(|problem| invalid("query", &problem));
    let in_body = |problem| invalid("body", &problem);
    Ok(match (request.method.as_str(), path) {
        ("POST", ["payments"]) => {
            (Call::Create(Draft::read(Kind::Payment, &request.body, config).map_err(in_body)?), CREATES)
        }
        ("POST", ["payments", id, "cancel"]) => (Call::Cancel(id), CANCELS),
        ("GET", ["payments"]) => (Call::List(paging()?), READS),
        ("GET", ["payments", "page"]) => (Call::Page(paging()?), READS),
        ("GET", ["payments", id, "details"]) => (Call::Details(id), READS),
        ("GET", ["payments", id, "webhooks"]) => (Call::Events(id), READS),
        ("GET", ["merchant", "limits"]) => (Call::Limits, READS),
        ("GET", ["merchant", "webhook"]) => (Call::GetWebhook, READS),
        ("PUT", ["merchant", "webhook"]) => {
            (Call::SetWebhook(webhook_url(&request.body).map_err(in_body)?), WEBHOOK_SETTINGS)
        }
        ("POST", ["merchant", "webhook", "rotate-key"]) => (Call::RotateWebhookKey, WEBHOOK_SETTINGS),
        ("POST", ["merchant", "webhook", "events", id, "retry"]) => (Call::RetryEvent(id), MANUAL_RETRIES),
        _ => return Err(error(404, "Not Found")),
    })
}

fn webhook_url(body: &[u8]) -> Result<String, Invalid> {
    let body = json_object(body)?;
    let url = ["url", "webhook_url"].iter().find_map(|name| json::text::<Native>(body, name));
    let url = url.ok_or_else(|| Invalid::new("url", "Field required"))?;
    let (scheme, rest) = url.split_once("://").unwrap_or_default();
    let host = rest.split([':', '/', '?', '#']).next().unwrap_or_default();
    let is_allowed = match scheme {
        "https" => !host.is_empty(),
        "http" => matches!(host, "127.0.0.1" | "localhost"),
        _ => false,
    };
    if !is_allowed || url.contains(char::is_whitespace) {
        return Err(Invalid::new("url", "The webhook URL must be https, or http on loopback"));
    }
    Ok(url)
}
