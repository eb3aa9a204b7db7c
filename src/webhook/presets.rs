use alloc::string::String;

use super::content::BODY;
use super::encoding::Encoding::{self, Base64};
use super::key::KeyForm;
use super::mac::Hash::{self, Sha512};
use super::scheme::Scheme;
use super::timestamp::TimeUnit;

/// A [`Scheme`] that can be a constant.
struct Preset {
    name: &'static str,
    header: &'static str,
    prefix: &'static str,
    encoding: Encoding,
    hash: Hash,
    key: KeyForm,
    content: &'static str,
    separator: &'static str,
    timestamp_prefix: &'static str,
    timestamp_header: &'static str,
    id_header: &'static str,
    id_field: &'static str,
    header_alias: &'static str,
}

/// The hexadecimal HMAC-SHA256 of the body.
const fn plain(name: &'static str, header: &'static str) -> Preset {
    Preset {
        name,
        header,
        prefix: "",
        encoding: Encoding::Hex,
        hash: Hash::Sha256,
        key: KeyForm::Utf8,
        content: BODY,
        separator: "",
        timestamp_prefix: "",
        timestamp_header: "",
        id_header: "",
        id_field: "",
        header_alias: "",
    }
}

const STANDARD: Preset = Preset {
    prefix: "v1,",
    encoding: Base64,
    key: KeyForm::Base64,
    content: "{id}.{timestamp}.{body}",
    separator: " ",
    timestamp_header: "webhook-timestamp",
    id_header: "webhook-id",
    header_alias: "svix",
    ..plain("standard", "webhook-signature")
};

/// A preset has an id only where the provider signs one that is unique. GitHub's and Shopify's are in
/// unsigned headers, and Crypto Pay's `update_id` repeats.
static PRESETS: [Preset; 19] = [
    STANDARD,
    Preset {
        prefix: "v1=",
        content: "{timestamp}.{body}",
        separator: ",",
        timestamp_prefix: "t=",
        id_field: "id",
        ..plain("stripe", "Stripe-Signature")
    },
    Preset {
        prefix: "h1=",
        content: "{timestamp}:{body}",
        separator: ";",
        timestamp_prefix: "ts=",
        id_field: "event_id",
        ..plain("paddle", "Paddle-Signature")
    },
    Preset {
        prefix: "v0=",
        content: "v0:{timestamp}:{body}",
        timestamp_header: "X-Slack-Request-Timestamp",
        id_field: "event_id",
        ..plain("slack", "X-Slack-Signature")
    },
    Preset { prefix: "sha256=", id_field: "originalDeliveryId", ..plain("btcpay", "BTCPay-Sig") },
    Preset { id_field: "event.id", ..plain("coinbase-commerce", "X-CC-Webhook-Signature") },
    Preset {
        encoding: Base64,
        content: "{url}{body}",
        id_field: "event_id",
        ..plain("square", "X-Square-HmacSha256-Signature")
    },
    Preset { prefix: "sha256=", ..plain("github", "X-Hub-Signature-256") },
    Preset { encoding: Base64, ..plain("shopify", "X-Shopify-Hmac-Sha256") },
    plain("razorpay", "X-Razorpay-Signature"),
    plain("lemon-squeezy", "X-Signature"),
    Preset { hash: Sha512, ..plain("paystack", "X-Paystack-Signature") },
    Preset { encoding: Base64, key: KeyForm::Hex, ..plain("adyen-platform", "HmacSignature") },
    Preset { hash: Sha512, content: "{sortedJson}", ..plain("nowpayments", "x-nowpayments-sig") },
    Preset { hash: Sha512, ..plain("oxapay", "HMAC") },
    Preset { key: KeyForm::Sha256, ..plain("crypto-pay", "crypto-pay-api-signature") },
    Preset { prefix: "sha256=", separator: ",", id_field: "id", ..plain("mollie", "X-Mollie-Signature") },
    Preset { name: "polar", key: KeyForm::Utf8, ..STANDARD },
    Preset {
        prefix: "v0=",
        content: "{timestamp}.{hook0Headers}{body}",
        separator: ",",
        timestamp_prefix: "t=",
        ..plain("coinbase-cdp", "X-Hook0-Signature")
    },
];

/// Inlined for each part of a scheme, this would add to a Worker's upload.
#[inline(never)]
fn owned(text: &str) -> String {
    text.into()
}

impl Preset {
    fn scheme(&self) -> Scheme {
        Scheme {
            header: owned(self.header),
            prefix: owned(self.prefix),
            encoding: self.encoding,
            hash: self.hash,
            key: self.key,
            content: owned(self.content),
            separator: owned(self.separator),
            timestamp_prefix: owned(self.timestamp_prefix),
            timestamp_header: owned(self.timestamp_header),
            timestamp_unit: TimeUnit::Seconds,
            id_header: owned(self.id_header),
            id_field: owned(self.id_field),
            header_alias: owned(self.header_alias),
        }
    }
}

impl Scheme {
    /// The scheme of a known provider, such as `stripe`.
    pub fn preset(name: &str) -> Option<Self> {
        PRESETS.iter().find(|preset| preset.name == name).map(Preset::scheme)
    }

    /// Whether this is Polar's scheme, or one made from it. Polar's older secrets are keys as they stand, and those
    /// made since 2026-09-08 are decoded as `standard`'s are. Both begin with `whsec_`, so both keys must be tried.
    pub(super) fn is_polar(&self) -> bool {
        self.key == KeyForm::Utf8 && self.header == STANDARD.header && self.content == STANDARD.content
    }

    /// Every preset, with its name.
    pub fn presets() -> impl Iterator<Item = (&'static str, Self)> {
        PRESETS.iter().map(|preset| (preset.name, preset.scheme()))
    }
}
