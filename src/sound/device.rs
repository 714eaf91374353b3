//! The system's sound output, through miniaudio, which loads the system's libraries at run time.

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::mix::Mix;

/// Without JACK, which complains on standard error, and the null output, which only burns time.
const BACKENDS: [Backend; 8] = [
    Backend::Wasapi,
    Backend::DSound,
    Backend::CoreAudio,
    Backend::PulseAudio,
    Backend::Alsa,
    Backend::Sndio,
    Backend::Audio4,
    Backend::Oss,
];

/// Plays the mix until the device is dropped.
pub fn open(mix: Mix) -> Option<Device<f32>> {
    #[cfg(target_os = "linux")]
    hush_alsa();
    // A backend may be there and have no device, which shows only when one is opened.
    BACKENDS.into_iter().find_map(|backend| {
        let context = ContextBuilder::new()
            .preferred_backends([backend])
            .build()
            .ok()?;
        let mix = mix.clone();
        let mut device = DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(1)
            .sample_rate(SampleRate::Sr48000)
            .with_callback(move |_, out| mix.take(out))
            .ok()?;
        device.device_start().ok()?;
        Some(device)
    })
}

/// ALSA prints dozens of lines where there is no sound card, unless it has an error handler.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn hush_alsa() {
    use std::ffi::{c_char, c_int};
    use std::sync::OnceLock;

    use libloading::Library;

    type Handler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);
    extern "C" fn ignore(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char) {
    }

    // Kept loaded, or the handler would be forgotten.
    static ALSA: OnceLock<Option<Library>> = OnceLock::new();
    // SAFETY: loading ALSA has no preconditions, and the signature is that of alsa/error.h. The
    // handler leaves out the variadic tail, which a C caller passes and clears by itself.
    ALSA.get_or_init(|| unsafe {
        let alsa = Library::new("libasound.so.2").ok()?;
        let set_handler =
            alsa.get::<unsafe extern "C" fn(Handler) -> c_int>(b"snd_lib_error_set_handler\0");
        set_handler.ok()?(ignore);
        Some(alsa)
    });
}
