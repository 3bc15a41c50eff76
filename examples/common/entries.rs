//! The parts of the catalog's entries that take more than a line.

use anyhow::{Context, Result, bail};
use impartial::*;

use super::engine::{Engine, Entry, Formula, Judge, Sink, grundy};
use super::line::numbers;
use super::notation::{Move, exactly};

pub fn any_heaps<J>(_: &mut J, heaps: &[BigUint]) -> Result<Vec<BigUint>> {
    Ok(heaps.to_vec())
}

pub fn one_heap<J>(_: &mut J, heaps: &[BigUint]) -> Result<Vec<BigUint>> {
    Ok(exactly::<1>(heaps)?.to_vec())
}

pub fn two_heaps<J>(_: &mut J, heaps: &[BigUint]) -> Result<[BigUint; 2]> {
    exactly(heaps)
}

pub fn takes(list: &str) -> Result<Vec<u64>> {
    // Here a comma always separates, so the list is read one item at a time.
    let takes = list.split([',', '，']).map(numbers).collect::<Result<Vec<_>>>()?;
    takes
        .concat()
        .iter()
        .map(|take| u64::try_from(take).ok().context("a take must be below 2^64"))
        .collect()
}

/// Refuses a heap past `end`, where a table with no period ends.
pub fn within_table(heaps: &[BigUint], end: Option<u64>) -> Result<Vec<BigUint>> {
    if let Some(end) = end.filter(|&end| heaps.iter().any(|heap| *heap > end.into())) {
        bail!(
            "a heap is past the table, and no period was proved up to heap {end}; try a larger --max-heap"
        );
    }
    Ok(heaps.to_vec())
}

/// Wythoff's values have no formula, so they are shown where a table is quick.
pub fn wythoff_value(_: &Formula<Wythoff<BigUint>>, [x, y]: &[BigUint; 2]) -> Option<String> {
    let heaps = [x, y].map(|heap| u64::try_from(heap).ok().filter(|&heap| heap <= 1000));
    let heaps = [heaps[0]?, heaps[1]?];
    Some(WythoffTable::new(heaps).ok()?.grundy(&heaps).to_string())
}

/// Gives the solver a budget that counts a long position as several, to bound its memory.
fn set_budget<R: Rules + Clone>(solver: &mut Solver<R>, budget: u64, heaps: &[BigUint]) {
    let words: u64 = heaps.iter().map(|heap| heap.bits() / 64 + 1).sum();
    let positions = budget / words.div_ceil(8).max(1);
    let spare = Solver::new(solver.rules().clone());
    *solver = std::mem::replace(solver, spare)
        .with_max_positions(positions)
        .with_max_moves(positions.saturating_mul(25));
}

pub fn search<R>(rules: R, budget: u64) -> Box<dyn Engine>
where
    R: Rules<Position = [BigUint], Convention = NormalPlay, Move: Move> + Clone + 'static,
{
    Box::new(Entry::new(Solver::new(Misere(rules)), move |solver, heaps| {
        set_budget(solver, budget, heaps);
        Ok(heaps.to_vec())
    }))
}

/// An octal code in words.
pub fn octal_rules(game: &Octal<BigUint>) -> String {
    if *game == Octal::grundys_game().into_width() {
        return "Take 0 from a heap, and split it into two unequal ones.".into();
    }
    let code = game.to_string();
    let digits = code.chars().filter_map(|c| c.to_digit(8)).enumerate();
    let takes = digits.filter(|&(_, digit)| digit != 0).map(|(take, digit)| {
        let parts =
            ["0", "1", "2"].into_iter().enumerate().filter(|(bit, _)| digit >> bit & 1 == 1);
        format!(
            "take {take} and leave it in {} parts",
            parts.map(|(_, parts)| parts).collect::<Vec<_>>().join(" or ")
        )
    });
    format!("Choose a heap, then {}.", takes.collect::<Vec<_>>().join("; or "))
}

/// The table grows to the largest heap asked about.
pub fn octal(rules: &Octal<BigUint>, max_heap: u64) -> Result<Box<dyn Engine>> {
    let entry = Entry::new(Formula(rules.solve(0)?), move |Formula(table), heaps| {
        let largest = heaps.iter().map(|heap| u64::try_from(heap).unwrap_or(u64::MAX)).max();
        table.extend(largest.unwrap_or(0).min(max_heap))?;
        within_table(heaps, table.period().is_err().then(|| table.limit()))
    });
    Ok(Box::new(entry.with_value(grundy)))
}

/// A position is one heap: at its first move, unless `--max-take` says otherwise.
/// With a budget the game is misère.
pub fn fibonacci(
    game: FibonacciNim<BigUint>,
    max_take: Option<BigUint>,
    budget: Option<u64>,
) -> Box<dyn Engine> {
    type At = FibonacciPosition<BigUint>;
    fn each_heap<J: Judge<Rules: Rules<Position = At>>>(
        judge: &J,
        limit: &At,
        sink: Sink<'_>,
        at: impl Fn(BigUint) -> At,
    ) -> Result<()> {
        let heaps = std::iter::successors(Some(BigUint::ZERO), |heap| Some(heap + 1u8));
        for position in heaps.take_while(|heap| *heap <= limit.heap).map(at) {
            if judge.outcome(&position)?.is_lose() {
                sink(&[position.heap])?;
            }
        }
        Ok(())
    }

    let is_start = max_take.is_none();
    let at = {
        let game = game.clone();
        move |heap: BigUint| match max_take.clone() {
            Some(max_take) => FibonacciPosition { heap, max_take },
            None => game.start(heap),
        }
    };
    let read = {
        let at = at.clone();
        move |heaps: &[BigUint]| exactly(heaps).map(|[heap]| at(heap))
    };
    if let Some(budget) = budget {
        let entry = Entry::new(Solver::new(Misere(game)), move |solver, heaps| {
            set_budget(solver, budget, heaps);
            read(heaps)
        });
        return Box::new(
            entry.with_list(move |solver, limit, sink| each_heap(solver, limit, sink, &at)),
        );
    }
    let entry = Entry::new(Formula(game), move |Formula(game), heaps| {
        let position = read(heaps)?;
        game.try_winning_moves(&position).map(drop)?;
        Ok(position)
    });
    Box::new(entry.with_list(move |judge, limit, sink| {
        if is_start {
            judge
                .0
                .losing_starts()
                .take_while(|heap| *heap <= limit.heap)
                .try_for_each(|heap| sink(&[heap]))
        } else {
            each_heap(judge, limit, sink, &at)
        }
    }))
}
