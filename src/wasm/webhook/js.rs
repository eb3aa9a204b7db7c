//! The few JavaScript built-ins that these bindings use. `js-sys` has them too, but links its closures with them.

use alloc::vec::Vec;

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

    #[wasm_bindgen(js_name = Array)]
    fn empty_array() -> Members;

    #[wasm_bindgen(js_namespace = JSON, catch)]
    pub(super) fn parse(text: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_namespace = Uint8Array, js_name = from)]
    pub(super) fn copy_bytes(bytes: &JsValue) -> Vec<u8>;
}

impl Members {
    pub(super) fn array_of(items: impl Iterator<Item = JsValue>) -> Self {
        let array = empty_array();
        for (index, item) in (0_u32..).zip(items) {
            array.set(&index.into(), item);
        }
        array
    }

    /// An array's items. None of ours is `undefined`.
    pub(super) fn items(&self) -> impl Iterator<Item = JsValue> {
        (0_u32..).map(|index| self.get(&index.into())).take_while(|item| !item.is_undefined())
    }

    pub(super) fn set_text(&self, name: &str, text: &str) {
        self.set(&name.into(), text.into());
    }
}
