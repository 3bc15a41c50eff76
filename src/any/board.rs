//! Any game at a position.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::ops::ControlFlow;

use super::AnyGame;
use super::driver::{Driver, Effort, Try};
use super::entry::Entry;
use super::games::{Methods, OneOf, with};
use super::method::{At, Method};
use super::moves::AnyMove;
use super::notation::{Usage, without_thousands};
use super::question::{IsCovered, ListWins, Listed, WhoWins, boxed};
use super::state::State;
use crate::games::RulesError;
use crate::size::{Amount, HeapSize};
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
/// [Rules as text](crate::Linear) for one heap take any number of heaps, side by side, and their values are added.
/// Under misère play such a sum is searched, unless the game is maximum Nim. A board looks for a proof of the
/// outcomes or of the values once, and keeps it. Without a proof it makes an exact table, if it can find bounds
/// that play from the heaps stays within. The table holds about 10⁹ positions of a game like Wythoff's. Failing
/// that, the board [searches](Self::is_searched).
///
/// The proof, the table and the search each get a short try before any gets a long one. A short try takes about a
/// tenth of a second for a proof, and up to a second for a table. A long try may take 10 seconds.
#[derive(Clone)]
pub struct Board<N: HeapSize = u64> {
    pub(super) game: AnyGame<N>,
    pub(super) state: State<N>,
    /// Whether no move was made yet.
    pub(super) is_start: bool,
    history: Vec<AnyMove<N>>,
    /// For each move of `history`, the numbers that `undo` cannot derive, and `is_start`.
    before: Vec<(Vec<N>, bool)>,
    pub(super) driver: Driver,
    pub(super) methods: Methods<N>,
}

impl<N: HeapSize> AnyGame<N> {
    /// A board with these heaps, before the first move. It does no work until it is asked.
    ///
    /// # Errors
    ///
    /// If the game takes another number of heaps.
    pub fn board(&self, heaps: &[N]) -> Result<Board<N>, RulesError> {
        Ok(Board {
            state: self.opening(heaps)?,
            is_start: true,
            history: Vec::new(),
            before: Vec::new(),
            driver: Driver::new(),
            methods: with!(map &self.kind, game => game.methods(self)),
            game: self.clone(),
        })
    }

    fn opening(&self, heaps: &[N]) -> Result<State<N>, RulesError> {
        match (self.heap_count().unwrap_or(heaps.len()), heaps.len()) {
            (expected, given) if expected != given => {
                Err(RulesError::WrongHeapCount { expected, given })
            }
            _ => Ok(with!(&self.kind, game => game.opening(heaps))),
        }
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
        self.driver.max_heap = Some(max_heap);
        self.review();
        self
    }

    /// Sets the budget: how many positions a search may meet, by default 2 million. For each of them it may try 25
    /// moves, use 512 bytes and take 64 steps. A step is a move, and a move in a long position is several.
    /// Whichever limit runs out, the error names this setting.
    ///
    /// Rules as text get, for each position of the budget, 50 [steps](crate::Linear::with_max_steps) for a proof
    /// and up to 1,024 cells of a table. A proof of their Grundy values gets only 8 steps for each, unless the
    /// outcome of a sum depends on it.
    ///
    /// A short search, for the [turns left](Self::turns_left) or a [Grundy value](Self::grundy), may try one move
    /// for every ten positions of the budget. Under rules as text, a position with more moves than a full search
    /// may try gets only a short search. All the searches of a [count](Self::count_p_positions) share the steps of
    /// one search.
    ///
    /// An earlier question never takes an answer away: a search that fails with the results of
    /// earlier ones in its memory is made once more without them.
    #[must_use]
    pub fn with_max_positions(mut self, max_positions: u64) -> Self {
        self.driver.max_positions = max_positions;
        self.review();
        self
    }

    /// Sets a callback that hears of the work on a question, and can stop it, as for a
    /// [`Solver`](crate::Solver::with_progress). It covers searches, tables, quotients and proofs, but not
    /// formulas.
    ///
    /// After a `Break` the question fails with [`QueryError::Stopped`]. Ask again to go on: a stop is
    /// never remembered as a failure. [`turns_left`](Self::turns_left) and
    /// [`is_searched`](Self::is_searched) cannot fail. They stop at once, and give `None` and `true`.
    ///
    /// Some work starts over after a stop: a list, a guess at a quotient, a table for rules as text, and the values
    /// of Wythoff's game. The next `Break` in that work then waits until the work has taken twice the steps that
    /// were lost. So asking again always gains ground.
    ///
    /// The [guide](crate::guide#set-a-deadline) has an example.
    #[must_use]
    #[doc(alias("cancel", "deadline", "timeout"))]
    pub fn with_progress(
        mut self,
        progress: impl Fn(u64) -> ControlFlow<()> + Clone + Send + Sync + 'static,
    ) -> Self {
        self.driver.watch.set(&progress);
        self
    }

