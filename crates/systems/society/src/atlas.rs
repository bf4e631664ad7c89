//! A province as a map shows it.

use talewright_core::{Atlas, Landmark, Power, Route};

use crate::{
    province::{CHUNKS, Link, Place, Province, SETTLEMENTS, distance},
    words::capitalised,
};

/// What is just outside a settlement is moved out from under its mark.
pub(crate) fn on_the_map(province: &Province, chunk: [i32; 2]) -> [f32; 2] {
    let town = province.places[province.nearest_settlement(chunk)].chunk;
    let stretch = [1.0, 3.0, 1.9, 1.4, 1.1].get(distance(town, chunk) as usize).unwrap_or(&1.0);
    [0, 1].map(|axis| (town[axis] as f32 + (chunk[axis] - town[axis]) as f32 * stretch) / CHUNKS as f32)
}

pub(crate) fn of(province: &Province) -> Atlas {
    let canon = &province.canon;
    let mut guilds = Vec::from_iter(0..province.guilds.len());
    guilds.sort_by_key(|&guild| (guild != province.ruler, std::cmp::Reverse(province.settlements_of(guild))));
    let landmark = |place: &Place| Landmark {
        name: place.name.clone(),
        kind: place.kind.name(),
        at: on_the_map(province, place.chunk),
        size: place.kind.size(),
        power: guilds.iter().position(|&guild| guild == place.ruler).unwrap_or_default() as u32,
        ..Landmark::default()
    };
    let route = |link: &Link| Route {
        ends: link.ends.map(|end| end as u32),
        kind: link.kind.name(),
        grade: link.kind as u32,
        fare: link.price,
        via: [0.0; 2],
    };
    let power = |&guild: &usize| {
        let focus = &canon.foci[province.guilds[guild].focus];
        let (name, note) = (capitalised(&province.guilds[guild].name), province.settlements_of(guild).to_string());
        Power { name, colour: focus.colour.clone(), emblem: focus.emblem.image.clone(), note }
    };
    let mut atlas = Atlas {
        name: province.name.clone(),
        colour: canon.landscapes[province.landscape].colour.clone(),
        you: None,
        landmarks: province.places.iter().map(landmark).collect(),
        routes: province.links.iter().map(route).collect(),
        powers: guilds.iter().map(power).collect(),
    };
    find_room(&mut atlas);
    atlas
}

/// Puts each name on the side of its settlement where less is in its way, and then each fare.
fn find_room(Atlas { landmarks, routes, .. }: &mut Atlas) {
    const MARK: f32 = 0.02;
    const NAME_OFFSET: f32 = 0.055;
    // Each is a middle, and how far it reaches to either side.
    let mut taken: Vec<([f32; 2], f32)> = landmarks[..SETTLEMENTS].iter().map(|landmark| (landmark.at, MARK)).collect();
    let clashes = |taken: &[([f32; 2], f32)], [x, y]: [f32; 2], reach: f32| {
        taken.iter().filter(|(at, own)| (at[0] - x).abs() < reach + own && (at[1] - y).abs() < 0.034).count()
    };
    for landmark in &mut landmarks[..SETTLEMENTS] {
        let ([x, y], reach) = (landmark.at, 0.009 * landmark.name.chars().count() as f32);
        let [below, above] =
            [NAME_OFFSET, -NAME_OFFSET].map(|offset| [x.clamp(reach.min(0.5), 1.0 - reach.min(0.5)), y + offset]);
        let [under, over] = [below, above]
            .map(|at| 2 * clashes(&taken, at, reach) + clashes(&taken[..SETTLEMENTS], [x, 2.0 * at[1] - y], MARK));
        landmark.is_named_above = over < under && above[1] > 0.03 || below[1] > 0.98;
        taken.push((if landmark.is_named_above { above } else { below }, reach));
    }
    for route in routes {
        let [from, to] = route.ends.map(|end| landmarks[end as usize].at);
        let [across, down] = [0, 1].map(|axis| to[axis] - from[axis]);
        let length = (across * across + down * down).sqrt();
        let point = |along: f32, aside: f32| {
            [from[0] + across * along - down * aside / length, from[1] + down * along + across * aside / length]
        };
        // A straight line through a third town would look like two links.
        let is_blocked = (2..19).map(|step| point(step as f32 / 20.0, 0.0)).any(|at| {
            let mut others = taken[..SETTLEMENTS].iter().filter(|(other, _)| ![from, to].contains(other));
            others.any(|(other, _)| (0..2).all(|axis| (other[axis] - at[axis]).abs() < 0.025))
        });
        let asides = [0.0, 0.04, -0.04, 0.07, -0.07, 0.11, -0.11].into_iter().skip(if is_blocked { 3 } else { 0 });
        let points = asides.flat_map(|aside| [0.5, 0.4, 0.6].map(|along| point(along, aside)));
        let points = points.filter(|at| at.iter().all(|length| (0.01..0.99).contains(length)));
        route.via = points.min_by_key(|&at| clashes(&taken, at, 0.015)).unwrap_or(point(0.5, 0.0));
        taken.push((route.via, 0.015));
    }
}
