//! The library's answers beside those of other crates: `cargo test --test peers`.

#[path = "../../tests/common/boards.rs"]
mod boards;
#[path = "shared/boards_igs.rs"]
mod boards_igs;
#[path = "shared/octal_ogs.rs"]
mod octal_ogs;
#[path = "../../tests/common/subfields.rs"]
mod subfields;

use boards::{Cram, chomp, chomp_bar, cram_board};
use impartial::{Amount, BigUint, Game, Grundy, HeapSize, Nimber, Octal, Solver};
use nimber::FiniteNimber;

#[test]
fn cram_agrees_with_igs() {
    for (rows, columns) in [(4, 5), (4, 6), (5, 5), (4, 7), (5, 6), (4, 8)] {
        let board = cram_board(rows, columns);
        assert_eq!(Solver::new(Cram).grundy(&board).0, boards_igs::cram_value(board));
    }
}

#[test]
fn chomp_agrees_with_igs() {
    for (rows, columns) in [(3, 9), (5, 7), (7, 7)] {
        let bar = chomp_bar(rows, columns);
        assert_eq!(Solver::from_fn(chomp).grundy(&bar).0, boards_igs::chomp_value(bar));
        let wins = chomp(&bar).filter(|&left| boards_igs::chomp_loses(left));
        assert!(Solver::from_fn(chomp).winning_moves(&bar).eq(wins));
    }
}

/// The benchmark compares all the heaps.
#[test]
fn the_first_octal_values_agree_with_ogs() {
    const HEAPS: usize = 8000;
    for (code, _, _, solver) in octal_ogs::GAMES {
        let table = Octal::new(code).unwrap().solve(HEAPS as u64).unwrap();
        let ours = Vec::from_iter(table.values().take(HEAPS).map(|value| value.0 as u16));
        // Unoptimised, `ogs` copies its large arrays about the stack.
        let roomy = std::thread::Builder::new().stack_size(256 << 20);
        let theirs = roomy.spawn(|| octal_ogs::values(solver, code, HEAPS)).unwrap();
        assert_eq!(ours, theirs.join().unwrap(), "{code}");
    }
}

#[test]
fn each_width_multiplies_as_the_nimber_crate_does() {
    fn agrees<N: HeapSize>(bits: u64) {
        let ours = |n: &BigUint| Nimber(Amount::from(n.clone()).get::<N>().unwrap());
        let theirs = |n: &BigUint| FiniteNimber::from(n.to_u64_digits());
        let samples = subfields::samples(bits);
        for (a, b) in samples.iter().flat_map(|a| samples.iter().map(move |b| (a, b))) {
            let words = theirs(a) * theirs(b);
            let product = words.as_slice().iter().rfold(BigUint::ZERO, |n, &word| (n << 64) + word);
            assert_eq!(ours(a) * ours(b), ours(&product));
        }
    }
    agrees::<u8>(8);
    agrees::<u16>(16);
    agrees::<u32>(32);
    agrees::<u64>(64);
    agrees::<usize>(usize::BITS.into());
    agrees::<u128>(128);
    agrees::<BigUint>(256);
    agrees::<BigUint>(512);
}
