//! Accepting HTTP connections, with or without TLS, and telling who is at the other end.

mod acme;
mod listener;
mod redirect;
mod sender;
mod tls;

pub use self::acme::{Acme, AcmeSettings};
pub use self::listener::{HttpServer, bind};
pub use self::redirect::redirect_to_https;
pub use self::sender::{Address, Device};
pub use self::tls::{Tls, TlsFiles, client_config};
