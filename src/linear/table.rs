//! Exact tables of outcomes and of values, for rules with no proof. Each is of a region that play cannot
//! leave, so every option of a cell is a cell too.

use alloc::vec;
use alloc::vec::Vec;

use super::growing::{Growing, corner};
use super::region::Region;
use super::rulebook::Rulebook;
use super::sweep::{Cells, Marks, Run, sieve, sweep};
use super::typed::Typed;
use crate::automaton::{Halt, Work, Worked};
use crate::size::{Arith, HeapSize};
use crate::theory::{
    Checked, Game, Grundy, LimitError, Meter, Nimber, NormalPlay, Outcome, Rules, bits, fallible,
    forward_rules, product,
};

/// Passing over this many cells counts as one step.
const CELLS_PER_STEP: u64 = 32;

/// Who wins, at a bit a cell.
#[derive(Clone)]
pub(crate) struct Outcomes<N> {
    rules: Typed<N>,
    region: Region,
    options: Vec<Cells>,
    wins: Vec<u64>,
}

impl<N: HeapSize> Growing<Outcomes<N>> {
    pub(crate) fn cover(
        &mut self,
        rules: &Typed<N>,
        heaps: &[N],
        is_misere: bool,
        max_steps: u64,
        meter: &mut Meter,
    ) -> Checked<()> {
        let (book, max_cells) = (&rules.book, max_steps.saturating_mul(CELLS_PER_STEP / 2));
        self.grow(heaps, max_steps, meter, |corner, work| {
            let region = Region::closed(book, corner, max_cells, work)?;
            let mut wins = bits::empty(region.cells(max_cells)?).ok_or(Halt::TooHard)?;
            sieve(book, &region, is_misere, &mut wins[..], work)?;
            let options = Cells::options(book, &region)?;
            Ok((region.clone(), Outcomes { rules: rules.clone(), region, options, wins }))
        })
    }
}

impl<N: HeapSize> Outcomes<N> {
    /// The losing positions within a limit that the table holds, in ascending order.
    pub(crate) fn losses<'a>(
        &'a self,
        limit: &'a [N],
        mut meter: Meter<'a>,
    ) -> impl Iterator<Item = Checked<Vec<N>>> {
        // A row of the last heap is read in place, as few of its cells lose.
        let (last, others) = limit.split_last().expect("rules have a heap");
        let stride = self.region.strides().last().unwrap_or(1) as isize;
        let length = last.cast().map_or(0, |last: usize| last + 1);
        let row = move |mut heaps: Vec<N>| {
            heaps.push(N::zero());
            Run { first: place(&self.region, &heaps), length, stride }.places()
        };
        meter.start(limit);
        fallible::filter_map(
            Ok(product::within(others).flat_map(row).zip(0u64..)),
            move |(place, count)| {
                let is_lost = !self.wins.has(place);
                meter.risk((is_lost || count % CELLS_PER_STEP == 0).into())?;
                is_lost.then(|| self.position(place)).transpose()
            },
        )
    }

    fn position(&self, place: usize) -> Checked<Vec<N>> {
        self.region.heaps(place).map(|heap| Ok(heap.cast().ok_or(LimitError::Overflow)?)).collect()
    }
}

/// A table of misère play has this type too. `wins` holds its outcomes, and nothing that a board calls reads
/// `Convention`.
impl<N: HeapSize> Rules for Outcomes<N> {
    type Position = [N];
    type Move = Vec<N>;
    type Convention = NormalPlay;

    forward_rules!(table => table.rules; moves, positions);
}

impl<N: HeapSize> Game for Outcomes<N> {
    fn outcome(&self, heaps: &[N]) -> Outcome {
        Outcome::lose_if(!self.wins.has(place(&self.region, heaps)))
    }

