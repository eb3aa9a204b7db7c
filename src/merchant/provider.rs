//! The providers that we know.

use serde::{Deserialize, Serialize};

use super::table::Table;
use super::{dedyx, xh};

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

#[cfg(test)]
mod tests {
    use super::super::table::Endpoint;
    use super::*;

    const TABLES: [&Table; 2] = [&dedyx::TABLE, &xh::TABLE];

    #[test]
    fn limits_that_share_an_id_describe_one_bucket() {
        for table in TABLES {
            let limits: Vec<_> = table.all_limits().flatten().collect();
            for limit in &limits {
                assert!((1..=limit.size).contains(&limit.usable_slots));
                let mut twins = limits.iter().filter(|other| other.id == limit.id);
                assert!(twins.all(|twin| (twin.size, twin.window) == (limit.size, limit.window)));
            }
        }
    }

    #[test]
    fn a_requests_own_bucket_tells_all_of_its_limits() {
        for table in TABLES {
            for limits in table.all_limits() {
                assert_eq!(table.limits_of_bucket(limits[0].id), limits);
            }
        }
    }

    #[test]
    fn no_row_is_hidden_by_an_earlier_one() {
        for table in TABLES {
            for (row, Endpoint(method, pattern, ..)) in table.endpoints.iter().enumerate() {
                assert_eq!(table.row(method, &format!("/{}", pattern.trim_start_matches('/'))), Some(row));
            }
        }
    }
}
