//! `cargo bench` runs every benchmark, and `cargo bench -- TOPIC [ARGUMENTS]` runs one.

mod campaign;
mod commands;
mod frames;
mod household;
mod link;
mod measure;
mod playing;
mod review;
mod room;
mod screen;
mod screens;
mod slide;
mod soak;
mod store;
mod versus;

use std::process::ExitCode;

type Benchmark = fn(&[String]);

const TOPICS: [(&str, Benchmark); 14] = [
    ("link", link::run),
    ("campaign", campaign::run),
    ("slide", slide::run),
    ("lengths", slide::lengths),
    ("review", review::run),
    ("store", store::run),
    ("household", household::run),
    ("versus", versus::run),
    ("troubles", versus::troubles),
    ("room", room::run),
    ("commands", commands::run),
    ("screens", screens::run),
    ("frames", frames::run),
    ("soak", soak::run),
];

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    // Cargo passes this flag, except when it only wants to see that the benchmark starts.
    let Some(flag) = words.iter().position(|word| word == "--bench") else {
        return ExitCode::SUCCESS;
    };
    let words = [&words[..flag], &words[flag + 1..]].concat();
    let is_asked = |name: &str| words.first().is_none_or(|asked| asked == name);
    if !TOPICS.iter().any(|(name, _)| is_asked(name)) {
        eprintln!("The topics are: {}", TOPICS.map(|(name, _)| name).join(", "));
        return ExitCode::FAILURE;
    }
    for (name, run) in TOPICS.into_iter().filter(|(name, _)| is_asked(name)) {
        println!("\n== {name}");
        run(words.get(1..).unwrap_or_default());
    }
    ExitCode::SUCCESS
}
