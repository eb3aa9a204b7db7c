use serde::Serialize;
use uuid::Uuid;

use super::Provider;

/// The merchant's keys. They are derived from plain words, and guard nothing.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "wasm-sandbox", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Keys {
    /// Dedyx's API key, or xh's in test mode.
    pub api_key: String,
    /// xh's secret in test mode.
    pub api_secret: String,
    /// xh's key in live mode.
    pub live_api_key: String,
    /// xh's secret in live mode.
    pub live_api_secret: String,
    /// The secret that lets Dedyx rotate the API key.
    pub rotation_secret: String,
    /// The secret that signs webhooks.
    pub webhook_secret: String,
}

impl Keys {
    pub(super) fn new(provider: Provider, webhook_secret: Option<String>) -> Self {
        let prefix = match provider {
            Provider::Dedyx => "sandbox",
            Provider::Xh => "xh_test",
        };
        Self {
            api_key: key(prefix, "key"),
            api_secret: secret("test"),
            live_api_key: key("xh_live", "live key"),
            live_api_secret: secret("live"),
            rotation_secret: secret("rotation"),
            webhook_secret: webhook_secret.unwrap_or_else(|| secret("webhook")),
        }
    }

    pub(super) fn rotate_api_keys(&mut self) {
        for old in [&mut self.api_key, &mut self.live_api_key] {
            *old = key(old.rsplit_once('_').unwrap_or_default().0, old);
        }
        for old in [&mut self.api_secret, &mut self.live_api_secret] {
            *old = secret(old);
        }
    }

    pub(super) fn rotate_webhook_secret(&mut self) {
        self.webhook_secret = secret(&self.webhook_secret);
    }
}

/// An id that looks random, and is the same for the same words.
pub(super) fn derive(words: &str) -> Uuid {
    Uuid::new_v5(&Uuid::NAMESPACE_OID, words.as_bytes())
}

fn key(prefix: &str, words: &str) -> String {
    format!("{prefix}_{}", derive(words).simple())
}

/// 64 hex digits, which are also valid base64, so that any signature scheme can take them as its key.
fn secret(words: &str) -> String {
    [1, 2].map(|half| derive(&format!("{words} {half}")).simple().to_string()).concat()
}
