//! One step of a visit: it records what came of the last action, and then chooses the next.

use std::ops::ControlFlow::{Break, Continue};

use serde::Serialize;

use super::hooking;
use super::reading::Urgency;
use super::state::{Deciding, Task, Then, Visit};
use crate::till::migration::with_present_accounts;
use crate::till::order::status::StatusReply;
use crate::till::order::{Order, State};
use crate::till::protocol::{Action, Input, Purpose};
use crate::till::record::Record;
use crate::till::time::Ms;

/// A record to store, unless another visit has stored one since it was read.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
pub struct Write {
    pub value: String,
    /// What `value` holds.
    #[serde(skip)]
    pub order: Order,
    /// Its time in each queue of an account.
    pub places: Vec<(String, Ms)>,
    /// The texts that find it.
    pub lookup: Vec<(String, Ms)>,
    /// Whether the buyer's page has something to learn from it.
    pub wakes: bool,
    /// The state before this step, unless it makes the order, and the state after.
    pub from: Option<State>,
    pub to: State,
}

/// The result of one step.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Step {
    pub write: Option<Write>,
    pub action: Action,
    /// Whether there is an order that the caller may have.
    pub is_found: bool,
    /// Whether the visit's decision has been carried out.
    pub is_decided: bool,
    /// Whether the input's error is for the caller, who gets it when the visit ends.
    pub keeps_error: bool,
    pub warnings: Vec<String>,
    /// What to answer the buyer if the visit gets no further, when its purpose is the status.
    #[cfg_attr(feature = "wasm-till", tsify(type = "{ mark?: string } | null"))]
    pub reply: Option<StatusReply>,
    /// When a request that is held should visit again, if nothing wakes it first.
    pub again_at: Option<Ms>,
}

impl Step {
    fn without_order(action: Action) -> Self {
        Self {
            keeps_error: action == Action::Rethrow,
            write: None,
            action,
            is_found: false,
            is_decided: false,
            warnings: Vec::new(),
            reply: None,
            again_at: None,
        }
    }
}

impl Visit {
    /// Takes the order as it is stored now and the result of the last action, and says what is next.
    /// The change to the visit counts only once the step's `write` is stored.
    ///
    /// `restored_at` is when the store was last restored. The host looks that up before it hands over a read with
    /// money, a lease or a decision.
    pub fn step(&mut self, stored: Option<&Order>, input: Input, restored_at: Option<Ms>, now: Ms) -> Step {
        let before = stored.map(|order| with_present_accounts(order, &self.settings));
        let before = before.as_deref();
        self.restored_at = restored_at;
        let mut order = match self.enter(before, &input, now) {
            Continue(order) => order,
            Break(action) => return Step::without_order(action),
        };
        let had_error = self.has_error_for_caller;
        let action = self.advance(&mut order, before, input, now);

        let settings = &self.settings;
        let write = (before != Some(&order)).then(|| {
            order.conclude(before, settings, now);
            let is_news = |before: &Order| {
                order.status_reply(settings, now).is_news_after(&before.status_reply(settings, now))
            };
            Write {
                value: order.to_text(),
                order: order.clone(),
                places: order.places(settings, now),
                lookup: order.lookup_places(),
                wakes: before.is_some_and(is_news),
                from: before.map(Order::state),
                to: order.state(),
            }
        });
        let is_status = matches!(self.purpose, Purpose::Status { .. });
        Step {
            write,
            action,
            is_found: !self.is_stranger,
            is_decided: matches!(self.deciding, Deciding::Decided | Deciding::Amended),
            keeps_error: self.has_error_for_caller && !had_error,
            reply: is_status
                .then(|| order.status_reply(settings, now).finished(self.creating.line, settings.hold_ms)),
            again_at: is_status.then(|| self.again_at(&order, now)).flatten(),
            warnings: std::mem::take(&mut self.warnings),
        }
    }

    fn advance(&mut self, order: &mut Order, before: Option<&Order>, input: Input, now: Ms) -> Action {
        self.restored_at.inspect(|&at| order.note_restore(at, now));
        let then = self.record(order, input, now);
        self.follow_adoption(order, now);
        if before.is_none() {
            self.start_create_if_owed(order, now);
        }
        order.reassess(&self.settings, now);
        let has_changed = before.is_none_or(|before| before != order && order.is_news_after(before));
        self.has_news |= has_changed;
        self.has_error_for_caller |= then == Then::Rethrow;
        let action = match then {
            Then::Rethrow => Action::Rethrow,
            Then::RollBack => Action::RollBack,
            Then::Reject(rejection) => Action::Reject { rejection },
            Then::Retry(ms) => Action::Wait { ms, is_retry: true },
            Then::GoOn if self.purpose == Purpose::Upgrade => self.post(order).unwrap_or(Action::Finish),
            Then::GoOn => self.choose(order, order.revision + u32::from(has_changed), now),
        };
        self.mark_posted(order, &action);
        order.reassess(&self.settings, now);
        action
    }

    fn record(&mut self, order: &mut Order, input: Input, now: Ms) -> Then {
        match self.awaited.take() {
            Some(Task::Import) => return self.record_import(order, input, now),
            Some(Task::Read(key)) => return self.record_read(order, &key, input, now),
            Some(Task::Turn) => return self.record_turn(order, input, now),
            Some(Task::Prepare(draft)) => return self.record_preparation(order, draft, input, now),
            Some(Task::Create(request)) => return self.record_create(order, &request, input, now),
            Some(Task::Cancel(key)) => self.record_cancel(order, &key, &input, now),
            Some(Task::Refund(attempt)) => return self.record_refund(order, &attempt, input, now),
            Some(Task::Post(ids)) if matches!(input, Input::Succeeded) => self.posted.extend(ids),
            Some(Task::Retire(key)) => self.record_retirement(order, &key, &input),
            Some(Task::Recall) => return self.record_recall(order, input),
            Some(Task::Lease) => return self.record_lease(order, &input, now),
            Some(Task::Hook(run)) => return self.record_hook(order, run, input, now),
            Some(Task::RefundHook(id)) => return hooking::record_refund_hook(order, &id, input),
            Some(Task::Report(id)) => hooking::record_report(order, id, &input, now),
            None if self.purpose == Purpose::Fulfilled => hooking::mark_fulfilled(order, now),
            Some(Task::Post(_)) | None => {}
        }
        Then::GoOn
    }

    /// The first action that is called for. Reading comes first, so that the rest acts on the latest news. What a
    /// buyer is not waiting for comes last, so that a provider which they have left cannot hold them up.
    fn choose(&mut self, order: &mut Order, revision: u32, now: Ms) -> Action {
        self.start_create_if_owed(order, now);
        let pressing = (self.recall(order))
            .or_else(|| self.import(order, now))
            .or_else(|| self.read(order, Urgency::First, now))
            .or_else(|| self.decide(order, revision, now))
            .or_else(|| self.send_refund(order, now))
            .or_else(|| self.post(order))
            .or_else(|| self.run_hooks(order, now))
            .or_else(|| self.create(order, now));
        if pressing.is_none() && self.is_for_buyer() {
            order.show(now);
        }
        let action = pressing
            .or_else(|| self.cancel(order, now))
            .or_else(|| self.read(order, Urgency::Last, now))
            .or_else(|| self.retire(order));
        action.unwrap_or_else(|| match self.deciding.clone() {
            Deciding::Rejected(rejection) => Action::Reject { rejection },
            _ if self.has_error_for_caller => Action::Rethrow,
            _ => Action::Finish,
        })
    }
}
