//! How long to wait before asking a server again, and the dates that servers write.

mod backoff;
pub(crate) mod date;
mod retry_after;

pub use backoff::Backoff;
pub use date::parse_date;
pub use retry_after::retry_after;
