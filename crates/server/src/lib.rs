//! Serves games over HTTP: as pages that need no JavaScript, and to the live client, alone or in a shared world.

mod accounts;
mod assets;
mod client;
mod guard;
mod html;
mod keeper;
mod live;
mod metrics;
mod outlet;
mod pages;
mod routes;
mod sealed;
mod secret;
mod server;
mod site;
mod store;
mod world;

pub use accounts::fresh_password;
pub use client::{CLIENT, CLIENT_WORDS};
pub use html::{ICON, STYLE, exported_page, studio_page};
pub use keeper::{Keeper, Kept};
pub use secret::Secret;
pub use server::{Hosting, Server};
pub use site::{Reviser, Site};
pub use store::{Holder, Order, Standing, Store};
