fn main() -> std::process::ExitCode {
    kortbord::main()
}
