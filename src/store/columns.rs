//! How the game's values are written in columns.

use chrono::{DateTime, Utc};
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, Type, ValueRef};
use rusqlite::{Connection, Error, Params, Result, Row, ToSql};

use super::ids::{MatchId, ProfileId, ResultId};
use crate::game::averages::Ending;
use crate::game::{Attempt, Code, Mode, Ruling, Standing};
use crate::rules::Millis;
use crate::rules::link::Pace;

/// Every row of a query, but for one whose values are garbled: it must not hide the rest.
pub(super) fn rows<T>(
    db: &Connection,
    query: &str,
    values: impl Params,
    read: impl FnMut(&Row) -> Result<T>,
) -> Result<Vec<T>> {
    db.prepare_cached(query)?
        .query_map(values, read)?
        .filter(|row| !matches!(row, Err(error) if error.sqlite_error().is_none()))
        .collect()
}

/// The first row of a query, if it has any.
pub(super) fn row<T>(
    db: &Connection,
    query: &str,
    values: impl Params,
    read: impl FnOnce(&Row) -> Result<T>,
) -> Result<Option<T>> {
    let mut statement = db.prepare_cached(query)?;
    statement.query(values)?.next()?.map(read).transpose()
}

/// Gives the number of rows changed.
pub(super) fn execute(db: &Connection, statement: &str, values: impl Params) -> Result<usize> {
    db.prepare_cached(statement)?.execute(values)
}

/// SQLite's integers are signed.
pub(super) fn signed(ms: Millis) -> i64 {
    ms.try_into().unwrap_or(i64::MAX)
}

pub(super) fn unsigned(number: i64) -> u64 {
    number.try_into().unwrap_or(0)
}

pub(super) fn moment(ms_since_1970: i64) -> DateTime<Utc> {
    DateTime::from_timestamp_millis(ms_since_1970).unwrap_or_default()
}

/// From the columns for mode and seed, which stand side by side.
pub(super) fn code(row: &Row, first: usize) -> Result<Code> {
    Ok(Code { mode: row.get(first)?, seed: row.get(first + 1)? })
}

pub(super) fn parsed<T>(
    row: &Row,
    column: usize,
    parse: impl FnOnce(&str) -> serde_json::Result<T>,
) -> Result<T> {
    parse(&row.get::<_, String>(column)?)
        .map_err(|error| Error::FromSqlConversionFailure(column, Type::Text, error.into()))
}

macro_rules! id_column {
    ($($id:ident),*) => {$(
        impl ToSql for $id {
            fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
                self.0.to_sql()
            }
        }

        impl FromSql for $id {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                value.as_i64().map(Self)
            }
        }
    )*};
}
id_column!(MatchId, ProfileId, ResultId);

pub(super) fn league(standing: Standing) -> Option<&'static str> {
    match standing {
        Standing::Clean => Some("clean"),
        Standing::Practice => Some("assisted"),
        Standing::Unranked => None,
    }
}

/// Stores each variant of an enum as a word.
macro_rules! word_column {
    ($name:ident: $($variant:ident = $word:literal),*) => {
        impl ToSql for $name {
            fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
                Ok(match self {
                    $(Self::$variant => $word.into(),)*
                })
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                match value.as_str()? {
                    $($word => Ok(Self::$variant),)*
                    _ => Err(FromSqlError::InvalidType),
                }
            }
        }
    };
}
word_column!(Ruling: Clean = "clean", Paused = "paused", Assisted = "assisted", Repeat = "repeat",
    Unranked = "unranked", Void = "void");
word_column!(Attempt: First = "first", Repeat = "repeat", Unranked = "unranked", Void = "void");
word_column!(Pace: Standard = "standard", Easygoing = "easygoing", Untimed = "untimed");
word_column!(Ending: Clean = "clean", Paused = "paused", Assisted = "assisted",
    Abandoned = "abandoned", Repeat = "repeat");

impl ToSql for Mode {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        Ok(self.to_string().into())
    }
}

impl FromSql for Mode {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_str()?.parse().map_err(|_| FromSqlError::InvalidType)
    }
}
