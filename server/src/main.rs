use std::process::ExitCode;

fn main() -> ExitCode {
    engine::supervise_if_asked();
    deskhand::cli::main()
}
