//! The second half of a step: choosing the next action, and noting in the order that it has begun.

use super::{Task, Visit};
use crate::till::create::Create;
use crate::till::line::Join;
use crate::till::order::{Order, State};
use crate::till::payment::Payment;
use crate::till::protocol::Action;
use crate::till::verdict::Verdict;
use crate::till::{HOUR, LineRequest, Ms, POLL_INTERVAL, Purpose, SECOND, Share};

/// How long a buyer is kept waiting for a turn, before being told that the order is in line.
const PATIENCE: Ms = 2 * SECOND;
/// How often a checkout looks whether another visit's attempt has brought the payment.
const LOOK_AGAIN_AFTER: Ms = 100;
/// A replay, the payment that replaces it, and three new bodies for a busy address.
const MOST_CREATES: usize = 5;

impl Visit {
    pub(super) fn choose(&mut self, order: &mut Order, now: Ms) -> Action {
        self.want_payment(order, now);
        let action = (self.import(order))
            .or_else(|| self.read(order, now))
            .or_else(|| self.run_hooks(order, now))
            .or_else(|| self.cancel(order))
            .or_else(|| self.create(order, now));
        action.unwrap_or_else(|| self.finish(order, now))
    }

    /// The payment that the caller named, and expects to be read.
    pub(super) fn prompted_payment(&self) -> Option<&str> {
        match &self.purpose {
            Purpose::Settle { payment_id } | Purpose::Adopt { payment_id, .. } => Some(payment_id),
            _ => None,
        }
    }

    /// Takes on `task`, unless this visit has done so before.
    fn begin(&mut self, task: Task) -> Option<()> {
        (!self.tasks.contains(&task)).then(|| self.tasks.push(self.awaited.insert(task).clone()))
    }

    fn creates_sent(&self) -> usize {
        self.tasks.iter().filter(|task| matches!(task, Task::Create(_))).count()
    }

    /// Starts a create for an order that has no payment left, if its buyer is owed one.
    fn want_payment(&mut self, order: &mut Order, now: Ms) {
        if self.purpose == Purpose::Reconcile {
            order.create.take_if(|create| create.is_abandoned(now));
        }
        if order.state() != State::Ended {
            return;
        }
        let last = order.payments.last();
        let ended_unseen = last
            .is_some_and(|last| !last.seen && !last.withheld && last.verdict(&order.terms) == Verdict::Empty);
        let has_just_read = last.is_some_and(|last| self.read.contains(&last.id));
        let is_first_create =
            !self.tasks.iter().any(|task| matches!(task, Task::Prepare(_) | Task::Create(_)));
        let is_owed = match self.purpose {
            Purpose::Checkout(_) => is_first_create || (ended_unseen && has_just_read),
            Purpose::Status { .. } => ended_unseen && (is_first_create || has_just_read),
            Purpose::Order => ended_unseen && has_just_read,
            _ => false,
        };
        if is_owed {
            order.create =
                Some(Create::new(last.filter(|_| !has_just_read).map(|last| last.id.clone()), now));
            // The reading has served its purpose: if this create is refused, it must not start another.
            self.read.clear();
            self.tasks.retain(|task| !matches!(task, Task::Prepare(_)));
        }
    }

    fn import(&self, order: &Order) -> Option<Action> {
        let Purpose::Adopt { payment_id, .. } = &self.purpose else { return None };
        order.payment(payment_id).is_none().then(|| Action::Import { payment_id: payment_id.clone() })
    }

    fn read(&mut self, order: &Order, now: Ms) -> Option<Action> {
        let mut unread =
            order.payments.iter().filter(|payment| !self.tasks.contains(&Task::Read(payment.id.clone())));
        let (payment, reason) =
            unread.find_map(|payment| Some((payment, self.reason_to_read(order, payment, now)?)))?;
        self.readings_before = payment.readings;
        self.begin(Task::Read(payment.id.clone()))?;
        let insist = self.prompted_payment() == Some(&payment.id);
        Some(Action::Read { payment_id: payment.id.clone(), share: reason.share(), insist })
    }

    fn reason_to_read(&self, order: &Order, payment: &Payment, now: Ms) -> Option<Reason> {
        let holds_up_create =
            order.create.as_ref().is_some_and(|create| create.check_first.as_ref() == Some(&payment.id));
        if self.purpose == Purpose::Reconcile {
            let is_due = payment.reads_due(order).iter().any(|(_, at)| *at <= now);
            return (is_due || holds_up_create).then_some(Reason::Scheduled);
        }
        if !self.is_for_buyer() {
            return (self.prompted_payment() == Some(&payment.id) || payment.needs_reading)
                .then_some(Reason::Needed);
        }
        if order.is_paid() || !(payment.is_open() || payment.needs_reading || holds_up_create) {
            return None;
        }
        let is_checkout = matches!(self.purpose, Purpose::Checkout(_));
        let is_old = now >= payment.asked_at + POLL_INTERVAL;
        let holds_up_buyer = holds_up_create
            || !payment.confirmed
            || (!payment.seen && !payment.withheld && is_old)
            || (is_checkout && now >= payment.deadline());
        if holds_up_buyer && (payment.failures == 0 || is_checkout) {
            return Some(Reason::Needed);
        }
        (is_old || is_checkout || payment.needs_reading).then_some(Reason::Watched)
    }

