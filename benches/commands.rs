//! `cargo bench -- commands`: each command as a process of its own, on a small and a large input.

use std::fs;
use std::path::Path;
use std::process::Command;

use linkslide::internals::game::Mode;
use linkslide::internals::rules::Size;
use linkslide::internals::rules::slide::scramble;
use linkslide::internals::store::ProfileId;

use crate::measure::{share, timed};
use crate::store::{RESULTS, fill};

const RUNS: u32 = 5;

pub fn run(_: &[String]) {
    let scratch = tempfile::tempdir().expect("a temporary folder");
    let folder = scratch.path();
    let time = |line: &str, input: &dyn Fn(u32) -> Vec<u8>, what: &str| {
        let times = Vec::from_iter((0..RUNS).map(|seed| {
            fs::write(folder.join("FILE"), input(seed)).expect("room on the disk");
            timed(|| output(folder, line)).1
        }));
        println!("{:8.1} ms, worst {:8.1}  {line} {what}", share(&times, 0.5), share(&times, 1.0));
    };
    for mode in ["classic", "campaign-90", "relax-30x16-down", "marathon-4x4-42"] {
        time(&format!("deal {mode}-1"), &|_| Vec::new(), "");
    }
    for (mode, gravity) in [("classic", "none"), ("relax-30x16-down", "down")] {
        let deal = |seed| output(folder, &format!("deal {mode}-{seed}"));
        time("link moves FILE", &deal, mode);
        time(&format!("link solve FILE --gravity {gravity}"), &deal, mode);
    }
    for (columns, rows) in [(3, 3), (4, 4), (6, 4), (20, 3), (13, 17), (20, 20)] {
        let board = |seed| scramble(Size::new(columns, rows), seed).to_string().into_bytes();
        for flags in
            ["", " --method rows"].into_iter().chain((columns <= 4).then_some(" --optimal"))
        {
            time(&format!("slide solve FILE{flags}"), &board, &format!("{columns}x{rows}"));
        }
    }
    for record in ["record-1-slide.linkslide", "record-1-stages.linkslide", "match-1.linkslide"] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(record);
        for line in ["replay verify FILE", "replay review FILE"] {
            time(line, &|_| fs::read(&path).expect("a fixture"), record);
        }
    }
    for count in [100, RESULTS] {
        fs::remove_dir_all(folder.join("data")).ok();
        fill(&folder.join("data"), ProfileId::GUEST, Mode::CLASSIC, count);
        for line in ["scores", "scores --csv", "scores --json"] {
            time(line, &|_| Vec::new(), &format!("of {count}"));
        }
    }
}

fn output(folder: &Path, line: &str) -> Vec<u8> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_linkslide"));
    command.current_dir(folder).args(line.split(' ')).args(["--data-dir", "data"]);
    let ended = command.output().expect("the program");
    assert!(ended.status.success(), "{line}: {}", String::from_utf8_lossy(&ended.stderr));
    ended.stdout
}
