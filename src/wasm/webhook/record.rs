//! Results that cross to JavaScript as plain objects, each declared once for both languages.
//!
//! A struct that wasm-bindgen exports must be freed by hand, and serde is too large for this core.

use alloc::vec::Vec;

/// The TypeScript for the type of a record's member.
macro_rules! typescript {
    (bool) => {
        "boolean"
    };
    (u32) => {
        "number"
    };
    (f64) => {
        "number"
    };
    (String) => {
        "string"
    };
    (Bytes) => {
        "Uint8Array"
    };
    (Option<$inner:ident>) => {
        concat!(typescript!($inner), " | undefined")
    };
}

/// Declares a struct, its TypeScript interface, and its conversion to an object of that interface.
///
/// Each field is written as `rust_name as javaScriptName: Type`.
macro_rules! record {
    ($(#[$doc:meta])* $name:ident {
        $($(#[$field_doc:meta])* $field:ident as $member:ident: $type:ident $(<$inner:ident>)?,)*
    }) => {
        $(#[$doc])*
        struct $name {
            $($(#[$field_doc])* $field: $type $(<$inner>)?,)*
        }

        #[wasm_bindgen(typescript_custom_section)]
        const _: &str = concat!(
            "export interface ", stringify!($name), " {",
            $(" readonly ", stringify!($member), ": ", typescript!($type $(<$inner>)?), ";",)*
            " }"
        );

        impl From<$name> for JsValue {
            fn from(record: $name) -> Self {
                // A setter for each member is much faster than a name that must be decoded each time.
                #[wasm_bindgen]
                extern "C" {
                    type Object;
                    $(
                        #[wasm_bindgen(method, setter = $member)]
                        fn $field(this: &Object, value: $type $(<$inner>)?);
                    )*
                }
                let object: Object = Members::new().unchecked_into();
                $(object.$field(record.$field);)*
                object.into()
            }
        }
    };
}

/// Becomes a `Uint8Array`.
pub(super) type Bytes = Vec<u8>;
