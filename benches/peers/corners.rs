//! The requests that could be slow, in processor time. The unit is a build of 1,000 small puzzles.

use std::process::Command;

use crate::Result;
use crate::books::{book, build, pairs_book};
use crate::measure::{Measure, attempt, defis};

/// Books of 1,000 puzzles that ask who wins. The target is 10 units.
const BOOKS: [&str; 8] = [
    "nim 1..900 1..900",
    "nim 1..1000 1..1000 1..1000",
    "subtraction:1,3,4 1..1000 1..1000 1..1000",
    "subtraction:squares 1..1000 1..1000 1..1000",
    "kayles 1..200 1..200",
    "octal:0.6 1..200 1..200",
    "wythoff 1..99,1..99",
    "wythoff 1..1000,1..1000",
];

/// What follows `defis solve`, with its target in units.
const POSITIONS: [(&str, Option<u32>); 8] = [
    ("nim 9999 1 --explain", Some(3)),
    ("nim 10000 --explain", Some(3)),
    ("chomp 11x11 --explain", Some(10)),
    ("chomp 1000x1 --explain", Some(3)),
    ("chomp 2x1000", Some(3)),
    ("subtraction:squares 500000 --explain", Some(3)),
    ("staircase 5,9,12,4,8 --misere", None),
    ("dawson 100 --misere", Some(5)),
];

/// One run of a request, which may be refused.
pub struct Trial {
    pub name: String,
    pub measure: Measure,
}

impl Trial {
    pub fn new(name: String, command: &mut Command) -> Result<Self> {
        let measure = attempt(command)?;
        // A book that cannot be read would pass for a quick one.
        match measure.refusal {
            Some(cause) if cause.contains("unknown key") => Err(cause.into()),
            _ => Ok(Self { name, measure }),
        }
    }

    pub fn solve(arguments: &str) -> Result<Self> {
        let line = format!("solve {arguments}");
        Self::new(line.clone(), defis().args(line.split(' ')))
    }

    pub fn build(position: &str, question: &str, more_keys: &str) -> Result<Self> {
        let keys = format!("position = \"{position}\"\nquestion = \"{question}\"\n{more_keys}");
        let (folder, name) = (book(&keys)?, format!("{question}: {position} {more_keys}"));
        Self::new(name, defis().arg("build").current_dir(folder.path()))
    }

    pub fn is_refused(&self) -> bool {
        self.measure.refusal.is_some()
    }

    pub fn print(&self, unit: f64, remark: &str) {
        let (seconds, megabytes) = (self.measure.processor_seconds, self.measure.megabytes);
        let refused = if self.is_refused() { "refused " } else { "" };
        let line = format!(
            "  {:<70.68}{seconds:>6.2} s{:>6.1} units{megabytes:>6.0} MB   {refused}{remark}",
            self.name,
            seconds / unit
        );
        println!("{}", line.trim_end());
    }
}

pub fn unit() -> Result<f64> {
    let seconds = build(pairs_book(1000, 15)?.path(), "html")?.processor_seconds;
    println!("  the unit, 1,000 small `pairs` puzzles: {seconds:.2} s of processor time");
    Ok(seconds)
}

pub fn run() -> Result {
    let unit = unit()?;
    for position in BOOKS {
        Trial::build(position, "winner", "count = 1000")?.print(unit, "target: 10");
    }
    for (arguments, target) in POSITIONS {
        let remark = target.map(|units| format!("target: {units}"));
        Trial::solve(arguments)?.print(unit, &remark.unwrap_or_default());
    }
    for audience in ["college", "lycee", "club"] {
        let (folder, line) = (
            tempfile::tempdir()?,
            format!("compose book --for {audience}"),
        );
        let trial = Trial::new(
            line.clone(),
            defis().args(line.split(' ')).current_dir(folder.path()),
        );
        trial?.print(unit, "target: 10");
    }
    let rows: String = (0..1000)
        .map(|rank| format!(" {}", 10u64.pow(15) - 7919 * rank))
        .collect();
    Trial::solve(&format!("--explain kayles{rows}"))?.print(unit, "target: 3");
    Trial::build(&format!("nim{}", " 10".repeat(1000)), "winner", "")?.print(unit, "");
    Ok(())
}
