//! The `card-table` program.

fn main() -> std::process::ExitCode {
    card_table::program::main()
}
