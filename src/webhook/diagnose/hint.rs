use alloc::string::String;
use core::fmt;

use crate::text::concat;

/// A likely cause of a mismatch. It quotes headers' names, but no value and no secret.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// The secret has white space around it.
    SecretWhiteSpace,
    /// The body gained or lost a final newline.
    FinalNewline,
    /// The body's line ends were converted.
    LineEnds,
    /// The body was parsed and written out again.
    Reserialised,
    /// But for the hints before this one, the signature in this header holds.
    OtherwiseVerifies(String),
    /// This header carries the secret itself.
    SecretInHeader(String),
    /// No header looks like an HMAC.
    NoSignature,
    /// This header looks like an HMAC, but no guess reproduces it.
    Mismatch(String),
    /// Schemes that sign the URL could not be tried.
    NoUrl,
    /// The search reached its limit.
    GaveUp,
    /// The body was signed, and then written in this encoding.
    Encoded(&'static str),
    /// The signature covers the body's base64, not the body.
    SignedAsBase64,
    /// The body is compressed.
    Compressed,
    /// The headers say that the body is compressed, but it is not.
    Decompressed,
    /// The body holds a signature, which therefore cannot cover all of it.
    SignatureInBody,
    /// A header holds a signature of a kind that no scheme reads.
    OtherAlgorithm {
        /// The header's name.
        header: String,
        /// What the signature's length suggests.
        algorithm: &'static str,
    },
}

impl Hint {
    pub(crate) fn message(&self) -> String {
        const USE_RAW_BODY: &str = " Give the verifier the raw body, exactly as received.";
        const USE_OWN_VERIFIER: &str = " No scheme applies, so give the handler a verifier of your own.";
        let parts: &[&str] = match self {
            Self::SecretWhiteSpace => {
                &["The secret has white space around it, such as a final newline. Remove that."]
            }
            Self::FinalNewline => {
                &["The body gained or lost a final newline after it was signed.", USE_RAW_BODY]
            }
            Self::LineEnds => {
                &["The body's line ends (CRLF or LF) changed after it was signed.", USE_RAW_BODY]
            }
            Self::Reserialised => &["The body is re-serialised JSON: its spacing has changed.", USE_RAW_BODY],
            Self::OtherwiseVerifies(name) => &["Apart from that, the signature in ", name, " holds."],
            Self::SecretInHeader(name) => {
                &[name, " carries the secret itself, not a signature.", USE_OWN_VERIFIER]
            }
            Self::NoSignature => &[
                "No header holds an HMAC-SHA256 or HMAC-SHA512 in hex or base64. Check that all were captured.",
            ],
            Self::Mismatch(name) => &[
                name,
                " looks like a signature, but no scheme reproduces it. Check that this is the endpoint's \
                 webhook secret, with no quotes, and that the body is raw, not re-serialised JSON.",
            ],
            Self::NoUrl => &["If the provider signs the URL, give the url that you registered."],
            Self::GaveUp => {
                &["The delivery is too large for every scheme to be tried. Capture a smaller one."]
            }
            Self::Encoded(encoding) => {
                &["The body was encoded as ", encoding, " after it was signed. Decode it first."]
            }
            Self::SignedAsBase64 => &["The signature covers the body's base64. Encode it first."],
            Self::Compressed => {
                &["The body is compressed, and was probably signed before that. Decompress it first."]
            }
            Self::Decompressed => &[
                "The body was decompressed on its way here, as Content-Encoding shows, and may have been \
                 signed before that.",
                USE_RAW_BODY,
                " If you do, check the secret.",
            ],
            Self::SignatureInBody => {
                &["The body holds its own signature, which cannot cover the whole body.", USE_OWN_VERIFIER]
            }
            Self::OtherAlgorithm { header, algorithm } => {
                &[header, " looks like ", algorithm, ".", USE_OWN_VERIFIER]
            }
        };
        concat(parts)
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message())
    }
}
