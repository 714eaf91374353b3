//! The tables as the database itself lists them, so that none is ever left out of a copy.

use std::sync::OnceLock;

use rusqlite::{Connection, Result};

use super::columns::rows;
use super::database;
use super::fault::Fault;

pub(super) struct Table {
    pub name: String,
    pub columns: Vec<String>,
    pub primary_key: Vec<String>,
    pub has_rowid: bool,
    pub indexes: Vec<String>,
    pub links: Vec<Link>,
}

/// A foreign key. Its columns hold the parent's primary key.
pub(super) struct Link {
    pub parent: String,
    pub columns: Vec<String>,
}

impl Table {
    fn read(db: &Connection, name: String, has_rowid: bool) -> Result<Self> {
        let names = |query| rows(db, query, [&name], |row| row.get::<_, String>(0));
        let links = r#"SELECT "table", group_concat("from", ' ' ORDER BY seq)
            FROM pragma_foreign_key_list(?) GROUP BY id"#;
        Ok(Self {
            columns: names("SELECT name FROM pragma_table_info(?)")?,
            primary_key: names("SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk")?,
            indexes: names("SELECT name FROM pragma_index_list(?) WHERE NOT partial")?,
            links: rows(db, links, [&name], |row| {
                let (parent, columns): (String, String) = row.try_into()?;
                let columns = columns.split(' ').map(String::from).collect();
                Ok(Link { parent, columns })
            })?,
            has_rowid,
            name,
        })
    }

    pub fn link_to(&self, parent: &str) -> Option<&Link> {
        self.links.iter().find(|link| link.parent == parent)
    }

    /// Fills the first `count` columns, and leaves a row that is there already as it is.
    pub fn insert(&self, count: usize) -> String {
        let (name, columns) = (&self.name, self.columns[..count].join(", "));
        let marks = marks(count);
        format!("INSERT INTO {name} ({columns}) VALUES ({marks}) ON CONFLICT DO NOTHING")
    }
}

/// Those that the migrations make. A file may also have tables that are not ours.
pub(super) fn own_tables() -> Result<&'static [Table], Fault> {
    static TABLES: OnceLock<Vec<Table>> = OnceLock::new();
    if let Some(tables) = TABLES.get() {
        return Ok(tables);
    }
    let tables = tables(&database::in_memory(None)?)?;
    Ok(TABLES.get_or_init(|| tables))
}

/// Parents come before their children, and otherwise the order is by name. So `bests` is filled
/// before `results`, whose trigger can then only improve on it.
pub(super) fn tables(db: &Connection) -> Result<Vec<Table>> {
    let query = "SELECT name, NOT wr FROM pragma_table_list
        WHERE schema = 'main' AND type = 'table' AND name NOT GLOB 'sqlite_*' ORDER BY name";
    let mut waiting = rows(db, query, [], |row| Table::read(db, row.get(0)?, row.get(1)?))?;
    let mut sorted = Vec::new();
    while !waiting.is_empty() {
        let is_ready =
            |table: &Table| waiting.iter().all(|other| table.link_to(&other.name).is_none());
        let next = waiting.iter().position(is_ready).unwrap_or(0);
        sorted.push(waiting.remove(next));
    }
    Ok(sorted)
}

/// `?, ?, ?`
pub(super) fn marks(count: usize) -> String {
    vec!["?"; count].join(", ")
}

/// The condition that these columns equal as many values.
pub(super) fn matching(columns: &[String]) -> String {
    format!("({}) = ({})", columns.join(", "), marks(columns.len()))
}
