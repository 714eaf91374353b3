//! The card that ends a game or a race.

use std::cmp::Ordering;

use slint::ComponentHandle;

use super::result_actions;
use crate::app::live;
use crate::app::screens::play::PlayScreen;
use crate::explain::{challenges, format, lessons, review, ruling};
use crate::game::averages::{self, Metric};
use crate::game::{CAMPAIGN_LEVELS, CHAPTER_LEVELS, Feature, Measure, Outcome, judge};
use crate::gui::screens::achievements;
use crate::gui::{ViewContext, rows, ui};
use crate::i18n::{Message, msg};
use crate::rules::link::{Bonus, Tool};
use crate::rules::slide::Solver;
use crate::session::{LinkPlay, Margin, Person, RaceResult, SlidePlay};

struct Summary {
    heading: Message,
    figure: String,
    remark: Option<Message>,
    facts: Vec<(Message, Message)>,
}

pub fn show(context: ViewContext, screen: &PlayScreen, player: &Person, is_news: bool) {
    let (view, outcome) = (context.window.global::<ui::ResultView>(), player.game().outcome());
    let is_expert = context.services.options.shows_more_sliding();
    let link = player.link().map(|play| link_summary(screen, play, outcome));
    let slide = player.slide().map(|play| slide_summary(screen, play, outcome, is_expert));
    let Some(mut summary) = link.or(slide) else {
        return;
    };
    let lesson = screen.session.mode().lesson().filter(|_| !screen.is_trial());
    let mut go_on = None;
    if let Some((number, help)) = lesson.zip(screen.session.mode().help()) {
        let passes = screen.live.stored.passes;
        let [heading, remark, button] = lessons::verdict(number, help, outcome.won, passes);
        summary =
            Summary { heading, figure: String::new(), remark: Some(remark), facts: Vec::new() };
        go_on = Some(button);
    }
    view.set_lesson_button(context.say_if_any(go_on.as_ref()));
    let race = screen.session.race_result(0);
    let is_plain = lesson.is_none() && race.is_none() && !screen.is_trial();
    let is_small = context.services.options.settings.simple_look
        || screen.session.mode().family().has(Feature::ForChildren);
    let is_childs = is_plain && is_small && outcome.won;
    if is_childs {
        summary = praise(outcome);
    }
    view.set_is_childs(is_childs);
    view.set_is_finale(screen.is_finale());
    view.set_is_record(screen.live.stored.is_record());
    view.set_is_daily(is_plain && screen.daily_date().is_some());
    view.set_gained(rows::updated(
        view.get_gained(),
        screen.live.stored.gained.iter().map(|it| achievements::award(context, it)),
    ));
    if let Some(race) = race {
        summary = race_summary(screen, race, outcome);
    }
    if is_news {
        context.announce(&match (race, outcome.won) {
            (Some(_), _) => {
                summary.remark.iter().cloned().fold(summary.heading.clone(), Message::and)
            }
            (None, _) if lesson.is_some() || is_childs => summary.heading.clone(),
            (None, true) => msg!("You won. Result: {}.", &summary.figure),
            (None, false) => msg!("The game is over. Result: {}.", &summary.figure),
        });
    }
    view.set_won(outcome.won);
    view.set_celebrates(race.map_or(outcome.won, |race| race.order.is_gt()));
    view.set_heading(context.say(&summary.heading));
    view.set_figure(summary.figure.into());
    view.set_remark(context.say_if_any(summary.remark.as_ref()));
    let facts = summary.facts.into_iter();
    let facts = facts.map(|(label, value)| context.fact(label, context.say(&value)));
    view.set_facts(rows::updated(view.get_facts(), facts));
    let rules = player.game().link().map(|game| &game.plan().rules);
    let has_stars = outcome.won && rules.is_some_and(|rules| rules.star_scores().is_some());
    view.set_stars(match () {
        () if has_stars => outcome.stars.into(),
        () if is_childs => 3 - i32::from(outcome.assisted),
        () => -1,
    });
    view.set_has_next_level(
        race.is_none() && (lesson.is_some() || screen.following_level().is_some()),
    );
    result_actions::show(context, screen);

    let placing = screen.live.stored.placing;
    view.set_stored(placing.is_some());
    view.set_personal_best(placing.is_some_and(|placing| placing.personal_best));
    view.set_standing(
        context.say_if_any(standing(context, screen, outcome).filter(|_| !is_childs).as_ref()),
    );
}

