//! A province's map, as a picture and in letters.

use std::fmt::{self, Write};

use talewright_core::{Atlas, Landmark};

const SIDE: f32 = 900.0;
const INK: &str = "#2b2233";

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

pub(crate) fn draw(atlas: &Atlas, out: &mut dyn Write) -> fmt::Result {
    let at = |landmark: &Landmark| landmark.at.map(|length| (length * SIDE).round());
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1240 {SIDE}" font-family="sans-serif" fill="{INK}">"#
    )?;
    writeln!(
        out,
        r##"<rect width="1240" height="{SIDE}" fill="#f4ecd8"/><rect width="{SIDE}" height="{SIDE}" fill="{}" opacity=".55"/>"##,
        atlas.colour
    )?;
    for line in (1..9).map(|cell| cell * 100) {
        writeln!(out, r#"<path d="M{line} 0V{SIDE}M0 {line}H{SIDE}" stroke="{INK}" opacity=".1"/>"#)?;
    }
    let stroke = |grade: u32| {
        format!(
            r#"stroke="{INK}" stroke-width="{}" stroke-dasharray="{}" opacity=".7""#,
            2 + grade,
            ["3 5", "12 6", "none", "none"][grade as usize % 4]
        )
    };
    let label = |out: &mut dyn Write, [x, y]: [f32; 2], size: u32, text: &str| {
        let style = format!(r#"x="{x}" y="{y}" font-size="{size}" font-weight="bold" text-anchor="middle""#);
        writeln!(
            out,
            r##"<text {style} stroke="#f4ecd8" stroke-width="5" stroke-linejoin="round">{0}</text><text {style}>{0}</text>"##,
            escaped(text)
        )
    };
    for route in &atlas.routes {
        let [[x, y], [to_x, to_y]] = route.ends.map(|end| at(&atlas.landmarks[end as usize]));
        let [via_x, via_y] = route.via.map(|length| (length * SIDE).round());
        let [pull_x, pull_y] = [2.0 * via_x - (x + to_x) / 2.0, 2.0 * via_y - (y + to_y) / 2.0];
        writeln!(out, r#"<path d="M{x} {y}Q{pull_x} {pull_y} {to_x} {to_y}" fill="none" {}/>"#, stroke(route.grade))?;
        label(out, [via_x, via_y + 5.0], 14, &route.fare.to_string())?;
    }
    for landmark in atlas.landmarks.iter().rev() {
        let ([x, y], colour) = (at(landmark), &atlas.powers[landmark.power as usize].colour);
        let (radius, name) = ([3, 10, 14, 18][landmark.size as usize % 4], escaped(&landmark.name));
        writeln!(
            out,
            r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}" stroke="{INK}" stroke-width="{}"><title>{name}</title></circle>"#,
            1 + landmark.size.min(1) * 2
        )?;
        if landmark.size > 0 {
            label(
                out,
                [x.clamp(60.0, SIDE - 60.0), if landmark.is_named_above { y - 38.0 } else { y + 52.0 }],
                15 + 2 * landmark.size,
                &landmark.name,
            )?;
        }
    }
    writeln!(out, r#"<text x="925" y="55" font-size="30" font-weight="bold">{}</text>"#, escaped(&atlas.name))?;
    for (power, y) in atlas.powers.iter().zip((110..).step_by(40)) {
        let (colour, name, note) = (&power.colour, escaped(&power.name), &power.note);
        writeln!(
            out,
            r#"<circle cx="937" cy="{}" r="11" fill="{colour}" stroke="{INK}" stroke-width="2"/><text x="958" y="{y}" font-size="15">{name} ({note})</text>"#,
            y - 5
        )?;
    }
    for (grade, y) in (0..4).zip((560..).step_by(34)) {
        let Some(route) = atlas.routes.iter().find(|route| route.grade == grade) else { continue };
        writeln!(
            out,
            r#"<path d="M925 {y}h60" {}/><text x="1000" y="{}" font-size="15">{} link</text>"#,
            stroke(grade),
            y + 5,
            route.kind
        )?;
    }
    writeln!(out, "</svg>")
}

/// A row for each row of cells, with the start of each settlement's name. Those of cities are in capitals.
pub(crate) fn sketch(atlas: &Atlas, out: &mut dyn Write) -> fmt::Result {
    for y in 0..9 {
        let cell = |x: u32| {
            let is_here =
                |landmark: &&Landmark| landmark.size > 0 && landmark.at.map(|length| (length * 9.0) as u32) == [x, y];
            let name = atlas
                .landmarks
                .iter()
                .find(is_here)
                .map(|found| if found.size > 1 { found.name.to_uppercase() } else { found.name.clone() });
            format!("{:<9.8}", name.unwrap_or_else(|| ".".to_owned()))
        };
        writeln!(out, "  {}", String::from_iter((0..9).map(cell)).trim_end())?;
    }
    Ok(())
}
