//! Serves games over HTTP, as pages that need no JavaScript.

mod guard;
mod html;
mod keeper;
mod pages;
mod sealed;
mod secret;
mod site;

pub use keeper::{Change, Keeper};
pub use secret::Secret;
pub use site::Site;
