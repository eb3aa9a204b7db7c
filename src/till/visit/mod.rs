//! One call of the till, as a series of steps on one order.
//!
//! Start at `step`. Each kind of work has a file that both chooses its actions and records what came of them.

mod creating;
mod deciding;
mod entering;
mod hooking;
mod posting;
mod reading;
mod refunding;
pub mod state;
pub mod step;
mod tidying;
