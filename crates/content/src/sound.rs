//! Checks that a file is a sound.

use std::sync::Arc;

use crate::{Diagnostics, Score, Sources, Span, decode, limits, score};

#[derive(Clone, Debug)]
pub enum Sound {
    Notes(Arc<Score>),
    Recording { bytes: Arc<[u8]>, media_type: &'static str },
}

impl Sound {
    pub fn is_named_like_one(path: &str) -> bool {
        let is_known =
            |extension: &str| ["notes", "ogg", "mp3", "wav"].iter().any(|known| known.eq_ignore_ascii_case(extension));
        path.rsplit_once('.').is_some_and(|(_, extension)| is_known(extension))
    }

    /// A file with mistakes gives a stand-in, so that a mention of it is no further error. Music `loops`.
    pub fn read(
        path: &str,
        bytes: &Arc<[u8]>,
        loops: bool,
        sources: &mut Sources,
        diagnostics: &mut Diagnostics,
    ) -> Self {
        let is_notes = path.to_ascii_lowercase().ends_with(".notes");
        if is_notes && bytes.len() <= limits::TEXT_FILE_BYTES {
            let file = sources.add(path, &decode(bytes));
            return Self::Notes(score::read(sources, file, loops, diagnostics).into());
        }
        let media_type = match **bytes {
            _ if is_notes => Err("it is larger than the limit of 32 MiB"),
            _ if bytes.len() > limits::ASSET_BYTES => Err("it is larger than the limit of 64 MiB"),
            [b'O', b'g', b'g', b'S', ..] => Ok("audio/ogg"),
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'A', b'V', b'E', ..] => Ok("audio/wav"),
            [b'I', b'D', b'3', ..] | [0xff, 0xe0..=0xff, ..] => Ok("audio/mpeg"),
            _ => Err("it is not an OGG, MP3 or WAV sound"),
        };
        let media_type = media_type.unwrap_or_else(|cause| {
            let start = Span::new(sources.add(path, ""), 0..0);
            diagnostics.error(start, format!("this cannot be played: {cause}"), "export it again as OGG, MP3 or WAV");
            ""
        });
        Self::Recording { bytes: bytes.clone(), media_type }
    }
}