/// Where the result ranks, against the household and against the player's own best.
fn standing(context: ViewContext, screen: &PlayScreen, outcome: Outcome) -> Option<Message> {
    let (stored, mode) = (&screen.live.stored, screen.session.mode());
    let (placing, rank) = (stored.placing?, stored.placing?.rank?);
    if let Some(reason) = ruling::reason(placing.ruling) {
        let had_more = screen.session.first().game().link().is_some_and(|it| it.had_more_time());
        let reason = match () {
            () if had_more => msg!("extra time"),
            () if screen.session.seats().len() > 1 => msg!("a race"),
            () => reason,
        };
        return Some(format::dotted([msg!("Practice rank {}", rank), reason]));
    }
    let places = stored.day_ranking.places();
    let own = places.iter().position(|entry| entry.profile == context.services.profile.id);
    let rank = outcome.may_be_record().then(|| match (own, placing.personal_best) {
        (Some(own), true) => msg!("Personal best! Place {} of {}", own + 1, places.len()),
        (Some(own), false) => msg!("Place {} of {} on this deal", own + 1, places.len()),
        (None, true) => msg!("Personal best! Rank {}", rank),
        (None, false) => msg!("Rank {} on the leaderboard", rank),
    });
    let best = format::best(mode, placing.best, Some(outcome.ms)).and_then(|best| {
        let stands = !placing.best.is_beaten_by(mode, outcome);
        let was = placing.personal_best.then(|| msg!("was {}", &best));
        was.or(stands.then(|| msg!("your best is {}", best)))
    });
    Some(format::dotted(rank.into_iter().chain(best)))
}

fn praise(outcome: Outcome) -> Summary {
    let remark = if outcome.assisted {
        msg!("You finished it! Can you do it with no help?")
    } else {
        msg!("You did it all by yourself!")
    };
    Summary {
        heading: msg!("Wonderful!"),
        figure: String::new(),
        remark: Some(remark),
        facts: Vec::new(),
    }
}

fn bonus_name(bonus: Bonus) -> Message {
    match bonus {
        Bonus::TimeLeft => msg!("Time left"),
        Bonus::Pace => msg!("Pace"),
        Bonus::Unused(Tool::Hint, count) => msg!("Unused hints ×{}", count),
        Bonus::Unused(Tool::Bomb, count) => msg!("Unused bombs ×{}", count),
        Bonus::Unused(Tool::Refresh, count) => msg!("Unused refreshes ×{}", count),
    }
}

/// What the game's end is, where it is more than a board's.
fn finale(screen: &PlayScreen) -> Option<Message> {
    screen.is_finale().then(|| match screen.session.mode().level() {
        Some(CAMPAIGN_LEVELS) => msg!("The journey is complete!"),
        Some(level) => msg!("Chapter {} is complete!", level / CHAPTER_LEVELS),
        None => msg!("All {} stages cleared!", screen.stage() + 1),
    })
}

fn race_summary(screen: &PlayScreen, race: RaceResult, own: Outcome) -> Summary {
    let (mode, rival) = (screen.session.mode(), &screen.session.seats()[race.rival]);
    let name = rival.replay().map_or(msg!("Guest"), live::name_on);
    let margin = match race.margin {
        Margin::Points(points) => msg!("{} points", points),
        Margin::Time(ms) => msg!("{} s", format::margin(mode, ms)),
        Margin::Moves(moves) => msg!("{} moves", moves),
        Margin::Unfinished => "".into(),
    };
    let remark = match (race.order, race.margin) {
        (Ordering::Equal, _) => None,
        (Ordering::Greater, Margin::Unfinished) => Some(msg!("Only you finished it.")),
        (Ordering::Less, Margin::Unfinished) => Some(msg!("Only your rival finished it.")),
        (Ordering::Greater, _) => Some(msg!("You were {} ahead.", margin)),
        (Ordering::Less, _) => Some(msg!("You were {} behind.", margin)),
    };
    let mut facts = vec![
        (msg!("You"), format::result(mode, own)),
        (name.clone(), format::result(mode, race.theirs)),
    ];
    if race.order.is_lt() {
        facts.reverse();
    }
    let tally = screen.live.stored.challenges.zip(rival.replay());
    let tally = tally.map(|(score, replay)| challenges::tally(&replay.profile, score));
    let best = if race.order.is_lt() { race.theirs } else { own };
    let figure = match mode.measure() {
        Measure::Time => format::or_dash(best.won.then(|| format::time(mode, best.ms))),
        Measure::Moves => format::or_dash(best.won.then(|| best.moves.to_string())),
        Measure::Score => best.score.to_string(),
    };
    Summary {
        heading: match race.order {
            Ordering::Greater => msg!("You win the race!"),
            Ordering::Less => msg!("{} wins the race", name),
            Ordering::Equal => msg!("A dead heat"),
        },
        figure,
        remark: remark.into_iter().chain(tally).chain(void_remark(screen)).reduce(Message::and),
        facts,
    }
}

fn void_remark(screen: &PlayScreen) -> Option<Message> {
    screen.is_void().then(|| msg!("This level is still locked, so the game does not count."))
}

