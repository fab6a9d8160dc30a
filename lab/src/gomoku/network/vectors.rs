//! Arithmetic on short vectors. It is inlined, so that it takes its caller's vector instructions.
//!
//! Each function works on a copy. The compiler would otherwise fear that the vectors overlap, and go
//! through them a number at a time.

#[inline(always)]
pub fn add<const N: usize>(totals: &mut [f32; N], terms: &[f32; N]) {
    add_scaled(totals, terms, 1.0);
}

#[inline(always)]
pub fn add_scaled<const N: usize>(totals: &mut [f32; N], terms: &[f32; N], factor: f32) {
    let mut copy = *totals;
    for (total, term) in copy.iter_mut().zip(terms) {
        *total += term * factor;
    }
    *totals = copy;
}

#[inline(always)]
pub fn add_products<const N: usize>(totals: &mut [f32; N], one: &[f32; N], other: &[f32; N]) {
    let mut copy = *totals;
    for at in 0..N {
        copy[at] += one[at] * other[at];
    }
    *totals = copy;
}

/// In eight running sums, which the compiler may keep in one vector.
#[inline(always)]
pub fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (one, other) in one.chunks(8).zip(other.chunks(8)) {
        for (lane, (one, other)) in lanes.iter_mut().zip(one.iter().zip(other)) {
            *lane += one * other;
        }
    }
    lanes.iter().sum()
}

#[inline(always)]
pub fn clip<const N: usize>(values: &mut [f32; N], most: f32) {
    for value in values {
        *value = value.clamp(0.0, most);
    }
}

#[inline(always)]
pub fn set_to_clipped_sum<const N: usize>(sums: &mut [f32; N], terms: [&[f32; N]; 4], most: f32) {
    let mut copy = [0.0; N];
    for (at, sum) in copy.iter_mut().enumerate() {
        *sum = (terms[0][at] + terms[1][at] + terms[2][at] + terms[3][at]).clamp(0.0, most);
    }
    *sums = copy;
}

/// Zeroes the slopes of the outputs that were clipped.
#[inline(always)]
pub fn drop_clipped<const N: usize>(slopes: &mut [f32; N], outputs: &[f32; N], most: f32) {
    let mut copy = *slopes;
    for (slope, &output) in copy.iter_mut().zip(outputs) {
        *slope = if (output > 0.0) & (output < most) { *slope } else { 0.0 };
    }
    *slopes = copy;
}
