//! Games with known answers. The benchmarks solve these too.

/// A name, the rules, whether the last move loses, the automaton, and how many positions lose with
/// every heap up to 10¹⁸.
pub type Row = (&'static str, &'static str, bool, &'static str, &'static str);

pub const WYTHOFF: &str = "(x, y) -> (x - k, y) | (x, y - k) | (x - k, y - k)";
pub const MAHARAJA: &str =
    "(x, y) -> (x - k, y) | (x, y - k) | (x - k, y - k) | (x - 1, y - 2) | (x - 2, y - 1)";
pub const FIBONACCI: &str = "(n, cap) -> (n - k, 2k) if k <= cap";
pub const CONNELL: &str = "(x, y) -> (x - 2k, y) | (x, y - 2k) | (x - k, y - k)";
/// AtCoder ABC059 D.
pub const ALICE_AND_BROWN: &str = "(x, y) -> (x - 2k, y + k) | (x + k, y - 2k)";
pub const BOXES: &str = "(x, y) -> (a, b) if a + b = x, y > 0 | (a, b) if a + b = y, x > 0";

pub const ROWS: [Row; 14] = [
    ("wythoff", WYTHOFF, false, "8 states on Fibonacci", "763932022500210305"),
    ("misere_wythoff", WYTHOFF, true, "14 states on Fibonacci", "763932022500210305"),
    (
        "fraenkel_2",
        "(x, y) -> (x - k, y) | (x, y - k) | (x - k, y - l) if -2 < k - l < 2",
        false,
        "10 states on 1-3-7-17",
        "585786437626904951",
    ),
    (
        "fraenkel_3",
        "(x, y) -> (x - k, y) | (x, y - k) | (x - k, y - l) if -3 < k - l < 3",
        false,
        "12 states on 1-4-13-43",
        "464816241512003569",
    ),
    ("connell", CONNELL, false, "13 states on 1-3-7-17", "1171572875253809903"),
    ("fibonacci", FIBONACCI, false, "5 states on Fibonacci", "39664647607300367293"),
    ("atcoder_abc059_d", ALICE_AND_BROWN, false, "4 states on base 2", "3000000000000000001"),
    ("boxes", BOXES, false, "5 states on base 2", "250000000000000002000000000000000001"),
    ("at_most_half", "n -> n - k if 2k <= n", false, "3 states on base 2", "60"),
    (
        "matches",
        "(x, y) -> (x - k, y) if k <= 3 | (x, y - k) if k <= 3",
        true,
        "6 states on base 2",
        "250000000000000000500000000000000000",
    ),
    (
        "codeforces_282_d",
        "(x, y, z) -> (x - k, y, z) | (x, y - k, z) | (x, y, z - k) | (x - k, y - k, z - k)",
        false,
        "2 states on base 2",
        "870463481964374947445042546459803651",
    ),
    (
        "project_euler_488",
        "(x, y, z) -> (x - k, y, z) if x - k != y, x - k != z \
                    | (x, y - k, z) if y - k != x, y - k != z \
                    | (x, y, z - k) if z - k != x, z - k != y",
        false,
        "23 states on base 2",
        "870463481964374949986278032639262790",
    ),
    (
        "three_stairs",
        "(x, y, z) -> (x - k, y, z) | (x + k, y - k, z) | (x, y + k, z - k)",
        false,
        "2 states on base 2",
        "1000000000000000002000000000000000001",
    ),
    (
        "two_of_four",
        "(a, b, c, d) -> (a - k, b - l, c, d) | (a - k, b, c - l, d) | (a - k, b, c, d - l) \
                       | (a, b - k, c - l, d) | (a, b - k, c, d - l) | (a, b, c - k, d - l)",
        false,
        "6 states on base 2",
        "2000000000000000003000000000000000001",
    ),
];
