//! The list of the player's own levels, and what can be done with one.

use std::path::{Path, PathBuf};

use super::editor::EditorScreen;
use crate::app::dialogs::plain_board::{self, PlainBoardDialog};
use crate::app::dialogs::question::{QuestionDialog, Wording};
use crate::app::levels::{Draft, Entry, folder};
use crate::app::opening::{FileRequest, Opened, levels_in};
use crate::app::start::{self, StartedBy};
use crate::app::{Context, Go, Request, Screen, Services, Status, Worker};
use crate::formats::level::{Level, Sketch};
use crate::formats::text;
use crate::game::{CAMPAIGN_LEVELS, MAPS, campaign, map};
use crate::i18n::{Message, msg};
use crate::store::progress;

#[derive(Default)]
pub struct LevelListScreen {
    /// The deleted ones, if those are what it shows.
    pub entries: Vec<Entry>,
    pub shows_deleted: bool,
    pub deleted_count: usize,
    pub selected: usize,
    pub draft: Option<Draft>,
    /// By the JSON of a level's plan.
    pub bests: Vec<(String, u32)>,
    /// The file that the editor has just saved, which is selected on the way back.
    saved: Option<PathBuf>,
}

/// Shows the [`templates`].
pub struct TemplatesDialog;

impl Screen for TemplatesDialog {
    const IS_DIALOG: bool = true;
}

/// Asks for a new name for the list's chosen level.
pub struct RenameLevelDialog;

impl Screen for RenameLevelDialog {
    const IS_DIALOG: bool = true;

    fn status(&self, _: &Services, status: &mut Status) {
        status.holds_input = true;
    }
}

impl Screen for LevelListScreen {
    fn refresh(&mut self, cx: &mut Context<Self>) {
        let chosen = self.saved.take().or(self.chosen().map(|it| it.path.clone()));
        Self::list_after(cx, self.shows_deleted, |_| Ok(chosen));
    }

    fn back(&mut self, cx: &mut Context<Self>) -> Go {
        if !self.shows_deleted {
            return Go::Pop;
        }
        Self::list_after(cx, false, |_| Ok(None)).into()
    }

    /// A level from someone else joins the list.
    fn hear(&mut self, cx: &mut Context<Self>, request: &Request) -> Option<Go> {
        match request {
            Request::Opened(Opened::Level(level)) if !cx.here.is_under_page => {
                Self::write(cx, Sketch::of(level), None, false);
                Some(Go::Front)
            }
            _ => None,
        }
    }
}

impl LevelListScreen {
    pub fn chosen(&self) -> Option<&Entry> {
        self.entries.get(self.selected)
    }

    pub fn select(&mut self, row: usize) {
        self.selected = row.min(self.entries.len().saturating_sub(self.shows_deleted.into()));
    }

    /// The plain board comes after the files.
    pub fn is_plain_chosen(&self) -> bool {
        !self.shows_deleted && self.selected == self.entries.len()
    }

    pub fn show_deleted(&self, cx: &Context<Self>) {
        Self::list_after(cx, true, |_| Ok(None));
    }

    pub fn bring_back(&self, cx: &Context<Self>) {
        if let Some(path) = self.chosen().map(|it| it.path.clone()) {
            Self::list_after(cx, false, move |levels| folder::move_to(levels, &path).map(Some));
        }
    }

    /// Place 0 is the blank one.
    pub fn start_from(&self, cx: &Context<Self>, place: usize) -> Go {
        let mut sketch = match place.checked_sub(1).and_then(|it| templates().nth(it)) {
            Some(level) => Sketch::of(level),
            None => Sketch { name: msg!("My level").to_string(), ..Sketch::blank() },
        };
        sketch.name = cx.options.language().translate(&sketch.name).to_owned();
        self.replace_draft(cx, Draft::new(sketch, None))
    }

    pub fn resume_draft(&self, cx: &Context<Self>) -> Option<Go> {
        Some(Self::open_editor(cx, self.draft.clone()?))
    }

    pub fn play(&self, cx: &mut Context<Self>) {
        let plain =
            || plain_board::level(&cx.options.settings).ok().filter(|_| self.is_plain_chosen());
        if let Some(level) = self.chosen_level().map(|it| it.1.clone()).or_else(plain) {
            start::level(cx, level, StartedBy::Choice);
        }
    }

