//! Bindings for `tillwatch/webhook`.
//!
//! Nothing tells us when JavaScript drops a verifier, so one that lived in this module's memory would leak. Each
//! call is given the options instead, and makes a verifier from them unless the call before it had the same ones.

#[macro_use]
mod record;

mod diagnose;
mod js;
mod json;
mod options;
mod scheme;
mod verify;

/// Only one verifier outlives a call, so a plain free list stays short. It is far smaller than `std`'s allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: lol_alloc::LockedAllocator<lol_alloc::FreeListAllocator> =
    lol_alloc::LockedAllocator::new(lol_alloc::FreeListAllocator::new());
