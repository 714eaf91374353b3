//! Deleted profiles, the rankings of a day or a week, and what achievements are read from.

use super::*;
use crate::game::Mode;
use crate::game::achievements;
use crate::store::leaderboard::Filter;

fn add_profiles<const N: usize>(store: &mut Store, names: [&str; N]) -> [ProfileId; N] {
    names.map(|name| profiles::create(store, name, None, false).unwrap().id)
}

fn earned(store: &Store, id: ProfileId) -> Vec<String> {
    let all = achievements::of(&career::of(store, id).unwrap()).into_iter();
    all.filter(|it| it.progress.is_done()).map(|it| it.name.to_string()).collect()
}

#[test]
fn a_deleted_profile_is_out_of_sight_and_comes_back_whole_beside_its_namesake() {
    let (_temporary, folders) = folder();
    let mut store = open(&folders);
    let [ann] = add_profiles(&mut store, ["Ann"]);
    add(&mut store, ann, "classic", outcome(true, 900, 1, 1));
    profiles::retire(&mut store, ann, Utc::now()).unwrap();
    assert!(names(&store).is_empty() && results::all(&store).unwrap().is_empty());
    let [other] = add_profiles(&mut store, ["ann"]);
    assert_eq!(add(&mut store, other, "classic", outcome(true, 5, 1, 1)).unwrap().rank, Some(1));
    profiles::bring_back(&mut store, ann).unwrap();
    assert_eq!(names(&store), ["ann", "Ann 2"]);
    assert_eq!(results::count(&store, ann), Ok(1));
}

#[test]
fn a_podium_has_three_players_and_a_period_only_its_own_results() {
    let (_temporary, folders) = folder();
    let mut store = open(&folders);
    let [ann, bo, cy] = add_profiles(&mut store, ["Ann", "Bo", "Cy"]);
    for (id, score) in [(ann, 90), (ann, 80), (GUEST, 10), (bo, 70), (cy, 20), (ann, 30)] {
        add(&mut store, id, "classic", outcome(true, score, 1, 1));
    }
    let ever = Filter::new(Mode::CLASSIC, Ranking::Usual, true);
    let lately = Filter { since: Some(moment("2026-01-01T00:03:00Z")), ..ever };
    let podium = |filter| {
        Vec::from_iter(
            leaderboard::podium(&store, filter).unwrap().iter().map(|it| it.outcome.score),
        )
    };
    assert_eq!([ever, lately].map(podium), [[90, 70, 20], [70, 30, 20]]);
    let rows = leaderboard::top(&store, lately, cy, 1).unwrap();
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row.rank)), [1, 3]);
}

#[test]
fn a_second_try_at_a_daily_deal_passes_nobody() {
    let (_temporary, folders) = folder();
    let mut store = open(&folders);
    let [ann, bo] = add_profiles(&mut store, ["Ann", "Bo"]);
    let deal = code("classic-20260301");
    saves::mark_seen(&mut store, GUEST, &Record::of(deal).unwrap()).unwrap();
    for (id, ms) in [(ann, 60), (bo, 50), (ann, 9), (GUEST, 20)] {
        add_at(&mut store, id, deal, outcome(true, ms, ms.into(), 1), Utc::now());
    }
    add_at(&mut store, ann, code("classic-20261399"), outcome(true, 1, 1, 1), Utc::now());
    let rankings = dailies::rankings(&store).unwrap();
    assert_eq!(rankings.len(), 1);
    assert_eq!(dailies::ranking(&store, deal).unwrap(), rankings[&deal]);
    assert_eq!(
        Vec::from_iter(rankings[&deal].places().iter().map(|it| it.outcome.ms)),
        [50, 60, 20]
    );
}

#[test]
fn the_games_of_the_first_release_earn_achievements() {
    let (_temporary, folders) = released(1);
    let store = open(&folders);
    let ming = profiles::named(&store, "小明").unwrap().unwrap().id;
    assert!(earned(&store, ming).contains(&"Against the Clock".into()));
}

#[test]
fn help_earns_no_time_and_a_loss_no_win() {
    let (_temporary, folders) = folder();
    let mut store = open(&folders);
    add(&mut store, GUEST, "classic", outcome(false, 10, 1, 1));
    add(&mut store, GUEST, "slide-4x4", Outcome { assisted: true, ..outcome(true, 0, 900, 9) });
    assert_eq!(earned(&store, GUEST), ["All in Place"]);
    add(&mut store, GUEST, "slide-4x4", outcome(true, 0, 20_001, 9));
    add(&mut store, GUEST, "stages-hard", outcome(false, 5 * 320, 1, 160));
    keep(&mut store, GUEST, duel(1, 3));
    assert_eq!(
        earned(&store, GUEST),
        ["Running Sand", "All in Place", "Under a Minute", "Challenger", "Good Company"]
    );
}
