//! Tells from their moves whether rules are maximum Nim, however they are spelled.

use core::mem;

use super::form::{Form, Move, Relation, UNKNOWN};
use super::options::Known;
use super::rulebook::Rulebook;
use super::takes::are_the_same;
use crate::automaton::Work;
use crate::games::maximum::MaximumNim;

/// The largest denominator. To compare the moves takes a few states for each number up to it.
const MAX_DENOMINATOR: u128 = 1 << 16;
/// At this heap, any two fractions with such denominators give different caps.
const FAR: u128 = 1 << 62;

/// The largest takes from two heaps give the fraction and its rounding, and then all moves are compared.
pub(super) fn maximum_nim(book: &Rulebook, work: &mut Work) -> Option<MaximumNim> {
    let largest_take = |heap: u128| {
        let least =
            Known::new(&book.forward, &[heap], &[]).options::<u128>(&book.forward, 1).next();
        least.and_then(|left| heap.checked_sub(*left.first()?)).unwrap_or(0)
    };
    let (p, q) = (book.heaps == 1).then(|| fraction(largest_take(FAR)))??;
    let game = MaximumNim::new(p, q).ok()?;
    let game = if largest_take(1) == 1 { game.rounded_up() } else { game };

    are_the_same(&book.moves, &[move_of(&game)], work).ok()?.then_some(game)
}

/// The move of maximum Nim: take k, where k > 0 and pn + c − qk ≥ 0. Here c is q − 1 if the cap is rounded up, and
/// else 0.
fn move_of(game: &MaximumNim) -> Move {
    let (p, q) = game.fraction();
    let (mut left, mut room) = (Form::variable(0), Form::default());
    left.multiples[UNKNOWN] = -1;
    (room.multiples[0], room.multiples[UNKNOWN]) = (p as i64, -(q as i64));
    room.constant = if game.is_rounded_up() { q as i64 - 1 } else { 0 };
    let conditions = [(Form::variable(UNKNOWN), Relation::Greater), (room, Relation::AtLeast)];
    Move { results: [left].into(), conditions: conditions.into(), unknowns: UNKNOWN..UNKNOWN + 1 }
}

/// The fraction of `FAR` that lies within 1 of this take. It is a convergent of their ratio.
fn fraction(take: u128) -> Option<(u64, u64)> {
    let ([mut above, mut below], [mut before, mut last]) = ([take, FAR], [(0, 1), (1, 0)]);
    while last.1 == 0 || (last.0 * FAR).abs_diff(last.1 * take) >= last.1 {
        let whole = above / below;
        (above, below) = (below, above % below);
        before = (whole * last.0 + before.0, whole * last.1 + before.1);
        mem::swap(&mut before, &mut last);
        if last.1 > MAX_DENOMINATOR {
            return None;
        }
    }
    Some((last.0 as u64, last.1 as u64))
}
