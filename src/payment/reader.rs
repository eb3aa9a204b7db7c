use super::{Outcome, Payment, expiry};
use crate::json::{self, Parts};
use crate::parsers::Parsers;

/// Reads a payment from a reply, or returns `None` if that is not JSON or holds no status.
///
/// `layout` is a JSON object that says how this provider writes a payment:
///
/// - `fields` maps `status`, `amount`, `currency`, `network`, `address` and `expiresAt` to dotted paths.
///   Only `status` and `expiresAt` (`expires_at`) have defaults: a guessed amount could make a buyer
///   send the wrong sum.
/// - `statuses` maps an outcome to more status names, which outrank the outcomes' own names.
///
/// ```
/// use tillwatch::{parsers::Native, payment::{self, Outcome}};
///
/// let layout = r#"{"fields": {"amount": "data.sum"}, "statuses": {"paid": ["CONFIRMED"]}}"#;
/// let payment = payment::read::<Native>(r#"{"status": "confirmed", "data": {"sum": 0.70}}"#, layout).unwrap();
/// assert_eq!((payment.outcome, payment.amount.as_deref()), (Outcome::Paid, Some("0.70")));
/// ```
pub fn read<P: Parsers>(reply: &str, layout: &str) -> Option<Payment<P::Json>> {
    let body = P::json(reply)?;
    let field = |name: &str, default: Option<&str>| {
        json::text::<P>(reply, json::text::<P>(layout, name).as_deref().or(default)?)
    };
    let status = field("fields.status", Some("status"))?;
    Some(Payment {
        outcome: outcome_of::<P>(&status, json::find::<P>(layout, "statuses").unwrap_or("")),
        status,
        amount: field("fields.amount", None),
        currency: field("fields.currency", None),
        network: field("fields.network", None),
        address: field("fields.address", None),
        expires_at: field("fields.expiresAt", Some("expires_at")).and_then(|text| expiry::parse::<P>(&text)),
        body,
    })
}

fn outcome_of<P: Parsers>(status: &str, statuses: &str) -> Outcome {
    let is = |name: &str| status.eq_ignore_ascii_case(name);
    let mut by_own_name = if is("canceled") { Outcome::Cancelled } else { Outcome::Unknown };
    for outcome in Outcome::ALL {
        let mut listed = Parts::of(json::find::<P>(statuses, outcome.name()).unwrap_or(""));
        if listed.any(|name| P::json_string(name).is_some_and(|name| is(&name))) {
            return outcome;
        }
        if is(outcome.name()) {
            by_own_name = outcome;
        }
    }
    by_own_name
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::parsers::Native;

    fn outcome(status: &str, layout: &str) -> Option<Outcome> {
        Some(read::<Native>(&format!(r#"{{"status": {status}}}"#), layout)?.outcome)
    }

    #[test]
    fn an_outcome_answers_to_its_own_name_in_any_case() {
        assert_eq!(outcome(r#""PENDING""#, "{}"), Some(Outcome::Pending));
        assert_eq!(outcome(r#""Paid""#, "{}"), Some(Outcome::Paid));
        assert_eq!(outcome(r#""CANCELED""#, "{}"), Some(Outcome::Cancelled));
    }

    #[test]
    fn an_unlisted_status_is_neither_paid_nor_failed() {
        for status in [r#""UNDER_REVIEW""#, r#""success""#, r#""unpaid""#, "200"] {
            assert_eq!(outcome(status, "{}"), Some(Outcome::Unknown));
        }
    }

    #[test]
    fn listed_statuses_outrank_own_names() {
        let layout = r#"{"statuses": {"checking": ["paid"], "paid": ["SETTLED", "2"]}}"#;
        assert_eq!(outcome(r#""PAID""#, layout), Some(Outcome::Checking));
        assert_eq!(outcome(r#""settled""#, layout), Some(Outcome::Paid));
        assert_eq!(outcome("2", layout), Some(Outcome::Paid));
    }

    #[test]
    fn a_reply_without_a_status_is_unreadable() {
        for reply in
            ["", "<html>", "{}", r#"{"status": null}"#, r#"{"status": "paid", "#, r#"["status", "paid"]"#]
        {
            assert_eq!(read::<Native>(reply, "{}"), None, "{reply}");
        }
    }

    #[test]
    fn money_fields_are_never_guessed() {
        let reply =
            r#"{"status": "pending", "amount": "5", "currency": "USDT", "network": "TRON", "address": "T1"}"#;
        let payment = read::<Native>(reply, "{}").unwrap();
        assert_eq!(
            [payment.amount, payment.currency, payment.network, payment.address],
            [None, None, None, None]
        );
    }
}
