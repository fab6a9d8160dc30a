//! Enums that are stored as their names.

/// Lets a row's field of this type have `#[sqlx(try_from = "String")]`. The type derives `EnumString`.
macro_rules! stored_by_name {
    ($name:ty) => {
        impl TryFrom<String> for $name {
            type Error = strum::ParseError;

            fn try_from(name: String) -> Result<Self, Self::Error> {
                name.parse()
            }
        }
    };
}

pub(crate) use stored_by_name;
