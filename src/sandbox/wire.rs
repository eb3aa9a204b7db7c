//! Requests and replies.

use std::time::{Duration, UNIX_EPOCH};

use serde::Serialize;
use serde_json::Value;
use time::{OffsetDateTime, format_description::well_known::Rfc3339};

use crate::Millis;

/// An HTTP request.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    /// In upper case.
    pub method: String,
    /// The path and query, such as `/api/v1/payments?limit=5`.
    pub target: String,
    /// Names in any letter case, with their values.
    pub headers: Vec<(String, String)>,
    /// The body.
    pub body: Vec<u8>,
    /// The client's IP address, or any other name for it.
    pub address: String,
}

impl Request {
    /// A request from 127.0.0.1 with no headers and no body.
    pub fn new(method: &str, target: &str) -> Self {
        let (method, target) = (method.into(), target.into());
        Self { method, target, headers: Vec::new(), body: Vec::new(), address: "127.0.0.1".into() }
    }

    /// The same request with one more header.
    pub fn with_header(mut self, name: &str, value: &str) -> Self {
        self.headers.push((name.into(), value.into()));
        self
    }

    /// The same request with this body.
    pub fn with_body(self, body: impl Into<Vec<u8>>) -> Self {
        Self { body: body.into(), ..self }
    }

    /// A header's value, unless that is empty.
    pub(super) fn header(&self, name: &str) -> Option<&str> {
        let (_, value) = self.headers.iter().find(|(other, _)| other.eq_ignore_ascii_case(name))?;
        Some(value.as_str()).filter(|value| !value.is_empty())
    }

    pub(super) fn path(&self) -> &str {
        self.target.split_once('?').map_or(&self.target, |(path, _)| path)
    }

    /// The segments of the path below `/api/v1/`, or `None` if it is not there.
    pub(super) fn api_path(&self) -> Option<Vec<&str>> {
        Some(self.path().strip_prefix("/api/v1/")?.split('/').collect())
    }

    pub(super) fn query(&self, name: &str) -> Option<&str> {
        let (_, query) = self.target.split_once('?')?;
        query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
    }
}

/// An HTTP response.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-sandbox", derive(tsify::Tsify))]
pub struct Response {
    /// The status code.
    pub status: u16,
    /// Names with their values.
    pub headers: Vec<(&'static str, String)>,
    /// The body.
    pub body: String,
}

impl Response {
    pub(super) fn new(status: u16, content_type: &str, body: String) -> Self {
        Self { status, headers: vec![("Content-Type", content_type.into())], body }
    }

    pub(super) fn json(status: u16, body: &Value) -> Self {
        Self::new(status, "application/json", body.to_string())
    }

    pub(super) fn with_header(mut self, name: &'static str, value: impl ToString) -> Self {
        self.headers.push((name, value.to_string()));
        self
    }

    /// A header's value, by its name in any letter case.
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(other, _)| other.eq_ignore_ascii_case(name)).map(|(_, value)| &**value)
    }
}

/// What a client gets for its request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-sandbox", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Reply {
    /// A response.
    Sent(Response),
    /// The connection drops.
    Lost,
    /// Nothing, however long it waits.
    Hung,
}

/// Whole seconds, within the years 1970 to 9999 that both date formats can write.
fn seconds(at: Millis) -> u64 {
    const END_OF_9999: u64 = 253_402_300_799;
    ((at / 1_000.0) as u64).min(END_OF_9999)
}

pub(super) fn http_date(at: Millis) -> String {
    httpdate::fmt_http_date(UNIX_EPOCH + Duration::from_secs(seconds(at)))
}

pub(super) fn iso_date(at: Millis) -> String {
    (OffsetDateTime::UNIX_EPOCH + Duration::from_secs(seconds(at))).format(&Rfc3339).unwrap_or_default()
}
