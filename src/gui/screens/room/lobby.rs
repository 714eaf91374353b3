//! The lobby of Versus, and the games that it offers.

use slint::ComponentHandle;

use super::{ladder, podium};
use crate::app::screens::room::RoomScreen;
use crate::app::services::NUMBERED;
use crate::explain::format;
use crate::game::GameKind;
use crate::game::versus::{self, Map, bots};
use crate::gui::{ViewContext, cards, int, portrait, rows, ui};
use crate::i18n::{Message, msg};
use crate::room::{Chair, Choice, Lobby, Phrase, Presence};
use crate::rules::{Cell, Handicap};
use crate::{art, images};

const QUESTION_MARK: [&str; 9] = [
    ".#####.", "##...##", "##...##", "....##.", "...##..", "...##..", ".......", "...##..",
    "...##..",
];

pub fn show(context: ViewContext, screen: &RoomScreen) {
    let view = context.window.global::<ui::RoomView>();
    view.set_is_host(screen.room().is_host());
    view.set_is_shared(screen.is_shared());
    view.set_is_ready(screen.is_ready());
    view.set_has_chair(
        screen.is_shared()
            && screen.lobby().is_some_and(|it| it.chairs.iter().any(|it| it.is_yours)),
    );
    let phrases = Phrase::ALL.map(|phrase| context.say(&phrase.into()));
    view.set_phrases(rows::updated(view.get_phrases(), phrases));
    let Some(lobby) =
        screen.lobby().filter(|_| screen.round().is_none() && screen.shared_board().is_none())
    else {
        return;
    };
    let code = screen.room().code().map(ToString::to_string).unwrap_or_default();
    let halves = code.split_at(code.len() / 2);
    view.set_code(format!("{} {}", halves.0, halves.1).into());
    view.set_address(screen.address.as_str().into());
    show_game(context, screen, lobby);

    let chairs = (0..lobby.chairs.len()).map(|place| chair(context, screen, lobby, place));
    view.set_chairs(rows::updated(view.get_chairs(), chairs));
    view.set_has_free_chair(lobby.chairs.len() < lobby.most_chairs);
    view.set_can_add_person(screen.can_add_person());
    view.set_can_start(screen.can_start());
    view.set_can_climb(screen.can_climb());
    view.set_can_play_alone(screen.can_play_alone());
    view.set_status(context.say(&format::dotted(status(screen, lobby))));
}

fn show_game(context: ViewContext, screen: &RoomScreen, lobby: &Lobby) {
    let (view, rules) = (context.window.global::<ui::RoomView>(), lobby.rules);
    let mode = lobby.choice.map().map(|map| map.code().mode);
    let race = mode.filter(|mode| mode.game() == GameKind::Slide);
    let mut chosen = card(context, lobby, &lobby.choice);
    if let Some(mode) = race {
        view.set_columns(mode.variant().size.columns.into());
        view.set_rows(mode.variant().size.rows.into());
        chosen.name = format!("{} · {}", format::size(mode.variant().size), chosen.name).into();
    }
    let shared = lobby.shared_mode();
    if let Some((mode, plan)) = shared.and_then(|it| Some((it, it.plan()?))) {
        chosen = cards::of_plan(format::size(mode.variant().size).into(), &plan, "classic");
    }
    view.set_map(chosen);
    view.set_is_together(shared.is_some());
    view.set_in_turns(lobby.sharing.is_some_and(|it| it.in_turns));
    view.set_shared_size(lobby.sharing.map_or(0, |it| it.size.into()));
    view.set_is_slide(race.is_some());
    view.set_map_note(context.say(&match (shared, race) {
        (Some(shared), _) => (shared.family().help)(),
        (None, Some(_)) => msg!("Everyone gets the same scramble. The first to solve it wins."),
        (None, None) => {
            msg!("Join equal tiles with at most two bends. The first to clear the board wins.")
        }
    }));
    view.set_rounds(rules.rounds.into());
    view.set_items(rules.items);
    view.set_teams(rules.teams);
    view.set_is_even(rules.is_even);
    let items =
        race.is_none().then(|| if rules.items { msg!("With items") } else { msg!("No items") });
    view.set_rules(context.say(&match lobby.sharing {
        Some(sharing) if sharing.in_turns || race.is_some() => msg!("In turns"),
        Some(_) => msg!("All at once"),
        None => format::dotted([format::rounds(rules)].into_iter().chain(items)),
    }));

    if context.has_dialog {
        let offered = screen.maps(&context.services.user_images);
        let cards = offered.iter().map(|choice| card(context, lobby, choice));
        view.set_maps(rows::updated(view.get_maps(), cards));
    }
}