    /// Starts again from these heaps, with no move to [undo](Self::undo). Tables and search results
    /// are kept, so this is the fast way to ask about many positions.
    ///
    /// # Errors
    ///
    /// If the game takes another number of heaps.
    pub fn set_heaps(&mut self, heaps: &[N]) -> Result<(), RulesError> {
        self.state = self.game.opening(heaps)?;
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

    /// The heaps as they stand. A heap that is used up stays as a 0.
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

    /// How to type a move, in words that can follow "Type". The words give examples only if those are legal moves
    /// here.
    #[must_use]
    pub fn usage(&self) -> &'static str {
        let Usage { plain, examples, with_examples } =
            self.game.kind.notation(self.heaps()).usage(self.heaps().len());
        let are_legal = examples.iter().all(|example| self.read(example, plain).is_ok());
        if are_legal { with_examples } else { plain }
    }

    /// [`usage`](Self::usage) with no examples, for a program that shows its own.
    #[must_use]
    pub fn plain_usage(&self) -> &'static str {
        self.game.kind.notation(self.heaps()).usage(self.heaps().len()).plain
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
        let mv = self.game.kind.notation(self.heaps()).read(text, self.heaps(), usage)?;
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
        self.begin().answer(self.tries(&self.state), |by| match by {
            Try::Methods(at) => self.methods.ask::<WhoWins>(at),
            Try::Search(at) => self.search_once(at).map(Some),
        })
    }

    /// The moves that leave the opponent lost, lazily. An error is the last item.
    pub fn winning_moves(&self) -> impl Iterator<Item = Result<AnyMove<N>, QueryError>> {
        self.begin().wins(&self.state)
    }

    /// Whether the outcome comes from a search, for want of a formula, a table or a proof. It is also `true`
    /// if the [callback](Self::with_progress) stops the work before one of those is found.
    #[must_use]
    pub fn is_searched(&self) -> bool {
        self.driver.watch.begin_prompt();
        self.takes_a_search().unwrap_or(true)
    }

    /// The Grundy value. It is `None` under misère play, where values do not add. It is also `None` where no
    /// formula, proof, table or short search gives it.
    ///
    /// # Errors
    ///
    /// If the position is past a [limit](Self#limits).
    pub fn grundy(&self) -> Result<Option<Nimber<Amount>>, QueryError> {
        if self.game.is_misere() {
            return Ok(None);
        }
        let value = match self.begin().methods.value(self.at(&self.state, Effort::Short))? {
            None => self.methods.proved_value(self.at(&self.state, Effort::Long))?,
            value => value,
        };
        Ok(value.map(Nimber))
    }

    fn review(&mut self) {
        self.methods.review();
        *self.driver.has_failed.open() = false;
    }
}

/// A `state` here is the board's position, a position within its heaps, or one that play reaches from it.
impl<N: HeapSize> Board<N> {
    pub(super) fn takes_a_search(&self) -> Checked<bool> {
        self.answer(self.tries(&self.state), |by| match by {
            Try::Methods(at) => match self.methods.ask::<IsCovered>(at) {
                // No search follows a table that has met its limit.
                Err(QueryError::Limit(_)) => Ok(Some(false)),
                found => Ok(found?.map(|()| false)),
            },
            Try::Search(at) if at.effort == Effort::Long => Ok(Some(true)),
            Try::Search(at) => self.search_once(at).map(|_| Some(true)),
        })
    }

    pub(super) fn wins<'a>(
        &'a self,
        state: &'a State<N>,
    ) -> impl Iterator<Item = Checked<AnyMove<N>>> {
        let kind = &self.game.kind;
        let moves = self.list(self.tries(state), move |by| match by {
            Try::Methods(at) => self.methods.ask::<ListWins>(at),
            Try::Search(at) => Ok(Some(self.searched_wins(at, kind.every_move(state)))),
        });
        moves.map(|mv| Ok(kind.notation(state.heaps()).adopt(mv?, state.heaps())))
    }

    /// Those of the `moves` that a search shows to win.
    pub(super) fn searched_wins<'a>(
        &'a self,
        at: At<'a, N>,
        moves: impl Iterator<Item = AnyMove<N>> + 'a,
    ) -> Listed<'a, AnyMove<N>> {
        let (kind, state, mut budget) = (&self.game.kind, at.state, self.driver.budget(at.effort));
        budget.meter.start(state);
        boxed(fallible::filter(Ok(moves), move |mv| {
            kind.check_fit(state, mv, Internal)?;
            budget.list(state)?;
            Ok(self.search(At { state: &successor(kind, state, mv), ..at }, &mut budget)?.is_lose())
        }))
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
