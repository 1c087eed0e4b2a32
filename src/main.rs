fn main() -> std::process::ExitCode {
    puzzlemill::main()
}
