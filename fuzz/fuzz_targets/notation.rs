//! Any text is refused with a message, or is a position that reads back the same.

#![no_main]

use defis::Position;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Position>() {
        Ok(position) => assert_eq!(position.to_string().parse::<Position>().unwrap(), position),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
