//! Solves Dudeney's Kayles puzzle, then has the independent checker confirm the answer.
//!
//! Run it with `cargo run --example solve_and_verify`.

use defis::{Convention, Error, Position};

fn main() -> Result<(), Error> {
    let position: Position = "kayles 1 11".parse()?;
    for convention in [Convention::Normal, Convention::Misere] {
        let certificate = defis::solve(&position, convention)?;
        println!("{}", defis::verify(&certificate.to_string())?);
        for label in certificate.winning_moves() {
            println!("  {label}");
        }
    }
    Ok(())
}
