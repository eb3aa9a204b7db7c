//! An order's story, for staff.

use serde::{Deserialize, Serialize};

use super::reading::PaymentKey;
use super::time::Ms;

const MOST_ENTRIES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Topic {
    Payment,
    Money,
    State,
    Problem,
    Decision,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    pub at: Ms,
    #[serde(rename = "type")]
    pub topic: Topic,
    pub message: String,
    pub payment_id: Option<String>,
    pub by: Option<String>,
    pub note: Option<String>,
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History(pub Vec<Entry>);

impl History {
    /// Adds an entry. To make room, it drops the oldest of the least telling kind.
    pub fn add(&mut self, topic: Topic, payment: Option<&PaymentKey>, message: String, at: Ms) -> &mut Entry {
        let worth = |entry: &Entry| match entry.topic {
            Topic::Payment | Topic::State => 0,
            Topic::Money | Topic::Problem => 1,
            Topic::Decision => 2,
        };
        if self.0.len() >= MOST_ENTRIES {
            let least = (0..self.0.len()).min_by_key(|&index| worth(&self.0[index]));
            self.0.remove(least.unwrap_or(0));
        }
        let index = self.0.len();
        self.0.push(Entry {
            at,
            topic,
            message,
            payment_id: payment.map(|key| key.id.clone()),
            by: None,
            note: None,
        });
        &mut self.0[index]
    }

    /// Takes out the decision about `payment` that was made `at` that time, and has come to nothing.
    pub fn withdraw_decision(&mut self, payment: &PaymentKey, at: Ms) {
        let is_it = |entry: &Entry| {
            entry.topic == Topic::Decision && entry.at == at && entry.payment_id.as_ref() == Some(&payment.id)
        };
        if let Some(index) = self.0.iter().rposition(is_it) {
            self.0.remove(index);
        }
    }

    /// Erases the notes, and the problems' words, which may quote an error that quotes the order's data.
    pub fn erase_private_text(&mut self) {
        for entry in &mut self.0 {
            entry.note = None;
            if entry.topic == Topic::Problem {
                entry.message = "A problem needed a person".into();
            }
        }
    }
}
