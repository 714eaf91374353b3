//! Packs the program's relocations, where the C library that it is built against can read them.
//!
//! Unpacked they are megabytes, all of which are read at each start.

use std::env;
use std::process::Command;

/// The first glibc that can.
const ABLE: (u32, u32) = (2, 36);

pub fn pack_relocations() {
    let is_native = env::var("HOST") == env::var("TARGET");
    if is_native && glibc_version().is_some_and(|version| version >= ABLE) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
}

fn glibc_version() -> Option<(u32, u32)> {
    let answer = Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?;
    let version = str::from_utf8(&answer.stdout).ok()?.trim().strip_prefix("glibc ")?;
    let mut numbers = version.split('.').map(|number| number.parse().ok());
    numbers.next()?.zip(numbers.next()?)
}
