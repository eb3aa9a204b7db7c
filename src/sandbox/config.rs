use std::collections::BTreeMap;

use serde::Deserialize;

use crate::Millis;

/// Whose rules to enforce.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[cfg_attr(feature = "wasm-sandbox", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Provider {
    /// Dedyx.
    Dedyx,
    /// The provider whose keys begin `xh_live_` or `xh_test_`.
    Xh,
}

/// What the providers' documentation leaves open.
#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "wasm-sandbox", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Config {
    /// Ids come from this and from the time, so a run replays, and a later run repeats none.
    pub seed: u32,
    /// The account's state at the start.
    pub account: Account,
    /// Whether Dedyx has its nginx in front.
    pub nginx: bool,
    /// Whether the application's own rate limits refuse anything.
    pub rate_limits: bool,
    /// How long a request keeps its connection. The caller delays the reply by as much.
    pub latency_ms: Millis,
    /// What Dedyx's public status tells a page on another origin.
    pub cors: Cors,
    /// How long a payment waits for the buyer.
    pub lifetime_ms: Millis,
    /// A payment's page, with `{token}` for its public token.
    pub payment_url: String,
    /// Dotted paths in replies, for `id`, `token`, `paymentUrl`, `status`, `amount`, `paidAmount`,
    /// `currency`, `network`, `address`, `memo`, `uri`, `createdAt` and `expiresAt`.
    pub fields: BTreeMap<String, String>,
    /// Dotted paths in a create's body, for `amount`, `currency`, `network` and `address`.
    pub request_fields: BTreeMap<String, String>,
    /// Dotted paths that the body of a new payment must have.
    pub required: Vec<String>,
    /// Names for `pending`, `checking`, `paid`, `expired` and `cancelled`. The first of each is sent.
    pub statuses: BTreeMap<String, Vec<String>>,
    /// The header of Dedyx's idempotency key.
    pub idempotency_header: String,
    /// How long Dedyx remembers an idempotency key.
    pub idempotency_ttl_ms: Millis,
    /// The header of Dedyx's rotation secret.
    pub rotation_header: String,
    /// Addresses that Dedyx knows as another merchant's.
    pub foreign_addresses: Vec<String>,
    /// Where webhooks go. With none, Dedyx refuses to create a payment.
    pub webhook_url: Option<String>,
    /// The first webhook secret, in place of the sandbox's own.
    pub webhook_secret: Option<String>,
    /// The wait after each failed delivery. After the last, only a manual retry sends the event again.
    pub redelivery_delays_ms: Vec<Millis>,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            seed: 0,
            account: Account::default(),
            nginx: true,
            rate_limits: true,
            latency_ms: 0.0,
            cors: Cors::Exposed,
            lifetime_ms: 900_000.0,
            payment_url: "https://sandbox.invalid/pay/{token}".into(),
            fields: BTreeMap::new(),
            request_fields: BTreeMap::new(),
            required: Vec::new(),
            statuses: BTreeMap::new(),
            idempotency_header: "Idempotency-Key".into(),
            idempotency_ttl_ms: 86_400_000.0,
            rotation_header: "X-Rotation-Secret".into(),
            foreign_addresses: Vec::new(),
            webhook_url: Some("https://shop.invalid/webhook".into()),
            webhook_secret: None,
            redelivery_delays_ms: vec![5_000.0, 30_000.0, 120_000.0, 600_000.0, 3_600_000.0],
        }
    }
}

/// What a page on another origin may read of the public status.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[cfg_attr(feature = "wasm-sandbox", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Cors {
    /// The reply, with its `Retry-After` and `Date`.
    Exposed,
    /// The reply, without those headers.
    Allowed,
    /// Nothing.
    None,
}

/// What the provider's operator has decided about the merchant.
#[derive(Clone, Debug, Deserialize, PartialEq, Eq)]
#[cfg_attr(feature = "wasm-sandbox", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Account {
    /// An inactive account fails authentication.
    pub active: bool,
    /// Whether xh accepts the live key.
    pub live_mode: bool,
    /// Whether Dedyx lets the merchant create payments.
    pub access: Access,
    /// How many payments Dedyx allows in all.
    pub total_quota: Option<u32>,
    /// How many payments Dedyx allows in a UTC day.
    pub daily_quota: Option<u32>,
}

impl Default for Account {
    fn default() -> Self {
        Self { active: true, live_mode: true, access: Access::Open, total_quota: None, daily_quota: None }
    }
}

/// Whether Dedyx lets a merchant create payments. All but `Open` are codes of its 403.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[cfg_attr(feature = "wasm-sandbox", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Access {
    /// It does, within the quotas.
    Open,
    /// The beta has not begun.
    BetaNotActivated,
    /// The beta is over.
    BetaExpired,
    /// The operator has paused creation.
    CreationPaused,
    /// The account was locked just after the request was authenticated.
    AccountInactive,
}
