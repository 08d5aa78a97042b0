//! Any bytes, as a book's settings or as its puzzle, load or are refused with a message.

#![no_main]

use std::{env, fs, process};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let dir = env::temp_dir().join(format!("defis-fuzz-{}", process::id()));
    fs::create_dir_all(&dir).unwrap();
    fs::write(dir.join("book.toml"), bytes).unwrap();
    fs::write(dir.join("puzzle.md"), bytes).unwrap();
    if let Err(error) = defis::Book::load(&dir) {
        assert!(!error.to_string().is_empty());
    }
    fs::remove_dir_all(&dir).unwrap();
});
