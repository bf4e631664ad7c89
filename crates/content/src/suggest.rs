//! Finds the name that an author most likely meant.

/// Comparing longer names costs more than a suggestion is worth.
const LONGEST_COMPARED: usize = 80;

/// The closest candidate, if it is close enough to be a slip.
pub fn nearest<'a>(wrong: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if wrong.len() > LONGEST_COMPARED {
        return None;
    }
    let wrong = wrong.to_lowercase();
    let tolerance = (wrong.chars().count() / 3).max(1) + 1;
    let scored = candidates.into_iter().filter(|name| name.len() <= LONGEST_COMPARED).filter_map(|name| {
        let right = name.to_lowercase();
        let lengths = [&wrong, &right].map(|name| name.chars().count());
        let shorter = lengths[0].min(lengths[1]);
        let contained = shorter >= 3 && (right.contains(&wrong) || wrong.contains(&right));
        (contained || lengths[0].abs_diff(lengths[1]) <= tolerance).then_some(())?;
        let distance = strsim::osa_distance(&wrong, &right);
        (contained || distance <= tolerance && distance < shorter.max(2)).then_some((distance, name))
    });
    scored.min_by_key(|&(distance, _)| distance).map(|(_, name)| name)
}

/// A repair for an unknown name: the nearest spelling, or else the choices.
pub fn suggest<'a>(wrong: &str, candidates: impl IntoIterator<Item = &'a str> + Clone) -> Option<String> {
    const LISTED: usize = 20;
    if let Some(name) = nearest(wrong, candidates.clone()) {
        return Some(format!("did you mean `{name}`?"));
    }
    let names: Vec<String> = candidates.into_iter().take(LISTED + 1).map(|name| format!("`{name}`")).collect();
    match names.len() {
        0 => None,
        1 => Some(format!("the only choice is {}", names[0])),
        2..=LISTED => Some(format!("the choices are {}", names.join(", "))),
        _ => Some(format!("the choices include {}", names[..LISTED / 2].join(", "))),
    }
}
