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
const LONGEST_WAIT_FOR_TURN: Ms = 2 * SECOND;
/// How often a checkout looks whether another visit's attempt has brought the payment.
const LOOK_AGAIN_AFTER: Ms = 100;
/// The most creates in one visit: a replay, the payment that replaces it, and three new bodies for a busy address.
const MOST_CREATES: usize = 5;

impl Visit {
    /// The first action that is called for. Reading comes first, so that the rest acts on the latest news.
    pub(super) fn choose(&mut self, order: &mut Order, now: Ms) -> Action {
        self.start_create_if_owed(order, now);
        let action = (self.import(order))
            .or_else(|| self.read(order, now))
            .or_else(|| self.run_hooks(order, now))
            .or_else(|| self.cancel(order))
            .or_else(|| self.create(order, now));
        action.unwrap_or_else(|| self.finish(order, now))
    }

    /// The payment that the caller named, and expects to be read.
    pub(super) fn named_payment(&self) -> Option<&str> {
        match &self.purpose {
            Purpose::Settle { payment_id } | Purpose::Adopt { payment_id, .. } => Some(payment_id),
            _ => None,
        }
    }

    /// Takes on `task`, or returns `None` if this visit has done so before.
    fn begin(&mut self, task: Task) -> Option<()> {
        if self.done.contains(&task) {
            return None;
        }
        self.done.push(task.clone());
        self.awaited = Some(task);
        Some(())
    }

    fn creates_sent(&self) -> usize {
        self.done.iter().filter(|task| matches!(task, Task::Create(_))).count()
    }

    /// Starts a create for an order that has no payment left, if its buyer is owed one.
    fn start_create_if_owed(&mut self, order: &mut Order, now: Ms) {
        if self.purpose == Purpose::Reconcile {
            order.create.take_if(|create| create.is_abandoned(now));
        }
        if order.state() != State::Ended {
            return;
        }
        let last = order.payments.last();
        let ended_unseen = last
            .is_some_and(|last| !last.seen && !last.withheld && last.verdict(&order.terms) == Verdict::Empty);
        let has_just_read = last.is_some_and(|last| self.payments_read.contains(&last.id));
        let is_first_create =
            !self.done.iter().any(|task| matches!(task, Task::Prepare(_) | Task::Create(_)));
        // A checkout asks for a payment outright. Other calls only replace one that ended before the buyer saw
        // it. Once a visit has tried a create, it starts another only if it has just found such a payment.
        let is_owed = match self.purpose {
            Purpose::Checkout(_) => is_first_create || (ended_unseen && has_just_read),
            Purpose::Status { .. } => ended_unseen && (is_first_create || has_just_read),
            Purpose::Order => ended_unseen && has_just_read,
            _ => false,
        };
        if is_owed {
            let check_first = last.filter(|_| !has_just_read).map(|last| last.id.clone());
            order.create = Some(Create::new(check_first, now));
            // Forgetting the read keeps this visit from starting yet another create if this one is refused.
            self.payments_read.clear();
            self.done.retain(|task| !matches!(task, Task::Prepare(_)));
        }
    }

    fn import(&self, order: &Order) -> Option<Action> {
        let Purpose::Adopt { payment_id, .. } = &self.purpose else { return None };
        order.payment(payment_id).is_none().then(|| Action::Import { payment_id: payment_id.clone() })
    }

    fn read(&mut self, order: &Order, now: Ms) -> Option<Action> {
        let mut unread =
            order.payments.iter().filter(|payment| !self.done.contains(&Task::Read(payment.id.clone())));
        let (payment, reason) =
            unread.find_map(|payment| Some((payment, self.reason_to_read(order, payment, now)?)))?;
        self.readings_before = payment.readings;
        self.begin(Task::Read(payment.id.clone()))?;
        let retries = self.named_payment() == Some(&payment.id);
        Some(Action::Read { payment_id: payment.id.clone(), share: reason.share(), retries })
    }

