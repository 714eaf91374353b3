//! A second start hands its files to the window that is open, and ends.
//!
//! It leaves a note in the data folder, and then rings at a local socket. Any user of the system
//! could ring, so the socket carries nothing.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use interprocess::local_socket::prelude::*;
use interprocess::local_socket::{GenericNamespaced, ListenerOptions, Name, Stream};

use super::folders::{Folders, WindowLock, listing};
use crate::formats::text::write_atomically;
use crate::game::json;
use crate::i18n::Message;

/// The other window may still be starting, or closing.
const PATIENCE: Duration = Duration::from_secs(5);
const PAUSE: Duration = Duration::from_millis(20);
const NOTE: &str = "json";

/// The lock, or `None` if the window that holds it has taken the files.
pub fn lock_or_hand_over(
    folders: &Folders,
    files: &[PathBuf],
) -> Result<Option<WindowLock>, Message> {
    let refusal = match WindowLock::take(folders) {
        Ok(lock) => return Ok(Some(lock)),
        Err(refusal) => refusal,
    };
    let note = folders.handovers().join(format!("{:016x}.{NOTE}", rand::random::<u64>()));
    // As a path, serde would refuse a name that is not Unicode.
    let names: Vec<_> = files.iter().map(|file| file.as_os_str()).collect();
    write_atomically(&note, json(&names).as_bytes()).map_err(|_| refusal.clone())?;
    // It is held, since on Windows a call that has ended by the time of its answer is not heard.
    let (start, mut call) = (Instant::now(), None);
    while note.exists() {
        call = call.or_else(|| bell(folders).and_then(Stream::connect).ok());
        thread::sleep(PAUSE);
        let lock = WindowLock::take(folders);
        if lock.is_ok() || start.elapsed() > PATIENCE {
            let is_taken = fs::remove_file(&note).is_err();
            return if is_taken { Ok(None) } else { lock.map(Some) };
        }
    }
    Ok(None)
}

/// For the holder of the lock. `ring` is called, on another thread, when there may be notes.
pub fn listen(folders: &Folders, ring: impl Fn() + Send + 'static) -> io::Result<()> {
    let options = ListenerOptions::new().name(bell(folders)?);
    let listener = options.try_overwrite(true).max_spin_time(PAUSE).create_sync()?;
    let answer = move || {
        for _call in listener.incoming() {
            ring();
            thread::sleep(PAUSE);
        }
    };
    thread::Builder::new().name("handover".into()).spawn(answer).map(drop)
}

/// What has been handed over, or `None` if nothing has. It is empty for a start with no file.
pub fn take(folders: &Folders) -> Option<Vec<PathBuf>> {
    let read = |note: &Path| -> Option<Vec<OsString>> {
        let (age, text) = (note.metadata().ok()?.modified().ok()?.elapsed(), fs::read(note).ok()?);
        // Whoever removes a note has its files, so none is opened twice.
        fs::remove_file(note).ok()?;
        let is_left_over = age.is_ok_and(|age| age > 2 * PATIENCE);
        serde_json::from_slice(&text).ok().filter(|_| !is_left_over)
    };
    let notes = listing(&folders.handovers());
    let whole = notes.iter().filter(|it| it.extension().is_some_and(|it| it == NOTE));
    let lists: Vec<_> = whole.filter_map(|note| read(note)).collect();
    (!lists.is_empty()).then(|| lists.concat().into_iter().map(PathBuf::from).collect())
}

fn bell(folders: &Folders) -> io::Result<Name<'static>> {
    let sum = crc32fast::hash(fs::canonicalize(&folders.data)?.as_os_str().as_encoded_bytes());
    format!("linkslide-{sum:08x}").to_ns_name::<GenericNamespaced>()
}