    fn checked_winning_moves(&self, heaps: &[N]) -> impl Iterator<Item = Checked<Vec<N>>> {
        let (known, mut lost) = (self.region.known(place(&self.region, heaps)), Vec::new());
        _ = Cells::runs(&self.options, known, &mut Work::unwatched(u64::MAX), |run, _| {
            lost.extend(run.places().filter(|&place| !self.wins.has(place)));
            Ok(())
        });
        lost.sort_unstable_by(|&a, &b| self.region.heaps(a).cmp(self.region.heaps(b)));
        lost.dedup();
        lost.into_iter().map(|place| self.position(place))
    }

    /// The first winning move that fits the width.
    fn checked_winning_move(&self, heaps: &[N]) -> Checked<Option<Vec<N>>> {
        self.checked_winning_moves(heaps).min_by_key(Result::is_err).transpose()
    }
}

/// The Grundy values of a region that holds the box up to `corner`.
pub(super) fn values(
    book: &Rulebook,
    corner: &[usize],
    work: &mut Work,
) -> Worked<(Region, Vec<u32>)> {
    let steps = work.max_steps.saturating_sub(work.spent);
    let max_cells = (steps / 2).min(u32::MAX.into());
    let region = Region::closed(book, corner, max_cells, work)?;
    let (cells, options) = (region.cells(max_cells)?, Cells::options(book, &region)?);
    let each_option = |place, work: &mut Work, visit: &mut dyn FnMut(Run)| {
        Cells::runs(&options, region.known(place), work, |run, work| {
            visit(run);
            work.spend(run.length / CELLS_PER_STEP as usize)
        })
    };
    // The table is not begun if its middle cell alone takes more than an equal share of the steps.
    let middle = region.place(&Vec::from_iter(corner.iter().map(|heap| heap / 2)));
    each_option(middle.unwrap_or(0), &mut Work::unwatched(steps / cells as u64), &mut |_| {})?;

    // For each value, the last turn in which an option had it.
    let (mut values, mut seen, mut turn) = (Vec::new(), vec![0u64], 0);
    values.try_reserve_exact(cells).map_err(|_| Halt::TooHard)?;
    values.resize(cells, 0u32);
    sweep(book, &region, work, |run, work| {
        run.places().try_for_each(|place| {
            turn += 1;
            each_option(place, work, &mut |run| {
                run.places().for_each(|option| seen[values[option] as usize] = turn);
            })?;
            let value = seen.iter().take_while(|&&last| last == turn).count();
            seen.resize(seen.len().max(value + 1), 0);
            values[place] = value as u32;
            work.spend(1)
        })
    })?;
    Ok((region, values))
}

#[derive(Clone)]
pub(crate) struct Values<N> {
    rules: Typed<N>,
    region: Region,
    values: Vec<u32>,
}

impl<T> Growing<T> {
    /// Each table is kept as `wrap` gives it.
    pub(crate) fn cover_with_values<N: HeapSize>(
        &mut self,
        rules: &Typed<N>,
        heaps: &[N],
        max_steps: u64,
        meter: &mut Meter,
        wrap: impl Fn(Values<N>) -> T,
    ) -> Checked<()> {
        self.grow(heaps, max_steps, meter, |corner, work| {
            let (region, values) = values(&rules.book, corner, work)?;
            Ok((region.clone(), wrap(Values { rules: rules.clone(), region, values })))
        })
    }
}

impl<N: HeapSize> Rules for Values<N> {
    type Position = [N];
    type Move = Vec<N>;
    type Convention = NormalPlay;

    forward_rules!(table => table.rules; moves, positions);
}

impl<N: HeapSize> Game for Values<N> {
    fn outcome(&self, heaps: &[N]) -> Outcome {
        self.grundy(heaps).outcome()
    }
}

impl<N: HeapSize> Grundy for Values<N> {
    type Value = u64;

    fn grundy(&self, heaps: &[N]) -> Nimber {
        Nimber(self.values[place(&self.region, heaps)].into())
    }
}

fn place<N: HeapSize>(region: &Region, heaps: &[N]) -> usize {
    corner(heaps).and_then(|heaps| region.place(&heaps)).expect("the table holds the position")
}
