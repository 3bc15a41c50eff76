//! The convex parts of a move. Each `!=` cuts a move in two.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Ordering::{Equal, Greater, Less};

use super::cursor::Cursor;
use super::form::{Form, Move, Relation, VARIABLES, by_first_use, leaving};
use super::options::Known;
use super::plan::{Plan, Sum};
use super::polyhedron::{is_empty, simplify};
use crate::automaton::{Work, Worked};

/// The limit on steps, and also on rows read, for deciding whether a piece has any move.
const MAX_STEPS: u64 = 100_000;

/// The results and the rows of a piece. Two pieces with one outline have the same moves.
pub(super) type Outline = (Vec<Form>, Vec<Form>);

#[derive(Clone)]
pub(super) struct Piece {
    /// The number of its move in the text.
    pub(super) index: usize,
    pub(super) results: Vec<Form>,
    pub(super) unknowns: Vec<usize>,
    /// The forms that must be at least 0. Among them are the heaps before and after the move.
    pub(super) rows: Vec<Form>,
    /// The forms that must be 0. `rows` also has each of them, with both signs.
    pub(super) equations: Vec<Form>,
}

impl Piece {
    /// The move without its `!=`.
    pub(super) fn hull(index: usize, mv: &Move) -> Worked<Self> {
        let (results, unknowns) = (mv.results.clone(), mv.unknowns.clone().collect());
        let rows = (0..results.len()).map(Form::variable).chain(results.clone()).collect();
        let mut whole = Self { index, results, unknowns, rows, equations: Vec::new() };
        for &(form, relation) in mv.conditions.iter().filter(|it| it.1 != Relation::Unequal) {
            let [above, below] = sides(form, relation)?;
            whole.rows.extend((!relation.holds(Less)).then_some(above));
            whole.rows.extend((!relation.holds(Greater)).then_some(below));
            whole.equations.extend((relation == Relation::Equal).then_some(form));
        }
        Ok(whole)
    }

    /// The pieces of a move, without those that are shown to be empty.
    pub(super) fn cut(index: usize, mv: &Move, work: &mut Work) -> Worked<Vec<Self>> {
        let cuts = mv.conditions.iter().filter(|it| it.1 == Relation::Unequal);
        let cuts: Vec<_> =
            cuts.map(|&(form, relation)| sides(form, relation)).collect::<Worked<_>>()?;
        let (mut open, mut pieces) = (vec![(Self::hull(index, mv)?, &cuts[..])], Vec::new());
        while let Some((piece, cuts)) = open.pop() {
            match cuts {
                _ if piece.forbids([], work)? => {}
                [] => pieces.push(piece),
                [sides, later @ ..] => open.extend(sides.map(|side| {
                    let rows = [&piece.rows[..], &[side]].concat();
                    (Self { rows, ..piece.clone() }, later)
                })),
            }
        }
        Ok(pieces)
    }

    /// Whether the piece is shown to have no move that also satisfies these rows. `false` proves nothing.
    pub(super) fn forbids(
        &self,
        rows: impl IntoIterator<Item = Form>,
        work: &mut Work,
    ) -> Worked<bool> {
        is_empty(self.rows.iter().copied().chain(rows).collect(), work)
    }

    /// `false` only if no whole numbers satisfy the rows. Unlike `forbids`, this test is exact wherever that is
    /// cheap.
    pub(super) fn may_be_played(&self, work: &mut Work) -> bool {
        let free = (0..self.results.len()).chain(self.unknowns.clone()).collect();
        let own = &mut Work::unwatched(MAX_STEPS);
        let plan = Plan::new(free, &self.equations, &[], &self.rows, own);
        let (Ok(()), Ok(Some(plan))) = (work.spend(own.spent as usize), plan) else { return true };
        let is_cheap =
            plan.rows_read < MAX_STEPS && work.spend(plan.rows_read as usize / 8).is_ok();
        let plans = [plan];
        !is_cheap || Known::new::<u64>(&plans, &[], &[]).meets(&plans)
    }

