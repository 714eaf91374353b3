//! What the network's threads have in common.

use std::sync::{LockResult, PoisonError};
use std::thread::Builder;

const STACK_BYTES: usize = 256 << 10;

pub fn small_thread(name: &str) -> Builder {
    Builder::new().name(name.into()).stack_size(STACK_BYTES)
}

/// No lock here is held across anything that can panic.
pub fn held<T>(lock: LockResult<T>) -> T {
    lock.unwrap_or_else(PoisonError::into_inner)
}
