fn main() -> std::process::ExitCode {
    talewright::run(&[])
}
