use alloc::string::String;
use alloc::vec::Vec;

use crate::text::join;
use crate::webhook::syntax::REPEATED;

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

impl Capture<'_> {
    /// The value of the header `name`. Those of a repeated one are joined, as HTTP joins them.
    pub(super) fn header(self, name: &str) -> Option<String> {
        let mut values = Vec::new();
        for (_, value) in self.headers.iter().filter(|(other, _)| other.eq_ignore_ascii_case(name)) {
            values.push(value.as_str());
        }
        (!values.is_empty()).then(|| join(&values, REPEATED))
    }
}
