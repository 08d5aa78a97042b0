//! The commands that work on folders: `build`, `verify`, `init` and `serve`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::args::{Build, Init, Serve, Verify};
use super::terminal::{self, Terminal, on_interrupt, print};
use crate::build::BuildOptions;
use crate::limit::{counted, grouped};
use crate::serve::Preview;
use crate::verify::Verifier;
use crate::{Book, Error, starter};

/// The folder of the book to work on; none for the built-in one.
fn choose(named: Option<&Path>, terminal: Terminal) -> Option<PathBuf> {
    let usual = Some(Path::new("puzzles")).filter(|dir| dir.is_dir());
    let chosen = named.or(usual).map(Path::to_path_buf);
    if chosen.is_none() {
        terminal.note("There is no `puzzles` folder here: using the built-in « Les 40 défis ».");
        if Path::new("book.toml").exists() {
            terminal.note("For the book in this folder, name it with a dot: `defis build .`");
        }
    }
    chosen
}

fn load(dir: Option<&Path>) -> Result<Book, Error> {
    dir.map_or_else(Book::built_in, Book::load)
}

pub(super) fn build(args: &Build, terminal: Terminal) -> Result<(), Error> {
    let dir = choose(args.book.as_deref(), terminal);
    on_interrupt(|| {});
    let (book, summary) = terminal.with_progress(|progress| {
        let mut book = load(dir.as_deref())?;
        if let Some(seed) = &args.seed {
            book = book.with_seed(seed);
        }
        let options = BuildOptions {
            check: args.check,
            no_solutions: args.no_solutions,
            progress: progress.clone(),
        };
        crate::build::build(&book, &args.output, &options).map(|summary| (book, summary))
    })?;
    for note in &summary.notes {
        terminal::warn(note);
    }
    let (title, output) = (book.title(), args.output.display());
    let puzzles = counted(summary.puzzles as u64, "puzzle");
    if args.check {
        return terminal.conclude(format_args!(
            "`{output}` is up to date: « {title} », {puzzles}."
        ));
    }
    terminal.conclude(format_args!(
        "Published « {title} » to `{output}`: {puzzles}, checked. {} written, {} unchanged, {} removed.",
        counted(summary.written as u64, "file"),
        grouped(summary.unchanged as u64),
        grouped(summary.removed as u64),
    ))?;
    let index = args.output.join("index.html");
    if index.is_file() {
        terminal.note(format_args!("Open {} in a browser.", index.display()));
    }
    Ok(())
}

pub(super) fn verify(args: &Verify, terminal: Terminal) -> Result<(), Error> {
    let verifier = Verifier::default();
    let mut errors = Vec::new();
    for path in &args.paths {
        let is_stdin = path.as_os_str() == "-";
        let name = if is_stdin {
            Path::new("standard input")
        } else {
            path
        };
        let outcome = match is_stdin {
            true => verifier.stream(name, io::stdin().lock()),
            false => terminal.with_progress(|progress| verifier.path(path, progress)),
        };
        match outcome {
            Ok(report) => terminal.conclude(format_args!("{}: {report}", name.display()))?,
            Err(error) => errors.push(error),
        }
    }
    Error::if_any(errors)
}

pub(super) fn init(args: &Init, terminal: Terminal) -> Result<(), Error> {
    let created = starter::write(&args.dir, args.templates)?;
    let dir = args.dir.display().to_string();
    terminal.conclude(format_args!(
        "Wrote {} in `{dir}`.",
        counted(created as u64, "file")
    ))?;
    let dir = if dir.contains([' ', '\'', '&', '(']) {
        format!("\"{dir}\"")
    } else {
        dir
    };
    if args.templates {
        terminal.note("Delete the templates that you do not change: the built-in ones stand in.");
    }
    terminal.note(format_args!(
        "To see the book as you write it:  defis serve {dir}"
    ));
    terminal.note(format_args!(
        "To publish it:                    defis build {dir}"
    ));
    Ok(())
}

pub(super) fn serve(args: &Serve, terminal: Terminal) -> Result<(), Error> {
    let dir = choose(args.book.as_deref(), terminal);
    let preview = Preview::start(dir.as_deref(), args.port)?;
    let site = preview.site().to_path_buf();
    on_interrupt(move || drop(fs::remove_dir_all(&site)));
    let rebuild = || {
        let outcome = terminal.with_progress(|progress| {
            let options = BuildOptions {
                progress: progress.clone(),
                ..BuildOptions::default()
            };
            crate::build::build(&load(dir.as_deref())?, preview.site(), &options)
        });
        preview.show(&outcome);
        match outcome {
            Ok(built) => terminal.note(format_args!(
                "Built {}.",
                counted(built.puzzles as u64, "puzzle")
            )),
            Err(error) => terminal::report(&error),
        }
    };
    rebuild();
    print(|out| {
        Ok(writeln!(
            out,
            "Serving at {} (Ctrl-C stops it)",
            preview.address()
        )?)
    })?;
    loop {
        preview.wait_for_change();
        rebuild();
    }
}
