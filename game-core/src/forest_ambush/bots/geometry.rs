//! The board's shape as bit masks. Bit `n` is the point numbered `n`.

pub const SQUARES: usize = 25;
pub const ALL: u32 = (1 << SQUARES) - 1;
pub const CAMPS: u32 = 1 << 6 | 1 << 8 | 1 << 12 | 1 << 16 | 1 << 18;
/// The square of a piece that is face down or gone. Tables have an empty entry for it.
pub const NOWHERE: u8 = 31;

/// The squares one line away.
pub static NEIGHBOURS: [u32; 32] = neighbours();
/// `WITHIN[square][n]`: the squares at most `n + 1` lines away on an empty board.
pub static WITHIN: [[u32; 4]; 32] = within();
/// The square's image under each of the board's eight symmetries.
pub static IMAGES: [[u8; SQUARES]; 8] = images();

/// One square of each kind: corner, next to a corner, mid-edge, outer camp, between camps, centre.
pub const REPRESENTATIVES: [u8; 6] = [0, 1, 2, 6, 7, 12];
/// Which of [`REPRESENTATIVES`] a square is an image of.
#[rustfmt::skip]
pub const KIND: [u8; SQUARES] = [
    0, 1, 2, 1, 0,
    1, 3, 4, 3, 1,
    2, 4, 5, 4, 2,
    1, 3, 4, 3, 1,
    0, 1, 2, 1, 0,
];

pub fn bit(square: u8) -> u32 {
    (1 << square) & ALL
}

/// The numbers of the set bits, lowest first.
pub fn set_bits(mut bits: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as u8)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

const fn neighbours() -> [u32; 32] {
    let mut table = [0; 32];
    let mut pair = 0;
    while pair < SQUARES * SQUARES {
        let (from, to) = (pair / SQUARES, pair % SQUARES);
        let (across, up) = ((from % 5).abs_diff(to % 5), (from / 5).abs_diff(to / 5));
        let touches_camp = CAMPS & (1 << from | 1 << to) != 0;
        if across + up == 1 || (across == 1 && up == 1 && touches_camp) {
            table[from] |= 1 << to;
        }
        pair += 1;
    }
    table
}

const fn within() -> [[u32; 4]; 32] {
    let mut table = [[0; 4]; 32];
    let mut index = 0;
    while index < SQUARES * 4 {
        let (square, reach) = (index / 4, index % 4);
        let nearer = if reach == 0 { 1 << square } else { table[square][reach - 1] };
        let mut other = 0;
        while other < SQUARES {
            if nearer & 1 << other != 0 {
                table[square][reach] |= nearer | NEIGHBOURS[other];
            }
            other += 1;
        }
        index += 1;
    }
    table
}

const fn images() -> [[u8; SQUARES]; 8] {
    let mut table = [[0; SQUARES]; 8];
    let mut index = 0;
    while index < 8 * SQUARES {
        let (symmetry, square) = (index / SQUARES, index % SQUARES);
        let file = if symmetry & 1 == 0 { square % 5 } else { 4 - square % 5 };
        let row = if symmetry & 2 == 0 { square / 5 } else { 4 - square / 5 };
        let image = if symmetry & 4 == 0 { row * 5 + file } else { file * 5 + row };
        table[symmetry][square] = image as u8;
        index += 1;
    }
    table
}
