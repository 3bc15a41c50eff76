//! The pictures. Floats only place things on the page.

use std::collections::BTreeSet;

use anyhow::Result;
use impartial::Period;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::code::Code;
use crate::page::{Canvas, FONT, page};
use crate::slopes::Line;

type Chart<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;

pub const INK: RGBColor = RGBColor(20, 60, 130);
const ORANGE: RGBColor = RGBColor(220, 110, 0);
const TEAL: RGBColor = RGBColor(0, 150, 130);
const PURPLE: RGBColor = RGBColor(150, 60, 170);
/// The pixels of a picture of one heap's values.
pub const ROW: (u32, u32) = (900, 480);
const PAIR: [&str; 2] = ["first heap", "second heap"];
/// The largest heat map whose cells have room for their values.
const MAX_WRITTEN: u64 = 20;
/// How far an octal game is searched for a period when no size is given.
const DEFAULT_SEARCH: u64 = 100_000;
/// The last heap shown where no size is given and no period is proved.
const DEFAULT_SIZE: u64 = 2000;

/// On a short axis the ticks are fractions apart, and miss the whole numbers by a rounding error.
fn whole(tick: &f64) -> String {
    if (tick - tick.round()).abs() < 1e-6 {
        (tick.round() as u64).to_string()
    } else {
        String::new()
    }
}

/// No more ticks than there are whole numbers, from 0 to `last`.
fn ticks(last: u64) -> usize {
    last.min(9) as usize + 2
}

/// Axes from 0 to `last`, with a margin of half a unit so that no mark is cut.
fn chart<'a, 'b>(
    canvas: &'a Canvas<'b>,
    names: [&str; 2],
    last: [u64; 2],
) -> Result<Chart<'a, 'b>> {
    let [x, y] = last.map(|last| -0.5..last as f64 + 0.5);
    let mut chart = ChartBuilder::on(canvas)
        .margin(14)
        .margin_right(26)
        .x_label_area_size(42)
        .y_label_area_size(if last[1] < 1000 { 48 } else { 72 })
        .build_cartesian_2d(x, y)?;
    chart
        .configure_mesh()
        .x_desc(names[0])
        .y_desc(names[1])
        .x_labels(ticks(last[0]))
        .y_labels(ticks(last[1]))
        .x_label_formatter(&whole)
        .y_label_formatter(&whole)
        .label_style((FONT, 15))
        .max_light_lines(0)
        .bold_line_style(BLACK.mix(0.08))
        .draw()?;
    Ok(chart)
}

fn legend<'a, 'b: 'a>(chart: &mut Chart<'a, 'b>, place: SeriesLabelPosition) -> Result<()> {
    let mut labels = chart.configure_series_labels();
    labels.position(place).label_font((FONT, 16)).background_style(WHITE.mix(0.9));
    Ok(labels.border_style(BLACK.mix(0.3)).draw()?)
}

fn dots(
    chart: &mut Chart<'_, '_>,
    label: &str,
    radius: u32,
    points: impl Iterator<Item = [u64; 2]>,
) -> Result<()> {
    // Points that fall on one pixel are drawn once, which keeps a large picture's file small.
    let mut drawn = BTreeSet::new();
    let points = points.map(|[x, y]| (x as f64, y as f64));
    let points: Vec<_> = points.filter(|point| drawn.insert(chart.backend_coord(point))).collect();
    let series = chart
        .draw_series(points.into_iter().map(|point| Circle::new(point, radius, INK.filled())))?;
    series.label(label).legend(|(x, y)| Circle::new((x + 10, y), 3, INK.filled()));
    Ok(())
}

/// The dots may be anywhere, so the key to the lines stands below them.
pub fn losses(title: &str, size: u64, points: &[[u64; 2]], lines: &[Line]) -> Result<String> {
    let key_height = 24 * lines.len() as u32;
    page((480, 480 + key_height), title, |canvas| {
        let (map, key) = canvas.split_vertically(canvas.dim_in_pixel().1 - key_height);
        let mut chart = chart(&map, PAIR, [size; 2])?;
        let colors = [ORANGE, TEAL, PURPLE].into_iter().cycle();
        for ((Line { slope, label }, color), top) in lines.iter().zip(colors).zip((0..).step_by(24))
        {
            let (style, x) = (color.stroke_width(2), size as f64 / slope.max(1.0));
            chart.draw_series(LineSeries::new([(0.0, 0.0), (x, x * slope)], style))?;
            key.draw(&PathElement::new([(62, top + 8), (86, top + 8)], style))?;
            key.draw(&Text::new(label.as_str(), (94, top + 2), (FONT, 16)))?;
        }
        dots(&mut chart, "P-position", if size <= 100 { 3 } else { 1 }, points.iter().copied())
    })
}

