//! Checks a request, and fixes what every attempt at it will send.

use core::fmt;

use serde::{Deserialize, Serialize};

use super::account::check_header_value;
use super::call::Terms;
use super::secret::{Secret, names_a_credential};
use super::table::{Kind, Table};
use super::{Account, Call, Misuse, key, path};
use crate::Millis;
use crate::text::is_header_name;

/// The headers that say `application/json`, unless the caller sets them.
const JSON_HEADERS: [&str; 2] = ["Accept", "Content-Type"];

/// What the caller asks for. The body and the query stay with the caller, since no decision reads them.
#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "wasm-merchant", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Request {
    /// `GET`, `POST`, `PUT`, `PATCH` or `DELETE`.
    pub method: String,
    /// The path below `/api/v1`.
    pub path: String,
    /// What stands for `{id}` in `path`.
    pub id: Option<String>,
    /// The size of the JSON body, if there is one.
    pub body_bytes: Option<usize>,
    /// More headers. The value of one whose name suggests a credential is kept out of errors.
    pub headers: Vec<(String, String)>,
    /// Required to create anything.
    pub idempotency_key: Option<String>,
    /// The header that carries the key.
    pub idempotency_header: String,
    /// Whether it is safe to send twice, if the caller knows better than the provider's table.
    pub idempotent: Option<bool>,
    /// The time allowed for one attempt.
    pub timeout_ms: Millis,
    /// The time allowed in all, waits included.
    pub deadline_ms: Millis,
    /// The most times to send it.
    pub max_attempts: u32,
    /// The longest wait for a turn under the provider's limits. Rather than wait longer, the call fails at once.
    pub max_wait_ms: Option<Millis>,
}

impl Default for Request {
    fn default() -> Self {
        Self::new("GET", "")
    }
}

impl fmt::Debug for Request {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Request({} {})", self.method, self.path)
    }
}

/// A request that may be sent.
#[derive(Clone, Serialize)]
pub struct Prepared {
    /// The method, in capitals.
    pub method: String,
    /// The path below `/api/v1`, with a leading slash.
    pub path: String,
    /// Every header to send, credentials included.
    pub headers: Vec<(String, String)>,
    /// Says when to send it.
    pub call: Call,
}

impl fmt::Debug for Prepared {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Prepared({} {})", self.method, self.path)
    }
}

impl Account {
    /// Checks a request, and starts its deadline at `now`.
    pub fn prepare(&self, request: Request, now: Millis) -> Result<Prepared, Misuse> {
        let table = self.provider.table();
        let method = request.method.to_ascii_uppercase();
        let path = path::resolve(&request.path, request.id.as_deref())?;
        let row = table.row(&method, &path);
        let kind = table.kind(row).map_or_else(|| request.unlisted_kind(&method), Ok)?;
        request.check(kind, table)?;

        let mut secrets = request.secrets(kind);
        secrets.extend(self.headers.iter().map(|(_, secret)| secret.clone()));
        let terms = Terms {
            provider: self.provider,
            row,
            kind,
            idempotent: request.idempotent,
            body_bytes: request.body_bytes.unwrap_or(0),
            timeout: request.timeout_ms,
            deadline: now + request.deadline_ms,
            max_attempts: request.max_attempts,
            max_wait: request.max_wait_ms,
            secrets,
        };
        Ok(Prepared { method, path, headers: self.headers_for(request)?, call: Call::new(terms, now) })
    }

    fn headers_for(&self, request: Request) -> Result<Vec<(String, String)>, Misuse> {
        let has = |headers: &[(String, String)], name: &str| {
            headers.iter().any(|(taken, _)| taken.eq_ignore_ascii_case(name))
        };
        if has(&request.headers, &request.idempotency_header) {
            return Err(Misuse::new("give the key as idempotencyKey, not in headers"));
        }
        let credentials = self.headers.iter().map(|(name, Secret(value))| (name.clone(), value.clone()));
        let key = request.idempotency_key.map(|key| (request.idempotency_header, key));
        let mut headers = Vec::new();
        for (name, value) in credentials.chain(key).chain(request.headers) {
            check_header_name(&name)?;
            check_header_value(&format!("the value for {name}"), &value)?;
            if has(&headers, &name) {
                return Err(Misuse::new(format!("the header {name} is set already")));
            }
            headers.push((name, value));
        }
        let [accept, content_type] = JSON_HEADERS;
        for name in [accept].into_iter().chain(request.body_bytes.map(|_| content_type)) {
            if !has(&headers, name) {
                headers.push((name.into(), "application/json".into()));
            }
        }
        Ok(headers)
    }
}

impl Request {
    /// A request with no body and the default limits.
    pub fn new(method: &str, path: &str) -> Self {
        Self {
            method: method.into(),
            path: path.into(),
            id: None,
            body_bytes: None,
            headers: Vec::new(),
            idempotency_key: None,
            idempotency_header: "Idempotency-Key".into(),
            idempotent: None,
            timeout_ms: 15_000.0,
            deadline_ms: 90_000.0,
            max_attempts: 5,
            max_wait_ms: None,
        }
    }

    /// The credentials among the caller's own headers.
    fn secrets(&self, kind: Kind) -> Vec<Secret> {
        let mut secrets = Vec::new();
        for (name, value) in &self.headers {
            // A rotation's secret goes in a header that the caller names, and the name may be anything.
            let may_rotate =
                kind == Kind::Once && !JSON_HEADERS.iter().any(|json| json.eq_ignore_ascii_case(name));
            if may_rotate || names_a_credential(name) {
                secrets.push(Secret(value.clone()));
                // A server may quote the token without the `Bearer` before it.
                secrets.extend(value.split_once(' ').map(|(_, token)| Secret(token.into())));
            }
        }
        secrets
    }

    fn unlisted_kind(&self, method: &str) -> Result<Kind, Misuse> {
        match method {
            "GET" => Ok(Kind::Read),
            "PUT" => Ok(Kind::Replace),
            "POST" if self.idempotency_key.is_some() => Ok(Kind::Create),
            "POST" | "PATCH" | "DELETE" => Ok(Kind::Action),
            _ => Err(Misuse::new("method must be GET, POST, PUT, PATCH or DELETE")),
        }
    }

    fn check(&self, kind: Kind, table: &Table) -> Result<(), Misuse> {
        if !(self.timeout_ms > 0.0 && self.deadline_ms > 0.0 && self.max_attempts > 0) {
            return Err(Misuse::new("timeoutMs, deadlineMs and maxAttempts must be positive"));
        }
        if kind == Kind::Read && self.body_bytes.is_some() {
            return Err(Misuse::new("a GET has no body; use the query option"));
        }
        match &self.idempotency_key {
            None if kind == Kind::Create => Err(Misuse::new(
                "idempotencyKey is required to create anything; derive it from the order with idempotencyKeyFor",
            )),
            Some(key) if table.keys_are_uuids && !key::is_uuid(key) => Err(Misuse::new(
                "idempotencyKey must be a UUID; idempotencyKeyFor makes one from an order's id",
            )),
            Some(key) => check_header_value("idempotencyKey", key),
            None => Ok(()),
        }
    }
}

fn check_header_name(name: &str) -> Result<(), Misuse> {
    if !is_header_name(name) {
        return Err(Misuse::new(
            "a name in headers, idempotencyHeader or rotationHeader is not a header name",
        ));
    }
    Ok(())
}
