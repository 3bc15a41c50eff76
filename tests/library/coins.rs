//! Coin turning, against plain search over sets of heads.

use impartial::{
    Amount, BigUint, Coins, Game, Grundy, HeapSize, LimitError, Misere, Nim, Nimber, Outcome,
    Rules, RulesError, Solver, Sum, Tartan, Turn, TurnGrid,
};

use crate::common::coins::*;
use crate::common::laws::{Plain, grundy_laws};
use crate::common::{big, googol, plain};

fn is_run(places: &[u64]) -> bool {
    places.windows(2).all(|pair| pair[0] == pair[1] + 1)
}

fn games() -> [(Coins, Allows); 6] {
    let [turtles, twins, mock_turtles, ruler] = formulas();
    let squares = Coins::runs((1..).map(|k| k * k), 10).unwrap();
    [
        (turtles, |places| places.len() <= 2),
        (twins, |places| places.len() == 2),
        (mock_turtles, |places| places.len() <= 3),
        (ruler, is_run),
        (squares, |places| is_run(places) && [1, 4, 9].contains(&places.len())),
        (Coins::runs([99, 3, 2, 3], 10).unwrap(), |places| {
            is_run(places) && [2, 3].contains(&places.len())
        }),
    ]
}

/// The game chooses which option is first, and nothing else: the laws check that it wins.
fn grid(game: &Tartan, rows: Allows, columns: Allows) -> impl Plain<Vec<[u64; 2]>> {
    move |places: &Vec<[u64; 2]>| {
        let mut options = Vec::new();
        for [x, y] in turned(places, &[]) {
            let (rows, columns) = (sets(rows, x), sets(columns, y));
            let mut pairs: Vec<_> =
                (0..rows.len()).flat_map(|r| (0..columns.len()).map(move |c| (r, c))).collect();
            pairs.sort_by_key(|&(r, c)| if x <= y { (r, c) } else { (c, r) });
            for (r, c) in pairs {
                let turn = rows[r].iter().flat_map(|&x| columns[c].iter().map(move |&y| [x, y]));
                options.push(turned(places, &turn.collect::<Vec<_>>()));
            }
        }
        if let Some(mv) = game.winning_move(places) {
            let first = game.after(places, &mv).unwrap();
            let index = options.iter().position(|option| *option == first).unwrap();
            options[..=index].rotate_right(1);
        }
        options
    }
}

#[test]
fn published_values() {
    // CGSuite's tests.
    let values = |game: Coins| (0..12).map(move |place| game.grundy(&[place]).0);
    assert!(values(Coins::mock_turtles()).eq([1, 2, 4, 7, 8, 11, 13, 14, 16, 19, 21, 22]));
    assert!(values(Coins::ruler()).eq([1, 2, 1, 4, 1, 2, 1, 8, 1, 2, 1, 4]));
}

#[test]
fn rows_obey_the_laws() {
    for (game, allows) in games() {
        for limit in [vec![], vec![8], vec![5, 6], vec![4, 2, 5], vec![3, 1, 4, 2]] {
            grundy_laws(&game, limit, row(allows));
        }
        grundy_laws(
            Sum(Nim::new(), &game),
            (vec![9], vec![3, 3]),
            plain::sum(plain::nim(), row(allows)),
        );
        grundy_laws(
            Sum(&game, Nim::new()),
            (vec![4], vec![5]),
            plain::sum(row(allows), plain::nim()),
        );
    }
}

#[test]
fn grids_obey_the_laws() {
    for ((first, rows), (second, columns)) in
        games().into_iter().flat_map(|a| games().map(|b| (a.clone(), b)))
    {
        let game = Tartan(first, second);
        for limit in [vec![[2, 2]], vec![[1, 2], [1, 1]], vec![[3, 1]]] {
            grundy_laws(&game, limit, grid(&game, rows, columns));
        }
    }
    let (twins, allows) = games()[1].clone();
    let corners = Tartan(twins.clone(), twins);
    grundy_laws(&corners, vec![[4, 3]], grid(&corners, allows, allows));
}

