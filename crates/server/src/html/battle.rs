//! A battle, the party and menus within menus, as text and buttons.

use maud::{Markup, html};
use talewright_core::{Arena, Combatant, Menu, Roster};

use super::play::Page;

impl Page<'_> {
    /// The enemies over the background.
    pub(super) fn battlefield(&self, arena: &Arena) -> Markup {
        let enemies = arena.combatants.iter().filter(|one| one.is_enemy && one.hp[0] > 0);
        html! {
            .picture.field style="--ratio:640/400" {
                @if let Some(background) = &arena.background { img src=(self.hosted.picture(background)) alt=""; }
                @for (enemy, strip) in enemies.filter_map(|one| Some((one, one.picture.as_ref()?))) {
                    @let [width, height] = strip.size;
                    svg role="img" aria-label=(enemy.name) viewBox=(format!("0 0 {width} {height}")) style=(format!("width:{}%", width / 6.4)) {
                        image href=(self.hosted.picture(&strip.image)) width=(width * f64::from(strip.frames)) height=(height) {}
                    }
                }
            }
        }
    }

    pub(super) fn battle(&self, arena: &Arena) -> Markup {
        let is_shown = |one: &&Combatant| one.hp[0] > 0 || !one.is_enemy && !one.is_summoned;
        html! {
            @for (is_enemy, title) in [(true, self.word("Enemies")), (false, self.word("Party"))] {
                section.list.fighters {
                    h2 { (title) }
                    ul { @for one in arena.combatants.iter().filter(is_shown).filter(|one| one.is_enemy == is_enemy) {
                        li { meter aria-hidden="true" max=(one.hp[1]) value=(one.hp[0]) {} (one.summary(&self.hosted.game)) }
                    } }
                }
            }
            @match &arena.timing {
                // A page cannot time a press.
                Some(_) => (self.form(arena.timing_commands[0], html! { button.choice { (self.word("Go on without timing")) } })),
                None => (self.menu(&format!("{}: {}", self.fill("Round {1}", &[&arena.round]), arena.menu.label), &arena.menu.options)),
            }
        }
    }

    pub(super) fn menu(&self, title: &str, options: &[Menu]) -> Markup {
        html! { @if !options.is_empty() { section.list.menu { h2 { (title) } (self.options(options)) } } }
    }

    fn options(&self, options: &[Menu]) -> Markup {
        let face = |option: &Menu| {
            let small = option.note.iter().chain(&option.description).chain(&option.barred);
            html! {
                @if let Some(image) = &option.image { img src=(self.hosted.picture(image)) alt=""; }
                span { (option.label) @for words in small { " " small { (words) } } }
            }
        };
        html! {
            ul { @for option in options { li { @match &option.command {
                Some(command) => (self.form(command, html! { button.choice { (face(option)) } })),
                None if option.options.is_empty() => .choice.barred { (face(option)) },
                None => details { summary.choice { (face(option)) } (self.options(&option.options)) },
            } } } }
        }
    }

    pub(super) fn roster(&self, roster: &Roster) -> Markup {
        html! {
            @for member in &roster.members {
                details.member {
                    summary { (member.summary(&self.hosted.game)) }
                    (self.menu(self.word("Equipment"), &member.equipment))
                    (self.menu(self.word("Skills"), &member.skills))
                    (self.menu(&self.fill("Effort: {1} to spend", &[&member.points]), &member.effort))
                }
            }
            (self.menu(self.word("Remedies"), &Vec::from_iter(roster.remedies.iter().map(|(_, menu)| menu.clone()))))
        }
    }
}
