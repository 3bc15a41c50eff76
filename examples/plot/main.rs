//! Draws P-positions and Grundy values as SVG.

mod charts;
#[path = "../common/code.rs"]
mod code;
#[path = "../common/finish.rs"]
mod finish;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Parser, Subcommand, value_parser};
use code::{CODES, Code};
use plotters::prelude::{IntoDrawingArea, SVGBackend, WHITE};

/// Draws P-positions and Grundy values as SVG.
#[derive(Parser)]
#[command(name = "plot")]
struct Arguments {
    #[command(subcommand)]
    picture: Picture,
    /// The file to write
    #[arg(long, value_name = "FILE", global = true, default_value = "plot.svg")]
    out: PathBuf,
}

#[derive(Subcommand)]
enum Picture {
    /// Wythoff's P-positions, with the lines of slope φ and 1/φ
    Wythoff {
        /// The largest heap, up to 100000
        #[arg(long, value_name = "N", default_value_t = 40, value_parser = value_parser!(u64).range(1..=100_000))]
        size: u64,
    },
    /// A heat map of Wythoff's Grundy values
    Grundy {
        /// The largest heap, up to 500
        #[arg(long, value_name = "N", default_value_t = 60, value_parser = value_parser!(u64).range(1..=500))]
        size: u64,
    },
    /// The Grundy values of an octal or wider code, with a proved period marked
    Octal {
        #[arg(long, help = CODES)]
        code: Code,
        /// The last heap, up to 25000000, or 32768 for wider codes [default: enough to show the period, or else 2000]
        #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=25_000_000))]
        size: Option<u64>,
    },
}

fn main() -> ExitCode {
    finish::finish(run(&Arguments::parse()))
}

fn run(Arguments { picture, out }: &Arguments) -> Result<()> {
    let mut svg = String::new();
    {
        let pixels = match picture {
            Picture::Wythoff { .. } => (480, 480),
            Picture::Grundy { .. } => (720, 640),
            Picture::Octal { .. } => (900, 480),
        };
        let canvas = SVGBackend::with_string(&mut svg, pixels).into_drawing_area();
        canvas.fill(&WHITE)?;
        match picture {
            Picture::Wythoff { size } => charts::wythoff(&canvas, *size)?,
            Picture::Grundy { size } => charts::grundy(&canvas, *size)?,
            Picture::Octal { code, size } => charts::octal(&canvas, code, *size)?,
        }
        canvas.present()?;
    }
    std::fs::write(out, svg).with_context(|| format!("cannot write {}", out.display()))
}
