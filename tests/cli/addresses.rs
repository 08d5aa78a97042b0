//! The site at a book's `url` may hold the corrigés, so a printed book or an e-book without them never leads there.

use std::io::{Cursor, read_to_string};

use crate::support::Sandbox;

/// The published files that name the book's address. A QR code is drawn from it, in Typst's source.
fn files_that_lead_there(sandbox: &Sandbox, flags: &str) -> Vec<String> {
    sandbox
        .run(&format!("build --format typst,epub {flags}"))
        .ok();
    let leads_there = |path: &str, bytes: &[u8]| {
        if !path.ends_with(".epub") {
            return String::from_utf8_lossy(bytes).contains("example.org");
        }
        let mut epub = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
        (0..epub.len()).any(|rank| {
            read_to_string(epub.by_index(rank).unwrap())
                .unwrap()
                .contains("example.org")
        })
    };
    let mut files = sandbox.files("output");
    files.retain(|path, bytes| leads_there(path, bytes));
    files.into_keys().collect()
}

#[test]
fn nothing_leads_to_the_site_from_a_book_without_solutions() {
    let sandbox = Sandbox::with_book();
    let settings = "title = 'Essai'\nurl = 'https://example.org/'\n";
    sandbox.write("puzzles/book.toml", settings);
    let linked = files_that_lead_there(&sandbox, "");
    for path in ["livre.typ", "livre.epub"] {
        assert!(linked.contains(&path.into()), "{linked:?}");
    }
    for layout in ["book", "worksheet"] {
        sandbox.write(
            "puzzles/book.toml",
            format!("{settings}layout = '{layout}'"),
        );
        assert_eq!(files_that_lead_there(&sandbox, "--no-solutions"), [""; 0]);
    }
}
