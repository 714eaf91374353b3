//! The data folder, exporting a backup, and offering and restoring the game's own backups.

use super::Shell;
use crate::app::dialogs::question::{Answer, Manner, QuestionDialog, Wording};
use crate::app::opening::FileRequest;
use crate::app::{Context, Go, Topic, Worker};
use crate::explain::format;
use crate::i18n::msg;
use crate::store::{Backup, backups};

impl Shell {
    pub fn open_data_folder(&self, cx: &Context<Self>) {
        let (folder, open) = (cx.folders.data.clone(), cx.desktop.open_folder);
        let show = move || {
            open(&folder)
                .map_err(|_| msg!("No file manager could be started. The folder is {}", &folder))
        };
        cx.run(Worker::FileDialog, show).then(|_, cx, shown| cx.notices.say_if_failed(shown));
    }

    /// Of the profile that is logged in, or else of everything.
    pub fn export_backup(&mut self, cx: &mut Context<Self>, is_own: bool) -> Go {
        let owner = if is_own { cx.profile.name.as_str() } else { "" };
        let request = FileRequest::ExportBackup {
            only: is_own.then_some(cx.profile.id),
            name: format!("{owner} {}", cx.now.today()),
            quits_after: false,
        };
        self.ask_for_file(cx, request)
    }

    /// From a file, or from the copies that the game keeps by itself if there are any.
    pub fn bring_in_backup(&self, cx: &Context<Self>) {
        let found = cx.read(|store, _| Ok((backups::offer(store)?, backups::newest(store)?)));
        found.wait(|shell, cx, found| match found {
            (Some(own), _) | (None, Some(own)) => ask_which(cx, own),
            (None, None) => shell.ask_for_file(cx, FileRequest::ImportBackup),
        });
    }

    /// After damage. It asks again at every start, until the player has answered.
    pub(super) fn offer_backup_if_owed(cx: &Context<Self>) {
        cx.read(|store, _| backups::offer(store))
            .wait(|_, cx, offer| offer.map(|it| offer_own(cx, it)));
    }
}

fn ask_which(cx: &Context<Shell>, own: Backup) -> Go {
    let text = msg!(
        "A backup adds what it holds, and takes nothing away. Choose a file, or the game’s own copy from {}.",
        format::date(own.made)
    );
    let buttons = [msg!("Cancel"), msg!("Choose a file…")];
    let mut wording = Wording::new(msg!("Bring in a backup"), text, buttons);
    wording.buttons.insert(1, (Answer::Other, msg!("The game’s own copy")));
    wording.is_wide = true;
    Go::push(QuestionDialog::new(cx, wording, |shell, cx, answer| match answer {
        Answer::Yes => shell.ask_for_file(cx, FileRequest::ImportBackup),
        Answer::Other => restore_from_home(cx, own),
        Answer::No => Go::Stay,
    }))
}

fn offer_own(cx: &Context<Shell>, backup: Backup) -> Go {
    let text = msg!(
        "The newest backup is from {}. Restoring it brings back the profiles and results up to then, and takes nothing away.",
        format::date(backup.made)
    );
    let buttons = [msg!("Do not restore"), msg!("Restore")];
    let mut wording = Wording::new(msg!("Restore the backup?"), text, buttons);
    wording.paragraphs.insert(0, msg!("Some results may be missing from the database."));
    let question = QuestionDialog::new(cx, wording, move |_, cx, answer| match answer {
        Answer::Yes => restore_from_home(cx, backup),
        _ => {
            let declined = cx.read(|store, _| backups::decline(store));
            declined.wait(|_, cx, ()| Shell::offer_backup_if_owed(cx)).into()
        }
    });
    Go::push(question.with_manner(Manner::Insistent))
}

/// An open game is saved on the way there.
fn restore_from_home(cx: &Context<Shell>, backup: Backup) -> Go {
    cx.afterwards(|_, cx| restore(cx, backup));
    Go::Home
}

fn restore(cx: &Context<Shell>, backup: Backup) {
    cx.query(move |store, _| backups::restore(store, &backup)).wait(|shell, cx, restored| {
        let account = restored.as_ref().ok().map(|it| it.account(msg!("The backup is restored.")));
        cx.notices.warn(Topic::Database, restored.err());
        Shell::offer_backup_if_owed(cx);
        shell.reload_profile(cx, account)
    });
}
