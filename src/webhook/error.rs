use alloc::string::String;
use core::{error::Error, fmt};

use super::syntax::{MAX_HEADER_BYTES, MAX_SIGNATURES};
use crate::text::{concat, digits};

/// Why a [`Verifier`](super::Verifier) cannot be made. It never holds a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// The scheme has this fault.
    Scheme(&'static str),
    /// A secret cannot be used.
    Secret {
        /// Its place in the list.
        index: usize,
        /// What is wrong with it, as the rest of a sentence.
        fault: &'static str,
    },
}

impl SetupError {
    pub(crate) fn message(&self) -> String {
        match *self {
            Self::Scheme(fault) => fault.into(),
            Self::Secret { index: 0, fault } => concat(&["secret ", fault]),
            Self::Secret { index, fault } => concat(&["secret[", &digits(index as u64), "] ", fault]),
        }
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message())
    }
}

impl Error for SetupError {}

/// Why a delivery is not to be trusted. It holds nothing that the sender wrote, so it is safe to log.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The header of this name is absent or empty.
    MissingHeader(String),
    /// A header is longer than 8 KiB, or lists more than 32 signatures.
    Oversized,
    /// Nothing in the header has the prefix, encoding and length of a signature.
    NoSignature,
    /// The timestamp is absent, is neither a whole number nor ISO 8601, or is given twice with different values.
    BadTimestamp,
    /// No signature was made from this content with any of the secrets.
    Mismatch,
    /// The signature holds, but it is too old or too new.
    OutOfRange {
        /// How many seconds the timestamp is ahead of the clock; negative if it is behind.
        skew: i64,
        /// Whether it would be in range if it counted in the other unit.
        wrong_unit: bool,
    },
    /// The same signed content could also be read as holding another id.
    AmbiguousId,
    /// The scheme signs sorted JSON, and the body is not JSON or is nested more than 64 deep.
    NotJson,
}

impl Refusal {
    /// The `code` of the npm package's `WebhookError`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::MissingHeader(_) => "missing_signature",
            Self::Oversized | Self::NoSignature | Self::BadTimestamp | Self::AmbiguousId => {
                "malformed_signature"
            }
            Self::Mismatch | Self::NotJson => "signature_mismatch",
            Self::OutOfRange { .. } => "timestamp_out_of_range",
        }
    }

    pub(crate) fn message(&self) -> String {
        let fixed = match self {
            Self::MissingHeader(name) => return concat(&["the delivery has no ", name, " header"]),
            Self::Oversized => {
                let (bytes, signatures) = (digits(MAX_HEADER_BYTES as u64), digits(MAX_SIGNATURES as u64));
                return concat(&[
                    "a header is past the limit of ",
                    &bytes,
                    " bytes or ",
                    &signatures,
                    " signatures",
                ]);
            }
            Self::OutOfRange { skew, wrong_unit } => {
                let side = if *skew < 0 { " s in the past" } else { " s in the future" };
                let advice = if *wrong_unit {
                    "seconds and milliseconds are mixed up: see scheme.timestampUnit"
                } else {
                    "it is a replay, or a clock is wrong"
                };
                let seconds = digits(skew.unsigned_abs());
                return concat(&["the timestamp is ", &seconds, side, ", beyond toleranceSeconds; ", advice]);
            }
            Self::NoSignature => {
                "the header holds no signature with this scheme's prefix, encoding and length"
            }
            Self::BadTimestamp => {
                "the delivery must have one timestamp, a whole number or an ISO 8601 date and time"
            }
            Self::AmbiguousId => "the signed content does not show where the id begins and ends",
            Self::NotJson => {
                "the body is not JSON, or is nested too deeply, and this scheme signs sorted JSON"
            }
            Self::Mismatch => {
                "no signature matches: the secret or scheme is wrong, or the body was changed on its way \
                 here; `tillwatch diagnose` can tell which"
            }
        };
        fixed.into()
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message())
    }
}

impl Error for Refusal {}
