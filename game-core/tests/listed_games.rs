//! Unlike the unit tests, this sees the crate as the product builds it.

use game_core::GameId;

#[test]
fn the_guides_example_is_not_among_the_products_games() {
    assert_eq!(GameId::from_name("gomoku"), Some(GameId::Gomoku));
    assert_eq!(GameId::from_name("tic-tac-toe"), None);
}