    /// A buyer's visit sees to the hooks and cancels only if it has changed the order, so that polling writes nothing.
    fn does_chores(&self) -> bool {
        self.has_written || !self.is_for_buyer()
    }

    fn run_hooks(&mut self, order: &mut Order, now: Ms) -> Option<Action> {
        let must_fulfil = order.state() == State::Paid && !self.tasks.contains(&Task::Fulfil);
        let problem = order.unreported().find(|problem| !self.tasks.contains(&Task::Report(problem.id())));
        if !self.does_chores() || (!must_fulfil && problem.is_none()) {
            return None;
        }
        if !self.holds_lease {
            return self.begin(Task::Lease).map(|()| Action::Lease);
        }
        if must_fulfil {
            order.fulfilment.first_tried_at.get_or_insert(now);
            return self.begin(Task::Fulfil).map(|()| Action::Fulfil);
        }
        problem
            .and_then(|problem| self.begin(Task::Report(problem.id())).map(|()| Action::Report { problem }))
    }

    fn cancel(&mut self, order: &Order) -> Option<Action> {
        if !(self.settings.can_cancel && self.does_chores()) {
            return None;
        }
        let mut unwanted = order.payments.iter().filter(|payment| payment.awaits_cancelling());
        let payment = unwanted.find(|payment| self.begin(Task::Cancel(payment.id.clone())).is_some())?;
        Some(Action::Cancel { payment_id: payment.id.clone() })
    }

    fn create(&mut self, order: &mut Order, now: Ms) -> Option<Action> {
        let holder = format!("{}/{}", order.token, order.payments.len());
        let create = order.create.as_mut()?;
        let is_checkout = matches!(self.purpose, Purpose::Checkout(_));
        let may_try = match self.purpose {
            Purpose::Reconcile => create.follow_up_at(now).is_some_and(|due| due <= now) || self.has_written,
            _ => self.is_for_buyer(),
        };
        let has_sent =
            create.request.as_ref().is_some_and(|sent| self.tasks.contains(&Task::Create(sent.key.clone())));
        let is_paused = create.paused_until > Some(now) && !is_checkout;
        if !may_try || has_sent || is_paused || create.check_first.is_some() || create.has_outlived_key(now) {
            return None;
        }
        if self.creates_sent() >= MOST_CREATES {
            return None;
        }

        let join = if self.is_for_buyer() { Join::AtTheBack } else { Join::IfQuiet };
        let join = create.needs_place(now).then_some(join);
        let (None, Some(request)) = (join, create.request.clone()) else {
            self.begin(Task::Prepare(create.new_bodies))?;
            return Some(Action::Prepare {
                request: LineRequest { holder, join, wants_serial: create.request.is_none() },
            });
        };

        let patience_left = (self.started_at + PATIENCE - now).max(0);
        if let Some(in_flight_for) = create.in_flight_until.map(|until| until - now).filter(|ms| *ms > 0) {
            let ms = in_flight_for.min(LOOK_AGAIN_AFTER).min(patience_left);
            return (is_checkout && ms > 0).then_some(Action::Wait { ms });
        }
        if let Some(ms) = create.turn_at.map(|turn| turn - now).filter(|ms| *ms > 0) {
            return (ms <= patience_left).then_some(Action::Wait { ms });
        }
        self.begin(Task::Create(request.key.clone()))?;
        create.begin_attempt(self.settings.key_retention_ms.unwrap_or(HOUR), now);
        Some(Action::Create { request, max_wait_ms: patience_left })
    }

    fn finish(&self, order: &mut Order, now: Ms) -> Action {
        let shown = order.payable(now).filter(|_| self.is_for_buyer()).map(|payment| payment.id.clone());
        if let Some(payment) = shown.and_then(|id| order.payment_mut(&id)) {
            payment.seen = true;
        }
        Action::Finish
    }
}

/// Why a payment is read, which decides whether the budget has a say.
#[derive(Clone, Copy)]
enum Reason {
    /// A webhook prompted it, or a buyer cannot go on without it.
    Needed,
    Watched,
    Scheduled,
}

impl Reason {
    fn share(self) -> Option<Share> {
        match self {
            Self::Needed => None,
            Self::Watched => Some(Share::Watching),
            Self::Scheduled => Some(Share::Reconcile),
        }
    }
}
