//! Whether to send a request again, and after how long.

use super::table::Kind;
use super::{ApiError, Code};
use crate::Millis;
use crate::http::Backoff;

const BACKOFF: Backoff = Backoff { base: 250.0, cap: 30_000.0 };
/// The most that is added to a wait that the provider named, so that its clients do not return together.
const JITTER: Millis = 1_000.0;

/// Whether the provider may have acted on the attempt that ended in `failure`.
pub(super) fn may_have_acted(failure: &ApiError) -> bool {
    matches!(failure.status, None | Some(200..300 | 500..))
}

/// Whether another attempt is both safe and of any use.
pub(super) fn should_retry(failure: &ApiError, kind: Kind, idempotent: Option<bool>) -> bool {
    match (kind, failure.code) {
        (Kind::Once, _) | (_, Code::Aborted) => false,
        // The provider did not look at it, so any request may go again.
        (_, Code::RateLimited) => true,
        // A whole page that is not JSON comes from the wrong server, which would send it again.
        // A write does go again, since only a readable reply can tell whether it took effect.
        (Kind::Read, Code::BadResponse) => false,
        _ if may_have_acted(failure) => idempotent.unwrap_or(kind != Kind::Action),
        // The provider understood, and would refuse again.
        _ => false,
    }
}

/// The wait after the `attempts`-th attempt ended in `failure`. `random` is from 0 to 1.
pub(super) fn wait(failure: &ApiError, attempts: u32, random: f64) -> Millis {
    let backoff = BACKOFF.wait(attempts, random);
    match failure.retry_after_ms.map(|asked| asked + JITTER * random) {
        Some(asked) if failure.code == Code::RateLimited => asked,
        // A server in trouble that always names one second must still see the gaps grow.
        Some(asked) => asked.max(backoff),
        None => backoff,
    }
}
