//! Hackenbush and geography, beside plain search and published answers.

use fastrand::Rng;
use impartial::*;

use crate::common::erased::all;
use crate::common::graphs::{Edges, board, bushes};
use crate::common::laws::{Plain, game_laws_in, grundy_laws_in};
use crate::common::panic_message;
use crate::common::universe::reachable;

/// After a cut, the ground spreads along the standing edges until it reaches no more.
fn cuts(edges: Edges, ground: usize) -> impl Plain<Vec<bool>> + Clone {
    move |standing: &Vec<bool>| {
        let after = |cut: usize| {
            let (mut reached, mut left) = (vec![ground], vec![false; edges.len()]);
            let is_new = |at: usize, left: &[bool]| standing[at] && at != cut && !left[at];
            while let Some(vertex) = reached.pop() {
                for (at, &[a, b]) in edges.iter().enumerate() {
                    if (a == vertex || b == vertex) && is_new(at, &left) {
                        left[at] = true;
                        reached.push(a ^ b ^ vertex);
                    }
                }
            }
            left
        };
        (0..edges.len()).filter(|&edge| standing[edge]).map(after).collect()
    }
}

fn visits(vertices: usize, edges: Edges) -> impl Plain<GeographyPosition> + Clone {
    move |position: &GeographyPosition| {
        let is_joined = |a, b| edges.contains(&[a, b]) || edges.contains(&[b, a]);
        let near =
            (0..vertices).filter(|&to| position.token().is_none_or(|from| is_joined(from, to)));
        let open = near.filter(|to| !position.visited().contains(to));
        open.map(|to| GeographyPosition::at(to).with_visited(position.visited().to_vec())).collect()
    }
}

/// It has loops and parallel edges, and vertices whose numbers are `gap` apart.
fn any_bush(random: &mut Rng, edges: usize, gap: usize) -> Edges {
    let (mut vertices, growth) = (1, random.u8(3..10));
    let edge = |_| {
        let lowest = random.usize(..vertices);
        let from = random.usize(lowest..vertices);
        let is_new = random.u8(..10) < growth;
        vertices += usize::from(is_new);
        [from, if is_new { vertices - 1 } else { random.usize(..vertices) }].map(|end| end * gap)
    };
    let mut edges = Vec::from_iter((0..edges).map(edge));
    random.shuffle(&mut edges);
    edges
}

#[test]
fn hackenbush_obeys_the_laws() {
    let random = &mut Rng::with_seed(1);
    for round in 0..1200 {
        let edges =
            any_bush(random, if round < 20 { 8 } else { round % 6 }, [1, 1 << 20][round / 6 % 2]);
        let (game, plain) = (Hackenbush::new(edges.clone(), 0).unwrap(), cuts(edges, 0));
        let universe = reachable(plain.clone());
        grundy_laws_in(&universe, &game, game.start(), &plain);
        if round % 20 == 5 {
            game_laws_in(&universe, Solver::new(Misere(&game)), game.start(), &plain);
        }
    }
}

#[test]
fn geography_obeys_the_laws() {
    let random = &mut Rng::with_seed(2);
    for round in 0..1200 {
        let vertices = if round < 20 { 7 } else { round % 6 };
        let edges = Vec::from_iter(
            (0..random.usize(..=2 * vertices)).map(|_| [(); 2].map(|()| random.usize(..vertices))),
        );
        let (game, plain) =
            (Geography::new(vertices, edges.clone()).unwrap(), visits(vertices, edges));
        let universe = reachable(plain.clone());
        game_laws_in(&universe, &game, game.start(), &plain);
        if round % 20 == 5 {
            game_laws_in(&universe, Solver::new(Misere(&game)), game.start(), &plain);
        }
    }
}

#[test]
fn larger_graphs_agree_with_a_search() {
    let random = &mut Rng::with_seed(3);
    for _ in 0..50 {
        let edges = any_bush(random, 13, 1);
        let (game, solver) =
            (Hackenbush::new(edges.clone(), 0).unwrap(), Solver::from_fn(cuts(edges, 0)));
        assert_eq!(game.grundy(&game.start()), solver.grundy(&game.start()), "{game:?}");

        let edges = Vec::from_iter((0..18).map(|_| [(); 2].map(|()| random.usize(..13))));
        let (game, solver) =
            (Geography::new(13, edges.clone()).unwrap(), Solver::from_fn(visits(13, edges)));
        let wins = all(solver.winning_moves(&game.start()).filter_map(|left| left.token()));
        assert_eq!(all(game.winning_moves(&game.start()).map(|it| it.vertex)), wins, "{game:?}");
    }
}

