//! Stable insertion sorts, for short lists.
//!
//! Each use of the standard library's sorts compiles to several kilobytes of its own, and the
//! browser's module has a budget.

pub(crate) fn sort<T: Ord>(items: &mut [T]) {
    for next in 1..items.len() {
        let mut at = next;
        while at > 0 && items[at - 1] > items[at] {
            items.swap(at - 1, at);
            at -= 1;
        }
    }
}

/// Works out each key once, in the items' order, and none if there is nothing to compare.
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut Vec<T>, mut key_of: impl FnMut(&T) -> K) {
    if items.len() < 2 {
        return;
    }
    let mut keys = Vec::with_capacity(items.len());
    for item in std::mem::replace(items, Vec::with_capacity(items.len())) {
        let key = key_of(&item);
        let at = keys.partition_point(|earlier| *earlier <= key);
        keys.insert(at, key);
        items.insert(at, item);
    }
}

#[cfg(test)]
mod tests {
    use crate::seed::SeededRng;

    #[test]
    fn both_agree_with_the_standard_library() {
        let mut rng = SeededRng::from_number(1);
        for length in 0..60 {
            let mut ours: Vec<usize> = (0..length).map(|_| rng.below(50)).collect();
            let mut standard = ours.clone();
            super::sort_by_key(&mut ours, |it| it % 7);
            standard.sort_by_key(|it| it % 7);
            assert_eq!(ours, standard);
            super::sort(&mut ours);
            standard.sort_unstable();
            assert_eq!(ours, standard);
        }
    }
}
