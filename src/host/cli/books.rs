//! The commands that work on folders: `build`, `show`, `verify`, `init` and `serve`.

use std::io;
use std::path::{Path, PathBuf};

use super::args::{BookFormat, Build, Init, Serve, Show, Verify};
use super::terminal::{self, Terminal, on_interrupt, print};
use crate::game::limit::{counted, grouped};
use crate::generate::Pupil;
use crate::host::serve::Preview;
use crate::host::{dealt, starter, verify};
use crate::pipeline::{BuildOptions, Format, Memory, WantedCopy};
use crate::render::built_in_templates;
use crate::verify::Verifier;
use crate::{Book, Class, Error};

/// The folder of the book to work on; none for the built-in one.
fn choose(named: Option<&Path>, terminal: Terminal) -> Option<PathBuf> {
    if let Some(named) = named {
        return Some(named.into());
    }
    let is_book = |dir: &&Path| dir.join("book.toml").is_file();
    let here = Some(Path::new(".")).filter(is_book);
    let usual = Some(Path::new("puzzles")).filter(|dir| dir.is_dir());
    if let Some(dir) = here.or(usual) {
        return Some(dir.into());
    }
    // From a chapter, or from the folder of rule files.
    let around = std::env::current_dir().unwrap_or_default();
    let around = around.ancestors().find(is_book);
    terminal.note(match around {
        Some(dir) => format!("Using the book in `{}`.", dir.display()),
        None => "There is no book here: using the built-in « Les 40 défis ».".into(),
    });
    around.map(Into::into)
}

/// Where a book is published when no folder is named. One that is found above the current
/// folder has the same as when it is built from its own.
fn usual_output(named_book: Option<&Path>, chosen: Option<&Path>) -> PathBuf {
    let around = chosen.filter(|dir| named_book.is_none() && dir.is_absolute());
    around.unwrap_or("".as_ref()).join("output")
}

fn load(dir: Option<&Path>, seed: Option<&str>) -> Result<Book, Error> {
    let book = dir.map_or_else(Book::built_in, Book::load)?;
    Ok(match seed {
        Some(seed) => book.with_seed(seed),
        None => book,
    })
}

pub(super) fn build(args: &Build, terminal: Terminal) -> Result<(), Error> {
    let dir = choose(args.book.as_deref(), terminal);
    let usual = || usual_output(args.book.as_deref(), dir.as_deref());
    let output = &args.output.clone().unwrap_or_else(usual);
    let class = match (args.copies, &args.roster) {
        (Some(count), _) => Some(Class::numbered(count)?),
        (None, Some(path)) => Some(Class::from_roster(path)?),
        (None, None) => None,
    };
    if let Some(Class {
        pupils,
        source: Some(source),
        ..
    }) = &class
    {
        let names = counted(pupils.len() as u64, "name");
        terminal.note(format_args!("The roster gives {names}, {source}."));
    }
    let format = |format: &BookFormat| match format {
        BookFormat::Html => Format::Html,
        BookFormat::Typst => Format::Typst,
        BookFormat::Pdf => Format::Pdf,
        BookFormat::Epub => Format::Epub,
        BookFormat::Moodle => Format::Moodle,
    };
    let formats: Vec<Format> = args.format.iter().map(format).collect();
    on_interrupt();
    let (book, summary) = terminal.with_progress(|progress| {
        let book = load(dir.as_deref(), args.seed.as_deref())?;
        let options = BuildOptions {
            check: args.check,
            no_solutions: args.no_solutions,
            formats: formats.clone(),
            class: class.clone(),
            redeal: args.redeal,
            force: args.force,
            progress: progress.clone(),
        };
        crate::build(&book, output, &options).map(|summary| (book, summary))
    })?;
    summary
        .changes
        .iter()
        .for_each(|change| terminal.note(change));
    for note in &summary.notes {
        terminal::warn(note);
    }
    let (title, shown) = (book.title(), output.display());
    let mut puzzles = counted(summary.puzzles as u64, "puzzle");
    if let Some(class) = &class {
        puzzles += &format!(" for {}", counted(class.pupils.len() as u64, "pupil"));
    }
    let unverified = match book.problems.len() as u64 {
        0 => String::new(),
        count => format!(", and {} not checked", counted(count, "problem")),
    };
    if args.check {
        return terminal.conclude(format_args!(
            "`{shown}` is up to date: « {title} », {puzzles}."
        ));
    }
    terminal.conclude(format_args!(
        "Published « {title} » to `{shown}`: {puzzles}, checked{unverified}. {} written, {} unchanged, {} removed.",
        counted(summary.written as u64, "file"),
        grouped(summary.unchanged as u64),
        grouped(summary.removed as u64),
    ))?;
    show_the_way(args, output, &formats, &book, class.is_some(), terminal);
    Ok(())
}

