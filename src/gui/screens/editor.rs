//! The level editor: what is drawn, the level's rules, and what is known of it.

use std::rc::Rc;

use slint::ComponentHandle;

use crate::app::Go;
use crate::app::screens::editor::{
    Brush, Drawing, EditorScreen, LevelRulesDialog, Symmetry, Verdict,
};
use crate::art;
use crate::explain::format;
use crate::formats::level::{Sketch, line};
use crate::gui::boards::falls::gravity;
use crate::gui::boards::link::{allowance, count};
use crate::gui::specials::special;
use crate::gui::ui::EditorSetting;
use crate::gui::{Gui, View, ViewContext, byte, cell, index_of, input, int, place, rows, ui};
use crate::i18n::{Message, msg};
use crate::rules::link::appraisal::Appraisal;
use crate::rules::link::{EMPTY, Goal, Gravity, KINDS, Mark, PlanError, Word};
use crate::rules::{Cell, Direction};

// Each list is in the order of the window's.
const BRUSHES: [Brush; 9] = [
    Brush::Tile,
    Brush::Mark(Mark::Stone),
    Brush::Mark(Mark::Ice),
    Brush::Mark(Mark::Lock),
    Brush::Mark(Mark::Veil),
    Brush::Eraser,
    Brush::Mark(Mark::Key),
    Brush::Mark(Mark::Fuse(1)),
    Brush::Mark(Mark::Gift),
];
const SYMMETRIES: [Symmetry; 3] = [Symmetry::None, Symmetry::LeftAndRight, Symmetry::FourWays];

/// Unless the board is fixed, the faces on the canvas are only for show.
const FACES_SHOWN: u8 = 5;

impl View for EditorScreen {
    fn connect(gui: &Rc<Gui>) {
        let view = gui.window.global::<ui::EditorView>();
        view.on_run(input!(gui, |editor, cx, command| match command {
            ui::EditorCommand::Rules => Go::push(LevelRulesDialog),
            ui::EditorCommand::AcceptProposal => editor.accept_proposal(cx).into(),
            ui::EditorCommand::Save => editor.save(cx).into(),
        }));
        view.on_set(
            input!(gui, |editor, cx, setting, value| editor.edit(cx, |it| set(it, setting, value)))
        );
        view.on_rename(input!(gui, |editor, cx, name| editor.edit(cx, |it| it
            .draft
            .sketch
            .name =
            name.into())));
        view.on_press(input!(gui, |editor, cx, row, column, erases| {
            editor.drawing.cursor = None;
            editor.edit(cx, |it| it.press(cell(row, column), erases))
        }));
        view.on_drag(
            input!(gui, |editor, cx, row, column| editor.edit(cx, |it| it.drag(cell(row, column))))
        );
        view.on_move(input!(gui, |editor, cx, right, down, paints| {
            let direction = match (right, down) {
                (1, _) => Some(Direction::Right),
                (-1, _) => Some(Direction::Left),
                (_, 1) => Some(Direction::Down),
                (_, -1) => Some(Direction::Up),
                _ => None,
            };
            editor.edit(cx, |it| it.move_cursor(direction, paints))
        }));
    }

