//! The review of the game that is being watched: its findings, its graph, and what it points out.

use std::rc::Rc;

use slint::ComponentHandle;

use crate::app::screens::play::{PlayScreen, Reviewing};
use crate::app::start::StartedBy;
use crate::app::{self, Command};
use crate::explain::review as words;
use crate::explain::{format, lessons};
use crate::game::review::method::{STALL, Stage};
use crate::game::review::{Cause, Left, LinkReview, Loss, Review, SlideReview};
use crate::game::versus;
use crate::gui::boards::Pointers;
use crate::gui::{Gui, ViewContext, byte, callback, input, int, place, rows, ui};
use crate::i18n::{Message, msg};
use crate::rules::link::Pair;
use crate::session::Control;

/// In a longer game, a bar stands for several moves.
const MOST_BARS: usize = 240;

struct Page {
    summary: Message,
    here: Message,
    findings: Vec<Finding>,
    graph_title: Message,
    /// For each place, its height and whether it was a mistake.
    heights: Vec<(f32, bool)>,
    place: usize,
}

struct Finding {
    words: (Message, Message),
    figures: Option<Message>,
    step: usize,
    is_bad: bool,
    /// One to take again.
    lesson: Option<u8>,
}

fn review(screen: &PlayScreen) -> Option<&Review> {
    screen.reviewing.as_ref()?.review.as_ref()
}

pub fn connect(gui: &Rc<Gui>) {
    let view = gui.window.global::<ui::ReviewView>();
    view.on_go_to_step(
        callback!(gui, |gui, step| gui.command(Command::Control(Control::GoToStep(place(step)))))
    );
    view.on_go_to_place(input!(gui, |play: PlayScreen, cx, row| play.go_to_place(cx, place(row))));
    view.on_split_by(input!(gui, |play: PlayScreen, _, row| play.split_by(place(row))));
    view.on_choose_player(input!(gui, |play: PlayScreen, cx, row| play
        .review_seat(cx, place(row))));
    view.on_compare(input!(gui, |play: PlayScreen, _, by| play.compare_with_method(by)));
    view.on_take_lesson(input!(gui, |_: PlayScreen, cx, number| {
        app::lessons::deal(cx, byte(number), StartedBy::Choice)
    }));
    view.on_try_from_here(input!(gui, |play: PlayScreen, cx| play.try_from_here(cx)));
}

/// Of the step that comes next.
pub fn pointers(screen: &PlayScreen) -> Pointers {
    let Some(Review::Link(review)) = review(screen) else {
        return Pointers::default();
    };
    let next = screen.session.first().steps_done() + 1;
    match review.defeat.as_ref().filter(|it| it.step == next).map(|it| &it.cause) {
        Some(Cause::TimeUp(_, open)) => {
            return Pointers { open: open.clone(), ..Pointers::default() };
        }
        Some(&Cause::Fuse(cell)) => {
            return Pointers { bad: Some(Pair { from: cell, to: cell }), ..Pointers::default() };
        }
        Some(Cause::Stuck) | None => {}
    }
    let played = review.pairs.iter().find(|it| it.step == next).map(|it| it.pair);
    let kept = review.losses.iter().find_map(|loss| match *loss {
        Loss::At { step, kept } if step == next => Some(kept),
        _ => None,
    });
    match (kept, review.searches.iter().find(|it| it.found.step == next)) {
        (Some(_), _) => Pointers { good: kept, bad: played, open: Vec::new() },
        (None, Some(search)) => Pointers { good: played, bad: None, open: search.open.clone() },
        (None, None) => Pointers::default(),
    }
}

