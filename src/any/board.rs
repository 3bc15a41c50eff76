//! Any game at a position.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::ops::ControlFlow;

use super::AnyGame;
use super::bounds::Bounds;
use super::entry::{At, Entry, Reply, Value};
use super::games::{OneOf, Tabled, with};
use super::moves::AnyMove;
use super::notation::{Usage, without_thousands};
use super::question::{IsCovered, ListWins, Listed, Question, WhoWins, boxed};
use super::short::ShortSearch;
use super::state::State;
use super::table::LazyTable;
use super::unsolved::{Place, Unsolved};
use crate::games::RulesError;
use crate::games::octal::MisereTable;
use crate::size::{Amount, HeapSize};
use crate::solver::Budget;
use crate::theory::reach::successor;
use crate::theory::{Checked, IllegalMove, Internal, Nimber, Outcome, QueryError, Rules, fallible};

/// An [`AnyGame`] at a position: it plays, judges and explains.
///
/// It owns all that it needs, and is `Send`, with or without `std`. With the feature `serde` it is
/// stored as its game and its position, but not its limits, its tables or its [history](Self::history).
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
/// the first question, [as far as the heaps need](Self::with_max_heap). A misère octal game takes a
/// [search](Self::with_max_positions) past the heaps of its proved quotient. By default a search ends
/// in about 10 seconds at most, or twice that on a busy machine or after earlier searches. The proof
/// of a quotient may take 5 seconds more. Past a limit a question gives a [`QueryError`], and moves
/// can still be listed and played. Long work can be [watched and stopped](Self::with_progress).
///
/// For [rules as text](crate::Linear) a board looks for a proof once, and keeps it. Without one it
/// [searches](Self::is_searched). The first try takes about a tenth of a second. The full try, which may
/// take 10 seconds, is made only if over 2¹⁷ positions lie within the heaps, or if a search fails.
#[derive(Clone)]
pub struct Board<N: HeapSize = u64> {
    pub(super) game: AnyGame<N>,
    pub(super) state: State<N>,
    /// Whether no move was made yet.
    pub(super) is_start: bool,
    history: Vec<AnyMove<N>>,
    /// For each move of `history`, the numbers that `undo` cannot derive, and `is_start`.
    before: Vec<(Vec<N>, bool)>,
    pub(super) bounds: Bounds,
    pub(super) tabled: Tabled<N>,
    pub(super) short: ShortSearch<N>,
    unsolved: Unsolved<N>,
}

/// Evaluates `$body` with the board's game as its own type, at a position within or below the board's.
macro_rules! ask {
    ($board:ident, $state:expr, |$game:ident, $at:ident| $body:expr) => {
        with!(&$board.tabled, ($game, table) => {
            let (is_misere, is_start) = ($board.game.is_misere(), $board.is_start);
            let (root, bounds) = (&$board.state, &$board.bounds);
            let $at = At { state: $state, is_misere, is_start, root, bounds, table };
            $body
        })
    };
}
pub(super) use ask;

impl<N: HeapSize> AnyGame<N> {
    /// A board with these heaps, before the first move. It does no work until it is asked.
    ///
    /// # Errors
    ///
    /// If the game takes another number of heaps.
    pub fn board(&self, heaps: &[N]) -> Result<Board<N>, RulesError> {
        Ok(Board {
            state: with!(&self.kind, game => game.opening(heaps))?,
            is_start: true,
            history: Vec::new(),
            before: Vec::new(),
            bounds: Bounds::new(),
            tabled: with!(map &self.kind, game => (game.clone(), LazyTable::new())),
            short: ShortSearch::new(self.kind.clone(), self.is_misere()),
            unsolved: Unsolved::new(self.kind.clone(), self.is_misere()),
            game: self.clone(),
        })
    }
}

impl<N: HeapSize> Board<N> {
    /// Sets the last heap that a table may hold. A proved period answers for larger heaps too.
    ///
    /// The default is 10⁷ for subtraction games, 10⁶ for octal games, 10⁴ for their misère forms
    /// and for wider codes, and 1000 for the Grundy values of Wythoff's game. For heaps past the
    /// default, the search for a period also ends after a few seconds' work. A limit that you set lifts
    /// that bound, but not the [cap on wider codes](crate::games::take_and_break#cost).
    #[must_use]
    pub fn with_max_heap(mut self, max_heap: u64) -> Self {
        self.bounds.max_heap = Some(max_heap);
        self.review();
        self
    }

