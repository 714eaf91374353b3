use super::*;
use crate::game::averages::Ending;

fn endings(handle: &StoreHandle, game: &Replay) -> Vec<(u32, Ending)> {
    let mode = game.record.code.mode;
    let list = handle.ask(move |store| solves::list(store, GUEST, mode));
    list.unwrap().into_iter().map(|(seed, solve)| (seed, solve.ending)).collect()
}

#[test]
fn a_first_try_that_is_replaced_is_a_dnf_until_it_comes_back() {
    let (_temporary, folders) = folder();
    let (handle, ..) = start(&folders);
    let [unmoved, begun, next] =
        ["slide-3x3-1", "slide-3x3-2", "slide-3x3-3"].map(|it| won(code(it)));
    play(&handle, GUEST, &unmoved, 0);
    play(&handle, GUEST, &begun, 2);
    assert_eq!(endings(&handle, &begun), []);
    play(&handle, GUEST, &next, 0);
    assert_eq!(endings(&handle, &begun), [(2, Ending::Abandoned)]);
    handle.begin(GUEST, save_of(first_steps(&begun, 2), Attempt::First));
    assert_eq!(endings(&handle, &begun), []);
}

#[test]
fn a_session_outlasts_a_restart_and_its_results_outlast_it() {
    let (_temporary, folders) = folder();
    let game = won(code("slide-3x3-1"));
    let (code, solve) = (game.record.code, Solve::finished(game.outcome, Ruling::Paused).unwrap());
    let (handle, ..) = start(&folders);
    let ((done, placed), record) = (mpsc::channel(), game.record.clone());
    let paused = crate::game::Conditions { pauses: 1, ..Attempt::First.into() };
    handle.finish(GUEST, record, game.outcome, paused, game.finished_at, move |it| {
        done.send(it).unwrap()
    });
    let placing = placed.recv().unwrap().unwrap();
    assert_eq!((placing.ruling, placing.personal_best), (Ruling::Paused, false));
    drop(handle);

    let (handle, ..) = start(&folders);
    assert_eq!(endings(&handle, &game), [(1, Ending::Paused)]);
    handle.start_session(GUEST, code.mode);
    assert_eq!(endings(&handle, &game), []);
    let result = handle.ask(move |store| solves::result(store, GUEST, code, solve));
    assert_eq!(result, Ok(Some(placing.id)));
}
