use super::*;
use crate::formats::line::{LineFlaw, LineKind};
use crate::game::tests::{code, fixture, won};
use crate::game::{Action, Mode, Record, Replay, ReplayError, Setup, VerifyError, modes};
use crate::rules::link::{self, Tool};
use crate::rules::{Dice, Size, Step};

fn line(replay: &Replay) -> String {
    Challenge { replay: replay.clone(), answered: None }.to_line().unwrap()
}

fn read(text: &str) -> Result<Replay, ChallengeError> {
    Challenge::find(text).unwrap().map(|it| it.replay)
}

/// At an uneven pace, with every tool, by someone with the longest name.
fn classic(seed: u32) -> Replay {
    let mut record = Record::of(code(&format!("classic-{seed}"))).unwrap();
    let (mut game, mut dice) = (record.replay().unwrap(), Dice::new(seed.into(), 0));
    while let Some(link) = game.as_ref().link().filter(|_| !game.is_over()) {
        let pairs = link.board().pairs();
        let action = match (pairs.get(dice.below(pairs.len().max(1))), dice.below(6)) {
            (None, _) => link::Action::FreeRefresh(link.refreshed(seed).board),
            (Some(&pair), 0) if link.can_use(Tool::Hint) => link::Action::Hint(pair),
            (Some(&pair), 1) if link.can_use(Tool::Bomb) => link::Action::Bomb(pair),
            (_, 2) if link.can_use(Tool::Refresh) => {
                link::Action::Refresh(link.refreshed(seed).board)
            }
            (Some(&pair), _) => link::Action::Pair(pair),
        };
        let step =
            Step { at: link.ms() + 300 + dice.below(7_000) as u64, action: Action::Link(action) };
        game.apply(step.at, &step.action).unwrap();
        record.steps.push(step);
    }
    let profile = "连连看高手王奶奶家的小孙女和她的好朋友们在一起玩".into();
    Replay { profile, outcome: game.outcome(), record, ..won(code("numbers-1")) }
}

#[test]
fn a_classic_fits_in_700_characters() {
    for seed in 999_999_980..=999_999_999 {
        let (game, line) = (classic(seed), line(&classic(seed)));
        assert!(line.len() <= 700, "{}", line.len());
        assert_eq!(read(&line).unwrap().record, game.record);
    }
}

#[test]
fn every_kind_of_game_comes_back_whole_from_a_chat() {
    let dealt = modes::FAMILIES.iter().filter(|it| it.is_ranked()).map(|&it| Mode::new(it, |_| 3));
    let simple = dealt
        .filter(|it| Challenge::suits(*it) && !["relay", "marathon"].contains(&it.family().key));
    let games = simple.map(|mode| won(code(&format!("{mode}-5"))));
    let own = link::Plan::custom(
        Size::new(4, 4),
        4,
        link::Gravity::Down,
        Some(60),
        [link::Allowance::Count(1); 3],
    );
    let mut own = Record {
        setup: Setup::custom(own.unwrap(), 5),
        title: "Quay".into(),
        ..won(code("numbers-5")).record.unplayed()
    };
    own.code.mode = Mode::CUSTOM;
    own.steps.push(Step { at: 60_000, action: Action::Link(link::Action::TimeUp) });
    let own =
        Replay { outcome: own.replay().unwrap().outcome(), record: own, ..won(code("numbers-5")) };
    for game in games.chain([own]) {
        let line = line(&game);
        let (first, rest) = line.split_at(line.len() / 2);
        let again = read(&format!("> 来比一局：{first}\n> {rest} 敢不敢？")).unwrap();
        assert_eq!(
            (&again.record, again.outcome),
            (&game.record, game.outcome),
            "{}",
            game.record.code
        );
        assert_eq!((again.verify(), again.profile), (Ok(()), game.profile));
    }
}

/// It fails if a refresh is dealt otherwise. Lines then need a new version.
#[test]
fn a_line_that_was_sent_long_ago_still_verifies() {
    let again = read(&std::fs::read_to_string(fixture("challenge-1.txt")).unwrap()).unwrap();
    assert_eq!((again.verify(), again.record), (Ok(()), classic(7).record));
}

#[test]
fn it_does_not_name_a_photo() {
    let mut game = won(code("slide-3x3-5"));
    game.record.look = format!("{}0123456789abcdef", crate::formats::settings::ALBUM_PREFIX);
    assert!(crate::images::is_own(&game.record.look));
    assert_eq!(read(&line(&game)).unwrap().record.look, "random");
}

#[test]
fn one_that_is_cut_short_oversized_or_newer_is_refused() {
    let (line, flaw) = (line(&classic(1)), |it| Err(ChallengeError::Line(it)));
    for length in "challenge1:".len()..line.len() - 1 {
        assert_eq!(read(&line[..length]), flaw(LineFlaw::Damaged), "{length}");
    }
    assert_eq!(
        read(&format!("challenge1:eN{}", "A".repeat(LONGEST_CHALLENGE))),
        flaw(LineFlaw::TooLong)
    );
    let kind = LineKind { name: "challenge", longest: 0, most_bytes: 0 };
    assert_eq!(read(&kind.write(&vec![0; 50 << 20])), flaw(LineFlaw::TooLong));
    assert_eq!(read(&line.replace("challenge1", "challenge2")), flaw(LineFlaw::NewerVersion));
    assert!(Challenge::find("My challenge 2: beat this!").is_none());
}

#[test]
fn bytes_that_are_changed_never_give_another_valid_board() {
    let kind = LineKind { name: "challenge", longest: 9_000, most_bytes: 9_000 };
    let (game, mut dice, mut illegal) = (classic(2), Dice::new(1, 0), 0);
    let bytes = kind.read(&line(&game)).unwrap().unwrap();
    for _ in 0..400 {
        let mut changed = bytes.clone();
        changed[dice.below(bytes.len())] = dice.below(256) as u8;
        match Challenge::unpack(&changed).map(|it| (it.replay.verify(), it.replay)) {
            Ok((Ok(()), again)) => assert_eq!(again.record.setup, game.record.setup),
            Ok((Err(VerifyError::Replay(ReplayError::Step(..))), _)) => illegal += 1,
            _ => {}
        }
    }
    assert!(illegal > 5, "{illegal}");
}
