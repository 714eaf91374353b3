//! The commands, run as a person or a script runs them.

use std::fs;
use std::io::{self, Write};
use std::process::{Command, Stdio};

use linkslide::internals::game::{Action, Attempt, Code, Record, Replay, Setup};
use linkslide::internals::rules::Step;
use linkslide::internals::rules::link;
use linkslide::internals::store::{Folders, ProfileId, Save, Store, StoreHandle, profiles};
use serde_json::{Value, json};
use tempfile::TempDir;

const LEVEL: &str = "columns = 6\nrows = 3\nkinds = 4\ntiles = \"sea\"\n";
const CROSSED: &str = "a b\nb a\n";

/// A working folder, whose `data` is the data folder.
pub struct Shell(TempDir);

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Shell {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn folders(&self) -> Folders {
        Folders::find(Some(self.0.path().join("data"))).unwrap()
    }

    fn write(&self, name: &str, contents: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_linkslide"));
        command.args(line.split(' ')).current_dir(&self.0);
        command.env("LINKSLIDE_DATA_DIR", "data").env("LANGUAGE", "en").env("LC_ALL", "C");
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, line: &str, input: impl AsRef<[u8]>) -> Ran {
        let mut child = self.command(line).spawn().unwrap();
        // A command that refuses its input need not read it all.
        child.stdin.take().unwrap().write_all(input.as_ref()).ok();
        let output = child.wait_with_output().unwrap();
        Ran {
            status: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    fn out(&self, line: &str, input: impl AsRef<[u8]>) -> String {
        let ran = self.run(line, input);
        assert_eq!((ran.status, ran.err.as_str()), (0, ""), "{line}");
        ran.out
    }

    pub fn json(&self, line: &str, input: &str) -> (i32, Value) {
        let ran = self.run(&format!("{line} --json"), input);
        (ran.status, serde_json::from_str(&ran.out).expect(&ran.err))
    }

    /// Stores one won game for each name, the empty one being Guest's.
    fn store_wins(&self, names: &[&'static str]) -> StoreHandle {
        let (handle, _) = StoreHandle::start(self.folders(), None, drop);
        for &name in names {
            let create = move |store: &mut Store| profiles::create(store, name, None, false);
            let id =
                if name.is_empty() { ProfileId::GUEST } else { handle.ask(create).unwrap().id };
            let Replay { record, outcome, finished_at, .. } = won_game();
            handle.begin(
                id,
                Save {
                    record: record.clone(),
                    ms: 0,
                    conditions: Attempt::First.into(),
                    rivals: Vec::new(),
                },
            );
            handle.finish(id, record, outcome, Attempt::First.into(), finished_at, drop);
        }
        handle.flush();
        handle
    }
}

/// Numbers, at a pair a second.
fn won_game() -> Replay {
    let code: Code = "numbers-3".parse().unwrap();
    let line = link::deal(&link::Plan::numbers(), code.seed, 0).line;
    let step = |(second, pair): (u64, _)| Step {
        at: 1000 * second,
        action: Action::Link(link::Action::Pair(pair)),
    };
    let record = Record {
        code,
        title: String::new(),
        look: String::new(),
        setup: Setup::of(code).unwrap(),
        steps: (1..).zip(line).map(step).collect(),
    };
    Replay {
        is_challenge: false,
        profile: "小明".into(),
        finished_at: "2026-03-04T05:06:07Z".parse().unwrap(),
        outcome: record.replay().unwrap().outcome(),
        record,
    }
}

fn won_result() -> Value {
    json!({
        "profile": "小明", "mode": "numbers", "code": "numbers-3", "won": true, "score": 150,
        "ms": 15_000, "moves": 15, "assisted": false, "finished_at": "2026-03-04T05:06:07Z",
        "pace": "standard",
    })
}

fn grid(text: &str) -> Vec<Vec<u32>> {
    let cell = |word: &str| {
        if word == "." { 0 } else { word.parse().unwrap() }
    };
    text.lines().map(|line| line.split_whitespace().map(cell).collect()).collect()
}

#[test]
fn deal_prints_each_modes_board_and_touches_no_folder() {
    let shell = Shell::new();
    let sizes = [
        ("classic-481516", 16, 9),
        ("stages-easy-7", 8, 8),
        ("relax-18x8-down-9", 18, 8),
        ("numbers-3", 5, 6),
        ("slide-5x3-2026", 5, 3),
    ];
    for (code, columns, rows) in sizes {
        let board = shell.out(&format!("deal {code}"), "");
        assert_eq!(grid(&board).iter().map(Vec::len).collect::<Vec<_>>(), vec![columns; rows]);
        assert_eq!(shell.out(&format!("deal {}", code.to_uppercase()), ""), board);
    }
    assert!(!shell.folders().data.exists());
}

#[test]
fn a_level_is_dealt_from_a_file_the_levels_folder_or_standard_input() {
    let shell = Shell::new();
    shell.write("港湾.TOML", LEVEL);
    shell.write("data/levels/kept.toml", LEVEL);
    let board = shell.out("deal 港湾.TOML", "");
    assert_eq!(grid(&board).concat().into_iter().max(), Some(4));
    for line in ["deal 港湾.TOML --seed 0", "deal kept.toml", "deal -"] {
        assert_eq!(shell.out(line, LEVEL), board);
    }
    assert_ne!(shell.out("deal - --seed 1", LEVEL), board);
}

#[test]
fn link_moves_gives_each_pair_once_with_its_bends() {
    let shell = Shell::new();
    let moves = json!({"moves": [{"from": [1, 1], "to": [1, 3], "path": [[1, 1], [0, 1], [0, 3], [1, 3]]}]});
    assert_eq!(shell.json("link moves -", "猫 b 猫\nc d e"), (0, moves));
    assert_eq!(shell.json("link moves -", CROSSED), (0, json!({"moves": []})));
    assert_eq!(shell.out("link moves -", "a . a"), "(1, 1) - (1, 3)\n");
}

#[test]
fn link_solve_clears_a_deal_or_says_that_it_cannot() {
    let shell = Shell::new();
    let board = shell.out("deal stages-hard-1", "");
    let (status, answer) = shell.json("link solve -", &board);
    assert_eq!((status, &answer["result"]), (0, &json!("solved")));
    let mut cells = grid(&board);
    for step in answer["moves"].as_array().unwrap() {
        let [from, to] =
            ["from", "to"].map(|end| serde_json::from_value::<[u8; 2]>(step[end].clone()).unwrap());
        let now: link::Board = serde_json::from_value(json!(cells)).unwrap();
        assert!(now.path(from.into(), to.into()).is_some());
        for [row, column] in [from, to] {
            cells[usize::from(row) - 1][usize::from(column) - 1] = 0;
        }
    }
    assert_eq!(cells, vec![vec![0; 8]; 8]);
    for lost in [CROSSED, "a a a"] {
        assert_eq!(
            shell.json("link solve -", lost),
            (1, json!({"result": "impossible", "moves": []}))
        );
    }
}

#[test]
fn gravity_lets_the_board_settle_first() {
    let solved = json!({"result": "solved", "moves": [{"from": [3, 1], "to": [3, 2]}]});
    assert_eq!(Shell::new().json("link solve - --gravity DOWN", "a .\n. a\n. ."), (0, solved));
}

#[test]
fn slide_solve_tells_solved_impossible_and_given_up_apart() {
    let shell = Shell::new();
    let answer = |result, optimal, tiles: &[u16]| {
        let notation = if tiles.is_empty() { "" } else { "L2" };
        json!({"result": result, "optimal": optimal, "tiles": tiles, "notation": notation})
    };
    assert_eq!(
        shell.json("slide solve - --optimal", "1 2 3/4 5 6/0 7 8"),
        (0, answer("solved", true, &[7, 8]))
    );
    assert_eq!(shell.json("slide solve -", "1 2 3 0"), (0, answer("solved", true, &[])));
    assert_eq!(shell.json("slide solve -", "2 1 3 0"), (1, answer("impossible", false, &[])));
    assert_ne!(shell.run("slide solve -", "2 1 3 0").err, "");

    let large = shell.out("deal slide-6x6-1", "");
    let hurried = "slide solve - --optimal --budget 1000";
    assert_eq!(shell.json(hurried, &large), (3, answer("unknown", false, &[])));
    let complaint = shell.run(hurried, &large).err;
    assert!(complaint.contains("1000 positions") && !complaint.contains('\r'));
}

#[test]
fn a_short_solution_works_and_is_not_called_optimal() {
    let shell = Shell::new();
    let board = shell.out("deal slide-6x6-1", "");
    let answer = shell.out("slide solve -", &board);
    assert!(!answer.contains("optimal"));
    let mut cells = grid(&board).concat();
    for tile in grid(answer.lines().nth(1).unwrap()).concat() {
        let [from, gap] =
            [tile, 0].map(|tile| cells.iter().position(|&cell| cell == tile).unwrap());
        assert_eq!((from / 6).abs_diff(gap / 6) + (from % 6).abs_diff(gap % 6), 1);
        cells.swap(from, gap);
    }
    assert!(cells.into_iter().eq((1..36).chain([0])));
}

#[test]
fn replay_verify_recomputes_the_result() {
    let shell = Shell::new();
    let mut expected = won_result();
    expected["valid"] = json!(true);
    assert_eq!(shell.json("replay verify -", &won_game().to_text()), (0, expected));

    let mut boastful = won_game();
    boastful.outcome.score = 9000;
    let (status, answer) = shell.json("replay verify -", &boastful.to_text());
    assert_eq!((status, &answer["valid"], &answer["score"]), (1, &json!(false), &json!(150)));

    let mut illegal = won_game();
    illegal.record.steps[1].action = illegal.record.steps[0].action.clone();
    let ran = shell.run("replay verify -", illegal.to_text());
    assert!(ran.status == 1 && ran.err.contains("Step 2"), "{ran:?}");
}

#[test]
fn scores_are_listed_while_the_game_is_open() {
    let shell = Shell::new();
    assert_eq!(shell.json("scores", ""), (0, json!({"results": []})));
    assert!(!shell.folders().data.exists());
    let _open = shell.store_wins(&["小明"]);
    let mut result = won_result();
    result["standing"] = "clean".into();
    assert_eq!(shell.json("scores", ""), (0, json!({"results": [result]})));
    assert!(shell.out("scores", "").contains("小明  numbers-3"));
    for elsewhere in ["--data-dir other scores", "scores --data-dir=other"] {
        assert_eq!(shell.json(elsewhere, ""), (0, json!({"results": []})));
    }
}

#[test]
fn the_csv_opens_in_excel_with_names_as_text() {
    let shell = Shell::new();
    let _open = shell.store_wins(&["小明", "=1+1", "@a", "A, \"B\"", ""]);
    let rows = ["小明", "'=1+1", "'@a", "\"A, \"\"B\"\"\"", "Guest"].map(|name| {
        format!("{name},numbers,numbers-3,true,150,15000,15,false,2026-03-04T05:06:07Z,clean,standard\r\n")
    });
    let header =
        "\u{feff}profile,mode,code,won,score,ms,moves,assisted,finished_at,standing,pace\r\n";
    assert_eq!(shell.out("scores --csv", ""), format!("{header}{}", rows.concat()));
}

#[test]
fn the_folders_owner_can_remove_a_password() {
    let shell = Shell::new();
    let (mut store, _) = Store::open(&shell.folders());
    let profile = profiles::create(&mut store, "Ann", Some("hash".into()), false).unwrap();
    assert!(shell.out("reset-password ANN", "").contains("Ann no longer"));
    assert_eq!(profiles::password_hash(&store, profile.id), Ok(None));
}

#[test]
fn removing_a_password_leaves_damage_to_the_window() {
    let shell = Shell::new();
    let (mut store, _) = Store::open(&shell.folders());
    profiles::create(&mut store, "Ann", Some("hash".into()), false).unwrap();
    drop(store);
    let path = shell.folders().database();
    let mut bytes = std::fs::read(&path).unwrap();
    let last_page = bytes.len() - 4096;
    bytes[last_page..].fill(0xff);
    std::fs::write(&path, &bytes).unwrap();
    let ran = shell.run("reset-password Ann", b"");
    assert!(ran.status == 2 && ran.err.contains("damaged"), "{ran:?}");
    assert!(std::fs::read(&path).unwrap() == bytes);
}

#[test]
fn bad_input_has_status_2_and_its_cause_on_standard_error() {
    let shell = Shell::new();
    let endless = "1 ".repeat(1 << 20);
    let cases: [(&str, &[u8], &str); 22] = [
        ("link moves - --json", b"a a\n\nb", "Line 3"),
        ("link moves -", b"\xc3\xa8 \xb9\xb7", "UTF-8"),
        ("link solve -", endless.as_bytes(), "1 MB"),
        ("link solve absent.txt", b"", "absent.txt"),
        ("link solve - --gravity sideways", b"a a", "shear-vertical"),
        ("link solve", b"", "FILE"),
        ("link", b"", "moves, solve"),
        ("slide solve -", b"1 2\n2 0", "Line 2"),
        ("slide solve -", b"", "no board"),
        ("replay verify -", b"hello", "not a Linkslide record"),
        ("deal classic-1000000000", b"", "999999999"),
        ("deal classic-1 --seed 2", b"", "level files"),
        ("deal - --seed -1", LEVEL.as_bytes(), "--seed"),
        ("deal -", b"columns = 4\nrows = 99\nkinds = 2", "Line 2: rows"),
        ("deal absent.toml", b"", "no such file"),
        ("--play chess-1", b"", "game code"),
        ("--play classic-1 scores", b"", "--play"),
        ("scores --csv --json", b"", "cannot go together"),
        ("scores --lang fr", b"", "en, zh"),
        ("scores --data-dir", b"", "needs a value"),
        ("score", b"", "Did you mean scores?"),
        ("reset-password nobody", b"", "nobody"),
    ];
    for (line, input, cause) in cases {
        let ran = shell.run(line, input);
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause),
            "{line}: {ran:?}"
        );
    }
}

#[test]
fn messages_follow_the_option_and_then_the_settings() {
    let shell = Shell::new();
    let english = shell.run("link moves absent", "");
    let chinese = shell.run("--lang zh link moves absent", "");
    assert!(english.err.is_ascii() && !chinese.err.is_ascii());
    assert!(!shell.out("link solve --help --lang zh", "").is_ascii());
    assert_eq!(shell.run("link --lang=ZH moves absent", ""), chinese);
    shell.write("data/settings.toml", "language = \"zh\"");
    assert_eq!(shell.run("link moves absent", ""), chinese);
    assert_eq!(shell.run("link moves absent --lang en", ""), english);
}

#[test]
fn the_help_names_every_command_and_the_budget() {
    let shell = Shell::new();
    let help = shell.out("--help", "");
    for word in
        ["deal", "link", "slide", "replay", "scores", "reset-password", "--play", "Exit status"]
    {
        assert!(help.contains(word), "{word}");
    }
    let budget = linkslide::internals::rules::slide::BUDGET.to_string();
    assert!(shell.out("slide solve -h", "").contains(&budget));
    assert!(shell.out("--version", "").contains(env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_closed_pipe_changes_no_status() {
    let shell = Shell::new();
    for (line, status) in
        [("deal classic-1", 0), ("--help", 0), ("scores --csv", 0), ("deal nonsense", 2)]
    {
        let (reader, closed) = io::pipe().unwrap();
        drop(reader);
        let mut command = shell.command(line);
        command.stdout(closed.try_clone().unwrap()).stderr(closed);
        assert_eq!(command.status().unwrap().code(), Some(status), "{line}");
    }
}