    /// The change of each heap in some move of the piece that also satisfies `row`, if one is found quickly.
    pub(super) fn example(&self, row: Form) -> Option<Vec<i128>> {
        let free = (0..self.results.len()).chain(self.unknowns.clone()).collect();
        let (rows, work) = ([&self.rows[..], &[row]].concat(), &mut Work::unwatched(MAX_STEPS / 8));
        // With no equations and no outputs, the plan keeps the variables as they are.
        let plan = Plan::new(free, &[], &[], &rows, work).ok()??;
        let mut at = Cursor::<i128>::new(&plan, [0; VARIABLES]);
        let is_found = plan.rows_read < MAX_STEPS && plan.growth < 1 << 64 && at.advance();
        let gain = |(heap, result): (usize, &Form)| {
            Some(at.value(&Sum::of(&result.plus(-1, &Form::variable(heap)).ok()?)))
        };
        is_found.then(|| self.results.iter().enumerate().map(gain).collect())?
    }

    pub(super) fn outline(&self) -> Outline {
        let order = by_first_use(&self.results, self.unknowns.clone());
        let renamed = |forms: &[Form]| forms.iter().map(|form| form.renamed(&order)).collect();
        (renamed(&self.results), simplify(renamed(&self.rows)))
    }

    /// A plan that lists the options of a known position.
    pub(super) fn forward(&self, work: &mut Work) -> Worked<Option<Plan>> {
        Plan::new(self.unknowns.clone(), &self.equations, &self.results, &self.rows, work)
    }

    /// As `forward`, but only the options within a cap on each heap. The caps are the variables from `LEFT` on.
    pub(super) fn capped(&self, work: &mut Work) -> Worked<Option<Plan>> {
        let caps = leaving(&self.results).map(Form::negated);
        let rows = Vec::from_iter(self.rows.iter().copied().chain(caps));
        Plan::new(self.unknowns.clone(), &self.equations, &self.results, &rows, work)
    }

    /// As `forward`, in descending order. The outputs are the negated heaps.
    pub(super) fn descending(&self, work: &mut Work) -> Worked<Option<Plan>> {
        let outputs: Vec<Form> = self.results.iter().map(|result| result.negated()).collect();
        Plan::new(self.unknowns.clone(), &self.equations, &outputs, &self.rows, work)
    }

    /// A plan that has an item if the piece leads from a known position to the heaps in the variables from `LEFT`
    /// on.
    pub(super) fn check(&self, work: &mut Work) -> Worked<Plan> {
        let equations =
            Vec::from_iter(self.equations.iter().copied().chain(leaving(&self.results)));
        let plan = Plan::new(self.unknowns.clone(), &equations, &[], &self.rows, work)?;
        Ok(plan.expect("a plan with no outputs has at most one item"))
    }

    /// A plan that lists the positions within `bounds` that have a move to the heaps in the variables from `LEFT`
    /// on.
    pub(super) fn backward(&self, bounds: &[Form], work: &mut Work) -> Worked<Plan> {
        let heaps = 0..self.results.len();
        let outputs: Vec<Form> = heaps.clone().map(Form::variable).collect();
        let equations: Vec<Form> = leaving(&self.results).chain(self.equations.clone()).collect();
        let (variables, rows) = (heaps.chain(self.unknowns.clone()), [&self.rows, bounds].concat());
        let plan = Plan::new(variables.collect(), &equations, &outputs, &rows, work)?;
        Ok(plan.expect("a box is bounded"))
    }
}

/// Two rows: that the form is above 0, and that it is below 0. Both allow 0 if the relation does.
fn sides(form: Form, relation: Relation) -> Worked<[Form; 2]> {
    let side = |form: Form| if relation.holds(Equal) { Ok(form) } else { form.less_one() };
    Ok([side(form)?, side(form.negated())?])
}
