//! Rows as a CSV file that spreadsheets open.

use serde::Serialize;

/// Excel takes a file for UTF-8 only if it starts with a byte-order mark.
pub fn csv(header: &str, rows: impl IntoIterator<Item = impl Serialize>) -> String {
    let mut writer = csv::WriterBuilder::new()
        .has_headers(false)
        .terminator(csv::Terminator::CRLF)
        .from_writer(format!("\u{feff}{header}\r\n").into_bytes());
    for row in rows {
        writer.serialize(row).expect("a row is flat, and goes to memory");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}
