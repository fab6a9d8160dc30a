//! Making friends, and reading the inbox.

use reqwest::Method;

use super::{Answer, Client, PIN, Value, json, text};

impl Client {
    /// Asks or accepts, with no body.
    pub async fn add_friend(&self, other: &Client) -> Answer {
        Answer::to(self.request(Method::PUT, &format!("/me/friends/{}", other.id))).await
    }

    pub async fn add_friend_with(&self, other: &Client, form: Value) -> Answer {
        self.put(&format!("/me/friends/{}", other.id), form).await
    }

    pub async fn remove_friend(&self, other: &Client) {
        self.delete(&format!("/me/friends/{}", other.id)).await.done();
    }

    pub async fn block(&self, other: &Client) -> Answer {
        Answer::to(self.request(Method::PUT, &format!("/me/blocks/{}", other.id))).await
    }

    /// Asks by the other's code, and the other accepts. Either may be a child.
    pub async fn befriend(&self, other: &Client) {
        let form = json!({"pin": PIN, "code": other.friend_code().await});
        self.add_friend_with(other, form).await.ok();
        assert_eq!(other.add_friend_with(self, json!({"pin": PIN})).await.ok()["status"], "friend");
    }

    pub async fn friend_code(&self) -> String {
        text(&self.get("/me/friend-code").await.ok()["code"])
    }

    /// The other's item in this user's list of friends, or null.
    pub async fn friend(&self, other: &Client) -> Value {
        let friends = self.items("/me/friends?limit=200").await;
        friends.into_iter().find(|it| it["user_id"] == other.id).unwrap_or_default()
    }

    pub async fn let_friends_watch(&self, allowed: bool) {
        self.put("/me/friend-settings", json!({"friends_may_watch": allowed})).await.ok();
    }

    /// Newest first.
    pub async fn notifications(&self) -> Vec<Value> {
        self.items("/me/notifications").await
    }

    pub async fn unread(&self) -> Value {
        self.get("/me/notifications").await.ok()["unread"].take()
    }
}
