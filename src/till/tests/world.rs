//! Visits that overlap, fail and die at random, and the rules that must hold after each of their steps.

use std::collections::{BTreeMap, BTreeSet};

use super::provider::{PRICE, Provider, failure};
use crate::payment::Outcome;
use crate::till::money::Sum;
use crate::till::order::decide::{Decision, Verb};
use crate::till::order::refunds::RefundRequest;
use crate::till::order::{Order, State};
use crate::till::problem::ProblemId;
use crate::till::protocol::{Action, Input, Purpose};
use crate::till::reading::{FailureKind, PaymentKey};
use crate::till::record::Record;
use crate::till::settings::{Account, Keys, Leeway, Settings, Traits};
use crate::till::terms::Changes;
use crate::till::time::{DAY, HOUR, MINUTE, Ms, SECOND};
use crate::till::turns::Turn;
use crate::till::visit::state::Visit;
use crate::till::visit::step::Step;

const ACCOUNT: &str = "test";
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
    pub reported: Vec<ProblemId>,
    /// Each payment's id and what it held, on the screen of a person whose decision was carried out.
    pub decided: Vec<(String, Option<String>)>,
    pub fulfilments: u32,
    /// The ids of the ledger entries that have records of their own, and of those that `onRefund` has had.
    pub posted: BTreeSet<String>,
    pub announced: BTreeSet<String>,
    settings: Settings,
    rng: fastrand::Rng,
    now: Ms,
    stored: Option<String>,
    places: Vec<(String, Ms)>,
    /// The retired payments' records, each with its due time.
    retired: BTreeMap<String, (String, Option<Ms>)>,
    serial: u64,
    running: Vec<Running>,
    /// The payments whose address a buyer has been given.
    shown: Vec<String>,
    has_faults: bool,
}

impl World {
    /// Runs up to 200 random events with faults, and then a week in which only `reconcile` runs.
    pub fn simulate(seed: u64) -> Self {
        let has_bit = |bit: u64| seed >> bit & 1 == 1;
        let keys = if has_bit(0) { Keys::KeptFor(HOUR) } else { Keys::Ignored };
        let traits = Traits {
            keys,
            refund_keys: keys,
            can_cancel: has_bit(1),
            can_refund: true,
            rations_reads: false,
            reversal_window: 2 * DAY,
            checking_window: 0,
        };
        let mut world = Self {
            seed,
            provider: Provider { has_keys: has_bit(0), ..Provider::default() },
            reported: Vec::new(),
            decided: Vec::new(),
            fulfilments: 0,
            posted: BTreeSet::new(),
            announced: BTreeSet::new(),
            settings: Settings {
                accounts: vec![Account { name: ACCOUNT.into(), former_names: Vec::new(), traits }],
                has_on_ended: has_bit(2),
                has_on_refund: true,
                leeway: Leeway { tolerance: 0, surcharge: 0 },
                hold_ms: None,
                held_read_ms: 12 * SECOND,
            },
            rng: fastrand::Rng::with_seed(seed),
            now: DAY,
            stored: None,
            places: Vec::new(),
            retired: BTreeMap::new(),
            serial: 0,
            running: Vec::new(),
            shown: Vec::new(),
            has_faults: false,
        };
        world.start(checkout());
        while world.stored.is_none() {
            world.advance(0);
        }
        world.has_faults = true;
        for _ in 0..world.rng.u32(..200) {
            world.random_event(has_bit(3));
        }
        world.has_faults = false;
        world.running.clear();
        // The sender of a webhook tries until it is answered.
        for payment_id in world.shown.clone() {
            world.visit(settle(payment_id));
        }
        let end = world.now + 7 * DAY;
        while let Some((due, retired)) = world.next_due().filter(|(due, _)| *due < end) {
            world.pass((due - world.now).max(MINUTE));
            world.visit(reconcile(world.now, retired));
        }
        world
    }

    pub fn order(&self) -> Order {
        Order::open(self.stored.as_ref().unwrap()).unwrap()
    }

