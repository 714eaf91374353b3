//! Keeping Slint's models up to date while writing only the rows that changed.

use slint::{Model, ModelRc, VecModel};

/// Gives the model to set: the current one, changed in place wherever it can be.
pub fn updated<T>(current: ModelRc<T>, rows: impl IntoIterator<Item = T>) -> ModelRc<T>
where
    T: Clone + PartialEq + 'static,
{
    let Some(model) = current.as_any().downcast_ref::<VecModel<T>>() else {
        return fresh(rows);
    };
    let mut count = 0;
    for row in rows {
        match model.row_data(count) {
            None => model.push(row),
            Some(shown) if shown != row => model.set_row_data(count, row),
            Some(_) => {}
        }
        count += 1;
    }
    for surplus in (count..model.row_count()).rev() {
        model.remove(surplus);
    }
    current
}

/// Like [`updated`] for rows in the order of their identities. Each keeps its own element in the
/// window as others come and go, so that it glides when it moves.
pub fn updated_by_identity<T>(
    current: ModelRc<T>,
    rows: impl IntoIterator<Item = T>,
    identity: fn(&T) -> i32,
) -> ModelRc<T>
where
    T: Clone + PartialEq + 'static,
{
    let Some(model) = current.as_any().downcast_ref::<VecModel<T>>() else {
        return fresh(rows);
    };
    let rows: Vec<T> = rows.into_iter().collect();
    for (place, row) in rows.iter().enumerate() {
        let shown = || model.row_data(place).map(|shown| identity(&shown));
        while shown().is_some_and(|shown| shown < identity(row)) {
            model.remove(place);
        }
        if shown() != Some(identity(row)) {
            model.insert(place, row.clone());
        }
    }
    updated(current, rows)
}

pub fn fresh<T: Clone + 'static>(rows: impl IntoIterator<Item = T>) -> ModelRc<T> {
    ModelRc::new(rows.into_iter().collect::<VecModel<T>>())
}
