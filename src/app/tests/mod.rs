//! Each screen alone, with no window. `stack` and `shell` test what lies between them.

mod account;
mod daily;
mod dialogs;
mod editor;
mod gallery;
mod home;
mod leaderboard;
mod level_list;
mod level_map;
mod looking_back;
mod match_replay;
mod play;
mod rig;
mod room;
mod shell;
mod stack;
mod transfer;

use std::sync::mpsc;

use image::{Rgba, RgbaImage};

use super::dialogs::question::{Answer, QuestionDialog};
use super::screens::play::PlayScreen;
use super::start::{self, StartedBy};
use super::{Command, Go, Request, Screen, Services};
use crate::game::tests::{code, won};
use crate::game::{Attempt, Mode};
use crate::images::Item;
use crate::session::Intent;
use crate::store::{Profile, Save, password, profiles, saves};
use rig::{Alone, Answers, World};

const PASSWORD: &str = "open sesame";

/// The deal as far as so many steps of its solution.
fn save_of(text: &str, steps: usize) -> Save {
    let record = won(code(text)).record.up_to(steps);
    Save {
        ms: record.steps.last().map_or(0, |step| step.at),
        record,
        conditions: Attempt::First.into(),
        rivals: Vec::new(),
    }
}

fn add_save(services: &Services, text: &str, steps: usize) {
    services.store.begin(services.profile.id, save_of(text, steps));
}

/// As won just now by whoever is logged in.
fn add_win(services: &Services, text: &str) {
    let (game, me, (done, stored)) = (won(code(text)), services.profile.id, mpsc::channel());
    add_save(services, text, 0);
    let (record, now) = (game.record, services.now.wall);
    let done = move |placing| done.send(placing).unwrap();
    services.store.finish(me, record, game.outcome, Attempt::First.into(), now, done);
    assert!(stored.recv().unwrap().is_some());
}

fn add_profile(services: &Services, name: &'static str, is_locked: bool) -> Profile {
    let hash = is_locked.then(|| password::hash(PASSWORD).unwrap());
    services.store.ask(move |store| profiles::create(store, name, hash, false)).unwrap()
}

fn add_photo(services: &Services) -> Item {
    let photo = RgbaImage::from_fn(120, 90, |x, y| Rgba([x as u8, y as u8, 0, 255]));
    services.album().add_photo("Holiday".into(), photo).unwrap()
}

/// The code and the number of steps of each unfinished game, the latest first.
fn unfinished(services: &Services) -> Vec<(String, usize)> {
    let me = services.profile.id;
    let read = services.store.ask(move |store| {
        let load =
            |it: &crate::store::SaveSummary| saves::load(store, me, it.code).unwrap().unwrap();
        Ok(saves::list(store, me)?.iter().map(load).collect::<Vec<_>>())
    });
    let describe = |it: Save| (it.record.code.to_string(), it.record.steps.len());
    read.unwrap().into_iter().map(describe).collect()
}

/// Presses a button of the question that the screen has just opened.
#[track_caller]
fn answer<S: Screen>(
    screen: &mut Alone<S>,
    asked: &Answers,
    title: &str,
    answer: Answer,
) -> Answers {
    let question = asked.pushed::<QuestionDialog>().expect("a question");
    assert_eq!(question.wording.title.to_string(), title);
    drop(question.answer(answer));
    screen.wait(0)
}

/// The game that the screen has just opened.
#[track_caller]
fn opened_game(answers: &Answers) -> &crate::game::Record {
    answers.pushed::<PlayScreen>().expect("a game").session.first().record()
}

/// The clicks that clear the first open pair.
fn next_pair(play: &PlayScreen) -> [Command; 2] {
    let pair = play.session.first().game().link().unwrap().board().pairs()[0];
    [pair.from, pair.to].map(|cell| Command::Intent(Intent::Click(cell)))
}
