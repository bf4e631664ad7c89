//! The little of WebSocket's framing that a zone's thread needs.

const WHOLE_TEXT: u8 = 0x81;
const WHOLE_BINARY: u8 = 0x82;
const MASKED: u8 = 0x80;

/// Appends one message, as a server sends it.
pub(crate) fn frame(out: &mut Vec<u8>, is_text: bool, payload: &[u8]) {
    out.push(if is_text { WHOLE_TEXT } else { WHOLE_BINARY });
    match payload.len() {
        length @ ..126 => out.push(length as u8),
        length @ ..65_536 => out.extend([126].into_iter().chain((length as u16).to_be_bytes())),
        length => out.extend([127].into_iter().chain((length as u64).to_be_bytes())),
    }
    out.extend(payload);
}

/// As a client sends it, and under 64 KiB.
pub(super) struct Frame<'a> {
    header: &'a [u8],
    mask: &'a [u8; 4],
    payload: &'a [u8],
}

impl Frame<'_> {
    pub fn length(&self) -> usize {
        self.header.len() + self.mask.len() + self.payload.len()
    }

    /// Unmasks it into `room`, if it is a whole message of text.
    pub fn text<'a>(&self, room: &'a mut [u8]) -> Option<&'a [u8]> {
        let room = room.get_mut(..self.payload.len()).filter(|_| self.header[0] == WHOLE_TEXT)?;
        room.iter_mut().zip(self.payload).enumerate().for_each(|(at, (out, byte))| *out = byte ^ self.mask[at % 4]);
        Some(room)
    }
}

/// It stops at the first that is cut short or malformed.
pub(super) fn split(mut bytes: &[u8]) -> impl Iterator<Item = Frame<'_>> {
    std::iter::from_fn(move || {
        let (header, length) = match bytes.get(1)?.checked_sub(MASKED)? {
            length @ ..126 => (2, usize::from(length)),
            126 => (4, usize::from(u16::from_be_bytes(*bytes[2..].first_chunk()?))),
            _ => return None,
        };
        let (header, (mask, rest)) = (&bytes[..header], bytes[header..].split_first_chunk()?);
        let payload;
        (payload, bytes) = rest.split_at_checked(length)?;
        Some(Frame { header, mask, payload })
    })
}

pub(super) fn are_whole(bytes: &[u8]) -> bool {
    split(bytes).map(|frame| frame.length()).sum::<usize>() == bytes.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_header_splits_within_its_bytes_at_every_length() {
        let mut wholes = 0;
        for header in (0..=u16::MAX).map(u16::to_be_bytes) {
            let bytes = [&header[..], &[0, 3], &[7; 130]].concat();
            for cut in [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 131, 134].map(|length| &bytes[..length]) {
                assert!(split(cut).map(|frame| frame.length()).sum::<usize>() <= cut.len());
                let is_text = |frame: Frame<'_>| frame.text(&mut [0; 125]).is_some();
                wholes +=
                    u32::from(are_whole(cut) && split(cut).next().is_some_and(is_text) && split(cut).count() == 1);
            }
        }
        // Payloads of 0, 1, 2, 4, 5, 6 and 125 bytes, and one of 3 with a long header.
        assert_eq!(wholes, 8);
    }
}
