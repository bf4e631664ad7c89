//! The page of a game in play. It draws panels by kind, and knows no game.

use maud::{Markup, html};
use talewright_core::{Ended, Entry, Game, Panel, Role, View};
use talewright_host::{Session, Telling};

use super::document;
use crate::site::Hosted;

pub(super) struct Page<'a> {
    pub hosted: &'a Hosted,
    pub telling: Telling,
    view: View,
    serial: String,
}

pub(crate) fn play(hosted: &Hosted, session: &Session, serial: u32, notes: &[String]) -> Markup {
    let mut page = Page { hosted, telling: session.telling(), view: session.view(), serial: serial.to_string() };
    // The line that a conversation is at is shown with its speaker.
    page.telling.paragraphs.pop_if(|last| page.view.speech().is_some_and(|speech| speech.line == *last));
    let (view, game) = (&page.view, &hosted.game);
    let title = view.ending.as_ref().and_then(|ending| ending.title.as_ref()).unwrap_or(&view.title);
    let lists = |is_carried: bool| {
        html! {
            @for panel in view.panels.iter().filter(|_| view.ending.is_none()) {
                @if let Panel::List { role, title, entries, capacity } = panel {
                    @if matches!(role, Role::Inventory | Role::Party | Role::Journal) == is_carried {
                        (page.list(*role, title, entries, *capacity))
                    }
                } @else if let Panel::Roster(roster) = panel {
                    @if is_carried && view.speech().is_none() { (page.roster(roster)) }
                } @else if let (Panel::Arena(arena), false) = (panel, is_carried) { (page.battle(arena))
                } @else if let (Panel::Menu(menu), false) = (panel, is_carried) { (page.menu(&menu.label, &menu.options))
                } @else if let (Panel::Interview(interview), false) = (panel, is_carried) { (page.interview(interview))
                } @else if let (Panel::Atlas(atlas), true) = (panel, is_carried) { (page.atlas(atlas))
                } @else if let (Panel::Hint { text, .. }, false) = (panel, is_carried) { p.empty { (game.fill("Hint: {1}", &[text])) }
                } @else if !is_carried { (page.aim(panel)) }
            }
            @if let Some(walk) = view.walk().filter(|walk| walk.is_free && !is_carried) { (page.compass(walk)) }
        }
    };
    let body = html! {
        main.play {
            @if let Some(arena) = view.arena() { (page.battlefield(arena)) } @else {
                @for panel in &view.panels { (page.picture(panel)) }
                @if let Some(walk) = view.walk() { (page.walk(walk, session.game())) }
            }
            .story {
                header {
                    h1 { (title) }
                    @if view.ending.is_none() {
                        a.skip href="#choices" { (game.word("Skip to the choices")) }
                        a.skip.down href="#carried" { (game.word("Carrying")) " " (view.entries(Role::Inventory).count()) " ↓" }
                    }
                }
                @let mut notes = notes.iter().chain(&page.telling.faults).chain(&view.faults).peekable();
                @if notes.peek().is_some() { .note role="alert" { @for note in notes { p { (note) } } } }
                (page.story())
                @for panel in &view.panels { (page.prompt(panel)) }
                @if let Some(speech) = view.speech() { (page.speech(speech)) }
                @if let Some(ending) = &view.ending { (page.ending(ending)) }
                #choices tabindex="-1" { (lists(false)) }
            }
            #carried tabindex="-1" { (lists(true)) }
        }
    };
    document(Some(hosted), title, body)
}

