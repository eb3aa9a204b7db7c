use crate::Millis;

/// What a watch shows of itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct State {
    /// What it is doing.
    pub phase: Phase,
    /// Why the last request failed, until one succeeds.
    pub failure: Option<Failure>,
    /// After a failure, when the next request starts, on the clock of [`Machine::now`](super::Machine::now).
    pub retry_at: Option<Millis>,
}

/// What a watch is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Waiting for the first reply.
    Loading,
    /// Checking at the usual pace.
    Watching,
    /// The page is hidden.
    Paused,
    /// The last request failed.
    Retrying,
    /// The server ended the payment, paid or not.
    Finished,
    /// The server does not know the payment.
    Error,
}

impl Phase {
    /// Its name in the JavaScript API.
    pub fn name(self) -> &'static str {
        match self {
            Self::Loading => "loading",
            Self::Watching => "watching",
            Self::Paused => "paused",
            Self::Retrying => "retrying",
            Self::Finished => "finished",
            Self::Error => "error",
        }
    }
}

/// Why a request brought no status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// No reply, or one that the browser keeps from the page, such as a 429 with no CORS header.
    Network,
    /// The headers or the body took too long.
    Timeout,
    /// A reply with this HTTP status, and no readable payment.
    Reply(u16),
}

impl Failure {
    /// The failure that an HTTP status is by itself. The body of such a reply may be HTML, and is never read.
    pub fn of_status(status: u16) -> Option<Self> {
        (!matches!(status, 200..300)).then_some(Self::Reply(status))
    }
}

impl State {
    /// The name of the failure in the JavaScript API.
    pub fn error_code(&self) -> Option<&'static str> {
        Some(match self.failure? {
            Failure::Network => "network",
            Failure::Timeout => "timeout",
            Failure::Reply(_) if self.phase == Phase::Error => "not_found",
            Failure::Reply(429) => "rate_limited",
            Failure::Reply(500..) => "unavailable",
            Failure::Reply(_) => "bad_response",
        })
    }
}
