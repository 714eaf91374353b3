//! Making a level: each change is kept on the disk and judged, and the level can be tried.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use super::Drawing;
use crate::app::levels::{Draft, folder};
use crate::app::screens::play::{PlayScreen, Role};
use crate::app::start;
use crate::app::{
    Abilities, Callback, Command, Context, Go, Request, Screen, Services, Token, Topic, Worker,
};
use crate::formats::level::{Level, Sketch};
use crate::formats::text;
use crate::game::Attempt;
use crate::i18n::{Message, msg};
use crate::rules::link::appraisal::{self, Appraisal};
use crate::rules::link::{self, PlanError};
use crate::session::Seat;

pub struct EditorScreen {
    pub drawing: Drawing,
    pub verdict: Verdict,
    /// Each change renews it, which ends the judging of what was there before.
    judging: Token,
    /// The latest draft, until the worker takes it. A slow disk so skips the earlier ones.
    unwritten: Arc<Mutex<Option<Draft>>>,
    on_saved: Callback<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Flawed(PlanError),
    Pending,
    Appraised(Appraisal),
    /// A fixed board, with how often picking any open pair clears it, in per cent.
    Fixed(u8),
}

/// Shows the rules of the editor's level.
pub struct LevelRulesDialog;

impl Screen for LevelRulesDialog {
    const IS_DIALOG: bool = true;
}

impl Screen for EditorScreen {
    fn abilities(&self) -> Abilities {
        let mut can = Abilities::default();
        (can.at_board.undo, can.at_board.redo) = (self.drawing.can_undo(), self.drawing.can_redo());
        can
    }

    fn open(&mut self, cx: &mut Context<Self>) -> Go {
        self.keep(cx);
        self.judge(cx).into()
    }

    fn command(&mut self, cx: &mut Context<Self>, command: Command) -> Go {
        match command {
            Command::Undo => self.edit(cx, |drawing| drawing.step(true)),
            Command::Redo => self.edit(cx, |drawing| drawing.step(false)),
            _ => {}
        }
        Go::Stay
    }

    fn hear(&mut self, cx: &mut Context<Self>, request: &Request) -> Option<Go> {
        match request {
            Request::NewGame if cx.here.is_on_top => Some(self.try_out(cx).into()),
            Request::Paste if !cx.here.is_under_page && cx.notices.warns_of(Topic::Draft) => Some(
                cx.say(msg!("Nothing was pasted, since leaving would lose your draft.")).into(),
            ),
            _ => None,
        }
    }
}

impl EditorScreen {
    pub fn new(draft: Draft, on_saved: Callback<PathBuf>) -> Self {
        Self {
            drawing: Drawing::new(draft),
            verdict: Verdict::Pending,
            judging: Token::default(),
            unwritten: Arc::default(),
            on_saved,
        }
    }

    /// Does something to the drawing, and takes note of what that has changed.
    pub fn edit(&mut self, cx: &Context<Self>, change: impl FnOnce(&mut Drawing)) {
        let mut before = self.drawing.draft.sketch.clone();
        change(&mut self.drawing);
        let now = &self.drawing.draft.sketch;
        if *now != before {
            self.keep(cx);
        }
        before.name.clone_from(&now.name);
        if *now != before {
            self.judge(cx);
        }
    }

    /// Takes the clock and the star scores that the model proposes.
    pub fn accept_proposal(&mut self, cx: &Context<Self>) {
        if let Verdict::Appraised(appraisal) = self.verdict
            && let Some((seconds, stars)) = appraisal.proposal
        {
            let accept = |it: &mut Sketch| (it.seconds, it.stars) = (Some(seconds), Some(stars));
            self.edit(cx, |drawing| drawing.change(accept));
        }
    }

    /// Puts the level in the list. Its draft stays, unless that succeeds.
    pub fn save(&self, cx: &mut Context<Self>) {
        let Some(level) = self.playable(cx) else {
            return;
        };
        let (draft, folders) = (self.drawing.draft.clone(), cx.folders.clone());
        let write = move || {
            let (levels, sketch) = (folders.levels(), Sketch::of(&level));
            let path = folder::write(&levels, &sketch, draft.source(&folder::list(&levels)), true)?;
            Draft::discard(&folders.draft()).ok();
            Ok::<_, Message>(path)
        };
        cx.run(Worker::Files, write).wait(|editor, _, written| match written {
            Ok(path) => {
                editor.on_saved.send(path);
                Go::Front.and(Go::Pop)
            }
            Err(why) => Go::problem(why),
        });
    }

    /// A trial is not stored, so it takes the place of no saved game.
    fn try_out(&self, cx: &mut Context<Self>) -> Option<Go> {
        let level = self.playable(cx)?;
        let player = Seat::for_person(start::level_record(cx, level), Attempt::Unranked.into());
        let player = player.map_err(|why| cx.say(why)).ok()?;
        Some(Go::push(PlayScreen::new(cx, Role::LevelTrial, player, Vec::new(), 0)))
    }

    /// The level, or else a notice of why it is none yet.
    fn playable(&self, services: &mut Services) -> Option<Level> {
        let name = msg!("My level").in_language(services.options.language());
        let level = self.drawing.draft.sketch.level(&name);
        let proved = level.and_then(|level| link::prove(&level.plan).map(|()| level));
        proved.map_err(|flaw| services.say(flaw)).ok()
    }

    fn keep(&self, services: &Services) {
        const NEVER_POISONED: &str = "a panic ends the program";
        *self.unwritten.lock().expect(NEVER_POISONED) = Some(self.drawing.draft.clone());
        let (unwritten, path) = (self.unwritten.clone(), services.folders.draft());
        let write = move || {
            let draft = unwritten.lock().expect(NEVER_POISONED).take();
            draft.map(|draft| draft.keep(&path))
        };
        services.spawn(Worker::Files, write, |services, kept| {
            if let Some(kept) = kept {
                let warning = |it| msg!("Your draft is not being saved: {}.", text::io_cause(&it));
                services.notices.warn(Topic::Draft, kept.err().map(warning));
            }
        });
    }

    /// What can be told at once is. Finding a deal, and then the model's games, run on a worker.
    fn judge(&mut self, cx: &Context<Self>) {
        let token = self.judging.renew();
        let plan = match self.drawing.draft.sketch.plan() {
            Ok(plan) => plan,
            Err(flaw) => return self.verdict = Verdict::Flawed(flaw),
        };
        self.verdict = Verdict::Pending;
        let wanted = token.clone();
        let work = move || match wanted.is_alive().then(|| link::prove(&plan))? {
            Ok(()) if plan.fixed.is_some() => {
                appraisal::luck(&plan, &|| wanted.is_alive()).map(Verdict::Fixed)
            }
            Ok(()) => appraisal::appraise(&plan, &|| wanted.is_alive()).map(Verdict::Appraised),
            Err(flaw) => Some(Verdict::Flawed(flaw)),
        };
        cx.run(Worker::Proofs, work)
            .tied_to(token)
            .then(|editor, _, verdict| editor.verdict = verdict.unwrap_or(Verdict::Pending));
    }
}
