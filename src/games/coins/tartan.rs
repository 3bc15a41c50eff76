//! The product of two coin games.

use alloc::vec::Vec;
use core::{fmt, slice};

use super::Coins;
use super::turn::{Turn, cancel_pairs, check_head, check_playable, heads, room_for};
use crate::games::LimitError;
use crate::size::{Arith, HeapSize, Span};
use crate::theory::count::Tally;
use crate::theory::fallible::filter_map;
use crate::theory::nimber::factor;
use crate::theory::{
    Census, Checked, Game, Grundy, IllegalMove, Internal, Nimber, NormalPlay, Outcome, Rules,
    Window, by_values, census, or_panic, product,
};

/// A coin game on a grid. A move of the first game picks rows, a move of the second picks columns,
/// and the coins where they cross turn over. The one in the highest row and column must be a head.
/// [Theory](crate::games::coins).
///
/// A position lists the heads as `[row, column]`, in any order. A place that is listed twice counts
/// as tails.
///
/// # Example: Turning Corners
///
/// ```
/// use impartial::{Coins, Game, Grundy, Nimber, Tartan};
///
/// let corners = Tartan(Coins::twins(), Coins::twins());
/// assert_eq!(corners.grundy(&[[6, 13]]), Nimber(15));
///
/// let mv = corners.winning_move(&[[1, 1], [2, 2]]).unwrap();
/// assert_eq!(mv.to_string(), "turn rows 1 and 2 in columns 1 and 2");
/// ```
///
/// # Order and cost
///
/// The outcome takes one nim product for each head.
///
/// Algebra finds one winning move at any size, with a few products for each binary digit. So that
/// it is also the first, **in a won position [`moves`](Rules::moves) starts with that move**. The
/// others go head by head. For each they go by the move in whichever of its row and column has the
/// lower number, and then by the move in the other.
///
/// Further winning moves, and the moves that a [`Sum`](crate::Sum) asks for, take one division for
/// each move in that lower line. The P-positions try each row for the last head, and each place for
/// the others.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[doc(alias("Turning Corners", "Rugs"))]
pub struct Tartan<N = u64>(pub Coins<N>, pub Coins<N>);

/// A move in a [`Tartan`] game. It turns each coin that is in one of its rows and one of its
/// columns.
///
/// # Example
///
/// ```
/// use impartial::{Coins, Rules, Tartan, Turn, TurnGrid};
///
/// let mv = TurnGrid { rows: Turn::new([0, 2]), columns: Turn::new([5]) };
/// assert_eq!(mv.to_string(), "turn rows 0 and 2 in column 5");
/// assert_eq!(Tartan(Coins::twins(), Coins::ruler()).after(&[[2, 5]], &mv), Ok(vec![[0, 5]]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(bound(
        serialize = "Turn<N>: serde::Serialize",
        deserialize = "Turn<N>: serde::Deserialize<'de>"
    ))
)]
pub struct TurnGrid<N = u64> {
    /// A move of the first game.
    pub rows: Turn<N>,
    /// A move of the second game.
    pub columns: Turn<N>,
}

impl<N: HeapSize> TurnGrid<N> {
    fn count(&self) -> u64 {
        self.rows.count().saturating_mul(self.columns.count())
    }
}

impl<N: HeapSize> fmt::Display for TurnGrid<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("turn ")?;
        self.rows.write("row", f)?;
        f.write_str(" in ")?;
        self.columns.write("column", f)
    }
}

impl<N: HeapSize> Tartan<N> {
    fn value(&self, [row, column]: &[N; 2]) -> Nimber<N::Roomier> {
        self.0.rule.value(row) * self.1.rule.value(column)
    }

    /// The largest number in the least field that holds the values within `limit`.
    fn largest(&self, [row, column]: &[N; 2]) -> N::Roomier {
        Arith::ones(
            self.0.rule.largest(row).or(&self.1.rule.largest(column)).bit_len().next_power_of_two(),
        )
    }

