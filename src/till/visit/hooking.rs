//! Running the merchant's hooks, under a lease that keeps other visits from running them too.

use super::state::{Deciding, Task, Then, Visit};
use crate::till::hooks::{Ending, Fulfilment, Run, Tries};
use crate::till::order::decide::Verb;
use crate::till::order::{Order, State};
use crate::till::problem::{ProblemId, ProblemKind};
use crate::till::protocol::{Action, Input};
use crate::till::rejection::{Code, Rejection};
use crate::till::time::Ms;

impl Visit {
    /// Takes the lease, and runs `onPaid` or `onEnded`, then `onRefund`, and then `onProblem` for each new problem.
    pub(super) fn run_hooks(&mut self, order: &mut Order, now: Ms) -> Option<Action> {
        if !self.does_chores() {
            return None;
        }
        self.note_foreign_money(order, now);
        let run = self.owed_run(order, now).filter(|run| !self.done.contains(&Task::Hook(*run)));
        let entry =
            order.entry_for_hook().filter(|entry| !self.done.contains(&Task::RefundHook(entry.id.clone())));
        let mut problems: Vec<_> =
            order.unreported().filter(|problem| !self.done.contains(&Task::Report(problem.id()))).collect();
        if run.is_none() && entry.is_none() && problems.is_empty() {
            return None;
        }
        if self.leased_at.is_none() {
            return self.begin(Task::Lease).map(|()| Action::Lease);
        }
        // A hook that hangs every time must not keep a person from hearing of just that.
        let complaint = problems.iter().position(|problem| {
            matches!(problem.id(), (ProblemKind::Unfulfilled | ProblemKind::Stuck, None))
        });
        match (complaint, run, entry) {
            (None, Some(run), _) => self.begin(Task::Hook(run)).map(|()| start(order, run, now)),
            (None, None, Some(entry)) => {
                self.begin(Task::RefundHook(entry.id.clone()))?;
                order.refund_tries.begin(now);
                Some(Action::OnRefund { entry, still_paid: order.is_still_paid() })
            }
            _ => {
                let problem = problems.swap_remove(complaint.unwrap_or(0));
                self.begin(Task::Report(problem.id())).map(|()| Action::OnProblem { problem })
            }
        }
    }

    /// Money at an account that the till does not have ships nothing. That counts as a failure, so that a person is told.
    fn note_foreign_money(&mut self, order: &mut Order, now: Ms) {
        let Some(account) = order.foreign_account(&self.settings).map(String::from) else { return };
        if let Fulfilment::Owed { tries, .. } = &mut order.fulfilment
            && !self.done.contains(&Task::Hook(Run::OnPaid))
        {
            self.done.push(Task::Hook(Run::OnPaid));
            tries.begin(now);
            tries.last_error = Some(format!("its money is at {account}, which the till does not have"));
        }
    }

    fn owed_run(&self, order: &Order, now: Ms) -> Option<Run> {
        // A dismissal never ships. One that is stale has only found the order paid.
        let is_stale = matches!(self.deciding, Deciding::Rejected(Rejection { code: Code::Stale, .. }));
        let must_wait = || {
            (self.verb() == Some(&Verb::Dismiss) && !is_stale)
                || order.is_sending_refund()
                || order.stale_paying_payment(now).is_some()
                || order.foreign_account(&self.settings).is_some()
        };
        match (&order.fulfilment, &order.ending) {
            (Fulfilment::Owed { .. }, _) => (!must_wait()).then_some(Run::OnPaid),
            // This step may just have reopened it.
            (_, Ending::Owed(_)) => {
                (order.state() == State::Ended).then_some(Run::OnEnded { below: order.next_number })
            }
            _ => None,
        }
    }

    pub(super) fn record_lease(&mut self, order: &mut Order, input: &Input, now: Ms) -> Then {
        match input {
            Input::Succeeded => (self.leased_at, order.leased_at) = (Some(now), now),
            Input::Failed(_) if self.pending_decision().is_some() => return Then::Rethrow,
            _ => {}
        }
        Then::GoOn
    }

    pub(super) fn record_hook(&mut self, order: &mut Order, run: Run, input: Input, now: Ms) -> Then {
        let is_still_owed = match run {
            Run::OnPaid => order.state() == State::Paid,
            Run::OnEnded { below } => matches!(order.ending, Ending::Owed(_)) && below == order.next_number,
        };
        match (input, run) {
            (Input::Committing, _) if !is_still_owed => return Then::RollBack,
            (Input::Committing | Input::Succeeded, Run::OnPaid) => mark_fulfilled(order, now),
            (Input::Committing | Input::Succeeded, Run::OnEnded { below }) => {
                order.released_below = order.released_below.max(below);
                if is_still_owed {
                    order.ending = Ending::Done;
                }
            }
            (Input::Failed(failure), _) => {
                if let (Fulfilment::Owed { tries, .. }, _) | (_, Ending::Owed(tries)) =
                    (&mut order.fulfilment, &mut order.ending)
                {
                    tries.last_error = Some(failure.message);
                }
            }
            _ => {}
        }
        // If the lease has passed to another visit, the run on record is that one's.
        if self.leased_at == Some(order.leased_at) {
            order.run = None;
        }
        Then::GoOn
    }
}

fn start(order: &mut Order, run: Run, now: Ms) -> Action {
    // An `onEnded` whose process died may have done its work.
    if let Some(Run::OnEnded { below }) = order.run.replace(run) {
        order.released_below = order.released_below.max(below);
    }
    if let (Fulfilment::Owed { tries, .. }, _) | (_, Ending::Owed(tries)) =
        (&mut order.fulfilment, &mut order.ending)
    {
        tries.begin(now);
    }
    // Once the stock is released, only the shop's own checkout may ask for another payment.
    order.is_owed_replacement = false;
    if run == Run::OnPaid { Action::OnPaid } else { Action::OnEnded }
}

pub fn mark_fulfilled(order: &mut Order, now: Ms) {
    let paid_at = match order.fulfilment {
        Fulfilment::Done { .. } => return,
        Fulfilment::Owed { paid_at, .. } => paid_at,
        Fulfilment::NotOwed => None,
    };
    order.fulfilment = Fulfilment::Done { paid_at, fulfilled_at: Some(now) };
}

pub fn record_refund_hook(order: &mut Order, id: &str, input: Input) -> Then {
    match (input, order.entry_mut(id).filter(|entry| entry.is_hook_owed)) {
        (Input::Committing, None) => return Then::RollBack,
        (Input::Committing | Input::Succeeded, Some(entry)) => {
            entry.is_hook_owed = false;
            order.refund_tries = Tries::default();
        }
        (Input::Failed(failure), Some(_)) => order.refund_tries.last_error = Some(failure.message),
        _ => {}
    }
    Then::GoOn
}

pub fn record_report(order: &mut Order, id: ProblemId, input: &Input, now: Ms) {
    match input {
        Input::Succeeded if !order.reported.contains(&id) => order.reported.push(id),
        Input::Failed(_) => order.problem_tries.begin(now),
        _ => {}
    }
}
