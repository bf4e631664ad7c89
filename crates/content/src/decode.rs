//! Turns bytes, as any editor saves them, into text with `\n` line ends, and back.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes UTF-8, UTF-16 with or without a byte-order mark, the encoding that an XML declaration
/// or a PO header names, or else Windows-1252.
pub fn decode(bytes: &[u8]) -> String {
    let (encoding, mark) = form(bytes);
    let text = read_as(encoding, &bytes[mark..]);
    // Some Windows tools still end a file with Ctrl-Z.
    let text = text.trim_end_matches('\u{1a}');
    if text.contains('\r') {
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.to_owned()
    }
}

#[cfg(not(target_family = "wasm"))]
fn read_as<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Cow<'a, str> {
    encoding.decode_without_bom_handling(bytes).0
}

/// An export holds its texts as UTF-8, so its engine need not carry the tables of the older encodings.
#[cfg(target_family = "wasm")]
fn read_as<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Cow<'a, str> {
    let order = if encoding == UTF_16LE { u16::from_le_bytes } else { u16::from_be_bytes };
    match [UTF_16LE, UTF_16BE].contains(&encoding) {
        true => String::from_utf16_lossy(&Vec::from_iter(bytes.as_chunks().0.iter().copied().map(order))).into(),
        false => String::from_utf8_lossy(bytes),
    }
}

/// The encoding, and the length of its byte-order mark.
fn form(bytes: &[u8]) -> (&'static Encoding, usize) {
    Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0))
}

/// The new text of a file, in the encoding and with the line ends that it had. If that encoding lacks a letter, it
/// becomes UTF-8.
pub fn encode_like(old: &[u8], text: &str) -> Vec<u8> {
    if decode(old) == text {
        return old.to_vec();
    }
    let (encoding, mark) = form(old);
    let text = with_line_ends_of(&encoding.decode_without_bom_handling(&old[mark..]).0, text);
    let wide = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let body = match encoding.encode(&text) {
        _ if encoding == UTF_16LE => wide(u16::to_le_bytes),
        _ if encoding == UTF_16BE => wide(u16::to_be_bytes),
        (bytes, _, false) => bytes.into_owned(),
        _ => text.as_bytes().to_vec(),
    };
    [&old[..mark], &body].concat()
}

/// The lines before the first change and after the last keep their own ends, and the others take the commonest.
fn with_line_ends_of(old: &str, text: &str) -> String {
    if !old.contains('\n') && old.contains('\r') {
        return text.replace('\n', "\r");
    }
    let [old, new] = [old, text].map(|text| Vec::from_iter(text.split_inclusive('\n')));
    let is_same = |(old, new): &(&&str, &&str)| old.replace('\r', "") == **new;
    let head = old.iter().zip(&new).take_while(is_same).count();
    let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(is_same).count();
    let count = |end: &str| old.iter().filter(|line| line.ends_with(end)).count();
    let end = if 2 * count("\r\n") > count("\n") { "\r\n" } else { "\n" };
    let changed = new[head..new.len() - tail].concat().replace('\n', end);
    [old[..head].concat(), changed, old[old.len() - tail..].concat()].concat()
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [first, 0, ..] if *first != 0 => UTF_16LE,
        [0, second, ..] if *second != 0 => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => declared(bytes).unwrap_or(WINDOWS_1252),
    }
}

/// The encoding that a PO file's header names.
pub fn po_charset(text: &str) -> Option<&str> {
    let header = text.lines().find(|line| line.starts_with("\"Content-Type:"))?;
    header.split_once("charset=")?.1.split(['\\', '"', ';']).next()
}

fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(4_000)]);
    let in_xml = || {
        let declaration = head.trim_start().strip_prefix("<?xml")?.split("?>").next()?;
        declaration.split_once("encoding")?.1.split(['"', '\'']).nth(1)
    };
    let label = in_xml().or_else(|| po_charset(&head))?;
    // The bytes are known not to be UTF-8 or UTF-16, whatever the label says.
    Encoding::for_label(label.as_bytes()).filter(|encoding| encoding.is_ascii_compatible() && *encoding != UTF_8)
}
