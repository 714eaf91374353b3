//! The lobby of Versus, and the games that it offers.

use slint::ComponentHandle;

use super::context::{ViewContext, int, portrait};
use super::{cards, podium};
use crate::app::versus::{Venue, courses, lobby};
use crate::app::{Dialog, NUMBERED, Screen};
use crate::game::GameKind;
use crate::game::versus::{self, Course};
use crate::gui::{format, rows, ui};
use crate::i18n::{Message, msg};
use crate::room::{Chair, Choice, Lobby, Phrase, Presence};
use crate::rules::Cell;
use crate::{art, images};

const QUESTION_MARK: [&str; 9] = [
    ".#####.", "##...##", "##...##", "....##.", "...##..", "...##..", ".......", "...##..",
    "...##..",
];

pub fn show(context: ViewContext) {
    let (app, view) = (context.app, context.window.global::<ui::LobbyView>());
    let Some(venue) = app
        .venue
        .as_ref()
        .filter(|_| matches!(app.navigation.screen, Screen::Versus))
    else {
        return;
    };
    view.set_is_host(venue.room.is_host());
    view.set_is_shared(venue.is_shared());
    let phrases = Phrase::ALL.map(|phrase| context.say(&phrase.into()));
    view.set_phrases(rows::updated(view.get_phrases(), phrases));
    let Some(lobby) = venue.lobby().filter(|_| venue.bout().is_none()) else {
        return;
    };
    let code = venue
        .room
        .code()
        .map(ToString::to_string)
        .unwrap_or_default();
    let halves = code.split_at(code.len() / 2);
    view.set_code(format!("{} {}", halves.0, halves.1).into());
    view.set_address(venue.address.as_str().into());
    show_game(context, lobby);

    let chairs = (0..lobby.chairs.len()).map(|place| chair(context, venue, lobby, place));
    view.set_chairs(rows::updated(view.get_chairs(), chairs));
    view.set_has_free_chair(lobby.chairs.len() < lobby.most_chairs);
    view.set_can_add_person(venue.can_add_person());
    view.set_can_start(venue.can_start());
    view.set_can_play_alone(lobby::can_play_alone(venue));
    view.set_status(context.say(&format::dotted(status(venue, lobby))));
}

fn show_game(context: ViewContext, lobby: &Lobby) {
    let (view, rules) = (context.window.global::<ui::LobbyView>(), lobby.rules);
    let mode = lobby.choice.course().map(|course| course.code().mode);
    let race = mode.filter(|mode| mode.game() == GameKind::Slide);
    let mut chosen = card(context, lobby, &lobby.choice);
    if let Some(mode) = race {
        view.set_columns(mode.variant().size.columns.into());
        view.set_rows(mode.variant().size.rows.into());
        chosen.name = format!("{} · {}", format::size(mode.variant().size), chosen.name).into();
    }
    view.set_course(chosen);
    view.set_is_slide(race.is_some());
    view.set_course_note(context.say(&match race {
        Some(_) => msg!("Everyone gets the same scramble. The first to solve it wins."),
        None => msg!("Join equal tiles with at most two bends. The first to clear the board wins."),
    }));
    view.set_rounds(rules.rounds.into());
    view.set_items(rules.items);
    view.set_teams(rules.teams);
    let items = race.is_none().then(|| match rules.items {
        true => msg!("With items"),
        false => msg!("No items"),
    });
    view.set_rules(context.say(&format::dotted(
        [format::rounds(rules)].into_iter().chain(items),
    )));

    let mut dialogs = context.app.navigation.dialogs().iter();
    if dialogs.any(|dialog| matches!(dialog, Dialog::Courses(_))) {
        let offered = courses::on_offer(context.app);
        let cards = offered.iter().map(|choice| card(context, lobby, choice));
        view.set_courses(rows::updated(view.get_courses(), cards));
    }
}

