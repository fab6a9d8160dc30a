//! Reading, building and checking JSON.

use serde_json::Value;

#[track_caller]
pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text")).to_owned()
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

pub fn seat(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

/// One field of each object in a list.
pub fn field_of_each(objects: &Value, field: &str) -> Value {
    list(objects).iter().map(|object| object[field].clone()).collect()
}

/// `object` with these fields added or replaced.
pub fn with(mut object: Value, fields: Value) -> Value {
    object.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    object
}

/// Asserts that `actual` has these fields. It may have others.
#[track_caller]
pub fn assert_has(actual: &Value, expected: Value) {
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(actual.get(field), Some(value), "`{field}` in {actual}");
    }
}
