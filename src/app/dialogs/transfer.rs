//! Exporting or importing a backup: its questions, its progress, and cancelling it.

use std::cell::Cell;
use std::collections::VecDeque;
use std::path::PathBuf;

use chrono::{DateTime, Utc};

use super::passwords::{self, Wrong};
use super::question::{QuestionDialog, Wording};
use crate::app::opening::Opened;
use crate::app::{Context, Go, Request, Screen, Services, Status, Worker};
use crate::i18n::{Message, msg};
use crate::store::moving::{Arrival, Lock, Question, Replace, Snapshot, Travellers};
use crate::store::{Profile, ProfileId, Store, StoreHandle, password, profiles};

#[derive(Default)]
pub struct TransferDialog {
    pub is_import: bool,
    /// While there are any, the first is on screen.
    pub asks: VecDeque<Ask>,
    /// With the password at this place among the question's.
    pub problem: Option<(usize, Message)>,
    /// How much of the work is done, from 0 to 1.
    pub share: f32,
    /// The merge has begun, and takes only a moment.
    pub is_past_cancelling: bool,
    /// The work that follows the questions. It is away on the worker while an answer is checked.
    job: Option<Job>,
    quits_after: bool,
    /// The player has been asked, and quits without waiting.
    lets_quit: bool,
}

#[derive(Clone)]
pub enum Ask {
    /// For the password of a profile that is to be exported.
    Unlock(Profile),
    Import(Question),
}

enum Job {
    Export(Travellers, PathBuf),
    Unpack(PathBuf),
    Merge(Box<Arrival>),
}

/// Hears of the bytes done and in all, and says whether to go on.
type Progress<'a> = &'a dyn Fn(u64, u64) -> bool;

impl Ask {
    /// The passwords that a yes needs, in the order of their fields.
    pub fn locks(&self) -> Vec<(ProfileId, Lock)> {
        let mut locks = match self {
            Self::Unlock(profile) => vec![(profile.id, Lock::Here)],
            Self::Import(Question::Consent { profile, .. }) => vec![profile.clone()],
            Self::Import(Question::SamePerson { here, there, .. }) => {
                vec![here.clone(), there.clone()]
            }
        };
        locks.retain(|(_, lock)| *lock != Lock::None);
        locks
    }
}

impl Screen for TransferDialog {
    const IS_DIALOG: bool = true;

    fn status(&self, _: &Services, status: &mut Status) {
        status.needs_answer = true;
        status.is_binding = true;
        status.holds_input = true;
    }

    fn open(&mut self, cx: &mut Context<Self>) -> Go {
        if !matches!(self.job, Some(Job::Export(Travellers::AllBut(_), _))) {
            return self.go_on(cx).into();
        }
        cx.read(|store, _| profiles::list(store)).wait(|transfer, cx, mut all| {
            all.retain(|it| it.locked && it.id != cx.profile.id);
            transfer.asks = all.into_iter().map(Ask::Unlock).collect();
            transfer.go_on(cx);
        });
        Go::Stay
    }

    fn back(&mut self, cx: &mut Context<Self>) -> Go {
        if self.is_past_cancelling {
            return Go::Stay;
        }
        cx.say(msg!("Cancelled. Nothing is changed."));
        Go::Pop
    }

    fn hear(&mut self, cx: &mut Context<Self>, request: &Request) -> Option<Go> {
        // While the window waits for the disk, which may hang, no question would be seen.
        if !matches!(request, Request::Quit) || self.lets_quit || !cx.here.is_settled {
            return None;
        }
        let mut wording = Wording::new(
            msg!("The backup is not finished"),
            msg!("If you quit now, it has to be done again."),
            [msg!("Wait for it"), msg!("Stop it and quit")],
        );
        wording.is_wide = true;
        Some(QuestionDialog::confirm(cx, wording.dangerous(), |transfer, cx| {
            transfer.lets_quit = true;
            transfer.back(cx).and(Go::ask(Request::Quit))
        }))
    }

    /// What has been unpacked may take a while to remove.
    fn close(&mut self, cx: &mut Context<Self>) {
        let job = self.job.take();
        cx.workers.spawn(Worker::Imports, || drop(job));
    }
}

impl TransferDialog {
    /// Of this profile, or else of all that have no password or are given it.
    pub fn export(only: Option<ProfileId>, path: PathBuf, quits_after: bool) -> Self {
        let travellers = only.map_or(Travellers::AllBut(Vec::new()), Travellers::Only);
        Self { job: Some(Job::Export(travellers, path)), quits_after, ..Self::default() }
    }

    pub fn import(path: PathBuf) -> Self {
        Self { is_import: true, job: Some(Job::Unpack(path)), ..Self::default() }
    }