#[test]
fn every_u8_place_has_the_mex_of_its_moves() {
    for game in
        formulas().into_iter().chain([Coins::runs(1.., 256).unwrap()]).map(Coins::into_width::<u8>)
    {
        let values: Vec<_> = (0..=255).map(|place| game.grundy(&[place]).0).collect();
        for head in (0..40).chain([127, 128, 254, 255]) {
            let left = |turn: &Turn<u8>| {
                turn.places()
                    .fold(values[usize::from(head)], |sum, place| sum ^ values[usize::from(place)])
            };
            let mut by_value = vec![vec![]; 600];
            game.moves(&[head]).for_each(|turn| by_value[left(&turn) as usize].push(turn));
            assert_eq!(
                by_value.iter().position(Vec::is_empty),
                Some(values[usize::from(head)] as usize)
            );
            for (value, turns) in (0..).zip(by_value).chain([(u64::MAX, vec![])]) {
                assert!(
                    game.moves_to_value(&[head], Nimber(value)).eq(turns),
                    "{game:?} {head} {value}"
                );
            }
        }
        let limit = [255, 255];
        let losing = game.positions(&limit).filter(|places| game.outcome(places).is_lose());
        assert!(game.p_positions(&limit).eq(losing), "{game:?}");
    }
}

/// The value of a legal move's coins, without listing a long run.
fn change(game: &Coins<BigUint>, turn: &Turn<BigUint>) -> Nimber<BigUint> {
    match turn.runs() {
        [[first, last]] if *game == Coins::ruler().into_width() => {
            // How many places below `end` have the value 2^bit.
            let count = |end: &BigUint, bit: u64| (end >> bit) - (end >> (bit + 1));
            let odd = |&bit: &u64| (count(&(last + 1u8), bit) - count(first, bit)).bit(0);
            Nimber((0..=last.bits()).filter(odd).map(|bit| big(1u8) << bit).sum())
        }
        _ => game.grundy(&turn.places().collect::<Vec<_>>()),
    }
}

fn random_place(random: &mut fastrand::Rng, bits: u32) -> BigUint {
    (0..random.u32(1..=bits)).fold(big(0u8), |place, _| place * 2u8 + random.u8(..2))
}

#[test]
fn a_first_winning_move_comes_at_any_size() {
    let mut random = fastrand::Rng::with_seed(14);
    let games = formulas().map(Coins::into_width::<BigUint>);
    for bits in [8, 20, 40, 70, 200].repeat(3) {
        for first in &games {
            let places = [(); 3].map(|()| random_place(&mut random, bits));
            let won = first.winning_move(&places).map(|turn| change(first, &turn));
            assert_eq!(won.unwrap_or_default(), first.grundy(&places));
            for second in &games {
                let game = Tartan(first.clone(), second.clone());
                let places = [(); 3].map(|()| [(); 2].map(|()| random_place(&mut random, bits)));
                let Some(mv) = game.winning_move(&places) else {
                    assert_eq!(game.outcome(&places), Outcome::Lose);
                    continue;
                };
                assert_eq!(
                    change(first, &mv.rows) * change(second, &mv.columns),
                    game.grundy(&places)
                );
                let checked = game.check_move(&places, &mv);
                assert!(checked.is_ok() || checked.unwrap_err().to_string().contains("to list"));
                assert_eq!(game.moves(&places).next(), Some(mv));
            }
        }
    }
}

fn widest_place_is_exact<N: HeapSize>(max: N)
where
    Coins<N>: Grundy<Position = [N], Move = Turn<N>>,
    Tartan<N>: Grundy<Position = [[N; 2]]>,
{
    let wide = |number: Amount| number.get::<BigUint>().unwrap();
    let (place, heads) = (wide(max.clone().into()), [max.clone()]);
    let values = [&place + 1u8, place.clone(), &place * 2u8 + 1u8, &place + 1u8];
    for (game, value) in formulas().map(Coins::into_width::<N>).into_iter().zip(values) {
        assert_eq!(wide(game.grundy(&heads).0.into()), value);
        assert_eq!(game.winning_move(&heads).unwrap().runs().last().unwrap()[1], max);
        let (square, corner) = (Tartan(game.clone(), game), [[max.clone(), max.clone()]]);
        assert_eq!(wide(square.grundy(&corner).0.into()), Nimber(value).pow(2).0);
        assert!(square.winning_move(&corner).is_some());
    }
}

#[test]
fn the_last_place_of_each_width_is_exact() {
    widest_place_is_exact(u8::MAX);
    widest_place_is_exact(u16::MAX);
    widest_place_is_exact(u32::MAX);
    widest_place_is_exact(u64::MAX);
    widest_place_is_exact(usize::MAX);
    widest_place_is_exact(u128::MAX);
}

