//! Users, passwords, sessions and tokens.

#[path = "../../../store/activity.rs"]
mod activity;
#[path = "../../caller.rs"]
mod caller;
#[path = "manage.rs"]
mod care;
#[path = "../../../services/jobs/clean_up.rs"]
mod clean_up;
#[path = "../../../store/erasure.rs"]
mod erasure;
#[path = "../../../base/fields.rs"]
mod fields;
#[path = "password_reset.rs"]
mod forgotten;
#[path = "../../../services/guest_names.rs"]
mod guest_names;
#[path = "../../../store/personal_data.rs"]
mod my_data;
#[path = "../../../platform/passwords.rs"]
mod passwords;
#[path = "../../../store/reset_links.rs"]
mod reset_links;
#[path = "../../../platform/secret_token.rs"]
mod secret_token;
#[path = "../../../store/sessions.rs"]
mod sessions;
mod sign_in;
#[path = "../../../platform/tokens.rs"]
mod tokens;
#[path = "../../../store/users.rs"]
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
