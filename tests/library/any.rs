//! Games chosen at run time, against plain search.

use std::collections::{BTreeSet, HashMap};

use impartial::*;

use crate::common::any::*;
use crate::common::googol;
use crate::common::remoteness::search;
use crate::common::universe::Within;

fn both_ways(name: &str) -> Vec<String> {
    [name.into(), format!("misere {name}")]
        .into_iter()
        .take(if name.starts_with("matches") { 1 } else { 2 })
        .collect()
}

fn after(board: &Board, mv: &AnyMove) -> Vec<u64> {
    let mut next = board.game().board(board.heaps()).unwrap();
    board.max_take().into_iter().for_each(|&most| next.set_max_take(most).unwrap());
    next.play(mv).unwrap();
    assert_eq!(board.heaps_after(mv).unwrap(), next.heaps());
    position(&next)
}

fn value(at: &Vec<u64>, plain: &Plain, memo: &mut HashMap<Vec<u64>, u64>) -> u64 {
    if !memo.contains_key(at) {
        let options: BTreeSet<u64> =
            plain(at).iter().map(|next| value(next, plain, memo)).collect();
        memo.insert(at.clone(), (0..).find(|value| !options.contains(value)).unwrap());
    }
    memo[at]
}

#[test]
fn every_board_agrees_with_plain_search() {
    for (name, limit, plain) in games() {
        for name in both_ways(name) {
            let mut board = board(&name, &limit);
            let is_misere = name.starts_with("misere") || name.starts_with("matches");
            let (mut memo, mut values, mut losses) = (HashMap::new(), HashMap::new(), Vec::new());
            let mut truth = |at: &Vec<u64>| search(at, &plain, is_misere, &mut memo);
            for heaps in limit.within() {
                board.set_heaps(&heaps).unwrap();
                let (here, at) = (position(&board), format!("{name} at {heaps:?}"));
                let ((wins, turns), moves) = (truth(&here), Vec::from_iter(board.moves()));
                assert_eq!(
                    Vec::from_iter(moves.iter().map(|mv| after(&board, mv))),
                    plain(&here),
                    "{at}"
                );
                assert_eq!(board.is_over(), moves.is_empty(), "{at}");
                for mv in &moves {
                    assert_eq!(board.parse_move(&board.describe(mv)).as_ref(), Ok(mv), "{at}");
                }
                assert_eq!(board.outcome(), Ok(Outcome::lose_if(!wins)), "{at}");

                let winning = moves.iter().filter(|mv| !truth(&after(&board, mv)).0);
                assert!(board.winning_moves().eq(winning.cloned().map(Ok)), "{at}");
                assert_eq!(board.turns_left(), Some(turns.into()), "{at}");
                let left = board.strongest_move().unwrap().map(|mv| truth(&after(&board, &mv)));
                assert_eq!(left, turns.checked_sub(1).map(|turns| (!wins, turns)), "{at}");
                let grundy = (!is_misere).then(|| Nimber(value(&here, &plain, &mut values).into()));
                assert_eq!(board.grundy(), Ok(grundy), "{at}");

                let verdict =
                    if wins { "the player to move wins." } else { "the player to move loses." };
                let text = board.explain().unwrap();
                assert!(text.starts_with(&board.game().rules()) && text.contains(verdict), "{at}");
                let strongest = board.strongest_move().unwrap().filter(|_| wins);
                assert!(strongest.is_none_or(|mv| text.contains(&board.describe(&mv))), "{at}");
                let names = |mv: &&AnyMove| text.contains(&format!(": {}. ", board.describe(mv)));
                let taught = moves.iter().find(names).map(|mv| after(&board, mv));
                assert_eq!(taught.is_some(), wins && !moves.is_empty(), "{at}");
                if let Some(left) = taught {
                    assert!(!truth(&left).0, "{at}");
                    follows_its_method(&text, &here, &left);
                }
                losses.extend((!wins).then_some(Ok(heaps)));
            }
            assert_eq!(Vec::from_iter(board.p_positions()), losses, "{name}");
            assert_eq!(board.count_p_positions(), Ok(losses.len().into()), "{name}");
        }
    }
}

