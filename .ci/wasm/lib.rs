//! One question for each part of the crate, with numbers past 32 bits wherever it takes them.

use std::error::Error;
use std::ffi::{CString, c_char};

use impartial::*;

const HUGE: u64 = 1_000_000_000_000_000_003;

fn ask() -> Result<Vec<String>, Box<dyn Error>> {
    let halves = |&n: &u64| n.div_ceil(2)..n;
    let takes = |&n: &u64| [1, 4, 9].map(|take| n + take);
    let mut lines = vec![
        format!("{:?}", Wythoff::generic().partner(&BigUint::from(HUGE).pow(5))),
        format!("{:?}", Beatty::<u128>::generic("sqrt(2)".parse()?)?.sum(&HUGE.into())),
        format!("{:?}", RealBeatty::new(Real::e()).sum(&1_000_000_000)),
        format!("{:?}", beatty::floor_sum(1 << 40, 97, -(1 << 41), 5)),
        format!("{:?}", Nim::new().count_p_positions(&[HUGE, HUGE / 3, HUGE / 7])),
        format!("{:?}", (Nimber(HUGE) * Nimber(u64::MAX), Nimber(u128::MAX).inverse())),
        format!("{:?}", Tartan(Coins::twins(), Coins::ruler()).grundy(&[[HUGE, HUGE]])),
        format!("{:?}", Octal::new("0.56")?.solve(20_000)?.grundy(&[20_000])),
        format!("{:?}", Solver::from_fn(halves).checked_grundy(&500)),
        format!("{:?}", Tabulated::from_fn(&500, halves)?.checked_grundy(&HUGE)),
        format!("{:?}", sieve(&30, takes)?),
    ];
    let names = "nim bash:2-5 matches:3 wythoff wythoff:2 fibonacci moore:2 staircase \
                 subtraction:1,3,4 kayles lasker octal:0.3F";
    let small = names.split(' ').chain(["misere kayles", "misere octal:0.3F"]);
    let small = small.map(|name| (name, [7, 10]));
    // The values of 0.3F have no period.
    let huge = names.split(' ').filter(|name| *name != "octal:0.3F").chain(["misere kayles", "misere lasker"]);
    let huge = huge.chain(["{x, y} -> (x - k, y) if k even | (x - k, y - k)"]);
    for (name, heaps) in small.chain(huge.map(|name| (name, [HUGE, 1 << 33]))) {
        let game: AnyGame = name.parse()?;
        let count = if name == "fibonacci" { 1 } else { 2 };
        let board = game.board(&heaps[..count])?.with_max_positions(200_000);
        let answers = (board.strongest_move()?, board.turns_left(), board.explain()?);
        lines.push(format!("{board:?}: {answers:?}"));
    }
    // Which budget of a search runs out first may depend on the size of a pointer. So each of
    // these errors has only one cause.
    let wide = "octal:0.3F".parse::<AnyGame>()?.board(&[HUGE])?;
    let searched = "misere octal:0.3F".parse::<AnyGame>()?.board(&[1 << 33])?.with_max_positions(9);
    for board in [wide, searched] {
        lines.push(board.outcome().expect_err("it is past a limit").to_string());
    }
    Ok(lines)
}

pub fn answers() -> String {
    ask().unwrap().join("\n") + "\n"
}

#[unsafe(no_mangle)]
pub extern "C" fn text() -> *mut c_char {
    CString::new(answers()).unwrap().into_raw()
}
