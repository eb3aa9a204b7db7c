//! Test doubles of both gateways.
