//! The few JavaScript built-ins that these bindings use. `js-sys` has them too, but links its closures with them.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A plain object or an array.
    #[wasm_bindgen(js_name = Object, typescript_type = "object")]
    pub type Members;

    #[wasm_bindgen(constructor, js_class = Object)]
    pub(super) fn new() -> Members;

    #[wasm_bindgen(method, indexing_getter)]
    pub(super) fn get(this: &Members, name: &JsValue) -> JsValue;

    #[wasm_bindgen(method, indexing_setter)]
    pub(super) fn set(this: &Members, name: &JsValue, value: JsValue);

    #[wasm_bindgen(js_namespace = Object, js_name = create)]
    pub(super) fn object_with_prototype(prototype: JsValue) -> Members;

    #[wasm_bindgen(js_namespace = Object)]
    pub(super) fn keys(object: &Members) -> Names;

    /// An array of text.
    pub type Names;

    #[wasm_bindgen(method, js_name = sort)]
    pub(super) fn sorted(this: &Names) -> Vec<JsValue>;

    #[wasm_bindgen(js_namespace = JSON, catch)]
    pub(super) fn parse(text: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_namespace = JSON)]
    pub(super) fn stringify(value: &JsValue) -> String;

    #[wasm_bindgen(js_namespace = Array, js_name = from)]
    pub(super) fn items(array: &JsValue) -> Vec<JsValue>;

    #[wasm_bindgen(js_namespace = Uint8Array, js_name = from)]
    pub(super) fn copy_bytes(bytes: &JsValue) -> Vec<u8>;
}

impl Members {
    pub(super) fn set_text(&self, name: &str, text: &str) {
        self.set(&name.into(), text.into());
    }
}
