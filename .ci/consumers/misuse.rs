//! Must not compile, and rustc must not offer `.0.outcome`, which answers for normal play.

use impartial::{Game, Misere, Octal};

fn main() {
    let table = Octal::kayles().solve(100).unwrap();
    println!("{}", Misere(table).outcome(&[1]));
}
