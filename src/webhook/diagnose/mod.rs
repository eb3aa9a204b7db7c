//! Finds the scheme of one captured delivery. It is a set-up aid, and never part of accepting one.

mod guesses;
mod hint;
mod repairs;

pub use self::hint::Hint;
use super::{Fields, Scheme, Secret, Settings, Verifier};

/// How many bytes one search may hash, so that a large delivery still gets its answer in seconds.
const BUDGET: usize = 64 << 20;
/// Setting a guess up costs about as much as hashing this many bytes.
const SETUP_COST: usize = 4 << 10;

/// A delivery, as it was captured.
#[derive(Clone, Copy, Debug)]
pub struct Capture<'a> {
    /// Its headers, with names in any letter case.
    pub headers: &'a [(String, String)],
    /// Its body.
    pub body: &'a [u8],
    /// The URL that it was sent to, or nothing.
    pub url: &'a str,
    /// Whether it has been through a text file, so that changed line ends are an editor's doing and no fault.
    pub from_file: bool,
}

/// A scheme under which a delivery verifies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    /// The preset's name, if it is one.
    pub preset: Option<&'static str>,
    /// The scheme.
    pub scheme: Scheme,
}

/// The scheme that makes `capture` verify, whatever its age, or else the likely causes of the mismatch.
pub fn diagnose(capture: Capture, secret: Secret) -> Result<Match, Vec<Hint>> {
    let (secret, secret_fault) = repairs::secret(secret);
    for (body, body_fault) in repairs::bodies(capture.body) {
        let Some(found) = search(Capture { body: &body, ..capture }, secret) else { continue };
        let body_fault = body_fault.filter(|fault| !capture.from_file || *fault == Hint::Reserialised);
        let mut hints: Vec<_> = secret_fault.into_iter().chain(body_fault).collect();
        if hints.is_empty() {
            return Ok(found);
        }
        hints.push(Hint::OtherwiseVerifies(found.scheme.header));
        return Err(hints);
    }
    Err(secret_fault.into_iter().chain(suspicions(capture, secret)).collect())
}

fn search(capture: Capture, secret: Secret) -> Option<Match> {
    let has_header = |scheme: &Scheme| !capture.header(&scheme.header_names()[0]).is_empty();
    let presets = Scheme::presets().filter(|(_, scheme)| has_header(scheme));
    let presets = presets.map(|(name, scheme)| Match { preset: Some(name), scheme });
    let guesses = guesses::schemes(capture).map(|scheme| Match { preset: None, scheme });
    presets.chain(guesses).take(capture.most_guesses()).find(|found| capture.verifies(&found.scheme, secret))
}

/// What can be said when nothing matches.
fn suspicions(capture: Capture, secret: Secret) -> Vec<Hint> {
    let carries_secret = |value: &str| match secret {
        Secret::Text(text) => value.split(' ').any(|word| !word.is_empty() && word == text),
        Secret::Bytes(bytes) => value.as_bytes() == bytes,
    };
    if let Some((name, _)) = capture.headers.iter().find(|(_, value)| carries_secret(value)) {
        return vec![Hint::SecretInHeader(name.clone())];
    }
    let Some(first) = guesses::schemes(capture).next() else { return vec![Hint::NoSignature] };
    let mut hints = vec![Hint::Mismatch(first.header)];
    hints.extend(capture.url.is_empty().then_some(Hint::NoUrl));
    hints.extend(guesses::schemes(capture).nth(capture.most_guesses()).map(|_| Hint::GaveUp));
    hints
}

impl<'a> Capture<'a> {
    fn most_guesses(self) -> usize {
        BUDGET / (self.body.len() + SETUP_COST)
    }

    fn header(self, names: &[String]) -> &'a str {
        let is_wanted = |name: &String| names.iter().any(|wanted| wanted.eq_ignore_ascii_case(name));
        self.headers.iter().find(|(name, _)| is_wanted(name)).map_or("", |(_, value)| value)
    }

    fn verifies(self, scheme: &Scheme, secret: Secret) -> bool {
        let [signature, timestamp, id] = scheme.header_names().map(|names| self.header(&names));
        let settings = Settings { tolerance: f64::INFINITY, url: self.url };
        Verifier::new(scheme.clone(), &[secret], settings).is_ok_and(|verifier| {
            verifier.verify(Fields { signature, timestamp, id }, self.body, 0.0).is_ok()
        })
    }
}