    fn show(&self, context: ViewContext) {
        let (view, sketch) =
            (context.window.global::<ui::EditorView>(), &self.drawing.draft.sketch);
        let (size, toppling) = (sketch.shape.size(), sketch.toppling());
        view.set_name(sketch.name.as_str().into());
        view.set_columns(size.columns.into());
        view.set_rows(size.rows.into());
        let drawn = size.cells().map(|cell| (cell, sketch.shape.word(cell)));
        let for_show = FACES_SHOWN.min(sketch.kinds().max(1));
        let unpaired = match self.verdict {
            Verdict::Flawed(PlanError::Unpaired(cell)) => Some(sketch.shape.word(cell).kind),
            _ => None,
        };
        let painted =
            drawn.filter(|it| it.1 != Word::default()).map(|(cell, word)| ui::PaintedCell {
                row: cell.row.into(),
                column: cell.column.into(),
                kind: if sketch.shape.is_fixed() {
                    word.kind.saturating_sub(1).into()
                } else {
                    ((2 * cell.row + cell.column) % for_show).into()
                },
                special: special(word.mark),
                fuse: word.mark.and_then(Mark::fuse).unwrap_or(0).into(),
                is_at_fault: toppling.contains(&cell) || unpaired == Some(word.kind),
            });
        view.set_cells(rows::updated_by_identity(view.get_cells(), painted, |it| {
            it.row << 8 | it.column
        }));
        show_cursor(context, self);
        view.set_brush(index_of(&BRUSHES, &self.drawing.brush));
        view.set_is_fixed(sketch.shape.is_fixed());
        view.set_face(i32::from(self.drawing.face) - 1);
        view.set_symmetry(index_of(&SYMMETRIES, &self.drawing.symmetry));

        let is_playable = !matches!(self.verdict, Verdict::Flawed(_));
        let level = sketch.level(&context.say(&msg!("My level"))).ok().filter(|_| is_playable);
        view.set_line(level.as_ref().map(line::write).unwrap_or_default().into());
        view.set_is_flawed(!toppling.is_empty() || !is_playable && sketch.shape.tiles() > 0);
        let topples = is_playable && !toppling.is_empty();
        view.set_verdict(context.say(&if topples {
            msg!("Gravity will topple this shape: the tiles in red frames have nothing to rest on.")
        } else {
            verdict(self)
        }));
        view.set_proposal(context.say_if_any(proposal(self).filter(|_| !topples).as_ref()));
        show_rules(context, sketch);
    }
}

fn set(drawing: &mut Drawing, setting: EditorSetting, value: i32) {
    match setting {
        EditorSetting::Brush => {
            BRUSHES.get(place(value)).into_iter().for_each(|&it| drawing.take(it))
        }
        EditorSetting::Face => {
            drawing.face = (1 + value.rem_euclid((*KINDS.end()).into())) as u16;
            drawing.set_fixed(true);
        }
        EditorSetting::Fixed => drawing.set_fixed(value == 1),
        EditorSetting::Symmetry => pick(&mut drawing.symmetry, &SYMMETRIES, value),
        _ => drawing.change(|sketch| set_rule(sketch, setting, value)),
    }
}

fn set_rule(sketch: &mut Sketch, setting: EditorSetting, value: i32) {
    let (size, count) = (sketch.shape.size(), value.try_into().unwrap_or(0));
    match setting {
        EditorSetting::Brush
        | EditorSetting::Face
        | EditorSetting::Fixed
        | EditorSetting::Symmetry => {}
        EditorSetting::Columns => sketch.shape.resize(byte(value), size.rows),
        EditorSetting::Rows => sketch.shape.resize(size.columns, byte(value)),
        EditorSetting::Kinds => sketch.kinds = Some(byte(value)),
        EditorSetting::TileSet => pick(&mut sketch.tiles, &art::tile_set_keys(), value),
        EditorSetting::Gravity => pick(&mut sketch.gravity, &Gravity::ALL, value),
        EditorSetting::Goal => pick(&mut sketch.goal, &Goal::ALL, value),
        // The seconds that are left score, so the stars of another clock would not fit.
        EditorSetting::Seconds => {
            (sketch.seconds, sketch.stars) = ((value > 0).then_some(value.unsigned_abs()), None)
        }
        EditorSetting::Hints => sketch.tools[0] = allowance(value),
        EditorSetting::Bombs => sketch.tools[1] = allowance(value),
        EditorSetting::Refreshes => sketch.tools[2] = allowance(value),
        EditorSetting::Ice => sketch.scatter.ice = count,
        EditorSetting::Locks => sketch.scatter.locks = count,
        EditorSetting::Fuses => sketch.scatter.fuses = count,
        EditorSetting::Veils => sketch.scatter.veils = count,
        EditorSetting::Gifts => sketch.scatter.gifts = count,
    }
}

fn pick<T: Copy, U: From<T>>(target: &mut U, list: &[T], index: i32) {
    if let Some(&picked) = usize::try_from(index).ok().and_then(|it| list.get(it)) {
        *target = picked.into();
    }
}

