//! Serves games over HTTP, as pages that need no JavaScript and to the live client.

mod assets;
mod guard;
mod html;
mod keeper;
mod live;
mod pages;
mod routes;
mod sealed;
mod secret;
mod site;

pub use keeper::{Change, Keeper};
pub use secret::Secret;
pub use site::{Reviser, Site};
