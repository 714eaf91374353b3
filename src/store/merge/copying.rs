//! Reading the rows of another database, and writing them under the ids that they have here.

use std::collections::HashMap;

use rusqlite::types::{ToSqlOutput, ValueRef};
use rusqlite::{Connection, Params, Row, params_from_iter};

use crate::store::columns::execute;
use crate::store::fault::Fault;
use crate::store::ids::ProfileId;

/// For each profile that has been joined to another, the one that it is now.
#[derive(Default)]
pub(in crate::store) struct Heirs(pub(super) HashMap<ProfileId, ProfileId>);

impl Heirs {
    pub fn of(&self, mut profile: ProfileId) -> ProfileId {
        while let Some(&heir) = self.0.get(&profile) {
            profile = heir;
        }
        profile
    }

    /// The younger is the heir, so that every computer chooses alike.
    pub(super) fn join(&mut self, one: ProfileId, other: ProfileId) {
        let (one, other) = (self.of(one), self.of(other));
        if one != other {
            self.0.insert(one.min(other), one.max(other));
        }
    }
}

/// Passes over a row that the database refuses.
pub(super) fn each_row(
    from: &Connection,
    query: &str,
    values: impl Params,
    mut take: impl FnMut(&Row) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let unread = |error| Fault::from(error).elsewhere();
    let mut statement = from.prepare_cached(query).map_err(unread)?;
    let mut rows = statement.query(values).map_err(unread)?;
    while let Some(row) = rows.next().map_err(unread)? {
        match take(row) {
            Ok(()) | Err(Fault::Statement(_)) => {}
            Err(fault) => return Err(fault),
        }
    }
    Ok(())
}

/// Runs a statement on the row's values, with each profile's heir in its place. `key` takes the
/// place of the first value.
pub(super) fn insert_for(
    to: &Connection,
    statement: &str,
    row: &Row,
    heirs: &Heirs,
    key: Option<ValueRef>,
) -> Result<(), Fault> {
    let value = |column| {
        let value = match (row.as_ref().column_name(column)?, row.get_ref(column)?) {
            ("profile" | "here", ValueRef::Integer(id)) => {
                ValueRef::Integer(heirs.of(ProfileId(id)).0)
            }
            (_, value) => key.filter(|_| column == 0).unwrap_or(value),
        };
        Ok(ToSqlOutput::Borrowed(value))
    };
    let values: rusqlite::Result<Vec<_>> = (0..row.as_ref().column_count()).map(value).collect();
    execute(to, statement, params_from_iter(values?))?;
    Ok(())
}
