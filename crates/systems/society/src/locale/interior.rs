//! The inside of a shop. Its odd rows and its middle column are aisles, which nothing stands in.

use super::{
    DOORWAY, Mark, Plan,
    canvas::{Canvas, Layer, tiles_in},
};
use crate::{
    data::Calling,
    luck::Luck,
    province::{Province, Sort},
};

const RIGHT: u32 = 14;
const BOTTOM: u32 = 10;

pub(super) fn draw(province: &Province, index: usize, luck: &mut Luck) -> Plan {
    let (shop, canon) = (&province.shops[index], &province.canon);
    let (trade, is_inn) = (&canon.trades[shop.trade], province.calling(index) == Calling::Inn);
    let is_stone = shop.sort == Sort::Hub || is_inn || luck.percent(35);
    let (floor, wall) = (if is_stone && !is_inn { 2 } else { 0 }, if is_stone { 12 } else { 9 });
    let mut canvas = Canvas::new([RIGHT + 1, BOTTOM + 1], &canon.setting.interior);
    for at in tiles_in([0..=RIGHT, 0..=BOTTOM]) {
        let column = match at {
            [7, BOTTOM] => floor,
            [0 | RIGHT, _] | [_, 0 | BOTTOM] => 8,
            [7, 1] if is_stone => 15,
            [3 | 11, 1] => wall + 2,
            [_, 1] => wall + u32::from(luck.percent(30)),
            _ => floor + u32::from(luck.percent(25)),
        };
        canvas.put(Layer::Ground, at, [column, 0, 1, 1]);
        canvas.block(at, column >= 8);
    }
    canvas.put(Layer::Litter, [7, BOTTOM], [7, 0, 1, 1]);
    canvas.put(Layer::Litter, [6, 7], [4, 0, 3, 1]);
    [4, 8].into_iter().for_each(|x| canvas.stand([x, 4], [0, 1, 3, 1]));
    canvas.hang([5, 1], &trade.sign);
    shop.state
        .guild
        .into_iter()
        .for_each(|guild| canvas.hang([9, 1], &canon.foci[province.guilds[guild].focus].emblem));
    let sides = (4..BOTTOM).flat_map(|y| [[1, y], [RIGHT - 1, y]]);
    for at in [1, 3, 4, 10, 11, 13].map(|x| [x, 2]).into_iter().chain(sides) {
        if let Some(column) = luck.pick(&trade.furniture).filter(|_| luck.percent(if at[1] == 2 { 90 } else { 55 })) {
            canvas.stand(at, [column, 1, 1, 1]);
        }
    }
    for (x, y) in [(3, 6), (10, 8)].into_iter().take(if is_inn { 2 } else { 0 }) {
        canvas.stand([x, y], [3, 1, 1, 1]);
        canvas.stand([x + 1, y], [4, 1, 1, 1]);
    }
    canvas.mark(Mark::WayOut, [7, BOTTOM]);
    canvas.mark(Mark::Shelf, [2, 2]);
    canvas.mark(Mark::Bench, [12, 2]);
    let staff = [[7, 4], [11, 6], [5, 8], [8, 2], [2, 8], [5, 6], [9, 8], [9, 6], [6, 2], [12, 6], [5, 2], [9, 2]];
    staff.into_iter().for_each(|at| canvas.mark(Mark::Post(index), at));
    for at in [[2, 6], [12, 8], [3, 8], [10, 6], [6, 6], [8, 8], [6, 8], [8, 6]] {
        canvas.mark(if is_inn { Mark::Resident } else { Mark::Post(index) }, at);
    }
    canvas.finish(DOORWAY)
}
