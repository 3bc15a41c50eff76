//! Works back from the ends of a game that may have cycles.

use alloc::vec::Vec;
use core::borrow::Borrow;
use core::fmt::Debug;
use core::hash::Hash;
use core::num::NonZeroU32;

use super::Verdict;
use super::budget::Budget;
use super::memo::{Id, Memo, RulesOf};
use crate::theory::footprint::owned_bytes;
use crate::theory::reach::play_into;
use crate::theory::{Checked, Convention, Internal, Owned, Rules};

/// A move counts once more for each `BYTES_PER_MOVE` that its position owns. Otherwise positions that grow for ever
/// would take hours to use up a budget.
const BYTES_PER_MOVE: u64 = 256;

/// The turns left with best play, if it ends. With an even number left, the player to move is the
/// one who runs out of moves.
#[derive(Clone, Copy, Default)]
pub(super) struct Distance(Option<NonZeroU32>);

impl Distance {
    fn of(turns: u32) -> Self {
        Self(NonZeroU32::new(turns + 1))
    }

    pub(super) fn turns(self) -> Option<u32> {
        self.0.map(|turns| turns.get() - 1)
    }
}

/// The verdict of a position with this many turns left, where `None` is endless play.
pub(super) fn verdict_after<R: Rules>(turns: Option<u32>) -> Verdict {
    let at_the_end = Verdict::from(R::Convention::TERMINAL);
    turns.map_or(Verdict::Draw, |turns| if turns % 2 == 0 { at_the_end } else { !at_the_end })
}

/// A root and the positions that follow from it, each with its distance from the end.
#[derive(Clone)]
pub(super) struct Distances<P> {
    pub(super) positions: Memo<P>,
    by_id: Vec<Distance>,
}

impl<P: Hash + Eq + Clone + Debug> Distances<P> {
    /// If it `is_reduced`, each option is stored in the form that the rules' symmetry gives it.
    pub(super) fn new<R: RulesOf<P>>(
        rules: &R,
        root: P,
        is_reduced: bool,
        mut budget: Budget,
    ) -> Checked<Self> {
        let mut positions = Memo::new();
        let graph = Graph::explore(rules, root, is_reduced, &mut positions, &mut budget)?;
        let is_lost = |turns| verdict_after::<R>(Some(turns)) == Verdict::Lose;
        Ok(Self { positions, by_id: graph.distances(is_lost, &mut budget)? })
    }

    pub(super) fn of(&self, position: &P) -> Option<Distance> {
        Some(self.by_id[self.positions.find(position, self.positions.hash(position))? as usize])
    }
}

/// Every move that play can reach, by the ids of its two ends.
struct Graph {
    /// How many moves each position has.
    degrees: Vec<usize>,
    /// Where the moves lead, position by position.
    targets: Vec<Id>,
}

impl Graph {
    /// Numbers `root` and all that follows from it, in an empty memo.
    fn explore<R: Rules>(
        rules: &R,
        root: Owned<R>,
        is_reduced: bool,
        memo: &mut Memo<Owned<R>>,
        budget: &mut Budget,
    ) -> Checked<Self> {
        memo.id_of(rules, &root, memo.hash(&root), budget)?;
        let (mut copy, mut option) = (root.clone(), root);
        let mut graph = Self { degrees: Vec::new(), targets: Vec::new() };
        while graph.degrees.len() < memo.len() {
            copy.clone_from(memo.position(graph.degrees.len() as Id));
            let weight =
                1 + owned_bytes(rules, &copy).saturating_add(budget.unhashed) / BYTES_PER_MOVE;
            let (position, before): (&R::Position, _) = (copy.borrow(), graph.targets.len());
            rules.check_position(position)?;
            for mv in rules.capped_moves(position, Internal) {
                budget.spend_moves(weight)?;
                play_into(rules, position, &mv, &mut option)?;
                if is_reduced {
                    rules.apply_symmetry(&mut option, Internal);
                }
                budget.make_room(&mut graph.targets)?;
                graph.targets.push(memo.id_of(rules, &option, memo.hash(&option), budget)?);
            }
            budget.make_room(&mut graph.degrees)?;
            graph.degrees.push(graph.targets.len() - before);
        }
        Ok(graph)
    }

    /// The moves backwards: those into position `id` come from `sources[starts[id]..starts[id + 1]]`.
    fn reverse(&self, budget: &mut Budget) -> Checked<(Vec<usize>, Vec<Id>)> {
        let mut starts: Vec<usize> = filled(self.degrees.len() + 1, budget)?;
        let mut sources = filled(self.targets.len(), budget)?;
        for targets in self.targets.chunks(1024) {
            budget.work(64)?;
            targets.iter().for_each(|&target| starts[target as usize] += 1);
        }
        (1..starts.len()).for_each(|id| starts[id] += starts[id - 1]);
        let mut targets = self.targets.iter();
        for (source, &degree) in (0..).zip(&self.degrees) {
            budget.work(1 + degree as u64 / 8)?;
            for &target in targets.by_ref().take(degree) {
                starts[target as usize] -= 1;
                sources[starts[target as usize]] = source;
            }
        }
        Ok((starts, sources))
    }

    /// Each position's distance from the end. `is_lost` says whether the player to move loses at a given distance.
    ///
    /// Positions are settled in order of distance. So a win is settled by its nearest loss, and a
    /// loss by its farthest option.
    fn distances(
        mut self,
        is_lost: impl Fn(u32) -> bool,
        budget: &mut Budget,
    ) -> Checked<Vec<Distance>> {
        let (starts, sources) = self.reverse(budget)?;
        let mut distances: Vec<Distance> = filled(self.degrees.len(), budget)?;
        let mut settled = Vec::new();
        budget.reserve(&mut settled, self.degrees.len())?;
        // From here on a degree counts the moves that are not known to lose, and is 0 once settled.
        for (id, _) in (0..).zip(&self.degrees).filter(|&(_, &degree)| degree == 0) {
            settled.push((id, 0));
        }
        let mut next = 0;
        while let Some(&(id, turns)) = settled.get(next) {
            let id = id as usize;
            budget.work(1 + (starts[id + 1] - starts[id]) as u64 / 8)?;
            distances[id] = Distance::of(turns);
            for &source in &sources[starts[id]..starts[id + 1]] {
                let open = &mut self.degrees[source as usize];
                if *open > 0 {
                    *open = if is_lost(turns) { 0 } else { *open - 1 };
                    if *open == 0 {
                        settled.push((source, turns + 1));
                    }
                }
            }
            next += 1;
        }
        Ok(distances)
    }
}

fn filled<T: Clone + Default>(length: usize, budget: &mut Budget) -> Checked<Vec<T>> {
    let mut list = Vec::new();
    budget.reserve(&mut list, length)?;
    list.resize(length, T::default());
    Ok(list)
}