#[test]
fn vast_limits_are_listed_lazily() {
    let far = u64::MAX;
    assert_eq!(Coins::mock_turtles().p_positions(&[far; 3]).next(), None);
    assert_eq!(Coins::ruler().p_positions(&[far; 3]).next(), None);
    assert_eq!(Coins::ruler().p_positions(&[far; 2]).nth(2), Some(vec![0, 4]));
    assert_eq!(Tartan(Coins::ruler(), Coins::ruler()).p_positions(&[[far; 2]]).next(), None);
    let corners = Tartan(Coins::twins(), Coins::twins());
    assert!(corners.is_terminal(&[[far, 0], [0, far]]));
    assert_eq!(corners.winning_moves(&[[far, 1]]).count(), 1);
    assert!(Coins::twins().into_width().winning_moves(&[googol(), googol()]).next().is_none());
}

#[test]
fn a_solver_takes_the_rules() {
    assert_eq!(Solver::new(Coins::mock_turtles()).grundy(&[7, 1, 1]), Nimber(14));
    assert_eq!(Solver::new(Misere(Coins::ruler())).outcome(&[0]), Outcome::Lose);
    assert!(Solver::new(Coins::runs([1], 3).unwrap()).checked_outcome(&[3]).is_err());
}

#[test]
fn an_illegal_move_names_its_fault() {
    let [turtles, twins, mock_turtles, ruler] = formulas();
    let runs = Coins::runs([2], 10).unwrap();
    for (game, turn, message) in [
        (&ruler, Turn::run(5, 4), "you must turn at least 1 coin"),
        (&turtles, Turn::new([1, 2, 5]), "you must turn 1 or 2 coins"),
        (&twins, Turn::new([1, 1, 5]), "you must turn exactly 2 coins"),
        (&mock_turtles, Turn::run(0, u64::MAX), "you must turn 1, 2 or 3 coins"),
        (&ruler, Turn::new([3, 5]), "you must turn coins that lie side by side"),
        (&runs, Turn::run(3, 5), "you must turn a run of a listed length, and 3 is not one"),
        (&runs, Turn::run(9, 10), "you must turn coins in the row, which ends at place 9"),
        (&twins, Turn::new([5, 7]), "the highest coin that you turn, at 7, must be a head"),
        (
            &ruler,
            Turn::run(0, 1 << 24),
            "a move of more than 16777216 coins leaves too many heads to list",
        ),
    ] {
        let mut places = vec![7, 5, 7, 1 << 24];
        assert_eq!(game.play(&mut places, &turn).unwrap_err().to_string(), message);
        assert_eq!(places, [7, 5, 7, 1 << 24]);
    }
    let mv = TurnGrid { rows: Turn::run(0, 5), columns: Turn::new([5]) };
    let error = Tartan(ruler, twins).check_move(&[[5, 5]], &mv).unwrap_err();
    assert_eq!(error.to_string(), "in the columns, you must turn exactly 2 coins");
}

#[test]
fn bad_runs_are_refused() {
    assert_eq!(Coins::runs([1], 0), Err(RulesError::EmptyRow));
    assert_eq!(Coins::runs([1, 0], 5), Err(RulesError::ZeroTake));
    assert_eq!(
        Coins::runs(std::iter::repeat(2), 5),
        Err(RulesError::NotAscending { previous: 2, take: 2 })
    );
    assert!(matches!(
        Coins::runs(1.., u64::MAX),
        Err(RulesError::Limit(LimitError::OutOfMemory { .. }))
    ));
    assert!(Coins::runs([], 5).unwrap().is_terminal(&[4]));
    let game = Tartan(Coins::twins(), Coins::runs([1], 5).unwrap());
    assert!(
        game.checked_best_move(&[[9, 4]]).is_ok() && game.checked_best_move(&[[4, 5]]).is_err()
    );
}

#[test]
fn turns_read_as_words() {
    assert_eq!(Turn::new([]).to_string(), "turn no coin");
    assert_eq!(Turn::new([3]).to_string(), "turn coin 3");
    assert_eq!(Turn::new([9, 0, 2, 3, 4, 10]).to_string(), "turn coins 0, 2 to 4, 9 and 10");
}
