//! The counter that gives each request for a payment its `serial`.

use serde::{Deserialize, Serialize};

use super::record::Record;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Serial {
    /// The last that was given out.
    serial: u64,
}

impl Record for Serial {
    const FORMAT: u32 = 1;
}

impl Serial {
    pub fn take(&mut self) -> u64 {
        self.serial += 1;
        self.serial
    }
}
