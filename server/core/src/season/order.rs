//! One sort for everything here. The page's module would otherwise hold a copy for each type.

/// What to sort by: the first figure, and then the second.
pub type Merit = (i64, i64);

/// Highest first. Equal items keep their order.
pub fn best_first<T>(items: Vec<T>, merit: &dyn Fn(&T) -> Merit) -> Vec<T> {
    let places = places_of(items.iter().map(merit).collect());
    let mut items = Vec::from_iter(items.into_iter().map(Some));
    places.into_iter().filter_map(|place| items[place].take()).collect()
}

fn places_of(merits: Vec<Merit>) -> Vec<usize> {
    let mut places = Vec::from_iter(0..merits.len());
    places.sort_unstable_by_key(|&place| (std::cmp::Reverse(merits[place]), place));
    places
}
