//! Copying an order's new ledger entries to records of their own. The order is stored first, and says which are
//! still to be copied, so a visit that dies in between loses none and doubles none.

use super::state::{Task, Visit};
use crate::till::order::Order;
use crate::till::protocol::{Action, Posting};
use crate::till::record::Record;

/// Each is a store call.
const MOST_AT_ONCE: usize = 10;

impl Visit {
    pub(super) fn post(&mut self, order: &Order) -> Option<Action> {
        let mut unposted = order.books(|entry| !entry.is_posted);
        unposted.retain(|entry| !self.posted.contains(&entry.id));
        unposted.truncate(MOST_AT_ONCE);
        if unposted.is_empty() || !self.does_chores() {
            return None;
        }
        self.begin(Task::Post(unposted.iter().map(|entry| entry.id.clone()).collect()))?;
        let entries = unposted.iter().map(|entry| Posting {
            id: entry.id.clone(),
            at: entry.at,
            text: entry.to_text(),
        });
        Some(Action::Post { entries: entries.collect() })
    }

    /// Tells the order which entries are stored. Before a lease that can wait, since the next step writes anyway.
    pub(super) fn mark_posted(&mut self, order: &mut Order, next: &Action) {
        if *next != Action::Lease {
            for id in self.posted.drain(..) {
                order.entry_mut(&id).into_iter().for_each(|entry| entry.is_posted = true);
            }
        }
    }
}
