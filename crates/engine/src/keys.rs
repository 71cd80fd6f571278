//! Providers' keys and headers: in the system's keychain, or else in a file that only the user can read. All of it blocks.

use keyring::Entry;
use models::Preset;
use protocol::{KeyPlace, Problem, ProblemKind};

use crate::{DataFolder, Result};

/// It says that the keys which the database has in a keychain were left behind, on the computer that made a backup.
const LEFT_BEHIND: &str = "keys/left-behind";

pub fn save(data: &DataFolder, name: &str, key: &str) -> Result<KeyPlace> {
    // A computer with no desktop session has no keychain, which is no error.
    if entry(data, name).and_then(|entry| entry.set_password(key)).is_ok() {
        data.remove(&file(name))?;
        data.remove(LEFT_BEHIND)?;
        return Ok(KeyPlace::Keychain);
    }
    data.write(&file(name), key)?;
    Ok(KeyPlace::File)
}

pub fn load(data: &DataFolder, name: &str, place: KeyPlace) -> Result<Option<String>> {
    match place {
        KeyPlace::Keychain => in_keychain(data, name, Entry::get_password),
        KeyPlace::File => data.read(&file(name)),
        KeyPlace::Environment => Ok(Preset::find(name).and_then(Preset::key_from_environment)),
        KeyPlace::Nowhere => Ok(None),
    }
}

pub fn forget(data: &DataFolder, name: &str, place: KeyPlace) -> Result<()> {
    match place {
        KeyPlace::Keychain => in_keychain(data, name, Entry::delete_credential).map(drop),
        _ => data.remove(&file(name)),
    }
}

/// Without this, a computer that has no keychain could neither use nor replace the keys that a backup names.
pub fn note_restore(data: &DataFolder) -> Result<()> {
    in_keychain(data, "nothing", Entry::get_password).map(drop).or_else(|_| data.write(LEFT_BEHIND, ""))
}

/// Nothing, if it has no such key.
fn in_keychain<T>(data: &DataFolder, name: &str, act: fn(&Entry) -> keyring::Result<T>) -> Result<Option<T>> {
    match entry(data, name).and_then(|entry| act(&entry)) {
        // So there is a keychain after all.
        answer @ (Ok(_) | Err(keyring::Error::NoEntry)) => data.remove(LEFT_BEHIND).map(|()| answer.ok()),
        Err(_) if data.path().join(LEFT_BEHIND).exists() => Ok(None),
        Err(error) => Err(locked(name)(error)),
    }
}

/// The data folder is part of the name, so that two of them never share a key.
fn entry(data: &DataFolder, name: &str) -> keyring::Result<Entry> {
    Entry::new("Deskhand", &format!("{name} ({})", data.path().display()))
}

fn file(name: &str) -> String {
    format!("keys/{name}")
}

fn locked(name: &str) -> impl FnOnce(keyring::Error) -> Problem {
    move |error| {
        Problem::new(ProblemKind::KeychainLocked, Preset::find(name).map_or(name, |preset| preset.name)).because(error)
    }
}
