//! Argon2id, one hash at a time and on a thread of its own, so that log-ins never take a core from the game.

use argon2::{
    Argon2,
    password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash},
};
use axum::http::StatusCode;
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use std::sync::Arc;
use tokio::sync::Semaphore;

use super::Denial;
use crate::secret::random;

const MOST_WAITING: usize = 64;

pub(super) struct Passwords {
    queue: Semaphore,
    worker: Arc<Semaphore>,
}

fn hash(password: &str) -> String {
    Argon2::default().hash_password(password.as_bytes()).expect("the usual parameters are valid").to_string()
}

/// A password for an operator to hand over, and its hash.
pub fn fresh_password() -> (String, String) {
    let password = URL_SAFE_NO_PAD.encode(random::<12>());
    let hashed = hash(&password);
    (password, hashed)
}

impl Passwords {
    pub fn new() -> Self {
        Self { queue: Semaphore::new(MOST_WAITING), worker: Semaphore::new(1).into() }
    }

    async fn work<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, Denial> {
        let busy = || Denial(StatusCode::TOO_MANY_REQUESTS, "Many are logging in. Try again in a moment.".to_owned());
        let _place = self.queue.try_acquire().map_err(|_| busy())?;
        // The thread holds the turn, since a client that hangs up does not stop it.
        let turn = self.worker.clone().acquire_owned().await.map_err(|_| busy())?;
        tokio::task::spawn_blocking(move || (work(), turn).0).await.map_err(|_| busy())
    }

    pub async fn hash(&self, password: String) -> Result<String, Denial> {
        if !(8..=200).contains(&password.chars().count()) {
            return Err(Denial::new("A password has from 8 to 200 characters."));
        }
        self.work(move || hash(&password)).await
    }

    /// With no hash it takes as long, and fails.
    pub async fn verify(&self, password: String, hashed: &str) -> Result<bool, Denial> {
        let (hashed, password) = (PasswordHash::new(hashed).ok(), password.chars().take(201).collect::<String>());
        self.work(move || match hashed {
            Some(hashed) => Argon2::default().verify_password(password.as_bytes(), &hashed).is_ok(),
            None => hash(&password).is_empty(),
        })
        .await
    }
}
