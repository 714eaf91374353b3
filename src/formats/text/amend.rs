//! Changing values in a person's TOML, with their comments, order and spelling of keys kept.

use toml_edit::{DocumentMut, Item, Key, Table, TableLike, Value};

use super::form::plain_key;
use super::tidy::tidy;

/// A key as a [`Form`](super::Form) names it, with its new value.
pub struct Amendment<'a> {
    pub key: &'a str,
    /// `None` takes the key out.
    pub value: Option<Value>,
    /// Goes above the key, if that has to be added. It may be empty.
    pub comment: String,
}

/// Gives strict TOML, or `None` if the text cannot be read or has a value where a table belongs.
pub fn amend<'a>(
    text: &str,
    amendments: impl IntoIterator<Item = Amendment<'a>>,
) -> Option<String> {
    let mut document: DocumentMut = tidy(text).parse().ok()?;
    for Amendment { key, value, comment } in amendments {
        match (find(document.as_table_mut(), key), value) {
            (Some(Item::Value(old)), Some(mut new)) => {
                *new.decor_mut() = old.decor().clone();
                *old = new;
            }
            (Some(item), None) => *item = Item::None,
            (_, Some(new)) => add(&mut document, key, new, &comment)?,
            (None, None) => {}
        }
    }
    Some(document.to_string())
}

fn find<'a>(table: &'a mut dyn TableLike, key: &str) -> Option<&'a mut Item> {
    table.iter_mut().find_map(|(name, item)| match key.strip_prefix(&plain_key(&name))? {
        "" => item.is_value().then_some(item),
        rest => find(item.as_table_like_mut()?, rest.strip_prefix('.')?),
    })
}

fn add(document: &mut DocumentMut, key: &str, value: Value, comment: &str) -> Option<()> {
    let (parent, name) = match key.split_once('.') {
        None => (document.as_item_mut(), key),
        Some((heading, name)) => {
            let typed = document.iter().find(|(typed, _)| plain_key(typed) == heading);
            let heading = typed.map_or(heading, |(typed, _)| typed).to_owned();
            (document.entry(&heading).or_insert(Table::new().into()), name)
        }
    };
    let mut key = Key::new(name);
    if let Item::Table(table) = parent
        && !comment.is_empty()
    {
        let gap = if table.is_empty() { "" } else { "\n" };
        key.leaf_decor_mut().set_prefix(format!("{gap}# {comment}\n"));
    }
    parent.as_table_like_mut()?.entry_format(&key).or_insert(value.into());
    Some(())
}
