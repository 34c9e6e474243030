//! A number for each cell, which takes no memory while all of them are 0.

use super::shape::Cell;

#[derive(Clone, Default)]
pub(crate) struct Layer<T> {
    /// Empty, or one for each cell.
    values: Vec<T>,
    /// How many are not 0.
    used: usize,
}

impl<T: Copy + Default + PartialEq> Layer<T> {
    pub fn new(values: Vec<T>) -> Self {
        match values.iter().filter(|&&value| value != T::default()).count() {
            0 => Self::default(),
            used => Self { values, used },
        }
    }

    /// Whether every value is 0.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.used == 0
    }

    #[inline(always)]
    pub fn at(&self, cell: Cell) -> T {
        self.values.get(cell as usize).copied().unwrap_or_default()
    }

    /// Every cell's value, or none at all while each is 0.
    #[inline]
    pub fn values(&self) -> &[T] {
        if self.is_empty() { &[] } else { &self.values }
    }

    /// Sets one value of `cells`, and returns the one that it had.
    #[inline]
    pub fn set(&mut self, cell: Cell, value: T, cells: usize) -> T {
        let old = self.at(cell);
        if old != value {
            if self.values.is_empty() {
                self.values = vec![T::default(); cells];
            }
            self.values[cell as usize] = value;
            self.used =
                self.used + usize::from(old == T::default()) - usize::from(value == T::default());
        }
        old
    }
}