#[test]
fn the_cuts_to_each_value_are_those_that_leave_it() {
    let random = &mut Rng::with_seed(4);
    for round in 0..60 {
        let size = random.usize(20..120);
        let edges = if round % 2 == 0 {
            any_bush(random, size, 1)
        } else {
            bushes(size, random)[1].1.clone()
        };
        let game = Hackenbush::new(edges, 0).unwrap();
        let start = game.start();
        let left = Vec::from_iter(
            game.moves(&start).map(|cut| (cut, game.grundy(&game.after(&start, &cut).unwrap()))),
        );
        for value in (0..=size as u64 + 1).chain([1 << 32, u64::MAX]).map(Nimber) {
            let expected = left.iter().filter(|it| it.1 == value).map(|it| it.0);
            assert_eq!(all(game.moves_to_value(&start, value)), all(expected), "{game:?}");
        }
    }
}

#[test]
fn published_bushes_have_their_answers() {
    let wins = |edges: &[(usize, usize)]| {
        let game = Hackenbush::new(edges.iter().copied(), 1).unwrap();
        game.winning_moves(&game.start()).count()
    };
    // AtCoder AGC017 D, and POJ 3710 with both bushes on one ground.
    assert!(
        wins(&[(1, 2), (2, 3), (2, 4), (4, 5)]) > 0 && wins(&[(1, 2), (2, 3), (1, 4), (4, 5)]) == 0
    );
    assert!(wins(&[(1, 5), (1, 2), (2, 3), (2, 4), (3, 4)]) > 0);

    // Project Euler 400.
    fn fibonacci_tree(k: u32, root: usize, edges: &mut Vec<(usize, usize)>) {
        for smaller in (k.saturating_sub(2).max(1)..k).rev() {
            edges.push((root, edges.len() + 2));
            fibonacci_tree(smaller, edges.len() + 1, edges);
        }
    }
    for (k, expected) in [(5, 1), (10, 17)] {
        let mut edges = Vec::new();
        fibonacci_tree(k, 1, &mut edges);
        assert_eq!(wins(&edges), expected);
    }

    let game =
        Hackenbush::new([(3, 5), (2, 3), (0, 1), (3, 4), (1, 2), (4, 6), (6, 3)], 0).unwrap();
    let left = game
        .moves(&game.start())
        .map(|cut| game.grundy(&game.after(&game.start(), &cut).unwrap()).0)
        .collect::<Vec<_>>();
    assert_eq!((game.grundy(&game.start()), left), (Nimber(3), vec![4, 2, 0, 6, 1, 4, 6]));
}

#[test]
fn a_cut_raises_the_value_for_a_sum() {
    let triangle = Hackenbush::new([[0, 1], [1, 2], [2, 0]], 0).unwrap();
    let wins = all(Sum(&triangle, Nim::new()).winning_moves(&(triangle.start(), vec![2])));
    let cut = |edge| InSum::First(Cut { edge });
    assert_eq!(wins, [cut(0), cut(2), InSum::Second(Take { heap: 0, count: 1 })]);
}

#[test]
fn misere_hackenbush_is_not_misere_nim_on_the_value() {
    let game = Hackenbush::new([(0, 1), (0, 2), (1, 3), (2, 4)], 0).unwrap();
    assert_eq!(
        (game.grundy(&game.start()), Misere(Nim::new()).outcome(&[0])),
        (Nimber(0), Outcome::Win)
    );
    assert_eq!(Solver::new(Misere(&game)).outcome(&game.start()), Outcome::Lose);
}