fn card(context: ViewContext, lobby: &Lobby, choice: &Choice) -> ui::MapCard {
    let blank = ui::MapCard { chosen: *choice == lobby.choice, ..Default::default() };
    let Some(map) = choice.map() else {
        return ui::MapCard {
            name: context.say(&msg!("Any map")),
            outline: cards::outline(question_mark()),
            columns: 7,
            rows: int(QUESTION_MARK.len()),
            ..blank
        };
    };
    match map.plan() {
        Some(plan) => {
            let name = context.say(&format::map_name(map.code().mode, &map.title));
            ui::MapCard { chosen: blank.chosen, ..cards::of_plan(name, &plan, &map.look) }
        }
        None => ui::MapCard {
            name: context.say(&picture_name(context, map)),
            picture: map.look.as_str().into(),
            ..blank
        },
    }
}

fn question_mark() -> impl Iterator<Item = Cell> {
    (1..).zip(QUESTION_MARK).flat_map(|(row, marks)| {
        marks.match_indices('#').map(move |(place, _)| Cell::new(row, place as u8 + 1))
    })
}

fn picture_name(context: ViewContext, map: &Map) -> Message {
    let drawn = art::pictures().iter().find(|it| it.key == map.look);
    match (drawn, context.services.user_images.photo(&map.look)) {
        (Some(picture), _) => Message::new(picture.name, Vec::new()),
        (None, Some(photo)) => photo.name.as_str().into(),
        _ if images::is_own(&map.look) => msg!("The host’s photo"),
        _ if map.look == NUMBERED => msg!("Numbered tiles"),
        _ => msg!("Surprise me"),
    }
}

fn chair(context: ViewContext, screen: &RoomScreen, lobby: &Lobby, place: usize) -> ui::ChairRow {
    let Chair { entrant, presence, is_yours, is_ready, speeds } = &lobby.chairs[place];
    let is_me = lobby.chairs.iter().position(|it| it.is_yours) == Some(place);
    let score = screen.tally.against(entrant);
    let note = match presence {
        Presence::Away => Some(msg!("Reconnecting…")),
        Presence::Gone => Some(msg!("Gone")),
        Presence::Here if is_me => {
            Some(format::dotted([msg!("You"), ladder::rating(screen.standing.rating)]))
        }
        Presence::Here if !is_ready => Some(msg!("Not ready")),
        Presence::Here if screen.room().is_host() && !is_yours => Some(msg!("Ready")),
        Presence::Here => score
            .filter(|_| lobby.sharing.is_none())
            .map(|it| msg!("You won {}, lost {}", it.wins, it.losses)),
    };
    let game = lobby.choice.map().map_or(GameKind::Link, |it| it.code().mode.game());
    let help = match (entrant.handicap, game) {
        (Handicap::Even(it), GameKind::Link) => {
            Some(msg!("+{} for each pair", format!("{:.1}", f32::from(it) / 100.0)))
        }
        (Handicap::Even(it), GameKind::Slide) => {
            Some(msg!("Tiles in place: {}", u32::from(it.div_ceil(100))))
        }
        _ => None,
    };
    let is_unmeasured = lobby.rules.is_even && speeds.at(game).is_none();
    let help = is_unmeasured.then(|| msg!("Speed not known yet")).or(help);
    // Only a profile of this computer has an avatar. The others go by the colour of their chair.
    let mut people = screen.people.iter();
    let here = people.find(|it| *is_yours && entrant.bot.is_none() && it.name == entrant.name);
    ui::ChairRow {
        portrait: here
            .map_or(ui::Portrait { avatar: 0, colour: int(place) }, |it| portrait(it.portrait)),
        name: context.say(&versus::label(&lobby.entrants(), place)),
        note: context.say_if_any(help.as_ref().filter(|_| entrant.bot.is_some()).or(note.as_ref())),
        help: context.say(&help.unwrap_or(msg!("No help"))),
        face: versus::face(&lobby.entrants(), place).unwrap_or_default().into(),
        strength: entrant
            .bot
            .filter(|_| *is_yours)
            .and_then(bots::rung)
            .map_or(0, |it| int(it + 1)),
        handicap: int(entrant.handicap.step().unwrap_or(0)),
        team: 1 + i32::from(entrant.is_second_team),
        removable: screen.can_arrange() && !is_me,
    }
}

fn status(screen: &RoomScreen, lobby: &Lobby) -> Vec<Message> {
    let has_chair = lobby.chairs.iter().any(|chair| chair.is_yours);
    let waiting = match (screen.room().time_to_return(), screen.room().is_host()) {
        (Some(left), _) => Some(msg!("Reconnecting: {} s", left.div_ceil(1000))),
        _ if screen.can_play_alone() => None,
        (None, true) if lobby.sharing.is_some() && lobby.chairs.len() < 2 => {
            Some(if screen.is_shared() {
                msg!("Waiting for someone to join.")
            } else {
                msg!("Add a player, or open a room.")
            })
        }
        (None, true) => lobby.unready().map(podium::unready),
        (None, false) if lobby.is_playing => Some(msg!("You will see the next round.")),
        (None, false) if has_chair && !screen.is_ready() => None,
        (None, false) if has_chair => Some(msg!("Waiting for the host to start.")),
        (None, false) => Some(msg!("The seats are taken, so you will watch.")),
    };
    let watching = (lobby.spectators > 0).then(|| msg!("Watching: {}", lobby.spectators));
    watching.into_iter().chain(waiting).collect()
}