    /// Sets how many positions a search may meet, by default 2 million. For each of them it may try
    /// 25 moves, use 512 bytes and take 64 steps. A step is a move, and a move in a long position is
    /// several. So this is the limit to raise, whichever of these runs out. The proof for rules as text
    /// may take 50 [steps](crate::Linear::with_max_steps) for each position.
    ///
    /// A short search, for the [turns left](Self::turns_left) or a [Grundy value](Self::grundy), may
    /// try a tenth of this number of moves. Under rules as text, a position with far more moves than a
    /// search may try gets only a short one. All the searches of a [count](Self::count_p_positions)
    /// share the steps of one.
    ///
    /// An earlier question never takes an answer away: a search that fails with the results of
    /// earlier ones in its memory is made once more without them.
    #[must_use]
    pub fn with_max_positions(mut self, max_positions: u64) -> Self {
        self.bounds.max_positions = max_positions;
        self.short = ShortSearch::new(self.game.kind.clone(), self.game.is_misere());
        self.review();
        self
    }

    /// Sets a callback that hears of the work on a question, and can stop it, as for a
    /// [`Solver`](crate::Solver::with_progress). It covers searches, tables, quotients and proofs, but not
    /// formulas.
    ///
    /// After a `Break` the question fails with [`QueryError::Stopped`]. Ask again to go on: a stop is
    /// never remembered as a failure. [`turns_left`](Self::turns_left) and
    /// [`is_searched`](Self::is_searched) cannot fail, so they finish their work. After
    /// [`strongest_move`](Self::strongest_move) and [`outcome`](Self::outcome) they seldom have any left.
    ///
    /// After a stop, a list, a guess at a quotient and the values of Wythoff's game start over. The
    /// calls go on, and a `Break` takes effect once the work is twice as far as it was.
    ///
    /// The [guide](crate::guide#set-a-deadline) has an example.
    #[must_use]
    #[doc(alias("cancel", "deadline", "timeout"))]
    pub fn with_progress(
        mut self,
        progress: impl Fn(u64) -> ControlFlow<()> + Clone + Send + Sync + 'static,
    ) -> Self {
        self.bounds.watch.set(&progress);
        self
    }

    /// Starts again from these heaps, with no move to [undo](Self::undo). Tables and search results
    /// are kept, so this is the fast way to ask about many positions.
    ///
    /// # Errors
    ///
    /// If the game takes another number of heaps.
    pub fn set_heaps(&mut self, heaps: &[N]) -> Result<(), RulesError> {
        self.state = with!(&self.game.kind, game => game.opening(heaps))?;
        self.is_start = true;
        self.history.clear();
        self.before.clear();
        self.review();
        Ok(())
    }

    /// In Fibonacci Nim, sets the most that the next move may take, as in the middle of a game.
    ///
    /// # Errors
    ///
    /// In any other game.
    pub fn set_max_take(&mut self, max_take: N) -> Result<(), RulesError> {
        self.state.set_max_take(max_take)?;
        self.is_start = false;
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
        self.state.max_take()
    }

    /// Whether no move is left. The [`outcome`](Self::outcome) then says who has won.
    #[must_use]
    pub fn is_over(&self) -> bool {
        self.game.kind.is_terminal(&self.state)
    }

    /// The legal moves, lazily, in the order of the game's own [`moves`](Rules::moves). It leaves out
    /// those that would make a heap too large for `N`, as the board cannot play them.
    pub fn moves(&self) -> impl Iterator<Item = AnyMove<N>> {
        self.game.kind.moves(&self.state)
    }

