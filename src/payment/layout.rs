//! How a provider writes a payment: where each value is, and what each status means.

use alloc::string::String;
use alloc::vec::Vec;

use super::reader::{Location, Mapping, Reader};
use super::{Outcome, Payment};
use crate::json::Source;
use crate::parsers::Parsers;

/// A value that a reply may hold.
///
/// Only the status and the expiry have a default path: a guessed amount could make a buyer send the wrong sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Field {
    /// The provider's word for the payment's state. By default it is at `status`.
    Status,
    /// What the buyer is asked to pay.
    Amount,
    /// What has arrived so far.
    Received,
    /// The currency of both amounts.
    Currency,
    /// The network to pay on.
    Network,
    /// The address to pay to.
    Address,
    /// A tag or comment that the transfer must carry.
    Memo,
    /// A wallet link.
    Uri,
    /// When the provider stops waiting. By default it is at `expires_at`.
    ExpiresAt,
    /// The seconds left until then.
    ExpiresIn,
}

impl Field {
    /// Its name in JavaScript, and in a till's reply.
    pub fn name(self) -> &'static str {
        match self {
            Self::Status => "status",
            Self::Amount => "amount",
            Self::Received => "received",
            Self::Currency => "currency",
            Self::Network => "network",
            Self::Address => "address",
            Self::Memo => "memo",
            Self::Uri => "uri",
            Self::ExpiresAt => "expiresAt",
            Self::ExpiresIn => "expiresIn",
        }
    }
}

/// How a provider writes a payment.
///
/// ```
/// use tillwatch::parsers::Native;
/// use tillwatch::payment::{Field, Layout, Outcome};
///
/// let layout = Layout::new()
///     .field(Field::Amount, "invoice.satoshi")
///     .field(Field::Received, "transfers.-1.total")
///     .status(Outcome::Checking, "IN_MEMPOOL")
///     .decimals(8);
///
/// let reply = r#"{"status": "in_mempool", "invoice": {"satoshi": 50000}, "transfers": [{"total": 20000}]}"#;
/// let payment = layout.read::<Native>(reply).unwrap();
/// assert_eq!(payment.outcome, Outcome::Checking);
/// assert_eq!(payment.amount.as_deref(), Some("0.0005"));
/// assert_eq!(payment.received.as_deref(), Some("0.0002"));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Layout {
    fields: Vec<(Field, Place)>,
    statuses: Vec<(Outcome, String)>,
    decimals: Option<u8>,
}

#[derive(Clone, Debug)]
enum Place {
    Path(String),
    Function(fn(&str) -> Option<String>),
}

impl Layout {
    /// A layout that reads only the default paths, and knows each outcome by its own name.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads `field` from a dotted path such as `data.items.0.sum`. A negative index counts from the end.
    #[must_use]
    pub fn field(mut self, field: Field, path: impl Into<String>) -> Self {
        self.fields.push((field, Place::Path(path.into())));
        self
    }

    /// Works `field` out from the reply's text, for a value that no one path holds. [`json::text`](crate::json::text) helps.
    #[must_use]
    pub fn computed(mut self, field: Field, compute: fn(&str) -> Option<String>) -> Self {
        self.fields.push((field, Place::Function(compute)));
        self
    }

    /// Makes `status`, in any ASCII letter case, mean `outcome`. That outranks the outcomes' own names.
    #[must_use]
    pub fn status(mut self, outcome: Outcome, status: impl Into<String>) -> Self {
        self.statuses.push((outcome, status.into()));
        self
    }

    /// Says that the amounts are in minor units: with 8, `50000` reads as `0.0005`.
    #[must_use]
    pub fn decimals(mut self, decimals: u8) -> Self {
        self.decimals = Some(decimals);
        self
    }

    /// Reads a payment from a reply, or returns `None` if that is not JSON or holds no status.
    pub fn read<P: Parsers>(&self, reply: &str) -> Option<Payment<P::Json>> {
        let body = P::json(reply)?;
        let reader = Reader::new(Source::<P>::new(reply), self);
        let status = reader.text(Field::Status)?;
        Some(Payment {
            outcome: reader.outcome(&status),
            status,
            amount: reader.text(Field::Amount),
            received: reader.text(Field::Received),
            currency: reader.text(Field::Currency),
            network: reader.text(Field::Network),
            address: reader.text(Field::Address),
            memo: reader.text(Field::Memo),
            uri: reader.text(Field::Uri),
            expires_at: reader.expires_at(),
            expires_in: reader.expires_in(),
            body,
        })
    }
}

impl<P> Mapping<Source<'_, P>> for Layout {
    fn locate(&self, field: Field, reply: &Source<P>) -> Location {
        match self.fields.iter().rfind(|(named, _)| *named == field) {
            Some((_, Place::Path(path))) => Location::Path(path.clone()),
            Some((_, Place::Function(compute))) => {
                Location::Computed(compute(reply.text).filter(|text| !text.is_empty()))
            }
            None => Location::Default,
        }
    }

    fn lists(&self, outcome: Outcome, status: &str) -> bool {
        self.statuses.iter().any(|(listed, name)| *listed == outcome && name.eq_ignore_ascii_case(status))
    }

    fn decimals(&self) -> Option<u8> {
        self.decimals
    }
}
