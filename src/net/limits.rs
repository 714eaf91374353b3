//! How much one peer may ask of this machine. Who asks for more loses the connection.

use std::time::{Duration, Instant};

use crate::room::{MOST_TO_CLIENT, MOST_TO_HOST};

/// Those that are closing count too, since they still have their threads.
pub const MOST_CONNECTIONS: usize = 32;
pub const MOST_FROM_ONE_ADDRESS: usize = 16;
/// Bytes that wait for a peer to read them.
pub const MOST_UNSENT: usize = 16 << 20;
/// What waits for the room to take it. Beyond either, reading waits.
pub const MOST_UNREAD_MESSAGES: usize = 1_000;
pub const MOST_UNREAD_BYTES: usize = 4 << 20;
/// The bytes of one frame of a handshake.
pub const MOST_IN_CLEAR: usize = 4 << 10;
pub const LONGEST_HANDSHAKE: Duration = Duration::from_secs(5);
pub const LONGEST_STALL: Duration = Duration::from_secs(15);
/// For the peer to take the last messages and close its end.
pub const LONGEST_CLOSING: Duration = Duration::from_secs(15);
/// A room gives up far sooner. This ends the reader on Windows, where a shutdown does not wake it.
pub const LONGEST_SILENCE: Duration = Duration::from_secs(60);
/// For each address. Windows tries for two seconds before it tells of a refusal.
pub const LONGEST_CALL: Duration = Duration::from_secs(3);

/// The bursts let a client's backlog come at once after a cut.
pub const TO_HOST: Limits = Limits {
    longest: MOST_TO_HOST,
    messages: Rate { per_second: 200, burst: 2_000 },
    bytes: Rate { per_second: 1 << 20, burst: 4 << 20 },
};
pub const TO_CLIENT: Limits = Limits {
    longest: MOST_TO_CLIENT,
    messages: Rate { per_second: 5_000, burst: 20_000 },
    bytes: Rate { per_second: 8 << 20, burst: 16 << 20 },
};

/// On what one connection receives.
#[derive(Clone, Copy)]
pub struct Limits {
    longest: usize,
    messages: Rate,
    bytes: Rate,
}

#[derive(Clone, Copy)]
struct Rate {
    per_second: u32,
    burst: u32,
}

/// What is left of the limits: two token buckets.
pub struct Allowance {
    limits: Limits,
    messages: f64,
    bytes: f64,
    counted_at: Instant,
}

impl Allowance {
    pub fn new(limits: Limits, now: Instant) -> Self {
        Self {
            limits,
            messages: limits.messages.burst.into(),
            bytes: limits.bytes.burst.into(),
            counted_at: now,
        }
    }

    /// Counts a message of this length, and says whether it is within the limits.
    pub fn take(&mut self, length: usize, now: Instant) -> bool {
        let seconds = (now - self.counted_at).as_secs_f64();
        let refilled = |left: f64, rate: Rate| {
            (left + seconds * f64::from(rate.per_second)).min(rate.burst.into())
        };
        self.messages = refilled(self.messages, self.limits.messages) - 1.0;
        self.bytes = refilled(self.bytes, self.limits.bytes) - length as f64;
        self.counted_at = now;
        length <= self.limits.longest && self.messages >= 0.0 && self.bytes >= 0.0
    }
}