#[test]
fn a_name_prints_back() {
    for name in games().iter().flat_map(|game| both_ways(game.0)) {
        let typed = if name.contains("->") { name.clone() } else { name.to_uppercase() };
        let game: AnyGame<u8> = format!(" {typed} ").parse().unwrap();
        assert_eq!(game.to_string(), name);
    }
    for (typed, name) in [
        ("Misère  Bash : 1 - 3", "misere bash:3"),
        ("wythoff:1", "wythoff"),
        ("subtraction:4, 1,3,3", "subtraction:1,3,4"),
        ("Dawson's Kayles", "dawsons-kayles"),
        ("octal:kayles", "octal:0.77"),
        ("octal:.7[0]", "octal:0.7"),
        ("octal:grundy", "octal:grundy"),
        ("subtraction:", "subtraction:"),
    ] {
        let game: AnyGame = typed.parse().unwrap();
        assert_eq!((game.to_string(), name.parse()), (name.into(), Ok(game)));
    }
    assert_eq!("kayles".parse::<AnyGame>(), "octal:0.77".parse());
}

#[test]
fn a_game_tells_its_heaps_its_code_and_its_takes() {
    let game = |name: &str| name.parse::<AnyGame>().unwrap();
    for (name, limit, _) in games() {
        let [with, without] = [&limit[..], &[]].map(|heaps| game(name).board(heaps).is_ok());
        assert_eq!(
            (with, game(name).heap_count()),
            (true, (!without).then_some(limit.len())),
            "{name}"
        );
        let misere = both_ways(name).pop().unwrap();
        assert_eq!(game(name).into_misere().into_misere().to_string(), misere);
        assert_eq!(game(name).into_misere(), game(&misere));
    }
    let codes = ["dawson", "octal:0.3f", "nim"].map(|name| game(name).code());
    assert_eq!(codes, [Some("0.137".into()), Some("0.3F".into()), None]);
    let takes =
        ["subtraction:3,1", "n -> n - 3 | n - 1", "nim"].map(|name| game(name).takes().unwrap());
    assert_eq!(takes, [Some(vec![1, 3]), Some(vec![1, 3]), None]);
    assert_eq!(
        (game("misere bash:2-5").take_range(), game("nim").take_range()),
        (Some(&2..=&5), None)
    );
}

#[test]
fn a_bad_name_says_what_is_accepted() {
    for (name, cause) in [
        ("chess", "the names are nim, bash:3"),
        ("", "the names are"),
        ("0.77", "octal:0.77"),
        ("bash", "bash:2-5"),
        ("bash:256", "bash:3"),
        ("bash:5-2", "above the largest"),
        ("nim:3", "no parameter"),
        ("kayles:3", "no parameter"),
        ("misere matches:3", "misère game already"),
        ("wythoff:0", "at least 1"),
        ("moore:two", "moore:2"),
        ("subtraction:1,,3", "subtraction:1,3,4"),
        ("subtraction:0", "take of 0"),
        ("octal:0.3G", "character 4"),
        ("octal:skittles", "kayles"),
    ] {
        let error = name.parse::<AnyGame<u8>>().unwrap_err().to_string();
        assert!(error.contains(cause), "{name}: {error}");
    }
    let wrong = |name: &str, heaps| name.parse::<AnyGame>().unwrap().board(heaps).unwrap_err();
    assert_eq!(wrong("wythoff:2", &[1]), RulesError::WrongHeapCount { expected: 2, given: 1 });
    assert_eq!(wrong("fibonacci", &[1, 2]), RulesError::WrongHeapCount { expected: 1, given: 2 });
}

#[test]
fn undo_restores_each_earlier_board() {
    let mut random = fastrand::Rng::with_seed(21);
    let seen = |board: &Board| {
        let losses = Vec::from_iter(board.p_positions().take(3));
        (position(board), board.outcome(), losses, Vec::from_iter(board.moves()))
    };
    for (name, limit, _) in games() {
        for name in both_ways(name) {
            let (mut board, mut past) = (board(&name, &limit), Vec::new());
            for _ in 0..40 {
                let before = seen(&board);
                assert!(board.play(&AnyMove::Take(Take { heap: 99, count: 1 })).is_err());
                if let Some(mv) = random.choice(before.3.clone()).filter(|_| random.u8(..5) < 3) {
                    board.play(&mv).unwrap();
                    past.push((mv, before));
                } else {
                    let (mv, earlier) = past.pop().unzip();
                    assert_eq!(
                        (board.undo(), seen(&board)),
                        (mv, earlier.unwrap_or(before)),
                        "{name}"
                    );
                }
            }
            board.set_heaps(&limit).unwrap();
            assert_eq!((board.undo(), board.heaps()), (None, &limit[..]), "{name}");
        }
    }
}

