//! Some words and a row of answers. The screen that asks gives the words, and hears the answer.

use std::any::type_name;

use super::grown_up;
use crate::app::{Abilities, Callback, Context, Go, Request, Screen, Services, Status};
use crate::i18n::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    No,
    Other,
    Yes,
}

pub struct Wording {
    pub title: Message,
    pub paragraphs: Vec<Message>,
    /// From left to right.
    pub buttons: Vec<(Answer, Message)>,
    /// The one that stands out, and whether it does so as a warning.
    pub main: Answer,
    pub is_dangerous: bool,
    /// The one that has the keyboard.
    pub focused: Answer,
    pub is_wide: bool,
    /// A yes deletes something, so in a child's profile it needs a grown-up.
    pub deletes: bool,
}

impl Wording {
    pub fn new(title: Message, text: Message, [no, yes]: [Message; 2]) -> Self {
        let buttons = vec![(Answer::No, no), (Answer::Yes, yes)];
        Self { buttons, is_wide: false, ..Self::telling(title, vec![text]) }
    }

    /// It asks nothing.
    pub fn telling(title: Message, paragraphs: Vec<Message>) -> Self {
        Self {
            title,
            paragraphs,
            buttons: vec![(Answer::Yes, msg!("OK"))],
            main: Answer::Yes,
            is_dangerous: false,
            focused: Answer::Yes,
            is_wide: true,
            deletes: false,
        }
    }

    pub fn destructive(title: Message, text: Message, yes: Message) -> Self {
        Self { deletes: true, ..Self::new(title, text, [msg!("Cancel"), yes]).dangerous() }
    }

    /// Enter then says no.
    pub fn dangerous(self) -> Self {
        Self { is_dangerous: true, focused: Answer::No, ..self }
    }
}

pub struct QuestionDialog {
    pub wording: Wording,
    pub manner: Manner,
    /// Each place that asks has one question open at a time.
    slot: &'static str,
    asker: Callback<Answer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    Plain,
    /// Esc does not close it, and nor does going elsewhere.
    Insistent,
    /// An answer does not close it, since it may fail.
    StaysOpen,
    /// It is about replacing a game. F2 says yes, and the next thing that is pasted takes its place.
    AboutNewGame,
    /// It is about help that would cost a clean game.
    AboutHelp,
}

impl QuestionDialog {
    /// Closing it gives no answer.
    pub fn new<S: Screen, G: Into<Go>, F>(cx: &Context<S>, wording: Wording, then: F) -> Self
    where
        F: FnOnce(&mut S, &mut Context<S>, Answer) -> G + Clone + Send + Sync + 'static,
    {
        Self {
            // A closure's type is named after the function that it is written in.
            slot: type_name::<F>(),
            wording,
            manner: Manner::Plain,
            asker: cx.callback(then),
        }
    }

    /// Opens one of which only a yes matters.
    pub fn confirm<S: Screen, G: Into<Go>, F>(cx: &Context<S>, wording: Wording, then: F) -> Go
    where
        F: FnOnce(&mut S, &mut Context<S>) -> G + Clone + Send + Sync + 'static,
    {
        let deletes = wording.deletes;
        Go::push(Self::new(cx, wording, move |screen, cx, answer| match answer {
            Answer::Yes if deletes => grown_up::guard(cx, then),
            Answer::Yes => then(screen, cx).into(),
            _ => Go::Stay,
        }))
    }

    pub fn with_manner(self, manner: Manner) -> Self {
        Self { manner, ..self }
    }

    /// Saying no to it costs the game beneath nothing but time.
    pub fn about_game(mut self, cx: &Context<impl Screen>, manner: Manner) -> Self {
        self.wording
            .paragraphs
            .extend(cx.here.all.keeps_time.then(|| msg!("The clock is still running.")));
        self.with_manner(manner)
    }

    pub fn answer(&self, answer: Answer) -> Go {
        self.asker.send(answer);
        (self.manner != Manner::StaysOpen).then_some(Go::Pop).into()
    }
}

impl Screen for QuestionDialog {
    const IS_DIALOG: bool = true;

    fn slot(&self) -> &'static str {
        match self.manner {
            Manner::AboutNewGame | Manner::AboutHelp => "about the game",
            _ => self.slot,
        }
    }

    fn status(&self, _: &Services, status: &mut Status) {
        status.needs_answer = self.manner == Manner::Insistent;
        status.is_about_game = matches!(self.manner, Manner::AboutNewGame | Manner::AboutHelp);
        status.holds_input = !status.is_about_game;
    }

    fn abilities(&self) -> Abilities {
        Abilities { new_game: Some(self.manner == Manner::AboutNewGame), ..Abilities::default() }
    }

    /// It goes with the screen that asked.
    fn keep_up(&mut self, _: &mut Context<Self>) -> Go {
        (!self.asker.is_alive()).then_some(Go::Pop).into()
    }

    fn back(&mut self, _: &mut Context<Self>) -> Go {
        (self.manner != Manner::Insistent).then_some(Go::Pop).into()
    }

    fn hear(&mut self, cx: &mut Context<Self>, request: &Request) -> Option<Go> {
        let is_yes = self.manner == Manner::AboutNewGame && matches!(request, Request::NewGame);
        (is_yes && cx.here.is_on_top).then(|| self.answer(Answer::Yes))
    }
}
