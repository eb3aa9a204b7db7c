//! A wait is never negative or NaN, and any HTTP date that httpdate reads gives the wait until that date.
#![no_main]

use std::time::UNIX_EPOCH;

use tillwatch::http::retry_after;

libfuzzer_sys::fuzz_target!(|header: &str| {
    assert!(retry_after(header, 1_800_000_000_000.0).is_none_or(|wait| wait >= 0.0));
    // httpdate trims more kinds of white space than a header can hold.
    if let Ok(date) = httpdate::parse_http_date(header)
        && header.trim() == header.trim_ascii()
    {
        let millis = date.duration_since(UNIX_EPOCH).unwrap().as_millis() as f64;
        assert_eq!(retry_after(header, 0.0), Some(millis));
    }
});