    /// How to type a move, in words that can follow "Type". They have examples only where those are
    /// legal moves.
    #[must_use]
    pub fn usage(&self) -> &'static str {
        let Usage { plain, examples, with_examples } =
            self.game.kind.notation().usage(self.heaps().len());
        let are_legal = examples.iter().all(|example| self.read(example, plain).is_ok());
        if are_legal { with_examples } else { plain }
    }

    /// Reads a legal move from numbers with spaces or commas between them, as
    /// [`usage`](Self::usage) says. Heaps count from 1 here, and the only heap need not be named.
    /// It also reads the words of [`describe`](Self::describe), such as `take 2 from the 1st heap`.
    ///
    /// # Errors
    ///
    /// Says what to type, or why the move is illegal. A comma that could also mark thousands is
    /// refused, as in `1,200` for the only heap.
    pub fn parse_move(&self, text: &str) -> Result<AnyMove<N>, IllegalMove> {
        let usage = self.usage();
        if let Some(whole) = without_thousands(text.trim()) {
            let is_count = self.heaps().len() == 1 && whole.parse::<N>().is_ok();
            if is_count || self.read(&whole, usage).is_ok() {
                let advice = "that can be read in two ways: type a number with nothing between its digits, and spaces between numbers";
                return Err(IllegalMove::Unreadable(advice.into()));
            }
        }
        self.read(text, usage)
    }

    fn read(&self, text: &str, usage: &str) -> Result<AnyMove<N>, IllegalMove> {
        let mv = self.game.kind.notation().read(text, self.heaps(), usage)?;
        self.game.kind.check_move(&self.state, &mv).map(|()| mv)
    }

    /// A move in words. Unlike its `Display`, this does not name the only heap.
    #[must_use]
    pub fn describe(&self, mv: &AnyMove<N>) -> String {
        if self.heaps().len() == 1 { mv.in_the_only_heap() } else { mv.to_string() }
    }

    /// The heaps that a move would leave.
    ///
    /// # Errors
    ///
    /// Says what is wrong with an illegal move.
    pub fn heaps_after(&self, mv: &AnyMove<N>) -> Result<Vec<N>, IllegalMove> {
        Ok(self.game.kind.after(&self.state, mv)?.into_heaps())
    }

    /// Plays a move.
    ///
    /// # Errors
    ///
    /// Says what is wrong with an illegal move, and leaves the board as it was.
    pub fn play(&mut self, mv: &AnyMove<N>) -> Result<(), IllegalMove> {
        let before = (self.state.lost_by(mv), self.is_start);
        self.game.kind.play(&mut self.state, mv)?;
        self.history.push(mv.clone());
        self.before.push(before);
        self.is_start = false;
        self.review();
        Ok(())
    }

    /// The moves that [`undo`](Self::undo) would take back, oldest first. The
    /// [guide](crate::guide#store-a-game-in-progress) shows how to store them.
    #[must_use]
    pub fn history(&self) -> &[AnyMove<N>] {
        &self.history
    }

    /// Takes back the last move that was played, and returns it. The board keeps each move until
    /// [`set_heaps`](Self::set_heaps) is called. With none to take back this gives `None`.
    ///
    /// # Example
    ///
    /// ```
    /// let game: impartial::AnyGame = "fibonacci".parse()?;
    /// let mut board = game.board(&[20])?;
    /// let [first, second] = [board.parse_move("2")?, board.parse_move("3")?];
    /// board.play(&first)?;
    /// board.play(&second)?;
    ///
    /// assert_eq!(board.undo(), Some(second));
    /// assert_eq!((board.heaps(), board.max_take()), (&[18][..], Some(&4)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("take back", "unplay"))]
    pub fn undo(&mut self) -> Option<AnyMove<N>> {
        let (mv, (lost, is_start)) = self.history.pop().zip(self.before.pop())?;
        self.state.take_back(&mv, lost);
        self.is_start = is_start;
        self.review();
        Some(mv)
    }

    /// Whether the player to move wins with perfect play.
    ///
    /// # Errors
    ///
    /// If the position is past a [limit](Self#limits).
    pub fn outcome(&self) -> Result<Outcome, QueryError> {
        self.begin().judge(&self.state, &mut self.budget())
    }

    /// The moves that leave the opponent lost, lazily. An error is the last item.
    pub fn winning_moves(&self) -> impl Iterator<Item = Result<AnyMove<N>, QueryError>> {
        fallible::flatten(self.begin().wins())
    }

    /// Whether the outcome comes from a search, for want of a formula, a table or a proof.
    #[must_use]
    pub fn is_searched(&self) -> bool {
        self.to_the_end(|| self.formula::<IsCovered>(&self.state)) == Ok(None)
    }

    /// The Grundy value. It is `None` under misère play, which has none that add, and where neither
    /// a formula, a table nor a short search gives it.
    ///
    /// # Errors
    ///
    /// If the position is past a [limit](Self#limits).
    pub fn grundy(&self) -> Result<Option<Nimber<Amount>>, QueryError> {
        if self.game.is_misere() {
            return Ok(None);
        }
        self.begin();
        Ok(match ask!(self, &self.state, |game, at| game.value(at))? {
            Value::Is(value) => Some(Nimber(value)),
            Value::Searched => self.short.value(&self.state, &self.bounds)?.map(Nimber),
            Value::Unknown => None,
        })
    }

    fn review(&mut self) {
        with!(&mut self.tabled, (_, table) => table.review());
        self.unsolved.review();
    }
}

