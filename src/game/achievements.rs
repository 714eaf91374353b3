//! What there is to achieve. Nothing is stored for them: each is read from the results, so old
//! games count, and one that is only watched does not.

use super::career::Career;
use super::{GameKind, Mode};
use crate::i18n::{Message, msg};
use crate::rules::Millis;
use Aim::{AtLeast, Within};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Achievement {
    /// The name of a tile face.
    pub emblem: &'static str,
    pub name: Message,
    pub task: Message,
    pub progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Count { done: u32, goal: u32 },
    Time { best: Option<Millis>, goal: Millis },
}

enum Aim {
    AtLeast(u32, fn(&Career) -> u32),
    /// A clean win of this mode, in so many seconds.
    Within(Millis, &'static str),
}

type Row = (&'static str, fn() -> Message, fn() -> Message, Aim);

#[rustfmt::skip]
const TABLE: &[Row] = &[
    ("seedling", || msg!("First Link"), || msg!("Win a game of link-match."),
        AtLeast(1, |it| it.wins_where(|mode| mode.game() == GameKind::Link))),
    ("stopwatch", || msg!("Against the Clock"), || msg!("Win a game of Classic."),
        AtLeast(1, |it| it.wins("classic"))),
    ("watch", || msg!("Old Hand"), || msg!("Win 25 games of Classic."),
        AtLeast(25, |it| it.wins("classic"))),
    ("gem", || msg!("Polished"), || msg!("Score 7000 in Classic."),
        AtLeast(7000, |it| it.score("classic"))),
    ("lightning", || msg!("Quick Eyes"), || msg!("Win a new deal of Classic within 3 minutes."),
        Within(180, "classic")),
    ("hourglass", || msg!("Running Sand"), || msg!("Clear 5 stages in one run."),
        AtLeast(5, |it| it.stages_cleared("stages"))),
    ("volcano", || msg!("To the Last Grain"), || msg!("Clear all 20 stages."),
        AtLeast(20, |it| it.stages_cleared("stages"))),
    ("dragon", || msg!("Fearless"), || msg!("Clear 5 stages on Insane."),
        AtLeast(5, |it| it.stages_cleared("stages-insane"))),
    ("teapot", || msg!("Tea Break"), || msg!("Clear a board in Relax."),
        AtLeast(1, |it| it.wins("relax"))),
    ("lotus", || msg!("Clear Mind"), || msg!("Clear 10 boards in Relax without help."),
        AtLeast(10, |it| it.unaided_wins("relax"))),
    ("raindrop", || msg!("Downpour"), || msg!("Clear a Relax board with falling tiles."),
        AtLeast(1, |it| it.wins_where(|mode| mode.variant().falling))),
    ("whale", || msg!("The Big One"), || msg!("Clear the largest board in Relax."),
        AtLeast(1, |it| it.wins("relax-30x16"))),
    ("chick", || msg!("One, Two, Three"), || msg!("Win a game of Numbers."),
        AtLeast(1, |it| it.wins("numbers"))),
    ("paintbrush", || msg!("House Rules"), || msg!("Win a level or a game of your own."),
        AtLeast(1, |it| it.wins("custom"))),
    ("farmhouse", || msg!("On the Road"), || msg!("Win 18 Campaign levels."),
        AtLeast(18, |it| it.modes_won("campaign"))),
    ("moai", || msg!("Stonemason"), || msg!("Win 36 Campaign levels."),
        AtLeast(36, |it| it.modes_won("campaign"))),
    ("snowman", || msg!("Icebreaker"), || msg!("Win 54 Campaign levels."),
        AtLeast(54, |it| it.modes_won("campaign"))),
    ("old key", || msg!("Locksmith"), || msg!("Win 72 Campaign levels."),
        AtLeast(72, |it| it.modes_won("campaign"))),
    ("crown", || msg!("Journey’s End"), || msg!("Win all 90 Campaign levels."),
        AtLeast(90, |it| it.modes_won("campaign"))),
    ("star", || msg!("Full Marks"), || msg!("Earn three stars on a Campaign level."),
        AtLeast(3, |it| it.stars().max().unwrap_or(0))),
    ("telescope", || msg!("Stargazer"), || msg!("Collect 100 stars."),
        AtLeast(100, |it| it.stars().sum())),
    ("galaxy", || msg!("The Whole Sky"), || msg!("Collect all 270 stars."),
        AtLeast(270, |it| it.stars().sum())),
    ("jigsaw piece", || msg!("All in Place"), || msg!("Solve a sliding puzzle."),
        AtLeast(1, |it| it.wins_where(is_dealt_puzzle))),
    ("graduation cap", || msg!("Top of the Class"), || msg!("Learn all 10 lessons."),
        AtLeast(10, |it| it.lessons_learned())),
    ("rabbit", || msg!("Nimble"), || msg!("Solve a 3×3 within 20 s, without help."),
        Within(20, "slide-3x3")),
    ("leopard", || msg!("Under a Minute"), || msg!("Solve a 4×4 within 60 s, without help."),
        Within(60, "slide-4x4")),
    ("rocket", || msg!("Speed Solver"), || msg!("Solve a 4×4 within 20 s, without help."),
        Within(20, "slide-4x4")),
    ("elephant", || msg!("Heavy Lifting"), || msg!("Solve a 6×6 without help."),
        AtLeast(1, |it| it.unaided_wins("slide-6x6"))),
    ("bricks", || msg!("Piece by Piece"), || msg!("Solve 100 sliding puzzles."),
        AtLeast(100, |it| it.wins_where(is_dealt_puzzle))),
    ("running shoe", || msg!("Pass It On"), || msg!("Finish a relay."),
        AtLeast(1, |it| it.wins("relay"))),
    ("medal", || msg!("The Long Run"), || msg!("Finish a marathon."),
        AtLeast(1, |it| it.wins("marathon"))),
    ("bat", || msg!("In the Dark"), || msg!("Solve a puzzle blindfolded, without help."),
        AtLeast(1, |it| it.unaided_wins("blindfold"))),
    ("owl", || msg!("Think First"), || msg!("Finish a game of Fewest moves."),
        AtLeast(1, |it| it.wins("fewest"))),
    ("sunrise", || msg!("Fresh Today"), || msg!("Win a daily deal on its day."),
        AtLeast(1, |it| it.longest_streak())),
    ("rainbow", || msg!("Full Set"), || msg!("Win all three daily deals on their day."),
        AtLeast(3, |it| it.most_dailies_in_a_day())),
    ("fire", || msg!("A Good Week"), || msg!("Keep a daily streak for 7 days."),
        AtLeast(7, |it| it.longest_streak())),
    ("phoenix", || msg!("A Good Month"), || msg!("Keep a daily streak for 30 days."),
        AtLeast(30, |it| it.longest_streak())),
    ("swords", || msg!("Challenger"), || msg!("Play a match of Versus."),
        AtLeast(1, |it| it.matches)),
    ("applause", || msg!("Good Company"), || msg!("Play a match against another person."),
        AtLeast(1, |it| it.matches_with_people)),
    ("trophy", || msg!("Champion"), || msg!("Win 10 matches."),
        AtLeast(10, |it| it.match_wins)),
    ("robot", || msg!("Beat the Machine"), || msg!("Beat a bot of strength 5."),
        AtLeast(5, |it| it.bot_beaten)),
    ("compass", || msg!("Explorer"), || msg!("Win in 10 different ways to play."),
        AtLeast(10, |it| it.families_won())),
];

pub fn of(career: &Career) -> Vec<Achievement> {
    let read = |(emblem, name, task, aim): &Row| Achievement {
        emblem,
        name: name(),
        task: task(),
        progress: match *aim {
            AtLeast(goal, count) => Progress::Count { done: count(career).min(goal), goal },
            Within(seconds, mode) => Progress::Time {
                best: career.of(mode).find_map(|sums| sums.best.ms),
                goal: seconds * 1000,
            },
        },
    };
    TABLE.iter().map(read).collect()
}

pub fn gained(before: &Career, after: &Career) -> Vec<Achievement> {
    let both = of(before).into_iter().zip(of(after));
    let gained = both.filter(|(was, is)| !was.progress.is_done() && is.progress.is_done());
    gained.map(|(_, is)| is).collect()
}

impl Progress {
    pub fn is_done(self) -> bool {
        self.share() == 1.0
    }

    pub fn share(self) -> f32 {
        match self {
            Self::Count { done, goal } => done as f32 / goal as f32,
            Self::Time { best, goal } => {
                best.map_or(0.0, |best| goal as f32 / best.max(goal) as f32)
            }
        }
    }
}

fn is_dealt_puzzle(mode: Mode) -> bool {
    mode.game() == GameKind::Slide && mode.family().is_ranked()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::art;

    #[test]
    fn each_has_a_picture_of_its_own_and_none_is_earned_for_nothing() {
        let all = of(&Career::default());
        let emblems: HashSet<_> = all.iter().map(|it| it.emblem).collect();
        assert_eq!((all.len(), emblems.len()), (42, 42));
        assert!(all.iter().all(|it| it.progress.share() == 0.0));
        for name in emblems.into_iter().chain(art::AVATARS) {
            assert!(art::emblem(name, 8, false).is_some(), "{name}");
        }
    }

    #[test]
    fn a_time_is_earned_to_the_millisecond() {
        let is_done = |ms| Progress::Time { best: Some(ms), goal: 180_000 }.is_done();
        assert_eq!([1, 180_000, 180_001].map(is_done), [true, true, false]);
    }
}
