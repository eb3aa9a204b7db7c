//! Verifying and signing webhooks.
