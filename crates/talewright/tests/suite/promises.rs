//! What a release has offered stays on offer. `UPDATE=1` adds what is new to the frozen lists, and never removes a line.

use std::{collections::BTreeSet, fs, path::PathBuf};

use quote::ToTokens;
use syn::{Attribute, ImplItem, Item, TraitItem, UseTree, Visibility};
use talewright::{Save, Session};

use crate::support::{compile, files_below, root, run};

fn frozen(name: &str) -> PathBuf {
    root().join("crates/talewright/tests/frozen").join(name)
}

#[track_caller]
fn matches_frozen(name: &str, now: &BTreeSet<String>) {
    let text = fs::read_to_string(frozen(name)).unwrap();
    let promised: BTreeSet<String> = text.lines().map(str::to_owned).collect();
    assert_eq!(Vec::from_iter(promised.difference(now)), [""; 0], "these were promised, and have gone or changed");
    if std::env::var_os("UPDATE").is_some() {
        return fs::write(frozen(name), String::from_iter(now.iter().map(|line| format!("{line}\n")))).unwrap();
    }
    assert_eq!(Vec::from_iter(now.difference(&promised)), [""; 0], "to promise these too, run this with UPDATE=1");
}

/// The left-hand column of `--help`, and its defaults and choices. The prose is free to change.
fn usage(command: &str, found: &mut BTreeSet<String>) {
    let help = run(&root(), format!("{command} --help").trim(), "").out;
    assert!(help.contains("Usage:"), "{command}");
    let (mut section, mut term) = ("", "");
    for line in help.lines() {
        let indent = line.len() - line.trim_start().len();
        if indent == 0 && !line.is_empty() {
            section = line;
        } else if indent == 2 || indent == 6 && line.trim_start().starts_with("--") {
            term = line.trim_start().split("  ").next().unwrap();
            found.insert(format!("talewright{command} {term}"));
            if section == "Commands:" && term != "help" {
                usage(&format!("{command} {term}"), found);
            }
        }
        let notes = line.split('[').filter_map(|note| note.split_once(']')?.0.split_once(": "));
        for (kind, values) in notes.filter(|(kind, _)| ["default", "env", "possible values"].contains(kind)) {
            found.extend(values.split(", ").map(|value| format!("talewright{command} {term} [{kind}: {value}]")));
        }
    }
}

#[test]
fn every_command_and_flag_stays() {
    let mut found = BTreeSet::new();
    usage("", &mut found);
    matches_frozen("help.txt", &found);
}

fn names(tree: &UseTree, found: &mut BTreeSet<String>) {
    match tree {
        UseTree::Path(path) => names(&path.tree, found),
        UseTree::Group(group) => group.items.iter().for_each(|tree| names(tree, found)),
        UseTree::Name(name) => drop(found.insert(name.ident.to_string())),
        UseTree::Rename(_) | UseTree::Glob(_) => panic!("the public API is listed name by name"),
    }
}

fn is_public(visibility: &Visibility, attributes: &[Attribute]) -> bool {
    let is_hidden = |attribute: &Attribute| spelt(attribute) == "# [doc (hidden)]";
    matches!(visibility, Visibility::Public(_)) && !attributes.iter().any(is_hidden)
}

fn spelt(tokens: &impl ToTokens) -> String {
    tokens.to_token_stream().to_string().replace(" ,)", ")")
}

/// The name that an item is of, and each thing that it offers.
fn offers(item: &Item) -> Option<(String, Vec<String>)> {
    let typed = |field: &syn::Field| format!("{}: {}", spelt(&field.ident), spelt(&field.ty));
    Some(match item {
        Item::Fn(own) if is_public(&own.vis, &own.attrs) => (own.sig.ident.to_string(), vec![spelt(&own.sig)]),
        Item::Type(own) if is_public(&own.vis, &own.attrs) => (own.ident.to_string(), vec![spelt(&own.ty)]),
        Item::Struct(own) if is_public(&own.vis, &own.attrs) => {
            let fields = own.fields.iter().filter(|field| is_public(&field.vis, &field.attrs));
            (own.ident.to_string(), fields.map(typed).chain(["struct".to_owned()]).collect())
        }
        Item::Enum(own) if is_public(&own.vis, &own.attrs) => {
            let variant =
                |one: &syn::Variant| format!("{} {:?}", one.ident, Vec::from_iter(one.fields.iter().map(typed)));
            (own.ident.to_string(), own.variants.iter().map(variant).collect())
        }
        Item::Trait(own) if is_public(&own.vis, &own.attrs) => {
            let method = |item: &TraitItem| match item {
                TraitItem::Fn(one) if is_public(&own.vis, &one.attrs) => {
                    Some(format!("{}{}", spelt(&one.sig), if one.default.is_some() { " { .. }" } else { "" }))
                }
                _ => None,
            };
            (own.ident.to_string(), own.items.iter().filter_map(method).collect())
        }
        Item::Impl(own) => {
            let syn::Type::Path(of) = &*own.self_ty else { return None };
            let member = |item: &ImplItem| match item {
                ImplItem::Fn(one) if is_public(&one.vis, &one.attrs) => Some(spelt(&one.sig)),
                ImplItem::Const(one) if is_public(&one.vis, &one.attrs) => Some(format!("const {}", one.ident)),
                _ => None,
            };
            (of.path.segments.last()?.ident.to_string(), own.items.iter().filter_map(member).collect())
        }
        _ => return None,
    })
}

#[test]
fn every_public_type_and_function_stays() {
    let parsed = |path: PathBuf| syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap().items;
    let (mut exported, mut found) = (BTreeSet::new(), BTreeSet::new());
    for item in
        ["lib.rs", "sdk.rs"].into_iter().flat_map(|file| parsed(root().join("crates/talewright/src").join(file)))
    {
        match &item {
            Item::Use(own) if is_public(&own.vis, &own.attrs) => names(&own.tree, &mut exported),
            other => exported.extend(offers(other).map(|(name, _)| name)),
        }
    }
    for own in ["talewright", "content", "core", "world", "kit", "host"] {
        let items = files_below(&root().join("crates").join(own).join("src"), ".rs").into_iter().flat_map(parsed);
        for (name, members) in items.filter_map(|item| offers(&item)).filter(|(name, _)| exported.contains(name)) {
            found.extend(members.into_iter().map(|member| format!("{name}: {member}")));
        }
    }
    found.extend(exported);
    matches_frozen("api.txt", &found);
}

#[test]
fn a_frozen_save_of_each_game_opens_whole() {
    for name in talewright::bundled_names() {
        let text = fs::read(frozen(&format!("{name}-1.save"))).unwrap();
        let (game, save) = (compile(&talewright::bundled(&name).unwrap()), Save::from_json(&text).unwrap());
        let (session, notes) = Session::resume(game, &save).unwrap();
        assert!(notes.is_empty() && !session.offers().is_empty(), "{name}: {notes:?}");
        let json = |text: &[u8]| serde_json::from_slice::<serde_json::Value>(text).unwrap();
        assert_eq!(json(session.save().to_json().as_bytes())["zones"], json(&text)["zones"], "{name}");
    }
}
