//! A conversation by topics, and a province's map.

use maud::{Markup, html};
use talewright_core::{Atlas, Interview, Menu};

use super::play::Page;

impl Page<'_> {
    /// Its answer has been told with the rest of the turn.
    pub(super) fn interview(&self, interview: &Interview) -> Markup {
        let topics: Vec<Menu> = interview.topics.iter().chain([&interview.leave]).cloned().collect();
        html! {
            section.speech aria-label=(self.word("Conversation")) {
                @if let Some(portrait) = &interview.portrait { img src=(self.hosted.picture(portrait)) alt=""; }
                p { strong.speaker { (interview.name) } (interview.about.join(". ")) }
            }
            (self.menu(self.word("Replies"), &interview.replies))
            (self.menu(self.word("Topics"), &topics))
            @if let Some([label, verb]) = &interview.search {
                (self.form(verb, html! { label { (label) input name="words" maxlength="100" required; } button.button { (self.word("Ask")) } }))
            }
        }
    }

    pub(super) fn atlas(&self, atlas: &Atlas) -> Markup {
        html! {
            section.list {
                h2 { (self.word("Rulers and fares")) }
                ul { @for line in atlas.lines() { li { .choice { span { small { (line) } } } } } }
            }
        }
    }
}