pub fn show(context: ViewContext, screen: &PlayScreen) {
    let (view, seat) = (context.window.global::<ui::ReviewView>(), screen.session.first());
    view.set_open(screen.reviewing.is_some());
    let Some(reviewing) = &screen.reviewing else {
        return;
    };
    let done = seat.steps_done();
    let page = match &reviewing.review {
        Some(Review::Link(review)) => link_page(review, reviewing.is_complete, done),
        Some(Review::Slide(review)) if reviewing.is_by_method => {
            method_page(review, reviewing, done)
        }
        Some(Review::Slide(review)) => slide_page(review, reviewing, done),
        None => Page {
            summary: msg!("Looking through the game…"),
            here: "".into(),
            findings: Vec::new(),
            graph_title: "".into(),
            heights: Vec::new(),
            place: 0,
        },
    };
    view.set_summary(context.say(&page.summary));
    view.set_here(context.say(&page.here));
    view.set_graph_title(context.say(&page.graph_title));
    view.set_place(int(page.place));
    view.set_places(int(page.heights.len()));
    view.set_bars(rows::updated(view.get_bars(), bars(&page.heights)));
    let findings = page.findings.iter().map(|finding| ui::Finding {
        title: context.say(&finding.words.0),
        detail: context.say(&finding.words.1),
        figures: context.say_if_any(finding.figures.as_ref()),
        step: int(finding.step),
        is_bad: finding.is_bad,
        is_here: finding.step == done,
        lesson: finding.lesson.map_or(0, int),
        lesson_name: context.say_if_any(finding.lesson.map(|it| lessons::teaching(it).0).as_ref()),
    });
    view.set_findings(rows::updated(view.get_findings(), findings));
    view.set_can_try(!seat.game().is_over());
    let has_choice = seat.game().slide().is_some_and(|game| game.boards() == 1);
    view.set_has_method(has_choice);
    view.set_by_method(reviewing.is_by_method);
    view.set_splitting(if has_choice && !reviewing.is_by_method {
        reviewing.splitting as i32
    } else {
        -1
    });

    let from = screen.from_match.as_ref();
    let entrants = from.map_or(&[][..], |it| &it.played.lineup.entrants);
    let players = (0..entrants.len()).map(|seat| context.say(&versus::label(entrants, seat)));
    view.set_players(rows::updated(view.get_players(), players));
    view.set_player(int(from.map_or(0, |it| it.seat)));
}

fn bars(heights: &[(f32, bool)]) -> impl Iterator<Item = ui::ReviewBar> {
    let highest = |heights: &[(f32, bool)]| heights.iter().fold(0.0, |top, it| it.0.max(top));
    let top = highest(heights).max(1.0);
    heights.chunks(heights.len().div_ceil(MOST_BARS).max(1)).map(move |chunk| ui::ReviewBar {
        share: highest(chunk) / top,
        is_bad: chunk.iter().any(|it| it.1),
    })
}

fn link_page(review: &LinkReview, is_complete: bool, done: usize) -> Page {
    let defeat = review.defeat.iter().map(|defeat| Finding {
        words: words::defeat(review, defeat),
        figures: None,
        step: defeat.step - 1,
        is_bad: true,
        lesson: None,
    });
    let losses = review.losses.iter().map(|loss| Finding {
        words: words::loss(review, loss),
        figures: None,
        step: match *loss {
            Loss::At { step, .. } | Loss::Unknown { from: step, .. } => step.saturating_sub(1),
            Loss::FromTheStart => 0,
        },
        is_bad: !matches!(loss, Loss::Unknown { .. }),
        lesson: None,
    });
    let searches = review.searches.iter().map(|search| Finding {
        words: words::search(review, search),
        figures: None,
        step: search.found.step - 1,
        is_bad: false,
        lesson: None,
    });
    let is_losing =
        |at| review.losses.iter().any(|loss| matches!(*loss, Loss::At { step, .. } if step == at));
    let place = review.joined_by(done);
    Page {
        summary: if let Some(defeat) = &review.defeat {
            words::defeat_summary(defeat)
        } else if is_complete {
            words::link_summary(review).unwrap_or(msg!("Choose a moment to see it on the board."))
        } else {
            msg!("Looking through the game…")
        },
        here: review.pairs.get(place).map_or("".into(), |next| {
            msg!("Pair {} took {} s", place + 1, words::seconds(next.ms as f64))
        }),
        findings: defeat.chain(losses).chain(searches).collect(),
        graph_title: msg!("The time for each pair"),
        heights: review.pairs.iter().map(|it| (it.ms as f32, is_losing(it.step))).collect(),
        place: place.min(review.pairs.len().saturating_sub(1)),
    }
}

