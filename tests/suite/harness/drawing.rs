//! Drawing in the level editor.

use linkslide::internals::gui::ui;
use slint::{ComponentHandle, LogicalPosition};

use super::Player;

impl Player {
    /// Clicks cells, each a row and a column.
    pub fn paint(&self, cells: &[[u8; 2]]) {
        let area = self.query().match_id("Canvas::paper").find_first().unwrap();
        let (corner, extent) = (area.absolute_position(), area.size());
        let editor = self.window().global::<ui::EditorView>();
        let share = |at: u8, count: i32| (f32::from(at) - 0.5) / count as f32;
        for &[row, column] in cells {
            self.click_at(LogicalPosition::new(
                corner.x + extent.width * share(column, editor.get_columns()),
                corner.y + extent.height * share(row, editor.get_rows()),
            ));
        }
    }

    /// From Home. The mirror draws the right half.
    pub fn draw_heart(&self) {
        self.go(&["My levels", "New level", "An empty board"]);
        for (row, columns) in (2..).zip([4..=6, 3..=7, 3..=7, 4..=7, 5..=7, 6..=7, 7..=7]) {
            self.paint(&Vec::from_iter(columns.map(|column| [row, column])));
        }
        self.click("Ice");
        self.paint(&[[4, 6]]);
    }
}
