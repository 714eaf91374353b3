//! Argon2id hashes. They are slow on purpose, so they are made on a worker.

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use unicode_normalization::UnicodeNormalization;

use crate::i18n::{Message, msg};

/// Stands for a hash that is lost or erased. No password opens it.
pub(super) const SEALED: &str = "!";

const KEY_DIGITS: usize = 12;

/// A PHC string, which holds its own salt and costs.
pub fn hash(password: &str) -> Result<String, Message> {
    let hash = Argon2::default().hash_password(normal(password).as_bytes());
    hash.map(|hash| hash.to_string())
        .map_err(|error| msg!("The password cannot be stored: {}.", error.to_string()))
}

/// What is stored for a password, with the spare key that opens it too. The key's hash is a second
/// line, so the two travel together through every backup and merge.
pub fn lock(password: &str) -> Result<(String, String), Message> {
    let groups = [(); KEY_DIGITS / 4].map(|()| format!("{:04}", rand::random_range(0..10_000)));
    Ok((format!("{}\n{}", hash(password)?, hash(&groups.concat())?), groups.join(" ")))
}

/// Takes the password, or the spare key however its digits are spaced.
pub fn verify(stored: &str, typed: &str) -> bool {
    let (password, key) = stored.split_once('\n').unwrap_or((stored, ""));
    let digits: String = normal(typed).chars().filter(char::is_ascii_digit).collect();
    matches(password, typed) || digits.len() == KEY_DIGITS && matches(key, &digits)
}

fn matches(hash: &str, typed: &str) -> bool {
    PasswordHash::new(hash).is_ok_and(|hash| {
        let verdict = Argon2::default().verify_password(normal(typed).as_bytes(), &hash);
        verdict.is_ok()
    })
}

/// Keyboards differ in how they send accents, and a Chinese one may be set to full width.
fn normal(password: &str) -> String {
    password.nfkc().collect()
}
