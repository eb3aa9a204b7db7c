use std::{error::Error, fmt};

use super::header::{MAX_HEADER_BYTES, MAX_SIGNATURES};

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

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Scheme(fault) => f.write_str(fault),
            Self::Secret { index: 0, fault } => write!(f, "secret {fault}"),
            Self::Secret { index, fault } => write!(f, "secret[{index}] {fault}"),
        }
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
    /// The timestamp is absent, is not a whole number, or is given twice with different values.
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
}

impl Refusal {
    /// The `code` of the npm package's `WebhookError`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::MissingHeader(_) => "missing_signature",
            Self::Oversized | Self::NoSignature | Self::BadTimestamp => "malformed_signature",
            Self::Mismatch => "signature_mismatch",
            Self::OutOfRange { .. } => "timestamp_out_of_range",
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MissingHeader(name) => write!(f, "the delivery has no {name} header"),
            Self::Oversized => write!(
                f,
                "a header is past the limit of {MAX_HEADER_BYTES} bytes or {MAX_SIGNATURES} signatures"
            ),
            Self::NoSignature => {
                f.write_str("the header holds no signature with this scheme's prefix, encoding and length")
            }
            Self::BadTimestamp => f.write_str("the delivery must have one timestamp, a whole number"),
            Self::Mismatch => f.write_str(
                "no signature matches: the secret or scheme is wrong, or the body was changed on its way \
                 here; `tillwatch diagnose` can tell which",
            ),
            Self::OutOfRange { skew, wrong_unit } => {
                let side = if *skew < 0 { "in the past" } else { "in the future" };
                let advice = match wrong_unit {
                    true => "seconds and milliseconds are mixed up: see scheme.timestampUnit",
                    false => "it is a replay, or a clock is wrong",
                };
                write!(
                    f,
                    "the timestamp is {} s {side}, beyond toleranceSeconds; {advice}",
                    skew.unsigned_abs()
                )
            }
        }
    }
}

impl Error for Refusal {}
