//! A Windows program that opens no console of its own must borrow one to print.

use std::io;
use std::os::windows::io::AsRawHandle;

use rfd::{MessageDialog, MessageLevel};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
    SetStdHandle,
};

/// Joins the terminal that started the program, if one did.
pub fn attach() {
    // Attaching may replace all three streams, even those that go to a file or a pipe.
    let given = [
        (STD_INPUT_HANDLE, io::stdin().as_raw_handle()),
        (STD_OUTPUT_HANDLE, io::stdout().as_raw_handle()),
        (STD_ERROR_HANDLE, io::stderr().as_raw_handle()),
    ];
    // SAFETY: it has no preconditions, and does nothing where the parent has no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    for (stream, handle) in given.into_iter().filter(|given| !given.1.is_null()) {
        // SAFETY: the handle was this stream's a moment ago, and nothing has closed it.
        unsafe { SetStdHandle(stream, handle) };
    }
}

/// Shows `text` in a message box if standard error leads nowhere, as after a double click.
pub fn show_if_unseen(text: &str) {
    if io::stderr().as_raw_handle().is_null() {
        MessageDialog::new()
            .set_level(MessageLevel::Error)
            .set_title("Linkslide")
            .set_description(text)
            .show();
    }
}
