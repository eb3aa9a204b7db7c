//! What a user of each feature writes first. It compiles only if that feature is enough for it.

#[cfg(feature = "watch")]
pub fn watch(reply: &str) -> Option<tillwatch::watch::Machine> {
    tillwatch::payment::Layout::new().read::<tillwatch::parsers::Native>(reply)?;
    Some(tillwatch::watch::Machine::new(Default::default()))
}

#[cfg(feature = "webhook")]
pub fn webhook(body: &[u8]) -> Option<String> {
    use tillwatch::webhook::{Scheme, Secret, Verifier};
    let verifier =
        Verifier::new(Scheme::preset("stripe")?, &[Secret::Text("words")], Default::default()).ok()?;
    verifier.verify_delivery(|_| Some(""), body, 0.0).ok()?.id
}

#[cfg(feature = "merchant")]
pub fn merchant() -> Option<tillwatch::merchant::Step> {
    use tillwatch::merchant::{Account, Input, Pacer, Request};
    let mut call = Account::dedyx("words").ok()?.prepare(Request::new("GET", "/payments"), 0.0).ok()?.call;
    Some(call.step::<tillwatch::parsers::Native>(Input::Wake, &mut Pacer::default(), 0.0, 0.5))
}

#[cfg(feature = "sandbox")]
pub use tillwatch::sandbox::Sandbox;
