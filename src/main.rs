//! The `xagua` command.

fn main() -> std::process::ExitCode {
    xagua::command()
}
