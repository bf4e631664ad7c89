//! The grammar that no author can see to, because it depends on what fills a gap.

/// Capitalises each sentence, and settles each `a(n)`.
pub(super) fn polish(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    let mut polished: Vec<String> = Vec::with_capacity(words.len());
    for (index, &word) in words.iter().enumerate() {
        let mut word = word.to_owned();
        if let Some(article) = word.strip_suffix("(n)").filter(|article| article.ends_with(['a', 'A'])) {
            let takes_an = words.get(index + 1).is_some_and(|next| starts_with_vowel(next));
            word = format!("{article}{}", if takes_an { "n" } else { "" });
        }
        let follows_stop = polished.last().is_none_or(|last| last.ends_with(['.', '?', '!']) && !last.ends_with(".."));
        polished.push(if follows_stop { capitalised(&word) } else { word });
    }
    polished.join(" ")
}

fn starts_with_vowel(word: &str) -> bool {
    let word = word.to_lowercase();
    let starts = |starts: &[&str]| starts.iter().any(|start| word.starts_with(start));
    starts(&["hour", "honest", "honour", "heir"])
        || starts(&["a", "e", "i", "o", "u"]) && !starts(&["uni", "use", "usu", "eu", "ewe", "one"])
}

pub(crate) fn capitalised(text: &str) -> String {
    let first = text.char_indices().find(|(_, letter)| !matches!(letter, '"' | '\'' | '(' | '“' | '‘'));
    first.map_or(text.to_owned(), |(at, letter)| {
        format!("{}{}{}", &text[..at], letter.to_uppercase(), &text[at + letter.len_utf8()..])
    })
}

/// A name as one word that can be typed.
pub(crate) fn slug(name: &str) -> String {
    let name = name.to_lowercase().replace(['\'', '’'], "");
    let words = name.strip_prefix("the ").unwrap_or(&name).split(|letter: char| !letter.is_alphanumeric());
    let slug = Vec::from_iter(words.filter(|word| !word.is_empty())).join("_");
    if slug.is_empty() { "unnamed".to_owned() } else { slug }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sentences_and_articles_are_settled() {
        let raw = "she is a(n) ostler. a(n) useful one, for a(n) hour... or so.  \"élan!\" he said";
        assert_eq!(polish(raw), "She is an ostler. A useful one, for an hour... or so. \"Élan!\" he said");
    }

    #[test]
    fn names_become_words() {
        assert_eq!(["the Gilt Anvil", "Holt's Folly", "?"].map(slug), ["gilt_anvil", "holts_folly", "unnamed"]);
    }
}
