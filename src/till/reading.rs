//! What a provider says: a payment as one reply described it, or why there was no such reply.

use serde::{Deserialize, Serialize};

use super::links::{is_harmless, is_web_page};
use super::money::{Money, Sum};
use super::time::Ms;
use crate::payment::Outcome;

/// The most bytes in a word, such as a status, and in a way to pay, such as a Lightning invoice.
const LONGEST_WORD: usize = 256;
const LONGEST_WAY_TO_PAY: usize = 8 * 1024;
const LONGEST_PHRASE: usize = 1024;
/// A longer reply is read, but not kept.
const LONGEST_REPLY: usize = 8 * 1024;

/// Names a payment. Two providers may give the same id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
pub struct PaymentKey {
    pub account: String,
    pub id: String,
}

/// A price in the provider's words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
pub struct Price {
    pub amount: String,
    pub currency: String,
}

impl Price {
    pub fn money(&self) -> Option<Money> {
        Some(Money { amount: Sum::parse(&self.amount)?, currency: self.currency.clone() })
    }
}

/// A payment in the provider's words, which are kept as they came even if they are no amounts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    #[cfg_attr(feature = "wasm-till", tsify(type = "import('../../../js/common/payment.js').Outcome"))]
    pub outcome: Outcome,
    pub status: String,
    pub amount: Option<String>,
    pub currency: Option<String>,
    /// `None` if the provider does not say. Then nothing has come, or all of `amount` once it is paid.
    pub received: Option<String>,
    /// Money that has come and that `received` cannot count, as in another coin, in words for a person.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub other_money: Option<String>,
    /// Why there is no telling what has come, in words that follow "but".
    pub unreadable: Option<String>,
    /// What the provider converted `amount` from.
    pub price: Option<Price>,
    pub network: Option<String>,
    pub address: Option<String>,
    pub memo: Option<String>,
    pub uri: Option<String>,
    pub url: Option<String>,
    pub expires_at: Option<Ms>,
    /// The whole reply, as JSON text.
    pub reply: Option<String>,
}

impl Reading {
    /// Makes it fit to store, or says which value is too long.
    pub fn checked(mut self) -> Result<Self, String> {
        let price = self.price.as_ref();
        let values = [
            ("status", Some(&self.status), LONGEST_WORD),
            ("amount", self.amount.as_ref(), LONGEST_WORD),
            ("currency", self.currency.as_ref(), LONGEST_WORD),
            ("received", self.received.as_ref(), LONGEST_WORD),
            ("otherMoney", self.other_money.as_ref(), LONGEST_PHRASE),
            ("price", price.map(|price| &price.amount), LONGEST_WORD),
            ("price's currency", price.map(|price| &price.currency), LONGEST_WORD),
            ("network", self.network.as_ref(), LONGEST_WORD),
            ("address", self.address.as_ref(), LONGEST_WAY_TO_PAY),
            ("memo", self.memo.as_ref(), LONGEST_WAY_TO_PAY),
            ("uri", self.uri.as_ref(), LONGEST_WAY_TO_PAY),
            ("url", self.url.as_ref(), LONGEST_WAY_TO_PAY),
        ];
        for (name, text, longest) in values {
            if text.is_some_and(|text| text.len() > longest) {
                return Err(format!("its {name} is longer than {longest} bytes"));
            }
        }
        self.reply.take_if(|reply| reply.len() > LONGEST_REPLY);
        self.drop_harmful_links();
        let plain = |text: String| Sum::parse(&text).map_or(text, |sum| sum.to_string());
        Ok(Self { amount: self.amount.map(plain), received: self.received.map(plain), ..self })
    }

    pub(super) fn drop_harmful_links(&mut self) {
        self.url.take_if(|url| !is_web_page(url));
        self.uri.take_if(|uri| !is_harmless(uri));
    }

    /// What it asks the buyer to send.
    pub(super) fn asks(&self) -> Option<Money> {
        Some(Money { amount: Sum::parse(self.amount.as_ref()?)?, currency: self.currency.clone()? })
    }

    /// What it was made for, as far as it shows. If it shows nothing, that is 1 in ISO 4217's code for no currency.
    pub(super) fn likely_price(&self) -> Money {
        let came = || Some(Money { amount: self.total()?, currency: self.currency.clone()? });
        let guesses = [self.price.as_ref().and_then(Price::money), self.asks(), came()];
        let unknown = || Money { amount: Sum::parse("1").unwrap_or_default(), currency: "XXX".into() };
        guesses.into_iter().flatten().find(|price| price.amount.is_positive()).unwrap_or_else(unknown)
    }

