//! Any text, as JSON or as a page, is verified or refused with a message.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    match defis::verify(text) {
        Ok(report) => assert!(report.certificates > 0),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
