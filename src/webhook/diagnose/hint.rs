use std::fmt;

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
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const RAW: &str = "Give the verifier the raw body, exactly as received.";
        match self {
            Self::SecretWhiteSpace => {
                write!(f, "The secret has white space around it, such as a final newline. Remove that.")
            }
            Self::FinalNewline => {
                write!(f, "The body gained or lost a final newline after it was signed. {RAW}")
            }
            Self::LineEnds => {
                write!(f, "The body's line ends (CRLF or LF) changed after it was signed. {RAW}")
            }
            Self::Reserialised => write!(f, "The body is re-serialised JSON: its spacing has changed. {RAW}"),
            Self::OtherwiseVerifies(name) => write!(f, "Apart from that, the signature in {name} holds."),
            Self::SecretInHeader(name) => {
                write!(f, "{name} carries the secret itself, not a signature, so no scheme applies.")
            }
            Self::NoSignature => write!(
                f,
                "No header holds an HMAC-SHA256 or HMAC-SHA512 in hex or base64. Check that all were captured."
            ),
            Self::Mismatch(name) => write!(
                f,
                "{name} looks like a signature, but no scheme reproduces it. Check that this is the endpoint's \
                 webhook secret, with no quotes, and that the body is raw, not re-serialised JSON."
            ),
            Self::NoUrl => write!(f, "If the provider signs the URL, give the url that you registered."),
            Self::GaveUp => {
                write!(f, "The delivery is too large for every scheme to be tried. Capture a smaller one.")
            }
        }
    }
}
