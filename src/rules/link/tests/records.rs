//! The JSON here is a stored format, which must stay readable for good.

use proptest::prelude::*;
use serde_json::{from_str, to_string};

use super::*;

const SETUP: &str = r###"{"plan":{"size":{"columns":3,"rows":2},"kinds":2,"rules":{"gravity":"split-vertical","timing":{"seconds":90},"scoring":"combos","tools":["unlimited",1,2],"stars":[40,60]},"shape":["#.#","#.#"]},"board":[[1,0,2],[1,0,2]]}"###;
const ACTIONS: &str = r#"[{"hint":{"from":[1,1],"to":[2,1]}},{"pair":{"from":[1,1],"to":[2,1]}},"undo","redo",{"rewind":1},"assist",{"refresh":[[0,0,2],[0,0,2]]},{"free_refresh":[[0,0,2],[0,0,2]]},{"bomb":{"from":[1,3],"to":[2,3]}},{"next_stage":[[1,0,2],[1,0,2]]},"time_up"]"#;

#[test]
fn setups_and_actions_keep_their_json() {
    let setup: Setup = from_str(SETUP).unwrap();
    assert_eq!(to_string(&setup).unwrap(), SETUP);
    assert_eq!(Game::new(setup).unwrap().left(Tool::Hint), Allowance::Unlimited);
    assert_eq!(to_string(&from_str::<Vec<Action>>(ACTIONS).unwrap()).unwrap(), ACTIONS);

    let modes =
        [Plan::classic(), Plan::stages(Difficulty::Easy), Plan::relax(RELAX_SIZES[0], true)];
    assert_eq!(
        modes.map(|plan| to_string(&plan.rules).unwrap()),
        [
            r#"{"gravity":"none","timing":"bar","scoring":"ticks","tools":[7,5,4]}"#,
            r#"{"gravity":"none","timing":"hourglass","scoring":"pairs","tools":[0,0,1]}"#,
            r#"{"gravity":"down","timing":"untimed","scoring":"none","tools":["unlimited",0,"unlimited"]}"#,
        ]
    );
    for plan in shipped_plans() {
        assert_eq!(from_str::<Plan>(&to_string(&plan).unwrap()).unwrap(), plan);
    }
}

#[test]
fn what_cannot_be_dealt_is_refused_as_it_is_read() {
    let cases = [
        ("\"columns\":3", "\"columns\":0", "columns"),
        ("\"rows\":2", "\"rows\":255", "rows"),
        ("\"kinds\":2", "\"kinds\":0", "kinds"),
        ("\"kinds\":2", "\"kinds\":3", "room for at most 2"),
        (":90", ":4000000000", "seconds"),
        (",1,2]", ",100,2]", "at most 99"),
        ("[\"#.#\",", "[", "does not fit"),
        ("[\"#.#\",", "[\"###\",", "odd number"),
        ("[[1,0,2],", "[[1,0],", "rectangle"),
        ("[[1,0,2],[1,0,2]]", "[]", "rectangle"),
    ];
    for (right, wrong, cause) in cases {
        let problem = from_str::<Setup>(&SETUP.replace(right, wrong)).unwrap_err();
        assert!(problem.to_string().contains(cause), "{problem}");
    }
}

/// Puts other numbers in the place of some of the digits.
fn tampered(json: &str, changes: &[(prop::sample::Index, u8)]) -> String {
    let mut pieces: Vec<String> = json.chars().map(String::from).collect();
    let digits: Vec<usize> = json.match_indices(char::is_numeric).map(|(at, _)| at).collect();
    for (place, number) in changes {
        pieces[*place.get(&digits)] = number.to_string();
    }
    pieces.concat()
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn a_tampered_record_is_played_or_refused(
        changes in prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![0..4u8, any::<u8>()]), 0..3),
        timing in prop::sample::select(vec!["\"bar\"", "\"hourglass\"", "\"untimed\"", "{\"seconds\":1}"]),
        mut times in prop::collection::vec(prop_oneof![8 => 0..2_000u64, 1 => Just(u64::MAX)], 11),
    ) {
        times.sort_unstable();
        let record = format!("[{},{ACTIONS}]", SETUP.replace("{\"seconds\":90}", timing));
        if let Ok((setup, actions)) = from_str::<(Setup, Vec<Action>)>(&tampered(&record, &changes))
            && let Ok(mut game) = Game::new(setup)
        {
            for (at, action) in times.into_iter().zip(actions) {
                let before = format!("{game:?}");
                if game.apply(at, &action).is_err() {
                    prop_assert_eq!(format!("{game:?}"), before);
                }
                prop_assert!(game.board().is_paired() && game.time_left(at) <= game.time_full());
            }
        }
    }
}
