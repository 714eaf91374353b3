//! The ways out of this machine, looked up without sending anything.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, UdpSocket};

/// It is kept for examples, and so is on no network but the internet.
const FAR_AWAY: Ipv4Addr = Ipv4Addr::new(203, 0, 113, 1);
const ANY_PORT: u16 = 9;

pub(super) fn is_offline(peer: IpAddr) -> bool {
    source_toward(peer).is_err_and(|error| {
        matches!(error.kind(), ErrorKind::NetworkUnreachable | ErrorKind::NetworkDown)
    })
}

/// This machine's address on the way to the internet.
pub(super) fn default_source() -> Option<IpAddr> {
    source_toward(FAR_AWAY.into()).ok()
}

/// Connecting a datagram socket only looks up the route.
fn source_toward(peer: IpAddr) -> io::Result<IpAddr> {
    let any: IpAddr =
        if peer.is_ipv4() { Ipv4Addr::UNSPECIFIED.into() } else { Ipv6Addr::UNSPECIFIED.into() };
    let socket = UdpSocket::bind((any, 0))?;
    socket.connect((peer, ANY_PORT))?;
    Ok(socket.local_addr()?.ip())
}
