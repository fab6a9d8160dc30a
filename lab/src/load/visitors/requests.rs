//! The routes that anyone may use, and the dearest honest request for each.

use std::fmt;
use std::sync::LazyLock;

use reqwest::Method;
use serde_json::{Value, json};

use super::account::{self, Account, PASSWORD};
use crate::Result;
use crate::client::made_up_nickname;

const API: &str = "/api/v1";
pub const SOCKET: &str = "/api/v1/ws";
/// What the server's description leaves out. The script is the largest file.
const UNDESCRIBED: [&str; 6] =
    ["/", "/sw.js", "/docs/swagger-ui-bundle.js", "/openapi.json", "/asyncapi.json", SOCKET];
const DECK: [&str; 5] =
    ["bamboo-beetle", "hearth-cat", "moon-rabbit", "sprout-rabbit", "spark-mouse"];
const NEW_ID: &str = "NEW_ID";

/// Written once, since it takes the visitor as long as it takes the server to read it.
static LONGEST_LOG: LazyLock<String> = LazyLock::new(|| account::longest_log(NEW_ID).to_string());

pub struct Route {
    pub method: Method,
    /// With its parameters in braces.
    pub pattern: String,
    takes_body: bool,
    pub needs_token: bool,
}

/// Every route outside the console. They come from the server, so that a new one is not forgotten.
pub fn open_routes(description: &Value) -> Result<Vec<Route>> {
    let file = |pattern: &str| Route {
        method: Method::GET,
        pattern: pattern.to_owned(),
        takes_body: false,
        needs_token: false,
    };
    let mut routes = Vec::from(UNDESCRIBED.map(file));
    let paths = description["paths"].as_object().ok_or("the description has no paths")?;
    for (pattern, operations) in paths.iter().filter(|(pattern, _)| !pattern.contains("/admin/")) {
        for (method, operation) in operations.as_object().into_iter().flatten() {
            routes.push(Route {
                method: method.to_uppercase().parse()?,
                pattern: pattern.clone(),
                takes_body: operation.get("requestBody").is_some(),
                // A club's tournament is not found without one.
                needs_token: operation["security"] == json!([{"token": []}])
                    || pattern.contains("/tournaments/"),
            });
        }
    }
    Ok(routes)
}

impl Route {
    fn name(&self) -> &str {
        self.pattern.trim_start_matches(API)
    }

    /// Whether it would take the account away from the other routes.
    pub fn needs_spare_guest(&self) -> bool {
        matches!(
            (self.method.as_str(), self.name()),
            ("POST", "/me/delete") | ("PUT", "/me/child-mode")
        )
    }

    pub fn makes_guest(&self) -> bool {
        self.name() == "/auth/guest"
    }

    pub fn path(&self, account: &Account, other: &Account) -> String {
        let name = self.name();
        let id = match name.split('/').nth(1) {
            Some("matches") if name.ends_with("/replay") || name.ends_with("/review") => {
                &account.long_match
            }
            Some("matches") => &account.live_match,
            Some("clubs") => &account.club,
            // Ending it would take it away from the other routes.
            Some("tournaments") if !name.ends_with("/end") => &account.tournament,
            _ => &other.id,
        };
        let path = self.pattern.replace("{id}", id).replace("{code}", &account.code);
        let is_about_pupil = name.starts_with("/clubs/") && !name.ends_with("/delete");
        let path =
            path.replace("{user}", if is_about_pupil { &account.pupils[0] } else { &other.id });
        path.replace("{game}", "fantasy-kill") + "?limit=200&game=gomoku"
    }

