//! Bindings for `tillwatch/webhook`.
//!
//! Nothing tells us when JavaScript drops a verifier, so one that lived in this module's memory would leak. Each
//! call is given the options instead, and makes a verifier from them unless the call before it had the same ones.

#[macro_use]
mod record;

#[cfg(feature = "wasm-diagnose")]
mod diagnose;
mod js;
mod json;
mod options;
mod scheme;
mod verify;
