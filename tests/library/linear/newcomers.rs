//! Texts that a model wrote as a newcomer would, from one example and with no look at the grammar.

use impartial::*;

use super::{refusal, rules};

#[test]
fn these_are_the_game_that_was_meant() {
    for (typed, meant) in [
        ("n -> n-1 | n-3 | n-4", "n -> n - 1 | n - 3 | n - 4"),
        ("(x) -> (x - k), 1 <= k <= 5", "x -> x - k if 1 <= k <= 5"),
        ("n → n − k, k ∈ {2, 5, 7}", "n -> n - k if k in {2, 5, 7}"),
        ("N -> N - K where K is odd and K < 8", "N -> N - K if K odd and K < 8"),
        ("n -> n-1 | n/2 if n is even", "n -> n - 1 | n / 2 if n even"),
        ("n -> n - 1 | n // 2 | n // 3", "n -> n - 1 | n / 2 | n / 3"),
        ("(n) -> (n - k), k ≤ n/2", "n -> n - k if k <= n / 2"),
        ("n ↦ ⌈n/2⌉ or n − 2", "n -> ceil(n / 2) | n - 2"),
        ("n -> n - (n mod 5) | n - 1", "n -> n - (n % 5) | n - 1"),
        ("(a,b)->(a-k,b)|(a,b-k)|(a-1,b-1)", "(a, b) -> (a - k, b) | (a, b - k) | (a - 1, b - 1)"),
        (
            "(x, y) -> (x - 2k, y + k) | (x + k, y - 2k)",
            "(x, y) -> (x - 2k, y + k) | (x + k, y - 2k)",
        ),
        (
            "(left, right) -> (left - k, right + k) or (left, right - k)",
            "(left, right) -> (left - k, right + k) | (left, right - k)",
        ),
        (
            "(a, b) -> (a - b, b) if a >= b && b > 0\n(a, b) -> (a, b - a) if b >= a && a > 0",
            "(a, b) -> (a - b, b) if a >= b and b > 0 | (a, b - a) if b >= a and a > 0",
        ),
        ("(x, y) -> (max(x,y) - k, min(x,y))", "(x, y) -> (max(x, y) - k, min(x, y))"),
        (
            "(x,y) -> (k, x-k) if y == 0 and 0<k<x | (x-1, y) | (x-1, y-1)   # split only while alone",
            "(x, y) -> (k, x - k) if y = 0 and 0 < k < x | (x - 1, y) | (x - 1, y - 1)",
        ),
        (
            "(x, y) -> (x - k, y), k odd | (x, y - k), k even",
            "(x, y) -> (x - k, y) if k odd | (x, y - k) if k even",
        ),
        (
            "(m, n) -> (floor(m/2), n) | (m, floor(n/2)) | (m-1, n-1)",
            "(m, n) -> (floor(m / 2), n) | (m, floor(n / 2)) | (m - 1, n - 1)",
        ),
        (
            "x, y -> x-1, y | x, y-2 | x-3, y-3",
            "(x, y) -> (x - 1, y) | (x, y - 2) | (x - 3, y - 3)",
        ),
        (
            "(A, B) --> (A - k, B + k) IF A - k >= B + k\n(A, B) --> (A, B - 1)",
            "(A, B) -> (A - k, B + k) if A - k >= B + k | (A, B - 1)",
        ),
        (
            "(x, y, z) -> (x - k, y, z) | (x, y - k, z) | (x, y, z - k)",
            "(x, y, z) -> (x - k, y, z) | (x, y - k, z) | (x, y, z - k)",
        ),
        (
            "(a,b,c) -> (a-1,b-1,c) |\n(a-1,b,c-1) |\n(a,b-1,c-1)",
            "(a, b, c) -> (a - 1, b - 1, c) | (a - 1, b, c - 1) | (a, b - 1, c - 1)",
        ),
        (
            "(x1, x2, x3) -> (x1-k, x2, x3); (x1+k, x2-k, x3); (x1, x2+k, x3-k)",
            "(x1, x2, x3) -> (x1 - k, x2, x3) | (x1 + k, x2 - k, x3) | (x1, x2 + k, x3 - k)",
        ),
    ] {
        assert_eq!(rules(typed).to_string(), meant);
    }
}

