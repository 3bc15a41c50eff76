//! A crate without std. If any dependency linked std, its panic handler would clash with this one.
#![no_std]

use impartial::{Game, Octal, Solver, Wythoff};

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}

pub fn all_win(heaps: [u64; 2]) -> bool {
    Wythoff::new().outcome(&heaps).is_win()
        && Solver::new(Wythoff::new()).outcome(&heaps).is_win()
        && Octal::kayles().solve(200).is_ok_and(|table| table.outcome(&heaps).is_win())
}
