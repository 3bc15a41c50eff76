//! A plain search for the turns left.

use std::collections::HashMap;
use std::hash::Hash;

use crate::common::laws::Plain;

/// Whether the player to move wins, and after how many turns, straight from the definition.
pub fn search<P: Clone + Eq + Hash>(
    position: &P,
    plain: &dyn Plain<P>,
    is_misere: bool,
    memo: &mut HashMap<P, (bool, u64)>,
) -> (bool, u64) {
    if let Some(&known) = memo.get(position) {
        return known;
    }
    let options: Vec<_> =
        plain(position).iter().map(|next| search(next, plain, is_misere, memo)).collect();
    let fastest =
        options.iter().filter(|(wins, _)| !wins).map(|(_, turns)| (true, turns + 1)).min();
    let longest = options.iter().map(|(_, turns)| (false, turns + 1)).max();
    let answer = fastest.or(longest).unwrap_or((is_misere, 0));
    memo.insert(position.clone(), answer);
    answer
}