/// The values of two heaps up to `size`, in dictionary order.
pub fn heat_map(canvas: &Canvas<'_>, values: &[u64], size: u64) -> Result<()> {
    let cells = (0..=size).flat_map(|x| (0..=size).map(move |y| [x, y]));
    let largest = values.iter().copied().max().unwrap_or(0).max(1);
    let tile = |[x, y]: [u64; 2], value: u64| {
        let color =
            if value == 0 { RED } else { ViridisRGB::get_color(value as f64 / largest as f64) };
        Rectangle::new(
            [(x as f64 - 0.5, y as f64 + 0.5), (x as f64 + 0.5, y as f64 - 0.5)],
            color.filled(),
        )
    };
    let (map, key) = canvas.split_horizontally(620);
    let mut heat = chart(&map, PAIR, [size; 2])?;
    heat.draw_series(cells.clone().zip(values).map(|(cell, &value)| tile(cell, value)))?;
    if size <= MAX_WRITTEN {
        let font = (FONT, (260 / (size as u32 + 1)).min(28)).into_font();
        heat.draw_series(cells.zip(values).map(|([x, y], &value)| {
            let ink = if 2 * value > largest { BLACK } else { WHITE };
            let style = font.color(&ink).pos(Pos::new(HPos::Center, VPos::Center));
            Text::new(value.to_string(), (x as f64, y as f64), style)
        }))?;
    }

    let mut scale = ChartBuilder::on(&key)
        .margin_top(14)
        .margin_bottom(56)
        .margin_right(10)
        .right_y_label_area_size(62)
        .build_cartesian_2d(-0.5..0.5, -0.5..largest as f64 + 0.5)?;
    let mut axis = scale.configure_mesh();
    axis.disable_mesh()
        .y_desc("Grundy value (red is 0: a loss)")
        .y_labels(ticks(largest))
        .y_label_formatter(&whole)
        .label_style((FONT, 15))
        .draw()?;
    scale.draw_series((0..=largest).map(|value| tile([0, value], value)))?;
    Ok(())
}

pub fn octal(code: &Code, size: Option<u64>) -> Result<String> {
    match code {
        Code::Octal(game) => {
            let table = game.solve(size.unwrap_or(0).max(DEFAULT_SEARCH))?;
            let period = table.period().ok();
            let enough = period.map(|period| 2 * period.preperiod + 3 * period.length + 10);
            let title = match period {
                Some(period) => format!("Octal game {game}: {period}"),
                None => format!("Octal game {game}: no period proved up to heap {}", table.limit()),
            };
            let (values, size) = (|| table.values().map(|value| value.0), size.or(enough));
            page(ROW, &title, |canvas| heaps(canvas, values, size.unwrap_or(DEFAULT_SIZE), period))
        }
        Code::Wider(game) => {
            let table = game.solve(size.unwrap_or(DEFAULT_SIZE))?;
            let period = table.period().ok();
            let proved = period.map_or_else(String::new, |period| format!(": {period}"));
            let title = format!("Take-and-break game {game}{proved}");
            let values = || table.values().map(|value| value.0);
            page(ROW, &title, |canvas| heaps(canvas, values, table.limit(), period))
        }
    }
}

/// The values of the heaps up to `size`.
pub fn heaps<I: Iterator<Item = u64>>(
    canvas: &Canvas<'_>,
    table: impl Fn() -> I,
    size: u64,
    period: Option<Period>,
) -> Result<()> {
    let values = || (0..=size).zip(table()).map(|(heap, value)| [heap, value]);
    let largest = values().map(|[_, value]| value).max().unwrap_or(0);
    // The room above the values is for the legend.
    let top = largest + largest / 4 + 1;
    let mut chart = chart(canvas, ["heap", "Grundy value"], [size, top])?;
    if let Some(Period { length, preperiod }) = period.filter(|period| period.preperiod <= size) {
        let band = |last: u64| {
            [(preperiod as f64 - 0.5, -0.5), (last.min(size) as f64 + 0.5, top as f64 + 0.5)]
        };
        for (label, last, style) in [
            ("periodic", size, TEAL.mix(0.12)),
            ("first period", preperiod + length - 1, ORANGE.mix(0.4)),
        ] {
            let series = chart.draw_series([Rectangle::new(band(last), style.filled())])?;
            series.label(label).legend(move |(x, y)| {
                Rectangle::new([(x, y - 6), (x + 20, y + 6)], style.filled())
            });
        }
    }
    dots(&mut chart, "value of a heap", if size <= 500 { 2 } else { 1 }, values())?;
    legend(&mut chart, SeriesLabelPosition::UpperLeft)
}
