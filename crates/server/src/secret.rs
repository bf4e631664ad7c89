//! The secret that seals cookies.

use std::{io, io::Write, path::Path};

use aes_gcm::{Aes256Gcm, KeyInit};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use sha2::{Digest, Sha256};

pub struct Secret(pub(crate) Aes256Gcm);

/// Bytes from the operating system's generator.
pub(crate) fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system supplies random bytes");
    bytes
}

impl Secret {
    pub fn from_phrase(phrase: &str) -> Self {
        Self(Aes256Gcm::new(&Sha256::new_with_prefix("talewright pages cookie\n").chain_update(phrase).finalize()))
    }

    /// Reads the file `secret` in this folder, which is made once, for its owner's eyes alone.
    pub fn in_folder(folder: &Path) -> io::Result<Self> {
        let path = folder.join("secret");
        if !path.exists() {
            std::fs::create_dir_all(folder)?;
            let mut file = tempfile::NamedTempFile::new_in(folder)?;
            writeln!(file, "{}", URL_SAFE_NO_PAD.encode(random::<32>()))?;
            file.as_file().sync_all()?;
            // Of two servers that start together, one makes the file and both read it.
            if let Err(refused) = file.persist_noclobber(&path)
                && refused.error.kind() != io::ErrorKind::AlreadyExists
            {
                return Err(refused.error);
            }
        }
        match std::fs::read_to_string(&path)?.trim() {
            "" => Err(io::Error::other("the file `secret` is empty; restore it, or delete it to have a new one made")),
            phrase => Ok(Self::from_phrase(phrase)),
        }
    }
}
