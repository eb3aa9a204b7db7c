//! The bindings: the only code that knows about JavaScript.

#[cfg(any(feature = "wasm-watch", feature = "wasm-merchant"))]
mod payment;

#[cfg(feature = "wasm-merchant")]
mod merchant;

#[cfg(feature = "wasm-merchant")]
mod reader;

#[cfg(all(any(feature = "wasm-watch", feature = "wasm-webhook"), not(feature = "std")))]
mod runtime;

#[cfg(feature = "wasm-sandbox")]
mod sandbox;

#[cfg(feature = "wasm-till")]
pub(crate) mod till;

#[cfg(any(feature = "wasm-merchant", feature = "wasm-sandbox", feature = "wasm-till"))]
mod values;

#[cfg(feature = "wasm-watch")]
mod watch;

#[cfg(feature = "wasm-webhook")]
mod webhook;