#[test]
fn undo_reaches_the_edge_of_the_width() {
    for name in AnyGame::NAMES {
        let game: AnyGame<u8> = name.parse().unwrap();
        let heaps = vec![255; game.heap_count().unwrap_or(2)];
        let mut board = game.board(&heaps).unwrap();
        for mv in Vec::from_iter(board.moves().step_by(7).take(200)) {
            let is_played = board.play(&mv).is_ok();
            assert_eq!((board.undo(), board.heaps()), (is_played.then_some(mv), &heaps[..]));
        }
    }
}

#[test]
fn a_move_of_any_variant_is_played_or_refused_whole() {
    let (mut random, games) = (fastrand::Rng::with_seed(12), games());
    for _ in 0..20_000 {
        let (name, limit, plain) = &games[random.usize(..games.len())];
        let [a, b, c, count] = [(); 4].map(|()| [0, 0, 1, 2, 3, 4, u64::MAX][random.usize(..7)]);
        let heap = [0, 1, 2, usize::MAX][random.usize(..4)];
        let mv = match random.u8(..7) {
            0 => AnyMove::Take(Take { heap, count }),
            1 => AnyMove::TakePair(TakePair { first: a, second: b }),
            2 => AnyMove::TakeMany(TakeMany {
                takes: vec![Take { heap, count }, Take { heap: 1, count: a }],
            }),
            3 => AnyMove::StepDown(StepDown { step: heap, count }),
            4 => AnyMove::Split(Split { heap, count, left: [a.min(b), a.max(b)] }),
            5 => AnyMove::Leave([a, b, c][..heap.min(3)].to_vec()),
            _ => AnyMove::Break(Break { heap, count, left: [a.min(b).min(c), b, a.max(b).max(c)] }),
        };
        let mut board = board(name, limit);
        let before = position(&board);
        let allowed = if board.play(&mv).is_ok() { plain(&before) } else { vec![before] };
        assert!(allowed.contains(&position(&board)), "{name}: {mv:?}");
    }
}

#[test]
fn a_huge_position_gets_a_winning_move_though_its_turns_are_unknown() {
    for name in [
        "kayles",
        "misere kayles",
        "lasker",
        "moore:2",
        "staircase",
        "subtraction:1,4",
        "bash:6",
        "fibonacci",
    ] {
        let heaps = [googol() + 1u8, 2u8.into()];
        let game: AnyGame<BigUint> = name.parse().unwrap();
        let board = game.board(&heaps).or_else(|_| game.board(&heaps[..1]));
        let mut board = board.unwrap().with_max_positions(10_000);
        if board.outcome() == Ok(Outcome::Lose) {
            board.play(&board.strongest_move().unwrap().unwrap()).unwrap();
        }
        assert_eq!(board.turns_left(), None, "{name}");
        board.play(&board.strongest_move().unwrap().unwrap()).unwrap();
        assert_eq!(board.outcome(), Ok(Outcome::Lose), "{name}");
    }
    let mut board = board("fibonacci", &[10u64.pow(18)]).with_max_positions(1000);
    board.set_max_take(u64::MAX).unwrap();
    assert_eq!(
        board.describe(&board.strongest_move().unwrap().unwrap()),
        "take 1000000000000000000"
    );
}

#[test]
fn tables_grow_up_to_a_limit_that_can_be_raised() {
    for name in ["octal:0.6", "subtraction:2,500", "misere subtraction:2,500", "octal:0.3F"] {
        let mut board = board(name, &[10]).with_max_heap(100);
        assert!(board.outcome().is_ok());
        board.set_heaps(&[101]).unwrap();
        let past = QueryError::from(LimitError::PastTable { heap: 101u8.into(), limit: 100 });
        assert_eq!(board.outcome(), Err(past.clone()), "{name}");
        assert_eq!(board.explain(), Err(past.clone()), "{name}");
        assert_eq!(Vec::from_iter(board.winning_moves()), [Err(past)], "{name}");
        assert!(board.clone().with_max_heap(101).outcome().is_ok(), "{name}");
        // A move brings the heaps back within the table.
        let mv = board.moves().next().unwrap();
        board.play(&mv).unwrap();
        assert!(board.outcome().is_ok(), "{name}");
    }
}

