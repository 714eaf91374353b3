//! The room that a profile is in, so that it can come back if the program ends. It is a file of
//! its own, since its secret belongs in no backup.

use std::fs;
use std::net::SocketAddr;

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};

use super::access::Store;
use super::ids::ProfileId;
use crate::formats::text::write_atomically;
use crate::game::json;
use crate::game::versus::LONGEST_ROUND;
use crate::room::Ticket;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WayBack {
    pub address: SocketAddr,
    pub ticket: Ticket,
    /// Of the entry, or of the latest round's start.
    pub at: DateTime<Utc>,
}

pub fn read(store: &Store, id: ProfileId, now: DateTime<Utc>) -> Option<WayBack> {
    let text = fs::read(store.folders.way_back()).ok()?;
    let (owner, way): (i64, WayBack) = serde_json::from_slice(&text).ok()?;
    let is_fresh = now - way.at < TimeDelta::milliseconds(LONGEST_ROUND.cast_signed());
    (owner == id.0 && is_fresh).then_some(way)
}

/// A disk that refuses is told of by the database.
pub(super) fn write(store: &Store, id: ProfileId, way: Option<WayBack>) {
    let path = store.folders.way_back();
    match way {
        Some(way) => drop(write_atomically(&path, json(&(id.0, way)).as_bytes())),
        None => drop(fs::remove_file(path)),
    }
}
