//! The solver's budget for memory, against a counting allocator.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fmt::{self, Debug};
use std::hash::{Hash, Hasher};
use std::process::Command;
use std::rc::Rc;
use std::{env, thread};

use impartial::*;

use crate::common::erased::erased;
use crate::common::panic_message;

const BYTES: u64 = 1 << 20;

/// A board of any type, so that one copy of the search serves them all.
trait Cells: Debug {
    fn copy(&self) -> Box<dyn Cells>;
    fn feed(&self, hasher: &mut dyn Hasher);
}

impl<T: Clone + Debug + Hash + 'static> Cells for T {
    fn copy(&self) -> Box<dyn Cells> {
        Box::new(self.clone())
    }

    fn feed(&self, mut hasher: &mut dyn Hasher) {
        self.hash(&mut hasher);
    }
}

/// The board never changes, so all are equal.
struct Unchanging(Box<dyn Cells>);

impl Clone for Unchanging {
    fn clone(&self) -> Self {
        Self(self.0.copy())
    }
}

impl Hash for Unchanging {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.feed(hasher);
    }
}

/// The budget must not depend on what a position prints.
impl Debug for Unchanging {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        panic!("a position was printed")
    }
}

impl Ord for Unchanging {
    fn cmp(&self, _: &Self) -> Ordering {
        Ordering::Equal
    }
}

