//! A whole game in one encrypted, authenticated cookie, or in the live client's token.
//!
//! The value is base64url of a format byte, a 12-byte nonce and the AES-256-GCM ciphertext of [`Contents`] in postcard,
//! deflated if the format byte says so. The format byte and the game's id are authenticated with it.

use aes_gcm::aead::{Aead, Payload};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};
use talewright_core::{Save, limits};
use talewright_host::Recap;

use crate::{Secret, secret::random};

const PLAIN: u8 = 1;
const DEFLATED: u8 = 2;
const NONCE_BYTES: usize = 12;

#[derive(Serialize, Deserialize)]
pub(crate) struct Contents {
    /// Counts the changes to this game. A form carries it, so a form from an earlier page does nothing.
    pub serial: u32,
    pub save: Save,
    pub recap: Recap,
}

impl Contents {
    /// `None` if the value cannot be made to fit.
    pub fn seal(&self, secret: &Secret, game: &str, most_bytes: usize) -> Option<String> {
        const TAG_BYTES: usize = 16;
        let fits = |bytes: &[u8]| ((1 + NONCE_BYTES + bytes.len() + TAG_BYTES) * 4).div_ceil(3) <= most_bytes;
        let (mut format, mut bytes) = (PLAIN, postcard::to_allocvec(self).ok()?);
        // Only a cookie needs every byte, and that is worth the time.
        const TIGHT_BYTES: usize = 4096;
        if !fits(&bytes) || bytes.len() > TIGHT_BYTES {
            (format, bytes) = (
                DEFLATED,
                miniz_oxide::deflate::compress_to_vec(&bytes, if most_bytes <= TIGHT_BYTES { 9 } else { 1 }),
            );
        }
        fits(&bytes).then_some(())?;
        let (nonce, aad) = (random::<NONCE_BYTES>(), [&[format], game.as_bytes()].concat());
        let sealed = secret.0.encrypt(&nonce.into(), Payload { msg: &bytes, aad: &aad }).ok()?;
        Some(URL_SAFE_NO_PAD.encode([&[format], &nonce[..], &sealed].concat()))
    }

    pub fn open(secret: &Secret, game: &str, value: &str) -> Option<Self> {
        let bytes = URL_SAFE_NO_PAD.decode(value).ok()?;
        let (&format, rest) = bytes.split_first()?;
        let (nonce, msg) = rest.split_first_chunk::<NONCE_BYTES>()?;
        let aad = [&[format], game.as_bytes()].concat();
        let mut plain = secret.0.decrypt(&(*nonce).into(), Payload { msg, aad: &aad }).ok()?;
        if format == DEFLATED {
            plain = miniz_oxide::inflate::decompress_to_vec_with_limit(&plain, limits::SAVE_BYTES).ok()?;
        }
        postcard::from_bytes(&plain).ok()
    }
}