#[test]
fn deep_and_wide_graphs_need_no_stack() {
    const SIZE: usize = 200_001;
    let path = || (0..SIZE).map(|vertex| (vertex, vertex + 1));
    let stalk = Hackenbush::new(path(), 0).unwrap();
    assert_eq!(all(stalk.moves_to_value(&stalk.start(), Nimber(77_777))), [Cut { edge: 77_777 }]);
    let ring = Hackenbush::new(path().map(|(a, b)| (a, b % SIZE)), 0).unwrap();
    assert_eq!(all(ring.winning_moves(&ring.start())), [Cut { edge: SIZE / 2 }]);
    let cycle = Geography::new(SIZE, ring.edges().iter().copied()).unwrap();
    assert_eq!(cycle.winning_moves(&cycle.start()).count(), SIZE);

    let random = &mut Rng::with_seed(5);
    for (_, edges) in bushes(20_000, random) {
        let game = Hackenbush::new(edges, 0).unwrap();
        let left = game.after(&game.start(), &game.winning_move(&game.start()).unwrap()).unwrap();
        assert_eq!((game.outcome(&left), game.winning_move(&left)), (Outcome::Lose, None));
    }
    let (vertices, edges) = board(20_000, false, 20, random);
    let game = Geography::new(vertices, edges).unwrap();
    let wins = all(game.winning_moves(&game.start()));
    for vertex in (0..vertices).step_by(499) {
        assert_eq!(
            game.outcome(&GeographyPosition::at(vertex)).is_lose(),
            wins.contains(&Visit { vertex })
        );
    }
}

#[test]
fn huge_vertex_numbers_take_no_memory() {
    const FAR: usize = usize::MAX - 1;
    let play = || {
        let bush = Hackenbush::new([(FAR, 5), (5, usize::MAX)], FAR).unwrap();
        assert_eq!(bush.grundy(&bush.start()), Nimber(2));
        let game = Geography::new(usize::MAX, [(0, FAR), (2, 3)]).unwrap();
        assert_eq!(
            all(game.winning_moves(&game.start()).take(2)),
            [1, 4].map(|vertex| Visit { vertex })
        );
        assert_eq!(game.winning_move(&GeographyPosition::at(0)), Some(Visit { vertex: FAR }));
        assert_eq!(game.outcome(&GeographyPosition::at(FAR - 1)), Outcome::Lose);
    };
    assert!(allocation_counter::measure(play).bytes_max < 2000);
}

#[test]
fn what_does_not_belong_to_the_graph_is_an_error() {
    let floating = LimitError::FloatingEdge { edge: 1 };
    assert_eq!(Hackenbush::new([(0, 1), (2, 3)], 0), Err(floating.clone().into()));
    assert_eq!(Hackenbush::new([(0, 1)], 9), Err(LimitError::FloatingEdge { edge: 0 }.into()));
    let bush = Hackenbush::new([(0, 1), (1, 2)], 0).unwrap();
    let short = LimitError::WrongEdgeCount { expected: 2, given: 1 };
    for (mut position, error) in [(vec![false, true], floating), (vec![true], short)] {
        assert_eq!(bush.checked_grundy(&position), Err(error.clone().into()));
        assert_eq!(all(bush.checked_winning_moves(&position)), [Err(error.clone().into())]);
        assert_eq!(
            Solver::new(Misere(&bush)).checked_outcome(&position),
            Err(error.clone().into())
        );
        assert_eq!(panic_message(|| bush.outcome(&position)), error.to_string());
        assert_eq!(bush.play(&mut position, &Cut { edge: 0 }), Err(IllegalMove::Limit(error)));
    }
    let refusal = |edge| bush.after(&[true, false], &Cut { edge }).unwrap_err().to_string();
    assert_eq!([1, 2].map(refusal), ["the 2nd edge no longer stands", "there is no 3rd edge"]);

    let missing = LimitError::NoSuchVertex { vertex: 4, vertices: 4 };
    assert_eq!(Geography::new(4, [(0, 4)]), Err(missing.clone().into()));
    let game = Geography::new(4, [(0, 1), (1, 2)]).unwrap();
    for position in [GeographyPosition::at(4), GeographyPosition::at(0).with_visited([4])] {
        assert_eq!(game.checked_best_move(&position), Err(missing.clone().into()));
        assert_eq!(game.checked_count_p_positions(&position), Err(missing.clone().into()));
    }
    let refusal = |vertex| game.after(&GeographyPosition::at(0), &Visit { vertex }).unwrap_err();
    let far = IllegalMove::NotNeighbours { token: 0, vertex: 2 };
    assert_eq!(
        [0, 2, 4].map(refusal),
        [IllegalMove::Visited { vertex: 0 }, far, IllegalMove::Limit(missing)]
    );
}
