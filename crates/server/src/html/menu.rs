//! Saving, loading and starting again.

use maud::{Markup, html};
use talewright_core::{Game, GameOption, OptionKind, Value};
use talewright_host::Setup;

use super::document;
use crate::site::Hosted;

pub(crate) fn menu(hosted: &Hosted, setup: &Setup, serial: Option<u32>) -> Markup {
    let body = html! {
        main.sheet {
            h1 { (hosted.game.word("Your game")) }
            p { (hosted.game.word("It is saved after every turn.")) " " a href=(hosted.base) { (hosted.game.word("Back to the game")) } }
            section {
                h2 { (hosted.game.word("Keep a copy")) }
                p { (hosted.game.word("A save file opens in any browser, and in the terminal.")) }
                a.button href={ (hosted.base) "save" } download { (hosted.game.word("Download my save")) }
            }
            @if hosted.languages.len() > 1 {
                section {
                    h2 { (hosted.game.word("Language")) }
                    form.onward method="post" action={ (hosted.base) "language" } {
                        @for language in &hosted.languages {
                            button.choice name="language" value=(language) aria-pressed=(*language == hosted.game.manifest.language) { (language) }
                        }
                    }
                }
            }
            (replacements(hosted, setup, serial))
        }
    };
    document(Some(hosted), hosted.game.word("Menu"), body)
}

/// The two forms that replace a player's game.
pub(crate) fn replacements(hosted: &Hosted, setup: &Setup, serial: Option<u32>) -> Markup {
    let turn = html! { @if let Some(serial) = serial { input type="hidden" name="turn" value=(serial); } };
    html! {
        section {
            h2 { (hosted.game.word("Load a save")) }
            form method="post" action={ (hosted.base) "load" } enctype="multipart/form-data" {
                (turn)
                label { (hosted.game.word("Save file")) input type="file" name="save" required; }
                button.button { (hosted.game.word("Replace my game with this save")) }
            }
        }
        section {
            h2 { (hosted.game.word("Start again")) }
            form method="post" action={ (hosted.base) "new" } {
                (turn)
                @for option in &hosted.game.options {
                    @let chosen = setup.options.iter().find(|(id, _)| *id == option.id);
                    label { (option.label) (field(&hosted.game, option, chosen.map_or(&option.default, |(_, value)| value))) }
                }
                button.button { (hosted.game.word("Replace my game with a new game")) }
            }
            @if serial.is_some() && !hosted.game.options.is_empty() {
                form method="post" action={ (hosted.base) "new" } {
                    (turn)
                    button.button name="same" value="true" { (hosted.game.word("Restart, with everything as it was")) }
                }
            }
        }
    }
}

fn field(game: &Game, option: &GameOption, value: &Value) -> Markup {
    let (name, value) = (format!("option-{}", option.id), value.to_string());
    let select = |choices: &[(&str, &str)]| {
        html! {
            select name=(name) {
                @for (choice, label) in choices { option value=(choice) selected[*choice == value] { (label) } }
            }
        }
    };
    match &option.kind {
        OptionKind::Number { min, max } => {
            html! { input type="number" name=(name) min=(min) max=(max) value=(value) required; }
        }
        OptionKind::Boolean => select(&[("true", game.word("Yes")), ("false", game.word("No"))]),
        OptionKind::Choice(choices) => {
            select(&choices.iter().map(|choice| (&**choice, game.word(choice))).collect::<Vec<_>>())
        }
    }
}
