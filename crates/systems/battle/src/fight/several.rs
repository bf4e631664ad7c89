//! A set of a battle's fighters.

/// A bit for each position, which a battle has far fewer of. They are gone through from the lowest.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Several(u64);

impl Several {
    #[inline]
    pub fn one(at: usize) -> Self {
        Self(1 << (at % 64))
    }

    pub fn add(&mut self, at: usize) {
        self.0 |= Self::one(at).0;
    }

    pub fn has(self, at: usize) -> bool {
        self.0 & Self::one(at).0 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn first(self) -> Option<usize> {
        (self.0 != 0).then(|| self.0.trailing_zeros() as usize)
    }
}

impl FromIterator<usize> for Several {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(all: I) -> Self {
        Self(all.into_iter().fold(0, |bits, at| bits | Self::one(at).0))
    }
}

impl Iterator for Several {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        self.first().inspect(|_| self.0 &= self.0 - 1)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.count_ones() as usize, Some(self.0.count_ones() as usize))
    }
}

impl ExactSizeIterator for Several {}