fn link_summary(screen: &PlayScreen, play: &LinkPlay, outcome: Outcome) -> Summary {
    let (mode, rules) = (screen.session.mode(), &play.game.plan().rules);
    let best = screen.live.stored.placing.and_then(|placing| placing.best.ms);
    let (time, score) = (format::time_among(mode, outcome.ms, best), outcome.score.to_string());
    let mut bonus = play.game.bonus_parts(outcome.ms);
    bonus.retain(|part| outcome.won && part.1 > 0);
    let for_pairs = outcome.score.saturating_sub(bonus.iter().map(|part| part.1).sum());
    let mut facts = vec![if bonus.is_empty() {
        (msg!("Pairs"), outcome.moves.into())
    } else {
        (msg!("Pairs ×{}", outcome.moves), for_pairs.into())
    }];
    facts.extend(
        bonus.into_iter().map(|(part, points)| (bonus_name(part), format!("+{points}").into())),
    );
    let figure = if mode.measure() == Measure::Time || !rules.has_score() {
        facts.extend(rules.has_score().then(|| (msg!("Score"), score.into())));
        time
    } else {
        facts.push((msg!("Time"), time.into()));
        score
    };
    let with_tools = judge::time_with_tools(screen.session.first().record(), outcome.ms);
    if outcome.won && screen.daily_date().is_some() && with_tools > outcome.ms {
        facts.push((msg!("With 10 s a tool"), format::time(mode, with_tools).into()));
    }
    if rules.stages() > 1 {
        facts.push((msg!("Stage reached"), (outcome.stage + 1).into()));
    }

    let (record, ruling) = (screen.session.first().record(), screen.player().map(Person::ruling));
    let medal = ruling.filter(|&it| judge::earns_medal(record, outcome, it) && !screen.is_trial());
    let medal = medal.map(|_| msg!("A medal: within par, and with no tool!"));
    let next_star = play.game.next_star(outcome.score);
    let (heading, remark) = if outcome.won {
        (
            finale(screen).unwrap_or(if rules.goal.is_clear() {
                msg!("Board cleared!")
            } else {
                msg!("Goal reached!")
            }),
            medal
                .or(next_star
                    .map(|score| msg!("{} points to the next star", score - outcome.score))),
        )
    } else {
        (
            if play.game.board().is_burnt() {
                msg!("The fuse ran out")
            } else if play.game.is_stuck() {
                if rules.is_run() { msg!("No life is left") } else { msg!("No pair was left") }
            } else {
                msg!("Time is up")
            },
            Some(if rules.is_run() && outcome.stage > 0 {
                msg!("Stages cleared: {}. Well played!", outcome.stage)
            } else {
                msg!("Pairs to go: {}. Have another try!", play.game.board().count() / 2)
            }),
        )
    };
    Summary { heading, figure, remark: void_remark(screen).or(remark), facts }
}

/// Milliseconds and averages are for experts.
fn slide_summary(
    screen: &PlayScreen,
    play: &SlidePlay,
    outcome: Outcome,
    is_expert: bool,
) -> Summary {
    let moves = outcome.moves;
    let remark = match play.best {
        _ if !outcome.won => msg!("The solver finished it, so this is no win."),
        Some(best) if best == moves => msg!("Moves: {}, the shortest possible!", moves),
        Some(best) => msg!("{} moves; the shortest possible is {}", moves, best),
        None if play.game.boards() == 1 && Solver::can_prove(play.game.board().size()) => {
            msg!("{} moves; working out the shortest…", moves)
        }
        None => msg!("{} moves", moves),
    };
    let pace =
        (outcome.ms > 0).then(|| format!("{:.2}", f64::from(moves) * 1000.0 / outcome.ms as f64));
    let mut facts = vec![(msg!("Moves a second"), format::or_dash(pace).into())];
    let mode = screen.session.mode();
    let time =
        if is_expert { format::milliseconds(outcome.ms) } else { format::tenths(outcome.ms) };
    let (stored, by_moves) = (&screen.live.stored, mode.measure() == Measure::Moves);
    if by_moves {
        let fewest = format::or_dash(format::best(mode, stored.best, None));
        facts = vec![(msg!("Time"), (&time).into()), (msg!("Your fewest"), fewest.into())];
    } else if !is_expert {
        facts.clear();
    } else if mode.family().is_ranked() && !screen.is_trial() {
        let solves: Vec<_> = stored.solves.iter().map(|&(_, solve)| solve).collect();
        let [_, of_5, of_12, ..] = averages::of(&solves, Metric::Time)
            .map(|average| format::average(mode, average.current, Metric::Time).into());
        facts.extend([
            (msg!("Best time"), format::or_dash(format::best(mode, stored.best, None)).into()),
            (msg!("Average of 5"), of_5),
            (msg!("Average of 12"), of_12),
        ]);
    }
    if let Some(ms) = play.game.memorising() {
        let parts = [(msg!("Memorising"), ms), (msg!("Moving"), outcome.ms - ms)];
        facts.splice(
            ..facts.len().min(1),
            parts.map(|(name, ms)| (name, format::time(mode, ms).into())),
        );
    }
    let bests = review::best_averages(&stored.best_averages);
    let remark = format::dotted([remark].into_iter().chain(bests));
    Summary {
        heading: if outcome.won { msg!("Well done!") } else { msg!("That is the way") },
        figure: if by_moves { moves.to_string() } else { time },
        remark: Some(remark),
        facts,
    }
}
