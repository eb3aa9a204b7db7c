//! Reads the error in a reply.

use super::{ApiError, Body, Code, FieldError, Reply};
use crate::Millis;
use crate::json::{self, Parts};
use crate::parsers::Parsers;

/// The error that a reply stands for. The status alone picks the code, since the body may be a proxy's HTML.
/// `window` is that of the request's own limit.
pub(super) fn read<P: Parsers>(reply: &Reply, error_member: &str, window: Millis) -> ApiError {
    let status = reply.status;
    let mut error = ApiError {
        status: Some(status),
        retry_after_ms: reply.asked_wait(window),
        ..ApiError::new(Code::of(status), format!("HTTP {status}"))
    };
    match (status, &reply.body) {
        (200..300, Body::Cut) => {
            error.code = Code::Unavailable;
            error.message += " with a body that was cut short";
        }
        (200..300, Body::TooLong(most)) => {
            error.message += &format!(" with a body of more than {most} bytes, which is the limit");
        }
        (200..300, _) => error.message += " with a body that is not JSON; check baseUrl",
        (300..400, _) => error.message += ", a redirect, which would forward the API key; check baseUrl",
        (_, Body::Json(body)) => describe::<P>(&mut error, body, error_member),
        (_, Body::Text(body)) => {
            error.message.extend(headline(body).into_iter().flat_map(|line| [": ", line]))
        }
        (_, Body::Cut | Body::TooLong(_)) => {}
    }
    error
}

/// Fills in what `member` says, be it a string, an object with a code and a message, or a list of fields.
fn describe<P: Parsers>(error: &mut ApiError, body: &str, member: &str) {
    let detail = json::find::<P>(body, member).unwrap_or(body);
    if detail.starts_with('[') {
        error.fields = Parts::of(detail).map(field_error::<P>).collect();
    }
    let listed = error.fields.iter().map(|FieldError { field, message }| match field.as_str() {
        "" => message.clone(),
        _ => format!("{field}: {message}"),
    });
    let listed =
        Some(listed.fold(String::new(), |all, one| append(all, "; ", &one))).filter(|text| !text.is_empty());
    error.provider_code = json::text::<P>(detail, "code");
    if let Some(message) =
        json::text::<P>(body, member).or_else(|| json::text::<P>(detail, "message")).or(listed)
    {
        error.message = message;
    }
}

/// Dedyx promises "the field and the reason", but does not name their members. Its errors look like
/// FastAPI's, so FastAPI's `loc` and `msg` are tried along with the obvious names.
fn field_error<P: Parsers>(item: &str) -> FieldError {
    let first_of = |names: &[&str]| names.iter().find_map(|name| json::text::<P>(item, name));
    let steps = Parts::of(json::find::<P>(item, "loc").unwrap_or(""));
    let path = steps
        .map(|step| P::json_string(step).unwrap_or_else(|| step.into()))
        .fold(String::new(), |path, step| append(path, ".", &step));
    FieldError {
        field: first_of(&["field"]).unwrap_or_else(|| path.strip_prefix("body.").unwrap_or(&path).into()),
        message: first_of(&["msg", "message", "reason"])
            .or_else(|| P::json_string(item))
            .unwrap_or_else(|| item.into()),
    }
}

/// The title of an HTML page, or the first line of plain text.
fn headline(body: &str) -> Option<&str> {
    let title = body.split('<').skip(1).find_map(|tag| tag.strip_prefix("title>"));
    let line = title
        .or_else(|| body.trim().split('\n').next().filter(|line| !line.bytes().any(|byte| byte == b'<')));
    line.map(str::trim).filter(|line| !line.is_empty())
}

/// Adds `item` to a `list` whose items are set apart by `separator`.
fn append(list: String, separator: &str, item: &str) -> String {
    if list.is_empty() { list + item } else { list + separator + item }
}
