//! How long to wait before asking a server again.

mod backoff;
mod retry_after;

pub use backoff::Backoff;
pub use retry_after::retry_after;
