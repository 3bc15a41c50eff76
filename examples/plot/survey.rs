//! The losing positions and the values of a box, from a board.

use anyhow::{Context, Result, ensure};
use impartial::{AnyGame, Board};

/// More dots would merge into a blot.
const MAX_DOTS: usize = 250_000;

pub struct Survey {
    /// One board serves every question, so that its tables and its proof are made once.
    pub board: Board,
    pub heaps: usize,
}

impl Survey {
    /// A game that takes any number of heaps gets those `asked` for, or else those that its rules name, or
    /// else the `usual` number.
    pub fn new(name: &str, is_misere: bool, asked: Option<u8>, usual: usize) -> Result<Self> {
        let game: AnyGame = name.parse()?;
        let game = if is_misere { game.into_misere() } else { game };
        let named = game.to_linear().map(|rules| rules.heaps()).or(game.heap_count());
        let heaps = asked.map(usize::from).or(named).unwrap_or(usual);
        ensure!(heaps <= 2, "only a game of one or two heaps can be drawn");
        Ok(Self { board: game.board(&vec![0; heaps])?, heaps })
    }

    fn is_wythoff(&self) -> bool {
        "wythoff".parse().as_ref() == Ok(self.board.game())
    }

    /// Rules and long names get lines of their own.
    pub fn title(&self, subject: &str) -> String {
        match self.board.game().to_string() {
            _ if self.is_wythoff() => format!("{subject} of Wythoff's game"),
            name if name.len() > 20 => format!("{subject} of\n{name}"),
            name => format!("{subject} of {name}"),
        }
    }

    pub fn losses(&mut self, size: u64) -> Result<Vec<Vec<u64>>> {
        self.board.set_heaps(&vec![size; self.heaps])?;
        let lost = self.board.p_positions().take(MAX_DOTS + 1).collect::<Result<Vec<_>, _>>()?;
        ensure!(lost.len() <= MAX_DOTS, "over {MAX_DOTS} positions lose; try a smaller --size");
        Ok(lost)
    }

    /// In dictionary order, in which a search finds most options already solved.
    pub fn values(&mut self, size: u64) -> Result<Vec<u64>> {
        ensure!(!self.board.game().is_misere(), "misère play has no Grundy values");
        // A table is best made at its full size. A copy asks for that, as a board does not repeat a search
        // that has failed.
        let mut full = self.board.clone();
        full.set_heaps(&vec![size; self.heaps])?;
        if full.grundy().is_ok_and(|value| value.is_some()) {
            self.board = full;
        }
        let value = |place: u64| {
            let heaps = &[place / (size + 1), place % (size + 1)][2 - self.heaps..];
            self.board.set_heaps(heaps)?;
            let value = self.board.grundy()?.and_then(|value| value.0.get());
            value.with_context(|| {
                format!("the value of {heaps:?} is out of reach; try a smaller --size")
            })
        };
        (0..(size + 1).pow(self.heaps as u32)).map(value).collect()
    }
}
