//! Decides when a watch sends its next request.

use super::budget::Budget;
use super::cadence::Cadence;
use super::hold::Holding;
use super::{Action, Config, Deadline, Failure, Input, Moment, Phase, State, TillReply};
use crate::Millis;
use crate::http::Backoff;
use crate::payment::Outcome;

const BACKOFF_BASE: Millis = 4_000.0;
const LONGEST_RETRY_AFTER: Millis = 3_600_000.0;
/// One return to a page fires several events within this time, and deserves one request.
const WAKE_UP_SPACING: Millis = 1_000.0;
/// How long a watch that listens on keeps asking a till about a payment that has ended.
const LISTENS_ON_FOR: Millis = 3_600_000.0;
/// The `due` of a watch that waits for a wake-up.
const NEVER: Millis = Millis::INFINITY;

/// What became of the latest request.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Request {
    /// `woken` notes a wake-up that came too soon to replace this request. It is acted on if this one fails.
    InFlight {
        woken: bool,
    },
    /// It is in flight, and the till may keep it for this long.
    Held(Millis),
    Answered,
    /// It failed or was aborted, or there has been none.
    Unanswered,
}

/// The polling state machine of one payment.
#[derive(Clone, Debug)]
pub struct Machine {
    config: Config,
    cadence: Cadence,
    budget: Budget,
    holding: Holding,
    /// The world at the latest input.
    moment: Option<Moment>,
    /// The time since the first input. Unlike the host's clock, it never runs backwards.
    now: Millis,
    subscribed: bool,
    listens_on: bool,
    request: Request,
    /// When the latest request that was not a held one started.
    plain_start: Millis,
    /// When the next request starts.
    due: Millis,
    /// The server asked for no requests until then.
    silent_until: Millis,
    outcome: Option<Outcome>,
    /// Whether the latest good reply was a till's.
    follows_till: bool,
    /// Once the payment has ended, it is asked about until this time, if any. After that, only on a wake-up.
    listens_until: Option<Millis>,
    failure: Option<Failure>,
    failures_in_a_row: u32,
}

impl Machine {
    /// A watch with no subscriber yet.
    pub fn new(config: Config) -> Self {
        Self {
            config,
            cadence: Cadence::new(),
            budget: Budget::new(),
            holding: Holding::default(),
            moment: None,
            now: 0.0,
            subscribed: false,
            listens_on: false,
            request: Request::Unanswered,
            plain_start: Millis::NEG_INFINITY,
            due: 0.0,
            silent_until: 0.0,
            outcome: None,
            follows_till: false,
            listens_until: None,
            failure: None,
            failures_in_a_row: 0,
        }
    }

    /// Says whether to go on after the payment has ended, since late money or a refund may yet change that.
    /// The phase is [`Phase::Finished`] until a reply says otherwise, and a request that fails is tried again.
    ///
    /// | The ending | A till is asked | A provider is asked |
    /// |---|---|---|
    /// | Expired, cancelled or failed | For an hour, then on each wake-up | On each wake-up |
    /// | Paid, and [unsettled](TillReply::unsettled) | The same | |
    /// | Paid | On each wake-up | Never |
    pub fn listen_on(&mut self, listens_on: bool) {
        self.listens_on = listens_on;
    }

    /// Whether the request in flight is a held one, which must carry the mark of the till's latest reply.
    pub fn is_holding(&self) -> bool {
        matches!(self.request, Request::Held(_))
    }

    /// Takes one input. A reply with no request in flight, or a timer with no deadline, changes nothing.
    pub fn handle(&mut self, input: Input, moment: Moment) -> Option<Action> {
        self.advance_clock(input, moment);
        let in_flight = self.in_flight();
        let mut action = None;
        match input {
            Input::Resume => {
                self.subscribed = true;
                self.wake_up();
            }
            Input::Suspend => self.subscribed = false,
            Input::Refresh | Input::WakeUp => {
                if matches!(input, Input::Refresh) && self.not_found() {
                    self.failure = None;
                }
                self.wake_up();
            }
            Input::Timer if in_flight => {
                self.fail(Failure::Timeout, None);
                action = Some(Action::Abort);
            }
            Input::Read(outcome, till) if in_flight => self.succeed(outcome, till),
            Input::Failed(failure, retry_after) if in_flight => self.fail(failure, retry_after),
            Input::Timer | Input::Read(..) | Input::Failed(..) => {}
        }
        if (self.in_flight() && !self.subscribed) || (self.is_holding() && self.hidden()) {
            self.request = Request::Unanswered;
            self.due = self.next_regular();
            action = Some(Action::Abort);
        }
        self.start_if_due().or(action)
    }

