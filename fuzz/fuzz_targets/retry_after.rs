//! A wait is never negative or NaN.
#![no_main]

use tillwatch::{http::retry_after, parsers::Native};

libfuzzer_sys::fuzz_target!(|header: &str| {
    assert!(retry_after::<Native>(header, 1_800_000_000_000.0).is_none_or(|wait| wait >= 0.0));
});
