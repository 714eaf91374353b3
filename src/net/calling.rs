//! Getting through to a host, at the first of its addresses that answers.

use std::io::{self, ErrorKind};
use std::net::{SocketAddr, TcpStream};
use std::thread;
use std::time::{Duration, Instant};

use super::limits::LONGEST_CALL;
use crate::room::Unanswered;

/// macOS refuses a program's calls at once while it asks the player about the local network.
pub const TIME_TO_PERMIT: Duration =
    Duration::from_secs(if cfg!(target_os = "macos") { 20 } else { 0 });
const PAUSE: Duration = Duration::from_millis(250);

/// Calls again, for `patience`, while this machine is what bars the way. Nothing has been said by
/// then, so nobody gains a guess at the code.
pub fn get_through<T>(
    addresses: &[SocketAddr],
    patience: Duration,
    is_wanted: impl Fn() -> bool,
    mut connect: impl FnMut(SocketAddr) -> io::Result<T>,
) -> Result<(SocketAddr, T), Unanswered> {
    let start = Instant::now();
    loop {
        let mut errors = Vec::new();
        for &address in addresses.iter().take_while(|_| is_wanted()) {
            match connect(address) {
                Ok(stream) => return Ok((address, stream)),
                Err(error) => errors.push(error.kind()),
            }
        }
        let is_barred = errors.contains(&ErrorKind::HostUnreachable);
        match failure(&errors) {
            Unanswered::Silent if is_barred && start.elapsed() < patience => thread::sleep(PAUSE),
            failure => return Err(failure),
        }
    }
}

fn failure(errors: &[ErrorKind]) -> Unanswered {
    let has_no_route =
        |it: &_| matches!(it, ErrorKind::NetworkUnreachable | ErrorKind::NetworkDown);
    if errors.contains(&ErrorKind::ConnectionRefused) {
        Unanswered::Refused
    } else if errors.iter().all(has_no_route) {
        Unanswered::NoRoute
    } else {
        Unanswered::Silent
    }
}

pub fn connect(address: SocketAddr) -> io::Result<TcpStream> {
    let stream = TcpStream::connect_timeout(&address, LONGEST_CALL)?;
    // Calling a free port of this machine, TCP may pick that very port and answer itself.
    if stream.local_addr()? == address {
        return Err(ErrorKind::ConnectionRefused.into());
    }
    Ok(stream)
}
