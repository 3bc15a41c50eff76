//! Any game at a position.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::answers::{Answers, Checked};
use super::kind::Kind;
use super::state::State;
use super::table::{LazyTable, Table};
use super::turns::QuickSearch;
use super::{AnyGame, AnyMove};
use crate::size::{Amount, HeapSize};
use crate::theory::{Internal, fallible};
use crate::{
    BigUint, Game, Grundy, IllegalMove, Lasker, Misere, Nimber, Outcome, QueryError, Rules,
    RulesError, Solver, Take,
};

const DEFAULT_MAX_POSITIONS: u64 = 2_000_000;

/// An [`AnyGame`] at a position: it plays, judges and explains. No method panics.
///
/// It owns all that it needs, and is `Send`, with or without `std`. With the feature `serde` it is
/// stored as its game and its position, but not its limits or tables.
///
/// # Example: one turn each
///
/// ```
/// use impartial::{AnyGame, Outcome};
///
/// let game: AnyGame = "matches:3".parse()?;
/// let mut board = game.board(&[7, 10])?;
/// assert_eq!(board.outcome()?, Outcome::Win);
///
/// let mv = board.parse_move("2 1")?;
/// assert_eq!(board.describe(&mv), "take 1 from the 2nd heap");
/// board.play(&mv)?;
///
/// let reply = board.strongest_move()?.unwrap(); // `None` only when the game is over
/// board.play(&reply)?;
/// assert_eq!(board.heaps(), [4, 9]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Limits
///
/// A board answers by formula where there is one. A subtraction or octal game builds its table at
/// the first question, [as far as the heaps need](Self::with_max_heap). Misère Fibonacci Nim,
/// staircase Nim, Lasker's Nim and wider codes take a [search](Self::with_max_positions). So does a
/// misère octal game, past the heaps that its quotient settles in about 5 seconds. Past a limit a
/// question gives a [`QueryError`], and moves can still be listed and played.
#[derive(Clone)]
pub struct Board<N: HeapSize = u64> {
    pub(super) game: AnyGame<N>,
    pub(super) state: State<N>,
    /// Whether the next move of Fibonacci Nim is its first.
    pub(super) is_start: bool,
    /// The most positions that a count may list.
    pub(super) max_listed: u64,
    table: LazyTable<N>,
    /// Only misère games can lack both a formula and a table.
    solver: Solver<Misere<Kind<N>>>,
    pub(super) quick: QuickSearch<N>,
}

impl<N: HeapSize> Board<N> {
    pub(super) fn new(game: AnyGame<N>, state: State<N>) -> Self {
        Self {
            solver: Solver::new(Misere(game.kind.clone())),
            quick: QuickSearch::new(&game),
            table: LazyTable::new(),
            is_start: true,
            max_listed: 0,
            game,
            state,
        }
        .with_max_positions(DEFAULT_MAX_POSITIONS)
    }

    /// Sets the last heap that a table may hold. A proved period answers for larger heaps too.
    ///
    /// The default is 10⁷ for subtraction games, 10⁶ for octal games, 10⁴ for their misère forms
    /// and for wider codes, and 1000 for the Grundy values of Wythoff's game. No table of a wider
    /// code goes past heap 32,768.
    #[must_use]
    pub fn with_max_heap(mut self, max_heap: u64) -> Self {
        self.table.max_heap = Some(max_heap);
        self.table.review();
        self
    }

    /// Sets how many positions a search may meet, by default 2 million. For each of them it may try
    /// 25 moves and use 512 bytes.
    ///
    /// A tenth of this number bounds two things that should be prompt: the moves tried in a search
    /// for the [turns left](Self::turns_left), and the positions listed for a
    /// [count](Self::count_p_positions).
    #[must_use]
    pub fn with_max_positions(mut self, max_positions: u64) -> Self {
        self.max_listed = max_positions / 10;
        self.solver = budgeted(self.solver, max_positions, max_positions.saturating_mul(25));
        self.quick = self.quick.with_max_moves(max_positions / 10);
        self
    }

