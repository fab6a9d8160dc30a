//! Accepting HTTP connections, with or without TLS, and telling who is at the other end.

mod listener;
mod sender;
mod tls;

pub use self::listener::{HttpServer, bind};
pub use self::sender::{Address, Device};
pub use self::tls::{Tls, TlsFiles};
