//! Draws a simulation's figures: as curves over the levels of a sweep, and otherwise as bars.

use maud::{Markup, html};

const WIDTH: f64 = 960.0;
const TOP: f64 = 76.0;
const ROW: f64 = 22.0;
/// Told apart with any kind of colour vision. Curves past these are dashed.
const COLOURS: [&str; 7] = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#888"];
const STYLE: &str = "text{font:13px system-ui,sans-serif;fill:#222}.title{font-size:18px}.title,.heading{font-weight:600}\
    .tick{fill:#666;font-size:11px}.rule{stroke:#ddd}.ground{fill:#fff}.trough{fill:#eee}.span{stroke:#222}\
    @media(prefers-color-scheme:dark){text{fill:#e9e6f0}.tick{fill:#a9a5b8}.rule{stroke:#3a3849}.ground{fill:#1b1a24}.trough{fill:#2e2c3b}.span{stroke:#fff}}";

/// What was found for one party, or one player, in one fight.
pub struct Point {
    /// What the points of one curve, or of one group of bars, have in common.
    pub heading: String,
    pub label: String,
    pub level: Option<u32>,
    /// The share of wins, with its interval.
    pub wins: [f64; 3],
    /// Rounds, and the share of HP that is gone.
    pub costs: Option<[f64; 2]>,
}

/// One of the figures that are drawn.
struct Measure {
    name: &'static str,
    most: f64,
    unit: &'static str,
    /// Its value and the ends of its interval, if it has any.
    read: fn(&Point) -> Option<[f64; 3]>,
}

fn measures(points: &[Point]) -> [Measure; 3] {
    let longest = points.iter().filter_map(|point| Some(point.costs?[0])).fold(1.0, f64::max);
    let rounds = |point: &Point| Some([point.costs?[0]; 3]);
    [
        Measure { name: "Wins", most: 100.0, unit: "%", read: |point| Some(point.wins.map(|share| share * 100.0)) },
        Measure { name: "Rounds a fight", most: (longest / 4.0).ceil() * 4.0, unit: "", read: rounds },
        Measure {
            name: "HP gone at the end",
            most: 100.0,
            unit: "%",
            read: |point| Some([point.costs?[1] * 100.0; 3]),
        },
    ]
}

fn tenths(number: f64) -> f64 {
    (number * 10.0).round() / 10.0
}

fn bars(points: &[Point]) -> (Markup, f64) {
    let (left, step, length) = (290.0, 225.0, 160.0);
    let tables = Vec::from_iter(points.chunk_by(|one, other| one.heading == other.heading));
    let (measures, mut y) = (measures(points), TOP);
    let mut next = |rows: f64| {
        y += ROW * rows;
        y
    };
    let drawn = html! {
        @for (measure, column) in measures.iter().zip(0..) { text.heading x=(left + step * f64::from(column)) y=(TOP - 8.0) { (measure.name) } }
        @for (table, colour) in tables.iter().zip(COLOURS.iter().cycle()) {
            text.heading x="20" y=(next(1.3)) { (table[0].heading) }
            @for point in *table {
                @let y = next(1.0);
                text x="32" y=(y) { (point.label) }
                @for (measure, column) in measures.iter().zip(0..) {
                    @let (x, scale) = (left + step * f64::from(column), length / measure.most);
                    rect.trough x=(x) y=(y - 12.0) width=(length) height="14" {}
                    @if let Some([value, low, high]) = (measure.read)(point) {
                        rect x=(x) y=(y - 12.0) width=(tenths(value * scale)) height="14" fill=(colour) {}
                        path.span d=(format!("M{} {}H{}", tenths(x + low * scale), y - 5.0, tenths(x + high * scale))) stroke-width="2" {}
                        text x=(x + length + 6.0) y=(y) { (tenths(value)) (measure.unit) }
                    }
                }
            }
        }
    };
    (drawn, next(1.0))
}

fn curves(points: &[Point], [first, last]: [u32; 2]) -> (Markup, f64) {
    let (step, length, height) = (WIDTH / 3.0, 250.0, 260.0);
    let (series, bottom) = (Vec::from_iter(points.chunk_by(|one, other| one.heading == other.heading)), TOP + height);
    let pen = |at: usize| (COLOURS[at % COLOURS.len()], ["none", "7 4", "2 3"][at / COLOURS.len() % 3]);
    let drawn = html! {
        @for (measure, column) in measures(points).iter().zip(0..) {
            @let left = 52.0 + step * f64::from(column);
            @let x = |level: u32| tenths(left + length * f64::from(level - first) / f64::from(last - first));
            @let y = |value: f64| tenths(bottom - height * value / measure.most);
            text.heading x=(left) y=(TOP - 14.0) { (measure.name) }
            @for value in (0..=4).map(|quarter| measure.most * f64::from(quarter) / 4.0) {
                path.rule d=(format!("M{left} {}h{length}", y(value))) {}
                text.tick x=(left - 6.0) y=(y(value) + 4.0) text-anchor="end" { (value) (measure.unit) }
            }
            @for level in (first..=last).step_by((last - first).div_ceil(10) as usize) { text.tick x=(x(level)) y=(bottom + 16.0) text-anchor="middle" { (level) } }
            text.tick x=(left + length / 2.0) y=(bottom + 32.0) text-anchor="middle" { "Level" }
            @for (at, one) in series.iter().enumerate() {
                @let values = Vec::from_iter(one.iter().filter_map(|point| point.level.zip((measure.read)(point))));
                @let line = |part: usize| Vec::from_iter(values.iter().map(|(level, values)| format!("{},{}", x(*level), y(values[part]))));
                polygon points=(Vec::from_iter(line(1).into_iter().chain(line(2).into_iter().rev())).join(" ")) fill=(pen(at).0) opacity="0.25" {}
                polyline points=(line(0).join(" ")) fill="none" stroke=(pen(at).0) stroke-dasharray=(pen(at).1) stroke-width="2" {}
                @for (level, values) in &values { circle cx=(x(*level)) cy=(y(values[0])) r="2.5" fill=(pen(at).0) {} }
            }
        }
        @for (at, one) in series.iter().enumerate() {
            @let y = bottom + 64.0 + ROW * at as f64;
            path d=(format!("M52 {}h30", y - 4.0)) stroke=(pen(at).0) stroke-dasharray=(pen(at).1) stroke-width="3" {}
            text x="92" y=(y) { (one[0].heading) }
        }
    };
    (drawn, bottom + 64.0 + ROW * series.len() as f64)
}

pub fn draw(game: &str, points: &[Point]) -> String {
    let levels = points.iter().filter_map(|point| point.level);
    let (drawn, height) = match levels.clone().min().zip(levels.max()) {
        Some((first, last)) if first < last => curves(points, [first, last]),
        _ => bars(points),
    };
    let title = format!("{}: balance, with 95% intervals on the wins", crate::cli::output::harmless(game));
    let svg = html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(WIDTH) height=(height.ceil()) viewBox=(format!("0 0 {WIDTH} {}", height.ceil())) role="img" {
            title { (title) }
            style { (STYLE) }
            rect.ground width="100%" height="100%" {}
            text.title x="20" y="30" { (title) }
            (drawn)
        }
    };
    svg.into_string() + "\n"
}
