//! What happens in a room, and why a player is not in one.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;

use super::network::{self, System};
use crate::formats::text::io_cause;
use crate::game::versus;
use crate::i18n::{Message, msg};
use crate::room::{Activity, News, PROTOCOL, Parting, Phrase, Refusal};

impl From<Parting> for Message {
    fn from(parting: Parting) -> Self {
        match parting {
            Parting::Refused(refusal) => refusal.into(),
            Parting::Version(theirs) if theirs > PROTOCOL => {
                msg!("That room is on a newer Linkslide. You must update yours to join it.")
            }
            Parting::Version(_) => {
                msg!(
                    "That room is on an older Linkslide. Its host must update before you can join."
                )
            }
            Parting::NoRoom(why) => network::cause(why),
            Parting::HostGone => msg!("The host has closed the room."),
            Parting::Lost => msg!("The connection to the host is lost."),
            Parting::Garbled => msg!("The host sent something that makes no sense."),
        }
    }
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::WrongCode => {
                msg!("That code is wrong. The host's screen shows the right one.")
            }
            Refusal::Wait(seconds) => msg!("Too many wrong codes. Try again in {} s.", seconds),
            Refusal::Full => msg!("The room is full, even for spectators."),
            Refusal::Removed => msg!("The host has removed you from the room."),
            Refusal::TooLate => msg!("You were away too long, and the room went on without you."),
            Refusal::IllegalMove => msg!("The host refused one of your moves as illegal."),
            Refusal::Closed => Parting::HostGone.into(),
        }
    }
}

impl From<Phrase> for Message {
    fn from(phrase: Phrase) -> Self {
        match phrase {
            Phrase::Hello => msg!("Hello!"),
            Phrase::GoodLuck => msg!("Good luck!"),
            Phrase::WellPlayed => msg!("Well played!"),
            Phrase::Oops => msg!("Oops!"),
            Phrase::OneMoment => msg!("One moment…"),
            Phrase::Again => msg!("One more?"),
        }
    }
}

/// `entrants` are those in the room's chairs, among whom a name may need its number.
pub fn news(news: &News, entrants: &[versus::Entrant]) -> Message {
    let who = match news.seat.filter(|&seat| entrants.get(seat) == Some(&news.who)) {
        Some(seat) => versus::label(entrants, seat),
        None => versus::label(std::slice::from_ref(&news.who), 0),
    };
    match news.activity {
        Activity::Joined if news.seat.is_none() => msg!("{} has come to watch.", who),
        Activity::Joined => msg!("{} has joined.", who),
        Activity::Dropped => msg!("{} has lost the connection, and has 30 s to come back.", who),
        Activity::Returned => msg!("{} is back.", who),
        Activity::Left => msg!("{} has left.", who),
        Activity::Said(phrase) => msg!("{}: “{}”", who, phrase),
    }
}

/// Of the player in seat `own`.
pub fn rivals(entrants: &[versus::Entrant], own: usize) -> Message {
    let first = versus::label(entrants, usize::from(own == 0).min(entrants.len() - 1));
    match entrants.len() {
        ..=2 => first,
        seats => msg!("{} and {} more", first, seats - 2),
    }
}

/// With what to do about it, for where there is room to say that.
pub fn at_length(parting: Parting) -> Vec<Message> {
    let mut paragraphs = vec![parting.into()];
    if let Parting::NoRoom(why) = parting {
        paragraphs.extend(network::remedies(why, System::THIS));
    }
    paragraphs
}

pub fn not_a_room_code() -> Message {
    msg!("A room's code is six digits, as in 123456.")
}

pub fn cannot_listen(address: SocketAddr, error: &io::Error) -> Message {
    let cause = match error.kind() {
        ErrorKind::AddrInUse => msg!("another program uses that port"),
        ErrorKind::AddrNotAvailable => msg!("that is not an address of this machine"),
        _ => io_cause(error),
    };
    msg!("A room cannot be opened on {}: {}.", address.to_string(), cause)
}
