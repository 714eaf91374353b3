//! A link-match board as programming exercises give it: its size, its rows, and then queries.

use super::cells::{Row, TIMES};
use super::error::{BoardFlaw, BoardTextError};

/// The row and the column of two cells.
const QUERY: usize = 4;

pub struct Exercise<'a> {
    pub size_line: usize,
    pub board: &'a [Row],
    pub first_query_line: Option<usize>,
}

/// `None` unless a size comes first, and a row of that width after it.
pub fn read(lines: &[Row]) -> Result<Option<Exercise<'_>>, BoardTextError> {
    let lines = match lines {
        // Some say first how many boards there are.
        [boards, rest @ ..] if boards.words == ["1"] => rest,
        _ => lines,
    };
    let [size, top, ..] = lines else {
        return Ok(None);
    };
    let columns = top.words.len();
    let rows = match numbers(size).as_deref() {
        Some(&[side]) if side == columns => side,
        Some(&[rows, it] | &[it, rows]) if it == columns => rows,
        _ => return Ok(None),
    };
    if rows == 0 || columns < 2 {
        return Ok(None);
    }
    let (board, rest) = lines[1..].split_at(rows.min(lines.len() - 1));
    let misfit = board
        .iter()
        .find(|row| row.words.len() != columns)
        .or(board.last().filter(|_| board.len() < rows))
        .or_else(|| first_stranger(rest, columns));
    // A size that is as wide as the board may be its first row.
    let has_query = rest.iter().any(is_query);
    if size.words.len() == columns && (misfit.is_some() || !has_query) {
        return Ok(None);
    }
    if let Some(row) = misfit {
        let flaw = BoardFlaw::NotAsSized { size_line: size.line, rows, columns };
        return Err(BoardTextError::Line(row.line, flaw));
    }
    Ok(Some(Exercise {
        size_line: size.line,
        board,
        first_query_line: rest.first().map(|row| row.line).filter(|_| has_query),
    }))
}

/// The first line that is neither the count of the queries, one of them, nor the zeros that end them.
fn first_stranger(lines: &[Row], columns: usize) -> Option<&Row> {
    let count = lines.first().and_then(numbers).filter(|it| it.len() == 1);
    let lines = &lines[usize::from(count.is_some())..];
    let most = match count {
        Some(count) => count[0],
        // With no count before it, a query would look like one more row.
        None if columns == QUERY => 0,
        None => usize::MAX,
    };
    let queries = lines.iter().take(most).take_while(|row| is_query(row));
    let is_end = |row: &Row| row.words.len() != columns && row.words.iter().all(|it| it == "0");
    lines[queries.count()..].iter().find(|row| !is_end(row))
}

fn is_query(row: &Row) -> bool {
    numbers(row).is_some_and(|it| it.len() == QUERY)
}

fn numbers(row: &Row) -> Option<Vec<usize>> {
    let words = row.words.iter().flat_map(|word| word.split(TIMES));
    let words = words.filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok()).collect()
}
