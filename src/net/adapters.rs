//! This machine's network adapters, and which of them the home network can reach.

use std::net::{IpAddr, Ipv4Addr};

use if_addrs::{IfAddr, Interface};

use super::route;

/// Words in the names that Linux, macOS and Windows give to the adapters of a VPN.
const TUNNELS: [&str; 8] =
    ["tun", "tap", "wg", "vpn", "wireguard", "tailscale", "zerotier", "nordlynx"];
/// And to those that lead only to this machine's own virtual machines and containers.
const INNER: [&str; 10] =
    ["virbr", "vbox", "virtual", "vmnet", "vnic", "veth", "docker", "br-", "lx", "bridge"];

#[derive(Clone, Debug)]
pub struct Adapter {
    pub name: String,
    pub ip: Ipv4Addr,
    pub netmask: Ipv4Addr,
    pub is_up: bool,
    pub is_point_to_point: bool,
    /// What goes to the internet leaves by it.
    pub is_default: bool,
}

/// Those with an IPv4 address but loopback, the likeliest to be on the home network first.
pub fn adapters() -> Vec<Adapter> {
    let default = route::default_source();
    let adapter = |interface: Interface| match &interface.addr {
        IfAddr::V4(address) if !address.ip.is_loopback() => Some(Adapter {
            ip: address.ip,
            netmask: address.netmask,
            is_up: interface.is_oper_up(),
            is_point_to_point: interface.is_p2p(),
            is_default: default == Some(IpAddr::V4(address.ip)),
            name: interface.name,
        }),
        _ => None,
    };
    ranked(if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter_map(adapter).collect())
}

pub fn ranked(mut adapters: Vec<Adapter>) -> Vec<Adapter> {
    adapters.sort_by_key(|it| {
        let is_unfit = !it.is_up || it.is_tunnel();
        (is_unfit, !it.is_default, it.is_inner(), !it.ip.is_private(), it.ip)
    });
    adapters
}

impl Adapter {
    pub fn is_on_network_of(&self, other: Ipv4Addr) -> bool {
        self.ip & self.netmask == other & self.netmask
    }

    fn is_tunnel(&self) -> bool {
        // Proxies that take over all traffic put their adapter in this block, which is for benchmarks.
        let is_proxy = matches!(self.ip.octets(), [198, 18 | 19, ..]);
        self.is_point_to_point || self.netmask.is_broadcast() || is_proxy || self.is_named(&TUNNELS)
    }

    /// Windows may call VirtualBox's just “Ethernet 2”, but on a home network the first address is the router's.
    fn is_inner(&self) -> bool {
        self.is_named(&INNER) || self.ip.octets()[3] == 1
    }

    fn is_named(&self, words: &[&str]) -> bool {
        let name = self.name.to_lowercase();
        // `wlx…` is a Wi-Fi stick.
        !name.starts_with("wl") && words.iter().any(|word| name.contains(word))
    }
}
