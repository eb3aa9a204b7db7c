//! Which decisions are allowed now, and why the others are not.

use super::Order;
use super::decide::Verb;
use super::refunds::RefundRequest;
use crate::payment::Outcome;
use crate::till::hooks::Run;
use crate::till::payment::Payment;
use crate::till::settings::Settings;
use crate::till::terms::Changes;
use crate::till::time::Ms;

impl Order {
    /// Whether `verb` would change nothing, as when a call is repeated.
    pub fn has_done(&self, verb: &Verb) -> bool {
        match verb {
            Verb::Fulfil => self.is_paid() && self.dismissable_problems().is_empty(),
            Verb::Cancel => self.is_cancelled && !self.is_fulfilled(),
            Verb::Amend(changes) => self.terms.changed_by(changes) == self.terms,
            Verb::Forget => self.is_forgotten && self.history.0.iter().all(|entry| entry.note.is_none()),
            Verb::Dismiss | Verb::Refund(_) | Verb::RefundSent | Verb::RefundNotSent => false,
        }
    }

    /// The account that `verb` cannot do without, if the till does not have that.
    pub fn foreign_account_for(&self, verb: &Verb, settings: &Settings) -> Option<String> {
        let mut with_money =
            self.payments.iter().filter(|payment| payment.has_money() && !payment.is_decided());
        let account = match verb {
            Verb::Fulfil if self.is_fulfilled() => return None,
            Verb::Fulfil => {
                let foreign = with_money.find(|payment| !settings.has(&payment.key.account));
                foreign.map_or(self.home(settings), |payment| &payment.key.account).to_owned()
            }
            Verb::Amend(changes) => self.terms.changed_by(changes).account,
            _ => return None,
        };
        (!settings.has(&account)).then_some(account)
    }

    /// Why `verb` is not allowed now, in words that follow "the order".
    pub fn objection(&self, verb: &Verb, settings: &Settings, now: Ms) -> Option<&'static str> {
        let holds_money = |payment: &Payment| payment.has_money() && !payment.is_decided();
        let is_being_checked =
            self.awaited_payment().is_some_and(|open| open.reading.outcome != Outcome::Pending);
        let stuck_refund =
            self.unanswered_refunds().map(|(_, refund)| refund).find(|refund| refund.is_stuck());
        Some(match verb {
            Verb::Dismiss if !self.dismissable_problems().is_empty() => return None,
            Verb::Dismiss if stuck_refund.is_some() => {
                "has a refund in doubt, which cannot be dismissed: find out whether it was sent, and say so"
            }
            Verb::Dismiss if !self.problems().is_empty() => {
                "is paid and has not shipped, which cannot be dismissed: mend the cause, or refund or cancel it"
            }
            Verb::Dismiss => "has no problem to dismiss",
            Verb::RefundSent | Verb::RefundNotSent => match stuck_refund {
                None => "has no refund that is stuck in doubt",
                Some(refund) if refund.is_in_flight(now) => "has its refund being tried again just now",
                Some(_) => return None,
            },
            Verb::Forget if self.is_finished(settings, now) => return None,
            Verb::Forget if self.forgettable_at(settings, now).is_some() => {
                "is not finished: a last look for late money is still due"
            }
            Verb::Forget => "is not finished: it is open, has a problem, or has work still to do",
            Verb::Cancel | Verb::Amend(_) if self.is_fulfilled() => "is fulfilled",
            Verb::Cancel | Verb::Refund(_) if self.run == Some(Run::OnPaid) => {
                "is being fulfilled just now (its onPaid is running)"
            }
            Verb::Refund(_) => return None,
            _ if self.is_forgotten && !self.is_fulfilled() => "has been forgotten",
            Verb::Amend(_) if self.is_cancelled => "is cancelled",
            Verb::Amend(_) if self.payments.iter().any(holds_money) => "holds money",
            Verb::Amend(_) if self.is_paid() => "is paid",
            Verb::Amend(_) if self.is_disputed() => "has a disputed payment",
            Verb::Amend(_) if is_being_checked => "has a payment that is being checked",
            _ => return None,
        })
    }

    /// Each decision by name, with why a person could not usefully make it now.
    pub fn choices(&self, settings: &Settings, now: Ms) -> Vec<(&'static str, Option<String>)> {
        let keeps_money = self.payments.iter().any(|payment| payment.funds.kept().is_positive());
        let paid = if self.is_fulfilled() { "is fulfilled" } else { "is paid already" };
        let verbs = [
            ("fulfil", Verb::Fulfil, self.is_paid().then_some(paid)),
            ("dismiss", Verb::Dismiss, None),
            ("refund_sent", Verb::RefundSent, None),
            ("refund_not_sent", Verb::RefundNotSent, None),
            ("refund", Verb::Refund(RefundRequest::default()), (!keeps_money).then_some("holds no money")),
            ("cancel", Verb::Cancel, self.has_done(&Verb::Cancel).then_some("is cancelled already")),
            ("amend", Verb::Amend(Changes::default()), None),
            ("forget", Verb::Forget, self.has_done(&Verb::Forget).then_some("has been erased already")),
        ];
        let choice = |(name, verb, needless): (_, Verb, Option<_>)| {
            let foreign = || {
                self.foreign_account_for(&verb, settings)
                    .map(|_| "needs a provider that the shop no longer has")
            };
            let why = needless.or_else(|| self.objection(&verb, settings, now)).or_else(foreign);
            (name, why.map(|why| format!("The order {why}.")))
        };
        verbs.into_iter().map(choice).collect()
    }
}
