//! Reads and writes the names of games.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::AnyGame;
use super::kind::Kind;
use crate::size::HeapSize;
use crate::{
    Bash, FibonacciNim, Fraenkel, Heaps, Lasker, Matches, Misere, Moore, Nim, Octal, RulesError,
    Staircase, Subtraction, TakeAndBreak, Wythoff,
};

const ALIASES: [&str; 4] = ["kayles", "dawson", "dawsons-kayles", "grundy"];

impl<N: HeapSize> FromStr for AnyGame<N> {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let (name, parameter) =
            text.split_once(':').map_or((text, None), |(a, b)| (a, Some(b.trim())));
        let name = name.trim().to_lowercase();
        let misere = ["misere", "misère"].iter().find_map(|word| name.strip_prefix(word));
        let name = misere.map_or(&*name, |name| name.trim_start_matches([' ', '-', '_', '\t']));
        let kind = kind(name, parameter)?;
        let is_matches = matches!(kind, Kind::Matches(_));
        if is_matches && misere.is_some() {
            return Err(RulesError::BadParameter {
                accepted: "matches:3 alone, as it is a misère game already",
            });
        }
        let is_it = |alias: &&str| {
            parameter.is_none() && Octal::generic(alias).is_ok_and(|game| Kind::Octal(game) == kind)
        };
        let alias = ALIASES.into_iter().find(is_it);
        Ok(Self { kind, is_misere: is_matches || misere.is_some(), alias })
    }
}

fn number<T: FromStr>(text: Option<&str>, accepted: &'static str) -> Result<T, RulesError> {
    text.and_then(|text| text.trim().parse().ok()).ok_or(RulesError::BadParameter { accepted })
}

fn kind<N: HeapSize>(name: &str, parameter: Option<&str>) -> Result<Kind<N>, RulesError> {
    let bare = |kind| match parameter {
        None => Ok(kind),
        Some(_) => Err(RulesError::BadParameter {
            accepted: "the name alone, as this game has no parameter",
        }),
    };
    Ok(match name {
        "nim" => bare(Kind::Nim(Misere(Nim::generic())))?,
        "staircase" => bare(Kind::Staircase(Staircase::generic()))?,
        "lasker" => bare(Kind::Lasker(Lasker::generic()))?,
        "bash" => {
            let range = parameter.and_then(|takes| takes.split_once('-'));
            let (min, max) =
                range.map_or((Some("1"), parameter), |(min, max)| (Some(min), Some(max)));
            let take = |text| number(text, "bash:3 for takes of 1 to 3, or bash:2-5 for 2 to 5");
            Kind::Bash(Misere(Heaps(Bash::generic(take(max)?).with_min_take(take(min)?)?)))
        }
        "matches" => {
            Kind::Matches(Matches::generic(number(parameter, "matches:3 for takes of 1 to 3")?))
        }
        "wythoff" => {
            match number(parameter.or(Some("1")), "wythoff, or wythoff:2 for tolerance 2")? {
                tolerance if tolerance == N::one() => Kind::Wythoff(Misere(Wythoff::generic())),
                tolerance => Kind::Fraenkel(Box::new(Misere(Fraenkel::generic(tolerance)?))),
            }
        }
        "fibonacci" => {
            let factor = number(parameter.or(Some("2")), "fibonacci, or fibonacci:3 for factor 3")?;
            Kind::Fibonacci(FibonacciNim::generic().with_factor(factor))
        }
        "moore" => Kind::Moore(Misere(Moore::generic(number(
            parameter,
            "moore:2 for takes from up to 2 heaps",
        )?))),
        "subtraction" => {
            let accepted = "subtraction:1,3,4 for takes of 1, 3 or 4, each below 2^64";
            let list = parameter.ok_or(RulesError::BadParameter { accepted })?;
            let takes = list.split_terminator(',').map(|take| number(Some(take), accepted));
            let takes: Vec<u64> = takes.collect::<Result<_, _>>()?;
            Kind::Subtraction(Heaps(Subtraction::with_limit(takes, 0)?.into_width()))
        }
        "octal" => code(
            parameter
                .ok_or(RulesError::BadParameter { accepted: "octal:0.77, or any other code" })?,
        )?,
        _ => match Octal::generic(name) {
            Ok(game) if name.starts_with(char::is_alphabetic) => bare(Kind::Octal(game))?,
            _ => return Err(RulesError::UnknownGame),
        },
    })
}

/// An octal game wherever the code is one, as that has periods and quotients.
fn code<N: HeapSize>(text: &str) -> Result<Kind<N>, RulesError> {
    match (Octal::generic(text), TakeAndBreak::generic(text)) {
        (Ok(game), _) => Ok(Kind::Octal(game)),
        (_, Ok(game)) => {
            Ok(Octal::generic(&game.to_string()).map_or(Kind::TakeAndBreak(game), Kind::Octal))
        }
        (Err(RulesError::UnknownName), _) if !text.contains('.') => Err(RulesError::UnknownName),
        (_, Err(error)) => Err(error),
    }
}

impl<N: HeapSize> fmt::Display for AnyGame<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match &self.kind {
            Kind::Nim(_) => "nim".into(),
            Kind::Bash(Misere(Heaps(game))) if *game.min_take() == N::one() => {
                format!("bash:{}", game.max_take())
            }
            Kind::Bash(Misere(Heaps(game))) => {
                format!("bash:{}-{}", game.min_take(), game.max_take())
            }
            Kind::Matches(game) => return f.pad(&format!("matches:{}", game.max_take())),
            Kind::Wythoff(_) => "wythoff".into(),
            Kind::Fraenkel(game) => format!("wythoff:{}", game.0.tolerance()),
            Kind::Fibonacci(game) if *game.factor() == N::from(2) => "fibonacci".into(),
            Kind::Fibonacci(game) => format!("fibonacci:{}", game.factor()),
            Kind::Moore(Misere(game)) => format!("moore:{}", game.heaps_per_move()),
            Kind::Staircase(_) => "staircase".into(),
            Kind::Subtraction(Heaps(game)) => {
                let takes: Vec<String> = game.takes().iter().map(u64::to_string).collect();
                format!("subtraction:{}", takes.join(","))
            }
            Kind::Octal(game) => self.alias.map_or_else(|| format!("octal:{game}"), String::from),
            Kind::Lasker(_) => "lasker".into(),
            Kind::TakeAndBreak(game) => format!("octal:{game}"),
        };
        f.pad(&if self.is_misere { format!("misere {name}") } else { name })
    }
}
