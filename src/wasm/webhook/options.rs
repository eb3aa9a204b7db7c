//! What JavaScript passes to each call: a verifier's options, and a delivery's headers.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use spin::mutex::SpinMutex;
use wasm_bindgen::prelude::*;

use super::js::{self, Members};
use super::scheme;
use crate::webhook::sorted_json::{Arrays, MAX_DEPTH};
use crate::webhook::{Scheme, Secret, Settings, SetupError, Verifier};

#[wasm_bindgen]
extern "C" {
    /// A private copy of the options of `createVerifier`, which never changes.
    #[wasm_bindgen(typescript_type = "import('../../../js/webhook/options.js').Setup")]
    pub type Setup;

    #[wasm_bindgen(method, getter)]
    fn serial(this: &Setup) -> f64;

    #[wasm_bindgen(method, js_name = sortJson)]
    fn sort(this: &Setup, body: &[u8], arrays_as_objects: bool, max_depth: usize) -> Option<Vec<u8>>;

    /// Finds headers by their lower-case names.
    #[wasm_bindgen(typescript_type = "import('../../../js/webhook/headers.js').HeaderLookup")]
    pub type HeaderLookup;

    #[wasm_bindgen(method, catch, js_name = get)]
    fn try_get(this: &HeaderLookup, name: &[u8]) -> Result<Option<String>, JsValue>;
}

impl HeaderLookup {
    /// A user's object may throw. That counts as no header, since unwinding would leak this module's stack.
    pub(super) fn get(&self, name: &str) -> Option<String> {
        self.try_get(name.as_bytes()).ok()?
    }
}

/// The verifier that was used last, and the serial number of the options that it was made from.
static LATEST: SpinMutex<Option<Box<(f64, Verifier)>>> = SpinMutex::new(None);

impl Setup {
    /// The [`SortJson`](crate::webhook::sorted_json::SortJson) of the bindings.
    pub(super) fn sort_json(&self, body: &[u8], arrays: Arrays) -> Option<Vec<u8>> {
        self.sort(body, arrays == Arrays::AsObjects, MAX_DEPTH)
    }

    /// Runs `act` on the verifier for these options, or returns a message that says what is wrong with them.
    pub(super) fn with_verifier(&self, act: &dyn Fn(&Verifier) -> JsValue) -> JsValue {
        let serial = self.serial();
        // It is taken out while in use, since a user's headers may call us again.
        let latest = LATEST.lock().take();
        let latest = match latest.filter(|latest| latest.0 == serial) {
            Some(latest) => latest,
            None => match self.build() {
                Ok(verifier) => Box::new((serial, verifier)),
                Err(error) => return error.message().into(),
            },
        };
        let result = act(&latest.1);
        *LATEST.lock() = Some(latest);
        result
    }

    fn build(&self) -> Result<Verifier, SetupError> {
        let option = |name: &str| self.unchecked_ref::<Members>().get(&name.into());
        let given = option("scheme");
        let preset = given.as_string().and_then(|name| Scheme::preset(&name));
        let scheme = preset.unwrap_or_else(|| scheme::from_js(given.unchecked_ref()));
        let mut copies = Vec::new();
        for secret in option("secrets").unchecked_ref::<Members>().items() {
            copies.push(OwnedSecret::new(&secret));
        }
        let secrets: Vec<_> = copies.iter().map(OwnedSecret::borrow).collect();
        let seconds = option("toleranceSeconds").as_f64();
        let tolerance = seconds.map_or(Settings::default().tolerance, |seconds| seconds * 1_000.0);
        Verifier::new(
            scheme,
            &secrets,
            Settings { tolerance, url: &option("url").as_string().unwrap_or_default() },
        )
    }
}

/// A secret that has been copied out of JavaScript.
pub(super) enum OwnedSecret {
    Text(String),
    Bytes(Vec<u8>),
}

impl OwnedSecret {
    pub(super) fn new(secret: &JsValue) -> Self {
        secret.as_string().map_or_else(|| Self::Bytes(js::copy_bytes(secret)), Self::Text)
    }

    pub(super) fn borrow(&self) -> Secret<'_> {
        match self {
            Self::Text(text) => Secret::Text(text),
            Self::Bytes(bytes) => Secret::Bytes(bytes),
        }
    }
}