    /// A draft of this very level goes on where it was left.
    pub fn edit(&self, cx: &Context<Self>) -> Option<Go> {
        if self.is_plain_chosen() {
            return Some(Go::push(PlainBoardDialog::default()));
        }
        let (entry, level) = self.chosen_level()?;
        let source = self.draft.as_ref().and_then(|it| it.source(&self.entries));
        if source.is_some_and(|source| source.path == entry.path) {
            return self.resume_draft(cx);
        }
        let file_name = entry.path.file_name().unwrap_or_default().to_string_lossy();
        Some(self.replace_draft(cx, Draft::new(Sketch::of(level), Some(file_name.into()))))
    }

    pub fn rename(&self, cx: &Context<Self>, name: &str) -> Option<Go> {
        let name = Some(text::excerpt(name)).filter(|name| !name.is_empty())?;
        let (entry, level) = self.chosen_level()?;
        Self::write(cx, Sketch { name, ..Sketch::of(level) }, Some(entry.clone()), true);
        Some(Go::Front)
    }

    pub fn copy(&self, cx: &Context<Self>) {
        if let Some((entry, level)) = self.chosen_level() {
            let name = msg!("Copy of {}", &level.name).in_language(cx.options.language());
            let name = text::excerpt(&name);
            Self::write(cx, Sketch { name, ..Sketch::of(level) }, Some(entry.clone()), false);
        }
    }

    pub fn export(&self) -> Option<Go> {
        let (Level { name, .. }, text) = self.chosen()?.level.clone().ok()?;
        Some(Go::ask(Request::AskForFile(FileRequest::ExportLevel { name, text })))
    }

    pub fn delete(&self, cx: &Context<Self>) -> Option<Go> {
        let (entry, deleted) = (self.chosen()?.clone(), cx.folders.deleted_levels());
        let text = msg!(
            "{} will go to your deleted levels, from where it can be brought back. Your results on it are kept.",
            entry.name()
        );
        let wording = Wording::destructive(msg!("Delete this level?"), text, msg!("Delete"));
        Some(QuestionDialog::confirm(cx, wording, |_, cx| {
            Self::list_after(cx, false, move |_| {
                folder::move_to(&deleted, &entry.path).map(|_| None)
            });
        }))
    }

    fn chosen_level(&self) -> Option<(&Entry, &Level)> {
        let entry = self.chosen()?;
        Some((entry, &entry.level.as_ref().ok()?.0))
    }

    /// There is one draft, so another takes its place only if the player agrees.
    fn replace_draft(&self, cx: &Context<Self>, draft: Draft) -> Go {
        let Some(old) = &self.draft else {
            return Self::open_editor(cx, draft);
        };
        let text = msg!(
            "Your changes to {} are not saved yet, and there is room for one draft.",
            text::excerpt(&old.sketch.name)
        );
        let wording =
            Wording::destructive(msg!("Throw your draft away?"), text, msg!("Throw it away"));
        QuestionDialog::confirm(cx, wording, |_, cx| Self::open_editor(cx, draft))
    }

    fn open_editor(cx: &Context<Self>, draft: Draft) -> Go {
        let on_saved = cx.callback(|list, _, path| list.saved = Some(path));
        Go::push(EditorScreen::new(draft, on_saved))
    }

    fn write(cx: &Context<Self>, sketch: Sketch, source: Option<Entry>, replaces: bool) {
        Self::list_after(cx, false, move |levels| {
            folder::write(levels, &sketch, source.as_ref(), replaces).map(Some)
        });
    }

    /// Once some work on the levels' folder is done, with the file that this gives selected.
    fn list_after(
        cx: &Context<Self>,
        shows_deleted: bool,
        work: impl FnOnce(&Path) -> Result<Option<PathBuf>, Message> + Send + 'static,
    ) {
        let (folders, store, me) = (cx.folders.clone(), cx.store.clone(), cx.profile.id);
        let read = move || {
            let (levels, deleted) = (folders.levels(), folders.deleted_levels());
            let chosen = work(&levels)?;
            let entries = folder::list(if shows_deleted { &deleted } else { &levels });
            let is_chosen = |entry: &Entry| Some(&entry.path) == chosen.as_ref();
            let bests = store.ask(move |store| progress::own_level_bests(store, me));
            Ok::<_, Message>(Self {
                selected: entries.iter().position(is_chosen).unwrap_or(0),
                entries,
                shows_deleted,
                deleted_count: levels_in(&deleted).len(),
                draft: Draft::current(&folders),
                bests: bests.unwrap_or_default(),
                saved: None,
            })
        };
        cx.run(Worker::Files, read)
            .wait(|list, _, read| read.map(|it| *list = it).err().map(Go::problem));
    }
}

/// What a new level can start from, after a blank one.
pub fn templates() -> impl Iterator<Item = &'static Level> {
    (1..=MAPS).map(map).chain((1..=CAMPAIGN_LEVELS).map(campaign))
}
