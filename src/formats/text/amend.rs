//! Changing values in a person's TOML, with their comments, order and spelling of keys kept.

use toml_edit::{DocumentMut, Item, Key, Table, TableLike, Value};

use super::form::plain_key;
use super::tidy::tidy;

/// A key as a [`Form`](super::Form) names it, with its new value.
pub struct Amendment<'a> {
    pub key: &'a str,
    pub value: Value,
    /// Goes above the key, if that has to be added.
    pub comment: String,
}

/// Gives strict TOML, or `None` if the text cannot be read or has a value where a table belongs.
pub fn amend<'a>(
    text: &str,
    amendments: impl IntoIterator<Item = Amendment<'a>>,
) -> Option<String> {
    let mut document: DocumentMut = tidy(text).parse().ok()?;
    for amendment in amendments {
        match find(document.as_table_mut(), amendment.key) {
            Some(value) => {
                let comments = value.decor().clone();
                *value = amendment.value;
                *value.decor_mut() = comments;
            }
            None => add(&mut document, amendment)?,
        }
    }
    Some(document.to_string())
}

fn find<'a>(table: &'a mut dyn TableLike, key: &str) -> Option<&'a mut Value> {
    table
        .iter_mut()
        .find_map(|(name, item)| match key.strip_prefix(&plain_key(&name))? {
            "" => item.as_value_mut(),
            rest => find(item.as_table_like_mut()?, rest.strip_prefix('.')?),
        })
}

fn add(document: &mut DocumentMut, amendment: Amendment) -> Option<()> {
    let (parent, name) = match amendment.key.split_once('.') {
        None => (document.as_item_mut(), amendment.key),
        Some((heading, name)) => {
            let typed = document
                .iter()
                .find(|(typed, _)| plain_key(typed) == heading);
            let heading = typed.map_or(heading, |(typed, _)| typed).to_owned();
            let table = document.entry(&heading).or_insert(Table::new().into());
            (table, name)
        }
    };
    let mut key = Key::new(name);
    if let Item::Table(table) = parent {
        let gap = if table.is_empty() { "" } else { "\n" };
        let comment = format!("{gap}# {}\n", amendment.comment);
        key.leaf_decor_mut().set_prefix(comment);
    }
    let entry = parent.as_table_like_mut()?.entry_format(&key);
    entry.or_insert(amendment.value.into());
    Some(())
}
