//! The peer of the `pairs` row: a cell-by-cell loop with a bit-mask mex.
//!
//! It is given every advantage short of vectors and symmetry: the amounts 1, 2 and 3 are
//! constants, a cell is stored as its mask, and the four rows kept are padded to need no tests.

use std::hint::black_box;

/// Makes the benchmark run this loop alone, so that it is measured as a process like the others.
pub const FLAG: &str = "--plain-pairs";
pub const CELL: (usize, usize) = (20_000, 19_999);

pub fn run() {
    let (a, b) = black_box(CELL);
    let mut rows: [Vec<u32>; 4] = std::array::from_fn(|_| vec![0; b + 4]);
    for _ in 0..=a {
        rows.rotate_right(1);
        let [row, up1, up2, up3] = &mut rows;
        fill_row(row, up1, up2, up3);
    }
    println!("{}", rows[0][b + 3].trailing_zeros());
}

#[inline(never)]
fn fill_row(row: &mut [u32], up1: &[u32], up2: &[u32], up3: &[u32]) {
    let above =
        (up1.array_windows::<4>().zip(up2.array_windows::<4>())).zip(up3.array_windows::<4>());
    let mut left = [0; 3];
    for (cell, ((up1, up2), up3)) in row[3..].iter_mut().zip(above) {
        let earlier = up1[3] | up2[3] | up3[3] | up1[2] | up2[1] | up3[0];
        let seen = earlier | left[2] | left[1] | left[0];
        *cell = !seen & (seen + 1);
        left = [*cell, left[0], left[1]];
    }
}
