//! Reviewing a finished game, and playing on from one of its positions.

use std::cell::Cell;
use std::time::{Duration, Instant};

use super::{PlayScreen, Reviewing, Role, SeatInMatch, watching};
use crate::app::live::LiveScreen;
use crate::app::{Callback, Context, Go, Worker};
use crate::game::review::{Audience, Review, Splitting, average_splits, method, splits};
use crate::game::{Attempt, GameKind, Mode};
use crate::i18n::msg;
use crate::session::{Control, Input, Seat};
use crate::store::results;

/// How many clean wins from before the game make the player's average.
const AVERAGED: u32 = 50;
const NEWS_INTERVAL: Duration = Duration::from_millis(100);

type News = Box<dyn FnOnce(&mut Reviewing) + Send>;

/// Tells the screen what the search has found. The search ends when the screen closes.
struct Reporter {
    screen: Callback<News>,
    due: Cell<Instant>,
}

impl Reporter {
    fn new(cx: &Context<PlayScreen>) -> Self {
        Self {
            screen: cx.callback(|play, _, news: News| _ = play.reviewing.as_mut().map(news)),
            due: Cell::new(Instant::now()),
        }
    }

    fn tell(&self, news: impl FnOnce(&mut Reviewing) + Send + 'static) {
        self.screen.send(Box::new(news));
    }
}

impl Audience<Review> for Reporter {
    fn is_waiting(&self) -> bool {
        self.screen.is_alive()
    }

    fn learn(&self, so_far: &dyn Fn() -> Review) {
        if self.due.get() <= Instant::now() {
            let review = so_far();
            self.tell(|reviewing| reviewing.review = Some(review));
            self.due.set(Instant::now() + NEWS_INTERVAL);
        }
    }
}

impl PlayScreen {
    pub fn split_by(&mut self, place: usize) {
        if let Some(reviewing) = &mut self.reviewing {
            reviewing.splitting = Splitting::ALL[place % Splitting::ALL.len()];
        }
    }

    pub fn compare_with_method(&mut self, is_by_method: bool) {
        if let Some(reviewing) = &mut self.reviewing {
            reviewing.is_by_method = is_by_method;
        }
    }

    /// On the review's graph.
    pub fn go_to_place(&mut self, cx: &mut Context<Self>, place: usize) {
        if let Some(step) = self.reviewing.as_ref().and_then(|it| it.step_at(place)) {
            self.send(cx, Input::Control(Control::GoToStep(step)));
        }
    }

    /// Of the same round of the match.
    pub fn review_seat(&self, cx: &mut Context<Self>, seat: usize) -> Option<Go> {
        let from = self.from_match.as_deref()?.clone();
        let seat = seat.min(from.played.lineup.entrants.len() - 1);
        Some(watching::review_seat(cx, SeatInMatch { seat, ..from }))
    }

    /// The review waits beneath the trial.
    pub fn try_from_here(&mut self, cx: &mut Context<Self>) -> Option<Go> {
        let seat = self.session.first();
        if self.reviewing.is_none() || seat.game().is_over() {
            return None;
        }
        let so_far = seat.record().up_to(seat.steps_done());
        let player = Seat::for_person(so_far, Attempt::Unranked.into()).ok()?;
        self.send(cx, Input::Control(Control::GoToStep(seat.steps_done())));
        cx.say(msg!("This try is not ranked. Esc goes back to the review."));
        Some(Go::push(Self::new(cx, Role::ReviewTrial, player, Vec::new(), 0)))
    }

    /// Adds a review to the game that is being watched.
    pub(super) fn review(&mut self, cx: &mut Context<Self>) {
        if self.reviewing.is_none() {
            self.reviewing = Some(Reviewing::default());
            self.begin_review(cx);
        }
    }

    pub(super) fn begin_review(&mut self, cx: &mut Context<Self>) {
        let Some(replay) = self.session.first().replay() else { return };
        let (record, me, until) = (replay.record.clone(), cx.profile.id, replay.finished_at);
        let mode = record.code.mode;
        // A lost game opens on its last position, unless the player has watched up to another.
        let opens_at = match self.session.first().steps_done() {
            0 if mode.game() == GameKind::Link && !replay.outcome.won => {
                record.steps.len().saturating_sub(1)
            }
            done => done,
        };
        if let Some(game) = self.session.first().game().slide() {
            // A solve that was pasted is a speed solver's.
            let is_learners =
                !cx.options.shows_more_sliding() && mode != Mode::given(GameKind::Slide);
            self.compare_with_method(is_learners && game.boards() == 1);
            let reporter = Reporter::new(cx);
            cx.store.query(
                move |store| results::records_before(store, me, mode, until, AVERAGED),
                move |records| {
                    let records = records.unwrap_or_default();
                    let averages = Splitting::ALL.map(|it| average_splits(&records, it));
                    reporter.tell(|reviewing| reviewing.averages = averages);
                },
            );
        }
        let (reporter, solver) = (Reporter::new(cx), cx.solver.solver.clone());
        cx.workers.spawn(Worker::Reviews, move || {
            let splits = (Splitting::of(&record), Splitting::ALL.map(|it| splits(&record, it)));
            reporter.tell(move |reviewing| (reviewing.splitting, reviewing.splits) = splits);
            let comparison = method::compare(&record, &|| reporter.is_waiting());
            reporter.tell(|reviewing| reviewing.comparison = Some(comparison));
            let review = Review::of(&record, &solver, &reporter).ok();
            reporter.tell(|reviewing| (reviewing.review, reviewing.is_complete) = (review, true));
        });
        self.send(cx, Input::Control(Control::GoToStep(opens_at)));
    }
}
