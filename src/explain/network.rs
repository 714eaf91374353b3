//! Why a room cannot be found or reached, and what to do about it on each system.

use crate::i18n::{Message, msg};
use crate::room::Unanswered;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Windows,
    Mac,
    Linux,
}

impl System {
    pub const THIS: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::Mac
    } else {
        Self::Linux
    };

    fn firewall_steps(self) -> Message {
        match self {
            Self::Windows => msg!(
                "On Windows: search the Start menu for “Allow an app through Windows Firewall”, and tick Linkslide under Private. In the network’s settings, make it a private network."
            ),
            Self::Mac => msg!(
                "On a Mac: in System Settings, allow Linkslide under Network → Firewall → Options, and under Privacy & Security → Local Network."
            ),
            Self::Linux => msg!(
                "On Linux: open TCP port 27474 and UDP port 5353, as with “sudo ufw allow 27474/tcp” and “sudo ufw allow 5353/udp”."
            ),
        }
    }
}

pub fn cause(why: Unanswered) -> Message {
    match why {
        Unanswered::Silent => msg!(
            "No room answers at that address. Most likely a firewall on the host’s computer is in the way."
        ),
        Unanswered::NoRoute => msg!(
            "No room answers at that address, since this computer is not on its network. Join the host’s Wi-Fi."
        ),
        Unanswered::Refused | Unanswered::BrokenOff => {
            msg!("No room answers at that address. Check it, and that the room is open.")
        }
    }
}

/// For every system, since the host's is not known. It is likeliest to be the same as this one.
pub fn remedies(why: Unanswered, own: System) -> Vec<Message> {
    if why != Unanswered::Silent {
        return Vec::new();
    }
    let mut systems = [System::Windows, System::Mac, System::Linux];
    systems.sort_by_key(|it| *it != own);
    systems.map(System::firewall_steps).into_iter().chain([same_network()]).collect()
}

pub fn none_found(own: System) -> Message {
    let cause = msg!(
        "No room is found yet. If one is open, a firewall is most likely hiding it: type the address from the host’s screen."
    );
    cause.and(own.firewall_steps()).and(same_network())
}

pub fn cut_off() -> Message {
    msg!("This computer is on no network. Connect it to the Wi-Fi, and then try again.")
}

fn same_network() -> Message {
    msg!("Both computers must be on one network, with no guest Wi-Fi or VPN between them.")
}
