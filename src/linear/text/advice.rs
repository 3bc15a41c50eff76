//! What to write in place of words and signs that the notation does not have.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

pub(super) const NOT_LINEAR: &str = "rules that are not linear need a closure in Rust, for `Solver::from_fn` \
    or `Tabulated`, or a list of takes, as in `subtraction:1,4,9`";

pub(super) const REMAINDER: &str =
    "for a remainder write `k % 3 = 1`, or `(x - y) % 3 = 0`; the divisor must be a number";

/// Words with spaces between them, and the advice for any of them.
const ADVICE: [(&str, &str); 12] = [
    (
        "else otherwise unless except then elif but ?",
        "each move has its own `if`, as in `n -> n / 2 if n even | n - 1 if not n even`",
    ),
    ("≡ divides divisible multiple", REMAINDER),
    ("prime primes square squares sqrt √ ² ³ divisor gcd power pow log xor ⊕", NOT_LINEAR),
    ("range between to from . …", "numbers are whole, and for a range write `1 <= k <= 5`"),
    ("half third", "for a half write `n / 2`, which rounds down"),
    ("zero", "write `0`, and end a move with `for k >= 0` to let an unknown be 0"),
    ("most least", "for \"at most\" write `<=`, and for \"at least\" `>=`"),
    (
        "vice either any symmetric",
        "braces make each move hold for either heap, as in `{x, y} -> (x - k, y) if k <= 3 | (x - 1, y - 1)`",
    ),
    (
        "both all are only",
        "say it of each name, as in `if x even and y even`; a move that changes nothing never counts",
    ),
    (
        "' ′",
        "a heap that the mover chooses is a letter, as in `(x, y) -> (a, y) if a < x for a >= 0`",
    ),
    ("\" “ `", "a remark follows `#`, and the rules need no quotes of their own"),
    ("[ ]", "heaps stand in round brackets, and a set in braces"),
];

pub(super) const LINEAR_LAW: &str =
    "a law has only sums, multiples, quotients and remainders by numbers, and `xor` as a word";

/// As `ADVICE`, for the text of a law.
const LAW_ADVICE: [(&str, &str); 9] = [
    ("≡ divides divisible multiple", REMAINDER),
    ("prime primes square squares ³ divisor gcd power pow log fib fibonacci", LINEAR_LAW),
    (
        "range between to from . …",
        "numbers are exact, so write `phi` for 1.618…, and `1 <= x <= 5` for a range",
    ),
    ("all every each", "`for n >= 0` says that the law holds for some such n"),
    ("some exists ∃", "end the law with `for n >= 0` to say that it holds for some such n"),
    (
        "iff lose loses losing win wins",
        "a law is just the condition under which the player to move loses",
    ),
    ("else unless except then but", "join conditions by `and`, `or` and `not`"),
    ("\" “ `", "a remark follows `#`, and the law needs no quotes of its own"),
    ("[ ]", "write `floor(n*phi)` to round down, and a set in braces"),
];

fn find(advice: &[(&str, &'static str)], word: &str) -> Option<&'static str> {
    let has_it = |words: &str| words.split(' ').any(|own| own.eq_ignore_ascii_case(word));
    advice.iter().find(|(words, _)| has_it(words)).map(|(_, advice)| *advice)
}

pub(super) fn for_word(word: &str) -> Option<&'static str> {
    find(&ADVICE, word)
}

/// The advice for all these words, so that one error can lead to the whole mended text.
pub(super) fn notes<'a>(words: impl Iterator<Item = &'a str>, is_law: bool) -> String {
    let advice: &[_] = if is_law { &LAW_ADVICE } else { &ADVICE };
    let (mut given, mut notes) = (Vec::new(), String::new());
    for (word, advice) in words.filter_map(|word| Some((word, find(advice, word)?))) {
        if !given.contains(&advice) {
            given.push(advice);
            notes += &format!(". There is no `{word}`: {advice}");
        }
    }
    notes
}
