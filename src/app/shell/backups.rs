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

    pub fn ask_to_restore(&self, cx: &Context<Self>) {
        let found = cx.read(|store, _| Ok((backups::offer(store)?, backups::newest(store)?)));
        found.wait(|_, cx, found| match found {
            (Some(offered), _) => ask(cx, offered, true),
            (None, Some(newest)) => ask(cx, newest, false),
            (None, None) => {
                cx.say(msg!("There is no backup yet. One is made after each result.")).into()
            }
        });
    }

    /// After damage. It asks again at every start, until the player has answered.
    pub(super) fn offer_backup_if_owed(cx: &Context<Self>) {
        cx.read(|store, _| backups::offer(store))
            .wait(|_, cx, offer| offer.map(|it| ask(cx, it, true)));
    }
}

fn ask(cx: &Context<Shell>, backup: Backup, is_offer: bool) -> Go {
    let text = msg!(
        "The newest backup is from {}. Restoring it brings back the profiles and results up to then, and takes nothing away.",
        format::date(backup.made)
    );
    let buttons = [msg!("Do not restore"), msg!("Restore")];
    let mut wording = Wording::new(msg!("Restore the backup?"), text, buttons);
    if is_offer {
        wording.paragraphs.insert(0, msg!("Some results may be missing from the database."));
    }
    let question = QuestionDialog::new(cx, wording, move |_, cx, answer| match answer {
        Answer::Yes => {
            // An open game is saved on the way home.
            cx.afterwards(|_, cx| restore(cx, backup));
            Go::Home
        }
        _ if is_offer => {
            let declined = cx.read(|store, _| backups::decline(store));
            declined.wait(|_, cx, ()| Shell::offer_backup_if_owed(cx)).into()
        }
        _ => Go::Stay,
    });
    Go::push(question.with_manner(if is_offer { Manner::Insistent } else { Manner::Plain }))
}

fn restore(cx: &Context<Shell>, backup: Backup) {
    cx.query(move |store, _| backups::restore(store, &backup)).wait(|shell, cx, restored| {
        let account = restored.as_ref().ok().map(|it| it.account(msg!("The backup is restored.")));
        cx.notices.warn(Topic::Database, restored.err());
        Shell::offer_backup_if_owed(cx);
        shell.reload_profile(cx, account)
    });
}