    /// Starts again from these heaps. Tables and search results are kept, so this is the fast way
    /// to ask about many positions.
    ///
    /// # Errors
    ///
    /// If the game takes another number of heaps.
    pub fn set_heaps(&mut self, heaps: &[N]) -> Result<(), RulesError> {
        (self.state, self.is_start) = (self.game.kind.start(heaps)?, true);
        self.table.review();
        Ok(())
    }

    /// In Fibonacci Nim, sets the most that the next move may take, as in the middle of a game.
    ///
    /// # Errors
    ///
    /// In any other game.
    pub fn set_max_take(&mut self, max_take: N) -> Result<(), RulesError> {
        let State::Fibonacci(position) = &mut self.state else {
            return Err(RulesError::BadParameter {
                accepted: "a largest next take only for fibonacci",
            });
        };
        (position.max_take, self.is_start) = (max_take, false);
        Ok(())
    }

    /// The game that is played.
    #[must_use]
    pub const fn game(&self) -> &AnyGame<N> {
        &self.game
    }

    /// The heaps as they stand. One that is used up stays as a 0.
    #[must_use]
    pub fn heaps(&self) -> &[N] {
        self.state.heaps()
    }

    /// In Fibonacci Nim, the most that the next move may take. In any other game it is `None`.
    #[must_use]
    pub const fn max_take(&self) -> Option<&N> {
        if let State::Fibonacci(position) = &self.state { Some(&position.max_take) } else { None }
    }

    /// Whether no move is left. The [`outcome`](Self::outcome) then says who has won.
    #[must_use]
    pub fn is_over(&self) -> bool {
        self.game.kind.is_terminal(&self.state)
    }

    /// The legal moves, lazily, in the order of the game's own [`moves`](Rules::moves).
    pub fn moves(&self) -> impl Iterator<Item = AnyMove<N>> {
        self.game.kind.moves(&self.state)
    }

