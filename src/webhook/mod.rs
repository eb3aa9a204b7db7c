//! Verifying and signing webhooks.
//!
//! A [`Scheme`] says how a provider signs, and a [`Verifier`] joins one to its secrets.
//!
//! ```
//! use tillwatch::webhook::{Fields, Scheme, Secret, Settings, Verifier};
//!
//! let scheme = Scheme::preset("stripe").unwrap();
//! let verifier = Verifier::new(scheme, &[Secret::Text("an example")], Settings::default()).unwrap();
//!
//! let (body, now) = (br#"{"id": "evt_1"}"#, 1_800_000_000_000.0);
//! let headers = verifier.sign(body, "", now);
//! let fields = Fields { signature: &headers[0].1, ..Fields::default() };
//! assert_eq!(verifier.verify(fields, body, now).unwrap().timestamp, Some(now));
//! assert_eq!(verifier.verify(fields, b"{}", now).unwrap_err().code(), "signature_mismatch");
//! ```

mod content;
mod diagnose;
mod error;
mod header;
mod key;
mod presets;
mod scheme;
mod verifier;

pub use diagnose::{Capture, Hint, Match, diagnose};
pub use error::{Refusal, SetupError};
pub use header::Fields;
pub use key::Secret;
pub use scheme::{Encoding, Hash, KeyForm, Scheme, TimeUnit};
pub use verifier::{Settings, Verified, Verifier, event_id};
