//! The cells round the player, as a picture whose neighbouring cells can be clicked.

use maud::{Markup, html};
use talewright_core::{Figure, Grid, Heading, Panel, Sprite, Tile};

use super::play::Page;

/// Cells to each side of the player.
const REACH: [i32; 2] = [3, 2];

/// A box of `size` cells in the middle of the cell at this offset from the player.
fn placed(offset: [i32; 2], size: f32) -> String {
    let [left, top] = [0, 1]
        .map(|axis| ((offset[axis] + REACH[axis]) as f32 + (1.0 - size) / 2.0) * 100.0 / (2 * REACH[axis] + 1) as f32);
    let [width, height] = REACH.map(|reach| size * 100.0 / (2 * reach + 1) as f32);
    // The excess hides the seams that rounding would leave.
    format!("left:{left:.2}%;top:{top:.2}%;width:{:.2}%;height:{:.2}%", width + 0.1, height + 0.1)
}

fn is_in_sight(offset: &[i32; 2]) -> bool {
    offset[0].abs() <= REACH[0] && offset[1].abs() <= REACH[1]
}

impl Page<'_> {
    pub(super) fn grid(&self, grid: &Grid) -> Markup {
        let rock = grid.fog.first().map(|image| format!(";background-image:url({})", self.hosted.picture(image)));
        let known: Vec<_> = grid.cells.iter().map(|cell| grid.offset_of(cell.at)).filter(is_in_sight).collect();
        html! {
            .picture.grid aria-hidden="true" style={ "--ratio:1.4" (rock.unwrap_or_default()) } {
                @for cell in &grid.cells {
                    @let offset = grid.offset_of(cell.at);
                    @match cell.tile.as_ref().filter(|_| is_in_sight(&offset)) {
                        Some(tile) => (self.tiled_cell(offset, cell.exits, tile, &known)),
                        None => @if is_in_sight(&offset) { (plain_cell(offset, cell.exits)) },
                    }
                }
                @if let Some((haze, image)) = grid.haze.as_ref().and_then(|haze| Some((haze, haze.image.as_ref()?))) {
                    img src=(self.hosted.picture(image)) alt="" style={ (placed([0, 0], 1.0 + haze.strength)) ";opacity:" (haze.strength * 0.8) };
                }
                @for figure in grid.figures.iter().filter(|figure| is_in_sight(&grid.offset_of(figure.at))) {
                    (self.figure(figure, grid))
                }
                @for path in &self.telling.pictures { img.moment src=(self.hosted.picture(path)) alt=""; }
                @for way in &grid.ways {
                    (self.form(&way.command, html! { button.spot.bare tabindex="-1" style=(placed(way.heading.offset(), 1.0)) {} }))
                }
            }
        }
    }

    /// A passage into the unknown is the edge of the tile, drawn out until it fades. Without that it looks like a wall.
    fn tiled_cell(&self, offset: [i32; 2], exits: u8, tile: &Tile, known: &[[i32; 2]]) -> Markup {
        let (image, degrees) = (self.hosted.picture(&tile.image), 90 * u32::from(tile.quarter_turns));
        let beyond = |heading: Heading| (heading, [0, 1].map(|axis| offset[axis] + heading.offset()[axis]));
        let mouths = Heading::among(exits).map(beyond).filter(|(_, at)| is_in_sight(at) && !known.contains(at));
        html! {
            img src=(image) alt="" style={ (placed(offset, 1.0)) ";rotate:" (degrees) "deg" };
            @for (heading, at) in mouths {
                span.mouth.(heading.name()) style={ (placed(at, 1.0)) ";--turn:" (degrees) "deg" } { img src=(image) alt=""; }
            }
        }
    }

    fn figure(&self, figure: &Figure, grid: &Grid) -> Markup {
        let is_crowded = figure.size < 1.0 && figure.id != "you" && figure.at == grid.at;
        let style =
            placed(grid.offset_of(figure.at), figure.size) + if is_crowded { ";translate:40% -25%" } else { "" };
        let Some(Sprite { image, frames, rows }) = figure.sprite.as_deref() else {
            return html! { span.figure style=(style) { (figure.symbol) } };
        };
        let row = rows.iter().position(|row| row.starts_with(figure.pose)).unwrap_or_default();
        let frame = if figure.pose == "fall" { frames - 1 } else { 0 };
        let cropped = format!("width:{frames}00%;height:{}00%;left:-{frame}00%;top:-{row}00%", rows.len().max(1));
        html! { span.figure style=(style) { img src=(self.hosted.picture(image)) alt="" style=(cropped); } }
    }

    pub(super) fn aim(&self, panel: &Panel) -> Markup {
        let Panel::Aim { label, verb, headings, unit } = panel else { return Markup::default() };
        let fields = html! {
            label { (self.word("Direction")) select name="words" { @for heading in headings { option value=(heading.name()) { (self.word(heading.name())) } } } }
            label { (unit) input type="number" name="more" min="1" value="1" required; }
            button.choice { (label) }
        };
        html! { section.list.aim { h2 { (label) } (self.form(verb, fields)) } }
    }
}

/// For a maze with no tiles.
fn plain_cell(offset: [i32; 2], exits: u8) -> Markup {
    let passage = |heading: Heading| {
        format!("{};translate:{}% {}%", placed(offset, 0.34), heading.offset()[0] * 98, heading.offset()[1] * 98)
    };
    html! {
        span.floor style=(placed(offset, if exits.count_ones() == 2 { 0.34 } else { 0.8 })) {}
        @for heading in Heading::among(exits) { span.floor style=(passage(heading)) {} }
    }
}