#[test]
fn these_are_refused_with_the_game_that_was_meant() {
    for (typed, meant) in [
        ("n => m, n/3 <= m < n", "n -> m if ceil(n / 3) <= m < n"),
        (
            "(x, y) -> (x - k, y) | (x, y - k), k <= 3",
            "(x, y) -> (x - k, y) if k <= 3 | (x, y - k) if k <= 3",
        ),
        (
            "(x, y) -> (x - i, y - j) where 0 <= i, j <= 2 and i + j > 0",
            "(x, y) -> (x - i, y - j) if 0 <= i <= 2 and 0 <= j <= 2 and i + j > 0 for i >= 0, j >= 0",
        ),
        (
            "(x, y) -> (x - k, y) | (x, y - k) where k <= min(x, y)",
            "(x, y) -> (x - k, y) if k <= min(x, y) | (x, y - k) if k <= min(x, y)",
        ),
        (
            "(x, y) -> (X - K, y) | (x, y - K) | (x - k , y-3 k)",
            "(x, y) -> (x - K, y) | (x, y - K) | (x - k, y - 3k)",
        ),
    ] {
        assert!(
            matches!(refusal(typed), RulesError::LikelySlip { mended: Some(text), .. } if text == meant),
            "{typed}"
        );
        assert_eq!(rules(meant).to_string(), meant);
    }
}

