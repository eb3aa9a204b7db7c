//! Calling a provider without charging twice.
//!
//! [`Account::prepare`] checks a [`Request`] and fixes what every attempt at it will send. The [`Call`]
//! that it returns then says when to send, when to wait and when to stop. The calls of one account
//! share a [`Pacer`], which serves them in the order that they came.
//!
//! ```
//! use tillwatch::merchant::{Account, Input, Pacer, Request, Step, WaitReason, idempotency_key_for};
//! use tillwatch::parsers::Native;
//!
//! let account = Account::dedyx("made-up-key")?;
//! let request = Request {
//!     idempotency_key: Some(idempotency_key_for("payment", "order-17", "1")),
//!     ..Request::new("POST", "/payments")
//! };
//! let mut pacer = Pacer::default();
//! let mut call = account.prepare(request, 0.0)?.call;
//!
//! assert_eq!(call.step::<Native>(Input::Wake, &mut pacer, 0.0, 0.5), Step::Send { timeout_ms: 15_000.0 });
//! // The payment may exist now, but with a key it is safe to ask again.
//! let next = call.step::<Native>(Input::Timeout, &mut pacer, 15_000.0, 0.5);
//! assert_eq!(next, Step::Wait { ms: 450.0, reason: WaitReason::Retry });
//! # Ok::<(), tillwatch::merchant::Misuse>(())
//! ```

mod account;
mod call;
mod dedyx;
mod error;
mod key;
#[cfg(feature = "wasm-merchant")]
pub(crate) mod messages;
pub(crate) mod pacer;
mod path;
mod provider;
mod refusal;
mod reply;
mod request;
mod retry;
mod secret;
mod slots;
pub(crate) mod table;
mod xh;

pub use account::{Account, Mode};
pub use call::{Call, Input, Step, WaitReason};
pub use error::{ApiError, Code, FieldError, Misuse};
pub use key::idempotency_key_for;
pub use pacer::Pacer;
pub use reply::{Body, RateLimit, Reply};
pub use request::{Prepared, Request};