impl PartialOrd for Unchanging {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Unchanging {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Unchanging {}

const QUESTIONS: [&str; 4] = ["outcome", "list", "remoteness", "loopy"];

/// How many percent of its budget an endless search allocates.
fn percent_used(
    question: &str,
    bytes: u64,
    start: &dyn Cells,
    later: &dyn Fn() -> Box<dyn Cells>,
) -> u64 {
    let start = (0u32, Unchanging(start.copy()));
    let solver = Solver::from_fn(erased(|(turn, _): &(u32, _)| [(turn + 1, Unchanging(later()))]));
    let solver = solver.with_max_memory(bytes);
    let heap = allocation_counter::measure(|| {
        let error = match question {
            "outcome" => solver.checked_outcome(&start).err(),
            "list" => solver.checked_p_positions(&start).next().unwrap().err(),
            "remoteness" => solver.checked_remoteness(&start).err(),
            _ => solver.into_loopy(&start).err(),
        };
        assert_eq!(error, Some(QueryError::TooMuchMemory { max_memory: bytes }));
    });
    100 * heap.bytes_max / bytes
}

fn fills_its_budget(start: Box<dyn Cells>, later: Box<dyn Cells>) {
    for question in QUESTIONS {
        let percent = percent_used(question, BYTES, &*start, &|| later.copy());
        assert!((50..=150).contains(&percent), "{question} took {percent}% on {later:?}");
    }
}

#[derive(Clone, Copy, Debug, Hash)]
enum Player {
    First,
    Second,
}

#[derive(Clone, Debug, Hash)]
struct Table {
    turns_left: usize,
    to_move: Player,
    cells: Vec<Player>,
    score: u64,
}

fn cells<T, C: FromIterator<T>>(cell: impl Fn(u8) -> T) -> C {
    (0..64).map(cell).collect()
}

/// One at a time, which leaves the nodes emptier than `collect` does.
fn inserted<T: Ord>(cell: impl Fn(u8) -> T) -> BTreeSet<T> {
    let mut set = BTreeSet::new();
    set.extend((0..64).map(cell));
    set
}

macro_rules! boards {
    ($($name:ident: $($board:expr),+;)*) => {$(
        #[test]
        fn $name() {
            apart(1, |_| { $(fills_its_budget(Box::new($board), Box::new($board));)+ });
        }
    )*};
}

boards! {
    numbers: vec![7u8; 64], vec![7u64; 64], vec![true; 64], vec!['x'; 64],
        VecDeque::from([7u8; 64]), crate::common::googol(), ([7u8; 500], vec![7u8; 500]);
    text: "x".repeat(64), vec![String::from("wK"); 64], vec!["x".repeat(8); 8], vec!["wK"; 64],
        vec![String::new(); 64];
    rows: vec![vec![7u8; 8]; 8], vec![vec![true; 8]; 8], vec![vec![Player::First; 8]; 8],
        vec![[7u8; 8]; 8], cells::<_, Vec<_>>(|cell| vec![7u8; usize::from(cell % 3)]);
    enums: vec![Some(true); 64], vec![Player::Second; 64], vec![Some(Player::First); 64],
        cells::<_, Vec<_>>(|cell| (cell % 3 == 0).then_some(cell)),
        cells::<_, Vec<_>>(|cell| (cell % 3 == 0).then_some(usize::from(cell % 4))),
        Table { turns_left: 40, to_move: Player::Second, cells: vec![Player::First; 64], score: 9 };
    coordinates: vec![(3u8, 4u8); 64], vec![(3usize, 4usize); 64],
        vec![[3u8, 4]; 64], vec![[3i32, 4]; 64], vec![(3u8, 4u64); 64];
    shared: Rc::new(vec![7u64; 100]), Rc::new(vec![vec![7usize; 4]; 20]), Rc::<str>::from("x".repeat(500));
}

#[test]
fn a_board_that_starts_empty() {
    apart(1, |_| fills_its_budget(Box::new(Vec::<u8>::new()), Box::new(vec![(3u8, 4u8); 64])));
}

/// Data that the hash leaves out.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Hidden<T>(T);

impl<T> Hash for Hidden<T> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

/// Runs each case of the current test in a process of its own, with no other thread at work, and no freed
/// memory to use again.
fn apart(cases: usize, run: impl Fn(usize)) {
    if let Ok(case) = env::var("CASE") {
        return run(case.parse().unwrap());
    }
    for case in 0..cases {
        let mut test = Command::new(env::current_exe().unwrap());
        test.args(["--exact", thread::current().name().unwrap()]).env("CASE", case.to_string());
        let said = String::from_utf8(test.output().unwrap().stdout).unwrap();
        assert!(said.contains("1 passed"), "case {case}: {said}");
    }
}

#[test]
fn what_a_hash_does_not_show_is_measured() {
    let boards: [fn() -> Box<dyn Cells>; 7] = [
        || Box::new(Hidden(vec![1u8; 4096])),
        || Box::new(Hidden(Rc::new([1u8; 4096]))),
        || Box::new(Hidden("x".repeat(100_000))),
        || Box::new(vec![(3isize, 4isize); 64]),
        || Box::new(inserted(usize::from)),
        || Box::new(cells::<_, BTreeMap<_, _>>(|cell| (i32::from(cell), Player::First))),
        || Box::new(vec![BTreeSet::from([1usize, 2, 3]); 20]),
    ];
    apart(boards.len() + 3, |case| {
        let (board, question) = (boards[case % boards.len()], QUESTIONS[case % 4]);
        let percent = percent_used(question, 16 << 20, &0u8, &board);
        assert!((40..=175).contains(&percent), "{question} took {percent}%");
    });
}

#[test]
fn the_default_list_of_hidden_boards_ends() {
    apart(1, |_| {
        let rules =
            Successors::new(|(turn, board): &(u32, Hidden<Vec<u8>>)| [(turn + 1, board.clone())]);
        let start = (0, Hidden(vec![1; 4096]));
        let list = || {
            assert!(panic_message(|| rules.positions(&start).next()).contains("Rules::positions"))
        };
        assert!(allocation_counter::measure(list).bytes_max < 1 << 29);
    });
}

#[test]
fn what_positions_share_or_the_rules_keep_does_not_count() {
    let graph = Rc::new(Vec::from_iter((0..20_000usize).map(|node| node.checked_sub(1))));
    let cache = RefCell::new(Vec::new());
    let solver =
        Solver::from_fn(erased(|(node, graph): &(usize, Hidden<Rc<Vec<Option<usize>>>>)| {
            // The process grows by ten times the budget.
            if let mut cache = cache.borrow_mut()
                && cache.len() < 20_000 - node
            {
                cache.push(vec![1u8; 4096]);
            }
            graph.0[*node].map(|next| (next, graph.clone()))
        }));
    let (solver, start) = (solver.with_max_memory(8 << 20), (19_999, Hidden(graph)));
    assert_eq!(solver.checked_outcome(&start), Ok(Outcome::Win));
    assert_eq!(solver.rules().positions(&(4000, start.1)).count(), 4001);
}

/// A count down, beside a board that is said to own so many bytes.
struct Stated(u64);

impl Rules for Stated {
    type Position = (u32, Vec<u8>);
    type Move = ();
    type Convention = NormalPlay;

    fn moves(&self, (turns, _): &Self::Position) -> impl Iterator<Item = ()> {
        (*turns > 0).then_some(()).into_iter()
    }

    fn play_unchecked(&self, (turns, _): &mut Self::Position, (): &()) {
        *turns -= 1;
    }

    fn owned_bytes(&self, _: &Self::Position) -> Option<u64> {
        Some(self.0)
    }
}

#[test]
fn rules_can_state_the_size_of_a_position() {
    let outcome = |owned, cells| {
        let solver = Solver::new(Misere(Heaps(Stated(owned)))).with_max_memory(BYTES);
        solver.checked_outcome(&[(1000, vec![0; cells])])
    };
    assert_eq!(outcome(500, 100_000), Ok(Outcome::Win));
    for owned in [2000, u64::MAX] {
        assert_eq!(outcome(owned, 1), Err(QueryError::TooMuchMemory { max_memory: BYTES }));
    }
    let sum = Sum(Stated(700), Bash::new(3));
    assert_eq!(sum.owned_bytes(&((1, vec![]), 5)), Some(700));
}
