//! What a visit remembers from one step to the next.

use serde::{Deserialize, Serialize};

use crate::till::create::CreateRequest;
use crate::till::hooks::Run;
use crate::till::order::decide::{Decision, Verb};
use crate::till::order::refunds::{RefundAttempt, RefundRequest};
use crate::till::order::status::InLine;
use crate::till::problem::ProblemId;
use crate::till::protocol::Purpose;
use crate::till::reading::{Failure, PaymentKey};
use crate::till::rejection::Rejection;
use crate::till::settings::Settings;
use crate::till::time::{Ms, SECOND};

/// How long a read of the payment that the caller named, or one before a decision about money, waits for its turn:
/// until the next window of a limit by the minute.
pub const LONGEST_WAIT_FOR_READ: Ms = 75 * SECOND;
/// The pauses before reading again the payment that the caller named.
const RETRY_AFTER: [Ms; 2] = [SECOND / 2, 2 * SECOND];

/// Something that a visit has its host do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    Import,
    Read(PaymentKey),
    Turn,
    Prepare(Draft),
    Create(CreateRequest),
    Cancel(PaymentKey),
    Refund(RefundAttempt),
    /// Storing the ledger entries with these ids.
    Post(Vec<String>),
    Retire(PaymentKey),
    Recall,
    Lease,
    Hook(Run),
    /// Running `onRefund` for the ledger entry with this id.
    RefundHook(String),
    Report(ProblemId),
}

/// What is fixed about a payment before its request is made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub number: u32,
    pub account: String,
    pub method: Option<String>,
}

/// What a visit does once it has recorded an input.
#[derive(Clone, PartialEq)]
pub enum Then {
    GoOn,
    /// It sleeps for so long, and then tries again.
    Retry(Ms),
    /// It ends, and its caller gets the error in that input.
    Rethrow,
    Reject(Rejection),
    RollBack,
}

/// What one call knows that the order's record does not. Dropping it at any point loses nothing.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Visit {
    pub(super) settings: Settings,
    pub(super) order_id: String,
    pub(super) purpose: Purpose,
    pub(super) started_at: Ms,
    /// The token for the order, if this visit has to make it.
    pub(super) token: Option<String>,
    /// Whether an earlier step has worked on the order.
    pub(super) has_met_order: bool,
    /// The tasks that it has begun. It does each once at most, so that every visit ends.
    pub(super) done: Vec<Task>,
    /// The task that its host is doing now, which the next input is about.
    pub(super) awaited: Option<Task>,
    pub(super) reading: Reads,
    pub(super) creating: Creating,
    pub(super) deciding: Deciding,
    /// When it took the lease on the order's hooks, if it holds that.
    pub(super) leased_at: Option<Ms>,
    /// The ledger entries that it has stored, of which the order has yet to be told.
    pub(super) posted: Vec<String>,
    /// The due time that it has given the record of the payment that it is retiring.
    pub(super) retired_due_at: Option<Ms>,
    /// Whether any of its steps has raised the order's revision.
    pub(super) has_news: bool,
    /// Whether the payment that a webhook names has turned out not to be the order's.
    pub(super) is_stranger: bool,
    /// Whether it ends with an error that its host has kept, once the order has been put in order.
    pub(super) has_error_for_caller: bool,
    /// When the store was last restored, as far as the host knows at this step.
    #[serde(skip)]
    pub(super) restored_at: Option<Ms>,
    /// What to tell the shop, if this step is stored.
    #[serde(skip)]
    pub(super) warnings: Vec<String>,
}

/// How far a visit has got with reading payments.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Reads {
    /// How many readings the payment had when the latest read was asked for.
    pub count_before: u32,
    /// Whether that read is only for a page that watches.
    pub is_watching: bool,
    pub asked_at: Ms,
    pub rereads: u32,
    pub retries: usize,
    /// The payments whose details it has recorded.
    pub recorded: Vec<PaymentKey>,
}

