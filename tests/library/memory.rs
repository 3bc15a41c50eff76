//! The solver's budget for memory, against a counting allocator.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fmt::{self, Debug};
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use impartial::*;

use crate::common::erased::erased;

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

impl Debug for Unchanging {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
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

/// Each kind of endless search must end with about its budget allocated.
fn fills_its_budget(start: Box<dyn Cells>, later: Box<dyn Cells>) {
    stays_within(50, start, later);
}

fn stays_within(least_percent: u64, start: Box<dyn Cells>, later: Box<dyn Cells>) {
    let (start, later) = ((0u32, Unchanging(start)), Unchanging(later));
    let refusal = QueryError::TooMuchMemory { max_memory: BYTES };
    for question in ["outcome", "list", "remoteness", "loopy"] {
        let solver = Solver::from_fn(erased(|(turn, _): &(u32, _)| [(turn + 1, later.clone())]));
        let solver = solver.with_max_memory(BYTES);
        let heap = allocation_counter::measure(|| {
            let error = match question {
                "outcome" => solver.checked_outcome(&start).err(),
                "list" => solver.checked_p_positions(&start).next().unwrap().err(),
                "remoteness" => solver.checked_remoteness(&start).err(),
                _ => solver.into_loopy(&start).err(),
            };
            assert_eq!(error.as_ref(), Some(&refusal));
        });
        let percent = 100 * heap.bytes_max / BYTES;
        assert!(
            (least_percent..=150).contains(&percent),
            "{question} took {percent}% on {later:?}"
        );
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
            $(fills_its_budget(Box::new($board), Box::new($board));)+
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
    coordinates: vec![(3u8, 4u8); 64], vec![(3usize, 4usize); 64], vec![(3isize, 4isize); 64],
        vec![[3u8, 4]; 64], vec![[3i32, 4]; 64], vec![(3u8, 4u64); 64];
    trees: inserted(|cell| cell), cells::<_, BTreeSet<_>>(|cell| cell), inserted(usize::from),
        inserted(|cell| (cell / 8, cell % 8)), inserted(|cell| (isize::from(cell), 0isize)),
        cells::<_, BTreeMap<_, _>>(|cell| (i32::from(cell), Player::First)),
        vec![BTreeSet::from([1usize, 2, 3]); 20];
    shared: Rc::new(vec![7u64; 100]), Rc::new(vec![vec![7usize; 4]; 20]), Rc::<str>::from("x".repeat(500));
}

/// Cells that only the `Debug` text shows.
#[derive(Clone, Debug)]
struct Zobrist<T>(T);

impl<T> Hash for Zobrist<T> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(0x9E37_79B9_7F4A_7C15);
    }
}

#[test]
fn a_board_whose_hash_is_only_a_key() {
    let (words, text) = (Zobrist(vec![0u64; 2000]), Zobrist("x".repeat(2000)));
    fills_its_budget(Box::new(words.clone()), Box::new(words.clone()));
    fills_its_budget(Box::new(Zobrist(Vec::<u64>::new())), Box::new(words));
    fills_its_budget(Box::new(text.clone()), Box::new(text));
    let bytes = || Box::new(Zobrist(vec![0u8; 2000]));
    stays_within(0, bytes(), bytes());
}

#[test]
fn a_board_that_starts_empty() {
    fills_its_budget(Box::new(Vec::<(isize, isize)>::new()), Box::new(vec![(3isize, 4isize); 64]));
    fills_its_budget(Box::new(BTreeSet::<u8>::new()), Box::new(inserted(|cell| cell)));
}
