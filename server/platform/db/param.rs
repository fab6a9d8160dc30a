//! The values that travel beside a statement's text.

use sqlx::{Arguments, Encode, Type};

use crate::base::ids::{ClubId, Epoch, MatchId, NodeId, TournamentId, UserId};
use crate::base::time::Timestamp;

/// The value of one `?`.
pub enum Param {
    Null,
    Integer(i64),
    Text(String),
    Bytes(Vec<u8>),
}

macro_rules! params {
    ($($source:ty => |$value:ident| $param:expr,)*) => {$(
        impl From<$source> for Param {
            fn from($value: $source) -> Self {
                $param
            }
        }
    )*};
}

params! {
    i64 => |value| Self::Integer(value),
    u32 => |value| Self::Integer(value.into()),
    usize => |value| Self::Integer(value as i64),
    bool => |value| Self::Integer(value.into()),
    Timestamp => |value| Self::Integer(value.0),
    UserId => |value| Self::Integer(value.0),
    MatchId => |value| Self::Integer(value.0),
    ClubId => |value| Self::Integer(value.0),
    TournamentId => |value| Self::Integer(value.0),
    NodeId => |value| Self::Integer(value.0),
    Epoch => |value| Self::Integer(value.0),
    String => |value| Self::Text(value),
    &str => |value| Self::Text(value.to_owned()),
    Vec<u8> => |value| Self::Bytes(value),
    [u8; 32] => |value| Self::Bytes(value.to_vec()),
}

impl<T: Into<Param>> From<Option<T>> for Param {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

pub(super) fn arguments<A: Arguments>(params: Vec<Param>) -> sqlx::Result<A>
where
    i64: for<'q> Encode<'q, A::Database> + Type<A::Database>,
    Option<i64>: for<'q> Encode<'q, A::Database>,
    String: for<'q> Encode<'q, A::Database> + Type<A::Database>,
    Vec<u8>: for<'q> Encode<'q, A::Database> + Type<A::Database>,
{
    let mut arguments = A::default();
    for param in params {
        match param {
            Param::Null => arguments.add(None::<i64>),
            Param::Integer(value) => arguments.add(value),
            Param::Text(value) => arguments.add(value),
            Param::Bytes(value) => arguments.add(value),
        }
        .map_err(sqlx::Error::Encode)?;
    }
    Ok(arguments)
}