fn card(context: ViewContext, lobby: &Lobby, choice: &Choice) -> ui::CourseCard {
    let blank = ui::CourseCard {
        chosen: *choice == lobby.choice,
        ..Default::default()
    };
    let Some(course) = choice.course() else {
        return ui::CourseCard {
            name: context.say(&msg!("Any map")),
            outline: cards::outline(question_mark()),
            columns: 7,
            rows: int(QUESTION_MARK.len()),
            ..blank
        };
    };
    match course.plan() {
        Some(plan) => {
            let name = context.say(&format::course(course.code().mode, &course.title));
            ui::CourseCard {
                chosen: blank.chosen,
                ..cards::of_plan(name, &plan, &course.look)
            }
        }
        None => ui::CourseCard {
            name: context.say(&picture_name(context, course)),
            picture: course.look.as_str().into(),
            ..blank
        },
    }
}

fn question_mark() -> impl Iterator<Item = Cell> {
    (1..).zip(QUESTION_MARK).flat_map(|(row, marks)| {
        (marks.match_indices('#')).map(move |(place, _)| Cell::new(row, place as u8 + 1))
    })
}

fn picture_name(context: ViewContext, course: &Course) -> Message {
    let drawn = art::pictures().iter().find(|it| it.key == course.look);
    let mut photos = context.app.user_images.photos.iter();
    match (drawn, photos.find(|(photo, _)| photo.key == course.look)) {
        (Some(picture), _) => Message::new(picture.name, Vec::new()),
        (None, Some((photo, _))) => photo.name.as_str().into(),
        _ if images::is_own(&course.look) => msg!("The host’s photo"),
        _ if course.look == NUMBERED => msg!("Numbered tiles"),
        _ => msg!("Surprise me"),
    }
}

fn chair(context: ViewContext, venue: &Venue, lobby: &Lobby, place: usize) -> ui::ChairRow {
    let Chair {
        entrant,
        presence,
        is_yours,
    } = &lobby.chairs[place];
    let is_me = lobby.chairs.iter().position(|it| it.is_yours) == Some(place);
    let score = venue.tally.against(entrant);
    let note = match presence {
        Presence::Away => Some(msg!("Reconnecting…")),
        Presence::Gone => Some(msg!("Gone")),
        Presence::Here if is_me => Some(msg!("You")),
        Presence::Here => score.map(|it| msg!("You won {}, lost {}", it.wins, it.losses)),
    };
    // Only a profile of this computer has an avatar. The others go by the colour of their chair.
    let mut people = venue.people.iter().map(|it| {
        if it.id == context.app.profile.id {
            &context.app.profile
        } else {
            it
        }
    });
    let here = people.find(|it| *is_yours && entrant.bot.is_none() && it.name == entrant.name);
    ui::ChairRow {
        portrait: here.map_or(
            ui::Portrait {
                avatar: 0,
                colour: int(place),
            },
            |it| portrait(it.portrait),
        ),
        name: context.say(&versus::label(&lobby.entrants(), place)),
        note: context.say_if_any(note.as_ref()),
        is_bot: entrant.bot.is_some(),
        strength: entrant.bot.filter(|_| *is_yours).unwrap_or(0).into(),
        handicap: int(entrant.handicap as u8),
        team: 1 + i32::from(entrant.is_second_team),
        removable: venue.can_arrange() && !is_me,
    }
}

fn status(venue: &Venue, lobby: &Lobby) -> Vec<Message> {
    let has_chair = lobby.chairs.iter().any(|chair| chair.is_yours);
    let waiting = match (venue.room.time_to_return(), venue.room.is_host()) {
        (Some(left), _) => Some(msg!("Reconnecting: {} s", left.div_ceil(1000))),
        (None, true) => lobby.unready().map(podium::unready),
        (None, false) if lobby.is_playing => Some(msg!("You will see the next round.")),
        (None, false) if has_chair => Some(msg!("Waiting for the host to start.")),
        (None, false) => Some(msg!("The seats are taken, so you will watch.")),
    };
    let watching = (lobby.spectators > 0).then(|| msg!("Watching: {}", lobby.spectators));
    watching.into_iter().chain(waiting).collect()
}
