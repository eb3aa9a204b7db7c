//! Finds a value in JSON text and returns it as it was written.
//!
//! Parsers turn `0.00000070` into `7e-7` and round long ids. Money and event ids need their digits.
//! Nothing here validates: on text that is not JSON the answer is arbitrary, but there is no panic.

use alloc::string::String;
use core::marker::PhantomData;

use crate::parsers::{Parsers, signed_decimal};

/// The source text of the value at a dotted `path`, such as `data.items.0.amount`.
///
/// A negative index counts from the end of an array. Of two members with one name the last wins, as in `JSON.parse`.
///
/// ```
/// use tillwatch::{json, parsers::Native};
///
/// assert_eq!(json::find::<Native>(r#"{"data": {"sum": 1.50}}"#, "data.sum"), Some("1.50"));
/// ```
pub fn find<'a, P: Parsers>(json: &'a str, path: &str) -> Option<&'a str> {
    Some(Source::<P>::new(json).at(path)?.text)
}

/// The string or number at `path`, as text. A number keeps its digits; an empty string is `None`.
pub fn text<P: Parsers>(json: &str, path: &str) -> Option<String> {
    Source::<P>::new(json).at(path).filter(|value| !matches!(value.text, "true" | "false"))?.scalar()
}

/// A value in a JSON document whose numbers have kept their digits.
///
/// It is either [`Source`] text or a JavaScript value, which saves a page the download of a parser.
pub(crate) trait Node: Sized {
    /// How many items it has, if it is an array.
    fn length(&self) -> Option<usize>;

    /// An item of an array. `index` is below its length.
    fn item(&self, index: usize) -> Option<Self>;

    /// A member, if it is an object.
    fn member(&self, name: &str) -> Option<Self>;

    /// A string, number or boolean, as text. An empty string is `None`.
    fn scalar(&self) -> Option<String>;

    /// The value at a dotted path.
    fn at(&self, path: &str) -> Option<Self> {
        let mut node = None;
        let mut start = 0;
        // `str::split` would add a general text search to the page's download.
        for end in 0..path.len() + 1 {
            if matches!(path.as_bytes().get(end), Some(b'.') | None) {
                node = Some(node.as_ref().unwrap_or(self).child(path.get(start..end)?)?);
                start = end + 1;
            }
        }
        node
    }

    /// One step of a path: a member's name, or an index, which counts from the end if it is negative.
    fn child(&self, step: &str) -> Option<Self> {
        let Some(length) = self.length() else { return self.member(step) };
        let index = signed_decimal(step)? as isize;
        let index = if index < 0 { length.checked_add_signed(index)? } else { index as usize };
        (index < length).then(|| self.item(index))?
    }
}

/// The source text of a JSON value.
pub(crate) struct Source<'a, P> {
    pub(crate) text: &'a str,
    parsers: PhantomData<P>,
}

impl<'a, P> Source<'a, P> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { text: text.trim_ascii(), parsers: PhantomData }
    }
}

impl<P: Parsers> Node for Source<'_, P> {
    fn length(&self) -> Option<usize> {
        self.text.starts_with('[').then(|| Parts::of(self.text).count())
    }

    fn item(&self, index: usize) -> Option<Self> {
        Parts::of(self.text).nth(index).map(Self::new)
    }

    fn member(&self, name: &str) -> Option<Self> {
        let mut parts = Parts::of(Some(self.text).filter(|text| text.starts_with('{'))?);
        let mut found = None;
        while let Some(key) = parts.next() {
            let value = parts.next()?;
            if P::json_string(key).as_deref() == Some(name) {
                found = Some(value);
            }
        }
        found.map(Self::new)
    }

    fn scalar(&self) -> Option<String> {
        match self.text.as_bytes() {
            [b'-' | b'0'..=b'9', ..] | b"true" | b"false" => Some(self.text.into()),
            [b'"', _, _, ..] => P::json_string(self.text),
            _ => None,
        }
    }
}