    /// Why this visit should read `payment`, if it should.
    fn reason_to_read(&self, order: &Order, payment: &Payment, now: Ms) -> Option<Reason> {
        let holds_up_create =
            order.create.as_ref().is_some_and(|create| create.check_first.as_ref() == Some(&payment.id));
        if self.purpose == Purpose::Reconcile {
            let is_due = payment.reads_due(order).iter().any(|(_, at)| *at <= now);
            return (is_due || holds_up_create).then_some(Reason::Scheduled);
        }
        if !self.is_for_buyer() {
            let is_named = self.named_payment() == Some(&payment.id);
            return (is_named || payment.needs_reading).then_some(Reason::Needed);
        }

        // A buyer is waiting, and cares only about a payment that could change what they are told.
        if order.is_paid() || !(payment.is_open() || payment.needs_reading || holds_up_create) {
            return None;
        }
        let is_old = now >= payment.asked_at + POLL_INTERVAL;
        let is_old_at_first_sight = !payment.seen && !payment.withheld && is_old;
        let may_need_replacing = self.is_checkout() && now >= payment.deadline();
        let holds_up_buyer =
            holds_up_create || !payment.confirmed || is_old_at_first_sight || may_need_replacing;
        // Once such a read has failed, polling pages go through the budget, or they would flood the provider.
        if holds_up_buyer && (payment.failures == 0 || self.is_checkout()) {
            return Some(Reason::Needed);
        }
        (is_old || self.is_checkout() || payment.needs_reading).then_some(Reason::Watched)
    }

    /// A buyer's visit runs hooks and cancels only if it has changed the order, so that polling writes nothing.
    fn may_run_hooks_and_cancels(&self) -> bool {
        self.has_written || !self.is_for_buyer()
    }

    /// Takes the lease, then runs `onPaid`, and then `onProblem` for each new problem.
    fn run_hooks(&mut self, order: &mut Order, now: Ms) -> Option<Action> {
        let must_fulfil = order.state() == State::Paid && !self.done.contains(&Task::Fulfil);
        let problem = order.unreported().find(|problem| !self.done.contains(&Task::Report(problem.id())));
        if !self.may_run_hooks_and_cancels() || (!must_fulfil && problem.is_none()) {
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
        if !(self.settings.can_cancel && self.may_run_hooks_and_cancels()) {
            return None;
        }
        let mut unwanted = order.payments.iter().filter(|payment| payment.awaits_cancelling());
        let payment = unwanted.find(|payment| self.begin(Task::Cancel(payment.id.clone())).is_some())?;
        Some(Action::Cancel { payment_id: payment.id.clone() })
    }

    /// Takes the order's create forward: it gets a place and a request, waits for its turn, and is sent.
    fn create(&mut self, order: &mut Order, now: Ms) -> Option<Action> {
        let holder = format!("{}/{}", order.token, order.payments.len());
        let create = order.create.as_mut().filter(|create| self.may_work_on(create, now))?;

        let join = if self.is_for_buyer() { Join::AtTheBack } else { Join::IfQuiet };
        let join = create.needs_place(now).then_some(join);
        let (None, Some(request)) = (join, create.request.clone()) else {
            self.begin(Task::Prepare(create.new_bodies))?;
            return Some(Action::Prepare {
                request: LineRequest { holder, join, wants_serial: create.request.is_none() },
            });
        };

        let wait_left = (self.started_at + LONGEST_WAIT_FOR_TURN - now).max(0);
        let time_until = |time: Option<Ms>| time.map(|time| time - now).filter(|ms| *ms > 0);
        // Another visit is sending it, as after a double click. A checkout waits a little for that payment.
        if let Some(in_flight_for) = time_until(create.in_flight_until) {
            let ms = in_flight_for.min(LOOK_AGAIN_AFTER).min(wait_left);
            return (self.is_checkout() && ms > 0).then_some(Action::Wait { ms });
        }
        if let Some(ms) = time_until(create.turn_at) {
            return (ms <= wait_left).then_some(Action::Wait { ms });
        }
        self.begin(Task::Create(request.key.clone()))?;
        create.begin_attempt(self.settings.key_retention_ms.unwrap_or(HOUR), now);
        Some(Action::Create { request, max_wait_ms: wait_left })
    }

    fn may_work_on(&self, create: &Create, now: Ms) -> bool {
        let is_its_job = match self.purpose {
            Purpose::Reconcile => create.follow_up_at(now).is_some_and(|due| due <= now) || self.has_written,
            _ => self.is_for_buyer(),
        };
        let has_sent_this_key =
            create.request.as_ref().is_some_and(|sent| self.done.contains(&Task::Create(sent.key.clone())));
        let is_paused = create.paused_until > Some(now) && !self.is_checkout();
        let is_blocked = create.check_first.is_some() || create.has_outlived_key(now);
        is_its_job && !has_sent_this_key && !is_paused && !is_blocked && self.creates_sent() < MOST_CREATES
    }

    /// Ends the visit. If a buyer is now given a payment, it is marked as seen.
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
    /// A buyer's page is following it.
    Watched,
    /// `reconcile` found it due.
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
