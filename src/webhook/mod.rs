//! Verifying and signing webhooks.
//!
//! A [`Scheme`] says how a provider signs, and a [`Verifier`] joins one to its secrets.
//!
//! ```
//! use std::collections::HashMap;
//! use tillwatch::webhook::{Scheme, Secret, Settings, Verifier};
//!
//! let scheme = Scheme::preset("stripe").unwrap();
//! let verifier = Verifier::new(scheme, &[Secret::Text("an example")], Settings::default()).unwrap();
//!
//! let (body, now) = (br#"{"id": "evt_1"}"#, 1_800_000_000_000.0);
//! let signed = verifier.sign_delivery(|_| None::<&str>, body, "", now).unwrap();
//! let headers: HashMap<_, _> = signed.into_iter().collect();
//!
//! let delivery = verifier.verify_delivery(|name| headers.get(name), body, now).unwrap();
//! assert_eq!(delivery.id.as_deref(), Some("evt_1"));
//!
//! let refusal = verifier.verify_delivery(|name| headers.get(name), b"{}", now).unwrap_err();
//! assert_eq!(refusal.code(), "signature_mismatch");
//! ```

mod check;
mod content;
mod diagnose;
mod encoding;
mod error;
pub(crate) mod headers;
mod hook0;
mod key;
mod mac;
mod presets;
mod scheme;
pub(crate) mod sorted_json;
mod syntax;
mod timestamp;
pub(crate) mod verifier;

pub use diagnose::{Capture, Hint, Match, diagnose};
pub use encoding::Encoding;
pub use error::{Refusal, SetupError};
pub use key::{KeyForm, Secret};
pub use mac::Hash;
pub use scheme::Scheme;
pub use timestamp::TimeUnit;
pub use verifier::{Delivery, Settings, Verifier};
