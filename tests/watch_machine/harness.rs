//! A page and a server on a virtual clock.

use tillwatch::Millis;
use tillwatch::payment::Outcome;
use tillwatch::watch::{Action, Config, Failure, Input, Machine, Moment, Phase, TillReply};

/// More steps than this without reaching the goal is a livelock.
const STEP_LIMIT: usize = 100_000;

/// What the server does with a request: an input, after a latency.
pub type Reply = (Input, Millis);

/// Answers a request, given when it starts and whether it is a held one.
type Server = dyn FnMut(Millis, bool) -> Reply;

pub const PENDING: Reply = status(Outcome::Pending);
pub const NETWORK_ERROR: Reply = (Input::Failed(Failure::Network, None), 50.0);
pub const HANG: Reply = (Input::Read(Outcome::Pending, None), Millis::INFINITY);

pub const fn status(outcome: Outcome) -> Reply {
    (Input::Read(outcome, None), 50.0)
}

/// `reply` as a till would send it.
pub fn from_till(reply: Reply, till: Option<TillReply>) -> Reply {
    match reply {
        (Input::Read(outcome, _), latency) => (Input::Read(outcome, till), latency),
        failure => failure,
    }
}

pub const fn http(status: u16, retry_after: Option<Millis>) -> Reply {
    (Input::Failed(Failure::Reply(status), retry_after), 50.0)
}

/// One step of a run, for the tests that check every one.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub now: Millis,
    pub input: Input,
    pub action: Option<Action>,
    pub hidden: bool,
    pub was_in_flight: bool,
    pub holding: bool,
    pub phase: Phase,
    pub has_deadline: bool,
}

pub struct Page {
    pub machine: Machine,
    pub now: Millis,
    pub starts: Vec<Millis>,
    pub steps: Vec<Step>,
    hidden: bool,
    timer: Option<Millis>,
    arriving: Option<Reply>,
    server: Box<Server>,
    rng: fastrand::Rng,
}

impl Page {
    /// A subscribed watch whose server gives these replies, and then the last for ever.
    pub fn with(replies: &[Reply]) -> Self {
        Self::configured(Config::default(), replies)
    }

    pub fn configured(config: Config, replies: &[Reply]) -> Self {
        let last = *replies.last().unwrap();
        let mut script = Vec::from(replies).into_iter();
        Self::new(config, 1, move || script.next().unwrap_or(last))
    }

    pub fn new(config: Config, seed: u64, mut server: impl FnMut() -> Reply + 'static) -> Self {
        Self::serving(Machine::new(config), seed, move |_, _| server())
    }

    /// A subscribed watch whose server may be a till.
    pub fn serving(machine: Machine, seed: u64, server: impl FnMut(Millis, bool) -> Reply + 'static) -> Self {
        let mut page = Self {
            machine,
            now: 0.0,
            starts: Vec::new(),
            steps: Vec::new(),
            hidden: false,
            timer: None,
            arriving: None,
            server: Box::new(server),
            rng: fastrand::Rng::with_seed(seed),
        };
        page.send(Input::Resume);
        page
    }

    pub fn send(&mut self, input: Input) {
        let was_in_flight = self.arriving.is_some();
        let moment = Moment { clock: self.now, hidden: self.hidden, random: self.rng.f64() };
        let action = self.machine.handle(input, moment);
        let holding = self.machine.is_holding();
        if action.is_some() {
            self.arriving = None;
        }
        if action == Some(Action::Request) {
            self.starts.push(self.now);
            let (input, latency) = (self.server)(self.now, holding);
            self.arriving = Some((input, self.now + latency));
        }
        self.timer = self.machine.deadline().map(|deadline| self.now + deadline.delay());
        let (now, hidden, phase, has_deadline) = (self.now, self.hidden, self.phase(), self.timer.is_some());
        self.steps.push(Step { now, input, action, hidden, was_in_flight, holding, phase, has_deadline });
    }

    pub fn set_hidden(&mut self, hidden: bool) {
        self.hidden = hidden;
        self.send(Input::WakeUp);
    }

    /// Jumps from each reply or timer to the next, up to `end`.
    pub fn run_to(&mut self, end: Millis) {
        for _ in 0..STEP_LIMIT {
            let timer = self.timer.map(|at| (Input::Timer, at));
            let next = self.arriving.into_iter().chain(timer).min_by(|a, b| a.1.total_cmp(&b.1));
            let Some((input, at)) = next.filter(|&(_, at)| at <= end) else {
                self.now = end;
                return;
            };
            self.now = at;
            if input != Input::Timer {
                self.arriving = None;
            }
            self.send(input);
        }
        panic!("livelock at {} ms", self.now);
    }

    pub fn send_at(&mut self, time: Millis, input: Input) {
        self.run_to(time);
        self.send(input);
    }

    pub fn phase(&self) -> Phase {
        self.machine.state().phase
    }

    pub fn gaps(&self) -> Vec<Millis> {
        self.starts.windows(2).map(|pair| pair[1] - pair[0]).collect()
    }
}

#[track_caller]
pub fn assert_within(values: &[Millis], least: Millis, most: Millis) {
    assert!(!values.is_empty());
    assert!(
        values.iter().all(|value| (least..=most).contains(value)),
        "{values:?} is not within {least}..={most}"
    );
}
