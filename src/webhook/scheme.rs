use alloc::string::String;

use serde::{Deserialize, Serialize};

use super::content::BODY;
use super::encoding::Encoding;
use super::key::KeyForm;
use super::mac::Hash;
use super::timestamp::TimeUnit;
use crate::text::{join, split_once};

/// How a provider signs its webhooks. Text that is empty is no part of the scheme.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Scheme {
    /// The header that holds the signature.
    pub header: String,
    /// What comes before each signature, such as `sha256=`.
    pub prefix: String,
    /// How a signature is written.
    pub encoding: Encoding,
    /// The hash under the HMAC.
    pub hash: Hash,
    /// How the secret becomes the key.
    pub key: KeyForm,
    /// What is signed: `{body}` or `{sortedJson}` once, and any of `{timestamp}`, `{id}`, `{url}`,
    /// `{header:Name}`, `{hook0Headers}` and literal text.
    pub content: String,
    /// What divides a signature header that lists items. Its signatures are those that begin with `prefix`.
    pub separator: String,
    /// What comes before the timestamp in that list.
    pub timestamp_prefix: String,
    /// The header that holds the timestamp.
    pub timestamp_header: String,
    /// What the timestamp counts, unless it is an ISO 8601 date and time.
    pub timestamp_unit: TimeUnit,
    /// The header that holds the event's id.
    pub id_header: String,
    /// The dotted path of the event's id in a JSON body. It outranks `id_header`.
    pub id_field: String,
    /// Another first word for the headers' names: with `svix`, `svix-id` may stand in for `webhook-id`.
    pub header_alias: String,
}

impl Default for Scheme {
    fn default() -> Self {
        Self {
            header: String::new(),
            prefix: String::new(),
            encoding: Encoding::Hex,
            hash: Hash::Sha256,
            key: KeyForm::Utf8,
            content: BODY.into(),
            separator: String::new(),
            timestamp_prefix: String::new(),
            timestamp_header: String::new(),
            timestamp_unit: TimeUnit::Seconds,
            id_header: String::new(),
            id_field: String::new(),
            header_alias: String::new(),
        }
    }
}

impl Scheme {
    /// The other name of the header `name`, if it has one.
    pub(super) fn alias_of(&self, name: &str) -> Option<String> {
        let (_, rest) = split_once(name, "-").filter(|_| !self.header_alias.is_empty())?;
        Some(join(&[&self.header_alias, rest], "-"))
    }
}