/// A `state` here is the board's position, or one within or below it.
impl<N: HeapSize> Board<N> {
    /// Starts a user's question, whose steps count from 0.
    pub(super) fn begin(&self) -> &Self {
        self.bounds.watch.begin();
        self
    }

    /// Repeats a user's question until it is not stopped. Each try gets further than the last.
    pub(super) fn to_the_end<T>(&self, ask: impl Fn() -> Checked<T>) -> Checked<T> {
        self.begin();
        loop {
            match ask() {
                Err(QueryError::Stopped) => {}
                Err(misuse @ QueryError::Reentered) => panic!("{misuse}"),
                answer => return answer,
            }
        }
    }

    /// The answer by formula, table or quotient, or `None` if it takes a search.
    pub(super) fn formula<'a, Q: Question<'a, N>>(
        &'a self,
        state: &'a State<N>,
    ) -> Reply<Q::Answer> {
        match self.quotient(state, Q::IS_WIDE)? {
            Some(table) => Q::ask(table, state).map(Some),
            None => ask!(self, state, |game, at| game.ask::<Q>(at)),
        }
    }

    pub(super) fn quotient(&self, state: &State<N>, is_needed: bool) -> Reply<&MisereTable<N>> {
        let at = Place { state, root: &self.state, bounds: &self.bounds };
        self.unsolved.quotient(&at, is_needed)
    }

    fn search(&self, state: &State<N>, budget: &mut Budget) -> Checked<Outcome> {
        self.unsolved.search(&Place { state, root: &self.state, bounds: &self.bounds }, budget)
    }

    /// What a search has found or, if it has failed, what a full try at a proof finds.
    pub(super) fn or_proved(&self, state: &State<N>, found: Checked<Outcome>) -> Checked<Outcome> {
        match found {
            Err(error) if error != QueryError::Stopped => {
                ask!(self, state, |game, at| game.insist(at))?.ok_or(error)
            }
            found => found,
        }
    }

    pub(super) fn judge(&self, state: &State<N>, budget: &mut Budget) -> Checked<Outcome> {
        let search = || self.or_proved(state, self.search(state, budget));
        self.formula::<WhoWins>(state)?.map_or_else(search, Ok)
    }

    /// With more moves than a search may try, only a lucky early win can be found, and that is soon.
    pub(super) fn budget(&self) -> Budget<'_> {
        let most = self.bounds.max_moves();
        let is_hopeless =
            with!(&self.game.kind, game => game.has_more_moves_than(&self.state, most));
        if is_hopeless { self.bounds.short() } else { self.bounds.full() }
    }

    pub(super) fn wins(&self) -> Checked<Listed<'_, AnyMove<N>>> {
        let (kind, state) = (&self.game.kind, &self.state);
        if let Some(moves) = self.formula::<ListWins>(state)? {
            return Ok(boxed(moves.map(|mv| Ok(kind.notation().adopt(mv?)))));
        }
        Ok(boxed(self.searched_wins(kind.every_move(state))))
    }

    /// Those of the `moves` that a search shows to win.
    pub(super) fn searched_wins(
        &self,
        moves: impl Iterator<Item = AnyMove<N>>,
    ) -> impl Iterator<Item = Checked<AnyMove<N>>> {
        let (kind, state, mut budget) = (&self.game.kind, &self.state, self.budget());
        budget.meter.start(state);
        fallible::filter(Ok(moves), move |mv| {
            kind.check_fit(state, mv, Internal)?;
            let left = successor(kind, state, mv);
            let found = budget.list(state).and_then(|()| self.search(&left, &mut budget));
            Ok(self.or_proved(&left, found)?.is_lose())
        })
    }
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
