//! The cheapest way to pair as many as possible, by the blossom algorithm.

/// More than any sum of costs, so that one more pair is always worth it.
const WORTH_OF_A_PAIR: i64 = 1 << 50;
/// The algorithm's time grows with the cube of this. Those further apart in rank should not meet
/// anyway, and half a block is still far more than the opponents whom anyone has had.
const LARGEST_BLOCK: usize = 200;

/// Pairs places in `0..count`, which are in order of rank. `cost` is given the lower place first,
/// and is `None` for two who may not meet.
pub fn cheapest(
    count: usize,
    mut cost: impl FnMut(usize, usize) -> Option<i64>,
) -> Vec<[usize; 2]> {
    let blocks = count.div_ceil(LARGEST_BLOCK);
    // Each block but the last has an even size, so that none leaves a player over.
    let start_of = |block| if block == blocks { count } else { (count * block / blocks) & !1 };
    let mut pairs = Vec::new();
    for block in 0..blocks {
        let (start, size) = (start_of(block), start_of(block + 1) - start_of(block));
        let mut weights = vec![0; size * size];
        for one in 0..size {
            for other in one + 1..size {
                let weight = cost(start + one, start + other).map(|cost| WORTH_OF_A_PAIR - cost);
                weights[one * size + other] = weight.unwrap_or(0);
            }
        }
        let mates = integer_blossom::max_weight_matching(&weights, size);
        for (one, mate) in mates.into_iter().enumerate() {
            pairs.extend(mate.filter(|&other| other > one).map(|it| [start + one, start + it]));
        }
    }
    pairs
}
