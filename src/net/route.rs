//! Whether this machine is on a network by which it could reach another.

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, UdpSocket};

use super::address::DEFAULT_PORT;

/// Connecting a datagram socket only looks up the route: nothing is sent.
pub(super) fn is_offline(peer: IpAddr) -> bool {
    let any: IpAddr =
        if peer.is_ipv4() { Ipv4Addr::UNSPECIFIED.into() } else { Ipv6Addr::UNSPECIFIED.into() };
    let routed = UdpSocket::bind((any, 0)).and_then(|it| it.connect((peer, DEFAULT_PORT)));
    routed.is_err_and(|error| {
        matches!(error.kind(), ErrorKind::NetworkUnreachable | ErrorKind::NetworkDown)
    })
}
