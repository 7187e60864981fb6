//! A save changes the values that it must, and no other byte.

use super::*;

/// The bytes of the file after the volume is set to 40 and the maze to `rooms`.
fn after_saving(bytes: &[u8]) -> Vec<u8> {
    let (_folder, file) = file_with(bytes);
    let (before, _) = file.load();
    let mut after = Settings { volume: 40, ..before.clone() };
    after.set_options(before.setup(&snake::MODE).with("maze", "rooms").unwrap());
    assert_eq!(file.save(&before, &after).unwrap(), None);
    assert_eq!(file.load().0, after);
    fs::read(file.path()).unwrap()
}

#[test]
fn a_value_is_replaced_or_added_in_the_form_that_the_file_has() {
    for (before, after) in [
        ("", "volume = 40\n\n[snake]\nmaze = \"rooms\"\n"),
        ("volume=1#a\n[snake]\n maze = box # b", "volume=40#a\n[snake]\n maze = \"rooms\" # b"),
        ("[snake]\n\n[versus]", "volume = 40\n[snake]\nmaze = \"rooms\"\n\n[versus]"),
        ("muted = True\n[Snake]", "muted = True\nvolume = 40\n[Snake]\nmaze = \"rooms\"\n"),
        ("snake.speed = fast\n", "snake.speed = fast\nsnake.maze = \"rooms\"\nvolume = 40\n"),
        ("snake = {}\n", "snake = { maze = \"rooms\" }\nvolume = 40\n"),
        ("snake = { speed = fast }\n", "snake = { maze = \"rooms\", speed = fast }\nvolume = 40\n"),
        ("snake = { maze = box }\n", "snake = { maze = \"rooms\" }\nvolume = 40\n"),
    ] {
        for ending in ["\n", "\r\n", "\r"] {
            let ending = if before.is_empty() { "\n" } else { ending };
            let saved = after_saving(before.replace('\n', ending).as_bytes());
            assert_eq!(String::from_utf8(saved).unwrap(), after.replace('\n', ending));
        }
    }
}

#[test]
fn the_encoding_mixed_line_endings_and_stray_bytes_stay() {
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| format!("\u{feff}{text}").into_bytes(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        // Latin-1.
        |text| text.chars().map(|character| character as u8).collect(),
    ];
    let before = "# café\r\nÿ\0\nvolume = 30 # é\n[snake]\r\nmaze = \"box\"";
    let after = before.replace("30", "40").replace("box", "rooms");
    for encode in encodings {
        assert_eq!(after_saving(&encode(before)), encode(&after));
    }
}

#[test]
fn a_key_that_had_its_place_by_a_swap_keeps_it() {
    let (_folder, file) = file_with("[first_keys]\nup = \"W\"\n");
    let (before, _) = file.load();
    let mut after = before.clone();
    after.keys.bind(KeySet::First, Direction::Up, Key::I).unwrap();
    file.save(&before, &after).unwrap();
    assert_eq!(file.load(), (after, vec![]));
}

#[test]
fn a_read_only_file_is_left_alone_with_no_copy_beside_it() {
    let (folder, file) = file_with("volume = loud");
    let mut permissions = file.path().metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(file.path(), permissions).unwrap();

    let changed = Settings { volume: 1, ..Settings::default() };
    let error = file.save(&Settings::default(), &changed).unwrap_err();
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

#[test]
fn a_new_file_is_strict_toml() {
    toml::de::DeTable::parse(&writing::template()).unwrap();
}
