//! A profile's figures in one mode, and their trend.

use super::leaderboard::TABLES;
use crate::app::{Command, Context, Go, Screen, Services, Status};
use crate::game::Mode;
use crate::game::trend::{self, Point, Span};
use crate::store::{Statistics, statistics};

pub struct StatisticsScreen {
    pub mode: Mode,
    pub span: Span,
    pub figures: Statistics,
    pub points: Vec<Point>,
}

impl Screen for StatisticsScreen {
    fn slot(&self) -> &'static str {
        TABLES
    }

    fn status(&self, _: &Services, status: &mut Status) {
        status.mode = Some(self.mode);
    }

    fn refresh(&mut self, cx: &mut Context<Self>) {
        let (mode, span, pace) = (self.mode, self.span, cx.options.settings.pace);
        cx.read(move |store, me| {
            let history = statistics::history(store, me, mode, pace)?;
            Ok((history.statistics(), trend::points(&history, span)))
        })
        .wait(|page, _, read| (page.figures, page.points) = read);
    }

    fn command(&mut self, cx: &mut Context<Self>, command: Command) -> Go {
        if let Command::Choose(choice) = command {
            self.mode = choice.apply(self.mode, &cx.options);
            self.refresh(cx);
        }
        Go::Stay
    }
}

impl StatisticsScreen {
    pub fn new(mode: Mode) -> Self {
        Self { mode, span: Span::Game, figures: Statistics::default(), points: Vec::new() }
    }

    pub fn choose_span(&mut self, cx: &mut Context<Self>, span: Span) {
        self.span = span;
        self.refresh(cx);
    }
}
