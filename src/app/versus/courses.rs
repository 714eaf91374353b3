//! Choosing what a match is played on.

use super::{Venue, play};
use crate::app::{App, Dialog, NUMBERED, RANDOM, Worker, file_request, pictures};
use crate::formats::level::Level;
use crate::formats::text;
use crate::game::versus::Course;
use crate::game::{Code, GameKind, MAPS, Mode};
use crate::room::{Choice, Input, Order};
use crate::rules::{Size, slide};
use crate::{art, images};

pub fn open(app: &mut App) {
    pictures::list_own(app);
    app.navigation.open(Dialog::Courses(Vec::new()));
    let folder = app.folders.levels();
    let read = move || {
        let mut paths = file_request::levels_in(&folder);
        paths.retain(|path| text::require_regular_file(path).is_ok());
        let levels =
            (paths.iter()).filter_map(|path| Level::load(path, &art::tile_set_keys()).ok());
        levels.map(Course::of_level).collect()
    };
    app.workers.run(Worker::Albums, read, |app, found| {
        let is_ours = |dialog: &&mut Dialog| matches!(dialog, Dialog::Courses(_));
        if let Some(Dialog::Courses(levels)) = app.navigation.dialogs_mut().find(is_ours) {
            *levels = found;
        }
    });
}

/// The maps and levels, or else the pictures, as the game that is chosen has it.
pub fn on_offer(app: &App) -> Vec<Choice> {
    let levels = app.navigation.dialogs().iter().flat_map(|it| match it {
        Dialog::Courses(levels) => levels.as_slice(),
        _ => &[],
    });
    let Some(size) = race(app).map(|course| course.code().mode.variant().size) else {
        let modes = (1..=MAPS).map(Mode::versus).chain([Mode::CLASSIC]);
        let courses = modes.filter_map(course_of).chain(levels.cloned());
        return ([Choice::AnyMap]
            .into_iter()
            .chain(courses.map(Choice::Course)))
        .collect();
    };
    let drawn = art::pictures().iter().map(|picture| picture.key);
    let own = (app.user_images.photos.iter()).map(|(photo, _)| photo.key.as_str());
    let keys = [RANDOM]
        .into_iter()
        .chain(drawn)
        .chain([NUMBERED])
        .chain(own);
    keys.filter_map(|key| sliding(size, key)).collect()
}

pub fn choose_offered(app: &mut App, place: usize) {
    if let Some(choice) = on_offer(app).into_iter().nth(place) {
        settle_on(app, choice);
    }
}

pub fn choose_game(app: &mut App, game: GameKind) {
    let choice = match game {
        GameKind::Link => race(app).map(|_| Choice::AnyMap),
        GameKind::Slide if race(app).is_some() => None,
        GameKind::Slide => sliding(app.options.settings.slide_size, RANDOM),
    };
    choice.into_iter().for_each(|choice| choose(app, choice));
}

pub fn resize(app: &mut App, size: Size) {
    let fits = slide::SIDES.contains(&size.columns) && slide::SIDES.contains(&size.rows);
    if let Some(choice) = race(app)
        .filter(|_| fits)
        .and_then(|it| sliding(size, &it.look))
    {
        choose(app, choice);
    }
}

pub(in crate::app) fn choose_level(app: &mut App, level: Level) {
    settle_on(app, Choice::Course(Course::of_level(level)));
}

pub(in crate::app) fn choose_photo(app: &mut App, key: &str) {
    pictures::list_own(app);
    let size = race(app).map(|course| course.code().mode.variant().size);
    if let Some(choice) = sliding(size.unwrap_or(app.options.settings.slide_size), key) {
        settle_on(app, choice);
    }
}

fn settle_on(app: &mut App, choice: Choice) {
    (app.navigation).close(|dialog| matches!(dialog, Dialog::Courses(_)));
    choose(app, choice);
}

fn choose(app: &mut App, choice: Choice) {
    play::send(app, Input::Order(Order::Choose(choice)));
    send_photo(app);
}

/// If one is chosen. It is made small enough to travel first, once.
fn send_photo(app: &mut App) {
    let key = race(app).map(|course| course.look.clone());
    let Some((key, venue)) = key
        .filter(|key| images::is_own(key))
        .zip(app.venue.as_ref())
    else {
        return;
    };
    if let Some((_, jpeg)) = venue.jpeg.clone().filter(|(known, _)| *known == key) {
        return play::send(app, Input::Order(Order::Photo(jpeg)));
    }
    let (album, asked) = (app.album(), key.clone());
    let pack = move || Ok(images::for_travel(album.photo(&key)?));
    app.workers.run(Worker::Albums, pack, |app, jpeg| {
        let is_chosen = race(app).is_some_and(|course| course.look == asked);
        match (jpeg, &mut app.venue) {
            (Ok(jpeg), Some(venue)) if is_chosen => {
                venue.jpeg = Some((asked, jpeg.into()));
                send_photo(app);
            }
            (Err(why), _) => app.notices.say(why),
            (Ok(_), _) => {}
        }
    });
}

/// The chosen course, if it is a sliding race.
fn race(app: &App) -> Option<&Course> {
    let course = app.venue.as_ref().and_then(Venue::lobby)?.choice.course()?;
    (course.code().mode.game() == GameKind::Slide).then_some(course)
}

fn sliding(size: Size, picture: &str) -> Option<Choice> {
    let mut course = course_of(Mode::slide(size))?;
    course.look = picture.to_owned();
    Some(Choice::Course(course))
}

/// The room draws a seed for each round.
fn course_of(mode: Mode) -> Option<Course> {
    Course::of(Code { mode, seed: 0 })
}
