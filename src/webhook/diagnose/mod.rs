//! Finds the scheme of one captured delivery. It is a set-up aid, and never part of accepting one.

mod capture;
mod causes;
mod guesses;
mod hint;
mod repairs;

use alloc::vec::Vec;
use core::ops::ControlFlow::{self, Break, Continue};

pub use self::capture::Capture;
pub use self::hint::Hint;
use super::content::{BODY, SORTED_JSON};
use super::sorted_json::{self, Arrays};
use super::{Scheme, Secret, Settings, Verifier};
use crate::text::{join, split};

/// How many bytes a search may hash for each form of the body, so that a large delivery is answered in seconds.
const BUDGET: usize = 64 << 20;
/// Setting a guess up costs about as much as hashing this many bytes.
const SETUP_COST: usize = 2 << 10;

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
    let signatures = guesses::signatures(capture);
    let bodies = repairs::bodies(capture.body);
    let sorted = [Arrays::Kept, Arrays::AsObjects].map(|arrays| sorted_json::native(capture.body, arrays));
    let mut search = Search { capture, secret, bodies, sorted, budget: BUDGET, found: None };
    let stopped_early = search.run(&signatures).is_break();

    let mut hints = Vec::new();
    if let Some(fault) = secret_fault {
        hints.push(fault);
    }
    if let Some((found, body_fault)) = search.found {
        let is_from_editor =
            |fault: &Hint| capture.from_file && matches!(fault, Hint::FinalNewline | Hint::LineEnds);
        if let Some(fault) = body_fault.filter(|fault| !is_from_editor(fault)) {
            hints.push(fault);
        }
        if hints.is_empty() {
            return Ok(found);
        }
        hints.push(Hint::OtherwiseVerifies(found.scheme.header));
        return Err(hints);
    }

    let named = signatures.iter().find(|scheme| causes::names_a_signature(&scheme.header));
    let likeliest = named.or(signatures.first());
    match (causes::evident_cause(capture, secret, likeliest), likeliest) {
        (Some(cause), _) => hints.push(cause),
        (None, None) => hints.push(Hint::NoSignature),
        (None, Some(scheme)) => {
            hints.push(Hint::Mismatch(scheme.header.clone()));
            if capture.url.is_empty() {
                hints.push(Hint::NoUrl);
            }
            if stopped_early {
                hints.push(Hint::GaveUp);
            }
        }
    }
    Err(hints)
}

/// Tries schemes on every form of the body, until one holds or the budget is spent.
struct Search<'a> {
    capture: Capture<'a>,
    secret: Secret<'a>,
    /// Each body that may have been signed, with what happened to it since.
    bodies: Vec<(Vec<u8>, Option<Hint>)>,
    /// Each form in which `{sortedJson}` may sign the body, if it is JSON.
    sorted: [Option<Vec<u8>>; 2],
    /// What is left of [`BUDGET`].
    budget: usize,
    /// The scheme that held, and what had happened to the body.
    found: Option<(Match, Option<Hint>)>,
}

impl Search<'_> {
    fn run(&mut self, signatures: &[Scheme]) -> ControlFlow<()> {
        for (name, scheme) in Scheme::presets() {
            self.attempt(Some(name), &scheme)?;
        }
        guesses::try_each(self.capture, signatures, &mut |scheme| self.attempt(None, scheme))
    }

    /// Tries one scheme, and breaks if it holds or if the budget is spent.
    fn attempt(&mut self, preset: Option<&'static str>, scheme: &Scheme) -> ControlFlow<()> {
        self.spend(SETUP_COST)?;
        let settings = Settings { tolerance: f64::INFINITY, url: self.capture.url };
        let Ok(verifier) = Verifier::new(scheme.clone(), &[self.secret], settings) else {
            return Continue(());
        };
        let Ok(parsed) = verifier.parse_headers(&|name| self.capture.header(name)) else {
            return Continue(());
        };
        self.spend(self.capture.body.len() + parsed.around_body[0].len() + parsed.around_body[1].len())?;

        let holds = |body: &[u8]| verifier.check_signature(&parsed, body, 0.0).is_ok();
        let mut found = Match { preset, scheme: scheme.clone() };
        let bodies = if verifier.sorts_json() { &[][..] } else { &self.bodies };
        if let Some(at) = bodies.iter().position(|(body, _)| holds(body)) {
            self.found = Some((found, self.bodies[at].1.take()));
        } else if self.sorted.iter().any(|body| body.as_deref().is_some_and(holds)) {
            // If the preset signs the body as sent, this is a custom scheme that only shares its other parts.
            found.preset = preset.filter(|_| verifier.sorts_json());
            found.scheme.content = join(&split(&scheme.content, BODY), SORTED_JSON);
            self.found = Some((found, None));
        }
        if self.found.is_some() { Break(()) } else { Continue(()) }
    }

    fn spend(&mut self, bytes: usize) -> ControlFlow<()> {
        self.budget = self.budget.saturating_sub(bytes);
        if self.budget == 0 { Break(()) } else { Continue(()) }
    }
}
