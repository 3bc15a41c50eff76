//! How a game looks: as heaps or, for the counting game, as a total.

use std::io::{self, Write};

use impartial::{BigUint, IllegalMove};

use crate::common::catalog::Name;
use crate::common::engine::{Board, Step};

/// A larger heap is drawn in part.
const MAX_DRAWN: usize = 50;

pub enum View {
    Heaps { label: &'static str },
    Total { target: BigUint },
}

impl View {
    pub fn new(game: Name, heaps: &[BigUint]) -> Self {
        match game {
            Name::Counting => Self::Total { target: heaps[0].clone() },
            Name::Staircase => Self::Heaps { label: "step" },
            _ => Self::Heaps { label: "heap" },
        }
    }

    pub fn usage(&self, board: &dyn Board) -> &'static str {
        match self {
            Self::Heaps { .. } => board.usage(),
            Self::Total { .. } => "how much to add",
        }
    }

    pub fn words(&self, step: &Step) -> String {
        match self {
            Self::Heaps { .. } => step.words.clone(),
            Self::Total { target } => {
                format!("{} and say {}", step.words.replace("take", "add"), target - &step.heaps[0])
            }
        }
    }

    pub fn reason(&self, error: &anyhow::Error) -> String {
        match (self, error.downcast_ref()) {
            (Self::Heaps { .. }, _) => error.to_string(),
            (Self::Total { target }, Some(IllegalMove::NotEnough { .. })) => {
                format!("that would pass {target}")
            }
            (Self::Total { .. }, _) => error.to_string().replace("take", "add"),
        }
    }

    pub fn draw(&self, out: &mut dyn Write, board: &dyn Board) -> io::Result<()> {
        writeln!(out)?;
        for (number, heap) in (1..).zip(board.heaps()) {
            match self {
                Self::Total { target } => writeln!(out, "  total {} of {target}", target - heap)?,
                Self::Heaps { label } => {
                    let size = usize::try_from(&heap).unwrap_or(usize::MAX);
                    let fives: Vec<_> = (0..size.min(MAX_DRAWN))
                        .step_by(5)
                        .map(|drawn| "|".repeat((size - drawn).min(5)))
                        .collect();
                    let more = if size > MAX_DRAWN { " ..." } else { "" };
                    writeln!(
                        out,
                        "  {label} {number}: {heap:>3}  {}{more}{}",
                        fives.join(" "),
                        board.remark()
                    )?;
                }
            }
        }
        writeln!(out)
    }
}