    /// The move that the theorem promises in a won position. Some head has the top bit of the
    /// value, so the value is a product of changes that lower those of its row and its column.
    fn first_move(&self, places: &[[N; 2]]) -> Option<TurnGrid<N>> {
        let value = self.grundy(places);
        let top = value.0.bit_len().checked_sub(1)?;
        let [row, column] = heads(places).find(|head| self.value(head).0.has_bit(top))?;
        let (rows, columns) = (&self.0.rule, &self.1.rule);
        let [in_rows, in_columns] = factor(&rows.value(&row), &columns.value(&column), &value);
        let mex = "a head can move to each smaller value";
        Some(TurnGrid {
            rows: rows.turns_by(row, in_rows).next().expect(mex),
            columns: columns.turns_by(column, in_columns).next().expect(mex),
        })
    }

    /// The moves from one head: all of them, or those that change the value by `change`.
    fn moves_from(
        &self,
        [row, column]: [N; 2],
        change: Option<Nimber<N::Roomier>>,
    ) -> impl Iterator<Item = TurnGrid<N>> {
        let by_rows = row <= column;
        let (rows, columns) = ((&self.0.rule, row), (&self.1.rule, column));
        let ((outer, lower), (inner, higher)) =
            if by_rows { (rows, columns) } else { (columns, rows) };
        outer.turns(lower).flat_map(move |first| {
            let seconds = match change.clone() {
                Some(change) => inner.turns_by(higher.clone(), change / outer.change(&first)),
                None => inner.turns(higher.clone()),
            };
            seconds.map(move |second| {
                let (rows, columns) =
                    if by_rows { (first.clone(), second) } else { (second, first.clone()) };
                TurnGrid { rows, columns }
            })
        })
    }

    /// Places within `limit`, in ascending order, among which are all with a value in `window`.
    fn places_in(
        &self,
        [last_row, last_column]: &[N; 2],
        window: Window<N::Roomier>,
    ) -> impl Iterator<Item = [N; 2]> {
        let (rows, columns) = (&self.0.rule, &self.1.rule);
        let exact = window.radius.as_ref().is_some_and(Arith::is_zero);
        // A product is 0 only if a factor is.
        let needs_zero = exact
            && window.center.is_zero()
            && columns.places_in(last_column, Window::zero()).next().is_none();
        let wanted_rows = if needs_zero { Window::zero() } else { Window::everything() };
        rows.places_in(last_row, wanted_rows).flat_map(move |row| {
            let wanted = match rows.value(&row).inverse() {
                None => window.holds(&Arith::zero()).then(Window::everything),
                Some(inverse) if exact => {
                    Some(Window::only((Nimber(window.center.clone()) * inverse).0))
                }
                Some(_) => Some(Window::everything()),
            };
            let columns =
                wanted.into_iter().flat_map(|wanted| columns.places_in(last_column, wanted));
            columns.map(move |column| [row.clone(), column])
        })
    }
}

/// `first`, and then the others without it.
fn starting_with<T: Clone + Eq>(
    first: Option<T>,
    all: impl Iterator<Item = T>,
) -> impl Iterator<Item = T> {
    first.clone().into_iter().chain(all.filter(move |item| Some(item) != first.as_ref()))
}

impl<N: HeapSize> Rules for Tartan<N> {
    type Position = [[N; 2]];
    type Move = TurnGrid<N>;
    type Convention = NormalPlay;

    fn moves(&self, places: &[[N; 2]]) -> impl Iterator<Item = TurnGrid<N>> {
        let all = heads(places).flat_map(|head| self.moves_from(head, None));
        starting_with(self.first_move(places), all)
    }

    fn play_unchecked(&self, places: &mut Vec<[N; 2]>, mv: &TurnGrid<N>) {
        or_panic(room_for(mv.count()));
        for row in mv.rows.places() {
            places.extend(mv.columns.places().map(|column| [row.clone(), column]));
        }
        cancel_pairs(places);
    }

