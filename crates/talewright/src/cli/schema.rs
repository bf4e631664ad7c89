//! The XSD of a game's definitions, made from what each system registers.

use std::fmt::Write;

use talewright_core::{Grammar, Shape};

use crate::cli::{Exit, Failure, open, output};

pub const FILE: &str = "talewright.xsd";
/// What makes an editor use it, on the `<game>` of a file beside it.
pub const LINK: &str =
    r#"xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="talewright.xsd""#;

/// Each shape once, in the order in which they are found. Its position names its type.
pub fn all_shapes(grammar: &Grammar) -> Vec<&'static Shape> {
    let (mut all, mut open) =
        (Vec::<&Shape>::new(), Vec::from_iter(grammar.definitions.iter().chain(&grammar.effects).rev().copied()));
    while let Some(shape) = open.pop() {
        if !all.iter().any(|known| std::ptr::eq(*known, shape)) {
            all.push(shape);
            open.extend(shape.children.iter().rev());
        }
    }
    all
}

/// The positions of the shapes that can stand in an element. Of two with one name, the first counts.
pub fn children<'a>(all: &[&Shape], own: impl Iterator<Item = &'a &'static Shape>) -> Vec<usize> {
    let mut found: Vec<usize> = Vec::new();
    for shape in own {
        if found.iter().all(|&known| all[known].name != shape.name) {
            found.extend(all.iter().position(|known| std::ptr::eq(*known, *shape)));
        }
    }
    found
}

pub fn children_of(grammar: &Grammar, all: &[&Shape], shape: &Shape) -> Vec<usize> {
    children(all, shape.children.iter().chain(grammar.effects.iter().filter(|_| shape.has_effects)))
}

pub fn xsd(grammar: &Grammar) -> String {
    let all = all_shapes(grammar);
    let choice = |positions: Vec<usize>| {
        let element = |&at: &usize| format!("<xs:element name=\"{0}\" type=\"{0}.{at}\"/>", all[at].name);
        let elements: String = positions.iter().map(element).collect();
        format!("<xs:choice minOccurs=\"0\" maxOccurs=\"unbounded\">{elements}</xs:choice>")
    };
    let mut text = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- `talewright schema > {FILE}` writes this afresh. -->\n\
         <xs:schema xmlns:xs=\"http://www.w3.org/2001/XMLSchema\">\n\
         <xs:element name=\"game\"><xs:complexType>{}</xs:complexType></xs:element>\n",
        choice(children(&all, grammar.definitions.iter()))
    );
    for (at, shape) in all.iter().enumerate() {
        let inner = children_of(grammar, &all, shape);
        // With nothing inside, only a mixed element may hold a line break.
        let is_mixed = shape.has_prose || inner.is_empty();
        _ = write!(text, "<xs:complexType name=\"{}.{at}\" mixed=\"{is_mixed}\">", shape.name);
        text.extend((!inner.is_empty()).then(|| choice(inner)));
        let optional = shape.optional.iter().filter(|name| !shape.required.contains(name));
        for (name, usage) in
            shape.required.iter().map(|name| (name, "required")).chain(optional.map(|name| (name, "optional")))
        {
            _ = write!(text, "<xs:attribute name=\"{name}\" type=\"xs:string\" use=\"{usage}\"/>");
        }
        text.extend(shape.is_open.then_some("<xs:anyAttribute processContents=\"skip\"/>"));
        text += "</xs:complexType>\n";
    }
    text + "</xs:schema>"
}

pub fn run() -> Result<Exit, Failure> {
    output::say(xsd(&open::engine().grammar()));
    Ok(Exit::Success)
}
