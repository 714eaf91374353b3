//! Addresses as people type them and read them out.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};

use super::adapters::adapters;
use crate::formats::text::{excerpt, narrow};
use crate::i18n::{Message, msg};

pub const DEFAULT_PORT: u16 = 27474;
const LONGEST_NAME: usize = 253;

/// Takes an address or a computer's name, with or without a port. A name may take seconds.
pub fn resolve(typed: &str) -> Result<Vec<SocketAddr>, Message> {
    let text = narrow(typed);
    let text = text.trim();
    if text.is_empty() {
        return Err(msg!("Type the host's address, such as 192.168.1.20."));
    }
    let malformed = || {
        msg!(
            "“{}” is not an address. An address looks like 192.168.1.20 or 192.168.1.20:27474.",
            excerpt(typed)
        )
    };
    let (host, port) = split(text).ok_or_else(malformed)?;
    let literal = host
        .parse::<Ipv4Addr>()
        .map(|ip| (ip, 0).into())
        .or_else(|_| format!("[{host}]:0").parse::<SocketAddr>())
        .ok();
    if literal.is_none() && !is_name(host) {
        return Err(malformed());
    }
    let port = match port.map(str::parse) {
        None => DEFAULT_PORT,
        Some(Ok(port @ 1..)) => port,
        Some(_) => {
            return Err(msg!("The port in “{}” must be a number from 1 to 65535.", excerpt(typed)));
        }
    };
    let mut addresses: Vec<SocketAddr> = match literal {
        Some(address) => vec![address],
        None => (host, port).to_socket_addrs().map(Vec::from_iter).map_err(|_| {
            msg!("No computer named “{}” was found. Try its address in numbers.", excerpt(host))
        })?,
    };
    addresses.retain(|address| is_one_computer(address.ip()));
    if addresses.is_empty() {
        return Err(msg!("“{}” is not the address of one computer.", excerpt(typed)));
    }
    addresses.iter_mut().for_each(|address| address.set_port(port));
    // Rooms listen on IPv4 unless they are told otherwise.
    addresses.sort_by_key(SocketAddr::is_ipv6);
    Ok(addresses)
}

/// The shortest form that [`resolve`] takes. `0.0.0.0` becomes this machine's likeliest address.
pub fn to_read_out(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        let own = adapters().first().map(|it| it.ip);
        address.set_ip(own.unwrap_or(Ipv4Addr::LOCALHOST).into());
    }
    match address.port() {
        DEFAULT_PORT => address.ip().to_string(),
        _ => address.to_string(),
    }
}

/// Whether a room that listens on every network is on none.
pub fn is_cut_off(address: SocketAddr) -> bool {
    address.ip().is_unspecified() && !adapters().iter().any(|it| it.is_up)
}

pub(super) fn is_one_computer(ip: IpAddr) -> bool {
    !ip.is_unspecified() && !ip.is_multicast() && ip != Ipv4Addr::BROADCAST
}

/// Splits an address into the host and the port.
fn split(text: &str) -> Option<(&str, Option<&str>)> {
    if let Some(rest) = text.strip_prefix('[') {
        let (host, rest) = rest.split_once(']')?;
        return Some(match rest.trim() {
            "" => (host.trim(), None),
            rest => (host.trim(), Some(rest.strip_prefix(':')?.trim())),
        });
    }
    Some(match text.split_once(':') {
        Some((host, port)) if !port.contains([':', '/']) => (host.trim(), Some(port.trim())),
        _ => (text, None),
    })
}

/// Not a mistyped address: the system would read 192.168.1 as 192.168.0.1, and 010 as 8.
fn is_name(host: &str) -> bool {
    let last_label = host.trim_end_matches('.').rsplit('.').next();
    host.len() <= LONGEST_NAME
        && host.chars().all(|c| c.is_alphanumeric() || matches!(c, '.' | '-' | '_'))
        && last_label.is_some_and(|label| label.contains(char::is_alphabetic))
}
