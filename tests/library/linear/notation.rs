//! What the notation means.

use impartial::*;

use super::games::*;
use super::{N, refusal, rules};
use crate::common::erased::all;
use crate::common::laws::game_laws;
use crate::common::notation::texts_mean_what_they_say;

#[test]
fn random_texts_mean_what_they_say() {
    let [read, proved] = texts_mean_what_they_say(1, 100, 50_000);
    assert!(read >= 45 && proved >= 5, "{read} {proved}");
}

#[test]
fn short_texts_have_the_laws_of_the_long_ones() {
    for (short, long) in [
        ("{x, y} -> (x - k, y) | (x - k, y - k)", WYTHOFF),
        ("{x, y} -> {x - 2k, y + k}", ALICE_AND_BROWN),
        ("{x, y} -> (x - k, y) if k even | (x - k, y - k)", CONNELL),
        ("{x, y} -> (k, x - k) if k < x and y > 0", BOXES),
        ("n, max -> n - k, 2k if k <= max", FIBONACCI),
        ("n -> n - k if k <= n / 2", ROWS[8].1),
        ("{x, y} -> (x - k, y) | (x - k, y - l) if |k - l| < 2", ROWS[2].1),
        ("{x, y, z} -> (x - k, y, z) if x - k not in {y, z}", ROWS[11].1),
    ] {
        let [short, long] = [short, long].map(|text| rules(text).solve().unwrap());
        assert_eq!(short.table(), long.table(), "{short:?}");
    }
}

#[test]
fn a_move_changes_the_position() {
    assert!(rules("n -> n / 2").is_terminal(&[0]));
    assert!(rules("n -> ceil(n / 2)").is_terminal(&[1]));
    let two = rules("(x, y) -> (x - k, y - l) if k + l <= 2 for k >= 0, l >= 0");
    assert_eq!(all(two.moves(&[1, 2])), [[0, 1], [0, 2], [1, 0], [1, 1]]);
}

#[test]
fn quotients_are_exact_at_the_edges_of_each_width() {
    let text = "(x, y) -> (2x / 3, (x - y) % 7) if x > 0";
    for [x, y] in [[u128::MAX, 0], [1, u128::MAX], [u128::MAX; 2], [N.into(), 5]] {
        let left = [x / 3 * 2 + x % 3 * 2 / 3, (x % 7 + 7 - y % 7) % 7];
        assert_eq!(all(rules(text).into_width().moves(&[x, y])), [left]);
    }
    assert_eq!(all(rules(text).into_width::<u8>().moves(&[255, 254])), [[170, 1]]);
}

#[test]
fn evening_out_two_heaps_ends() {
    let plain = |heaps: &Vec<u64>| {
        let mut options = std::collections::BTreeSet::new();
        for (from, to) in (0..9).map(|pair| (pair / 3, pair % 3)) {
            for count in 1..=heaps[from].saturating_sub(heaps[to]) / 2 {
                let mut left = heaps.clone();
                (left[from], left[to]) = (heaps[from] - count, heaps[to] + count);
                options.insert(left);
            }
        }
        Vec::from_iter(options)
    };
    let evening = rules("{a, b, c} -> (a - k, b + k, c) if b + k <= a - k");
    game_laws(evening.solve().unwrap(), vec![6; 3], plain);
    game_laws(evening.solve_misere().unwrap(), vec![4; 3], plain);
    assert_eq!(
        rules("{a, b, c, d} -> (a - k, b + k, c, d) if b + k <= a - k")
            .moves(&[4, 0, 0, 0])
            .count(),
        6
    );
    let swaps = refusal("{a, b} -> (a - k, b + k) if b + k <= a");
    assert!(matches!(swaps, RulesError::PlayMayNotEnd { .. }));
}

#[test]
fn the_limits_allow_natural_rules() {
    let odd = Vec::from_iter((1..200).step_by(2).map(|take| take.to_string())).join(", ");
    for (text, heaps, moves) in [
        (&*format!("{{a, b, c, d}} -> (a - k, b, c, d) if k in {{{odd}}}"), &[9, 4, 0, 1][..], 8),
        (
            "{a, b, c, d} -> (a - k, b - l, c - m, d - n) if k <= a / 2, l <= b / 2, m <= c / 2, n <= d / 2 for k, l, m, n >= 0",
            &[2, 3, 4, 5],
            35,
        ),
        (
            "{a, b, c, d} -> (a - k, b, c, d) if k <= max(a, b, c, d) - min(a, b, c, d)",
            &[1, 2, 3, 3],
            7,
        ),
        ("n -> n - k if k % 2 != 0 and k % 3 != 0 and k % 5 != 0 and k % 7 != 0", &[210], 48),
        ("n -> n - k if k in {n % 10, n / 10 % 10, n / 100 % 10}", &[7305], 2),
    ] {
        assert_eq!(rules(text).moves(heaps).count(), moves, "{text}");
    }
}

#[test]
fn a_subtraction_game_is_told_by_its_moves() {
    for (text, takes) in [
        ("n -> n - 4 | n - k if k odd, k < 4", Some(&[1, 3, 4][..])),
        ("n -> m if n - 3 <= m < n for m >= 0", Some(&[1, 2, 3])),
        ("n -> n - k if k <= min(n, 2)", Some(&[1, 2])),
        ("n -> n - 2 if n odd | n - 2 if n even", Some(&[2])),
        ("n -> none", Some(&[])),
        ("n -> m if n - 3 <= m < n", None),
        ("n -> n - 1 | n - 2 if n != 1000", None),
        ("n -> n + 1 if n < 9", None),
        ("n -> n - k if k odd", None),
        ("n -> n / 2", None),
        ("(x, y) -> (x - 1, y)", None),
    ] {
        assert_eq!(rules(text).takes().unwrap().as_deref(), takes, "{text}");
    }
    assert!(rules("n -> n - k if k <= 10^6").with_max_steps(1000).takes().is_err());
}
