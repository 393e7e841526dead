//! The `tefter` command. Its modules belong to the binary, so none of them is public API.

mod cli;
mod embedded;
mod notebook;
mod report;

fn main() -> std::process::ExitCode {
    cli::main()
}
