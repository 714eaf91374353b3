//! One board that everyone plays on, and what each has given.

use slint::ComponentHandle;

use crate::app::live::look;
use crate::app::screens::room::RoomScreen;
use crate::app::services::Look;
use crate::explain::format;
use crate::game::GameRef;
use crate::game::together::Share;
use crate::gui::boards::Style;
use crate::gui::{ImageCache, Seats, ViewContext, int, rows, ui};
use crate::i18n::{Message, msg};
use crate::room::SharedBoard;
use crate::rules::Cell;
use crate::rules::link::{Item, Tool};

pub fn scenery(context: ViewContext, screen: &RoomScreen) -> Option<String> {
    let (record, settings) =
        (&screen.shared_board()?.shared.record, &context.services.options.settings);
    let (_, look) = look::in_room(record, screen.photo.as_ref(), settings);
    look::scenery_of_boards((record.code.mode, 0), &look, settings).map(String::from)
}

pub fn draw(
    context: ViewContext,
    (screen, board): (&RoomScreen, &SharedBoard),
    seats: &mut Seats,
    images: &mut ImageCache,
) {
    let view = context.window.global::<ui::TogetherView>();
    let (record, game) = (&board.shared.record, board.shared.game.as_ref());
    let (key, look) =
        look::in_room(record, screen.photo.as_ref(), &context.services.options.settings);
    seats.take(&screen.live, 1);
    seats.dress(&key, &look, game, images);
    let style = Style {
        context,
        images,
        look: seats.look,
        is_large: true,
        is_blind: false,
        is_scored: false,
        is_played: false,
    };
    let shown = &mut seats.boards[0];
    match game {
        GameRef::Link(game) => {
            shown.take_cues(style, game, 0);
            shown.effects.keep(|_| !context.has_dialog && !screen.room().is_paused());
            shown.show_link(style, game, None);
            view.set_hints(game.held(Item::Tool(Tool::Hint)).into());
        }
        GameRef::Slide(game) => {
            shown.show_slide(style, game, matches!(look, Look::Picture(_)), &Default::default())
        }
    }
    view.set_board(ui::SeatBoard { link: shown.link.clone(), slide: shown.slide.clone() });
    show_players(context, board);
    show_state(context, screen, board);
}

fn show_players(context: ViewContext, board: &SharedBoard) {
    let view = context.window.global::<ui::TogetherView>();
    let seat_of = |player| board.hands.iter().position(|it| it.player == player);
    let shares = board.shared.shares.iter().enumerate();
    let shares = shares.filter(|it| board.is_over() || seat_of(it.0).is_some());
    let players = shares.map(|(player, share)| ui::Partner {
        number: int(player),
        name: context.say(&format::player(&share.name)),
        gave: context.say(&gave(board, share)),
        keys: context.say_if_any(seat_of(player).and_then(|it| keys(board, it)).as_ref()),
        has_turn: board.turn.is_some() && board.turn == seat_of(player) && !board.is_over(),
    });
    view.set_players(rows::updated(view.get_players(), players));
    let holds = board.hands.iter().flat_map(|hand| {
        let hold = move |(cell, is_cursor): (Option<Cell>, bool)| {
            let Cell { row, column } = cell?;
            Some(ui::Hold {
                row: row.into(),
                column: column.into(),
                player: int(hand.player),
                is_cursor,
            })
        };
        [(hand.cursor, true), (hand.selected, false)].into_iter().filter_map(hold)
    });
    view.set_holds(rows::updated(view.get_holds(), holds.collect::<Vec<_>>()));
}

fn gave(board: &SharedBoard, share: &Share) -> Message {
    match board.shared.game.as_ref() {
        GameRef::Link(_) => msg!("Pairs: {}", share.moves),
        GameRef::Slide(_) => msg!("Moves: {}", share.moves),
    }
}

/// What a seat plays with, where several at this screen play at once.
fn keys(board: &SharedBoard, seat: usize) -> Option<Message> {
    let place = board.yours.iter().position(|&it| it == seat)?;
    let all = [msg!("Pointer"), msg!("Arrows, Enter"), msg!("WASD, Space"), "IJKL, O".into()];
    all.into_iter().nth(place).filter(|_| board.turn.is_none() && board.yours.len() > 1)
}

fn show_state(context: ViewContext, screen: &RoomScreen, board: &SharedBoard) {
    let (view, mode) = (context.window.global::<ui::MatchView>(), board.shared.record.code.mode);
    view.set_phase(match () {
        () if board.is_over() => ui::RoundPhase::Over,
        () if screen.room().is_paused() => ui::RoundPhase::Paused,
        () => ui::RoundPhase::Playing,
    });
    view.set_is_slide(board.shared.game.as_ref().slide().is_some());
    view.set_watching(false);
    view.set_title(context.say(&format::game(mode, "")));
    let time = board.time(screen.room().time());
    view.set_round_name(format::seconds(time - time % 1000).into());
    view.set_heading(format::tenths(time).into());
    let away =
        screen.room().time_to_return().map(|it| msg!("Reconnecting: {} s", it.div_ceil(1000)));
    let has_turn = board.turn.and_then(|seat| board.shared.shares.get(board.hands[seat].player));
    let turn = has_turn.filter(|_| !board.is_over()).map(|it| match board.seat_of(0) {
        Some(_) => msg!("{}, it is your turn", format::player(&it.name)),
        None => msg!("Waiting for {}", format::player(&it.name)),
    });
    view.set_alert(context.say_if_any(away.or(turn).as_ref()));
    view.set_can_go_on(screen.can_start());
    view.set_can_adjourn(screen.can_adjourn());
    view.set_can_review(!screen.is_binding());
}
