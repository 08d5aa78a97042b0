//! A class set: one copy for each pupil under `copies/`, and the teacher's files beside them.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::Mutex;
use rayon::prelude::*;
use serde::Serialize;
use tera::context;

use super::dealing::{DealtClass, Memory};
use super::drawn_book::DrawnBook;
use super::editions::{Editions, publish_site};
use super::fairness::{Spread, Work};
use super::options::BuildOptions;
use super::output::{Output, OutputFolder};
use super::printable;
use super::puzzles::{Pipeline, Proved};
use crate::book::Book;
use crate::error::Error;
use crate::generate::{Class, Drawn, Pupil};
use crate::message::message;
use crate::paths::{Published, PupilFolder};
use crate::pipeline::manifest::Manifest;
use crate::render::edition::key::Key;
use crate::render::edition::{Answer, Owner, answer_table, print, sheet};
use crate::render::{Card, PuzzleText, RenderedPuzzle};
use crate::solve::Progress;

/// The most puzzles that are called unfair in a warning; the teacher's page shows them all.
const MAX_WARNINGS: usize = 40;

struct ClassSet<'a> {
    /// It proves every puzzle, and words the corrigés.
    teacher: &'a Pipeline<'a>,
    /// It words the statements, and knows neither the seed nor an answer.
    pupils: &'a Pipeline<'a>,
    editions: &'a Editions<'a>,
    output: &'a Output<'a>,
}

/// What the files for the whole class need of one copy.
#[derive(Serialize)]
struct FinishedCopy<'a> {
    pupil: &'a Owner,
    answers: Vec<Answer>,
    /// The book that the class's manifest leads to: the corrected one, if there are solutions.
    #[serde(skip)]
    listed: (DrawnBook<'a>, Vec<Card>),
    /// For each puzzle: its statement, its corrigé if there are any, and the work that it asks.
    #[serde(skip)]
    texts: Vec<PuzzleText>,
    #[serde(skip)]
    corrected: Vec<PuzzleText>,
    #[serde(skip)]
    works: Vec<Work>,
}

/// `manifest` is given every puzzle of every copy, and the deal.
pub(super) fn publish(
    book: &Book,
    class: &Class,
    memory: &Memory,
    options: &BuildOptions,
    editions: &Editions,
    output: &Output,
    manifest: &mut Manifest,
) -> Result<DealtClass, Error> {
    // The site at the book's address shows other positions, and their corrigés.
    let book = &Book {
        url: None,
        ..book.clone()
    };
    // Progress is counted in copies.
    let mut quiet = options.clone();
    quiet.progress = Progress::default();
    let teacher = &Pipeline::new(book, &quiet)?;
    quiet.no_solutions = true;
    let pupils = &Pipeline::new(book, &quiet)?;
    let dealt = DealtClass::new(teacher, &class.pupils, memory)?;

    let set = ClassSet {
        teacher,
        pupils,
        editions,
        output,
    };
    let (done, total) = (AtomicU64::new(0), class.pupils.len() as u64);
    let copies = (0..dealt.pupils.len()).into_par_iter().map(|line| {
        (options.progress).report(
            &message!("progress-copies"),
            done.fetch_add(1, Ordering::Relaxed),
            total,
        );
        set.copy(
            &dealt.pupils[line],
            &dealt.owners[line],
            &dealt.copies[line],
        )
    });
    // Collected in two steps, so that the error is that of the first faulty copy.
    let copies: Vec<_> = copies.collect();
    let copies = copies.into_iter().collect::<Result<Vec<_>, _>>()?;
    let spread = |index: usize| {
        Spread::of(
            &book.puzzles[index],
            copies.iter().map(|copy| &copy.works[index]).collect(),
        )
    };
    let spreads: Vec<Spread> = book.in_order().into_iter().map(spread).collect();
    let (handouts, answers) =
        rayon::join(|| set.handouts(&copies), || set.answers(&copies, &spreads));
    handouts.and(answers)?;
    let warnings = spreads
        .iter()
        .map(|spread| spread.warning(&teacher.renderer));
    let warnings = warnings.collect::<Result<Vec<_>, _>>()?;
    editions.add_notes(warnings.into_iter().flatten().take(MAX_WARNINGS));
    editions.add_notes(class.notes.iter().chain(&dealt.notes).cloned());
    editions.add_notes([teacher, pupils].iter().flat_map(|it| it.renderer.notes()));
    for (listed, cards) in copies.into_iter().map(|copy| copy.listed) {
        listed.list_in(
            manifest,
            &cards,
            teacher.solutions || editions.has_a_site(),
            true,
        );
    }
    manifest.copies = dealt.listed_copies();
    manifest.deals.clone_from(&dealt.deals);
    Ok(dealt)
}

