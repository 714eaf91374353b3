//! Giving the memory of a picture back to the system when the picture goes.

/// Once glibc has freed a large block, it takes others of that size from its heaps, and keeps them.
/// An evening's backdrops would so double the game's memory. Naming a threshold stops that.
pub fn return_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes plain numbers.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 256 << 10);
    }
}
