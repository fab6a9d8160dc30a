//! REST and WebSocket. A handler parses, authorises, calls a lower layer and replies.

pub mod body;
pub mod caller;
pub mod csv;
pub mod device;
pub mod docs;
pub mod forms;
pub mod middleware;
pub mod origins;
pub mod query;
pub mod refresh_cookie;
pub mod request_key;
mod route_table;
pub mod router;
pub mod routes;
mod schemas;
pub mod socket;
pub mod state;
pub mod web_client;
