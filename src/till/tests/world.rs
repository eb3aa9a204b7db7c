//! Visits that overlap, fail and die at random, and the rules that must hold after each of their steps.

use std::collections::BTreeMap;

use super::provider::{PRICE, Provider, failure};
use crate::till::create::CreateRequest;
use crate::till::order::{Order, State, Terms};
use crate::till::payment::Outcome;
use crate::till::problem::{Decision, ProblemId};
use crate::till::protocol::Action;
use crate::till::{
    DAY, Input, Limit, Line, MINUTE, Ms, Purpose, Queue, Record, SECOND, Settings, Step, Visit,
};

const TOKEN: &str = "token";
const MOST_STEPS: u32 = 100;

/// A visit between two of its steps. Its action takes effect at one random moment, and is reported at a later one.
struct Running {
    visit: Visit,
    action: Option<Action>,
    input: Input,
    steps: u32,
}

pub struct World {
    pub seed: u64,
    pub provider: Provider,
    pub due: BTreeMap<Queue, Ms>,
    pub reported: Vec<ProblemId>,
    pub fulfilments: u32,
    rng: fastrand::Rng,
    now: Ms,
    stored: Option<String>,
    line: Line,
    running: Vec<Running>,
    /// The payments whose address a buyer has been given.
    shown: Vec<String>,
    was_approved: bool,
    has_faults: bool,
}

impl World {
    /// Runs up to 150 random events with faults, and then three days in which only `reconcile` runs.
    pub fn simulate(seed: u64, has_staff: bool) -> Self {
        let mut world = Self {
            seed,
            provider: Provider::default(),
            due: BTreeMap::new(),
            reported: Vec::new(),
            fulfilments: 0,
            rng: fastrand::Rng::with_seed(seed),
            now: 0,
            stored: None,
            line: Line::default(),
            running: Vec::new(),
            shown: Vec::new(),
            was_approved: false,
            has_faults: false,
        };
        world.start(checkout());
        while world.stored.is_none() {
            world.advance(0);
        }
        world.has_faults = true;
        for _ in 0..world.rng.u32(..150) {
            world.random_event(has_staff);
        }
        world.has_faults = false;
        world.running.clear();
        let end = world.now + 3 * DAY;
        while let Some(due) = world.next_due().filter(|due| *due < end) {
            world.pass((due - world.now).max(MINUTE));
            world.start(Purpose::Reconcile);
            while !world.running.is_empty() {
                world.advance(0);
            }
        }
        world
    }

    pub fn order(&self) -> Order {
        Order::open(self.stored.as_ref().unwrap()).unwrap()
    }

    fn next_due(&self) -> Option<Ms> {
        self.due.iter().filter(|(queue, _)| **queue != Queue::Problems).map(|(_, at)| *at).min()
    }

    fn pass(&mut self, ms: Ms) {
        self.now += ms;
        self.provider.expire(self.now);
    }

    fn random_event(&mut self, has_staff: bool) {
        let any_running = (!self.running.is_empty()).then(|| self.rng.usize(..self.running.len()));
        let any_shown = self.rng.choice(&self.shown).cloned();
        match (self.rng.u8(..100), any_running, any_shown) {
            // The visit's process dies.
            (0..2, Some(at), _) => drop(self.running.swap_remove(at)),
            (2..66, Some(at), _) => (0..self.rng.u8(1..4)).for_each(|_| self.advance(at)),
            (66..70, _, Some(id)) => {
                let is_reversal = self.provider.move_money(&id, &mut self.rng);
                if is_reversal || self.rng.bool() {
                    self.start(Purpose::Settle { payment_id: id });
                }
            }
            (70..75, ..) => self.start(checkout()),
            (75..81, ..) => self.start(Purpose::Status { token: TOKEN.into() }),
            (81..83, ..) => self.start(Purpose::Reconcile),
            (83..85, ..) if has_staff => {
                let decision = if self.rng.u8(..3) == 0 { Decision::Fulfil } else { Decision::Dismiss };
                self.was_approved |= decision == Decision::Fulfil;
                self.start(Purpose::Resolve(decision));
            }
            (85..95, ..) => {
                let ms = self.rng.i64(0..5 * SECOND);
                self.pass(ms);
            }
            (95.., ..) => {
                // No request outlasts its time-out.
                self.running.retain(|running| running.action.is_none());
                let ms = self.rng.i64(0..25 * MINUTE);
                self.pass(ms);
            }
            _ => {}
        }
    }

