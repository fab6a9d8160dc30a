//! Users, passwords, sessions and tokens.

mod activity;
mod caller;
mod care;
mod clean_up;
mod erasure;
mod fields;
mod forgotten;
mod guest_names;
mod my_data;
mod passwords;
mod reset_links;
mod secret_token;
mod sessions;
mod sign_in;
mod tokens;
pub mod users;

use utoipa_axum::router::OpenApiRouter;

pub use self::activity::Activity;
pub use self::caller::{Admin, Caller};
pub use self::care::NewNickname;
pub use self::clean_up::run as clean_up;
pub use self::erasure::finish_erasures;
pub use self::fields::{Nickname, Password, check_length};
pub use self::passwords::Passwords;
pub use self::sessions::ended_among;
pub use self::tokens::AccessTokens;
pub use self::users::{User, UserId};
use crate::app::App;

pub fn routes() -> OpenApiRouter<App> {
    sign_in::routes().merge(forgotten::routes()).merge(care::routes()).merge(my_data::routes())
}
