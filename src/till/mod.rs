//! An order's life, from checkout to fulfilment.
//!
//! An order is one stored record. Each call of the till is a [`Visit`] to it, made of steps: a step
//! takes the record and what has just happened, and gives the record to store and the next thing to
//! do. The record is stored first, so a process may die at any point and leave enough for the next
//! visit to go on from. If another visit has stored it meanwhile, the step is simply taken again.
//!
//! A first checkout, for example, is a visit of five steps, whose actions are:
//!
//! 1. `MakeToken`: store a token by which the buyer's page will find the order.
//! 2. `Turn`: ask for room under the provider's limits.
//! 3. `Prepare`: make an idempotency key, a quote and a body.
//! 4. `Create`: send those to the provider. The stored record already says that they may have been sent.
//! 5. `Finish`: the record now holds the payment, and the caller gets the order.
//!
//! The state and the money's problems are never stored. They follow from what the provider has said
//! about each payment, so they come out the same in whatever order the news arrived.
//!
//! Each module uses only those that are listed before it.

#![cfg_attr(not(feature = "wasm-till"), allow(dead_code, reason = "a part is used only by the bindings"))]

// Values.
mod time;

mod record;

mod money;

mod currency;

mod links;

mod rejection;

mod settings;

mod reading;

mod terms;

mod problem;

mod history;

mod queue;

// What all orders share, each in a record of its own.
mod turns;

mod serial;

mod roster;

// An order and its parts.
mod funds;

mod payment;

mod create;

mod hooks;

mod order;

mod migration;

mod plan;

mod health;

// A call of the till.
mod protocol;

mod visit;

#[cfg(test)]
mod tests;

#[cfg(feature = "wasm-till")]
pub use {
    health::{Diagnosis, Symptoms, diagnose},
    migration::{open_order, with_present_accounts},
    money::Sum,
    order::{Order, books::BookEntry, view::OrderView},
    plan::{DueOrders, Need, plan, shares},
    protocol::{Input, Purpose},
    queue::listing_time,
    reading::Reading,
    record::{Damaged, Record},
    roster::{Event, Roster},
    serial::Serial,
    settings::Settings,
    time::Ms,
    turns::{Errand, Limit, Turn, schedule},
    visit::{state::Visit, step::Step},
};
