//! Views from outside, as the engine gets them.

use super::*;

fn midgame() -> (Value, usize, Value) {
    let choices = json!({"walls": true, "elements": "cycle", "open": false});
    let state = random_state(&choices, 3, &mut SeededRng::from_number(4));
    (choices, state.turn(), json!(state.view(Viewer::Seat(state.turn()))))
}

#[test]
fn a_view_needs_none_of_its_derived_fields() {
    let (choices, seat, mut view) = midgame();
    for field in ["scores", "bonuses", "played", "won", "prizes"] {
        view.as_object_mut().unwrap().remove(field).unwrap();
    }
    let sight = setup(&choices).sight(seat, &view).unwrap();
    assert_eq!((sight.turn(), sight.legal().len()), (Some(seat), 4 * 6));
    assert!(sight.choose(crate::Level::Hard, &crate::Effort::new(1)).is_some());
}

#[test]
fn an_impossible_view_is_refused_with_its_fault() {
    let (choices, seat, view) = midgame();
    let (hand, weak) = (format!("/hands/{seat}"), card("1111"));
    let cell = format!("/board/{}", view["board"].as_object().unwrap().keys().next().unwrap());
    let five_cells = json!({"a1": "fire", "a2": "fire", "a3": "fire", "b1": "fire", "b2": "fire"});
    let faults = [
        (format!("{hand}/0/top"), json!(11), "1 to 10, not 11"),
        (format!("{cell}/card/left"), json!(0), "1 to 10, not 0"),
        (format!("{hand}/0/element"), json!("wind"), "unknown variant `wind`"),
        (format!("{hand}/0"), Value::Null, "its own hand"),
        (hand, json!([weak]), "add up to ten"),
        ("/hands".into(), json!([[weak], vec![&weak; 6]]), "differ by one"),
        (format!("{cell}/owner"), json!(2), "0 or 1"),
        ("/walls/top/owner".into(), json!(2), "0 or 1"),
        ("/walls".into(), Value::Null, "four walls"),
        ("/cells".into(), json!({"d4": "fire"}), "a1 to c3"),
        ("/cells".into(), five_cells, "at most four"),
        ("/round".into(), json!(2), "sudden_death"),
        ("/prizes".into(), json!(vec![&weak; 5]), "trade: one"),
    ];
    for (path, value, fault) in faults {
        let mut broken = view.clone();
        *broken.pointer_mut(&path).unwrap() = value;
        let refusal = setup(&choices).sight(seat, &broken).err().expect(fault).to_string();
        assert!(refusal.contains(fault), "{path}: {refusal}");
    }
}

#[test]
fn a_seat_brings_exactly_five_sound_cards_or_is_lent_some() {
    let deal = |deck| setup(&json!({})).deal(&Seed::from_bytes([0; 32]), &[deck]).map(drop);
    assert_eq!([deal(json!(vec![card("1A1A"); 5])), deal(Value::Null)], [Ok(()), Ok(())]);
    assert!(deal(json!(vec![card("1A1A"); 4])).is_err());
    assert!(deal(json!(vec![card("0A1A"); 5])).is_err());
}