    pub fn body(&self, account: &Account, other: &Account) -> Result<Option<String>> {
        if !self.takes_body {
            return Ok(None);
        }
        let unique = format!("{:x}", fastrand::u64(..));
        let body = match self.name() {
            "/matches/offline" => return Ok(Some(LONGEST_LOG.replacen(NEW_ID, &unique, 1))),
            "/auth/register" | "/me/nickname" => {
                json!({"nickname": made_up_nickname(), "password": PASSWORD})
            }
            // Most of these are for a name that has since changed, which costs the same hash.
            "/auth/login" => json!({"login": account.nickname, "password": PASSWORD}),
            "/auth/refresh" => json!({"refresh_token": account.refresh_token}),
            "/auth/logout" => json!({"refresh_token": unique}),
            "/auth/forgot" | "/me/email" => {
                json!({"email": format!("{unique}@example.com"), "password": PASSWORD})
            }
            "/auth/confirm-email" | "/auth/reset" | "/auth/reset-pin" => {
                json!({"token": unique, "password": PASSWORD, "pin": "2580"})
            }
            "/me/password" => json!({"password": PASSWORD, "new_password": PASSWORD}),
            "/me/child-mode" | "/me/child-mode/end" => json!({"pin": "2580"}),
            "/me/delete" | "/me/friends/{user}" => json!({}),
            "/me/friend-settings" => json!({"friends_may_watch": fastrand::bool()}),
            "/me/notifications/read" => json!({"up_to": u32::MAX}),
            // It is refused, since a benchmark must not make the server post to a real service.
            "/me/push" => {
                json!({"endpoint": "https://push.invalid/", "keys": {"p256dh": "", "auth": ""}})
            }
            "/me/avatar" => json!({"avatar": fastrand::choice(["fox", "cat"])}),
            "/me/deck" => json!({"cards": DECK}),
            "/me/progress" => json!({"items": most_stars()}),
            "/feedback" => json!({"message": unique.repeat(100)}),
            "/reports" => json!({"user_id": other.id, "reason": "other"}),
            "/queue" => json!({"game": "dou-dizhu"}),
            "/matches" => json!({"game": "dou-dizhu", "seats": ["me", "bot:hard", "bot:hard"]}),
            "/matches/join" => json!({"code": account.code}),
            "/matches/{id}/actions" => json!({"seq": 0, "action": "h8"}),
            "/matches/{id}/commands" => {
                json!({"command": fastrand::choice(["offer_pause", "resume"])})
            }
            "/matches/{id}/talk" => json!({"phrase": "hello"}),
            // It is wrong, and costs the same hash as a right one.
            "/auth/code" | "/clubs/join" => json!({"code": "AAAAAAAAAA"}),
            "/auth/hand-over" => json!({"token": unique, "password": PASSWORD, "pin": "2580"}),
            "/clubs" | "/clubs/{id}" | "/clubs/{id}/members/{user}/name" => {
                json!({"name": "Class"})
            }
            "/clubs/{id}/close" => json!({"delete_pupils": false}),
            "/clubs/{id}/members" | "/clubs/{id}/preview" => account::class_list(),
            "/clubs/{id}/members/{user}/role" => json!({"role": "leader"}),
            "/clubs/{id}/cards" | "/tournaments/{id}/players" => {
                json!({"user_ids": account.pupils})
            }
            "/clubs/{id}/matches" => json!({"game": "fantasy-kill", "user_ids": account.pupils}),
            "/clubs/{id}/matches/end" => json!({"matches": [account.live_match]}),
            "/tournaments" => account::tournament(&account.club),
            _ => return Err(format!("the visitors have no body for {self}").into()),
        };
        Ok(Some(body.to_string()))
    }
}

fn most_stars() -> Vec<Value> {
    let star = |number: u32| json!({"game": "gomoku", "kind": "puzzle", "id": number.to_string(), "stars": 3});
    (0..500).map(star).collect()
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.method, self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_open_route_has_a_request() {
        let description = include_str!("../../../../web/openapi.json").parse().unwrap();
        let word = || "word".to_owned();
        let account = Account {
            id: word(),
            nickname: word(),
            token: word(),
            refresh_token: word(),
            long_match: word(),
            live_match: word(),
            code: word(),
            club: word(),
            pupils: vec![word()],
            tournament: word(),
        };
        let routes = open_routes(&description).unwrap();
        assert!(routes.len() > 60);
        for route in routes {
            assert!(!route.path(&account, &account).contains('{'), "{route}");
            assert_eq!(route.body(&account, &account).unwrap().is_some(), route.takes_body);
        }
    }
}
