//! A game of your own: write the rules, look at the losing heaps, guess, and let search check.

use impartial::{Game, NormalPlay, Outcome, Rules, SearchError, Solver};

/// Take at least one token, and at most half of the heap.
struct AtMostHalf;

impl Rules for AtMostHalf {
    type Position = u64;
    type Move = u64;
    type Convention = NormalPlay;

    fn moves(&self, heap: &u64) -> impl Iterator<Item = u64> {
        1..=heap / 2
    }

    fn play_unchecked(&self, heap: &mut u64, take: &u64) {
        *heap -= take;
    }
}

fn main() -> Result<(), SearchError<u64>> {
    let solver = Solver::new(AtMostHalf);
    println!("Losing heaps up to 10: {:?}", solver.p_positions(&10).collect::<Vec<_>>());

    let check = |claim: &str, loses: fn(u64) -> bool| {
        match solver.counterexample(&2000, |&heap| Outcome::lose_if(loses(heap)))? {
            Some(wrong) => println!("{claim}? Refuted: {wrong}."),
            None => println!("{claim}? Confirmed up to 2000."),
        }
        Ok(())
    };
    check("1, and then 3 more than a multiple of 4", |heap| heap == 1 || heap % 4 == 3)?;
    check("One less than a power of two", |heap| (heap + 1).is_power_of_two())
}