    fn start(&mut self, purpose: Purpose) {
        let settings = Settings {
            account: "test".into(),
            can_cancel: self.seed.is_multiple_of(2),
            key_retention_ms: None,
        };
        let visit = Visit::new(settings, purpose, self.now);
        self.running.push(Running { visit, action: None, input: Input::Start, steps: 0 });
    }

    /// Moves one running visit on: it performs its action if it has one, and otherwise takes its next step.
    fn advance(&mut self, at: usize) {
        let Some(running) = self.running.get_mut(at) else { return };
        if let Some(action) = running.action.take() {
            self.running[at].input = self.perform(action);
            return;
        }
        running.steps += 1;
        assert!(running.steps < MOST_STEPS, "seed {}: a visit does not end", self.seed);
        let step =
            running.visit.clone().step(self.stored.as_deref(), running.input.clone(), self.now).unwrap();
        self.check(&step);
        if let Some(write) = step.write {
            (self.stored, self.due) = (Some(write.value), write.due);
        }
        match step.action {
            Action::Finish | Action::Reject => drop(self.running.swap_remove(at)),
            action => (self.running[at].visit, self.running[at].action) = (step.visit, Some(action)),
        }
    }

    fn check(&mut self, step: &Step) {
        let (Some(order), seed) = (&step.order, self.seed) else { return };
        let is_paid = matches!(order.state, State::Paid | State::Fulfilled);
        assert!(
            !is_paid || self.provider.was_paid_in_full || self.was_approved,
            "seed {seed}: paid with no money"
        );
        if step.write.as_ref().is_some_and(|write| write.from == Some(State::Fulfilled)) {
            assert_eq!(order.state, State::Fulfilled, "seed {seed}");
        }
        assert!(step.action != Action::Fulfil || order.state == State::Paid, "seed {seed}");
        if let Some(reply) = &step.reply {
            assert_eq!(reply.status == Outcome::Paid, is_paid, "seed {seed}");
            assert!(reply.address.is_none() || order.state == State::Waiting, "seed {seed}");
        }
        if let Some(payment) = order.payments.last().filter(|_| order.state == State::Waiting) {
            self.shown.push(payment.id.clone());
            self.shown.dedup();
        }
    }

    fn perform(&mut self, action: Action) -> Input {
        let is_faulty = self.has_faults && self.rng.u8(..5) == 0;
        match action {
            Action::Register => Input::Registered { token: TOKEN.into() },
            Action::Prepare { request } => {
                let ticket = self.line.serve(request, Limit { size: 4, window_ms: MINUTE }, self.now);
                let request = ticket.serial.map(|serial| CreateRequest {
                    key: format!("key {serial}"),
                    body: format!("body {serial}"),
                });
                Input::Prepared { turn_at: ticket.turn_at, request }
            }
            Action::Create { request, .. } if is_faulty => match self.rng.u8(..4) {
                0 => failure("rate_limited", Some(429), "slow down"),
                1 => failure("outcome_unknown", None, "lost on the way there"),
                _ => {
                    self.provider.create(&request, &mut self.rng, self.now);
                    failure("outcome_unknown", None, "lost on the way back")
                }
            },
            Action::Wait { ms } => {
                self.pass(ms);
                Input::Succeeded
            }
            Action::Read { share: Some(_), .. } | Action::Lease if is_faulty => Input::Skipped,
            _ if is_faulty => failure("unavailable", Some(503), "down"),
            Action::Create { request, .. } => self.provider.create(&request, &mut self.rng, self.now),
            Action::Read { payment_id, .. } => Input::Read(self.provider.read(&payment_id)),
            Action::Cancel { payment_id } => self.provider.cancel(&payment_id),
            Action::Lease => Input::Succeeded,
            Action::Fulfil => {
                self.fulfilments += 1;
                Input::Succeeded
            }
            Action::Report { problem } => {
                self.reported.push(problem.id());
                Input::Succeeded
            }
            Action::Import { .. } | Action::Finish | Action::Reject => unreachable!("{action:?}"),
        }
    }
}

fn checkout() -> Purpose {
    let (id, amount, currency, data) = ("1".into(), PRICE.into(), "USDT".into(), "null".into());
    Purpose::Checkout(Terms { id, amount, currency, return_url: None, data })
}
