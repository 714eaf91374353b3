// No console window behind the game. Commands print through `cli::console`.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    linkslide::main()
}
