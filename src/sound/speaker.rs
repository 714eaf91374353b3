//! Handing sounds and music to a thread that lives only while there is something to play.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::thread;
use std::time::{Duration, Instant};

use super::device;
use super::mix::Mix;
use super::music::Piece;
use super::performer::{Performer, Request};
use super::score::Sound;

/// An open device wakes a hundred times a second, so it is closed after this much quiet.
const IDLE: Duration = Duration::from_secs(5);

/// Does nothing until the first sound or music. Without a device it is silent, and looks for one
/// again at the first request after a quiet spell, since headphones may have been plugged in.
#[derive(Debug, Default)]
pub struct Speaker {
    music: Option<(Piece, u8)>,
    handover: Arc<Mutex<Handover>>,
}

/// Locked to send and for the thread to end, so that no request is lost between the two.
#[derive(Debug, Default)]
struct Handover {
    /// While there is a thread.
    requests: Option<Sender<Request>>,
    /// As the last thread left it.
    performer: Performer,
}

impl Speaker {
    /// Never waits. The volume is from 0 to 100.
    pub fn play(&mut self, sound: Sound, volume: u8) {
        if volume > 0 {
            self.send(Request::Play { sound, volume, given: Instant::now() });
        }
    }

    /// Never waits, and does nothing if nothing changes. The volume is from 0 to 100.
    ///
    /// `None` or a volume of 0 fades out, and the same piece later goes on where it stopped.
    /// Another piece fades over from its beginning.
    pub fn set_music(&mut self, music: Option<(Piece, u8)>) {
        let music = music.filter(|&(_, volume)| volume > 0);
        if music != self.music {
            self.music = music;
            self.send(Request::Music(music));
        }
    }

    fn send(&self, request: Request) {
        let mut handover = lock(&self.handover);
        if handover.requests.is_none() {
            let (sender, requests) = mpsc::channel();
            let (shared, performer) = (Arc::downgrade(&self.handover), handover.performer);
            let thread = thread::Builder::new().name("sound".into());
            let work = move || serve(&shared, &requests, performer, IDLE, device::open);
            handover.requests = thread.spawn(work).ok().map(|_| sender);
        }
        if let Some(requests) = &handover.requests {
            requests.send(request).ok();
        }
    }
}

/// The handover is held weakly, so that dropping the speaker hangs up.
fn serve<D>(
    handover: &Weak<Mutex<Handover>>,
    requests: &Receiver<Request>,
    mut performer: Performer,
    idle: Duration,
    mut open: impl FnMut(Mix) -> Option<D>,
) {
    let next_or_end = |performer| {
        let shared = handover.upgrade()?;
        let mut handover = lock(&shared);
        let request = requests.try_recv().ok();
        if request.is_none() {
            *handover = Handover { requests: None, performer };
        }
        request
    };
    while let Some(first) = next_or_end(performer) {
        performer.perform(first, || requests.recv_timeout(idle), &mut open);
    }
}

fn lock(handover: &Mutex<Handover>) -> MutexGuard<'_, Handover> {
    handover.lock().expect("nothing panics while it holds the handover")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A speaker whose requests come to the test, and not to a thread.
    fn tapped() -> (Speaker, Receiver<Request>) {
        let (speaker, (sender, requests)) = (Speaker::default(), mpsc::channel());
        lock(&speaker.handover).requests = Some(sender);
        (speaker, requests)
    }

    #[test]
    fn a_muted_speaker_starts_nothing() {
        let mut speaker = Speaker::default();
        speaker.play(Sound::Win, 0);
        speaker.set_music(None);
        speaker.set_music(Some((Piece::Sakura, 0)));
        assert!(lock(&speaker.handover).requests.is_none());
    }

    #[test]
    fn only_a_change_of_music_is_sent() {
        let (mut speaker, requests) = tapped();
        for (volume, sent) in [(50, 1), (50, 0), (60, 1), (0, 1), (0, 0)] {
            speaker.set_music(Some((Piece::Sakura, volume)));
            assert_eq!(requests.try_iter().count(), sent);
        }
    }

    /// Asks for a sound as it closes.
    struct Closing<'a>(&'a mut Speaker);

    impl Drop for Closing<'_> {
        fn drop(&mut self) {
            self.0.play(Sound::Tick, 100);
        }
    }

    #[test]
    fn the_thread_ends_when_idle_but_not_before_a_request_made_as_the_device_closed() {
        let (mut speaker, requests) = tapped();
        speaker.play(Sound::Tick, 100);
        let handover = Arc::downgrade(&speaker.handover);
        let (mut device, mut openings) = (Some(Closing(&mut speaker)), 0);
        serve(&handover, &requests, Performer::default(), Duration::ZERO, |_| {
            openings += 1;
            device.take()
        });
        drop(device);
        assert_eq!(openings, 2);
        assert!(lock(&speaker.handover).requests.is_none());
    }

    #[test]
    fn dropping_the_speaker_ends_its_music() {
        let (mut speaker, requests) = tapped();
        speaker.set_music(Some((Piece::Sakura, 100)));
        let handover = Arc::downgrade(&speaker.handover);
        let mut speaker = Some(speaker);
        serve(&handover, &requests, Performer::default(), Duration::MAX, |_| {
            speaker.take().map(drop)
        });
        assert!(speaker.is_none());
    }
}
