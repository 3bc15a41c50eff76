//! The turns left and the Grundy value, from one walk. A board wants both, and each would visit every
//! position that play can reach.

use alloc::vec::Vec;

use super::Solver;
use super::budget::Budget;
use super::keeper::Memos;
use super::memo::Value;
use super::remoteness::turns_left;
use super::walk::Walk;
use crate::theory::{Checked, Internal, Nimber, Owned, Plan, QueryError, Rules, mex};

#[derive(Clone, Copy)]
pub(super) struct Measures {
    turns: Value,
    value: Value,
}

impl<R: Rules> Solver<R> {
    /// The position's value under normal play, and its turns left. The strongest move is looked for only if it
    /// `is_wanted`.
    pub(crate) fn measure(
        &self,
        position: &R::Position,
        is_wanted: bool,
        budget: &mut Budget,
    ) -> Checked<(Value, Plan<R::Move>)> {
        let walk = |memos: &mut Memos<Owned<R>>, budget: &mut Budget| {
            budget.meter.start(position);
            let Measures { turns, value } = self.measure_after(position, None, memos, budget)?;
            for mv in self.rules().capped_moves(position, Internal).take_while(|_| is_wanted) {
                if self.measure_after(position, Some(&mv), memos, budget)?.turns + 1 == turns {
                    return Ok((value, Plan { turns: turns.into(), mv: Some(mv) }));
                }
            }
            Ok((value, Plan { turns: turns.into(), mv: None }))
        };
        // `run` repeats a failure with empty memos. That can help a walk only if it ran out of memory, so
        // `run` is not told of any other error.
        self.run(position, budget, |memos, budget| match walk(memos, budget) {
            Err(error @ QueryError::TooMuchMemory { .. }) => Err(error),
            found => Ok(found),
        })?
    }

    fn measure_after(
        &self,
        position: &R::Position,
        mv: Option<&R::Move>,
        Memos { measured, measures, .. }: &mut Memos<Owned<R>>,
        budget: &mut Budget,
    ) -> Checked<Measures> {
        let fold = |options: &mut [Value], budget: &mut Budget| add::<R>(measures, options, budget);
        let mut walk = Walk::new(self.rules(), measured, budget, fold);
        let number = match mv {
            Some(mv) => walk.value_after(position, mv),
            None => walk.value(position),
        }?;
        Ok(measures[number as usize])
    }
}

/// Adds the measures of a position whose options have these numbers, and gives its number.
fn add<R: Rules>(
    all: &mut Vec<Measures>,
    options: &mut [Value],
    budget: &mut Budget,
) -> Checked<Value> {
    budget.make_room(all)?;
    let value =
        mex(options.iter().map(|&option| Nimber(all[option as usize].value.into()))).0 as Value;
    options.iter_mut().for_each(|option| *option = all[*option as usize].turns);
    all.push(Measures { turns: turns_left::<R>(options, budget)?, value });
    Ok(all.len() as Value - 1)
}
