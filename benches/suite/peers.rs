//! The library's answers beside those of other crates: `cargo test --test peers`.

#[path = "../../tests/common/boards.rs"]
mod boards;
#[path = "shared/boards_igs.rs"]
mod boards_igs;
#[path = "../../tests/common/graphs.rs"]
#[expect(dead_code, reason = "the bushes are only timed")]
mod graphs;
#[path = "shared/octal_ogs.rs"]
mod octal_ogs;
#[path = "../../tests/common/subfields.rs"]
mod subfields;

use boards::{Cram, chomp, chomp_bar, cram_board};
use impartial::{Amount, BigUint, Game, Geography, Grundy, HeapSize, Nimber, Octal, Solver};
use nimber::FiniteNimber;
use petgraph::graph::UnGraph;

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

#[test]
fn geography_agrees_with_petgraph() {
    let random = &mut fastrand::Rng::with_seed(1);
    for (has_diagonals, holes) in [(false, 10), (false, 30), (true, 30), (true, 50)] {
        let (vertices, edges) = graphs::board(400, has_diagonals, holes, random);
        let pairs_without = |vertex| {
            let kept = edges.iter().filter(|edge| !edge.contains(&vertex));
            let graph = UnGraph::<(), ()>::from_edges(kept.map(|&[a, b]| (a as u32, b as u32)));
            petgraph::algo::maximum_matching(&graph).len()
        };
        let (game, most) =
            (Geography::new(vertices, edges.clone()).unwrap(), pairs_without(vertices));
        let missed = (0..vertices).filter(|&vertex| pairs_without(vertex) == most);
        assert!(game.winning_moves(&game.start()).map(|visit| visit.vertex).eq(missed));
    }
}
