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
    place_names(&mut atlas);
    atlas
}

/// Puts each settlement's name on the side where less is in its way.
fn place_names(atlas: &mut Atlas) {
    const OFFSET: f32 = 0.055;
    let middle = |route: &Route| {
        [0, 1].map(|axis| route.ends.iter().map(|&end| atlas.landmarks[end as usize].at[axis] / 2.0).sum())
    };
    let mut taken: Vec<([f32; 2], f32)> = atlas.routes.iter().map(|route| (middle(route), 0.02)).collect();
    taken.extend(atlas.landmarks[..SETTLEMENTS].iter().map(|landmark| (landmark.at, 0.02)));
    for landmark in &mut atlas.landmarks[..SETTLEMENTS] {
        let reach = 0.009 * landmark.name.chars().count() as f32;
        let [below, above] = [OFFSET, -OFFSET].map(|offset| [landmark.at[0], landmark.at[1] + offset]);
        let clashes = |[x, y]: [f32; 2]| {
            let near = taken.iter().filter(|(at, own)| (at[0] - x).abs() < reach + own && (at[1] - y).abs() < 0.03);
            near.map(|(_, own)| own).sum::<f32>()
        };
        landmark.is_named_above = clashes(above) < clashes(below) && above[1] > 0.03;
        taken.push((if landmark.is_named_above { above } else { below }, reach));
    }
}
