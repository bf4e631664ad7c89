//! The part of a tile map that is round the player, as a drawing whose tiles can be clicked.

use std::collections::BTreeSet;

use maud::{Markup, html};
use talewright_content::map::{Piece, TileLayer, TileMap};
use talewright_core::{Game, Heading, Walk, Walker};

use super::play::Page;

/// Tiles beyond the screen that are drawn, since a large one reaches up and to the right.
const MARGIN: u32 = 4;

impl Page<'_> {
    /// Each picture is an `<image>`, in which no script of an SVG can run.
    pub(super) fn walk(&self, walk: &Walk, game: &Game) -> Markup {
        let (map, [columns, rows]) = (walk.tiles(game), walk.window(game));
        let drawn = [columns.start.saturating_sub(MARGIN)..columns.end, rows.start..rows.end + MARGIN];
        let pieces = |layer| map.pieces(layer, drawn.clone());
        let mut walkers: Vec<&Walker> = walk.walkers.iter().rev().filter(|walker| walker.is_drawn).collect();
        walkers.sort_by_key(|walker| walker.at[1]);
        let used = map
            .layers
            .iter()
            .flat_map(pieces)
            .map(|piece| piece.stamp)
            .chain(walkers.iter().filter_map(|walker| walker.stamp));
        let used: BTreeSet<u32> = used.collect();
        let [width, height] = map.tile_size.map(|side| side as f32);
        let layers = |is_above: bool| {
            html! { @for layer in map.layers.iter().filter(|layer: &&TileLayer| layer.is_above == is_above) {
                g opacity=(layer.tint[3]) { @for piece in pieces(layer) { (stamped(piece)) } }
            } }
        };
        let frame = format!(
            "{} {} {} {}",
            columns.start as f32 * width,
            rows.start as f32 * height,
            columns.len() as f32 * width,
            rows.len() as f32 * height
        );
        html! {
            .picture.walk aria-hidden="true" style={ "--ratio:" (columns.len() as f32 * width / (rows.len() as f32 * height)) } {
                svg viewBox=(frame) {
                    defs { @for stamp in used { (self.stamp(map, stamp)) } }
                    (layers(false))
                    @for walker in walkers { (self.walker(walker, game, [width, height])) }
                    (layers(true))
                }
                @for path in &self.telling.pictures { img.moment src=(self.hosted.picture(path)) alt=""; }
                @if walk.is_free {
                    (self.form("walk", html! {
                        .spots style={ "grid-template-columns:repeat(" (columns.len()) ",1fr)" } {
                            @for (x, y) in rows.clone().flat_map(|y| columns.clone().map(move |x| (x, y))) {
                                @if map.is_walkable([x, y]) { button name="words" value={ (x) " " (y) } tabindex="-1" {} } @else { i {} }
                            }
                        }
                    }))
                }
            }
        }
    }

    /// The form for those who would rather step than choose from the lists.
    pub(super) fn compass(&self, walk: &Walk) -> Markup {
        let Walker { at: [x, y], facing, .. } = &walk.walkers[0];
        html! {
            section.list {
                h2 { (self.word("Step")) " " small { (self.fill("You are at {1}, {2}, facing {3}", &[x, y, &self.word(facing.name())])) } }
                ul { @for heading in Heading::ALL {
                    li { (self.form(&format!("move {}", heading.name()), html! { button.choice { (self.word(heading.name())) } })) }
                } }
            }
        }
    }

    fn stamp(&self, map: &TileMap, stamp: u32) -> Markup {
        let frame = map.stamps[stamp as usize].frames[0];
        let (sheet, [left, top, width, height]) = (&map.sheets[frame.sheet as usize], frame.source);
        html! {
            // The excess hides the seams that rounding would leave.
            svg id={ "t" (stamp) } width="1.02" height="1.02" viewBox={ (left) " " (top) " " (width) " " (height) } preserveAspectRatio="none" {
                image href=(self.hosted.picture(&sheet.image)) width=(sheet.size[0]) height=(sheet.size[1]) {}
            }
        }
    }

    fn walker(&self, walker: &Walker, game: &Game, [width, height]: [f32; 2]) -> Markup {
        let [left, bottom] = [walker.at[0] as f32 * width, (walker.at[1] + 1) as f32 * height];
        let Some((sprite, picture)) =
            walker.sprite.as_deref().and_then(|sprite| Some((sprite, game.pictures.get(&sprite.image)?)))
        else {
            return match walker.stamp {
                Some(stamp) => stamped(Piece { stamp, matrix: [width, 0.0, 0.0, height, left, bottom - height] }),
                None => {
                    html! { text x=(left + width / 2.0) y=(bottom - height / 5.0) font-size=(height * 0.8) { (walker.symbol) } }
                }
            };
        };
        let (across, down) =
            (picture.width / f64::from(sprite.frames), picture.height / sprite.rows.len().max(1) as f64);
        let (tall, (row, is_mirrored)) = (width * (down / across) as f32, sprite.standing(walker.facing));
        let frame = format!("{} {} {across} {down}", f64::from(walker.frame) * across, row as f64 * down);
        html! {
            g transform=[is_mirrored.then(|| format!("matrix(-1 0 0 1 {} 0)", 2.0 * left + width))] {
                svg x=(left) y=(bottom - tall) width=(width) height=(tall) viewBox=(frame) {
                    image href=(self.hosted.picture(&sprite.image)) width=(picture.width) height=(picture.height) {}
                }
            }
        }
    }
}

fn stamped(Piece { stamp, matrix: [a, b, c, d, e, f] }: Piece) -> Markup {
    html! { use href={ "#t" (stamp) } transform={ "matrix(" (a) " " (b) " " (c) " " (d) " " (e) " " (f) ")" } {} }
}
