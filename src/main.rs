fn main() -> std::process::ExitCode {
    linkslide::main()
}