    /// All that has come, unless there is no telling.
    pub(super) fn total(&self) -> Option<Sum> {
        Sum::parse(self.total_as_written().filter(|_| self.unreadable.is_none())?)
    }

    pub(super) fn total_as_written(&self) -> Option<&str> {
        let implied = if self.outcome == Outcome::Paid { self.amount.as_deref() } else { Some("0") };
        self.received.as_deref().or(implied.filter(|_| self.unreadable.is_none()))
    }

    /// Whether anything seems to have come. Any digit but zero counts, even in text that is no amount.
    pub fn shows_money(&self) -> bool {
        let has_digit = |text: &str| text.contains(|digit| ('1'..='9').contains(&digit));
        let seems_so = || self.outcome == Outcome::Paid || self.received.as_deref().is_some_and(has_digit);
        self.other_money.is_some() || self.total().map_or_else(seems_so, |total| total.is_positive())
    }

    pub(super) fn agrees_on_money(&self, other: &Self) -> bool {
        (self.outcome, &self.amount, &self.currency, &self.received, &self.other_money)
            == (other.outcome, &other.amount, &other.currency, &other.received, &other.other_money)
    }

    /// Keeps what only an `earlier` reply gave: a create's reply may say how to pay, and the details not.
    pub(super) fn fill_in(&mut self, earlier: &Self, now: Ms) {
        for (value, earlier) in [
            (&mut self.network, &earlier.network),
            (&mut self.address, &earlier.address),
            (&mut self.memo, &earlier.memo),
            (&mut self.uri, &earlier.uri),
            (&mut self.url, &earlier.url),
        ] {
            *value = value.take().or_else(|| earlier.clone());
        }
        self.price = self.price.take().or_else(|| earlier.price.clone());
        // A deadline read from "0 seconds left" would otherwise move with every reading.
        let has_passed = |time: Option<Ms>| time.is_some_and(|time| time <= now);
        if self.expires_at.is_none() || (has_passed(self.expires_at) && has_passed(earlier.expires_at)) {
            self.expires_at = earlier.expires_at;
        }
    }

    /// Drops every way to pay, and the reply that holds them too. Any of them may also quote the order's data.
    pub(super) fn conceal(&mut self) {
        (self.address, self.memo, self.uri, self.url, self.reply) = (None, None, None, None, None);
    }
}

/// All that one read of a payment has brought.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Details {
    pub reading: Reading,
    pub paid_at: Option<Ms>,
    pub refunds: Vec<ListedRefund>,
    pub disputes: Vec<ListedDispute>,
    /// Why some of its refunds or disputes could not be read, and so are not listed here.
    pub fault: Option<String>,
    pub warnings: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum RefundStatus {
    /// The till has sent it, and has had no answer. No provider says this.
    Unknown,
    Pending,
    Succeeded,
    Failed,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
pub struct ListedRefund {
    pub id: String,
    pub amount: Sum,
    pub status: RefundStatus,
    pub at: Option<Ms>,
    pub key: Option<String>,
    pub url: Option<String>,
}

impl ListedRefund {
    /// Its `url`, if that may be shown to the buyer.
    pub(super) fn link(&self) -> Option<String> {
        self.url.clone().filter(|url| is_web_page(url))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum DisputeStatus {
    Open,
    Lost,
    Won,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
pub struct ListedDispute {
    pub id: String,
    pub amount: Sum,
    pub status: DisputeStatus,
    pub at: Option<Ms>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum FailureKind {
    Refused,
    Busy,
    NotFound,
    /// It may have taken effect.
    Unknown,
}

/// An error of a provider, of the store, or of one of the merchant's functions.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Failure {
    pub kind: FailureKind,
    pub message: String,
    pub retry_after_ms: Option<Ms>,
    /// It proves that no earlier attempt with the same key took effect either.
    pub is_final: bool,
    /// A request with another serial may get through.
    pub clashes: bool,
}

impl Failure {
    pub(super) fn unknown(message: &str) -> Self {
        let (kind, message) = (FailureKind::Unknown, message.into());
        Self { kind, message, retry_after_ms: None, is_final: false, clashes: false }
    }

    /// Whether this attempt has certainly had no effect.
    pub(super) fn did_nothing(&self) -> bool {
        self.kind != FailureKind::Unknown
    }

    /// Whether the same request could be accepted later.
    pub(super) fn is_temporary(&self) -> bool {
        matches!(self.kind, FailureKind::Busy | FailureKind::Unknown)
    }
}
