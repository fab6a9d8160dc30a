//! Accepting HTTP connections, with or without TLS, and telling who is at the other end.

mod acme;
mod address;
mod listener;
mod redirect;
mod tls;

pub use self::acme::{Acme, AcmeSettings};
pub use self::address::Address;
pub use self::listener::{HttpServer, bind};
pub use self::redirect::redirect_to_https;
pub use self::tls::{Tls, TlsFiles, client_config};
