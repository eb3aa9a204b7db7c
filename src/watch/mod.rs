//! Following a payment: when to ask for its status, and what to make of each answer.
//!
//! A [`Machine`] is told what happened, and says what to do with the one request that it may have in
//! flight. After each input, its driver sets one timer to [`Machine::deadline`] and shows
//! [`Machine::state`]. After a till's reply, a request may be a [held](Machine::is_holding) one.
//!
//! ```
//! use tillwatch::payment::Outcome;
//! use tillwatch::watch::{Action, Config, Deadline, Input, Machine, Moment, Phase};
//!
//! let at = |clock| Moment { clock, hidden: false, random: 0.5 };
//! let mut watch = Machine::new(Config::default());
//!
//! assert_eq!(watch.handle(Input::Resume, at(0.0)), Some(Action::Request));
//! watch.handle(Input::Read(Outcome::Pending, None), at(50.0));
//! assert_eq!(watch.deadline(), Some(Deadline::Check(3_850.0)));
//!
//! assert_eq!(watch.handle(Input::Timer, at(3_900.0)), Some(Action::Request));
//! watch.handle(Input::Read(Outcome::Paid, None), at(3_950.0));
//! assert_eq!((watch.state().phase, watch.deadline()), (Phase::Finished, None));
//! ```

mod budget;
mod cadence;
#[cfg(any(feature = "wasm-watch", test))]
pub(crate) mod countdown;
mod hold;
mod machine;
mod skew;
mod state;

pub use hold::TillReply;
pub use machine::Machine;
pub use skew::Skew;
pub use state::{Failure, Phase, State};

use crate::Millis;
use crate::payment::Outcome;

/// A status reply longer than this is a failure.
pub const MAX_BODY_BYTES: usize = 1 << 20;

/// How a watch paces itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Config {
    /// The least and the most time from the start of one request to the start of the next.
    pub interval: [Millis; 2],
    /// The longest wait after a failure, and the wait after a status that is not known.
    pub max_backoff: Millis,
    /// How long a request may take, headers and body together, beyond the time that a till may hold it.
    pub timeout: Millis,
    /// Whether to slow down when other viewers use up the rate limit.
    pub adaptive: bool,
}

impl Default for Config {
    fn default() -> Self {
        Self { interval: [3_800.0, 4_000.0], max_backoff: 30_000.0, timeout: 10_000.0, adaptive: true }
    }
}

/// The world at the time of an input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// A monotonic clock. The wall clock would make a burst or a stall when someone sets it.
    pub clock: Millis,
    /// Whether the page is hidden.
    pub hidden: bool,
    /// A fresh number from 0 to 1.
    pub random: f64,
}

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// The first subscriber came.
    Resume,
    /// The last subscriber left.
    Suspend,
    /// The page was shown, hidden, focused or restored, or the network came back.
    WakeUp,
    /// A wake-up that someone asked for, which also restarts a watch in [`Phase::Error`].
    Refresh,
    /// The timer set for [`Machine::deadline`] fired.
    Timer,
    /// The request in flight brought a readable status, and more if a till sent it.
    Read(Outcome, Option<TillReply>),
    /// The request in flight did not, and its `Retry-After`, if any, asked for this wait.
    Failed(Failure, Option<Millis>),
}

/// What to do about the request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Abort the request in flight, if there is one, and start another.
    Request,
    /// Abort the request in flight.
    Abort,
}

/// How long from the last input until [`Input::Timer`] is due, and why.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deadline {
    /// The next request starts.
    Check(Millis),
    /// The request in flight has taken too long.
    Timeout(Millis),
}

impl Deadline {
    /// The delay to set a timer to.
    pub fn delay(self) -> Millis {
        let (Self::Check(delay) | Self::Timeout(delay)) = self;
        delay
    }
}
