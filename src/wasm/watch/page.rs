//! The page's clock, timer and events. Each is looked up when used, so that fake timers work.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::EventTarget;

use crate::Millis;
use crate::wasm::payment::get;

// web-sys has these only as methods of `Window`, with numbers for timer ids. Node has neither.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub(super) fn clock() -> Millis;

    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: &Function, delay: Millis) -> JsValue;

    #[wasm_bindgen(js_name = clearTimeout)]
    fn clear_timeout(id: &JsValue);

    type Global;

    #[wasm_bindgen(static_method_of = Global, js_class = globalThis, getter)]
    fn document() -> EventTarget;

    #[wasm_bindgen(static_method_of = Global, js_class = globalThis, getter)]
    fn window() -> EventTarget;
}

pub(super) fn is_hidden() -> bool {
    get(&Global::document(), "visibilityState").as_string().as_deref() == Some("hidden")
}

/// `pageshow` also fires at the end of an ordinary load, which is no return.
pub(super) fn is_wake_up(event: &JsValue) -> bool {
    get(event, "persisted").as_bool() != Some(false)
}

/// A pending timer. Dropping it cancels it.
pub(super) struct Timer(JsValue);

impl Timer {
    pub(super) fn set(callback: &Function, delay: Millis) -> Self {
        Self(set_timeout(callback, delay))
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        clear_timeout(&self.0);
    }
}

/// A listener for every event that may be a wake-up. Dropping it removes it.
pub(super) struct Listeners(Function);

impl Listeners {
    pub(super) fn add(callback: Function) -> Self {
        each_event(|target, event| target.add_event_listener_with_callback(event, &callback));
        Self(callback)
    }
}

impl Drop for Listeners {
    fn drop(&mut self) {
        each_event(|target, event| target.remove_event_listener_with_callback(event, &self.0));
    }
}

fn each_event(change: impl Fn(&EventTarget, &str) -> Result<(), JsValue>) {
    // Outside a page there is no such target, and nothing to listen for.
    let _ = change(&Global::document(), "visibilitychange");
    for event in &["online", "focus", "pageshow"] {
        let _ = change(&Global::window(), event);
    }
}
