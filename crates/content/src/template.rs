//! A text with named gaps, as a translator sees it: `{name}` is a gap, and a doubled brace shows one.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Template {
    /// One more than the gaps.
    pub words: Vec<String>,
    pub gaps: Vec<String>,
}

impl Template {
    pub fn plain(text: &str) -> Self {
        Self { words: vec![text.to_owned()], gaps: Vec::new() }
    }

    /// `None` if a brace has no partner.
    pub fn read(text: &str) -> Option<Self> {
        let (mut read, mut letters) = (Self::plain(""), text.chars().peekable());
        while let Some(letter) = letters.next() {
            match letter {
                '{' | '}' if letters.next_if_eq(&letter).is_some() => read.words.last_mut()?.push(letter),
                '}' => return None,
                '{' => {
                    let (mut name, mut quote) = (String::new(), None);
                    while let Some(letter) = Some(letters.next()?).filter(|&letter| letter != '}' || quote.is_some()) {
                        if matches!(letter, '"' | '\'') && quote.is_none_or(|open| open == letter) {
                            quote = quote.xor(Some(letter));
                        }
                        name.push(letter);
                    }
                    read.gaps.push(Self::gap_name(&name));
                    read.words.push(String::new());
                }
                _ => read.words.last_mut()?.push(letter),
            }
        }
        Some(read)
    }

    /// An expression names its gap however it is spaced.
    pub fn gap_name(written: &str) -> String {
        Vec::from_iter(written.split_whitespace()).join(" ")
    }

    pub fn fill(&self, mut value: impl FnMut(&str) -> String) -> String {
        let filled = self.gaps.iter().map(|gap| value(gap)).chain([String::new()]);
        self.words.iter().zip(filled).map(|(words, value)| words.clone() + &value).collect()
    }

    /// What stands in each gap, if the text is this with every gap filled.
    pub fn gaps_in<'a>(&self, text: &'a str) -> Option<Vec<&'a str>> {
        let [first, middle @ .., last] = &self.words[..] else { return (self.words == [text]).then(Vec::new) };
        let (mut rest, mut found) = (text.strip_prefix(first)?.strip_suffix(last)?, Vec::new());
        for words in middle {
            let value;
            (value, rest) = rest.split_once(words)?;
            found.push(value);
        }
        found.push(rest);
        found.iter().all(|value| !value.is_empty()).then_some(found)
    }
}

impl std::fmt::Display for Template {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.words.iter().enumerate().try_for_each(|(at, words)| {
            f.write_str(&words.replace('{', "{{").replace('}', "}}"))?;
            self.gaps.get(at).map_or(Ok(()), |gap| write!(f, "{{{gap}}}"))
        })
    }
}