fn slide_page(review: &SlideReview, reviewing: &Reviewing, done: usize) -> Page {
    let place = review.positions.partition_point(|it| it.step <= done) - 1;
    let splits = reviewing.splits().map(|(split, average)| Finding {
        words: (
            words::part(split.part),
            average.map_or("".into(), |it| msg!("average {}", words::split(it))),
        ),
        figures: Some(words::split(split)),
        step: split.step,
        is_bad: false,
        lesson: None,
    });
    let heights = review
        .positions
        .iter()
        .enumerate()
        .map(|(index, it)| (it.left.moves().unwrap_or(0) as f32, review.wasted(index) > 0));
    let wasted = (review.wasted(place) > 0).then(|| msg!("A wasted move"));
    Page {
        summary: words::slide_summary(review),
        here: format::dotted(wasted.into_iter().chain([words::left(review.positions[place].left)])),
        findings: splits.collect(),
        graph_title: if review.positions.iter().any(|it| matches!(it.left, Left::About(_))) {
            msg!("An estimate of the moves left after each move")
        } else {
            msg!("The fewest moves left after each move; wasted moves in red")
        },
        heights: heights.collect(),
        place,
    }
}

fn method_page(review: &SlideReview, reviewing: &Reviewing, done: usize) -> Page {
    let comparison = reviewing.comparison.as_ref();
    let waits = review.positions.windows(2).enumerate().map(|(place, pair)| {
        let ms = if place == 0 { 0 } else { pair[1].at - pair[0].at };
        (ms as f32, ms > STALL)
    });
    Page {
        summary: comparison.map_or(msg!("Looking through the game…"), words::method_summary),
        here: if reviewing.has_better_move_at(done) {
            msg!("The coach’s move is marked")
        } else {
            "".into()
        },
        findings: comparison.iter().flat_map(|it| &it.stages).flat_map(stage_findings).collect(),
        graph_title: msg!("The time before each move; stalls in red"),
        heights: waits.chain([(0.0, false)]).collect(),
        place: review.positions.partition_point(|it| it.step <= done) - 1,
    }
}

/// The stage, its longest stall and its worst moves. The last of them offers the lesson.
fn stage_findings(stage: &Stage) -> Vec<Finding> {
    let flaw = |words, step| Finding { words, figures: None, step, is_bad: true, lesson: None };
    let mut findings = vec![Finding {
        figures: Some(msg!("you {} · coach {}", stage.moves, stage.coachs_moves)),
        is_bad: false,
        ..flaw((words::task(stage.task), "".into()), stage.begins_after)
    }];
    findings.extend(stage.stalls.iter().max_by_key(|it| it.lost).map(|longest| {
        let count = stage.stalls.len();
        let detail = if count > 1 { msg!("The longest of {} stalls", count) } else { "".into() };
        flaw((msg!("Stuck for {} s", words::seconds(longest.lost as f64)), detail), longest.after)
    }));
    findings.extend(
        stage.undid.map(|it| flaw((msg!("A finished tile was moved"), "".into()), it.after)),
    );
    findings.extend(stage.better.map(|it| {
        flaw(
            (msg!("A better move"), msg!("It saves {} moves. See it on the board.", it.lost)),
            it.after,
        )
    }));
    findings.last_mut().into_iter().for_each(|last| last.lesson = stage.lesson);
    findings
}
