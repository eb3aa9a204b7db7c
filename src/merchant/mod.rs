//! Calling a provider without charging twice.
