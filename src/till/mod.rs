//! An order's life, from checkout to fulfilment.
//!
//! An order is one stored record. Each call of the till is a [`Visit`] to it, made of steps: a step
//! takes the record and what has just happened, and gives the record to store and the next thing to
//! do. The record is stored first, so a process may die at any point and leave enough for the next
//! visit to go on from. If another visit has stored it meanwhile, the step is simply taken again.
//!
//! A first checkout, for example, is a visit of four steps, whose actions are:
//!
//! 1. `Register`: store a token by which the buyer's page will find the order.
//! 2. `Prepare`: take a place in the line, and make an idempotency key and a body.
//! 3. `Create`: send those to the provider. The stored record already says that they may have been sent.
//! 4. `Finish`: the record now holds the payment, and the caller gets the order.
//!
//! The state and the problems are never stored. They follow from what the provider has said about
//! each payment, so they come out the same in whatever order the news arrived.
//!
//! Two more records ration the provider's limits among orders: the [`Line`] for creating payments,
//! and the [`Budget`] for the reads that no webhook asked for.

mod budget;
mod create;
mod line;
mod order;
mod payment;
mod problem;
mod protocol;
mod record;
mod schedule;
#[cfg(test)]
mod tests;
mod verdict;
mod view;
mod visit;

pub use budget::Share;
pub use line::{Line, LineRequest};
pub use protocol::{Input, Limit, Purpose, Refusal, Settings};
pub use record::Record;
pub use schedule::Queue;
pub use visit::{Step, Visit};
#[cfg(feature = "wasm-till")]
pub use {
    budget::{Budget, Permission},
    line::Ticket,
    schedule::{DueOrders, plan},
};

/// A duration, or a time since the epoch, in whole milliseconds. Unlike [`crate::Millis`], it is stored exactly.
#[cfg_attr(feature = "wasm-till", tsify::declare)]
pub type Ms = i64;

const SECOND: Ms = 1_000;
const MINUTE: Ms = 60 * SECOND;
const HOUR: Ms = 60 * MINUTE;
const DAY: Ms = 24 * HOUR;

/// How often a buyer's page asks for the status, and so how old a watched payment's record may grow.
const POLL_INTERVAL: Ms = 4 * SECOND;

/// `first` after one failure, twice that after two, and so on up to `longest`.
fn doubled(first: Ms, failures: u32, longest: Ms) -> Ms {
    (first << failures.saturating_sub(1).min(20)).min(longest)
}