    fn check_move(&self, places: &[[N; 2]], mv: &TurnGrid<N>) -> Result<(), IllegalMove> {
        let within =
            |lines: &str, error| IllegalMove::Other(alloc::format!("in the {lines}, {error}"));
        let row = self.0.rule.check_turn(&mv.rows).map_err(|error| within("rows", error))?;
        let column =
            self.1.rule.check_turn(&mv.columns).map_err(|error| within("columns", error))?;
        check_head(places, &[row.clone(), column.clone()])?;
        check_playable(mv.count())
    }

    fn check_position(&self, places: &[[N; 2]]) -> Result<(), LimitError> {
        places.iter().try_for_each(|[row, column]| {
            self.0.rule.check_place(row).and_then(|()| self.1.rule.check_place(column))
        })
    }

    fn check_fit(&self, _: &[[N; 2]], mv: &TurnGrid<N>, _: Internal) -> Result<(), LimitError> {
        room_for(mv.count())
    }

    fn canonicalize(&self, places: &mut Vec<[N; 2]>) {
        cancel_pairs(places);
    }

    fn canonicalize_is_symmetry(&self) -> bool {
        true
    }

    fn positions(&self, limit: &[[N; 2]]) -> impl Iterator<Item = Vec<[N; 2]>> {
        product::lexicographic(limit.len(), (), |index, ()| {
            let [rows, columns] = &limit[index];
            Span::up_to(rows)
                .flat_map(|row| Span::up_to(columns).map(move |column| ([row.clone(), column], ())))
        })
    }

    fn positions_are_lazy(&self) -> bool {
        true
    }
}

impl<N: HeapSize> Game for Tartan<N> {
    #[inline]
    fn outcome(&self, places: &[[N; 2]]) -> Outcome {
        self.grundy(places).outcome()
    }

    by_values!(Game but the count);
}

impl<N: HeapSize> Grundy for Tartan<N> {
    type Value = N::Roomier;

    #[inline]
    fn grundy(&self, places: &[[N; 2]]) -> Nimber<N::Roomier> {
        places.iter().map(|place| self.value(place)).sum()
    }

    fn moves_to_value(
        &self,
        places: &[[N; 2]],
        value: Nimber<N::Roomier>,
    ) -> impl Iterator<Item = TurnGrid<N>> {
        let first = if value.0.is_zero() { self.first_move(places) } else { None };
        let change = self.grundy(places) + value;
        // No move keeps the value, or changes it by more than the field of its head holds.
        let all = heads(places).flat_map(move |head| {
            let possible = !change.0.is_zero() && change.0 <= self.largest(&head);
            possible.then(|| self.moves_from(head, Some(change.clone()))).into_iter().flatten()
        });
        starting_with(first, all)
    }

    fn census(&self, _: Internal) -> impl Census<[[N; 2]], N::Roomier> {
        census::row::<[N; 2], _>(self)
    }
}

/// The census of one head.
impl<N: HeapSize> Census<[N; 2], N::Roomier> for &Tartan<N> {
    fn bound(self, last: &[N; 2]) -> Option<N::Roomier> {
        self.check_position(slice::from_ref(last)).ok().map(|()| self.largest(last))
    }

    fn positions_in(
        self,
        last: &[N; 2],
        window: Window<N::Roomier>,
    ) -> impl Iterator<Item = Checked<([N; 2], N::Roomier)>> {
        let places = self
            .check_position(slice::from_ref(last))
            .map(|()| self.places_in(last, window.clone()));
        filter_map(places.map_err(Into::into), move |place| {
            let Nimber(value) = self.value(&place);
            Ok(window.holds(&value).then_some((place, value)))
        })
    }

    fn tallies(self, limits: &[&[N; 2]]) -> Checked<Vec<Tally>> {
        census::tally_by_listing(self, limits)
    }
}
