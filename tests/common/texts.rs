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

pub const FRAENKEL_2_1: &str = "{x, y} -> (x - k, y) | (x - k, y - l) if k <= l <= 2k";
pub const QUEEN: &str = "{x, y} -> (x - k, y) | (x - k, y - k) | (k, y - x - k) if 0 < x < y";
pub const CIRCULAR: &str = "(a, b, c, d, e) -> (a - k, b - l, c, d, e) for k >= 0, l >= 0 \
    | (a, b - k, c - l, d, e) for k >= 0, l >= 0 | (a, b, c - k, d - l, e) for k >= 0, l >= 0 \
    | (a, b, c, d - k, e - l) for k >= 0, l >= 0 | (a - l, b, c, d, e - k) for k >= 0, l >= 0";
pub const TRIANGLE: &str = "(x, y, z) -> (x - k, y + l, z) if l < k for l >= 0 \
    | (x, y - k, z + l) if l < k for l >= 0 | (x + l, y, z - k) if l < k for l >= 0";
pub const MOORE_6: &str = "{a, b, c, d, e, f} -> (a - k, b - l, c, d, e, f) for l >= 0";

/// A name, the rules and the automaton of games with rarer digits, more heaps or large constants.
pub const WIDER: [(&str, &str, &str); 7] = [
    ("fraenkel_2_1", FRAENKEL_2_1, "10 states on 1-3-8-22"),
    ("reflecting_queen", QUEEN, "46 states on tribonacci"),
    ("circular_5_2", CIRCULAR, "22 states on base 2"),
    ("late_rule", "n -> n - 1 | n - 3 if n > 10^6", "2 states on base 2"),
    ("divide_by_5", "n -> n - 1 | n / 5", "6 states on base 5"),
    ("nim_6", "{a, b, c, d, e, f} -> (a - k, b, c, d, e, f)", "2 states on base 2"),
    ("moore_6", MOORE_6, "2 states on base 2"),
];

/// The same for games that need large tables.
pub const LARGE: [(&str, &str, &str); 4] = [
    ("slow_nim_4_2", "{a, b, c, d} -> (a - 1, b - 1, c, d)", "153 states on base 2"),
    ("slow_nim_4_3", "{a, b, c, d} -> (a - 1, b - 1, c - 1, d)", "248 states on base 2"),
    ("triangle", TRIANGLE, "62 states on Fibonacci"),
    (
        "three_steps",
        "(x, y) -> (x - 3, y - 1) | (x - 1, y - 4) | (x - 2, y - 4)",
        "144 states on base 2",
    ),
];

/// A name, the rules and a law. The last is from Abuku and others.
pub const LAWS: [(&str, &str, &str); 9] = [
    ("take_1_3_4", "n -> n - k if k in {1, 3, 4}", "n: n % 7 in {0, 2}"),
    ("wythoff", WYTHOFF, "{x, y}: x = floor(n*phi), y = x + n for n >= 0"),
    ("connell", CONNELL, "{x, y}: 0 <= y - x - sqrt(2)*x < sqrt(2)"),
    (
        "wythoff_above_2",
        "{x, y} -> (x - k, y) | (x - k, y - k) if min(x, y) - k >= 2",
        "{x, y}: x = y and x <= 1 or x = floor(n*phi) + 2 and y = x + n for n >= 0",
    ),
    (
        "odd_and_even",
        "(x, y) -> (x - k, y) if k odd | (x, y - k) if k even | (x - k, y - k)",
        "(x, y): x even and y <= 1 or x odd and y - 2x in {1, 2}",
    ),
    (
        "four_in_all",
        "{x, y} -> (x - k, y) | (x - k, y - l) if k + l <= 4",
        "(x, y): (x + y) % 5 = 0, x / 5 = y / 5",
    ),
    ("atcoder_abc059_d", ALICE_AND_BROWN, "(x, y): abs(x - y) <= 1"),
    (
        "codeforces_282_d",
        "{x, y, z} -> (x - k, y, z) | (x - k, y - k, z - k)",
        "(x, y, z): x xor y xor z = 0",
    ),
    (
        "triangle",
        TRIANGLE,
        "(x, y, z): x = y + z and y >= phi*z or y = z + x and z >= phi*x or z = x + y and x >= phi*y",
    ),
];

/// CodeChef FDIVGAME.
pub const DIVIDE: &str = "n -> n / 2 | n / 3 | n / 4 | n / 5 | n / 6";
/// Miyadera and others.
pub const RYUO: &str = "{x, y} -> (x - k, y) | (x - 1, y - 1)";