/// Names the files to open after a build.
fn show_the_way(
    args: &Build,
    output: &Path,
    formats: &[Format],
    book: &Book,
    is_class_set: bool,
    terminal: Terminal,
) {
    let path = |name: &str| output.join(name).display().to_string();
    let (printed, name) = if book.worksheet.is_some() {
        ("worksheet", "fiche")
    } else {
        ("book", "livre")
    };
    if formats.contains(&Format::Moodle) {
        terminal.note(format_args!(
            "The question bank to import is {}.",
            path("moodle.xml")
        ));
    }
    if is_class_set {
        let (copies, all) = (path("copies"), path("copies.pdf"));
        terminal.note(match args.no_solutions {
            true => format!("Hand out only {copies}, one folder to each pupil."),
            false => format!("Hand out only {copies}: the files beside it hold the answers."),
        });
        if formats.contains(&Format::Pdf) {
            terminal.note(format_args!("To hand out paper, print {all}."));
        } else if formats.contains(&Format::Html) {
            terminal.note(format_args!(
                "To hand out paper, print {}.",
                path("imprimer/copies.html")
            ));
        }
        return;
    }
    for (format, advice) in [
        (
            Format::Html,
            format!("Open {} in a browser.", path("index.html")),
        ),
        (
            Format::Typst,
            format!("The Typst source is {}.", path(&format!("{name}.typ"))),
        ),
        (
            Format::Pdf,
            format!(
                "The {printed} to print is {}.",
                path(&format!("{name}.pdf"))
            ),
        ),
        (
            Format::Epub,
            format!("The e-book is {}.", path("livre.epub")),
        ),
    ] {
        if formats.contains(&format) {
            terminal.note(advice);
        }
    }
}

/// The class that has the copy `name`, and what the folder remembers of it. A folder that
/// was `named` must hold that class set; the usual one need not.
fn class_of(
    name: &str,
    named: Option<&Path>,
    usual: &Path,
    roster: Option<Class>,
    book: &Book,
) -> Result<(Vec<Pupil>, Memory), Error> {
    let list = roster.map_or(Vec::new(), |class| class.pupils);
    let dir = named.unwrap_or(usual);
    let mut memory = dealt::memory(dir, book, &list)?;
    if !memory.is_of(book) {
        if named.is_some() {
            let message = format!(
                "`{}` holds no class set of the seed `{}`",
                dir.display(),
                book.seed
            );
            return Err(
                Error::new(message).help("give the folder and the `--seed` that it was built with")
            );
        }
        memory = Memory::default();
    }
    let number = name.trim().parse::<usize>().ok();
    let is_listed = |number: usize| {
        memory
            .pupils
            .iter()
            .any(|pupil| pupil.name == number.to_string())
    };
    let list = match number {
        _ if !list.is_empty() => list,
        Some(number) if named.is_none() && !is_listed(number) || memory.pupils.is_empty() => {
            Class::numbered(number)?.pupils
        }
        _ if !memory.pupils.is_empty() => memory.pupils.clone(),
        _ => {
            return Err(Error::new(format!("`{name}` is not the number of a copy"))
                .help("for a pupil's name, give the class's folder with `-o`, or its list with `--roster`"));
        }
    };
    Ok((list, memory))
}

pub(super) fn show(args: &Show, terminal: Terminal) -> Result<(), Error> {
    let dir = choose(args.book.as_deref(), terminal);
    let usual = usual_output(args.book.as_deref(), dir.as_deref());
    let published = args.output.as_deref().map(dealt::manifest).transpose()?;
    let seed = args.seed.clone().or_else(|| published?.seed);
    let book = load(dir.as_deref(), seed.as_deref())?;
    let roster = args.roster.as_ref().map(Class::from_roster).transpose()?;
    let notes = roster.iter().flat_map(|class| &class.notes);
    notes
        .chain(&book.notes)
        .for_each(|note| terminal::warn(note));
    let class = (args.copy.as_deref())
        .map(|name| class_of(name, args.output.as_deref(), &usual, roster, &book))
        .transpose()?;
    let copy = (args.copy.as_deref().zip(class.as_ref()))
        .map(|(name, (list, memory))| WantedCopy { name, list, memory });
    let shown = terminal.with_progress(|progress| {
        crate::pipeline::show(&book, &args.id, copy.as_ref(), progress)
    })?;
    if args.json && shown.certificates.is_empty() {
        return Err(Error::new(format!(
            "`{}` has `verified = false`, and so no certificate",
            args.id
        )));
    }
    let text = if args.json {
        shown.certificates
    } else {
        shown.text
    };
    print(|out| Ok(out.write_all(text.as_bytes())?))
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
            true => verify::stream(&verifier, name, io::stdin().lock()),
            false => terminal.with_progress(|progress| verify::path(&verifier, path, progress)),
        };
        match outcome {
            Ok(report) => terminal.conclude(format_args!("{}: {report}", name.display()))?,
            Err(error) => errors.push(error),
        }
    }
    Error::if_any(errors)
}

pub(super) fn init(args: &Init, terminal: Terminal) -> Result<(), Error> {
    let templates = match args.templates {
        true => built_in_templates(),
        false => (args
            .template
            .iter()
            .map(|name| starter::template(&args.dir, name)))
        .collect::<Result<_, _>>()?,
    };
    let created = starter::write(&args.dir, args.from.as_deref(), &templates)?;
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
    // `.` would go on naming the old folder once another has taken its place.
    let dir = choose(args.book.as_deref(), terminal).map(|dir| match dir.file_name() {
        Some(_) => dir,
        None => dir.canonicalize().unwrap_or(dir),
    });
    on_interrupt();
    let preview = Preview::start(dir.as_deref(), args.port)?;

    let rebuild = || {
        let outcome = terminal.with_progress(|progress| {
            let options = BuildOptions {
                progress: progress.clone(),
                ..BuildOptions::default()
            };
            crate::build(&load(dir.as_deref(), None)?, preview.site(), &options)
        });
        preview.show(&outcome);
        match outcome {
            Ok(built) => {
                built.notes.iter().for_each(|note| terminal::warn(note));
                let puzzles = counted(built.puzzles as u64, "puzzle");
                terminal.note(format_args!("Built {puzzles}."));
            }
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
        preview.wait_for_change(terminal::warn);
        rebuild();
    }
}
