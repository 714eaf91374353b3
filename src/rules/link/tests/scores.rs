use super::*;

fn points(game: &mut Game, at: Millis, pair: Pair) -> (u32, u8) {
    match play(game, at, &[pair])[0] {
        Event::Matched { points, combo, .. } => (points, combo),
        ref other => panic!("{other:?}"),
    }
}

fn level(text: &str) -> Plan {
    Level::parse(text, "", &[]).unwrap().plan
}

#[test]
fn a_first_classic_pair_scores_by_the_ticks_left() {
    let (game, line) = start(&Plan::classic(), 1);
    for (at, score) in [
        (0, 60),
        (50, 60),
        (99, 60),
        (100, 59),
        (2_099, 59),
        (2_100, 58),
        (118_099, 1),
        (119_999, 0),
    ] {
        assert_eq!(points(&mut game.clone(), at, line[0]), (score, 1), "{at}");
    }
}

#[test]
fn a_classic_pair_gives_back_six_seconds_up_to_a_full_bar() {
    let (mut game, line) = start(&Plan::classic(), 1);
    play(&mut game, 1_000, &line[..1]);
    assert_eq!((game.time_left(1_000), game.deadline()), (Some(120_000), Some(121_000)));
    assert_eq!(points(&mut game, 31_050, line[1]).0, 45);
    assert_eq!(game.time_left(31_050), Some(95_950));
    assert_eq!((game.score(), game.combo(31_050), game.countdown(126_999)), (59 + 45, 0, None));
}

#[test]
fn a_classic_win_adds_the_bar_and_the_unused_tools() {
    let (mut game, line) = start(&Plan::classic(), 2);
    let mut untouched = game.clone();
    assert_eq!(play(&mut untouched, 0, &line)[1], Event::Won { bonus: 60 + 840 + 1_000 + 1_000 });
    assert_eq!(untouched.score(), 72 * 60 + 2_900);

    game.apply(0, &Action::Hint(line[0])).unwrap();
    game.apply(0, &Action::Bomb(line[0])).unwrap();
    let refreshed = game.refreshed(2);
    game.apply(0, &Action::Refresh(refreshed.board)).unwrap();
    play(&mut game, 0, &refreshed.line[..70]);
    // The last pair scores 600 ticks, and the bonus the 660 that it leaves.
    play(&mut game, 60_000, &refreshed.line[70..]);
    assert_eq!(game.score(), 71 * 60 + 30 + 33 + 6 * 120 + 4 * 200 + 3 * 250);
    assert_eq!((game.status(), game.moves(), game.ms()), (Status::Won, 72, 60_000));
    assert_eq!((game.assisted(), game.stars(), game.progress()), (false, 0, 1.0));
    assert_eq!((game.deadline(), game.time_left(999_999)), (None, Some(66_000)));
}

#[test]
fn a_run_of_stages_follows_the_tick_table() {
    const TICKS: [Millis; 20] = [
        1500, 1400, 1300, 1200, 1100, 1000, 950, 900, 850, 830, 810, 790, 770, 750, 730, 710, 690,
        670, 650, 630,
    ];
    let (mut game, _) = start(&Plan::stages(Difficulty::Hard), 7);
    for (stage, tick) in (0..).zip(TICKS) {
        let end = game.ms() + 56 * tick;
        assert_eq!(
            (game.stage(), game.time_full(), game.deadline()),
            (stage, Some(56 * tick), Some(end))
        );
        let countdown = [5 * tick + 1, 5 * tick, 4 * tick + 1, 4 * tick, 1, 0]
            .map(|left| game.countdown(end - left));
        assert_eq!(countdown, [None, Some(5), Some(5), Some(4), Some(1), None]);
        assert_eq!(game.left(Tool::Refresh), Allowance::Count(1));
        let mut line = deal(game.plan(), 7, stage).line;
        if stage % 2 == 1 {
            let refreshed = game.refreshed(7);
            game.apply(game.ms(), &Action::Refresh(refreshed.board)).unwrap();
            assert!(!game.can_use(Tool::Refresh));
            line = refreshed.line;
        }
        let last = play(&mut game, end - 1, &line).pop();
        assert_eq!(game.score(), 320 * u32::from(stage + 1));
        assert_eq!(game.progress(), f32::from(stage + 1) / 20.0);
        if stage < 19 {
            assert_eq!(
                (last, game.deadline(), game.time_left(end + 9)),
                (Some(Event::StageCleared), None, Some(1))
            );
            assert!(refusal(&mut game, end, Action::TimeUp).contains("next stage"));
            let next = Action::NextStage(game.next_stage(7).board);
            assert_eq!(game.apply(end + 9, &next), Ok(vec![Event::StageStarted]));
        }
    }
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn combos_rise_up_to_five_and_after_three_seconds_fall_or_in_an_earlier_record_end() {
    let plan = level("columns=6\nrows=3\nkinds=4\nseconds=90");
    let times = [0, 3_000, 3_001, 6_002, 6_003, 6_004, 10_005, 10_006, 10_007];
    for (combo_falls, combos) in
        [(true, [1, 2, 3, 4, 5, 5, 3, 4, 5]), (false, [1, 2, 3, 1, 2, 3, 1, 2, 3])]
    {
        let (dealt, line) = start(&plan, 1);
        let setup = Setup::new(plan.clone(), dealt.board().clone());
        let mut game = Game::new(Setup { combo_falls, ..setup }).unwrap();
        for ((at, combo), &pair) in times.into_iter().zip(combos).zip(&line) {
            assert_eq!(points(&mut game, at, pair), (10 * u32::from(combo), combo));
        }
        assert_eq!(game.score(), 10 * u32::from(combos.iter().sum::<u8>()) + 5 * 79);
    }
}

#[test]
fn a_win_earns_a_star_and_the_score_the_others() {
    let (game, line) = start(&level("columns=2\nrows=2\nkinds=1\nseconds=90\nstars=[400, 450]"), 1);
    for (at, score, stars) in [(6_000, 450, 3), (6_001, 445, 2), (16_000, 400, 2), (89_999, 30, 1)]
    {
        let mut game = game.clone();
        assert_eq!(game.stars(), 0);
        play(&mut game, at, &line);
        assert_eq!((game.score(), game.stars()), (score, stars));
    }
}

#[test]
fn untimed_modes_have_no_deadline() {
    for (plan, score) in [(Plan::numbers(), 150), (Plan::relax(RELAX_SIZES[0], true), 0)] {
        let (mut game, line) = start(&plan, 1);
        assert_eq!((game.deadline(), game.time_left(0), game.time_full()), (None, None, None));
        play(&mut game, Millis::MAX, &line);
        assert_eq!((game.status(), game.score(), game.assisted()), (Status::Won, score, false));
        assert_eq!(plan.rules.has_score(), score > 0);
    }
}

#[test]
fn modes_have_their_sizes_and_kinds() {
    let facts = |plan: Plan| format!("{} {}", plan.size, plan.kinds);
    assert_eq!(facts(Plan::classic()), "16x9 36");
    assert_eq!(facts(Plan::numbers()), "5x6 9");
    assert_eq!(
        Difficulty::ALL.map(Plan::stages).map(facts),
        ["8x8 4", "8x8 8", "8x8 12", "8x8 15"]
    );
    assert_eq!(
        RELAX_SIZES.map(|size| facts(Plan::relax(size, false))),
        ["14x6 21", "16x9 36", "18x8 36", "24x12 36", "26x14 36", "30x16 36"]
    );
}
