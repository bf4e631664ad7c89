//! A settlement's streets, its square, and the fronts of its shops.

use super::{
    CROSSING, Mark, Plan, Tile,
    canvas::{Canvas, Surface, art, tiles_in},
    sites, wild,
};
use crate::words::phrase;
use crate::{
    data::Calling,
    luck::Luck,
    province::{Province, Sort},
};

/// The tiles on which a town's buildings can stand, from the first to be built on. The first two face the square.
fn lots(province: &Province, place: usize) -> Vec<Tile> {
    let whim = province.whim.of(place).on("lots");
    let all = [9, 17, 25, 35, 43].into_iter().flat_map(|y| [3, 10, 17, 29, 36, 43].map(|x| [x, y]));
    let mut lots: Vec<Tile> = all.filter(|lot| ![[17, 35], [29, 35]].contains(lot)).collect();
    // Each town sprawls in a direction of its own.
    let heart = [0, 1].map(|axis| CROSSING[axis] - 6 + whim.of(axis).below(9) as u32);
    lots.sort_by_cached_key(|&[x, y]| {
        let away = x.abs_diff(heart[0]) + y.abs_diff(heart[1]) + whim.of(x as usize).of(y as usize).below(9) as u32;
        (![[17, 25], [29, 25]].contains(&[x, y]), away)
    });
    lots
}

/// The tile in front of a shop's door.
pub(crate) fn doorstep(province: &Province, shop: usize) -> Tile {
    let place = province.shops[shop].place;
    let [x, y] = lots(province, place)[shop - province.places[place].shops.start];
    [x + 2, y + 1]
}

/// Such as "north-east of the square".
pub(crate) fn bearing_of(province: &Province, shop: usize) -> String {
    let [x, y] = doorstep(province, shop);
    let side = [(0..=12, "west"), (38..=50, "east")].into_iter().find(|(range, _)| range.contains(&x));
    let end = [(0..=18, "north"), (44..=50, "south")].into_iter().find(|(range, _)| range.contains(&y));
    match Vec::from_iter(end.into_iter().chain(side).map(|(_, word)| word)).join("-") {
        bearing if bearing.is_empty() => "on the square".to_owned(),
        bearing => phrase!(province.canon, "{1} of the square", bearing),
    }
}

pub(super) fn draw(province: &Province, index: usize, luck: &mut Luck) -> Plan {
    let place = &province.places[index];
    let street = if place.kind.size() > 1 { Surface::Paving } else { Surface::Road };
    let mut canvas = wild::outdoors(province, place.chunk, street, true);
    let (lots, built) = (lots(province, index), place.shops.len() + 2 + luck.below(4));
    for (&[x, y], shop) in lots.iter().take(built).zip(place.shops.start..) {
        canvas.pave([x.min(24)..=(x + 4).max(26), y + 1..=y + 2], street);
        canvas.pave([24..=26, y.min(CROSSING[1]) + 1..=y.max(CROSSING[1]) + 2], street);
        canvas.keep([x - 1..=x + 5, y - 4..=y + 3]);
        if luck.percent(70) {
            let clutter = [art::CRATE, art::BARREL, art::TUB, art::TUB, art::LAMP, art::small(1)];
            canvas.stand([if luck.percent(50) { x - 1 } else { x + 5 }, y], clutter[luck.below(clutter.len())]);
        }
        if place.shops.contains(&shop) {
            front(&mut canvas, province, shop, [x, y]);
        } else {
            canvas.stand([x, y], art::COTTAGE);
        }
    }
    square(&mut canvas, place.kind.size(), luck);
    for &[x, y] in lots.iter().skip(built) {
        if luck.percent(35) && tiles_in([x..=x + 4, y - 4..=y]).all(|at| canvas.is_spare(at)) {
            sites::field(&mut canvas, [x, y - 4], [x + 4, y]);
        }
    }
    wild::overgrow(canvas, province, place.chunk, luck)
}

fn front(canvas: &mut Canvas, province: &Province, index: usize, [x, y]: Tile) {
    let (shop, canon) = (&province.shops[index], &province.canon);
    let building = match province.calling(index) {
        Calling::Inn => art::INN,
        _ if shop.sort == Sort::Hub => art::HUB,
        _ => art::building(province.whim.of(index).on("roof").below(6) as u32),
    };
    canvas.stand([x, y], building);
    canvas.block([x + 2, y], false);
    canvas.mark(Mark::Door(index), [x + 2, y]);
    canvas.hang([x + 1, y], &canon.trades[shop.trade].sign);
    if let Some(guild) = shop.state.guild {
        canvas.hang([x + 3, y], &canon.foci[province.guilds[guild].focus].emblem);
    }
    [4, 0, 3, 1].into_iter().for_each(|along| canvas.mark(Mark::Post(index), [x + along, y + 2]));
}

fn square(canvas: &mut Canvas, size: u32, luck: &mut Luck) {
    canvas.keep([16..=34, 26..=37]);
    canvas.pave([17..=33, 26..=34], Surface::Paving);
    match size as usize + luck.below(2) {
        1 => canvas.stand([25, 32], art::WELL),
        2 if luck.percent(50) => canvas.stand([25, 32], art::STATUE),
        _ => canvas.stand([24, 32], art::FOUNTAIN),
    }
    for y in [30, 33].into_iter().take(size as usize + luck.below(2)) {
        canvas.stand([17, y], art::stall(luck.below(2) as u32));
    }
    [[23, 25], [27, 25], [22, 34], [28, 34]].into_iter().for_each(|at| canvas.stand(at, art::LAMP));
    let tree = art::tree(luck.below(4) as u32);
    [[18, 35], [20, 35], [30, 35], [32, 35]].into_iter().for_each(|at| canvas.stand(at, tree));
    canvas.stand([31, 32], art::COACH);
    canvas.mark(Mark::Coach, [30, 32]);
    canvas.mark(Mark::Landmark, [22, 29]);
    canvas.mark(Mark::Signpost, [28, 29]);
    for at in [[22, 31], [27, 31], [20, 32], [31, 29], [20, 29], [33, 29], [27, 33], [22, 33]] {
        canvas.mark(Mark::Resident, at);
    }
}
