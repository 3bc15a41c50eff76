//! Proves a law that is given, or finds a least position at which it is wrong.
//!
//! A *fault* is a position at which the law's outcome does not follow from the law's outcomes for the options. The
//! law may be right at a fault, and wrong only at one of its options. But take keys that fall with every move, in
//! dictionary order, and a fault with the least keys. No position with smaller keys is a fault, so by induction the
//! law is right at all of them. Hence it is wrong at that fault.

use alloc::format;
use alloc::vec::Vec;
use core::cmp::Ordering;

use num_bigint::{BigInt, BigUint};

use super::ending::{Key, descending, keys};
use super::form::{Form, orders};
use super::law::Law;
use super::proof::{Goal, Prover};
use super::rulebook::Rulebook;
use super::search::unless_too_hard;
use crate::automaton::{DigitSet, Halt, MoveSet, Numeration, Predicate, Work, Worked};
use crate::theory::{Checked, LimitError, Outcome, QueryError, listed};

/// Faults among few tokens are much cheaper to find than all faults. So positions of up to `FEW` tokens are checked
/// first. If the proof or the set of all faults is too hard, that total is multiplied by `GROWTH` again and again.
const FEW: i64 = 24;
const GROWTH: i64 = 8;

/// The winning moves, if the law tells the losing positions.
pub(super) fn prove(book: &Rulebook, goal: Goal, law: &Law, work: &mut Work) -> Checked<MoveSet> {
    let (set @ DigitSet { numeration: digits, automaton }, max_steps) = (law.set(), work.max_steps);
    let mut is_refuted = false;
    work.meter.start(&(goal, law));
    let mut judge = || {
        let (prover, keys) = (Prover::new(&book.moves, *digits, goal, work)?, keys(book, work)?);
        let total = keys.first().filter(|key| key.is_total(book.heaps));
        let faults = |most: Option<i64>, work: &mut Work| {
            let within = match total.zip(most) {
                Some((total, most)) => compared(&total.sum, most, Ordering::is_le, *digits, work)?,
                None => digits.truth(most.is_none(), work)?,
            };
            Ok(Some(prover.faults(automaton, &within, work)?).filter(|it| !it.automaton.is_empty()))
        };
        let share = |part| if total.is_some() { max_steps / part } else { max_steps };
        let mut found = faults(Some(FEW), work)?;
        if found.is_none() {
            match work.within(share(2), |work| prover.proves(automaton, work))? {
                Some(true) => return prover.moves_into(automaton, work).map(Ok),
                Some(false) => {
                    is_refuted = true;
                    found = work.within(share(8), |work| faults(None, work))?.flatten();
                }
                None => {}
            }
        }
        let mut most = FEW;
        loop {
            if let Some(faults) = found {
                is_refuted = true;
                return least(faults, &keys, book.ranking.is_sorted, *digits, work).map(Err);
            }
            most = most.checked_mul(GROWTH).ok_or(Halt::TooHard)?;
            found = faults(Some(most), work)?;
        }
    };
    let tried = match unless_too_hard(judge())? {
        Some(Ok(wins)) => return Ok(wins),
        Some(Err(mut position)) => {
            if book.are_alike && law.has_braces() {
                position.sort();
            }
            let outcome = Outcome::lose_if(!set.contains(&position));
            let position = position.into_iter().map(Into::into).collect();
            return Err(QueryError::LawFails { position, outcome });
        }
        None if is_refuted => {
            "the law is wrong, but a position that shows it is too hard to find".into()
        }
        None => format!("the law is {set}, which the prover could not check"),
    };
    Err(LimitError::NoProof { max_steps, tried }.into())
}

/// Checks that the left side of a law is that of rules with these heaps.
pub(super) fn check_heaps(law: &Law, names: &[&str]) -> Checked<()> {
    let own = law.ordered_names().unwrap_or_default();
    let is_moved = |(at, name)| names.iter().position(|it| it == name).is_some_and(|it| it != at);
    let reason = if law.heaps() != names.len() {
        let plural = if law.heaps() == 1 { "" } else { "s" };
        format!("it is about {} heap{plural}, and the game has {}", law.heaps(), names.len())
    } else if own.iter().all(|name| names.contains(name)) && own.iter().enumerate().any(is_moved) {
        format!(
            "it has the heaps' names in another order than the rules, which have {}",
            listed(names, "and")
        )
    } else {
        return Ok(());
    };
    Err(QueryError::UnfitLaw { reason })
}

fn compared(
    sum: &Form,
    with: i64,
    holds: fn(Ordering) -> bool,
    digits: Numeration,
    work: &mut Work,
) -> Worked<Predicate> {
    digits.compare(&Vec::from_iter(sum.terms()), with, holds, work)
}

fn shortest(set: &Predicate, digits: Numeration) -> Option<Vec<BigUint>> {
    DigitSet::new(digits, set.automaton.clone()).shortest()
}

/// A fault with the least keys. If `is_sorted`, the keys read the heaps in descending order.
fn least(
    faults: Predicate,
    keys: &[Key],
    is_sorted: bool,
    digits: Numeration,
    work: &mut Work,
) -> Worked<Vec<BigUint>> {
    let (heaps, mut rest) = (faults.variables.len(), faults.clone());
    if is_sorted {
        rest = rest.in_any_order(work)?;
        for gap in descending(&Vec::from_iter((0..heaps).map(Form::variable)))? {
            rest = rest.both(&compared(&gap, 0, Ordering::is_ge, digits, work)?, work)?;
        }
    }
    let rest = keys.iter().try_fold(rest, |rest, key| lowest(rest, key, digits, work))?;
    let (found, faults) =
        (shortest(&rest, digits).unwrap_or_default(), DigitSet::new(digits, faults.automaton));
    let mut positions =
        orders(heaps).map(|order| Vec::from_iter(order.iter().map(|&at| found[at].clone())));
    Ok(positions
        .find(|heaps| faults.contains(heaps))
        .expect("the heaps of a fault were only reordered"))
}

/// The members of a set at which a key is least.
fn lowest(mut set: Predicate, key: &Key, digits: Numeration, work: &mut Work) -> Worked<Predicate> {
    // No key is below `low`. The shortest member is often the least, so every other try is just below it.
    let (mut low, mut halves) = (key.floor - 1, false);
    while let Some(member) = shortest(&set, digits) {
        let sum: BigInt =
            key.sum.terms().map(|(heap, by)| BigInt::from(member[heap].clone()) * by).sum();
        let high = i64::try_from(sum).map_err(|_| Halt::TooHard)?.max(low);
        let most = if halves { low.midpoint(high).min(high - 1) } else { high - 1 }.max(low);
        let lower = set.both(&compared(&key.sum, most, Ordering::is_le, digits, work)?, work)?;
        match (lower.automaton.is_empty(), most == low) {
            (false, true) => return Ok(lower),
            (false, false) => set = lower,
            (true, _) => low = most + 1,
        }
        halves = !halves;
    }
    Ok(set)
}
