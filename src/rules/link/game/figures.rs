//! What can be read of a game's clock, combo and stars at any moment.

use super::Game;
use crate::rules::Millis;
use crate::rules::link::{Bonus, Pace, Status};

impl Game {
    pub fn tools_used(&self) -> u32 {
        self.tools_used
    }

    pub fn had_more_time(&self) -> bool {
        self.had_more_time
    }

    /// Whether it was lost to its clock, and not to a fuse or a dead end.
    pub fn is_out_of_time(&self) -> bool {
        self.status == Status::Lost && !self.board().is_burnt() && !self.is_stuck()
    }

    /// 0 until it is won, and in a mode without stars.
    pub fn stars(&self) -> u8 {
        if self.status == Status::Won { self.stars_for(self.score()) } else { 0 }
    }

    /// What a win with this score would earn. With no clock to score by, stars go by the tools used.
    pub fn stars_for(&self, score: u32) -> u8 {
        match self.plan.rules.star_scores() {
            None => 0,
            Some(_) if self.had_more_time => 1,
            Some(_) if self.pace == Pace::Untimed => 3 - self.tools_used().div_ceil(2).min(2) as u8,
            Some([two, three]) => 1 + u8::from(score >= two) + u8::from(score >= three),
        }
    }

    /// The least score above this one that would earn another star.
    pub fn next_star(&self, score: u32) -> Option<u32> {
        let mut scores = self.plan.rules.star_scores()?.into_iter();
        scores.find(|&higher| self.stars_for(higher) > self.stars_for(score))
    }

    /// What a win just then would add to the score.
    pub fn bonus(&self, at: Millis) -> u32 {
        self.bonus_parts(at).iter().map(|part| part.1).sum()
    }

    pub fn bonus_parts(&self, at: Millis) -> Vec<(Bonus, u32)> {
        self.plan.rules.scoring.bonus(self.scored_time(at), self.tools, self.moves(), at)
    }

    /// The combo that is running, or 0.
    pub fn combo(&self, at: Millis) -> u8 {
        self.combo.factor(at)
    }

    /// The share that is left of the time in which a pair keeps the combo going.
    pub fn combo_left(&self, at: Millis) -> f32 {
        self.combo.share_left(at)
    }

    /// The time left, as it would be at the standard pace.
    pub(super) fn scored_time(&self, at: Millis) -> Millis {
        let left = self.time_left(at).map(|left| left.div_ceil(self.pace.stretch()));
        left.unwrap_or(self.plan.rules.timing.left_if_untimed())
    }

    /// `None` unless a timed game is being played.
    pub fn deadline(&self) -> Option<Millis> {
        let left = self.left.filter(|_| self.is_playing())?;
        Some(self.ms.saturating_add(left))
    }

    /// It stands still between stages and after the end.
    pub fn time_left(&self, at: Millis) -> Option<Millis> {
        let passed = if self.is_playing() { at.saturating_sub(self.ms) } else { 0 };
        Some(self.left?.saturating_sub(passed))
    }

    /// The time that a full bar stands for.
    pub fn time_full(&self) -> Option<Millis> {
        self.time_for(self.stage)
    }

    /// The time that a stage, counted from 0, starts with.
    pub fn time_for(&self, stage: u8) -> Option<Millis> {
        self.pace.clock(self.plan.rules.timing.full(stage)?)
    }

    /// The ticks left, during the last five of an hourglass.
    pub fn countdown(&self, at: Millis) -> Option<u8> {
        self.deadline()
            .and_then(|_| self.plan.rules.timing.countdown(self.stage, self.scored_time(at)))
    }
}