#[test]
fn search_takes_over_where_the_quotient_ends_and_has_a_budget() {
    let (settled, short) =
        (board("misere kayles", &[20]), board("misere kayles", &[20]).with_max_heap(5));
    assert_eq!([settled.is_searched(), short.is_searched()], [false, true]);
    assert_eq!([settled.outcome(), short.outcome()], [Ok(Outcome::Lose), Ok(Outcome::Lose)]);
    let tight = board("misere octal:0.3F", &[1 << 60, 5]).with_max_positions(100);
    assert_eq!(tight.strongest_move(), Err(QueryError::TooManyPositions { max_positions: 100 }));
}

#[test]
fn a_board_moves_to_another_thread() {
    let board = board("wythoff", &[7, 7]);
    assert_eq!(std::thread::spawn(move || board.turns_left()).join().unwrap(), Some(1u8.into()));
}

#[test]
fn the_strongest_move_of_a_full_staircase_can_be_played() {
    // In units of 2⁵⁶, a `u64` overflows where a `u8` would.
    let scaled = |heaps: &[u8]| Vec::from_iter(heaps.iter().map(|&heap| u64::from(heap) << 56));
    let game: AnyGame = "staircase".parse().unwrap();
    let mut board = game.board(&scaled(&[191, 251, 253, 1, 3])).unwrap().with_max_positions(0);
    let mv = board.strongest_move().unwrap().unwrap();
    assert_eq!(board.heaps_after(&mv), Ok(scaled(&[254, 188, 253, 1, 3])));
    // The only winning move puts 401 on the middle step.
    board.set_heaps(&scaled(&[0, 200, 201])).unwrap();
    assert_eq!(board.strongest_move(), Err(LimitError::Overflow.into()));
    assert!(board.explain().unwrap().contains("too large for its integer type"));

    let (mut rng, mut skipped) = (fastrand::Rng::with_seed(4), 0);
    for _ in 0..500 {
        board.set_heaps(&scaled(&[0; 5].map(|_| rng.u8(1..)))).unwrap();
        let winning: Vec<_> = board.winning_moves().map(Result::unwrap).collect();
        let (playable, others): (Vec<_>, Vec<_>) =
            winning.iter().partition(|mv| board.heaps_after(mv).is_ok());
        match board.strongest_move() {
            Ok(mv) if winning.is_empty() => assert!(board.heaps_after(&mv.unwrap()).is_ok()),
            Ok(mv) => assert!(playable.contains(&&mv.unwrap()), "{board:?}"),
            Err(error) => assert_eq!((playable.len(), error), (0, LimitError::Overflow.into())),
        }
        skipped += usize::from(!playable.is_empty() && !others.is_empty());
    }
    assert!(skipped > 50, "{skipped}");
}

/// Where the text works on one heap, its move changes that heap first. Where it flips digits, they
/// are those of the odd columns in its table.
fn follows_its_method(text: &str, before: &[u64], after: &[u64]) {
    let number = |text: &str| text.split(|c: char| !c.is_ascii_digit()).next()?.parse::<u64>().ok();
    let Some((start, change)) = text.split_once("for heap ") else { return };
    let first = before.iter().zip(after).position(|(old, new)| old != new).unwrap();
    assert_eq!(number(change), Some(first as u64 + 1), "{text}");
    if start.contains("flip its digits") {
        let ones = start.lines().find_map(|line| line.strip_prefix("  ones")).unwrap();
        let odd = ones.split_whitespace().fold(0, |odd, ones| 2 * odd + number(ones).unwrap() % 2);
        let change = change.split_once('.').unwrap().0;
        let old = number(change.split_once(", ").unwrap().1).unwrap();
        let new = number(change.rsplit_once(' ').unwrap().1).unwrap();
        assert!(new < old && old ^ new == odd, "{text}");
    }
}