#[test]
fn these_get_advice_that_leads_to_it() {
    for (typed, advice, retyped, meant) in [
        (
            "x -> x - k for k in range(1, 4)",
            "for a range write",
            "x -> x - k if 1 <= k <= 3",
            "x -> x - k if 1 <= k <= 3",
        ),
        (
            "if n % 2 == 0: n -> n-1 | n-2\nelse: n -> n-3",
            "each move has its own `if`",
            "n -> n-1 if n % 2 == 0 | n-2 if n % 2 == 0 | n-3 if not n % 2 == 0",
            "n -> n - 1 if n % 2 = 0 | n - 2 if n % 2 = 0 | n - 3 if not n % 2 = 0",
        ),
        ("x->x-2,x-3,x-6", "`|` between two moves", "x->x-2|x-3|x-6", "x -> x - 2 | x - 3 | x - 6"),
        (
            "Take 1, 2 or 4 stones from the pile",
            "rules start with the heaps' names",
            "n -> n - 1 | n - 2 | n - 4",
            "n -> n - 1 | n - 2 | n - 4",
        ),
        (
            "n -> (n % 3 == 0) ? n / 3 : n - 2;",
            "each move has its own `if`",
            "n -> n / 3 if (n % 3 == 0) | n - 2 if not (n % 3 == 0);",
            "n -> n / 3 if (n % 3 = 0) | n - 2 if not (n % 3 = 0)",
        ),
        (
            "- n -> n-1\n- n -> n-4 when n > 10\n- n -> n/3 when 3 divides n",
            "for a remainder write",
            "- n -> n-1\n- n -> n-4 when n > 10\n- n -> n/3 when n % 3 = 0",
            "n -> n - 1 | n - 4 if n > 10 | n / 3 if n % 3 = 0",
        ),
        (
            "x -> x - k, k ≡ 1 (mod 3)",
            "for a remainder write",
            "x -> x - k, k % 3 = 1",
            "x -> x - k if k % 3 = 1",
        ),
        (
            "x -> x-k, k=1,2,...,10, k≠5",
            "for a range write",
            "x -> x-k, 1 <= k <= 10, k≠5",
            "x -> x - k if 1 <= k <= 10, k != 5",
        ),
        (
            "(x) -> (x - 3k) | (x - 1)      \"take a multiple of three, or just one\"",
            "a remark follows `#`",
            "(x) -> (x - 3k) | (x - 1)      # \"take a multiple of three, or just one\"",
            "x -> x - 3k | x - 1",
        ),
        (
            "(x, y) → (x − a, y − b), a + b = 3",
            "as in `for a >= 0`",
            "(x, y) → (x − a, y − b) if a + b = 3 for a >= 0, b >= 0",
            "(x, y) -> (x - a, y - b) if a + b = 3 for a >= 0, b >= 0",
        ),
        (
            "(x,y) -> (x-k,y) | (x,y-k) | (x-k,y-l) with |k-l| <= 1",
            "write it with `if`",
            "(x,y) -> (x-k,y) | (x,y-k) | (x-k,y-l) if |k-l| <= 1",
            "(x, y) -> (x - k, y) | (x, y - k) | (x - k, y - l) if abs(k - l) <= 1",
        ),
        (
            "(x, y) -> (a, b) where a + b = x or a + b = y, a > 0, b > 0",
            "a comma beside an `or`",
            "(x, y) -> (a, b) where (a + b = x or a + b = y), a > 0, b > 0",
            "(x, y) -> (a, b) if (a + b = x or a + b = y), a > 0, b > 0",
        ),
        (
            "Moves:\n1. (X, Y) -> (X-1, Y)\n2. (X, Y) -> (X, Y-1)\n3. (X, Y) -> (X-1, Y-1)",
            "have no title",
            "1. (X, Y) -> (X-1, Y)\n2. (X, Y) -> (X, Y-1)\n3. (X, Y) -> (X-1, Y-1)",
            "(X, Y) -> (X - 1, Y) | (X, Y - 1) | (X - 1, Y - 1)",
        ),
        (
            "(x, y) -> (x-2, y+1) | (x-2, y-1) | (x+1, y-2) | (x-1, y-2",
            "`)` after the 2 heaps",
            "(x, y) -> (x-2, y+1) | (x-2, y-1) | (x+1, y-2) | (x-1, y-2)",
            "(x, y) -> (x - 2, y + 1) | (x - 2, y - 1) | (x + 1, y - 2) | (x - 1, y - 2)",
        ),
        (
            "(x, y) -> (x - k, y - 2k) and vice versa",
            "braces make each move hold",
            "{x, y} -> (x - k, y - 2k)",
            "{x, y} -> (x - k, y - 2k)",
        ),
        (
            "(x, y) -> remove 1 to 4 from either heap, or 1 from both",
            "braces make each move hold",
            "{x, y} -> (x - k, y) if 1 <= k <= 4 | (x - 1, y - 1)",
            "{x, y} -> (x - k, y) if 1 <= k <= 4 | (x - 1, y - 1)",
        ),
        (
            "(x, y) -> (x - k, y) if x > y\n        | (x, y - k) if y > x\n        | (x - 1, y - 1) otherwise",
            "each move has its own `if`",
            "(x, y) -> (x - k, y) if x > y\n        | (x, y - k) if y > x\n        | (x - 1, y - 1) if x = y",
            "(x, y) -> (x - k, y) if x > y | (x, y - k) if y > x | (x - 1, y - 1) if x = y",
        ),
        (
            "(x, y) -> (x', y') : x' ≤ x ∧ y' ≤ y ∧ 1 ≤ (x − x') + (y − y') ≤ 4",
            "for a >= 0",
            "(x, y) -> (a, b) : a ≤ x ∧ b ≤ y ∧ 1 ≤ (x − a) + (y − b) ≤ 4 for a >= 0, b >= 0",
            "(x, y) -> (a, b) if a <= x and b <= y and 1 <= (x - a) + (y - b) <= 4 for a >= 0, b >= 0",
        ),
        (
            "[a, b] -> [a - 2*k, b] || [a, b - 3*k] || [a - 1, b - 1];",
            "heaps stand in round brackets",
            "(a, b) -> (a - 2*k, b) || (a, b - 3*k) || (a - 1, b - 1);",
            "(a, b) -> (a - 2k, b) | (a, b - 3k) | (a - 1, b - 1)",
        ),
        (
            "• (x, y) → (x – k, y)\n• (x, y) → (x, y – k)\n• (x, y) → (x – k, y – k), only if x and y are both even",
            "say it of each name",
            "• (x, y) → (x – k, y)\n• (x, y) → (x, y – k)\n• (x, y) → (x – k, y – k), if x even and y even",
            "(x, y) -> (x - k, y) | (x, y - k) | (x - k, y - k) if x even and y even",
        ),
        (
            "(x,y) -> (x-k,y) | (x,y-k) for k in [1,2,3] if k != abs(x-y)",
            "the `if` of each move",
            "(x,y) -> (x-k,y) if k in {1,2,3} and k != abs(x-y) | (x,y-k) if k in {1,2,3} and k != abs(x-y)",
            "(x, y) -> (x - k, y) if k in {1, 2, 3} and k != abs(x - y) | (x, y - k) if k in {1, 2, 3} and k != abs(x - y)",
        ),
        (
            "(x, y) -> (0, y) | (x, 0) | (x - k, y - k) unless x = y",
            "each move has its own `if`",
            "(x, y) -> (0, y) | (x, 0) | (x - k, y - k) if not x = y",
            "(x, y) -> (0, y) | (x, 0) | (x - k, y - k) if not x = y",
        ),
        (
            "(x, y) -> {(x - i, y), (x, y - j)}, i in 1..3, j in 2..5",
            "after the `if` of each move",
            "(x, y) -> (x - i, y) if 1 <= i <= 3 | (x, y - j) if 2 <= j <= 5",
            "(x, y) -> (x - i, y) if 1 <= i <= 3 | (x, y - j) if 2 <= j <= 5",
        ),
        (
            "(x, y) -> x -= 2 | y -= 1 | x -= 1, y += 1",
            "as in `(x - 1, y)`",
            "(x, y) -> (x - 2, y) | (x, y - 1) | (x - 1, y + 1)",
            "(x, y) -> (x - 2, y) | (x, y - 1) | (x - 1, y + 1)",
        ),
        (
            "(x, y, z) -> (x-i, y-j, z-k), i,j,k ∈ {0,1}, not all zero",
            "each name needs its own",
            "(x, y, z) -> (x-i, y-j, z-k), i ∈ {0,1}, j ∈ {0,1}, k ∈ {0,1} for i >= 0, j >= 0, k >= 0",
            "(x, y, z) -> (x - i, y - j, z - k) if i in {0, 1}, j in {0, 1}, k in {0, 1} for i >= 0, j >= 0, k >= 0",
        ),
        (
            "(a, b, c, d) -> (a-k, b, c, d) | (a, b-k, c, d) | (a, b, c-k, d) | (a, b, c, d-k)\nk = 1 or 2",
            "after the `if` of each move",
            "(a, b, c, d) -> (a-k, b, c, d) if k = 1 or k = 2 | (a, b-k, c, d) if k = 1 or k = 2 | (a, b, c-k, d) if k = 1 or k = 2 | (a, b, c, d-k) if k = 1 or k = 2",
            "(a, b, c, d) -> (a - k, b, c, d) if k = 1 or k = 2 | (a, b - k, c, d) if k = 1 or k = 2 | (a, b, c - k, d) if k = 1 or k = 2 | (a, b, c, d - k) if k = 1 or k = 2",
        ),
        (
            "4 piles, take any number from one pile",
            "braces make each move hold",
            "{a, b, c, d} -> (a - k, b, c, d)",
            "{a, b, c, d} -> (a - k, b, c, d)",
        ),
        (
            "n -> n - k, k between 2 and 6, but you cant leave exactly 1",
            "for a range write",
            "n -> n - k if 2 <= k <= 6 and not n - k = 1",
            "n -> n - k if 2 <= k <= 6 and not n - k = 1",
        ),
        (
            "n -> n - k if k = 1 or k = n/2",
            "as in `2k = n`",
            "n -> n - k if k = 1 or 2k = n.",
            "n -> n - k if k = 1 or 2k = n",
        ),
    ] {
        let error = refusal(typed).to_string();
        assert!(error.contains(advice), "{typed}: {error}");
        assert_eq!(rules(retyped).to_string(), meant);
    }
}

#[test]
fn these_are_not_linear_and_are_sent_to_another_tool() {
    for typed in [
        "n -> n - k^2",
        "n -> n - p, p prime",
        "n -> n - d where d | n and d < n",
        "x -> x - 2**k, k >= 0",
        "(x, y) -> (x - ky, y) | (x, y - kx)",
        "n -> n - prime",
        "n -> n - k if k <= n / m",
        "(x, y) -> (x - 1, x*y)",
        "n -> n - k²",
    ] {
        assert!(refusal(typed).to_string().contains("`Solver::from_fn`"), "{typed}");
    }
}
