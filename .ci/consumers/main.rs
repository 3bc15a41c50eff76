//! What a new user writes: a judge, a game picked at run time, own rules and generic code.

use std::borrow::Borrow;
use std::error::Error;

use impartial::{
    Bash, Beatty, BigUint, Game, Misere, Nim, Octal, Outcome, Owned, Solver, Subtraction, Sum,
    Wythoff,
};

/// Whether the first player wins when both play their best.
fn play_out<G: Game>(game: G, mut position: Owned<G>) -> Result<bool, Box<dyn Error>> {
    let mut first_to_move = true;
    while let Some(mv) = game.best_move(position.borrow()) {
        game.play(&mut position, &mv)?;
        first_to_move = !first_to_move;
    }
    Ok(first_to_move == game.outcome(position.borrow()).is_win())
}

fn main() -> Result<(), Box<dyn Error>> {
    let heaps: [BigUint; 2] = ["165580140".parse()?, "267914295".parse()?];
    assert_eq!(Wythoff::generic().outcome(&heaps), Outcome::Lose);
    assert_eq!(Beatty::new("sqrt(2)".parse()?)?.sum(&77), Some(4208));

    let halves = Solver::from_fn(|&n: &u64| n.div_ceil(2)..n);
    for (name, first_wins) in [("nim", false), ("kayles", true), ("sum", true), ("own", false)] {
        let won = match name {
            "nim" => play_out(Misere(Nim::new()), vec![1, 2, 3])?,
            "kayles" => play_out(Octal::kayles().solve(200)?, vec![30])?,
            "sum" => play_out(Sum(Bash::new(3), Subtraction::new([2, 5])?), (9, 7))?,
            _ => play_out(&halves, 63)?,
        };
        assert_eq!(won, first_wins, "{name}");
    }
    println!("the consumer works");
    Ok(())
}
