//! One call, from its first attempt to its result.

use serde::{Deserialize, Serialize};

use super::pacer::Ticket;
use super::provider::Provider;
use super::secret::Secret;
use super::table::{Kind, Limit};
use super::{ApiError, Body, Code, Pacer, RateLimit, Reply, refusal, retry};
use crate::Millis;
use crate::parsers::Parsers;

const ABORTED: &str = "the call was aborted";

/// What happened since the last step.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm-merchant", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Input {
    /// The call is new, or its wait is over.
    Wake,
    /// The attempt was answered.
    Reply(Reply),
    /// The attempt met this network error.
    Lost(String),
    /// The attempt ran out of time.
    Timeout,
    /// The caller gave up while the attempt was in flight.
    Abort,
    /// The caller gave up before carrying out the last step, so no request left.
    Withdrawn,
}

/// What to do next.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm-merchant", derive(tsify::Tsify))]
#[serde(tag = "step", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Step {
    /// Send the prepared request now, with the same body as always.
    Send {
        /// The time allowed for the headers and the body of the reply.
        timeout_ms: Millis,
    },
    /// Sleep, then step with [`Input::Wake`].
    Wait {
        /// For how long.
        ms: Millis,
        /// Why.
        reason: WaitReason,
    },
    /// The reply just given is the result.
    Done {
        /// Whether an earlier request made what it describes, if the provider says.
        replayed: Option<bool>,
        /// The state of its limit, if the provider says.
        rate_limit: Option<RateLimit>,
    },
    /// The call failed.
    Fail(ApiError),
}

/// Why a call was told to wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-merchant", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum WaitReason {
    /// It is in line for a turn under the provider's limits.
    Turn,
    /// An attempt failed, and the next must not follow at once.
    Retry,
}

/// What is fixed about a call before its first attempt.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Terms {
    pub provider: Provider,
    /// Its endpoint's place in the provider's table, if it is listed there.
    pub row: Option<usize>,
    pub kind: Kind,
    pub idempotent: Option<bool>,
    pub body_bytes: usize,
    pub timeout: Millis,
    /// When the whole call must be over.
    pub deadline: Millis,
    pub max_attempts: u32,
    /// The longest that an attempt may wait for its turn.
    pub max_wait: Option<Millis>,
    /// What to hide if an error quotes it.
    pub secrets: Vec<Secret>,
}

/// The state of one call. Dropping it at any point harms no other.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Call {
    terms: Terms,
    attempts: u32,
    /// When the wait after a failed attempt is over.
    not_before: Millis,
    /// When the call was prepared.
    came: Millis,
    /// Its rank in line, once it has had to wait.
    ticket: Option<Ticket>,
    /// When the coming attempt began to wait for its turn.
    in_line_since: Option<Millis>,
    /// When the attempt in flight times out.
    due: Option<Millis>,
    /// The error of the first attempt that may have taken effect. Once it is set, no failure is definite.
    doubt: Option<String>,
}

impl Call {
    pub(super) fn new(terms: Terms, now: Millis) -> Self {
        Self {
            terms,
            attempts: 0,
            not_before: now,
            came: now,
            ticket: None,
            in_line_since: None,
            due: None,
            doubt: None,
        }
    }

    /// Takes in what happened, and says what to do. `now` is on a monotonic clock, and `random` from 0 to 1.
    pub fn step<P: Parsers>(&mut self, input: Input, pacer: &mut Pacer, now: Millis, random: f64) -> Step {
        let was_in_flight = input != Input::Withdrawn && self.end_attempt(pacer, now);
        // Another attempt would only fetch the same body. An error's status says all that a decision needs.
        let is_final = matches!(input, Input::Reply(Reply { status: 200..300, body: Body::TooLong(_), .. }));
        let failure = match input {
            Input::Wake => {
                return self.try_to_send(pacer, now).unwrap_or_else(|error| self.fail(error, pacer));
            }
            Input::Withdrawn => return self.withdraw(pacer),
            Input::Reply(reply) => match self.read::<P>(&reply, pacer, now) {
                Ok(done) => return done,
                Err(failure) => failure,
            },
            Input::Lost(cause) => ApiError::new(Code::Unavailable, format!("network error: {cause}")),
            Input::Timeout => ApiError::new(Code::Unavailable, "the request timed out"),
            Input::Abort => ApiError::new(Code::Aborted, ABORTED),
        };
        if was_in_flight {
            self.note_doubt(&failure);
        }
        if is_final { self.fail(failure, pacer) } else { self.retry_or_fail(failure, pacer, now, random) }
    }

