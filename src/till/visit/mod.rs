//! One call of the till, as a series of steps on one order.

mod choose;
mod record;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use self::record::Then;
use super::order::{Order, State};
use super::problem::ProblemId;
use super::protocol::Action;
use super::view::{OrderView, StatusReply};
use super::{Input, Ms, Purpose, Queue, Record, Refusal, Settings};

/// Something that a visit does once at most, so that every visit ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Task {
    Read(String),
    /// Going to the line. The number counts the bodies that were replaced before, so each may go once.
    Prepare(u32),
    /// Sending the create that has this key.
    Create(String),
    Cancel(String),
    Lease,
    Fulfil,
    Report(ProblemId),
}

/// What one call knows that the order's record does not. Dropping it at any point loses nothing.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Visit {
    settings: Settings,
    purpose: Purpose,
    started_at: Ms,
    /// The token for the order, if this visit has to make it.
    token: Option<String>,
    /// The tasks that it has begun, or has no need to do.
    done: Vec<Task>,
    /// The task that its host is doing now, which the next input is about.
    awaited: Option<Task>,
    /// How many readings the payment had when the latest read was asked for.
    readings_before: u32,
    /// The payments whose details it has recorded.
    payments_read: Vec<String>,
    /// How many reads it has repeated because they disagreed with one that overlapped them.
    rereads: u32,
    holds_lease: bool,
    /// Whether any of its steps has changed the order.
    has_written: bool,
}

/// A record to store, unless another visit has stored one since it was read.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
pub struct Write {
    pub value: String,
    #[cfg_attr(feature = "wasm-till", tsify(type = "Partial<Record<Queue, Ms>>"))]
    pub due: BTreeMap<Queue, Ms>,
    /// The state before this step, unless it makes the order.
    pub from: Option<State>,
}

/// The result of one step.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
pub struct Step {
    pub write: Option<Write>,
    pub action: Action,
    /// The order after this step, if there is one.
    pub order: Option<OrderView>,
    /// What to answer the buyer if the visit gets no further, when its purpose is the status.
    pub reply: Option<StatusReply>,
    /// The visit after this step. It counts only once `write` is stored.
    #[cfg_attr(feature = "wasm-till", tsify(type = "unknown"))]
    pub visit: Visit,
}

impl Visit {
    pub fn new(settings: Settings, purpose: Purpose, now: Ms) -> Self {
        Self {
            settings,
            purpose,
            started_at: now,
            token: None,
            done: Vec::new(),
            awaited: None,
            readings_before: 0,
            payments_read: Vec::new(),
            rereads: 0,
            holds_lease: false,
            has_written: false,
        }
    }

    /// Takes the order's record as it is stored now and the result of the last action, and says what is next.
    pub fn step(mut self, stored: Option<&str>, input: Input, now: Ms) -> Result<Step, Refusal> {
        let stored = self.check_access(stored.map(Order::open).transpose()?)?;
        if let Input::Registered { token } = &input {
            self.token = Some(token.clone());
        }
        // A failure with no task is that of `Register` or `Import`, and nothing can go on without those.
        let cannot_go_on = self.awaited.is_none() && matches!(input, Input::Failed(_));
        let mut order = match stored.clone().map_or_else(|| self.new_order(&input, now), Ok) {
            Ok(order) => order,
            Err(action) => {
                let action = if cannot_go_on { Action::Reject } else { action };
                return Ok(Step { write: None, action, order: None, reply: None, visit: self });
            }
        };

        let action = if self.purpose == Purpose::Problems {
            Action::Finish
        } else {
            let rejects = self.record(&mut order, input, now) == Then::Reject || cannot_go_on;
            order.reassess(now);
            self.has_written |= stored.as_ref() != Some(&order);
            if rejects { Action::Reject } else { self.choose(&mut order, now) }
        };
        let write = (stored.as_ref() != Some(&order)).then(|| Write {
            value: order.to_text(),
            due: order.due(&self.settings, now),
            from: stored.as_ref().map(Order::state),
        });
        let reply = matches!(self.purpose, Purpose::Status { .. }).then(|| order.status_reply(now));
        Ok(Step { write, action, order: Some(order.view()), reply, visit: self })
    }

    /// Checks that this visit may act on the order. A wrong token or payment id finds no order at all.
    fn check_access(&self, order: Option<Order>) -> Result<Option<Order>, Refusal> {
        if let Purpose::Checkout(terms) | Purpose::Adopt { terms, .. } = &self.purpose {
            terms.check(order.as_ref().map(|order| &order.terms))?;
        }
        let Some(order) = order else { return Ok(None) };
        let is_ours = order.account == self.settings.account;
        match &self.purpose {
            Purpose::Status { token } => Ok((is_ours && *token == order.token).then_some(order)),
            _ if !is_ours => Err(Refusal(format!(
                "the order {} belongs to the provider and mode {}, but this till's api is {}",
                order.terms.id, order.account, self.settings.account
            ))),
            Purpose::Settle { payment_id } => Ok(order.payment(payment_id).is_some().then_some(order)),
            _ => Ok(Some(order)),
        }
    }

    /// The order that this visit makes, or else what has to happen first.
    ///
    /// An adopted order is stored together with its payment, or a checkout could give it a second.
    fn new_order(&self, input: &Input, now: Ms) -> Result<Order, Action> {
        let (Purpose::Checkout(terms) | Purpose::Adopt { terms, .. }) = &self.purpose else {
            return Err(Action::Finish);
        };
        let token = self.token.clone().ok_or(Action::Register)?;
        match &self.purpose {
            Purpose::Adopt { payment_id, .. } if !matches!(input, Input::Imported(_)) => {
                Err(Action::Import { payment_id: payment_id.clone() })
            }
            _ => Ok(Order::new(terms.clone(), token, self.settings.account.clone(), now)),
        }
    }

    fn is_checkout(&self) -> bool {
        matches!(self.purpose, Purpose::Checkout(_))
    }

    /// Whether a buyer, or the shop's page for one, is waiting for the answer.
    fn is_for_buyer(&self) -> bool {
        matches!(self.purpose, Purpose::Checkout(_) | Purpose::Status { .. } | Purpose::Order)
    }
}