    /// How to type a move, in words that can follow "Type".
    #[must_use]
    pub fn usage(&self) -> &'static str {
        self.game.kind.notation().usage(self.heaps().len())
    }

    /// Reads a legal move from numbers with spaces or commas between them, as
    /// [`usage`](Self::usage) says. Heaps count from 1 here, and the only heap need not be named.
    ///
    /// # Errors
    ///
    /// Says what to type, or why the move is illegal.
    pub fn parse_move(&self, text: &str) -> Result<AnyMove<N>, IllegalMove> {
        let mv = self.game.kind.notation().read(text, self.heaps())?;
        self.game.kind.check_move(&self.state, &mv).map(|()| mv)
    }

    /// A move in words. Unlike its `Display`, this does not name the only heap.
    #[must_use]
    pub fn describe(&self, mv: &AnyMove<N>) -> String {
        match (mv, self.heaps()) {
            (AnyMove::Take(Take { heap: 0, count }), [_]) => format!("take {count}"),
            _ => mv.to_string(),
        }
    }

    /// The heaps that a move would leave.
    ///
    /// # Errors
    ///
    /// Says what is wrong with an illegal move.
    pub fn heaps_after(&self, mv: &AnyMove<N>) -> Result<Vec<N>, IllegalMove> {
        Ok(self.game.kind.after(&self.state, mv)?.heaps().to_vec())
    }

    /// Plays a move.
    ///
    /// # Errors
    ///
    /// Says what is wrong with an illegal move, and leaves the board as it was.
    pub fn play(&mut self, mv: &AnyMove<N>) -> Result<(), IllegalMove> {
        self.game.kind.play(&mut self.state, mv)?;
        self.is_start = false;
        self.table.review();
        Ok(())
    }

    /// Whether the player to move wins with perfect play.
    ///
    /// # Errors
    ///
    /// If the position is past a [limit](Self#limits).
    pub fn outcome(&self) -> Result<Outcome, QueryError> {
        self.answers(&self.state)?.judge(&self.state)
    }

    /// The moves that leave the opponent lost, lazily. An error is the last item.
    pub fn winning_moves(&self) -> impl Iterator<Item = Result<AnyMove<N>, QueryError>> {
        fallible::flatten(self.answers(&self.state).map(|game| game.list_wins(&self.state)))
    }

    /// Whether the outcome comes from a search, for want of a formula or a table.
    #[must_use]
    pub fn is_searched(&self) -> bool {
        matches!(self.formula(&self.state), Ok(None))
    }

    /// The Grundy value. It is `None` under misère play, which has none that add, and where neither
    /// a formula, a table nor a short search gives it.
    ///
    /// # Errors
    ///
    /// If the position is past a [limit](Self#limits).
    pub fn grundy(&self) -> Result<Option<Nimber<Amount>>, QueryError> {
        fn value<G: Grundy>(game: &G, position: &G::Position) -> Checked<Option<Amount>> {
            Ok(Some(game.checked_grundy(position)?.0.into()))
        }

        if self.game.is_misere {
            return Ok(None);
        }
        let heaps = self.heaps();
        let value = match (&self.game.kind, self.table()?) {
            (Kind::Nim(Misere(game)), _) => value(game, heaps)?,
            (Kind::Bash(Misere(game)), _) => value(game, heaps)?,
            (Kind::Staircase(game), _) => value(game, heaps)?,
            (Kind::Lasker(_), _) => {
                let wide: Vec<BigUint> =
                    heaps.iter().map(|heap| heap.as_big().into_owned()).collect();
                value(&Lasker::generic(), &wide[..])?
            }
            (Kind::Wythoff(_), Table::Wythoff(table)) => {
                value(table, &[0, 1].map(|heap| heaps[heap].cast().unwrap_or(u64::MAX)))
                    .unwrap_or(None)
            }
            (Kind::Wythoff(_), _) => None,
            (_, Table::Subtraction(Misere(table))) => value(table, heaps)?,
            (_, Table::Octal(table)) => value(table, heaps)?,
            (_, Table::TakeAndBreak(table)) => value(table, heaps)?,
            _ => self.quick.grundy(&self.state),
        };
        Ok(value.map(Nimber))
    }

    pub(super) fn table(&self) -> Checked<&Table<N>> {
        Ok(self.table.get(&self.game, || self.state.largest())?)
    }

    /// What answers for this board's position, or for one within or below it.
    pub(super) fn answers(&self, state: &State<N>) -> Checked<&dyn Answers<N>> {
        Ok(self.formula(state)?.unwrap_or(&self.solver))
    }

    /// The same, unless that takes a search.
    pub(super) fn formula(&self, state: &State<N>) -> Checked<Option<&dyn Answers<N>>> {
        fn either<N, G: Answers<N>>(game: &Misere<G>, is_misere: bool) -> &dyn Answers<N>
        where
            Misere<G>: Answers<N>,
        {
            if is_misere { game } else { &game.0 }
        }

        let is_misere = self.game.is_misere;
        Ok(Some(match &self.game.kind {
            Kind::Nim(game) => either(game, is_misere),
            Kind::Bash(game) => either(game, is_misere),
            Kind::Wythoff(game) => either(game, is_misere),
            Kind::Fraenkel(game) => either(game, is_misere),
            Kind::Moore(game) => either(game, is_misere),
            Kind::Matches(game) => game,
            Kind::Fibonacci(game) if !is_misere => game,
            Kind::Staircase(game) if !is_misere => game,
            Kind::Lasker(game) if !is_misere => game,
            Kind::Fibonacci(_) | Kind::Staircase(_) | Kind::Lasker(_) => return Ok(None),
            Kind::Subtraction(_) | Kind::Octal(_) | Kind::TakeAndBreak(_) => match self.table()? {
                Table::Subtraction(table) => either(table, is_misere),
                Table::Octal(table) => table,
                Table::TakeAndBreak(table) => table,
                Table::Quotient(table) if table.check_query(state.heaps(), Internal).is_ok() => {
                    table
                }
                _ => return Ok(None),
            },
        }))
    }
}

/// The memory has a floor, so that a small budget runs out of positions first.
pub(super) fn budgeted<R: Rules>(solver: Solver<R>, positions: u64, moves: u64) -> Solver<R> {
    let bytes = positions.saturating_mul(512).max(1 << 20);
    solver.with_max_positions(positions).with_max_moves(moves).with_max_memory(bytes)
}

impl<N: HeapSize> fmt::Debug for Board<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Board")
            .field("game", &self.game)
            .field("heaps", &self.heaps())
            .field("max_take", &self.max_take())
            .finish_non_exhaustive()
    }
}