    /// When to send [`Input::Timer`]. It replaces any earlier deadline.
    pub fn deadline(&self) -> Option<Deadline> {
        if self.in_flight() {
            let hold = if let Request::Held(hold) = self.request { hold } else { 0.0 };
            Some(Deadline::Timeout((hold + self.config.timeout - self.since_start()).max(0.0)))
        } else {
            let checks = self.is_active() && !self.hidden() && self.due < NEVER;
            checks.then_some(Deadline::Check(self.due - self.now))
        }
    }

    /// What to show.
    pub fn state(&self) -> State {
        let phase = match self.outcome {
            _ if self.has_ended() => Phase::Finished,
            _ if self.not_found() => Phase::Error,
            _ if self.hidden() => Phase::Paused,
            _ if self.failure.is_some() => Phase::Retrying,
            Some(_) => Phase::Watching,
            None => Phase::Loading,
        };
        let retries = self.failure.is_some() && matches!(phase, Phase::Retrying | Phase::Finished);
        State { phase, failure: self.failure, retry_at: retries.then_some(self.due) }
    }

    /// Whether the server asked for a wait, so that no wake-up starts a request before [`State::retry_at`].
    pub fn server_asked_to_wait(&self) -> bool {
        self.state().retry_at.is_some_and(|retry_at| retry_at <= self.silent_until)
    }

    /// Whether it has a subscriber and more to learn, and so needs the page's events.
    pub fn is_active(&self) -> bool {
        let may_be_undone = self.follows_till || self.outcome != Some(Outcome::Paid);
        let may_change = !self.has_ended() || (self.listens_on && may_be_undone);
        self.subscribed && may_change && !self.not_found()
    }

    /// The time of the last input, counted from the first.
    pub fn now(&self) -> Millis {
        self.now
    }

    /// Moves `now` on to the time of this input.
    fn advance_clock(&mut self, input: Input, moment: Moment) {
        let elapsed = moment.clock - self.moment.unwrap_or(moment).clock;
        // When a timer fires, its whole delay has passed, even if the clock says less: browsers round the
        // clock, and a test's fake timers may not move it at all.
        let timer_delay =
            self.deadline().filter(|_| matches!(input, Input::Timer)).map_or(0.0, Deadline::delay);
        self.now += elapsed.max(timer_delay);
        self.moment = Some(moment);
    }

    fn start_if_due(&mut self) -> Option<Action> {
        let Deadline::Check(delay) = self.deadline()? else { return None };
        // Adding floats can leave a delay of a tiny fraction of a millisecond, which counts as none.
        (delay < 0.001).then(|| {
            // A wake-up or a failure leaves the latest request unanswered, so each is followed by a plain one.
            let hold = self.holding.length(self.now);
            if matches!(self.request, Request::Answered) && hold > 0.0 {
                self.request = Request::Held(hold);
            } else {
                self.request = Request::InFlight { woken: false };
                self.plain_start = self.now;
            }
            self.budget.spend(self.now);
            Action::Request
        })
    }

    /// Brings the next request forward, as far as the spacing of wake-ups and the budget allow.
    fn wake_up(&mut self) {
        if !self.is_active() || self.hidden() || self.now < self.silent_until {
            return;
        }
        let spacing_left = (WAKE_UP_SPACING - (self.now - self.plain_start)).max(0.0);
        match &mut self.request {
            // A plain request that started less than a second ago serves this wake-up too, unless it fails.
            Request::InFlight { woken } if spacing_left > 0.0 => *woken = true,
            Request::Answered | Request::Held(_) if spacing_left > 0.0 => {}
            _ => {
                self.failures_in_a_row = 0;
                let at = self.now + spacing_left;
                if self.has_room(at) {
                    // A request still in flight is given up: its connection may have died while the page slept.
                    self.request = Request::Unanswered;
                    self.due = at.min(self.due.max(self.now));
                } else {
                    // There is no room for an extra request, but a backoff is still cut to the usual interval.
                    self.due = self.due.min(self.next_regular());
                }
            }
        }
    }

