//! What both games show at the table, and the sliding puzzle's board.

use std::rc::Rc;

use slint::{ComponentHandle, ModelRc};

use super::{Stage, byte, int, link_board, result};
use crate::app::{Control, Cue, Input, Look, Table};
use crate::formats::settings::Numbers;
use crate::game::{Game, Mode};
use crate::gui::easel::Easel;
use crate::gui::{Gui, deed, format, rows, ui};
use crate::i18n::msg;
use crate::rules::Cell;
use crate::rules::slide;

#[derive(Default)]
pub struct Shown {
    pub link: link_board::Shown,
    /// The table and stage whose tiles the window has.
    board: Option<(u64, u8)>,
    /// The table and look that the easel is dressed for.
    look: Option<(u64, String)>,
    is_over: bool,
}

pub fn cell(row: i32, column: i32) -> Cell {
    Cell::new(byte(row), byte(column))
}

pub fn connect(gui: &Rc<Gui>) {
    let view = gui.window.global::<ui::TableView>();
    view.on_click(deed!(gui, |app, row, column| app
        .input(Input::Click(cell(row, column)))));
    view.on_hover(deed!(gui, |app, row, column| app.hover(cell(row, column))));
    view.on_peek(deed!(gui, |app, held| app.peek(held)));
    view.on_seek(deed!(gui, |app, share| app.control_playback(Control::Seek(share))));
    view.on_control(deed!(gui, |app, control| app.control_playback(
        match control {
            ui::Control::PlayOrPause => Control::PlayOrPause,
            ui::Control::StepBack => Control::StepBack,
            ui::Control::StepForward => Control::StepForward,
            ui::Control::NextSpeed => Control::NextSpeed,
        }
    )));
}

impl Shown {
    pub fn show(&mut self, stage: Stage, cues: &[Cue], easel: &mut Easel) {
        let Some(table) = &stage.app.table else {
            return;
        };
        let board = (table.serial, table.game.outcome().stage);
        if self.board.replace(board) != Some(board) {
            // New models, so that the new tiles do not glide in from where the old ones were.
            stage
                .window
                .global::<ui::SlideView>()
                .set_tiles(ModelRc::default());
            self.link.clear(stage);
        }
        self.dress(stage, table, easel);
        show_figures(stage, table);
        show_companions(stage, table);
        match &table.game {
            Game::Link(game) => self.link.show(stage, table, game, cues, easel),
            Game::Slide(game) => show_slide(stage, table, game, easel),
        }
        let is_over = table.game.is_over() && table.playback.is_none();
        if is_over {
            result::show(stage, table, !self.is_over);
        }
        self.is_over = is_over;
    }

    fn dress(&mut self, stage: Stage, table: &Table, easel: &mut Easel) {
        let look = Some((table.serial, table.look_key.clone()));
        if self.look == look || matches!(table.look, Look::Loading) {
            return;
        }
        self.look = look;
        let (kinds, size) = match &table.game {
            Game::Link(game) => (game.plan().kinds.into(), game.board().size()),
            Game::Slide(game) => (0, game.board().size()),
        };
        easel.dress(&table.look, &table.look_key, kinds, size);
        stage
            .window
            .global::<ui::LinkView>()
            .set_look(easel.revision());
    }
}

fn show_figures(stage: Stage, table: &Table) {
    let (view, outcome) = (stage.window.global::<ui::TableView>(), table.game.outcome());
    view.set_is_slide(table.slide().is_some());
    view.set_phase(match table {
        Table {
            look: Look::Loading,
            ..
        } => ui::Phase::Loading,
        Table {
            playback: Some(_), ..
        } => ui::Phase::Playing,
        _ if table.game.is_over() => ui::Phase::Over,
        _ if table.paused => ui::Phase::Paused,
        _ if table.is_between_stages() => ui::Phase::BetweenStages,
        _ => ui::Phase::Playing,
    });
    view.set_title(stage.say(&format::game(table.mode(), &table.record.title)));
    // A Custom game's code does not hold its rules, so it is of no use to a friend.
    let code = Some(table.record.code).filter(|code| code.mode != Mode::Custom);
    view.set_code(code.map(|code| code.to_string()).unwrap_or_default().into());
    view.set_assisted(outcome.assisted);
    view.set_score(int(outcome.score));
    view.set_moves(int(outcome.moves));
    let time = table.time();
    let clock = match table.link().map(|game| game.time_left(time)) {
        Some(Some(left)) => format::seconds(left.next_multiple_of(1000)),
        Some(None) => format::seconds(time),
        None => format::tenths(time),
    };
    view.set_clock(clock.into());
}

/// The rival of a race, and the controls of a replay.
fn show_companions(stage: Stage, table: &Table) {
    let view = stage.window.global::<ui::TableView>();
    view.set_racing(table.rival.is_some());
    if let Some(rival) = &table.rival {
        let name = match rival.replay.profile.as_str() {
            "" => msg!("Guest"),
            name => crate::formats::text::excerpt(name).into(),
        };
        view.set_rival(stage.say(&name));
        view.set_rival_progress(rival.progress(table.time()));
        view.set_progress(table.game.progress());
    }
    view.set_watching(table.playback.is_some());
    if let Some(playback) = &table.playback {
        let (time, length) = (table.time(), playback.replay.outcome.ms);
        view.set_playback_running(playback.playing);
        view.set_playback_position((time as f32 / length.max(1) as f32).min(1.0));
        view.set_playback_speed(playback.speed_per_cent() as f32 / 100.0);
        view.set_playback_length(
            format!("{} / {}", format::seconds(time), format::seconds(length)).into(),
        );
    }
}

fn show_slide(stage: Stage, table: &Table, game: &slide::Game, easel: &Easel) {
    let (view, board, coach) = (
        stage.window.global::<ui::SlideView>(),
        game.board(),
        &table.coach,
    );
    view.set_columns(board.size().columns.into());
    view.set_rows(board.size().rows.into());
    view.set_gap_row(board.gap().row.into());
    view.set_gap_column(board.gap().column.into());
    view.set_has_picture(matches!(table.look, Look::Picture(_)));
    view.set_peeking(coach.peeking);
    view.set_solved(game.is_finished());
    view.set_solving(coach.is_solving());
    let is_coaching = coach.is_solving() || game.hint().is_some();
    let (way, is_optimal) = (coach.guide.remaining(board))
        .filter(|_| is_coaching)
        .unwrap_or_default();
    view.set_way(int(way));
    view.set_way_is_optimal(is_optimal);
    let tiles = (1..board.size().area() as u8).map(|number| ui::SlideTile {
        number: number.into(),
        row: board.cell_of(number).row.into(),
        column: board.cell_of(number).column.into(),
        hinted: game.hint() == Some(number),
        numbered: match stage.app.settings.numbers {
            Numbers::Auto => easel.needs_number(number),
            numbers => numbers == Numbers::Always,
        },
    });
    view.set_tiles(rows::updated(view.get_tiles(), tiles));
}