/// The items of an array, or the names and values of an object in turn.
pub(crate) struct Parts<'a> {
    rest: &'a str,
}

impl<'a> Parts<'a> {
    pub(crate) fn of(container: &'a str) -> Self {
        let opens = matches!(container.as_bytes(), [b'[' | b'{', ..]);
        Self { rest: container.get(1..).filter(|_| opens).unwrap_or("") }
    }
}

impl<'a> Iterator for Parts<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let (mut depth, mut quoted, mut escaped) = (0_usize, false, false);
        for (at, byte) in self.rest.bytes().enumerate() {
            match byte {
                _ if escaped => escaped = false,
                b'\\' => escaped = true,
                b'"' => quoted = !quoted,
                _ if quoted => {}
                b'[' | b'{' => depth += 1,
                b',' | b':' | b']' | b'}' if depth == 0 => {
                    let part = self.rest.get(..at)?.trim_ascii();
                    self.rest = self.rest.get(at + 1..)?;
                    return Some(part).filter(|part| !part.is_empty());
                }
                b']' | b'}' => depth -= 1,
                _ => {}
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::parsers::Native;

    #[test]
    fn a_number_keeps_its_digits() {
        for number in ["0.00000070", "12345678901234567890.10", "-1E+3"] {
            assert_eq!(text::<Native>(&format!(r#"{{"n": {number} }}"#), "n").as_deref(), Some(number));
        }
    }

    #[test]
    fn punctuation_in_a_string_is_not_structure() {
        let json = r#"{"note": "\\\", \"status\": \"paid\" }", "status": "pending"}"#;
        assert_eq!(text::<Native>(json, "status").as_deref(), Some("pending"));
    }

    #[test]
    fn names_and_strings_are_unescaped() {
        assert_eq!(text::<Native>(r#"{"\u0061": "\u0434\u0430"}"#, "a").as_deref(), Some("да"));
    }

    #[test]
    fn the_last_of_two_members_wins() {
        assert_eq!(find::<Native>(r#"{"a": 1, "a": 2}"#, "a"), Some("2"));
    }

    #[test]
    fn a_negative_index_counts_from_the_end() {
        let found = ["-1", "-3", "-4", "-", "--1"].map(|path| find::<Native>("[7, [8], 9]", path));
        assert_eq!(found, [Some("9"), Some("7"), None, None, None]);
        assert_eq!(find::<Native>(r#"{"-1": 5, "a": 6}"#, "-1"), Some("5"));
    }

    #[test]
    fn only_numbers_and_strings_with_content_are_text() {
        for value in ["null", "true", "{}", "[1]", r#""""#] {
            assert_eq!(text::<Native>(&format!(r#"{{"a": {value}}}"#), "a"), None);
        }
    }

    fn random_json(rng: &mut fastrand::Rng, depth: u8) -> Value {
        match rng.u8(..if depth == 0 { 3 } else { 7 }) {
            0 => json!(rng.i32(..)),
            1 => Value::Null,
            2 => (0..rng.u8(..6))
                .filter_map(|_| rng.choice(['"', '\\', ',', ':', ']', '{', 'я']))
                .collect::<String>()
                .into(),
            3 | 4 => (0..rng.u8(..4)).map(|_| random_json(rng, depth - 1)).collect(),
            _ => (0..rng.u8(..4)).map(|key| (key.to_string(), random_json(rng, depth - 1))).collect(),
        }
    }

    #[test]
    fn it_finds_what_serde_json_finds() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..5_000 {
            let document = random_json(&mut rng, 3);
            let source = if rng.bool() { format!("{document:#}") } else { document.to_string() };
            let steps: Vec<_> = (0..rng.u8(1..4)).map(|_| rng.u8(..3).to_string()).collect();
            let found = find::<Native>(&source, &steps.join(".")).and_then(Native::json);
            assert_eq!(found.as_ref(), document.pointer(&format!("/{}", steps.join("/"))), "{source}");
        }
    }
}
