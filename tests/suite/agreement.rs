//! Seeded histories of play, after each game of which everything that shows a result must agree
//! with a plain model of the manual's rules.

use std::collections::{BTreeMap, BTreeSet};
use std::env;

use chrono::{Days, NaiveDate};
use linkslide::internals::explain::format;
use linkslide::internals::game::{Code, GameKind, Mode};
use linkslide::internals::gui::ui;
use linkslide::internals::rules::{Dice, Millis};
use slint::platform::Key;
use slint::{ComponentHandle, Model};

use crate::commands::Shell;
use crate::harness::Player;

const GAMES: usize = 14;
const DAY: Millis = 24 * 3_600_000;

#[derive(Clone, Copy)]
struct Game {
    code: Code,
    is_repeat: bool,
    is_assisted: bool,
    pauses: u32,
    tools: Millis,
    ms: Millis,
}

struct History {
    dice: Dice,
    today: NaiveDate,
    seen: BTreeSet<String>,
    games: Vec<Game>,
    /// The times that each sliding mode's averages are taken over. `None` is a DNF.
    sessions: BTreeMap<String, Vec<Option<Millis>>>,
}

impl Game {
    fn is_slide(self) -> bool {
        self.code.mode.game() == GameKind::Slide
    }

    fn why_practice(self) -> Option<&'static str> {
        let is_paused = self.pauses > if self.is_slide() { 0 } else { 3 };
        let reasons = [
            (self.is_repeat, "seen before"),
            (self.is_assisted, "assisted"),
            (is_paused, "paused"),
        ];
        reasons.into_iter().find(|it| it.0).map(|it| it.1)
    }

    fn is_clean(self) -> bool {
        self.why_practice().is_none()
    }
}

impl History {
    fn play(&mut self, mut player: Player) -> Player {
        let code = match self.dice.below(12) {
            0 => Code::dailies(self.today)[0],
            1 | 2 => Code::dailies(self.today)[1],
            3..6 => format!("relax-14x6-{}", self.dice.below(5)).parse().unwrap(),
            _ => format!("slide-3x3-{}", self.dice.below(16)).parse().unwrap(),
        };
        player.paste(&code.to_string());
        let mut game = self.begin(&player, code);
        for _ in 0..[0, 0, 1, 1, 2, 5][self.dice.below(6)] {
            player = self.disturb(player, &mut game);
        }
        player.play_well(usize::MAX, 60 + self.dice.below(200) as Millis);
        player.wait(2_000);
        game.ms = player.fixture.results().last().unwrap().outcome.ms;
        self.count(game, (!game.is_assisted).then_some(game.ms));
        self.games.push(game);
        player
    }

    fn begin(&mut self, player: &Player, code: Code) -> Game {
        let is_repeat = !self.seen.insert(code.to_string());
        player.play_well(2, 100);
        Game { code, is_repeat, is_assisted: false, pauses: 0, tools: 0, ms: 0 }
    }

    fn count(&mut self, game: Game, time: Option<Millis>) {
        if game.is_slide() && !game.is_repeat {
            self.sessions.entry(game.code.mode.to_string()).or_default().push(time);
        }
    }

    fn disturb(&mut self, mut player: Player, game: &mut Game) -> Player {
        let is_classic = game.code.mode == Mode::CLASSIC;
        match self.dice.below(9) {
            0 if !is_classic => {
                player.press_control("z");
                agree(&player);
                game.is_assisted = true;
            }
            1 if game.tools == 0 => {
                player.press(Key::F5);
                agree(&player);
                if is_classic { game.tools += 1 } else { game.is_assisted = true }
            }
            2 => {
                player.press_control("r");
                agree(&player);
                self.count(*game, None);
                *game = self.begin(&player, game.code);
            }
            kind => {
                match kind {
                    3 => player = player.kill().open(),
                    4 => player = player.quit().open(),
                    5 => player.press_control("h"),
                    6 => {
                        player.fixture.pass(0, DAY);
                        self.today = self.today + Days::new(1);
                        player.wait(1);
                    }
                    _ => player.press("p"),
                }
                if player.place() == "Home" {
                    player.click("Continue");
                }
                player.click("Resume");
                game.pauses += 1;
            }
        }
        player.play_well(1, 100);
        player
    }

