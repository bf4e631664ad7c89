//! Sets of a variable's values.

use smallvec::{SmallVec, smallvec};

type Ranges = SmallVec<[(u32, u32); 2]>;

/// Sorted, disjoint, half-open ranges of positions in a domain.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Values(Ranges);

impl Values {
    pub fn one(value: u32) -> Self {
        Self(smallvec![(value, value + 1)])
    }

    pub fn range(start: u32, end: u32) -> Self {
        Self::of_ranges(smallvec![(start, end)])
    }

    fn of_ranges(mut ranges: Ranges) -> Self {
        ranges.retain(|(start, end)| start < end);
        ranges.sort_unstable();
        ranges.dedup_by(|next, kept| {
            let touches = next.0 <= kept.1;
            kept.1 = if touches { kept.1.max(next.1) } else { kept.1 };
            touches
        });
        Self(ranges)
    }

    pub fn ranges(&self) -> &[(u32, u32)] {
        &self.0
    }

    pub fn iter(&self) -> impl Iterator<Item = u32> + '_ {
        self.0.iter().flat_map(|&(start, end)| start..end)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The value, if there is exactly one.
    pub fn only(&self) -> Option<u32> {
        if let [(start, end)] = self.0[..] { (end == start + 1).then_some(start) } else { None }
    }

    pub fn contains(&self, value: u32) -> bool {
        self.0.get(self.0.partition_point(|&(_, end)| end <= value)).is_some_and(|&(start, _)| start <= value)
    }

    pub fn union(&self, other: &Self) -> Self {
        if self == other {
            return self.clone();
        }
        Self::of_ranges(self.0.iter().chain(&other.0).copied().collect())
    }

    pub fn complement(&self, size: u32) -> Self {
        let starts = [0].into_iter().chain(self.0.iter().map(|range| range.1));
        Self::of_ranges(starts.zip(self.0.iter().map(|range| range.0).chain([size])).collect())
    }

    pub fn intersection(&self, other: &Self) -> Self {
        let overlaps = self.0.iter().flat_map(|&(start, end)| {
            let rest = &other.0[other.0.partition_point(|range| range.1 <= start)..];
            rest.iter().take_while(move |range| range.0 < end).map(move |range| (start.max(range.0), end.min(range.1)))
        });
        Self(overlaps.collect())
    }
}

impl FromIterator<u32> for Values {
    fn from_iter<I: IntoIterator<Item = u32>>(values: I) -> Self {
        Self::of_ranges(values.into_iter().map(|value| (value, value + 1)).collect())
    }
}