impl<'a> ClassSet<'a> {
    fn copy(
        &self,
        member: &Pupil,
        pupil: &'a Owner,
        drawn: &'a [Drawn],
    ) -> Result<FinishedCopy<'a>, Error> {
        let (teacher, pupils, puzzles) = (self.teacher, self.pupils, &self.teacher.book.puzzles);
        let folder = |folder| OutputFolder::of(self.output, folder, pupil);
        let copy = DrawnBook::new(pupils, drawn, folder(PupilFolder::Copy));
        let corrected_site = DrawnBook::new(teacher, drawn, folder(PupilFolder::Corrected));
        // Each puzzle is proved once: its statement waits here while its corrigé is published.
        let statements: Vec<Mutex<Option<RenderedPuzzle>>> =
            drawn.iter().map(|_| Mutex::new(None)).collect();
        let works: Vec<OnceLock<Work>> = drawn.iter().map(|_| OnceLock::new()).collect();
        let prove = |index: usize| {
            let proof = teacher.prove(&puzzles[index], &drawn[index])?;
            works[index].get_or_init(|| Work::of(&proof));
            Ok::<_, Error>(proof)
        };
        let word = |index: usize, proof: &Proved| {
            pupils.render_proved(&puzzles[index], &drawn[index], None, None, proof)
        };
        let corrige = |index: usize| {
            let (puzzle, proof) = (&puzzles[index], prove(index)?);
            *statements[index].lock() = Some(word(index, &proof)?);
            let rendered =
                teacher.render_proved(puzzle, &drawn[index], Some(member), None, &proof)?;
            Ok((rendered, Some(proof.0)))
        };
        let statement = |index: usize| match statements[index].lock().take() {
            Some(rendered) => Ok((rendered, None)),
            None => Ok((word(index, &prove(index)?)?, None)),
        };
        let corrected = (teacher.solutions).then(|| publish_site(&corrected_site, &corrige, true));
        let corrected = corrected.transpose()?;
        let (cards, texts) = self.editions.publish(&copy, &statement)?;
        let mut manifest = Manifest::new(&pupils.book.title, None, &pupils.book.games);
        copy.list_in(&mut manifest, &cards, self.editions.has_a_site(), false);
        manifest.files = copy.folder.hashes();
        (copy.folder).put(Published::Manifest.path(), manifest.to_json())?;
        let (listed, corrected) = match corrected {
            Some((cards, texts)) => ((corrected_site, cards), texts),
            None => ((copy, cards), Vec::new()),
        };
        Ok(FinishedCopy {
            answers: corrected.iter().map(Answer::of).collect::<Result<_, _>>()?,
            works: works.into_iter().filter_map(OnceLock::into_inner).collect(),
            pupil,
            listed,
            texts,
            corrected,
        })
    }

    /// Every copy in one file to print.
    fn handouts(&self, copies: &[FinishedCopy]) -> Result<(), Error> {
        let (Pipeline { renderer, book, .. }, top) = (self.pupils, OutputFolder::top(self.output));
        let has_a_page = self.editions.has_a_site();
        if !self.editions.is_printed() && !has_a_page {
            return Ok(());
        }
        let exercises = copies
            .iter()
            .map(|copy| renderer.exercises(book, &copy.texts));
        let exercises = exercises.collect::<Result<Vec<_>, _>>()?;
        let pupils = copies.iter().map(|copy| copy.pupil);
        let all = Vec::from_iter(pupils.zip(exercises.iter().map(|texts| &texts[..])));
        let sheets = Vec::from_iter(all.iter().map(|&(pupil, texts)| (Some(pupil), texts)));
        if has_a_page {
            let (template, mut context) = match book.worksheet {
                Some(_) => ("sheet/sheets.html", sheet::page(renderer, book, &sheets)?),
                None => (
                    "print/copies.html",
                    printable::booklets(renderer, book, &all)?,
                ),
            };
            top.page(
                renderer,
                Published::PrintableCopies.path(),
                template,
                &mut context,
            )?;
            top.put_pictures(book, false)?;
        }
        let source = match book.worksheet {
            _ if !self.editions.is_printed() => return Ok(()),
            Some(_) => sheet::typst(renderer, book, &sheets)?,
            None => print::copies(renderer, book, &all)?,
        };
        let files = [Published::CopiesTypst, Published::CopiesPdf];
        self.editions.print(self.pupils, &top, files, &source)
    }

    /// A spreadsheet is there to be filled in. Where one was, it stays as it is, and the new one
    /// takes the next name: `notes-2.xlsx`. Gives the name that it got.
    fn spreadsheet(&self, row: Published, bytes: &[u8]) -> Result<String, Error> {
        let (usual, mut path, mut rank) = (row.pattern(), row.path(), 1);
        while self.output.would_destroy_work(&path, bytes)? {
            rank += 1;
            path = row.ranked(rank);
        }
        if rank > 1 {
            (self.editions).add_notes([message!("gradebook-kept", usual, path)]);
        }
        self.output.put(&path, bytes)?;
        Ok(path.into())
    }

    /// The teacher's page, the two spreadsheets, the key to print and the question bank.
    fn answers(&self, copies: &[FinishedCopy], spreads: &[Spread]) -> Result<(), Error> {
        let (Pipeline { renderer, book, .. }, top) = (self.teacher, OutputFolder::top(self.output));
        if !self.teacher.solutions {
            return Ok(());
        }
        let all: Vec<_> = copies
            .iter()
            .map(|copy| (copy.pupil, &copy.answers[..]))
            .collect();
        let rows = all.iter().flat_map(|(pupil, answers)| {
            (answers.iter())
                .map(|answer| [&pupil.label, &answer.id, &answer.position, &answer.text])
        });
        let table = answer_table(&renderer.class_words().columns, rows)?;
        let table = self.spreadsheet(Published::AnswerTable, &table)?;
        let exercises = copies
            .iter()
            .map(|copy| renderer.exercises(book, &copy.corrected));
        let exercises = exercises.collect::<Result<Vec<_>, _>>()?;
        let pupils = copies.iter().map(|copy| Some(copy.pupil));
        let sheets = Vec::from_iter(pupils.zip(exercises.iter().map(|texts| &texts[..])));
        let key = Key::of(book, &sheets);
        let workbook = key.workbook(renderer)?;
        let workbook = workbook.map(|bytes| self.spreadsheet(Published::Gradebook, &bytes));
        let workbook = workbook.transpose()?;
        let mut context = context! {
            copies, spreads, key => &key, table => &table, workbook => &workbook,
            has_workbook => &workbook.is_some(), has_sheets => &self.editions.has_a_site()
        };
        top.page(
            renderer,
            Published::Index.path(),
            "class.html",
            &mut context,
        )?;
        top.put_style(renderer)?;
        if self.editions.is_printed() {
            let (files, source) = (
                [Published::KeyTypst, Published::KeyPdf],
                print::answers(renderer, &all, &key)?,
            );
            self.editions.print(self.teacher, &top, files, &source)?;
        }
        let corrected: Vec<_> = copies.iter().map(|copy| &copy.corrected[..]).collect();
        self.editions.question_bank(self.teacher, &top, &corrected)
    }
}
