//! Takes a payment's values out of a reply, at the places that a layout gives.

use alloc::string::String;

use super::{Field, Outcome, decimal, expiry};
use crate::Millis;
use crate::json::Node;

/// The `format` of a till's status reply, which holds each field under the field's own name.
const TILL_FORMAT: &str = "tillwatch-status/1";

/// What the reader asks of a layout, which is a [`Layout`](super::Layout) or a JavaScript object.
pub(crate) trait Mapping<Reply> {
    fn locate(&self, field: Field, reply: &Reply) -> Location;

    /// Whether `status` is one of the names that the layout adds for `outcome`.
    fn lists(&self, outcome: Outcome, status: &str) -> bool;

    fn decimals(&self) -> Option<u8>;

    /// Is called when the reply has nothing at a path that the layout gave, which may be a typing mistake.
    fn unmatched(&self, _field: Field) {}
}

/// Where a field's value is.
pub(crate) enum Location {
    /// The layout does not name the field.
    Default,
    Path(String),
    /// A function has worked it out.
    Computed(Option<String>),
}

/// Reads one reply, a value at a time.
pub(crate) struct Reader<'a, Reply, M> {
    reply: Reply,
    /// `None` for a till's reply, which a layout that was written for the provider would misread.
    layout: Option<&'a M>,
}

impl<'a, Reply: Node, M: Mapping<Reply>> Reader<'a, Reply, M> {
    pub(crate) fn new(reply: Reply, layout: &'a M) -> Self {
        let is_from_till =
            reply.at("format").and_then(|format| format.scalar()).as_deref() == Some(TILL_FORMAT);
        Self { reply, layout: (!is_from_till).then_some(layout) }
    }

    /// A field's value. That of a numeric field is a plain decimal, if it is a number at all.
    pub(crate) fn text(&self, field: Field) -> Option<String> {
        let text = self.as_sent(field)?;
        let decimals = match field {
            Field::Amount | Field::Received => self.layout.and_then(M::decimals),
            Field::ExpiresAt | Field::ExpiresIn => None,
            _ => return Some(text),
        };
        // Minor units that cannot be scaled would be the wrong sum as they stand.
        decimal::expand(&text, decimals).or(decimals.is_none().then_some(text))
    }

    pub(crate) fn expires_at(&self) -> Option<Millis> {
        expiry::epoch_millis(&self.text(Field::ExpiresAt)?)
    }

    pub(crate) fn expires_in(&self) -> Option<Millis> {
        expiry::time_left(&self.text(Field::ExpiresIn)?)
    }

    /// What `status` means: the outcome that the layout lists it under, or else the outcome of that name.
    pub(crate) fn outcome(&self, status: &str) -> Outcome {
        let is = |name: &str| status.eq_ignore_ascii_case(name);
        let mut by_own_name = if is("canceled") { Outcome::Cancelled } else { Outcome::Unknown };
        for outcome in Outcome::SAFEST_FIRST {
            if self.layout.is_some_and(|layout| layout.lists(outcome, status)) {
                return outcome;
            }
            if is(outcome.name()) {
                by_own_name = outcome;
            }
        }
        by_own_name
    }

    fn as_sent(&self, field: Field) -> Option<String> {
        let Some(layout) = self.layout else { return self.reply.at(field.name())?.scalar() };
        let value = match (layout.locate(field, &self.reply), field) {
            (Location::Computed(text), _) => return text,
            (Location::Path(path), _) => self.reply.at(&path).or_else(|| {
                layout.unmatched(field);
                None
            }),
            (Location::Default, Field::Status) => self.reply.at("status"),
            (Location::Default, Field::ExpiresAt) => self.reply.at("expires_at"),
            (Location::Default, _) => None,
        };
        value?.scalar()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::parsers::Native;
    use crate::payment::Layout;

    fn outcome(status: &str, layout: &Layout) -> Option<Outcome> {
        Some(layout.read::<Native>(&format!(r#"{{"status": {status}}}"#))?.outcome)
    }

    #[test]
    fn an_outcome_answers_to_its_own_name_in_any_case() {
        assert_eq!(outcome(r#""PENDING""#, &Layout::new()), Some(Outcome::Pending));
        assert_eq!(outcome(r#""Paid""#, &Layout::new()), Some(Outcome::Paid));
        assert_eq!(outcome(r#""CANCELED""#, &Layout::new()), Some(Outcome::Cancelled));
    }

    #[test]
    fn an_unlisted_status_is_neither_paid_nor_failed() {
        for status in [r#""UNDER_REVIEW""#, r#""success""#, r#""unpaid""#, "200"] {
            assert_eq!(outcome(status, &Layout::new()), Some(Outcome::Unknown));
        }
    }

    #[test]
    fn listed_statuses_outrank_own_names() {
        let layout = &Layout::new()
            .status(Outcome::Checking, "paid")
            .status(Outcome::Paid, "SETTLED")
            .status(Outcome::Paid, "2");
        assert_eq!(outcome(r#""PAID""#, layout), Some(Outcome::Checking));
        assert_eq!(outcome(r#""settled""#, layout), Some(Outcome::Paid));
        assert_eq!(outcome("2", layout), Some(Outcome::Paid));
    }

    #[test]
    fn a_reply_without_a_status_is_unreadable() {
        for reply in
            ["", "<html>", "{}", r#"{"status": null}"#, r#"{"status": "paid", "#, r#"["status", "paid"]"#]
        {
            assert_eq!(Layout::new().read::<Native>(reply), None, "{reply}");
        }
    }

    #[test]
    fn money_fields_are_never_guessed() {
        let reply =
            r#"{"status": "pending", "amount": "5", "currency": "USDT", "network": "TRON", "address": "T1"}"#;
        let payment = Layout::new().read::<Native>(reply).unwrap();
        assert_eq!(
            [payment.amount, payment.currency, payment.network, payment.address],
            [None, None, None, None]
        );
    }
}