    fn succeed(&mut self, outcome: Outcome, till: Option<TillReply>) {
        let was_held = self.is_holding();
        self.follows_till = till.is_some();
        let TillReply { hold, changed, unsettled } = till.unwrap_or_default();
        if !self.follows_till || (outcome == Outcome::Paid && !unsettled) {
            self.listens_until = None;
        } else if self.outcome != Some(outcome) || self.listens_until.is_none() {
            self.listens_until = Some(self.now + LISTENS_ON_FOR);
        }
        self.request = Request::Answered;
        self.outcome = Some(outcome);
        self.failure = None;
        self.failures_in_a_row = 0;
        self.cadence.answered(self.now);
        self.due = self.next_regular();

        self.holding.offered(hold);
        if was_held {
            self.holding.fell_short = !changed && self.due > self.now;
        }
        if self.holding.length(self.now) > 0.0 && (changed || !self.holding.fell_short) {
            // The budget stops a till whose every reply has a new mark from making a loop.
            if self.has_room(self.now) {
                self.due = self.now;
            }
        } else if outcome == Outcome::Unknown || outcome.is_final() {
            // Such a status may never change, so it is checked only as often as the longest backoff.
            let longest_backoff = self.backoff().wait(u32::MAX, self.random());
            self.due = self.due.max(self.now - self.since_start() + longest_backoff);
        }
        if self.has_ended() && self.listens_until.is_none_or(|until| self.due > until) {
            self.due = NEVER;
        }
    }

    fn fail(&mut self, failure: Failure, retry_after: Option<Millis>) {
        let woken = matches!(self.request, Request::InFlight { woken: true });
        let refused = matches!(failure, Failure::Reply(429));
        let told_to_wait = refused || matches!((failure, retry_after), (Failure::Reply(503), Some(_)));
        if self.is_holding() {
            self.holding.failed(failure, self.next_regular() > self.now, self.now);
        }
        if self.is_holding() && !told_to_wait {
            // A proxy may have cut it, which is no outage.
            self.due = self.next_regular();
        } else {
            self.failure = Some(failure);
            self.failures_in_a_row = self.failures_in_a_row.saturating_add(1);
            self.due = self.now + self.backoff().wait(self.failures_in_a_row, self.random());
        }
        self.request = Request::Unanswered;

        if refused {
            self.cadence.refused(&self.config, self.now, retry_after.unwrap_or(0.0));
        }
        if told_to_wait {
            if let Some(wait) = retry_after {
                self.due = self.now + wait.min(LONGEST_RETRY_AFTER) + self.cadence.jitter(self.random());
            }
            // `Retry-After: 0` is no reason to ask more often than when all is well.
            self.due = self.due.max(self.next_regular());
            self.silent_until = self.due;
        }
        if woken {
            self.wake_up();
        }
    }

    /// Whether the budget allows a request `at` this time, beside the regular ones.
    fn has_room(&self, at: Millis) -> bool {
        let fastest_pace = self.config.interval[0].min(self.backoff().wait(1, 0.0));
        self.budget.allows(at, fastest_pace)
    }

    fn has_ended(&self) -> bool {
        self.outcome.is_some_and(Outcome::is_final)
    }

    /// After a good reply the payment is known to exist, so a 404 is taken for a fault that will pass.
    fn not_found(&self) -> bool {
        self.outcome.is_none() && matches!(self.failure, Some(Failure::Reply(404 | 410 | 422)))
    }

    fn in_flight(&self) -> bool {
        matches!(self.request, Request::InFlight { .. } | Request::Held(_))
    }

    /// The time since the latest request started.
    fn since_start(&self) -> Millis {
        self.budget.last_start().map_or(Millis::INFINITY, |start| self.now - start)
    }

    /// When the next request starts if all is well: one interval after the start of the latest.
    fn next_regular(&self) -> Millis {
        self.now - self.since_start() + self.cadence.interval(&self.config, self.random())
    }

    fn backoff(&self) -> Backoff {
        Backoff { base: BACKOFF_BASE, cap: self.config.max_backoff }
    }

    fn hidden(&self) -> bool {
        self.moment.is_some_and(|moment| moment.hidden)
    }

    fn random(&self) -> f64 {
        self.moment.map_or(0.0, |moment| moment.random)
    }
}
