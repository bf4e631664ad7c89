//! The land between settlements: roads, woods, ponds, and what can be gathered.

use talewright_core::Heading;

use super::{
    CROSSING, Mark, Plan, Tile,
    canvas::{Canvas, Surface, art, tiles_in},
    sites,
};
use crate::{
    luck::{Luck, Whim},
    province::{CHUNK, Province},
};

const LAST: u32 = CHUNK - 1;

/// Smooth, from 0 to 100, and the same from either side of a chunk's edge.
fn noise(whim: Whim, [x, y]: [usize; 2], spacing: usize) -> i32 {
    let corner = |right: usize, down: usize| whim.of(x / spacing + right).of(y / spacing + down).score();
    let mix = |from: i32, to: i32, along: usize| from + (to - from) * (along % spacing) as i32 / spacing as i32;
    mix(mix(corner(0, 0), corner(1, 0), x), mix(corner(0, 1), corner(1, 1), x), y)
}

/// A chunk with its roads. Its two outer rings stay clear, so that one can leave and arrive anywhere along an edge.
pub(super) fn outdoors(province: &Province, chunk: [i32; 2], surface: Surface, is_straight: bool) -> Canvas {
    let mut canvas = Canvas::new([CHUNK; 2], &province.canon.landscapes[province.landscape].sheet);
    for side in [0..=1, LAST - 1..=LAST] {
        canvas.keep([side.clone(), 0..=LAST]);
        canvas.keep([0..=LAST, side]);
    }
    canvas.keep([CROSSING[0]..=CROSSING[0], 0..=LAST]);
    for heading in Heading::among(province.roads(chunk)) {
        let axis = usize::from(heading.offset()[0] == 0);
        let (middle, is_back) = (CROSSING[axis], heading.offset()[axis] < 0);
        let whim = province.whim.of(chunk[0] as usize).of(chunk[1] as usize).of(heading as usize);
        let mut last = 0;
        for along in if is_back { 0..=middle } else { middle - 1..=LAST } {
            // It is straight at both its ends, where it meets others.
            let freedom = (along.min(LAST - along).min(along.abs_diff(middle)) as i32 - 2).clamp(0, 8);
            let bend = if is_straight { 0 } else { (noise(whim, [along as usize, 0], 9) - 50) * freedom / 90 };
            let [low, high] = [bend.min(last) - 1, bend.max(last) + axis as i32]
                .map(|by| CROSSING[1 - axis].saturating_add_signed(by));
            canvas.pave(if axis == 0 { [along..=along, low..=high] } else { [low..=high, along..=along] }, surface);
            last = bend;
        }
    }
    canvas
}

/// Fills whatever has not been kept clear.
pub(super) fn overgrow(mut canvas: Canvas, province: &Province, chunk: [i32; 2], luck: &mut Luck) -> Plan {
    let (landscape, [water, wood, sort]) =
        (&province.canon.landscapes[province.landscape], ["water", "wood", "trees"].map(|part| province.whim.on(part)));
    let in_province = |at: Tile| [0, 1].map(|axis| chunk[axis] as usize * CHUNK as usize + at[axis] as usize);
    let inland = || tiles_in([3..=LAST - 3, 3..=LAST - 3]);
    // A pond is made of squares of four tiles with a bank round them, so that it has no slivers.
    let is_wet = |&[x, y]: &Tile| {
        noise(water, in_province([x, y]), 9) > 92 - landscape.ponds * 3 / 4
            && tiles_in([x - 1..=x + 2, y - 1..=y + 2]).all(|at| canvas.is_spare(at))
    };
    for [x, y] in Vec::from_iter(inland().filter(is_wet)) {
        canvas.pave([x..=x + 1, y..=y + 1], Surface::Water);
    }
    for at in tiles_in([2..=LAST - 2, 2..=LAST - 2]) {
        let depth = noise(wood, in_province(at), 8) - (88 - landscape.woods);
        if !canvas.is_spare(at) {
        } else if luck.percent((depth * 3).clamp(1, 55)) {
            let kind =
                if luck.percent(80) { noise(sort, in_province(at), 14) as u32 / 18 % 4 } else { luck.below(4) as u32 };
            canvas.stand(at, art::tree(kind));
        } else if luck.percent(if depth > -8 { 7 } else { 2 }) {
            canvas.stand(at, art::small(luck.weighted([5, 3, 2, 1, 1].into_iter()) as u32));
        }
    }
    canvas.turf(luck);
    canvas.finish(CROSSING)
}

pub(super) fn draw(province: &Province, chunk: [i32; 2], site: Option<usize>, luck: &mut Luck) -> Plan {
    const EACH: usize = 3;
    let mut canvas = outdoors(province, chunk, Surface::Road, site.is_some());
    match site {
        Some(site) => sites::build(&mut canvas, province, site, luck),
        None if province.roads(chunk) != 0 => {
            canvas.keep([21..=24, 23..=26]);
            canvas.mark(Mark::Signpost, [22, 24]);
        }
        None => {}
    }
    // Each node has a clear ring round it, and a clear line from there to the track down the middle.
    let mut glades = luck.shuffled(tiles_in([0..=10, 0..=10]).map(|at| at.map(|step| 5 + 4 * step)));
    glades.retain(|&[x, y]| site.is_none() || !(9..=39).contains(&y) || x < 12);
    glades.retain(|&at| canvas.is_spare(at) && at[0].abs_diff(22) + at[1].abs_diff(24) > 3);
    glades.sort_by_key(|&[x, y]| (x.abs_diff(CROSSING[0]) + y.abs_diff(CROSSING[1])) / 16);
    let wild = (0..province.canon.goods.len()).filter(|&good| province.canon.goods[good].is_found_at(None));
    for (good, [x, y]) in (0..EACH).flat_map(|_| wild.clone()).zip(glades) {
        let to = if site.is_some() && x < 12 { 1 } else { CROSSING[0] };
        canvas.keep([x - 1..=x + 1, y - 1..=y + 1]);
        canvas.keep([x.min(to)..=x.max(to), y..=y]);
        canvas.mark(Mark::Node(good), [x, y]);
    }
    overgrow(canvas, province, chunk, luck)
}
