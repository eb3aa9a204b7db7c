use serde::Deserialize;

/// Something that goes wrong once.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[cfg_attr(feature = "wasm-sandbox", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    /// The connection drops before the application sees the request.
    LostRequest,
    /// The request takes effect, then the connection drops.
    LostReply,
    /// The request has no effect, and no reply ever comes.
    Hang,
    /// The request takes effect, and no reply ever comes.
    HangAfterWrite,
    /// A 503 in the provider's own words. The request has no effect.
    Unavailable,
    /// A proxy's HTML 502. The request has no effect.
    BadGateway,
    /// The request takes effect, but the reply is a proxy's HTML 502.
    BadGatewayAfterWrite,
    /// The event is delivered twice at once.
    DuplicateWebhook,
    /// The event is held until a later one has been delivered, or for a minute.
    ReorderWebhook,
    /// The event is never delivered, unless the merchant asks for it.
    LostWebhook,
}

impl Fault {
    pub(super) fn lets_the_request_through(self) -> bool {
        matches!(self, Self::LostReply | Self::HangAfterWrite | Self::BadGatewayAfterWrite)
    }

    pub(super) fn is_for_a_webhook(self) -> bool {
        matches!(self, Self::DuplicateWebhook | Self::ReorderWebhook | Self::LostWebhook)
    }
}
