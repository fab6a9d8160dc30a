//! Several nodes as one site.

mod across_nodes;
mod redis_faults;
mod site_wide;
mod takeovers;
mod under_load;
