//! Every route.

use std::sync::Arc;

use axum::routing::get;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::routes::{health, notifications, push, puzzles, site};
use super::socket;
use super::state::AppState;

type Routes = OpenApiRouter<Arc<AppState>>;

pub fn all() -> Routes {
    let api = accounts().merge(matches()).merge(players()).merge(cards()).merge(admin());
    let api = api.merge(friends()).merge(notifications()).merge(clubs()).merge(tournaments());
    Routes::new()
        .nest("/api/v1", api.route("/ws", get(socket::upgrade)))
        .routes(routes!(health::alive))
        .routes(routes!(health::ready))
}

fn accounts() -> Routes {
    use super::routes::accounts::{
        child_mode, email, feedback, looks, manage, my_data, password_reset, progress, pupils,
        records, register, sign_in,
    };
    Routes::new()
        .routes(routes!(register::register))
        .routes(routes!(sign_in::login))
        .routes(routes!(register::guest))
        .routes(routes!(pupils::sign_in_with_code))
        .routes(routes!(pupils::take_over_pupil))
        .routes(routes!(sign_in::refresh))
        .routes(routes!(sign_in::logout))
        .routes(routes!(sign_in::me))
        .routes(routes!(site::describe_site))
        .routes(routes!(password_reset::forgot_password))
        .routes(routes!(password_reset::reset_password))
        .routes(routes!(looks::change_nickname))
        .routes(routes!(looks::change_avatar))
        .routes(routes!(email::change_email))
        .routes(routes!(email::send_confirmation))
        .routes(routes!(email::confirm_email))
        .routes(routes!(child_mode::get_child_mode, child_mode::put_child_mode))
        .routes(routes!(child_mode::end_child_mode))
        .routes(routes!(child_mode::forgot_pin))
        .routes(routes!(child_mode::reset_pin))
        .routes(routes!(manage::change_password))
        .routes(routes!(manage::my_sessions, manage::end_other_sessions))
        .routes(routes!(manage::end_session))
        .routes(routes!(manage::delete_account))
        .routes(routes!(my_data::my_data))
        .routes(routes!(records::my_records))
        .routes(routes!(progress::my_progress, progress::merge_progress))
        .routes(routes!(feedback::send_feedback))
}

fn matches() -> Routes {
    use super::routes::matches::{
        challenges, create, games, joining, lists, offline, play, queue, replay, review, talk,
    };
    Routes::new()
        .routes(routes!(games::list_games))
        .routes(routes!(puzzles::list_puzzles))
        .routes(routes!(create::create_match))
        .routes(routes!(offline::send_offline_match))
        .routes(routes!(play::get_match))
        .routes(routes!(joining::join))
        .routes(routes!(play::act))
        .routes(routes!(play::command))
        .routes(routes!(play::hint))
        .routes(routes!(challenges::decline))
        .routes(routes!(challenges::my_challenges))
        .routes(routes!(challenges::games_with_friend))
        .routes(routes!(lists::my_matches))
        .routes(routes!(lists::user_matches))
        .routes(routes!(lists::lobby))
        .routes(routes!(joining::preview_invite))
        .routes(routes!(replay::get_replay))
        .routes(routes!(review::start_review, review::get_review))
        .routes(routes!(talk::list_phrases))
        .routes(routes!(talk::say))
        .routes(routes!(queue::join_queue, queue::look_at_queue, queue::leave_queue))
        .routes(routes!(queue::accept_bot_offer))
}

fn players() -> Routes {
    use super::routes::players::{blocks, profile, ratings, reports};
    Routes::new()
        .routes(routes!(profile::get_profile))
        .routes(routes!(ratings::leaderboard))
        .routes(routes!(ratings::user_ratings))
        .routes(routes!(ratings::match_ratings))
        .routes(routes!(blocks::my_blocks))
        .routes(routes!(blocks::block, blocks::unblock))
        .routes(routes!(reports::report))
}