impl Page<'_> {
    pub(super) fn word<'a>(&'a self, original: &'a str) -> &'a str {
        self.hosted.game.word(original)
    }

    pub(super) fn fill(&self, original: &str, values: &[&dyn std::fmt::Display]) -> String {
        self.hosted.game.fill(original, values)
    }

    pub(super) fn form(&self, command: &str, contents: Markup) -> Markup {
        html! {
            form method="post" action=(self.hosted.base) {
                input type="hidden" name="command" value=(command);
                input type="hidden" name="turn" value=(self.serial);
                (contents)
            }
        }
    }

    /// What has just happened comes first, unless the player has only now arrived.
    fn story(&self) -> Markup {
        let Telling { paragraphs, received, .. } = &self.telling;
        let told = html! {
            @if !paragraphs.is_empty() || !received.is_empty() {
                .told role="status" {
                    @for paragraph in paragraphs { p { (paragraph) } }
                    @for (name, amount) in received {
                        span.change { (if *amount > 0 { self.fill("Gained: {1}", &[name]) } else { self.fill("Gone: {1}", &[name]) })
                            @if amount.abs() > 1 { " × " (amount.abs()) } }
                        " "
                    }
                }
            }
        };
        let is_described = self.view.ending.is_none() && self.view.arena().is_none() || self.telling.describes_first();
        let described = html! {
            @for panel in self.view.panels.iter().filter(|_| is_described) {
                @if let Panel::Prose { paragraphs } = panel {
                    .prose.familiar[!self.telling.describes()] { @for paragraph in paragraphs { p { (paragraph) } } }
                }
            }
        };
        if self.telling.describes_first() {
            html! { (described) (told) }
        } else {
            html! { (told) (described) }
        }
    }

    fn prompt(&self, panel: &Panel) -> Markup {
        let Panel::Prompt { question, verb, suggestion, max_length } = panel else { return Markup::default() };
        self.form(
            verb,
            html! {
                label { (question) input name="words" value=(suggestion) maxlength=(max_length) required autofocus; }
                button.button { (self.word("Begin")) }
            },
        )
    }

    fn ending(&self, ending: &Ended) -> Markup {
        html! {
            section.ending {
                h2 { (if ending.win { self.word("The end. You have won.") } else { self.word("The end. You have lost.") }) }
                form method="post" action={ (self.hosted.base) "new" } {
                    input type="hidden" name="turn" value=(self.serial);
                    button.button { (self.word("Play again")) }
                }
                a href={ (self.hosted.base) "menu" } { (self.word("Load a save")) }
            }
        }
    }

    fn list(&self, role: Role, title: &str, entries: &[Entry], capacity: Option<u32>) -> Markup {
        let is_inventory = role == Role::Inventory;
        if entries.is_empty() && !is_inventory {
            return Markup::default();
        }
        html! {
            section.list.tiles[is_inventory].ways[role == Role::Exits].cast[role == Role::Party] {
                h2 {
                    (title)
                    @if let Some(capacity) = capacity { " (" (self.fill("{1} of {2}", &[&entries.len(), &capacity])) ")" }
                    @if is_inventory && entries.iter().any(|entry| entry.command.is_some()) { " " small { (self.word("Choose a thing to use it")) } }
                }
                @if entries.is_empty() { p.empty { (self.word("Nothing yet.")) } } @else {
                    ul { @for entry in entries { li { (self.entry(role, entry)) } } }
                }
            }
        }
    }

    fn entry(&self, role: Role, entry: &Entry) -> Markup {
        let verb = match role {
            Role::Inventory => self.word("Use"),
            Role::Things => self.word("Take"),
            Role::Party => self.word("Play as"),
            Role::Buy => self.word("Buy"),
            Role::Sell => self.word("Sell"),
            Role::Exits | Role::Actions | Role::Nearby | Role::Words | Role::Journal | Role::Papers => "",
        };
        let face = html! {
            @if let Some(image) = &entry.image { img src=(self.hosted.picture(image)) alt=""; }
            span {
                @if entry.command.is_some() && !verb.is_empty() { span.unseen { (verb) " " } }
                (entry.counted_label())
                @if let Some(note) = &entry.note { " " small { (note) } }
                @for paragraph in entry.description.iter().filter(|_| matches!(role, Role::Journal | Role::Buy)) { " " small { (paragraph) } }
            }
        };
        html! {
            @match &entry.command {
                Some(command) => (self.form(command, html! { button.choice { (face) } })),
                None => .choice.barred[!matches!(role, Role::Inventory | Role::Journal)] { (face) },
            }
            @if role == Role::Inventory && !(entry.description.is_empty() && entry.buttons.is_empty()) {
                details name="thing" {
                    summary { (more(&self.hosted.game, entry)) span.unseen { ": " (entry.label) } }
                    .card {
                        strong { (entry.label) }
                        @for paragraph in &entry.description { p { (paragraph) } }
                        @for button in &entry.buttons { (self.form(&button.command, html! { button.choice { (button.label) } })) }
                    }
                }
            }
        }
    }
}

/// Names what an entry's card holds, such as "Look · Drop".
fn more(game: &Game, entry: &Entry) -> String {
    let verbs = entry
        .buttons
        .iter()
        .map(|button| if button.command.contains(" with ") { game.word("Combine") } else { &button.label });
    let mut words: Vec<&str> =
        (!entry.description.is_empty()).then_some(game.word("Look")).into_iter().chain(verbs).collect();
    words.dedup();
    words.join(" · ")
}
