//! What one user or address may ask for, and what an overloaded server turns away.

mod caps;
mod limiter;
mod overload;
mod rates;
mod site_wide;

pub use self::caps::{Cap, CapPermit};
pub use self::limiter::Limits;
pub use self::overload::Overload;
pub use self::rates::Limit;
