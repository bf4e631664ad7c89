//! The pages that say why a request did nothing.

use axum::{
    http::StatusCode,
    response::{IntoResponse, Response},
};
use maud::Markup;

use crate::{guard, html, site::Hosted};

pub(crate) struct Trouble(StatusCode, Markup);

impl IntoResponse for Trouble {
    fn into_response(self) -> Response {
        guard::page(self.0, self.1)
    }
}

impl Trouble {
    pub fn new(hosted: Option<&Hosted>, status: StatusCode, title: &str, advice: &str) -> Self {
        Self(status, html::message(hosted, title, &[advice.to_owned()], None))
    }

    pub fn not_found() -> Self {
        Self::new(None, StatusCode::NOT_FOUND, "Nothing here", "There is no page at this address.")
    }

    pub fn bad_form(hosted: &Hosted, status: StatusCode) -> Self {
        let advice = match status {
            StatusCode::PAYLOAD_TOO_LARGE => "It is larger than the limit of 64 KiB. Your game is unchanged.",
            _ => "It is not one of this game's forms. Your game is unchanged.",
        };
        Self::new(Some(hosted), status, "That form cannot be read", advice)
    }

    pub fn impossible(hosted: &Hosted, cause: &str) -> Self {
        let text = [format!("{cause}. Your game is unchanged.")];
        let choices = html::replacements(hosted, &Default::default(), None);
        Self(StatusCode::BAD_REQUEST, html::message(Some(hosted), "That option cannot be used", &text, Some(choices)))
    }

    pub fn no_cookie(hosted: &Hosted) -> Self {
        let advice = "Your game is kept in one cookie, and your browser sent none. Allow cookies for this site.";
        Self::new(Some(hosted), StatusCode::BAD_REQUEST, "This game needs a cookie", advice)
    }

    pub fn unopened(hosted: &Hosted, cause: &str) -> Self {
        let text = [
            format!("Your game could not be opened, because {cause}."),
            "Nothing has been changed. If the server is put right, your game will be here again. Or you can replace it:"
                .to_owned(),
        ];
        let choices = html::replacements(hosted, &Default::default(), None);
        Self(
            StatusCode::BAD_REQUEST,
            html::message(Some(hosted), "Your saved game cannot be opened", &text, Some(choices)),
        )
    }
}
