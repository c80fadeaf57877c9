//! A stable sort whose code exists once. The standard one is copied for each use, at 5 KB of the site's download a copy.

use std::cmp::Ordering;

pub trait Arrange<T> {
    fn arrange(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn arrange_by<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.arrange(|one, other| key(one).cmp(&key(other)));
    }
}

impl<T> Arrange<T> for Vec<T> {
    fn arrange(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let order = sorted_indexes(self.len(), &|one, other| compare(&self[one], &self[other]));
        let mut items: Vec<Option<T>> = self.drain(..).map(Some).collect();
        self.extend(order.into_iter().filter_map(|index| items[index].take()));
    }
}

#[inline(never)]
fn sorted_indexes(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indexes: Vec<usize> = (0..count).collect();
    indexes.sort_by(|one, other| compare(*one, *other));
    indexes
}

/// Fills a map or set one item at a time, where `collect` would sort them first.
pub fn gather<T, C: Default + Extend<T>>(items: impl IntoIterator<Item = T>) -> C {
    let mut collection = C::default();
    collection.extend(items);
    collection
}
