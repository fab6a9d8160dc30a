use serde_json::json;

use super::setup;

#[test]
fn a_view_from_outside_is_read_unless_it_is_impossible() {
    let sight = |a1, b1| {
        setup().sight(0, &json!({"cells": [a1, b1, null, null, null, null, null, null, null]}))
    };
    assert_eq!(sight(0, 1).unwrap().legal(), ["c1", "a2", "b2", "c2", "a3", "b3", "c3"]);
    for (b1, cause) in [(0, "take turns"), (2, "0 or 1")] {
        let error = sight(0, b1).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
