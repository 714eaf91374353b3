//! The screen from which a room is joined.

use crate::i18n::Message;
use crate::net::{Browser, Found};

#[derive(Default)]
pub struct RoomList {
    pub rooms: Vec<Found>,
    pub search_problem: Option<Message>,
    /// Or whatever else keeps the player out of the room there.
    pub address_problem: Option<Message>,
    pub code_problem: Option<Message>,
    pub is_calling: bool,
    /// The command line named the room, and so is told if it cannot be entered.
    pub(super) is_launched: bool,
    /// Present only while the list can be seen.
    pub(super) browser: Option<Browser>,
}