/// How far it has got with making one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Creating {
    pub attempts: u32,
    /// Whether the order has had a create at any of its steps.
    pub has_met_one: bool,
    /// The account at which it last asked for a turn, and whether the host is keeping that turn.
    pub account: String,
    pub has_turn: bool,
    /// Whether it leaves the present create to a later visit.
    pub is_over: bool,
    pub line: Option<InLine>,
}

/// How far it has got with a person's decision.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Deciding {
    #[default]
    Undecided,
    Decided,
    /// It has amended the order, which needs another payment.
    Amended,
    Rejected(Rejection),
}

impl Visit {
    pub fn new(settings: Settings, order_id: String, purpose: Purpose, now: Ms) -> Self {
        Self {
            settings,
            order_id,
            purpose,
            started_at: now,
            token: None,
            has_met_order: false,
            done: Vec::new(),
            awaited: None,
            reading: Reads::default(),
            creating: Creating::default(),
            deciding: Deciding::default(),
            leased_at: None,
            posted: Vec::new(),
            retired_due_at: None,
            has_news: false,
            is_stranger: false,
            has_error_for_caller: false,
            restored_at: None,
            warnings: Vec::new(),
        }
    }

    /// Takes on `task`, or returns `None` if this visit has done so before.
    pub(super) fn begin(&mut self, task: Task) -> Option<()> {
        if self.done.contains(&task) {
            return None;
        }
        self.done.push(task.clone());
        self.awaited = Some(task);
        Some(())
    }

    pub(super) fn allow_again(&mut self, task: &Task) {
        self.done.retain(|done| done != task);
    }

    /// Whether it may send requests to this account. A run of `reconcile` keeps each provider's work apart.
    pub(super) fn may_call(&self, account: &str) -> bool {
        let is_anothers = matches!(&self.purpose, Purpose::Reconcile { account: own, .. } if own != account);
        self.settings.has(account) && !is_anothers
    }

    /// The payment that the caller named, and expects to be read.
    pub(super) fn named_payment(&self) -> Option<&PaymentKey> {
        match &self.purpose {
            Purpose::Settle(payment) | Purpose::Recover(payment) | Purpose::Adopt { payment, .. } => {
                Some(payment)
            }
            _ => None,
        }
    }

    /// How long to wait before reading the named payment again, if that is worth it.
    pub(super) fn retry_named(&mut self, failure: &Failure, now: Ms) -> Option<Ms> {
        let ms = (*RETRY_AFTER.get(self.reading.retries)?).max(failure.retry_after_ms.unwrap_or(0));
        self.reading.retries += 1;
        (failure.is_temporary() && now + ms < self.started_at + 10 * SECOND).then_some(ms)
    }

    /// The decision that it has yet to carry out or reject.
    pub(super) fn pending_decision(&self) -> Option<&Decision> {
        let Purpose::Decide(decision) = &self.purpose else { return None };
        (self.deciding == Deciding::Undecided).then_some(decision)
    }

    pub(super) fn verb(&self) -> Option<&Verb> {
        if let Purpose::Decide(decision) = &self.purpose { Some(&decision.verb) } else { None }
    }

    pub(super) fn refund_request(&self) -> Option<&RefundRequest> {
        if let Some(Verb::Refund(request)) = self.verb() { Some(request) } else { None }
    }

    /// Whether the caller has asked outright for a payment, and is told if none can be made.
    pub(super) fn asks_for_payment(&self) -> bool {
        matches!(self.purpose, Purpose::Checkout(_)) || self.deciding == Deciding::Amended
    }

    /// Whether a buyer, or the shop's page for one, is waiting for the answer.
    pub(super) fn is_for_buyer(&self) -> bool {
        self.asks_for_payment() || matches!(self.purpose, Purpose::Status { .. } | Purpose::Order)
    }

    /// A buyer's visit runs hooks and tidies up only if it has changed the order, so that polling costs little.
    pub(super) fn does_chores(&self) -> bool {
        self.has_news || !self.is_for_buyer()
    }
}
