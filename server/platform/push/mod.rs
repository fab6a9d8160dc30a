//! Web Push: posting an encrypted message to the push service of a browser.

mod client;
mod encryption;
mod services;
mod vapid;

pub use self::client::{PushClient, PushMessage, PushOutcome};
pub use self::encryption::DeviceKeys;
pub use self::services::{Endpoint, PushService};