fn friends() -> Routes {
    use super::routes::friends::{codes, friendships, settings};
    Routes::new()
        .routes(routes!(friendships::my_friends))
        .routes(routes!(friendships::add_friend, friendships::remove_friend))
        .routes(routes!(codes::my_friend_code, codes::replace_friend_code))
        .routes(routes!(codes::look_up_friend_code))
        .routes(routes!(settings::get_friend_settings, settings::put_friend_settings))
}

fn notifications() -> Routes {
    Routes::new()
        .routes(routes!(notifications::my_notifications))
        .routes(routes!(notifications::read_notifications))
        .routes(routes!(push::get_push_key))
        .routes(routes!(push::get_push, push::put_push, push::delete_push))
}

fn clubs() -> Routes {
    use super::routes::clubs::{export, games, joining, members, pupils, reports, settings};
    Routes::new()
        .routes(routes!(settings::create_club))
        .routes(routes!(settings::my_clubs))
        .routes(routes!(settings::get_club, settings::rename_club))
        .routes(routes!(settings::replace_club_code))
        .routes(routes!(settings::close_club))
        .routes(routes!(joining::preview_club))
        .routes(routes!(joining::join_club))
        .routes(routes!(members::list_members, pupils::add_pupils))
        .routes(routes!(members::remove_member))
        .routes(routes!(members::set_member_role))
        .routes(routes!(pupils::preview_pupils))
        .routes(routes!(pupils::replace_cards))
        .routes(routes!(pupils::rename_pupil))
        .routes(routes!(pupils::hand_over_pupil))
        .routes(routes!(pupils::delete_pupil))
        .routes(routes!(games::club_matches, games::seat_members))
        .routes(routes!(games::end_club_matches))
        .routes(routes!(reports::club_report))
        .routes(routes!(reports::member_matches))
        .routes(routes!(reports::pupil_progress))
        .routes(routes!(reports::club_log))
        .routes(routes!(export::export_club))
}

fn tournaments() -> Routes {
    use super::routes::tournaments::{control, create, entries, reading};
    Routes::new()
        .routes(routes!(create::create_tournament))
        .routes(routes!(reading::get_tournament))
        .routes(routes!(reading::my_tournaments))
        .routes(routes!(entries::join_tournament))
        .routes(routes!(entries::leave_tournament))
        .routes(routes!(entries::enter_players))
        .routes(routes!(entries::remove_player))
        .routes(routes!(control::start_tournament))
        .routes(routes!(control::pause_tournament))
        .routes(routes!(control::resume_tournament))
        .routes(routes!(control::end_tournament))
}

fn cards() -> Routes {
    use super::routes::cards::collection;
    Routes::new()
        .routes(routes!(collection::list_cards))
        .routes(routes!(collection::my_cards))
        .routes(routes!(collection::get_deck, collection::put_deck))
}

/// Each handler takes `Admin` first, so that others are refused before their parameters are read.
fn admin() -> Routes {
    use super::routes::admin::{
        audit_log, dashboard, inbox, matches, moderation, names, site, users,
    };
    Routes::new()
        .routes(routes!(dashboard::stats))
        .routes(routes!(users::list_users))
        .routes(routes!(users::inspect_user))
        .routes(routes!(moderation::ban))
        .routes(routes!(moderation::unban))
        .routes(routes!(moderation::rename))
        .routes(routes!(moderation::unlock_name))
        .routes(routes!(moderation::reset_users_pin))
        .routes(routes!(names::list_refused_names))
        .routes(routes!(site::get_site, site::change_site))
        .routes(routes!(moderation::reset_users_password))
        .routes(routes!(moderation::set_role))
        .routes(routes!(moderation::name_club_maker))
        .routes(routes!(matches::live_matches))
        .routes(routes!(matches::matches_of_user))
        .routes(routes!(matches::abort_match))
        .routes(routes!(inbox::list_feedback))
        .routes(routes!(inbox::resolve_feedback))
        .routes(routes!(inbox::list_reports))
        .routes(routes!(inbox::resolve_report))
        .routes(routes!(inbox::reopen_feedback))
        .routes(routes!(inbox::reopen_report))
        .routes(routes!(audit_log::read_audit_log))
}
