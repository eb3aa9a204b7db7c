//! What a create makes, and how its body is read.

use serde::Serialize;
use serde_json::Map;

use super::Config;
use crate::parsers::{Native, unsigned_decimal};
use crate::{Millis, json};

/// What was created. Dedyx has only payments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-sandbox", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Kind {
    Payment,
    Exchange,
    Subscription,
    Charge,
    Refund,
    Kyc,
}

/// Where a payment is in its life.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-sandbox", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Status {
    Pending,
    Checking,
    Paid,
    Expired,
    Cancelled,
}

/// A kind or a status, as it is serialized.
pub(super) fn name(variant: impl std::fmt::Debug) -> String {
    format!("{variant:?}").to_lowercase()
}

/// A payment, or anything else that a create makes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm-sandbox", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Resource {
    /// The id in authenticated calls.
    pub id: String,
    /// What it is.
    pub kind: Kind,
    /// The token of its public status.
    pub token: String,
    /// Where it is in its life.
    pub status: Status,
    /// The amount asked for, digit for digit.
    pub amount: Option<String>,
    /// The amount received in all, once any has come.
    pub paid_amount: Option<String>,
    /// As asked for, or `USDT`.
    pub currency: String,
    /// As asked for, or `TRON`.
    pub network: String,
    /// As asked for, or a made-up one that no wallet accepts.
    pub address: String,
    /// When it was created.
    pub created_at: Millis,
    /// When it expires, if it is a payment.
    pub expires_at: Option<Millis>,
    /// Whether xh's live key created it.
    pub live: bool,
    /// The key that created it.
    pub idempotency_key: Option<String>,
    /// The body that created it.
    pub request_body: String,
}

/// What is wrong with a request, and where.
pub(super) struct Invalid {
    pub field: String,
    pub reason: &'static str,
}

impl Invalid {
    pub fn new(field: &str, reason: &'static str) -> Self {
        Self { field: field.into(), reason }
    }
}

/// The text of a body that is a JSON object.
pub(super) fn json_object(body: &[u8]) -> Result<&str, Invalid> {
    let text = str::from_utf8(body).ok().filter(|text| serde_json::from_str::<Map<_, _>>(text).is_ok());
    text.ok_or_else(|| Invalid::new("", "The body must be a JSON object"))
}

/// The body of a create. No provider says what it must hold, so any JSON object will do.
pub(super) struct Draft<'a> {
    pub kind: Kind,
    pub body: &'a str,
    pub amount: Option<String>,
    pub currency: Option<String>,
    pub network: Option<String>,
    pub address: Option<String>,
}

impl<'a> Draft<'a> {
    pub fn read(kind: Kind, body: &'a [u8], config: &Config) -> Result<Self, Invalid> {
        let body = json_object(body)?;
        let has = |path: &str| json::find::<Native>(body, path).is_some_and(|value| value != "null");
        if let Some(missing) = config.required.iter().find(|path| kind == Kind::Payment && !has(path)) {
            return Err(Invalid::new(missing, "Field required"));
        }
        let path = |field| config.request_fields.get(field).map_or(field, String::as_str);
        let [amount, currency, network, address] =
            ["amount", "currency", "network", "address"].map(|field| json::text::<Native>(body, path(field)));
        if has(path("amount")) && !amount.as_deref().and_then(unsigned_decimal).is_some_and(|sum| sum > 0.0) {
            return Err(Invalid::new(path("amount"), "The amount must be a decimal number above zero"));
        }
        Ok(Self { kind, body, amount, currency, network, address })
    }
}
