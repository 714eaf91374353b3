//! The dialog of an export or an import.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::i18n::Message;
use crate::store::moving::{Arrival, Lock, Question, Replace, Travellers};
use crate::store::{Profile, ProfileId};

pub struct Transfer {
    pub is_import: bool,
    /// While there are any, the first is on screen.
    pub asks: VecDeque<Ask>,
    /// With the password at this place among the question's.
    pub problem: Option<(usize, Message)>,
    /// An answer is being checked.
    pub is_busy: bool,
    /// How much of the work is done, from 0 to 1.
    pub share: f32,
    /// The merge has begun, and takes only a moment.
    pub is_past_cancelling: bool,
    pub(super) job: Option<Job>,
    pub(super) quits_after: bool,
    pub(super) is_cancelled: Arc<AtomicBool>,
}

#[derive(Clone)]
pub enum Ask {
    /// For the password of a profile that is to be exported.
    Unlock(Profile),
    Import(Question),
}

/// The work that follows the questions.
pub(super) enum Job {
    Export(Travellers, PathBuf, Replace),
    Import(Box<Arrival>),
}

impl Transfer {
    pub(super) fn new(is_import: bool) -> Self {
        Self {
            is_import,
            asks: VecDeque::new(),
            problem: None,
            is_busy: false,
            share: 0.0,
            is_past_cancelling: false,
            job: None,
            quits_after: false,
            is_cancelled: Arc::default(),
        }
    }
}

impl Drop for Transfer {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}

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