    /// Frees the call's place in line, or the slots of an attempt that was never sent.
    fn withdraw(&mut self, pacer: &mut Pacer) -> Step {
        if let Some(due) = self.due.take() {
            pacer.slots.give_back(self.limits(), due);
        }
        self.fail(ApiError::new(Code::Aborted, ABORTED), pacer)
    }

    /// Tells the pacer that the attempt in flight has ended, and returns whether there was one.
    fn end_attempt(&mut self, pacer: &mut Pacer, now: Millis) -> bool {
        pacer.forget_past(now);
        self.due.take().inspect(|&due| pacer.slots.end_attempt(self.limits(), due, now)).is_some()
    }

    fn note_doubt(&mut self, failure: &ApiError) {
        if self.terms.kind != Kind::Read && retry::may_have_acted(failure) {
            self.doubt.get_or_insert_with(|| failure.message.clone());
        }
    }

    /// Sends the next attempt if it may go now, and otherwise says how long to wait.
    fn try_to_send(&mut self, pacer: &mut Pacer, now: Millis) -> Result<Step, ApiError> {
        let Terms { provider, body_bytes, timeout, deadline, .. } = self.terms;
        if let Some(most) = provider.table().max_body_bytes.filter(|&most| body_bytes > most) {
            let message = format!("the body is {body_bytes} bytes, and the provider takes at most {most}");
            return Err(ApiError::new(Code::TooLarge, message));
        }
        // Timers may fire a little early.
        if now < self.not_before {
            return Ok(Step::Wait { ms: self.not_before - now, reason: WaitReason::Retry });
        }
        let ticket = self.ticket.unwrap_or_else(|| pacer.ticket(self.came));
        let turn = pacer.turn(provider.table(), self.own_limit(), ticket, now);
        if turn > now {
            return self.wait_in_line(ticket, turn, pacer, now);
        }
        if now >= deadline {
            return Err(ApiError::new(
                Code::Unavailable,
                "deadlineMs passed before the request could be sent",
            ));
        }
        let timeout_ms = timeout.min(deadline - now);
        self.leave_line(pacer);
        pacer.slots.take(self.limits(), now + timeout_ms);
        self.due = Some(now + timeout_ms);
        self.attempts += 1;
        Ok(Step::Send { timeout_ms })
    }

    fn wait_in_line(
        &mut self,
        ticket: Ticket,
        turn: Millis,
        pacer: &mut Pacer,
        now: Millis,
    ) -> Result<Step, ApiError> {
        let since = *self.in_line_since.get_or_insert(now);
        let exceeded = if turn >= self.terms.deadline {
            "deadlineMs"
        } else if self.exceeds_max_wait(turn - since) {
            "maxWaitMs"
        } else {
            self.ticket = Some(ticket);
            let ms = pacer.keep_place(self.own_limit(), ticket, turn, now) - now;
            return Ok(Step::Wait { ms, reason: WaitReason::Turn });
        };
        let message = format!("the provider's rate limit leaves no room for the request within {exceeded}");
        Err(ApiError {
            retry_after_ms: Some(round_up(turn - now)),
            ..ApiError::new(Code::RateLimited, message)
        })
    }

    fn exceeds_max_wait(&self, wait: Millis) -> bool {
        self.terms.max_wait.is_some_and(|most| wait > most)
    }

