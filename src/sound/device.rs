//! The system's sound output, through miniaudio, which loads the system's libraries at run time.

use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::{ptr, slice};

use maudio_sys::ffi;

use super::mix::Mix;
use super::synth::RATE;

/// Without JACK, which complains on standard error, and the null output, which only burns time.
const BACKENDS: [ffi::ma_backend; 8] = [
    ffi::ma_backend_ma_backend_wasapi,
    ffi::ma_backend_ma_backend_dsound,
    ffi::ma_backend_ma_backend_coreaudio,
    ffi::ma_backend_ma_backend_pulseaudio,
    ffi::ma_backend_ma_backend_alsa,
    ffi::ma_backend_ma_backend_sndio,
    ffi::ma_backend_ma_backend_audio4,
    ffi::ma_backend_ma_backend_oss,
];

/// Points to what miniaudio's thread uses, which must neither move nor be borrowed meanwhile.
pub struct Device(*mut Output);

struct Output {
    device: MaybeUninit<ffi::ma_device>,
    mix: Mix,
}

/// Plays the mix until the device is dropped.
pub fn open(mix: Mix) -> Option<Device> {
    #[cfg(target_os = "linux")]
    hush_alsa();
    let device = MaybeUninit::zeroed();
    let output = Box::into_raw(Box::new(Output { device, mix }));
    // SAFETY: `output` is freed once: here if no device opens, and else after the device closes.
    unsafe {
        let mut config = ffi::ma_device_config_init(ffi::ma_device_type_ma_device_type_playback);
        config.playback.format = ffi::ma_format_ma_format_f32;
        config.playback.channels = 1;
        config.sampleRate = RATE as u32;
        config.dataCallback = Some(fill);
        config.pUserData = (&raw mut (*output).mix).cast();
        let device = (&raw mut (*output).device).cast();
        let (backends, count) = (BACKENDS.as_ptr(), BACKENDS.len() as u32);
        let opened = ffi::ma_device_init_ex(backends, count, ptr::null(), &config, device);
        if opened != ffi::ma_result_MA_SUCCESS {
            drop(Box::from_raw(output));
            return None;
        }
        let owner = Device(output);
        (ffi::ma_device_start(device) == ffi::ma_result_MA_SUCCESS).then_some(owner)
    }
}

unsafe extern "C" fn fill(
    device: *mut ffi::ma_device,
    out: *mut c_void,
    _: *const c_void,
    frames: u32,
) {
    // SAFETY: as `open` set it up, the user data is the mix, and a frame is one `f32`.
    unsafe {
        let mix = &*(*device).pUserData.cast::<Mix>();
        mix.take(slice::from_raw_parts_mut(out.cast(), frames as usize));
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the device is open, and closing it waits for miniaudio's thread to end.
        unsafe {
            ffi::ma_device_uninit((&raw mut (*self.0).device).cast());
            drop(Box::from_raw(self.0));
        }
    }
}

/// ALSA prints dozens of lines where there is no sound card, unless it has an error handler.
#[cfg(target_os = "linux")]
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
