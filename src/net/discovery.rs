//! Announcing a room and finding rooms, by multicast DNS over IPv4.

use std::fmt::Display;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use mdns_sd::{IfKind, ServiceDaemon, ServiceEvent, ServiceInfo};

use super::adapters::adapters;
use super::listing::{Found, Listing, Rooms, found, txt};
use super::threads::{held, small_thread};
use crate::i18n::{Message, msg};

pub const SERVICE: &str = "_linkslide._tcp.local.";
/// How long a room stays listed if its host vanishes without a goodbye.
const SECONDS_TO_LIVE: u32 = 30;

/// Dropping it says goodbye.
pub struct Announcement {
    daemon: Daemon,
    address: SocketAddr,
    /// Random, so that it names neither the player nor the machine.
    instance: String,
    listing: Listing,
    revision: u32,
}

impl Announcement {
    /// `address` is what the room listens on. A room that browsers cannot reach, being on
    /// loopback or on one IPv6 address, is not announced.
    pub fn start(address: SocketAddr, listing: &Listing) -> Result<Option<Self>, Message> {
        let ip = address.ip().to_canonical();
        if ip.is_loopback() || (ip.is_ipv6() && !ip.is_unspecified()) {
            return Ok(None);
        }
        let failed = |error: mdns_sd::Error| {
            msg!(
                "The room cannot be announced on the network: {}. Others can still join by its address.",
                error.to_string()
            )
        };
        let interfaces = if ip.is_unspecified() { IfKind::IPv4 } else { IfKind::Addr(ip) };
        let announcement = Self {
            daemon: Daemon::start(interfaces).map_err(failed)?,
            address: SocketAddr::new(ip, address.port()),
            instance: format!("{:016x}", rand::random::<u64>()),
            listing: listing.clone(),
            revision: 0,
        };
        announcement.announce().map_err(failed)?;
        Ok(Some(announcement))
    }

    pub fn update(&mut self, listing: &Listing) {
        if self.listing != *listing {
            let before = std::mem::replace(&mut self.listing, listing.clone());
            self.revision = self.revision.wrapping_add(1);
            // The daemon's queue is full. The next update tries again.
            if self.announce().is_err() {
                self.listing = before;
            }
        }
    }

    fn announce(&self) -> mdns_sd::Result<()> {
        let service = service(&self.instance, self.address, &txt(&self.listing, self.revision))?;
        self.daemon.0.register(service)
    }
}

pub(super) fn service(
    instance: &str,
    address: SocketAddr,
    txt: &[(&str, String)],
) -> mdns_sd::Result<ServiceInfo> {
    let host = format!("{instance}.local.");
    let (ip, port) = (address.ip(), address.port());
    let mut service = if ip.is_unspecified() {
        ServiceInfo::new(SERVICE, instance, &host, (), port, txt)?.enable_addr_auto()
    } else {
        ServiceInfo::new(SERVICE, instance, &host, ip, port, txt)?
    };
    // Nobody else has the random name, and asking would take most of a second.
    service.set_requires_probe(false);
    service.set_host_ttl(SECONDS_TO_LIVE)?;
    service.set_other_ttl(SECONDS_TO_LIVE)?;
    Ok(service)
}

/// Searches until it is dropped.
pub struct Browser {
    rooms: Arc<Mutex<Rooms>>,
    _daemon: Daemon,
}

impl Browser {
    /// `wake` is called, on another thread, when the list has changed.
    pub fn start(wake: impl Fn() + Send + 'static) -> Result<Self, Message> {
        let daemon = Daemon::start(IfKind::IPv4).map_err(cannot_search)?;
        let events = daemon.0.browse(SERVICE).map_err(cannot_search)?;
        let rooms = Arc::new(Mutex::new(Rooms::default()));
        let heard = Arc::clone(&rooms);
        let follow = move || {
            for event in events {
                let (instance, room) = match event {
                    ServiceEvent::ServiceResolved(new) => {
                        (new.fullname.clone(), found(&new, &adapters()))
                    }
                    ServiceEvent::ServiceRemoved(_, instance) => (instance, None),
                    _ => continue,
                };
                if held(heard.lock()).note(instance, room) {
                    wake();
                }
            }
        };
        small_thread("net-browse").spawn(follow).map_err(cannot_search)?;
        Ok(Self { rooms, _daemon: daemon })
    }

    pub fn rooms(&self) -> Vec<Found> {
        held(self.rooms.lock()).list()
    }
}

fn cannot_search(error: impl Display) -> Message {
    msg!(
        "The network cannot be searched for rooms: {}. You can still join by address.",
        error.to_string()
    )
}

/// The library's thread and sockets, which would outlive its own handle.
struct Daemon(ServiceDaemon);

impl Daemon {
    fn start(interfaces: IfKind) -> mdns_sd::Result<Self> {
        let daemon = Self(ServiceDaemon::new()?);
        // A network that is only just coming up would otherwise go unnoticed for five seconds.
        daemon.0.set_ip_check_interval(1)?;
        daemon.0.disable_interface(IfKind::All)?;
        daemon.0.enable_interface(interfaces)?;
        daemon.0.disable_interface(IfKind::LoopbackV4)?;
        Ok(daemon)
    }
}

impl Drop for Daemon {
    /// The daemon says the goodbyes as it ends.
    fn drop(&mut self) {
        let _ = self.0.shutdown();
    }
}
