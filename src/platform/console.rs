//! The console window that Windows opens for a program that is started by a double click.

/// Closes the console if it was opened for this program alone. A terminal is left attached, so that
/// it still shows messages and sends Ctrl+C.
#[cfg(windows)]
pub fn close_if_ours() {
    use std::io::{self, IsTerminal};
    use win32console::console::{HandleType, WinConsole};
    use win32console::structs::handle::Handle;

    let attached = WinConsole::get_process_list().unwrap_or_default();
    if !is_alone(std::process::id(), &attached) {
        return;
    }
    if io::stderr().is_terminal() {
        // The console's handle is about to close, and its number may then be given to a file.
        let nowhere = Handle::new(std::ptr::null_mut());
        let _ = WinConsole::set_std_handle(HandleType::Error, nowhere);
    }
    let _ = WinConsole::free_console();
}

/// `attached` holds the ids of the console's processes, padded with zeros. It is all zeros when
/// there are too many to list.
fn is_alone(our_id: u32, attached: &[u32]) -> bool {
    attached.iter().filter(|&&id| id != 0).eq([&our_id])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_console_is_ours_only_when_no_other_process_is_attached() {
        assert!(is_alone(7, &[7, 0, 0, 0]));
        assert!(!is_alone(7, &[7, 3, 0, 0]), "shared with a shell");
        assert!(!is_alone(7, &[0, 0, 0, 0]), "shared with many");
        assert!(!is_alone(7, &[]), "no console");
    }
}
