use super::{Encoding, Hash, KeyForm, Scheme};

type Row = (&'static str, fn() -> Scheme);

/// A preset has an id only where the provider signs one: GitHub's and Shopify's are in unsigned headers.
const PRESETS: [Row; 13] = [
    ("standard", || Scheme {
        encoding: Encoding::Base64,
        key: KeyForm::Base64,
        content: "{id}.{timestamp}.{body}".into(),
        separator: " ".into(),
        timestamp_header: "webhook-timestamp".into(),
        id_header: "webhook-id".into(),
        header_alias: "svix".into(),
        ..plain("webhook-signature", "v1,", "")
    }),
    ("stripe", || Scheme {
        content: "{timestamp}.{body}".into(),
        separator: ",".into(),
        timestamp_prefix: "t=".into(),
        ..plain("Stripe-Signature", "v1=", "id")
    }),
    ("paddle", || Scheme {
        content: "{timestamp}:{body}".into(),
        separator: ";".into(),
        timestamp_prefix: "ts=".into(),
        ..plain("Paddle-Signature", "h1=", "event_id")
    }),
    ("slack", || Scheme {
        content: "v0:{timestamp}:{body}".into(),
        timestamp_header: "X-Slack-Request-Timestamp".into(),
        ..plain("X-Slack-Signature", "v0=", "event_id")
    }),
    ("btcpay", || plain("BTCPay-Sig", "sha256=", "originalDeliveryId")),
    ("coinbase-commerce", || plain("X-CC-Webhook-Signature", "", "event.id")),
    ("square", || Scheme {
        encoding: Encoding::Base64,
        content: "{url}{body}".into(),
        ..plain("X-Square-HmacSha256-Signature", "", "event_id")
    }),
    ("github", || plain("X-Hub-Signature-256", "sha256=", "")),
    ("shopify", || Scheme { encoding: Encoding::Base64, ..plain("X-Shopify-Hmac-Sha256", "", "") }),
    ("razorpay", || plain("X-Razorpay-Signature", "", "")),
    ("lemon-squeezy", || plain("X-Signature", "", "")),
    ("paystack", || Scheme { hash: Hash::Sha512, ..plain("X-Paystack-Signature", "", "") }),
    ("adyen-platform", || Scheme {
        encoding: Encoding::Base64,
        key: KeyForm::Hex,
        ..plain("HmacSignature", "", "")
    }),
];

/// The hexadecimal HMAC-SHA256 of the body.
#[inline(never)]
fn plain(header: &str, prefix: &str, id_field: &str) -> Scheme {
    Scheme { header: header.into(), prefix: prefix.into(), id_field: id_field.into(), ..Scheme::default() }
}

impl Scheme {
    /// The scheme of a known provider, such as `stripe`.
    pub fn preset(name: &str) -> Option<Self> {
        PRESETS.iter().find(|row| row.0 == name).map(|(_, make)| make())
    }

    /// Every preset, with its name.
    pub fn presets() -> impl Iterator<Item = (&'static str, Self)> {
        PRESETS.iter().map(|(name, make)| (*name, make()))
    }
}
