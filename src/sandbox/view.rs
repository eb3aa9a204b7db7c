//! How a payment, or any other resource, is written in a reply.

use serde_json::{Map, Value};

use super::resource::name;
use super::wire::iso_date;
use super::{Config, Kind, Resource, Wallet};

/// Writes resources with the names and members that the sandbox was set up with.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub config: &'a Config,
    pub wallet: &'a Wallet,
}

impl View<'_> {
    /// What anyone with the token may see.
    pub fn public(self, resource: &Resource) -> Value {
        let mut reply = Value::Object(Map::new());
        if self.wallet.show_received {
            self.put(&mut reply, "paidAmount", "paid_amount", resource.paid_amount.clone().into());
        }
        self.with_public_members(reply, resource)
    }

    /// What the merchant sees: the members that it sent, overwritten by the gateway's own.
    pub fn details(self, resource: &Resource) -> Value {
        let mut reply = serde_json::from_str(&resource.request_body).unwrap_or_default();
        let mut put = |field, default, value: Value| self.put(&mut reply, field, default, value);
        put("id", "id", resource.id.as_str().into());
        put("paidAmount", "paid_amount", resource.paid_amount.clone().into());
        put("createdAt", "created_at", iso_date(resource.created_at).into());
        if resource.kind == Kind::Payment {
            let url = self.config.payment_url.replace("{token}", &resource.token);
            put("token", "public_token", resource.token.as_str().into());
            put("paymentUrl", "payment_url", url.into());
        }
        self.with_public_members(reply, resource)
    }

    fn with_public_members(self, mut reply: Value, resource: &Resource) -> Value {
        let status = name(resource.status);
        let renamed = self.config.statuses.get(&status).and_then(|names| names.first().cloned());
        let mut put = |field, default, value: Value| self.put(&mut reply, field, default, value);
        put("status", "status", renamed.unwrap_or_else(|| status.to_uppercase()).into());
        put("amount", "amount", resource.amount.clone().into());
        if let Some(expires_at) = resource.expires_at {
            put("currency", "currency", resource.currency.as_str().into());
            put("network", "network", resource.network.as_str().into());
            put("address", "address", resource.address.as_str().into());
            put("expiresAt", "expires_at", iso_date(expires_at).into());
            if let Some(memo) = self.wallet.memo_of(resource) {
                put("memo", "memo", memo.into());
            }
            if let Some(uri) = self.wallet.uri_of(resource) {
                put("uri", "uri", uri.into());
            }
        }
        reply
    }

    /// Sets a value at the dotted path that the config gives for `field`, or else at `default`.
    fn put(self, mut reply: &mut Value, field: &str, default: &str, value: Value) {
        for step in self.config.fields.get(field).map_or(default, String::as_str).split('.') {
            if !reply.is_object() {
                *reply = Value::Null;
            }
            reply = &mut reply[step];
        }
        *reply = value;
    }
}
