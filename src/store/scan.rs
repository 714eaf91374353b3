//! Reaches every row of a damaged table that SQLite can still find.
//!
//! A query ends at the first broken page, but a search by key goes past it. So each run of sound
//! pages is entered at some key, and read from there in both directions.

use std::collections::HashSet;
use std::iter;

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Connection, Result, Row, ToSql, params_from_iter};

use super::schema::{Table, marks};

/// Each takes about 1,300 searches. Beyond these, only the keys that are known are tried.
const MOST_BREAKS_PROBED: usize = 64;

/// The values of a table's key columns, or of the first few.
pub(super) type Key = Vec<Part>;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Part {
    Number(i64),
    Text(String),
}

/// Gives `take` the values of each row, and `take` tells whether they made sense. `known` has keys
/// at which there should be rows, and whether they are all. The answer is the number of rows, if
/// the table is unbroken.
pub(super) fn every_row(
    db: &Connection,
    table: &Table,
    known: impl FnOnce() -> (Vec<Key>, bool),
    take: impl FnMut(&[ValueRef]) -> bool,
) -> Option<usize> {
    let mut scan = Scan {
        db,
        name: &table.name,
        key: if table.has_rowid { vec!["rowid".into()] } else { table.primary_key.clone() },
        take,
        taken: HashSet::new(),
        breaks: Vec::new(),
    };
    if let Some(count) = scan.run(&[], Way::Up) {
        return Some(count);
    }
    db.prepare(&format!("SELECT * FROM {}", table.name)).ok()?;
    scan.run(&[], Way::Down);
    let (known, are_all) = known();
    known.iter().for_each(|key| scan.enter(key));
    if are_all {
        return None;
    }
    // Ids are moments, so rows may lie near a known key even where no run has been entered.
    if scan.breaks.is_empty() {
        scan.breaks = known;
    }
    for _ in 0..MOST_BREAKS_PROBED {
        let Some(last) = scan.breaks.pop() else { break };
        around(&last).for_each(|key| scan.enter(&key));
    }
    None
}

/// The keys that a query gives before it fails, and whether it never did.
pub(super) fn keys(db: &Connection, query: &str) -> (Vec<Key>, bool) {
    let mut keys = Vec::new();
    let read = db.prepare(query).and_then(|mut statement| {
        let count = statement.column_count();
        let mut rows = statement.query_map([], |row| key(row, count))?;
        rows.try_for_each(|key| key.map(|key| keys.push(key)))
    });
    (keys, read.is_ok())
}

#[derive(Clone, Copy)]
enum Way {
    Up,
    Down,
}

struct Scan<'a, F> {
    db: &'a Connection,
    name: &'a str,
    key: Vec<String>,
    take: F,
    taken: HashSet<Key>,
    /// The last key of each run that ended at a broken page.
    breaks: Vec<Key>,
}

impl<F: FnMut(&[ValueRef]) -> bool> Scan<'_, F> {
    fn enter(&mut self, at: &Key) {
        if at.len() <= self.key.len() && !self.taken.contains(at) {
            self.run(at, Way::Up);
            self.run(at, Way::Down);
        }
    }

    /// Stops at a row that was taken before. Gives the number of rows if it reaches the end.
    fn run(&mut self, from: &[Part], way: Way) -> Option<usize> {
        let mut statement = self.db.prepare_cached(&self.query(from.len(), way)).ok()?;
        let (length, width) = (self.key.len(), statement.column_count());
        let mut rows = statement.query(params_from_iter(from)).ok()?;
        let (mut count, mut last) = (0, None);
        while let Ok(row) = rows.next() {
            let Some(row) = row else { return Some(count) };
            count += 1;
            let Ok(key) = key(row, length) else { continue };
            if self.taken.contains(&key) {
                return None;
            }
            let values: Result<Vec<_>> = (length..width).map(|at| row.get_ref(at)).collect();
            if values.is_ok_and(|values| (self.take)(&values)) {
                self.taken.insert(key.clone());
                last = Some(key);
            }
        }
        self.breaks.extend(last);
        None
    }

    fn query(&self, given: usize, way: Way) -> String {
        let (side, order) = match way {
            Way::Up => (">=", "ASC"),
            Way::Down => ("<", "DESC"),
        };
        let bound = match given {
            0 => String::new(),
            _ => format!("WHERE ({}) {side} ({})", self.key[..given].join(", "), marks(given)),
        };
        let (name, key) = (self.name, self.key.join(", "));
        let sorted = self.key.join(&format!(" {order}, "));
        format!("SELECT {key}, * FROM {name} NOT INDEXED {bound} ORDER BY {sorted} {order}")
    }
}

/// Keys on both sides of this one, each a sixteenth further away than the last.
fn around(key: &Key) -> impl Iterator<Item = Key> {
    let distances = iter::successors(Some(1_i64), |far| far.checked_add(1 + far / 16));
    distances.flat_map(|far| [far, -far]).filter_map(|step| {
        let (Part::Number(last), start) = key.split_last()? else {
            return None;
        };
        Some([start, &[Part::Number(last.checked_add(step)?)]].concat())
    })
}

fn key(row: &Row, length: usize) -> Result<Key> {
    (0..length).map(|column| row.get(column)).collect()
}

impl FromSql for Part {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        match value {
            ValueRef::Integer(number) => Ok(Self::Number(number)),
            ValueRef::Text(_) => String::column_result(value).map(Self::Text),
            _ => Err(FromSqlError::InvalidType),
        }
    }
}

impl ToSql for Part {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        match self {
            Self::Number(number) => number.to_sql(),
            Self::Text(text) => text.to_sql(),
        }
    }
}