    fn leave_line(&mut self, pacer: &mut Pacer) {
        self.in_line_since = None;
        if let Some(ticket) = self.ticket {
            pacer.leave(ticket);
        }
    }

    /// The call's result, or the failure that the reply is.
    fn read<P: Parsers>(&self, reply: &Reply, pacer: &mut Pacer, now: Millis) -> Result<Step, ApiError> {
        let (table, kind) = (self.terms.provider.table(), self.terms.kind);
        // Other calls are held back if the reply says that nothing is left of the limit.
        if let Some(wait) = reply.exhausted_for(self.own_limit().window) {
            pacer.slots.hold(self.own_limit(), wait, now);
        }
        let is_readable = match &reply.body {
            Body::Json(_) => true,
            // An empty body will do for an action, but not for a read or a create, whose caller needs the data.
            Body::Text(text) => {
                text.is_empty() && (reply.status == 204 || !matches!(kind, Kind::Read | Kind::Create))
            }
            Body::Cut | Body::TooLong(_) => false,
        };
        if !(is_readable && matches!(reply.status, 200..300)) {
            return Err(refusal::read::<P>(reply, table.error_member, self.own_limit().window));
        }
        let tells_replay = table.marks_replays && kind == Kind::Create && matches!(reply.status, 200 | 201);
        Ok(Step::Done {
            replayed: tells_replay.then_some(reply.status == 200),
            rate_limit: reply.rate_limit(),
        })
    }

    /// After a failed attempt, waits for the next if there is to be one, and otherwise ends the call.
    fn retry_or_fail(&mut self, failure: ApiError, pacer: &mut Pacer, now: Millis, random: f64) -> Step {
        let Terms { kind, idempotent, deadline, max_attempts, .. } = self.terms;
        let ms = retry::wait(&failure, self.attempts, random);
        let mut in_time = true;
        if failure.code == Code::RateLimited {
            let hold = failure.retry_after_ms.unwrap_or(ms);
            pacer.slots.hold(self.own_limit(), hold, now);
            in_time = !self.exceeds_max_wait(hold);
        }
        self.not_before = now + ms;
        // A retry that cannot be sent before the deadline is not worth waiting for.
        let slots = pacer.slots.if_attempts_end_now(self.limits().iter(), now);
        in_time &= slots.next_room(self.limits(), self.not_before) < deadline;
        if retry::should_retry(&failure, kind, idempotent) && self.attempts < max_attempts && in_time {
            Step::Wait { ms, reason: WaitReason::Retry }
        } else {
            self.fail(failure, pacer)
        }
    }

    /// Ends the call. If an earlier attempt may have taken effect, the code is `OutcomeUnknown` whatever came
    /// after it, since a later refusal says nothing about that attempt.
    fn fail(&mut self, mut error: ApiError, pacer: &mut Pacer) -> Step {
        self.leave_line(pacer);
        if let Some(doubt) = &self.doubt {
            let advice = match self.terms.kind {
                Kind::Create => "Repeat it with the same idempotency key and body, never with a new key",
                _ => "Check its effect before repeating it",
            };
            let then =
                if *doubt == error.message { String::new() } else { format!("; then {}", error.message) };
            error.message = format!("The request may have taken effect. {advice}. Cause: {doubt}{then}");
            error.code = Code::OutcomeUnknown;
        }
        error.scrub(&self.terms.secrets);
        Step::Fail(error)
    }

    fn limits(&self) -> &'static [Limit] {
        self.terms.provider.table().limits(self.terms.row)
    }

    /// The limit that the provider sets on this endpoint, as against those that it shares with others.
    fn own_limit(&self) -> &'static Limit {
        &self.limits()[0]
    }
}

/// `f64::ceil` needs the standard library.
fn round_up(ms: Millis) -> Millis {
    let whole = ms as u64 as Millis;
    if whole < ms { whole + 1.0 } else { whole }
}