    pub fn place_in(&self, queue: &str) -> Option<Ms> {
        self.places.iter().find(|(name, _)| *name == format!("{ACCOUNT}/{queue}")).map(|(_, at)| *at)
    }

    fn next_due(&self) -> Option<(Ms, Option<String>)> {
        let retired = self.retired.iter().filter_map(|(id, (_, due))| Some(((*due)?, Some(id.clone()))));
        retired.chain(self.place_in("due").map(|due| (due, None))).min()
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
            (2..64, Some(at), _) => (0..self.rng.u8(1..6)).for_each(|_| self.advance(at)),
            (64..69, _, Some(payment_id)) => {
                let is_reversal = self.provider.move_money(&payment_id, &mut self.rng);
                if is_reversal || self.rng.bool() {
                    self.start(settle(payment_id));
                }
            }
            (69..74, ..) => self.start(checkout()),
            (74..80, ..) => self.start(Purpose::Status { token: TOKEN.into(), is_held: false }),
            (80..82, ..) => self.start(reconcile(self.now, None)),
            (82..86, ..) if has_staff => {
                let amend = Verb::Amend(Changes { data: Some(self.now.to_string()), ..Changes::default() });
                let (key, amount) =
                    (self.rng.u64(..).to_string(), Sum::parse("0.50").filter(|_| self.rng.bool()));
                let refund = Verb::Refund(RefundRequest { key, amount, ..RefundRequest::default() });
                let verbs =
                    [Verb::Fulfil, Verb::Dismiss, Verb::Dismiss, Verb::Cancel, amend, refund.clone(), refund];
                let verb = self.rng.choice(verbs).unwrap();
                let revision = Some(self.order().revision);
                self.start(Purpose::Decide(Decision { verb, revision, by: None, note: Some(self.screen()) }));
            }
            (86..95, ..) => {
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

    /// What staff see of the money now. It travels in their decision's note, so the history says what they had seen.
    fn screen(&self) -> String {
        let payments = self.order().view(&self.settings, self.now).payments;
        let money: Vec<_> =
            payments.into_iter().map(|payment| (payment.key.id, payment.reading.received)).collect();
        serde_json::to_string(&money).unwrap()
    }

    fn start(&mut self, purpose: Purpose) {
        let visit = Visit::new(self.settings.clone(), "1".into(), purpose, self.now);
        self.running.push(Running { visit, action: None, input: Input::Start, steps: 0 });
    }

    fn visit(&mut self, purpose: Purpose) {
        self.start(purpose);
        while !self.running.is_empty() {
            self.advance(0);
        }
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
        let input = running.input.clone();
        let before = self.stored.as_deref().map(|text| Order::open(text).unwrap());
        let mut step = running.visit.step(before.as_ref(), input, None, self.now);
        if let Some(write) = step.write.take() {
            assert!(
                write.from != Some(State::Fulfilled) || write.to == State::Fulfilled,
                "seed {}",
                self.seed
            );
            (self.stored, self.places) = (Some(write.value), write.places);
        }
        if self.stored.is_some() {
            self.check(&step);
        }
        match step.action {
            Action::Finish | Action::Rethrow | Action::Reject { .. } => drop(self.running.swap_remove(at)),
            action => self.running[at].action = Some(action),
        }
    }

    fn check(&mut self, step: &Step) {
        let (order, seed) = (self.order().view(&self.settings, self.now), self.seed);
        let decisions =
            || order.history.iter().filter_map(|entry| Some((&entry.message, entry.note.as_ref()?)));
        let rulings =
            decisions().filter(|(message, _)| message.contains("fulfil") || message.contains("dismissed"));
        self.decided =
            rulings.flat_map(|(_, screen)| serde_json::from_str::<Vec<_>>(screen).unwrap()).collect();

        let was_approved = decisions().any(|(message, _)| message.contains("fulfil"));
        let is_paid = matches!(order.state, State::Paid | State::Fulfilled);
        assert!(
            !is_paid || self.provider.was_paid_in_full || was_approved,
            "seed {seed}: paid with no money"
        );
        assert!(
            step.action != Action::OnPaid || (order.state == State::Paid && !order.cancelled),
            "seed {seed}"
        );
        assert!(step.action != Action::OnEnded || order.state == State::Ended, "seed {seed}");
        let on_offer = order.payments.iter().filter(|payment| {
            payment.reading.outcome == Outcome::Pending && payment.reading.address.is_some()
        });
        assert!(on_offer.count() <= usize::from(!is_paid && !order.cancelled), "seed {seed}: {order:#?}");
        if let Some(reply) = &step.reply {
            let has_gone_back = reply.refunded.is_some() && reply.status == Outcome::Cancelled;
            assert_eq!(reply.status == Outcome::Paid, is_paid && !has_gone_back, "seed {seed}");
            assert!(reply.address.is_none() || order.state == State::Waiting, "seed {seed}");
        }
        let latest = order.payments.last().filter(|_| order.state == State::Waiting);
        if let Some(payment) = latest.filter(|payment| !self.shown.contains(&payment.key.id)) {
            self.shown.push(payment.key.id.clone());
        }
    }

    fn perform(&mut self, action: Action) -> Input {
        let is_faulty = self.has_faults && self.rng.u8(..5) == 0;
        match action {
            Action::MakeToken => Input::Token(TOKEN.into()),
            Action::Wait { ms, .. } => {
                self.pass(ms);
                Input::Succeeded
            }
            Action::Create { request } if is_faulty => Input::Failed(match self.rng.u8(..4) {
                0 => failure(FailureKind::Busy),
                1 => failure(FailureKind::Unknown),
                _ => {
                    self.provider.create(&request, &mut self.rng, self.now);
                    failure(FailureKind::Unknown)
                }
            }),
            Action::Refund { payment, money, key, .. } if !is_faulty || self.rng.bool() => {
                let answer = self.provider.refund(&payment.id, money.amount, key);
                if is_faulty { Input::Failed(failure(FailureKind::Unknown)) } else { answer }
            }
            Action::Read { .. } | Action::Turn { .. } | Action::Lease if is_faulty && self.rng.bool() => {
                Input::Skipped
            }
            _ if is_faulty => Input::Failed(failure(FailureKind::Unknown)),
            Action::Turn { .. } => Input::Turn(Turn::Granted { at: self.now, ends_by: self.now }),
            Action::Prepare { .. } => {
                self.serial += 1;
                let (serial, asked) = (self.serial, self.order().terms.price());
                Input::Prepared {
                    key: format!("key {serial}"),
                    serial,
                    asked,
                    prepared: Some(format!("body {serial}")),
                }
            }
            Action::Create { request } => self.provider.create(&request, &mut self.rng, self.now),
            Action::Read { request } => Input::Read(self.provider.read(&request.payment.id).into()),
            Action::Cancel { payment, .. } => self.provider.cancel(&payment.id),
            Action::Post { entries } => {
                self.posted.extend(entries.into_iter().map(|entry| entry.id));
                Input::Succeeded
            }
            Action::Retire { payment, text, due_at } => {
                self.retired.insert(payment.id, (text, due_at));
                Input::Succeeded
            }
            Action::Recall { payment } => {
                Input::Recalled { text: self.retired.get(&payment.id).map(|(text, _)| text.clone()) }
            }
            Action::OnRefund { entry, .. } => {
                self.announced.insert(entry.id);
                Input::Succeeded
            }
            Action::Lease | Action::OnEnded => Input::Succeeded,
            Action::OnPaid => {
                self.fulfilments += 1;
                Input::Succeeded
            }
            Action::OnProblem { problem } => {
                self.reported.push(problem.id());
                Input::Succeeded
            }
            _ => unreachable!("{action:?}"),
        }
    }
}

fn checkout() -> Purpose {
    Purpose::Checkout(Changes {
        amount: Sum::parse(PRICE),
        currency: Some("USDT".into()),
        ..Changes::default()
    })
}

fn settle(id: String) -> Purpose {
    Purpose::Settle(PaymentKey { account: ACCOUNT.into(), id })
}

fn reconcile(since: Ms, retired: Option<String>) -> Purpose {
    Purpose::Reconcile { account: ACCOUNT.into(), since, retired, recovered_at: None }
}
