//! A conversation, as text and buttons.

use maud::{Markup, html};
use talewright_core::Speech;

use super::play::Page;

impl Page<'_> {
    pub(super) fn speech(&self, speech: &Speech) -> Markup {
        let button = |command: &str, label: &str, is_first: bool| {
            self.form(command, html! { button.choice autofocus[is_first] { (label) } })
        };
        let first = speech.answers.iter().position(|answer| answer.command.is_some());
        html! {
            section.speech aria-label=(self.word("Conversation")) {
                @if let Some(portrait) = &speech.portrait { img src=(self.hosted.picture(portrait)) alt=""; }
                p role="status" {
                    @if let Some(speaker) = &speech.speaker { strong.speaker { (speaker) span.unseen { ": " } } }
                    @for run in &speech.runs {
                        span.b[run.styles.iter().any(|style| style == "b")].i[run.styles.iter().any(|style| style == "i")] { (run.text) }
                    }
                    @if speech.pause.is_some() { span.i { (self.word("A moment passes.")) } }
                }
                ul {
                    @for (index, answer) in speech.answers.iter().enumerate() {
                        li { @match &answer.command {
                            Some(command) => (button(command, &answer.label, Some(index) == first)),
                            None => .choice.barred { (answer.label) span.unseen { " (" (self.word("not available")) ")" } },
                        } }
                    }
                    @if let Some([next, _, skip]) = speech.onward {
                        li.onward { (button(next, self.word("Next"), true)) (button(skip, self.word("Skip"), false)) }
                    }
                }
            }
        }
    }
}
