//! The plain rules of coin-turning games.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use impartial::Coins;

use crate::common::laws::Plain;

/// Says whether a move may turn these places, which are given from the highest down.
pub type Allows = fn(&[u64]) -> bool;

pub fn formulas() -> [Coins; 4] {
    [Coins::turning_turtles(), Coins::twins(), Coins::mock_turtles(), Coins::ruler()]
}

/// Each allowed set whose highest place is `head`, in the order of the moves.
pub fn sets(allows: Allows, head: u64) -> Vec<Vec<u64>> {
    let places = |bits: u64| (0..=head).rev().filter(|place| bits >> place & 1 == 1).collect();
    let mut sets: Vec<Vec<u64>> = (1 << head..2 << head).map(places).collect();
    sets.retain(|set| allows(set));
    sets.sort_by_key(|set| (set.len(), Reverse(set.clone())));
    sets
}

pub fn turned<T: Copy + Ord>(places: &[T], turn: &[T]) -> Vec<T> {
    let toggle = |heads: BTreeSet<T>, &place: &T| &heads ^ &BTreeSet::from([place]);
    places.iter().chain(turn).fold(BTreeSet::new(), toggle).into_iter().collect()
}

pub fn row(allows: Allows) -> impl Plain<Vec<u64>> {
    move |places: &Vec<u64>| {
        let turns = turned(places, &[]).into_iter().flat_map(|head| sets(allows, head));
        turns.map(|turn| turned(places, &turn)).collect()
    }
}
