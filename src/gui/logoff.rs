//! Hearing that the system wants the program to end.

/// A signal, as at logoff or when the terminal closes, ends the event loop.
#[cfg(unix)]
pub fn watch(_: &slint::Window, _: impl Fn() + 'static) {
    use std::{thread, time::Duration};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM]) else {
        return;
    };
    let wait = move || {
        if let Some(signal) = signals.forever().next() {
            slint::quit_event_loop().ok();
            // A window that hangs must not outlive its signal.
            thread::sleep(Duration::from_secs(5));
            signal_hook::low_level::emulate_default_handler(signal).ok();
        }
    };
    thread::Builder::new().name("signals".into()).spawn(wait).ok();
}

/// Windows may end the process as soon as its message is answered, and winit does not pass that
/// message on. The window must be open.
#[cfg(windows)]
pub fn watch(window: &slint::Window, shut_down: impl Fn() + 'static) {
    use slint::winit_030::WinitWindowAccessor;
    use slint::winit_030::winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
    use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
    use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
    use windows_sys::Win32::UI::WindowsAndMessaging::WM_ENDSESSION;

    unsafe extern "system" fn hear<F: Fn()>(
        window: HWND,
        message: u32,
        is_ending: WPARAM,
        detail: LPARAM,
        _: usize,
        shut_down: usize,
    ) -> LRESULT {
        if message == WM_ENDSESSION && is_ending != 0 {
            // SAFETY: this is the `F` that `attach` leaked.
            unsafe { (*(shut_down as *const F))() };
            slint::quit_event_loop().ok();
        }
        // SAFETY: the arguments are those that Windows gave.
        unsafe { DefSubclassProc(window, message, is_ending, detail) }
    }

    fn attach<F: Fn()>(window: HWND, shut_down: F) {
        let shut_down = Box::into_raw(Box::new(shut_down)) as usize;
        // SAFETY: the window is open, and belongs to this thread.
        unsafe { SetWindowSubclass(window, Some(hear::<F>), 0, shut_down) };
    }

    window.with_winit_window(|window| {
        if let Ok(RawWindowHandle::Win32(handle)) = window.window_handle().map(|it| it.as_raw()) {
            attach(handle.hwnd.get() as HWND, shut_down);
        }
    });
}
