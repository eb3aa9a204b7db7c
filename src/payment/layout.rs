//! How a provider writes a payment: where each value is, and what each status means.

use alloc::string::String;
use alloc::vec::Vec;

use super::reader::{Location, Mapping, read_text};
use super::{Outcome, Reading};
use crate::json::{Node, Source};
use crate::parsers::{Parsers, unsigned_decimal};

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
    /// Its name in JavaScript, and in a layout that is written as JSON.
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
/// let reading = layout.read::<Native>(reply).unwrap();
/// assert_eq!(reading.payment.outcome, Outcome::Checking);
/// assert_eq!(reading.payment.amount.as_deref(), Some("0.0005"));
/// assert_eq!(reading.received.as_deref(), Some("0.0002"));
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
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
    pub fn read<P: Parsers>(&self, reply: &str) -> Option<Reading<P::Json>> {
        read_text::<P>(reply, self)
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

/// A layout as the JSON text that [`read`](super::read) documents.
impl<P: Parsers, Reply> Mapping<Reply> for Source<'_, P> {
    fn locate(&self, field: Field, _reply: &Reply) -> Location {
        let path = self.member("fields").and_then(|fields| fields.member(field.name())?.scalar());
        path.map_or(Location::Default, Location::Path)
    }

    fn lists(&self, outcome: Outcome, status: &str) -> bool {
        self.member("statuses").is_some_and(|statuses| is_listed(&statuses, outcome, status))
    }

    fn decimals(&self) -> Option<u8> {
        Some(unsigned_decimal(self.member("decimals")?.text)? as u8)
    }
}

/// Whether `statuses`, an object that holds a list for each outcome, has `status` in the list for `outcome`.
pub(crate) fn is_listed(statuses: &impl Node, outcome: Outcome, status: &str) -> bool {
    statuses.member(outcome.name()).is_some_and(|list| {
        let is_at = |index| {
            list.item(index)
                .and_then(|name| name.scalar())
                .is_some_and(|name| name.eq_ignore_ascii_case(status))
        };
        (0..list.length().unwrap_or(0)).any(is_at)
    })
}
