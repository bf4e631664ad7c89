//! Outposts, farms, mines and ruins. Each stands north of its chunk's crossing, and has a yard to the south.

use super::{
    Mark, Tile,
    canvas::{Canvas, Surface, art, tiles_in},
};
use crate::{
    luck::Luck,
    province::{PlaceKind, Province},
};

pub(super) fn build(canvas: &mut Canvas, province: &Province, site: usize, luck: &mut Luck) {
    let place = &province.places[site];
    let found =
        (0..province.canon.goods.len()).filter(|&good| province.canon.goods[good].is_found_at(Some(place.kind)));
    let found = Vec::from_iter(found.clone().chain(found));
    canvas.keep([15..=35, 19..=32 + 2 * (found.len() as u32 / 4)]);
    for (good, index) in found.into_iter().zip(0..) {
        canvas.mark(Mark::Node(good), [[22, 28, 19, 31][index as usize % 4], 31 + 2 * (index / 4)]);
    }
    canvas.mark(Mark::Landmark, [22, 25]);
    for shop in place.shops.clone() {
        [[29, 28], [20, 28], [33, 28]].into_iter().for_each(|at| canvas.mark(Mark::Post(shop), at));
    }
    if !place.shops.is_empty() && place.kind != PlaceKind::Farm {
        canvas.stand([18, 24], art::TENT);
    }
    let (building, litter) = match place.kind {
        PlaceKind::Ruin => return labyrinth(canvas, luck),
        PlaceKind::Farm => (art::FARMHOUSE, [art::HAY, art::HAY, art::WELL]),
        PlaceKind::Mine => (art::MINE, [art::RUBBLE, art::ROCK, art::CRATE]),
        _ => (art::OUTPOST, [art::BARREL, art::CRATE, art::LAMP]),
    };
    canvas.pave([27..=33, 25..=27], Surface::Road);
    canvas.stand([28, 24], building);
    canvas.hang([32, 23], &province.canon.foci[province.guilds[place.ruler].focus].emblem);
    [[33, 24], [34, 23], [27, 24]].into_iter().zip(litter).for_each(|(at, art)| canvas.stand(at, art));
    canvas.mark(Mark::Bundle, [34, 30]);
    match place.kind {
        PlaceKind::Farm => field(canvas, [14 + luck.below(3) as u32, 15 + luck.below(3) as u32], [22, 23]),
        PlaceKind::Outpost => {
            canvas.mark(Mark::Shelf, [22, 31]);
            canvas.mark(Mark::Bench, [28, 31]);
        }
        _ => {}
    }
}

/// From one corner to the other, with a fence on all sides but the south.
pub(super) fn field(canvas: &mut Canvas, [left, top]: Tile, [right, bottom]: Tile) {
    canvas.pave([left + 1..=right - 1, top + 1..=bottom], Surface::Crops);
    (left..=right).for_each(|x| canvas.stand([x, top], art::FENCE_ACROSS));
    (top + 1..=bottom).for_each(|y| [left, right].into_iter().for_each(|x| canvas.stand([x, y], art::FENCE_DOWN)));
}

/// Whatever can appear in it is at a dead end.
fn labyrinth(canvas: &mut Canvas, luck: &mut Luck) {
    const CORNER: Tile = [28, 10];
    const ROOMS: u32 = 7;
    const ENDS: [(Mark, Tile); 5] = [
        (Mark::Wisp, [0, 0]),
        (Mark::Wisp, [6, 0]),
        (Mark::Wisp, [6, 6]),
        (Mark::Wisp, [0, 3]),
        (Mark::Bundle, [3, 3]),
    ];
    let tile = |room: Tile| [0, 1].map(|axis| CORNER[axis] + 2 * room[axis] + 1);
    let neighbours = |[x, y]: Tile| {
        let all = [[x.wrapping_sub(1), y], [x + 1, y], [x, y.wrapping_sub(1)], [x, y + 1]];
        all.into_iter()
            .filter(|room| room.iter().all(|&length| length < ROOMS) && ENDS.iter().all(|end| end.1 != *room))
    };
    let between = |from: Tile, to: Tile| [0, 1].map(|axis| (tile(from)[axis] + tile(to)[axis]) / 2);
    let (mut reached, mut open) = (vec![[1, 6]], vec![[CORNER[0] + 3, CORNER[1] + 2 * ROOMS]]);
    let mut path = reached.clone();
    while let Some(&room) = path.last() {
        match luck.pick(&Vec::from_iter(neighbours(room).filter(|next| !reached.contains(next)))) {
            Some(next) => {
                open.push(between(room, next));
                reached.push(next);
                path.push(next);
            }
            None => _ = path.pop(),
        }
    }
    // Some walls have fallen, which keeps the way short.
    for room in luck.shuffled(reached).into_iter().take(12) {
        open.extend(luck.pick(&Vec::from_iter(neighbours(room))).map(|next| between(room, next)));
    }
    for (mark, room) in ENDS {
        open.extend(luck.pick(&Vec::from_iter(neighbours(room))).map(|next| between(room, next)));
        canvas.mark(mark, tile(room));
    }
    let area = CORNER.map(|start| start..=start + 2 * ROOMS);
    canvas.pave(area.clone(), Surface::Paving);
    for at in tiles_in(area).filter(|at| !open.contains(at)) {
        match [0, 1].map(|axis| (at[axis] - CORNER[axis]) % 2) {
            [1, 1] => {}
            [0, 0] if luck.percent(30) => canvas.stand(at, art::PILLAR),
            _ if luck.percent(8) => canvas.stand(at, art::RUBBLE),
            _ => canvas.stand(at, art::WALLS[luck.below(2)]),
        }
    }
    canvas.stand([20, 21], art::STATUE);
}
