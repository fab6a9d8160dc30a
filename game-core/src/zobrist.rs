//! The fixed random numbers that the searches hash positions with.

/// A table of keys, filled row by row from the SplitMix64 generator.
pub(crate) const fn keys<const COLUMNS: usize, const ROWS: usize>() -> [[u64; COLUMNS]; ROWS] {
    let mut table = [[0; COLUMNS]; ROWS];
    let mut index = 0;
    while index < ROWS * COLUMNS {
        let mut mixed = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        table[index / COLUMNS][index % COLUMNS] = mixed ^ mixed >> 31;
        index += 1;
    }
    table
}