    /// With the last game's card showing.
    fn check(&self, player: &Player) {
        let game = *self.games.last().unwrap();
        let mode = game.code.mode;
        let of_mode = || self.games.iter().filter(|it| it.code.mode == mode);
        let best = of_mode().filter(|it| it.is_clean()).map(|it| it.ms).min();
        let best_time = format::or_dash(best.map(|ms| format::time(mode, ms)));

        let card = player.window().global::<ui::ResultView>();
        let standing = card.get_standing();
        assert_eq!(standing.starts_with("Practice"), !game.is_clean(), "{standing}");
        assert!(standing.ends_with(game.why_practice().unwrap_or("")), "{standing}");
        if game.is_slide() {
            let earlier = of_mode().rev().skip(1).filter(|it| it.is_clean()).map(|it| it.ms).min();
            let is_best = game.is_clean() && earlier.is_none_or(|ms| game.ms < ms);
            assert_eq!(card.get_personal_best(), is_best);
        }
        let average = game.is_slide().then(|| self.average_of_five(mode));
        if let Some(average) = &average {
            let fact = |label| card.get_facts().iter().find(|it| it.label == label).unwrap().value;
            assert_eq!([fact("Best time"), fact("Average of 5")], [&best_time, average]);
            player.wait(1);
            let session = player.window().global::<ui::SessionView>().get_averages();
            assert_eq!(session.row_data(0).unwrap().best, best_time);
            assert_eq!(session.row_data(1).unwrap().current, average);
        }

        player.press_control("l");
        for (tab, is_clean) in [("Clean", true), ("Practice", false)] {
            player.click(tab);
            let rows = player.window().global::<ui::LeaderboardView>().get_rows();
            assert_eq!(rows.row_count(), of_mode().filter(|it| it.is_clean() == is_clean).count());
            if is_clean && game.is_slide() && best.is_some() {
                assert_eq!(rows.row_data(0).unwrap().time, best_time);
            }
        }
        player.press(Key::Escape);

        player.press_control("t");
        let facts = player.window().global::<ui::StatisticsView>().get_facts();
        let fact = |label| facts.iter().find(|it| it.label == label).unwrap().value;
        assert_eq!(fact("Best time"), best_time);
        assert_eq!(fact("Games"), of_mode().count().to_string());
        average.into_iter().for_each(|average| assert_eq!(fact("Average of 5"), average));
        player.press_control("h");

        player.click("Daily");
        let deals = player.window().global::<ui::DailyView>().get_deals();
        for (deal, code) in deals.iter().zip(Code::dailies(self.today)) {
            let tries = self.games.iter().filter(|it| it.code == code);
            let own = tries.map(|it| (!it.is_clean(), it.ms + 10_000 * it.tools)).min();
            let shown = deal.places.iter().map(|it| (!it.clean, it.figure.to_string())).next();
            assert_eq!(
                shown,
                own.map(|(is_practice, ms)| (is_practice, format::time(code.mode, ms)))
            );
        }
        player.press_control("h");
    }

    fn average_of_five(&self, mode: Mode) -> String {
        let times = self.sessions.get(&mode.to_string()).cloned().unwrap_or_default();
        let Some(last) = times.last_chunk::<5>() else {
            return format::or_dash(None);
        };
        let mut finished: Vec<_> = last.iter().flatten().collect();
        finished.sort();
        finished.get(1..4).map_or("DNF".into(), |middle| {
            format::milliseconds(
                (middle.iter().copied().sum::<Millis>() as f64 / 3.0).round() as Millis
            )
        })
    }
}

/// Says yes to the question, if there is one.
fn agree(player: &Player) {
    if player.sees("Give up your first try?") {
        player.click("Go on");
    } else if player.sees("Restart this deal?") {
        player.press(Key::Return);
    }
}

/// `LINKSLIDE_TEST_SEEDS` asks for more of them.
#[test]
fn all_that_shows_a_result_agrees() {
    let count = env::var("LINKSLIDE_TEST_SEEDS").map_or(3, |it| it.parse().unwrap());
    for seed in 0..count {
        let mut history = History {
            dice: Dice::new(seed, 0),
            today: NaiveDate::from_ymd_opt(2026, 3, 18).unwrap(),
            seen: BTreeSet::new(),
            games: Vec::new(),
            sessions: BTreeMap::new(),
        };
        let mut player = Player::new();
        for number in 0..GAMES {
            println!("seed {seed}, game {number}");
            player = history.play(player);
            history.check(&player);
        }
        let line = format!("--data-dir {} scores", player.fixture.path("data").display());
        let (_, scores) = Shell::new().json(&line, "");
        let listed = scores["results"].as_array().unwrap().iter();
        let listed: Vec<_> = listed.map(|it| it["standing"].as_str().unwrap()).collect();
        let games = history.games.iter().map(|it| if it.is_clean() { "clean" } else { "practice" });
        assert_eq!(listed, games.collect::<Vec<_>>(), "seed {seed}");
    }
}
