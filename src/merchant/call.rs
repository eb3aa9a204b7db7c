//! One call, from its first attempt to its result.

use serde::{Deserialize, Serialize};

use super::account::Secret;
use super::table::{Kind, Limit, Provider};
use super::{ApiError, Body, Code, Pacer, RateLimit, Reply, refusal, retry};
use crate::Millis;
use crate::parsers::Parsers;

/// What happened since the last step.
#[derive(Clone, Debug, PartialEq, Deserialize)]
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
    /// The caller gave up, while waiting or in flight.
    Abort,
}

/// What to do next.
#[derive(Clone, Debug, PartialEq, Serialize)]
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

/// What is settled about a call before it starts.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Terms {
    pub provider: Provider,
    pub row: Option<usize>,
    pub kind: Kind,
    pub idempotent: Option<bool>,
    pub body_bytes: usize,
    pub timeout: Millis,
    pub deadline: Millis,
    pub max_attempts: u32,
    pub secrets: Vec<Secret>,
}

/// The state of one call. Dropping it at any point harms no other.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Call {
    terms: Terms,
    attempts: u32,
    not_before: Millis,
    /// Whether the coming attempt has already waited for a slot.
    turned_away: bool,
    /// When the attempt in flight times out.
    due: Option<Millis>,
    /// How the first attempt ended that may have made a change.
    doubt: Option<String>,
}

impl Call {
    pub(super) fn new(terms: Terms, now: Millis) -> Self {
        Self { terms, attempts: 0, not_before: now, turned_away: false, due: None, doubt: None }
    }

    /// Takes in what happened, and says what to do. `now` is on a monotonic clock, and `random` from 0 to 1.
    pub fn step<P: Parsers>(&mut self, input: Input, pacer: &mut Pacer, now: Millis, random: f64) -> Step {
        let due = self.due.take();
        if let Some(due) = due {
            pacer.settle(self.limits(), due, now);
        }
        let failure = match input {
            Input::Wake => return self.start(pacer, now).unwrap_or_else(|error| self.fail(error)),
            Input::Reply(reply) => match self.read::<P>(&reply, pacer, now) {
                Ok(done) => return done,
                Err(failure) => failure,
            },
            Input::Lost(cause) => ApiError::new(Code::Unavailable, format!("network error: {cause}")),
            Input::Timeout => ApiError::new(Code::Unavailable, "the request timed out"),
            Input::Abort => ApiError::new(Code::Aborted, "the call was aborted"),
        };
        if due.is_some() && self.terms.kind != Kind::Read && retry::may_have_acted(&failure) {
            self.doubt.get_or_insert_with(|| failure.message.clone());
        }
        self.recover(failure, pacer, now, random)
    }

    fn start(&mut self, pacer: &mut Pacer, now: Millis) -> Result<Step, ApiError> {
        let Terms { provider, body_bytes, timeout, deadline, .. } = self.terms;
        if let Some(most) = provider.table().max_body_bytes.filter(|&most| body_bytes > most) {
            let message = format!("the body is {body_bytes} bytes, and the provider takes at most {most}");
            return Err(ApiError::new(Code::TooLarge, message));
        }
        // Timers may fire a little early.
        if now < self.not_before {
            return Ok(Step::Wait { ms: self.not_before - now });
        }
        let opening = pacer.opening(self.limits(), now);
        if opening >= deadline {
            return Err(out_of_time(opening - now));
        }
        if opening > now {
            let turn = if self.turned_away { pacer.queue(self.limits(), now) } else { opening };
            self.turned_away = true;
            // A turn is only a guess, as those ahead may be gone, so a late one is no reason to fail.
            return Ok(Step::Wait { ms: if turn < deadline { turn } else { opening } - now });
        }
        let timeout_ms = timeout.min(deadline - now);
        pacer.take(self.limits(), now + timeout_ms);
        self.due = Some(now + timeout_ms);
        self.attempts += 1;
        self.turned_away = false;
        Ok(Step::Send { timeout_ms })
    }

    fn read<P: Parsers>(&self, reply: &Reply, pacer: &mut Pacer, now: Millis) -> Result<Step, ApiError> {
        let (table, kind) = (self.terms.provider.table(), self.terms.kind);
        if let Some(wait) = reply.exhausted_for::<P>() {
            pacer.hold(self.limits(), wait, now);
        }
        let is_readable = match &reply.body {
            Body::Json(_) => true,
            // Reads and creates are made for the sake of their answers.
            Body::Text(text) => {
                text.is_empty() && (reply.status == 204 || !matches!(kind, Kind::Read | Kind::Create))
            }
            Body::Cut => false,
        };
        if !(is_readable && matches!(reply.status, 200..300)) {
            return Err(refusal::read::<P>(reply, table.error_member));
        }
        let says = table.marks_replays && kind == Kind::Create && matches!(reply.status, 200 | 201);
        Ok(Step::Done { replayed: says.then_some(reply.status == 200), rate_limit: reply.rate_limit::<P>() })
    }

    fn recover(&mut self, failure: ApiError, pacer: &mut Pacer, now: Millis, random: f64) -> Step {
        let Terms { kind, idempotent, deadline, max_attempts, .. } = self.terms;
        let ms = retry::wait(&failure, self.attempts, random);
        if failure.code == Code::RateLimited {
            pacer.hold(self.limits(), failure.retry_after_ms.unwrap_or(ms), now);
        }
        self.not_before = now + ms;
        let in_time = self.not_before.max(pacer.opening(self.limits(), now)) < deadline;
        if retry::is_due(&failure, kind, idempotent) && self.attempts < max_attempts && in_time {
            Step::Wait { ms }
        } else {
            self.fail(failure)
        }
    }

    /// A later refusal says nothing about an earlier attempt, so doubt outranks every other code.
    fn fail(&self, mut error: ApiError) -> Step {
        if let Some(doubt) = &self.doubt {
            let advice = match self.terms.kind {
                Kind::Create => "Repeat it with the same idempotency key and body, never with a new key",
                _ => "Check its effect before repeating it",
            };
            let then = if *doubt == error.message { String::new() } else { format!("; then {error}") };
            error.message = format!("The request may have taken effect. {advice}. Cause: {doubt}{then}");
            error.code = Code::OutcomeUnknown;
        }
        error.scrub(self.terms.secrets.iter().map(|Secret(secret)| secret.as_str()));
        Step::Fail(error)
    }

    fn limits(&self) -> &'static [Limit] {
        self.terms.provider.table().limits(self.terms.row)
    }
}

fn out_of_time(wait: Millis) -> ApiError {
    if wait <= 0.0 {
        return ApiError::new(Code::Unavailable, "deadlineMs passed before the request could be sent");
    }
    let message = "the provider's rate limit leaves no room for the request within deadlineMs";
    ApiError { retry_after_ms: Some(wait.ceil()), ..ApiError::new(Code::RateLimited, message) }
}
