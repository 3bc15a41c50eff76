//! Reading and printing rules.

use impartial::*;

use super::games::*;
use super::{refusal, rules};

#[test]
fn rules_print_as_text_that_parses_back() {
    for (_, text, ..) in ROWS {
        assert_eq!(rules(text).to_string(), text);
    }
    let typed = rules("(n)->|(+1*n-k*2+-1)IF-k<=0==0,n!=07");
    assert_eq!(typed.to_string(), "n -> n - 2k - 1 if -k <= 0 = 0, n != 7");
    assert_eq!(rules(&typed.to_string()), typed);
}

#[test]
fn rules_are_read_as_people_type_and_paste_them() {
    let plain = rules("(x, y) -> (x - 2k, y) if 1 <= k, x >= y | (x, y - k) if x != y, k = 1");
    for pasted in [
        "(x, y) → (x − 2k, y) if 1 ≤ k, x ≥ y | (x, y − k) if x ≠ y, k == 1",
        "\u{feff}(x,\u{a0}y) ↦ (x – 2·k, y) if 1 ⩽ k, x ⩾ y ∣ (x, y – k) if x ≠ y, k = 1\u{200b}\n",
        "(x, y) ->\r\n\t| (x - 2 k, y) if 1 <= k, x >= y\r\n\t| (x, y - k) if x != y, k = 1\r\n",
        "(x, y) -> (x - 2×k, y)\n if 1 <= k,\n x >= y |\n\n (x,\n y\n - k) if x != y, k = 1",
        "(x, y) -> (x - 2k, y) if 1 <= k, x >= y\r(x, y - k) if x != y, k = 1",
    ] {
        assert_eq!(rules(pasted), plain, "{pasted}");
    }
    assert_eq!(rules("n -> n - 1\n n - 2").to_string(), "n -> n - 1 | n - 2");
    assert_eq!(rules("堆 -> 堆 - take_1").moves(&[2]).count(), 2);
}

#[test]
fn an_error_points_at_its_place() {
    // The fault is at the `^`.
    for (marked, words) in [
        ("^", "the name of a heap"),
        ("(x, ^x) -> (x - k, x)", "a name that no other heap has"),
        ("(x, y ^-> (x - k, y)", "`,` or `)`"),
        ("x^, y -> (x - k, y)", "`->`"),
        ("(x, y) ->^", "`(` and the 2 heaps"),
        ("(x, y) -> ^x - k", "`(` and the 2 heaps"),
        ("(x, y) -> (x - k^)", "`,` and the rest of the 2 heaps"),
        ("(x, y) -> (x - k, y^, 0)", "`)` after the 2 heaps"),
        ("n -> (n - k^, 0)", "`)` after the one heap"),
        ("(x, y) → (x − k, y)\r\n | (x - k*^y, y)", "no product of two names"),
        ("(x, y) -> (x - k ^y, y)", "no product of two names"),
        ("(x, y) -> (x - 2k ^k, y)", "no product of two names"),
        ("(x, y) -> (x - ^ky, y)", "a product of two names"),
        ("n -> n - ^kl if k < l", "a product of two names"),
        ("n -> n - k^²", "`|` and another move"),
        ("n -> n^/2", "`|` and another move"),
        ("n -> n - 1^.5", "`|` and another move"),
        ("n -> n - 2*^3", "a name"),
        ("n -> n -^", "a number or a name"),
        ("n -> n - 1 |^", "a number or a name"),
        ("n -> n - k if k^", "a comparison"),
        ("n -> n - k if k > 1 ^and k < 4", "`,` and a comparison"),
        ("n -> n - k if k > 1 ^if k < 4", "`,` and a comparison"),
        ("n -> n - k if k <= 1,000^", "a comparison"),
        ("(a, b, c, d, ^e) -> (a - k, b, c, d, e)", "at most 4 heaps"),
        ("n -> n - a - b - c - d - ^e", "at most 4 unknowns"),
        ("n -> n - ^1001k", "a multiple of at most 1000"),
        ("n -> n - ^1000000001", "a number of at most 1000000000"),
        ("n -> n - ^99999999999999999999999", "a number of at most 1000000000"),
        (&format!("n -> {}^n - 1", "n - 1 | ".repeat(64)), "at most 64 moves"),
        (&format!("n -> n - 1 if 0{} ^< n", " <= 0".repeat(16)), "at most 16 comparisons"),
    ] {
        let (before, after) = marked.split_once('^').unwrap();
        let error = refusal(&[before, after].concat());
        let RulesError::MalformedRules { line, column, found, expected } = &error else {
            panic!("{marked}: {error}")
        };
        let last_line = before.rsplit('\n').next().unwrap();
        let place = (before.split('\n').count(), last_line.chars().count() + 1);
        assert_eq!((*line, *column), place, "{marked}: {error}");
        assert!(expected.contains(words), "{marked}: {error}");
        assert!(found.as_ref().map_or(after.is_empty(), |found| after.starts_with(found)));
    }
    assert_eq!(
        refusal("(x, y) -> (x - k)").to_string(),
        "expected `,` and the rest of the 2 heaps that the move leaves at line 1, character 17, but found `)`"
    );
}

#[test]
fn damaged_text_is_refused_or_prints_back() {
    let signs: Vec<char> = "()|,+-*<>=!019 \nxyklif→−≤²é\u{0}".chars().collect();
    let (mut random, mut accepted) = (fastrand::Rng::with_seed(1), 0);
    for round in 0..3000 {
        let mut text: Vec<char> = ROWS[round % 10].1.chars().collect();
        for _ in 0..random.usize(1..4) {
            let start = random.usize(..=text.len());
            let end = text.len().min(start + random.usize(..3));
            let new =
                Vec::from_iter((0..random.usize(..3)).map(|_| signs[random.usize(..signs.len())]));
            text.splice(start..end, new);
        }
        if let Ok(read) = String::from_iter(text).parse::<Linear>() {
            let (again, heaps) = (rules(&read.to_string()), vec![4; read.heaps()]);
            assert_eq!(again, read);
            assert!(again.moves(&heaps).take(50).eq(read.moves(&heaps).take(50)), "{read}");
            accepted += 1;
        }
    }
    assert!(accepted > 100, "{accepted}");
}