fn show_rules(context: ViewContext, sketch: &Sketch) {
    let view = context.window.global::<ui::EditorView>();
    let sets = art::tile_sets()
        .iter()
        .map(|set| ui::SetChoice { key: set.key.into(), name: context.name(set.name) });
    view.set_sets(rows::updated(view.get_sets(), sets));
    view.set_tile_set(index_of(&art::tile_set_keys(), &sketch.tiles.as_str()));
    view.set_kinds(sketch.kinds().into());
    let gravities = Gravity::ALL.map(|one| gravity(context, one));
    view.set_gravities(rows::updated(view.get_gravities(), gravities));
    view.set_gravity(index_of(&Gravity::ALL, &sketch.gravity));
    view.set_goal(index_of(&Goal::ALL, &sketch.goal));
    view.set_seconds(int(sketch.seconds.unwrap_or(0)));
    view.set_clock(context.say(&format::time_limit(sketch.seconds)));
    let stars = sketch.stars.map(|[two, three]| msg!("Stars at {} and {} points.", two, three));
    view.set_stars(context.say_if_any(stars.as_ref()));
    view.set_tools(rows::updated(view.get_tools(), sketch.tools.map(count)));
    view.set_scattered(rows::updated(view.get_scattered(), sketch.scatter.counts().map(i32::from)));
}

fn show_cursor(context: ViewContext, editor: &EditorScreen) {
    let (view, shape) =
        (context.window.global::<ui::EditorView>(), &editor.drawing.draft.sketch.shape);
    let cursor = editor.drawing.cursor.filter(|&cell| shape.size().contains(cell));
    let shown = cell(view.get_cursor_row(), view.get_cursor_column());
    if let Some(cursor) = cursor.filter(|&cursor| cursor != shown) {
        let word = shape.word(cursor);
        let tile = match word.kind {
            EMPTY => msg!("empty"),
            face if shape.is_fixed() => msg!("Face {}", u32::from(face)),
            _ => msg!("Tile"),
        };
        let name = format::marked(tile, word.mark);
        context.announce(&msg!("{}, row {}, column {}", name, cursor.row, cursor.column));
    }
    let cursor = cursor.unwrap_or(Cell::new(0, 0));
    view.set_cursor_row(cursor.row.into());
    view.set_cursor_column(cursor.column.into());
}

fn verdict(editor: &EditorScreen) -> Message {
    let sketch = &editor.drawing.draft.sketch;
    let tiles = msg!("{} tiles", sketch.shape.tiles());
    match editor.verdict {
        Verdict::Flawed(PlanError::NoTiles) => {
            msg!(
                "Pick a brush above, and draw on the board. The arrow keys and the space bar draw too."
            )
        }
        Verdict::Flawed(flaw) => flaw.into(),
        Verdict::Fixed(luck) => format::dotted([
            tiles,
            msg!("Picking pairs at random clears it about {} times in 100.", luck),
        ]),
        Verdict::Pending => format::dotted([tiles, msg!("The model player is trying it…")]),
        Verdict::Appraised(appraisal) => {
            format::dotted([tiles].into_iter().chain(difficulty(sketch, appraisal)))
        }
    }
}

/// By the games lost where there is a clock, and by the time for a pair where there is none.
fn difficulty(sketch: &Sketch, Appraisal { won, usual_seconds, .. }: Appraisal) -> [Message; 2] {
    let usual = usual_seconds.filter(|_| sketch.seconds.is_none() && won >= 90);
    let (rank, figure) = match usual {
        Some(seconds) => {
            let for_a_pair = 2 * seconds as usize / sketch.shape.tiles().max(1);
            let time = format::seconds(u64::from(seconds) * 1000);
            (for_a_pair.saturating_sub(2).min(2), msg!("The model player needs about {}.", time))
        }
        None => {
            let rank = [90, 65, 30].iter().filter(|&&least| won < least).count();
            (rank, msg!("The model player wins {}%.", won))
        }
    };
    let names = [msg!("Easy"), msg!("Medium"), msg!("Hard"), msg!("Insane")];
    [names[rank].clone(), figure]
}

/// Unless the level has them already.
fn proposal(editor: &EditorScreen) -> Option<Message> {
    let (Verdict::Appraised(appraisal), sketch) = (editor.verdict, &editor.drawing.draft.sketch)
    else {
        return None;
    };
    let (seconds, stars) = appraisal.proposal?;
    let time = format::time_limit(Some(seconds));
    ((sketch.seconds, sketch.stars) != (Some(seconds), Some(stars))).then(|| {
        msg!("Proposed: a limit of {}, and stars at {} and {} points.", time, stars[0], stars[1])
    })
}
