//! What a scheme signs on either side of the body.

use super::SetupError;

pub(super) const BODY: &str = "{body}";
pub(super) const TIMESTAMP: &str = "{timestamp}";
pub(super) const ID: &str = "{id}";
pub(super) const URL: &str = "{url}";

#[derive(Clone, Debug)]
enum Piece {
    Text(String),
    Timestamp,
    Id,
}

/// A `content` template, parsed once so that a brace in an id or a URL is never taken for a placeholder.
#[derive(Clone, Debug)]
pub(super) struct Content {
    sides: [Vec<Piece>; 2],
}

impl Content {
    pub(super) fn parse(template: &str, url: &str) -> Result<Self, SetupError> {
        let (before, after) = template.split_once(BODY).ok_or(SetupError::Scheme(MISUSED))?;
        Ok(Self { sides: [pieces(before, url)?, pieces(after, url)?] })
    }

    /// The text before the body, and the text after it.
    pub(super) fn around_body(&self, timestamp: &str, id: &str) -> [String; 2] {
        self.sides.each_ref().map(|side| {
            let texts = side.iter().map(|piece| match piece {
                Piece::Text(text) => text,
                Piece::Timestamp => timestamp,
                Piece::Id => id,
            });
            texts.collect()
        })
    }
}

const MISUSED: &str =
    "scheme.content must hold {body} once, and no placeholder but {timestamp}, {id} and {url}";

fn pieces(mut rest: &str, url: &str) -> Result<Vec<Piece>, SetupError> {
    let mut pieces = Vec::new();
    while !rest.is_empty() {
        let end = if rest.starts_with('{') { rest.find('}').map(|at| at + 1) } else { rest.find('{') };
        let (token, after) = rest.split_at(end.unwrap_or(rest.len()));
        pieces.push(match token {
            TIMESTAMP => Piece::Timestamp,
            ID => Piece::Id,
            URL if url.is_empty() => {
                return Err(SetupError::Scheme("url is required: this scheme signs the registered URL"));
            }
            URL => Piece::Text(url.into()),
            _ if token.starts_with('{') => return Err(SetupError::Scheme(MISUSED)),
            _ => Piece::Text(token.into()),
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
        let content = Content::parse("{url}|{id}|{body}|{timestamp}", "/{id}").unwrap();
        assert_eq!(content.around_body("7", "{timestamp}"), ["/{id}|{timestamp}|", "|7"]);
    }

    #[test]
    fn the_body_is_signed_exactly_once_and_typos_are_refused() {
        for template in ["", "{timestamp}", "{body}{body}", "{ts}.{body}", "{timestamp.{body}"] {
            assert_eq!(Content::parse(template, "").unwrap_err(), SetupError::Scheme(MISUSED), "{template}");
        }
    }
}