    /// A yes comes with the passwords that it needs. With no question on screen, it cancels.
    pub fn answer(&mut self, cx: &mut Context<Self>, is_yes: bool, typed: [String; 2]) -> Go {
        let (Some(ask), now) = (self.asks.front().cloned(), cx.now.wall) else {
            return self.back(cx);
        };
        let Some(job) = self.job.take() else {
            return Go::Stay;
        };
        self.problem = None;
        let check = move |store: &StoreHandle, _: Progress| match is_yes
            .then(|| wrong_password(store, &ask, &typed, now))
            .flatten()
        {
            None => store.ask(move |store| Ok((decide(store, job, &ask, is_yes)?, None))),
            problem => Ok((job, problem)),
        };
        Self::work(cx, check, |transfer, cx, (job, problem)| {
            if problem.is_none() {
                transfer.asks.pop_front();
            }
            (transfer.job, transfer.problem) = (Some(job), problem);
            transfer.go_on(cx).into()
        });
        Go::Stay
    }

    /// Starts the next piece of work, once no question is left.
    fn go_on(&mut self, cx: &Context<Self>) {
        match self.job.take_if(|_| self.asks.is_empty()) {
            Some(Job::Export(travellers, path)) => {
                // The file dialog has asked about replacing it, and a typed path that exists is refused.
                let export = move |store: &StoreHandle, progress: Progress| {
                    let snapshot = store.ask(|store| Snapshot::take(store))?;
                    snapshot.export(&travellers, &path, Replace::Backup, progress)?;
                    Ok(path)
                };
                Self::work(cx, export, |transfer, _, path| {
                    let exit = transfer.quits_after.then(|| Go::ask(Request::Exit(Ok(()))));
                    Go::Pop.and(Go::ask(Request::Opened(Opened::Exported(path)))).and(exit.into())
                });
            }
            Some(Job::Unpack(path)) => {
                let folders = cx.folders.clone();
                let unpack = move |store: &StoreHandle, progress: Progress| {
                    let arrival = Arrival::unpack(&path, &folders, progress)?;
                    store.ask(|store| Ok((arrival.questions(store)?, arrival)))
                };
                Self::work(cx, unpack, |transfer, cx, (questions, arrival)| {
                    transfer.asks = questions.into_iter().map(Ask::Import).collect();
                    transfer.job = Some(Job::Merge(Box::new(arrival)));
                    transfer.go_on(cx).into()
                });
            }
            Some(Job::Merge(arrival)) => {
                (self.is_past_cancelling, self.share) = (true, 1.0);
                let merge = |store: &StoreHandle, _: Progress| store.ask(|it| arrival.merge(it));
                Self::work(cx, merge, |_, _, added| {
                    let account = added.account(msg!("The backup is imported."));
                    Go::Pop.and(Go::ask(Request::Imported(account)))
                });
            }
            None => {}
        }
    }

    /// Runs a step on a worker. A failure ends the transfer, and closing the dialog ends the step.
    fn work<T: Send + 'static>(
        cx: &Context<Self>,
        step: impl FnOnce(&StoreHandle, Progress) -> Result<T, Message> + Send + 'static,
        then: impl FnOnce(&mut Self, &mut Context<Self>, T) -> Go + Send + 'static,
    ) {
        let dialog =
            cx.callback(|transfer, _, percent: u64| transfer.share = percent as f32 / 100.0);
        let store = cx.store.clone();
        let run = move || {
            let shown = Cell::new(0);
            step(&store, &|done, all| {
                let percent = done * 100 / all.max(1);
                if shown.replace(percent) != percent {
                    dialog.send(percent);
                }
                dialog.is_alive()
            })
        };
        cx.run(Worker::Imports, run).then(|transfer, cx, done| match done {
            Ok(answer) => then(transfer, cx, answer),
            Err(why) => Go::Pop.and(Go::problem(why)),
        });
    }
}

/// The first of them, with its place.
fn wrong_password(
    store: &StoreHandle,
    ask: &Ask,
    typed: &[String],
    now: DateTime<Utc>,
) -> Option<(usize, Message)> {
    let check = |((id, lock), typed): ((ProfileId, Lock), &String)| match lock {
        Lock::Hash(hash) if !password::verify(&hash, typed) => Err(Wrong::guess()),
        Lock::Here => passwords::check(store, id, typed, now),
        _ => Ok(()),
    };
    let mut verdicts = ask.locks().into_iter().zip(typed).map(check).enumerate();
    verdicts.find_map(|(place, verdict)| Some((place, verdict.err()?.into())))
}

fn decide(store: &Store, mut job: Job, ask: &Ask, is_yes: bool) -> Result<Job, Message> {
    match (&mut job, ask) {
        (Job::Export(Travellers::AllBut(left_out), ..), Ask::Unlock(profile)) if !is_yes => {
            left_out.push(profile.id);
        }
        (Job::Merge(arrival), Ask::Import(Question::SamePerson { here, there, .. })) if is_yes => {
            arrival.join(store, here.0, there.0)?;
        }
        (Job::Merge(arrival), Ask::Import(Question::Consent { profile, .. })) if !is_yes => {
            arrival.refuse(store, profile.0)?;
        }
        _ => {}
    }
    Ok(job)
}
