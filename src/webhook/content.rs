//! What a scheme signs on either side of the body.

use alloc::string::String;
use alloc::vec::Vec;

use super::error::{Refusal, SetupError};
use super::timestamp::is_count;
use crate::text::{contains, has_byte, is_header_name, split_once};

pub(super) const BODY: &str = "{body}";
pub(super) const SORTED_JSON: &str = "{sortedJson}";
pub(super) const TIMESTAMP: &str = "{timestamp}";
pub(super) const ID: &str = "{id}";
pub(super) const URL: &str = "{url}";

const MISUSED: SetupError = SetupError::Scheme(
    "scheme.content must hold {body} once, or {sortedJson} in its place, and no other placeholder but \
     {timestamp}, {id}, {url}, {header:Name} and {hook0Headers}",
);

#[derive(Clone, Debug)]
enum Piece {
    Text(String),
    Timestamp,
    Id,
    Header(String),
    Hook0Headers,
}

/// What one delivery puts in the place of the placeholders.
pub(super) struct Values<'a> {
    pub(super) timestamp: &'a str,
    pub(super) id: &'a str,
    pub(super) hook0_headers: String,
    pub(super) header: &'a dyn Fn(&str) -> Result<String, Refusal>,
}

/// A `content` template, parsed once so that a brace in an id or a URL is never taken for a placeholder.
#[derive(Clone, Debug)]
pub(super) struct Content {
    /// The pieces before the body, and those after it.
    sides: [Vec<Piece>; 2],
    pub(super) sorts_json: bool,
}

impl Content {
    pub(super) fn parse(template: &str, url: &str) -> Result<Self, SetupError> {
        let sorts_json = contains(template, SORTED_JSON);
        let (before, after) =
            split_once(template, if sorts_json { SORTED_JSON } else { BODY }).ok_or(MISUSED)?;
        let content = Self { sides: [pieces(before, url)?, pieces(after, url)?], sorts_json };
        if !content.delimits_id("", "") {
            return Err(SetupError::Scheme(
                "scheme.content must keep {id} apart from other headers, with text between, and have them on one \
                 side of it only, or anyone could move text into the id",
            ));
        }
        Ok(content)
    }

    pub(super) fn has_hook0_headers(&self) -> bool {
        self.sides.iter().any(|side| side.iter().any(|piece| matches!(piece, Piece::Hook0Headers)))
    }

    /// The text before the body, and the text after it.
    pub(super) fn around_body(&self, values: &Values) -> Result<[String; 2], Refusal> {
        let mut texts = [String::new(), String::new()];
        for (text, side) in texts.iter_mut().zip(&self.sides) {
            for piece in side {
                match piece {
                    Piece::Text(literal) => text.push_str(literal),
                    Piece::Timestamp => text.push_str(values.timestamp),
                    Piece::Id => text.push_str(values.id),
                    Piece::Header(name) => text.push_str(&(values.header)(name)?),
                    Piece::Hook0Headers => text.push_str(&values.hook0_headers),
                }
            }
        }
        Ok(texts)
    }

    /// Whether `id` is the only id that these headers' signed text can be read as holding.
    ///
    /// Under `{id}.{header:Topic}`, the id `a` with the topic `b.c` signs the same text as the id `a.b` with
    /// the topic `c`, and a replay with the dot moved would pass for a new event. So on a side where a value
    /// of no fixed length comes, the id must not hold the text that divides it from that value.
    pub(super) fn delimits_id(&self, id: &str, timestamp: &str) -> bool {
        let is_header = |piece: &Piece| matches!(piece, Piece::Header(_) | Piece::Hook0Headers);
        // A date's seconds and zone are optional. So unless it ends in `Z`, its length is not fixed either.
        let date_may_be_cut = !is_count(timestamp) && !timestamp.ends_with('Z');
        let varies_before_id =
            |piece: &Piece| is_header(piece) || (matches!(piece, Piece::Timestamp) && date_may_be_cut);
        let is_divider = |neighbour: Option<&Piece>| match neighbour {
            Some(Piece::Text(text)) => !id.bytes().any(|byte| has_byte(text, byte)),
            _ => false,
        };
        self.sides.iter().all(|side| {
            let Some(at) = side.iter().position(|piece| matches!(piece, Piece::Id)) else { return true };
            let (before, after) = (&side[..at], &side[at + 1..]);
            // Under `{id}{timestamp}`, an id's last zero could become the timestamp's first.
            if timestamp.len() > 1 && timestamp.starts_with('0') {
                return false;
            }
            match (before.iter().any(varies_before_id), after.iter().any(is_header)) {
                (false, false) => true,
                (true, false) => is_divider(before.last()),
                (false, true) => is_divider(after.first()),
                (true, true) => false,
            }
        })
    }
}

fn pieces(mut rest: &str, url: &str) -> Result<Vec<Piece>, SetupError> {
    let mut pieces = Vec::new();
    while !rest.is_empty() {
        let (literal, placeholder) = split_once(rest, "{").map_or((rest, None), |(a, b)| (a, Some(b)));
        if !literal.is_empty() {
            pieces.push(Piece::Text(literal.into()));
        }
        let Some(placeholder) = placeholder else { break };
        let (name, after) = split_once(placeholder, "}").ok_or(MISUSED)?;
        pieces.push(match (name, name.strip_prefix("header:")) {
            ("timestamp", _) => Piece::Timestamp,
            ("id", _) => Piece::Id,
            ("hook0Headers", _) => Piece::Hook0Headers,
            ("url", _) if url.is_empty() => {
                return Err(SetupError::Scheme("url is required: this scheme signs the registered URL"));
            }
            ("url", _) => Piece::Text(url.into()),
            (_, Some(header)) if is_header_name(header) => Piece::Header(header.into()),
            _ => return Err(MISUSED),
        });
        rest = after;
    }
    Ok(pieces)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_placeholder_inside_a_value_stays_text() {
        let content = Content::parse("{url}|{id}|{body}|{timestamp}{header:A}", "/{id}").unwrap();
        let header = &|_: &str| Ok("{body}".into());
        let values = Values { timestamp: "7", id: "{timestamp}", hook0_headers: String::new(), header };
        assert_eq!(content.around_body(&values).unwrap(), ["/{id}|{timestamp}|", "|7{body}"]);
    }

    #[test]
    fn an_id_between_a_date_and_a_header_needs_the_date_closed() {
        let content = Content::parse("{timestamp}:{id}:{header:Topic}{body}", "").unwrap();
        assert!(content.delimits_id("a", "2027-01-15T08:00:00Z"));
        assert!(!content.delimits_id("00Z", "2027-01-15T08:00"));
    }

    #[test]
    fn the_body_is_signed_exactly_once_and_typos_are_refused() {
        let bodies = ["", "{timestamp}", "{body}{body}", "{body}{sortedJson}"];
        let typos = ["{ts}.{body}", "{timestamp.{body}", "{body}{id", "{header:}{body}", "{header: A}{body}"];
        for template in [&bodies[..], &typos].concat() {
            assert_eq!(Content::parse(template, "").unwrap_err(), MISUSED, "{template}");
        }
    }
}
