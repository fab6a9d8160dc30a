//! One person's REST client.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use reqwest::header::HeaderMap;
use reqwest::{Method, RequestBuilder};

use super::{PATIENCE, Server, Value, eventually, json, text};

pub const PASSWORD: &str = "moss and acorns";
pub const PIN: &str = "2580";

/// Where a site answers just now. Each request goes to one at random, as behind a load balancer.
pub type Urls = Arc<Mutex<Vec<String>>>;

#[derive(Clone)]
pub struct Client {
    urls: Urls,
    http: reqwest::Client,
    pub token: Option<String>,
    pub refresh_token: String,
    pub id: String,
}

pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
}

impl Client {
    pub fn new(urls: Urls) -> Self {
        let http = reqwest::Client::builder().no_proxy().timeout(PATIENCE).build().unwrap();
        Self { urls, http, token: None, refresh_token: String::new(), id: String::new() }
    }

    pub fn of(url: String) -> Self {
        Self::new(Arc::new(vec![url].into()))
    }

    pub fn with_session(&self, session: &Value) -> Self {
        Self {
            refresh_token: text(&session["refresh_token"]),
            id: text(&session["user"]["id"]),
            ..self.with_token(&text(&session["access_token"]))
        }
    }

    pub fn with_token(&self, token: &str) -> Self {
        Self { token: Some(token.to_owned()), ..self.clone() }
    }

    /// The same person, at one node.
    pub fn at(&self, node: &Server) -> Self {
        Self { urls: node.anonymous().urls, ..self.clone() }
    }

    pub async fn new_guest(&self) -> Self {
        self.with_session(&self.post("/auth/guest", json!({})).await.created())
    }

    pub fn site(&self) -> String {
        fastrand::choice(&*self.urls.lock()).unwrap().clone()
    }

    /// A request for a path outside the API.
    pub fn at_root(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self.http.request(method, self.site() + path);
        match &self.token {
            Some(token) => request.bearer_auth(token),
            None => request,
        }
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.at_root(method, &format!("/api/v1{path}"))
    }

    pub async fn page(&self, path: &str) -> Answer {
        Answer::to(self.at_root(Method::GET, path)).await
    }

    pub async fn get(&self, path: &str) -> Answer {
        Answer::to(self.request(Method::GET, path)).await
    }

    pub async fn post(&self, path: &str, body: Value) -> Answer {
        Answer::to(self.request(Method::POST, path).json(&body)).await
    }

    pub async fn put(&self, path: &str, body: Value) -> Answer {
        Answer::to(self.request(Method::PUT, path).json(&body)).await
    }

    pub async fn delete(&self, path: &str) -> Answer {
        Answer::to(self.request(Method::DELETE, path)).await
    }

    pub async fn set_email(&self, email: &str) -> Answer {
        self.put("/me/email", json!({"email": email, "password": PASSWORD})).await
    }

    pub async fn register_as(&self, nickname: &str) -> Answer {
        self.post("/auth/register", json!({"nickname": nickname, "password": PASSWORD})).await
    }

    pub async fn rename(&self, nickname: &str) -> Answer {
        self.put("/me/nickname", json!({"nickname": nickname})).await
    }

    pub async fn begin_child_mode(&self) {
        self.put("/me/child-mode", json!({"pin": PIN})).await.ok();
    }

    /// What an administrator does to `user`.
    pub async fn moderate(&self, user: &Client, action: &str, body: Value) -> Answer {
        self.post(&format!("/admin/users/{}/{action}", user.id), body).await
    }

    /// The rows of a CSV, which must have its byte order mark.
    pub async fn csv(&self, path: &str) -> Vec<HashMap<String, String>> {
        let answer = self.get(path).await;
        assert_eq!(answer.header("content-type"), "text/csv; charset=utf-8", "{}", answer.body);
        let text = answer.body.strip_prefix('\u{feff}').unwrap();
        csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
    }

    pub async fn items(&self, path: &str) -> Vec<Value> {
        self.get(path).await.ok()["items"].as_array().unwrap().clone()
    }

    pub async fn login(&self, login: &str, password: &str) -> Answer {
        self.post("/auth/login", json!({"login": login, "password": password})).await
    }
}

impl Answer {
    pub async fn to(request: RequestBuilder) -> Self {
        let response = request.send().await.unwrap();
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        // Not `text`, which would drop a byte order mark.
        let body = String::from_utf8_lossy(&response.bytes().await.unwrap()).into_owned();
        Self { status, headers, body }
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    #[track_caller]
    fn json_with(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.body);
        self.body.parse().unwrap()
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        self.json_with(200)
    }

    #[track_caller]
    pub fn created(&self) -> Value {
        self.json_with(201)
    }

    #[track_caller]
    pub fn done(&self) {
        assert_eq!(self.status, 204, "{}", self.body);
    }

    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) -> Value {
        let problem = self.json_with(status);
        assert_eq!(self.header("content-type"), "application/problem+json");
        assert_eq!((&problem["code"], &problem["status"]), (&json!(code), &json!(status)));
        assert!(problem["detail"].as_str().is_some_and(|detail| !detail.is_empty()));
        problem
    }

    #[track_caller]
    pub fn invalid(&self, field: &str) -> Value {
        let problem = self.refused(422, "invalid");
        assert_eq!(problem["field"], field, "{problem}");
        problem
    }

    #[track_caller]
    pub fn forbidden(&self, reason: &str) {
        assert_eq!(self.refused(403, "forbidden")["reason"], reason);
    }

    #[track_caller]
    pub fn illegal(&self, reason: &str) {
        assert_eq!(self.refused(422, "illegal_action")["reason"], reason);
    }
}

/// Sends a request again for as long as the answer is `unavailable`, as a client should. Requests
/// that queue for one row need this: on a busy machine the last ones outwait MySQL's lock timeout.
pub async fn insist(request: impl AsyncFn() -> Answer) -> Answer {
    let attempt = async || Some(request().await).filter(|answer| answer.status != 503);
    eventually("the server takes the request", attempt).await
}

/// `path` has a query already.
pub async fn all_pages(client: &Client, path: &str) -> Vec<Value> {
    let (mut items, mut cursor) = (Vec::new(), String::new());
    loop {
        let page = client.get(&format!("{path}&cursor={cursor}")).await.ok();
        items.extend(page["items"].as_array().unwrap().clone());
        let Some(next) = page["next"].as_str() else { return items };
        cursor = next.to_owned();
    }
}
