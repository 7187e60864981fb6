//! A save changes the values that it must, and leaves the rest of the text alone.

use super::*;

/// The bytes of the file after the volume is set to 40 and the maze to `rooms`.
fn after_saving(bytes: &[u8]) -> Vec<u8> {
    let (_folder, file) = file_with(bytes);
    let (before, _) = file.load();
    let mut after = Settings { volume: 40, ..before.clone() };
    after.set_options(before.setup(&snake::MODE).with("maze", "rooms").unwrap());
    assert_eq!(save(&file, &before, &after).unwrap(), None);
    assert_eq!(file.load().0, after);
    fs::read(file.path()).unwrap()
}

#[test]
fn a_value_is_replaced_or_added_in_the_form_that_the_file_has() {
    const VOLUME: &str = "volume = 40  # 0 to 100\n";
    const MAZE: &str = "maze = \"rooms\"  # open, posts, box, lanes, corners, rooms\n";
    for (before, after) in [
        ("# mine\n", "# mine\nVOLUME\n[snake]\nMAZE"),
        ("volume=1#a\n[snake]\n maze = box # b", "volume=40#a\n[snake]\n maze = \"rooms\" # b\n"),
        ("# mine\n[snake]\n\n[versus]", "# mine\nVOLUME[snake]\nMAZE\n[versus]\n"),
        ("muted = True\n[Snake]", "muted = True\nVOLUME[Snake]\nMAZE"),
        ("snake.speed = 'fast'\n", "snake.speed = 'fast'\nsnake.maze = \"rooms\"\nVOLUME"),
        ("snake = {}\n", "snake = { maze = \"rooms\" }\nVOLUME"),
        ("snake = {speed = 'fast'}\n", "snake = {speed = 'fast', maze = \"rooms\" }\nVOLUME"),
        ("snake = { maze = 'box' }\n", "snake = { maze = \"rooms\" }\nVOLUME"),
    ] {
        let after = after.replace("VOLUME", VOLUME).replace("MAZE", MAZE);
        for ending in ["\n", "\r\n"] {
            let saved = after_saving(before.replace('\n', ending).as_bytes());
            assert_eq!(String::from_utf8(saved).unwrap(), after.replace('\n', ending));
        }
    }
}

#[test]
fn a_file_with_a_byte_order_mark_is_saved_as_plain_utf8() {
    let before = "\u{feff}# café\nvolume = 30 # é\n[snake]\nmaze = \"box\"\n";
    let after = "# café\nvolume = 40 # é\n[snake]\nmaze = \"rooms\"\n";
    let in_utf16 = |bytes: fn(u16) -> [u8; 2]| before.encode_utf16().flat_map(bytes).collect();
    for bytes in [before.into(), in_utf16(u16::to_le_bytes), in_utf16(u16::to_be_bytes)] {
        assert_eq!(after_saving(Vec::as_slice(&bytes)), after.as_bytes());
    }
}

#[test]
fn a_key_that_got_its_job_by_a_swap_keeps_it() {
    let (_folder, file) = file_with("[first_keys]\nup = \"W\"\n");
    let (before, _) = file.load();
    let mut after = before.clone();
    after.keys.bind(KeySet::First, Direction::Up, Key::I).unwrap();
    save(&file, &before, &after).unwrap();
    assert_eq!(file.load(), (after, vec![]));
}

#[test]
fn a_read_only_file_is_left_alone_with_no_copy_beside_it() {
    let (folder, file) = file_with("volume = loud");
    let mut permissions = file.path().metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(file.path(), permissions).unwrap();

    let changed = Settings { volume: 1, ..Settings::default() };
    let error = save(&file, &Settings::default(), &changed).unwrap_err();
    assert_eq!(error.to_string(), "the file is read-only");
    assert_eq!(fs::read_to_string(file.path()).unwrap(), "volume = loud");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_dangling_link_is_saved_through() {
    let folder = TempDir::new().unwrap();
    let file = SettingsFile::under(folder.path());
    std::os::unix::fs::symlink("dotfile.toml", file.path()).unwrap();
    set_volume(&file, 40);
    assert!(file.path().is_symlink());
    assert_eq!(file.load().0.volume, 40);
}
