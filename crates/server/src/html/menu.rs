//! Saving, loading and starting again.

use maud::{Markup, html};
use talewright_core::{GameOption, OptionKind, Value};
use talewright_host::Setup;

use super::document;
use crate::site::Hosted;

pub(crate) fn menu(hosted: &Hosted, setup: &Setup, serial: Option<u32>) -> Markup {
    let body = html! {
        main.sheet {
            h1 { "Your game" }
            p { "It is saved after every turn. " a href=(hosted.base) { "Back to the game" } }
            section {
                h2 { "Keep a copy" }
                p { "A save file opens in any browser, and in the terminal." }
                a.button href={ (hosted.base) "save" } download { "Download my save" }
            }
            (replacements(hosted, setup, serial))
        }
    };
    document(Some(hosted), "Menu", body)
}

/// The two forms that replace a player's game.
pub(crate) fn replacements(hosted: &Hosted, setup: &Setup, serial: Option<u32>) -> Markup {
    let turn = html! { @if let Some(serial) = serial { input type="hidden" name="turn" value=(serial); } };
    html! {
        section {
            h2 { "Load a save" }
            form method="post" action={ (hosted.base) "load" } enctype="multipart/form-data" {
                (turn)
                label { "Save file" input type="file" name="save" required; }
                button.button { "Replace my game with this save" }
            }
        }
        section {
            h2 { "Start again" }
            form method="post" action={ (hosted.base) "new" } {
                (turn)
                @for option in &hosted.game.options {
                    @let chosen = setup.options.iter().find(|(id, _)| *id == option.id);
                    label { (option.label) (field(option, chosen.map_or(&option.default, |(_, value)| value))) }
                }
                button.button { "Replace my game with a new game" }
            }
            @if serial.is_some() && !hosted.game.options.is_empty() {
                form method="post" action={ (hosted.base) "new" } {
                    (turn)
                    button.button name="same" value="true" { "Restart, with everything as it was" }
                }
            }
        }
    }
}

fn field(option: &GameOption, value: &Value) -> Markup {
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
        OptionKind::Boolean => select(&[("true", "Yes"), ("false", "No")]),
        OptionKind::Choice(choices) => select(&choices.iter().map(|choice| (&**choice, &**choice)).collect::<Vec<_>>()),
    }
}
