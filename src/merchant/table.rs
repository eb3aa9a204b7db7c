//! The shape of what we know about a provider.

use serde::{Deserialize, Serialize};

use super::{dedyx, path, xh};
use crate::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Provider {
    Dedyx,
    Xh,
}

impl Provider {
    pub fn table(self) -> &'static Table {
        match self {
            Self::Dedyx => &dedyx::TABLE,
            Self::Xh => &xh::TABLE,
        }
    }
}

pub(super) struct Table {
    /// The first row that matches a request governs it.
    pub endpoints: &'static [Endpoint],
    /// The limits on a request that matches no row.
    pub other_limits: &'static [Limit],
    /// The member of an error's body that describes it.
    pub error_member: &'static str,
    pub max_body_bytes: Option<usize>,
    pub keys_are_uuids: bool,
    /// Whether a create answers 201 the first time and 200 after that.
    pub marks_replays: bool,
}

impl Table {
    pub fn row(&self, method: &str, path: &str) -> Option<usize> {
        self.endpoints
            .iter()
            .position(|Endpoint(verb, pattern, ..)| *verb == method && path::matches(pattern, path))
    }

    pub fn kind(&self, row: Option<usize>) -> Option<Kind> {
        self.endpoints.get(row?).map(|Endpoint(_, _, kind, _)| *kind)
    }

    pub fn limits(&self, row: Option<usize>) -> &'static [Limit] {
        row.and_then(|row| self.endpoints.get(row)).map_or(self.other_limits, |Endpoint(.., limits)| limits)
    }
}

/// A method, a path, what it does, and the limits that count it. The first limit is its own bucket.
pub(super) struct Endpoint(pub &'static str, pub &'static str, pub Kind, pub &'static [Limit]);

/// What sending a request twice would do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Kind {
    /// Nothing.
    Read,
    /// The same as sending it once.
    Replace,
    /// The same as sending it once, thanks to the key that it requires.
    Create,
    /// The provider does not say.
    Action,
    /// Harm: a second rotation would void the key that the first one issued.
    Once,
}

/// At most `size` requests in any `window`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Limit {
    /// Limits with one id count in one bucket.
    pub id: u8,
    pub size: usize,
    pub window: Millis,
    /// A request goes only while fewer slots than this are taken.
    pub admits: usize,
}

impl Limit {
    pub const fn new(id: u8, size: usize, seconds: u32) -> Self {
        Self { id, size, window: seconds as Millis * 1_000.0, admits: size }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn limits_that_share_an_id_describe_one_bucket() {
        for table in [Provider::Dedyx.table(), Provider::Xh.table()] {
            let limits: Vec<_> =
                (0..=table.endpoints.len()).flat_map(|row| table.limits(Some(row))).collect();
            for limit in &limits {
                assert!((1..=limit.size).contains(&limit.admits));
                let mut twins = limits.iter().filter(|other| other.id == limit.id);
                assert!(twins.all(|twin| (twin.size, twin.window) == (limit.size, limit.window)));
            }
        }
    }

    #[test]
    fn no_row_is_hidden_by_an_earlier_one() {
        for table in [Provider::Dedyx.table(), Provider::Xh.table()] {
            for (row, Endpoint(method, pattern, ..)) in table.endpoints.iter().enumerate() {
                assert_eq!(table.row(method, &format!("/{}", pattern.trim_start_matches('/'))), Some(row));
            }
        }
    }
}
