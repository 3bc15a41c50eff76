//! `nth` on the lists that have a closed form.

use std::fmt::Debug;

use impartial::*;

use crate::common::{big, googol};

/// From each of the first places, each jump lands where steps do, and the list goes on from there.
#[track_caller]
fn jumps_like_steps<I: Iterator<Item: PartialEq + Debug>>(list: impl Fn() -> I) {
    let mut steps = list();
    let all = Vec::from_iter(std::iter::from_fn(|| steps.next()));
    for (start, jump) in (0..4).flat_map(|start| (0..all.len() + 3).map(move |jump| (start, jump)))
    {
        let mut list = list();
        (0..start).for_each(|_| drop(list.next()));
        assert_eq!(list.nth(jump).as_ref(), all.get(start + jump), "{start} + {jump}");
        assert_eq!(list.next().as_ref(), all.get(start + jump + 1), "{start} + {jump}");
    }
    for jump in [255, 256, 257, usize::MAX] {
        assert_eq!(list().nth(jump).as_ref(), all.get(jump));
    }
}

#[test]
fn bash_jumps_to_the_edge_of_the_width() {
    for (min, max) in
        [(1, 0), (1, 1), (1, 3), (2, 5), (7, 7), (1, 254), (1, 255), (100, 200), (200, 255)]
    {
        let game = Bash::<u8>::generic(max).with_min_take(min).unwrap();
        for limit in [0, 1, 40, 255] {
            jumps_like_steps(|| game.p_positions(&limit));
            let misere = Misere(game);
            jumps_like_steps(|| misere.checked_p_positions(&limit));
            assert!(
                game.p_positions(&limit)
                    .eq((0..=limit).filter(|heap| game.outcome(heap).is_lose()))
            );
            assert!(
                misere
                    .p_positions(&limit)
                    .eq((0..=limit).filter(|heap| misere.outcome(heap).is_lose()))
            );
        }
    }
}

#[test]
fn pairs_jump_to_the_edge_of_the_width() {
    let wythoff = Wythoff::<u8>::generic();
    jumps_like_steps(|| wythoff.pairs());
    for limit in [[0, 0], [0, 9], [1, 0], [2, 2], [9, 2], [30, 90], [255, 60], [255, 255]] {
        jumps_like_steps(|| wythoff.p_positions(&limit));
        let misere = Misere(wythoff);
        jumps_like_steps(|| misere.p_positions(&limit));
        for tolerance in [1, 2, 7, 255] {
            let game = Misere(Fraenkel::<u8>::generic(tolerance).unwrap());
            jumps_like_steps(|| game.0.pairs());
            jumps_like_steps(|| game.0.p_positions(&limit));
            jumps_like_steps(|| game.p_positions(&limit));
        }
    }
}

/// Steps would take years.
#[cfg(target_pointer_width = "64")]
#[test]
fn a_far_item_takes_no_time() {
    let far = 10u64.pow(18);
    let nth = far as usize;
    assert_eq!(Bash::new(3).p_positions(&u64::MAX).nth(nth), Some(4 * far));
    assert_eq!(Misere(Bash::new(3)).checked_p_positions(&u64::MAX).nth(nth), Some(Ok(4 * far + 1)));
    assert_eq!(Bash::generic(big(3u8)).p_positions(&googol()).nth(nth), Some(big(4 * far)));

    let pair = [1_618_033_988_749_894_848, 2_618_033_988_749_894_848];
    assert_eq!(Wythoff::new().pairs().nth(nth), Some(pair));
    let game = Fraenkel::new(2).unwrap();
    assert_eq!(game.pairs().nth(nth), Some([1_414_213_562_373_095_048, 3_414_213_562_373_095_048]));
    // Each first heap has one partner, so it is the item's place in the list.
    assert_eq!(Wythoff::new().p_positions(&[u64::MAX; 2]).nth(pair[0] as usize), Some(pair));
    assert_eq!(game.p_positions(&[u64::MAX; 2]).nth(nth), game.partner(&far).map(|b| [far, b]));
}
