use super::*;
use crate::ranks;

#[test]
fn a_worked_swiss_has_these_points_and_tie_breaks() {
    use Outcome::{Bye, Draw, ForfeitWin, Void, Win};
    let pairings = vec![
        played(1, &[0, 1], Win),
        played(1, &[2, 3], Draw),
        played(1, &[4], Bye),
        played(2, &[4, 0], Draw),
        played(2, &[1, 2], ForfeitWin),
        played(2, &[3], Bye),
        played(3, &[0, 3], Void),
    ];
    let scores = History { players: 5, pairings }.scores();
    let totals = scores.iter().map(|it| {
        [it.half_points as f64 / 2.0, it.buchholz as f64 / 2.0, it.sonneborn_berger as f64 / 4.0]
    });
    let expected =
        [[1.5, 2.5, 1.75], [1.0, 2.0, 0.5], [0.5, 2.5, 0.75], [1.5, 0.5, 0.25], [1.5, 1.5, 0.75]];
    assert_eq!(Vec::from_iter(totals), expected);
    assert_eq!([scores[1].wins, scores[1].draws, scores[1].losses], [1, 0, 1]);
}

#[test]
fn equals_share_a_rank() {
    assert_eq!(ranks(&[(3, 1), (5, 0), (3, 1), (3, 0), (-2, 9)]), [2, 1, 2, 4, 5]);
}
