//! The arguments of each command, and their help.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint, value_parser};

use crate::game::Game;

use crate::book::{DEFAULT_SEED, MAX_PUZZLES, read_range};
use crate::game::certificate::{MAX_LISTED_MOVES, Outcome};
use crate::game::limit::grouped;

/// Solve Nim, Kayles and other impartial games, and publish verified French puzzle books.
#[derive(Parser)]
#[command(
    name = "defis",
    bin_name = "defis",
    version,
    after_help = "\
Examples:
  defis build                publish « Les 40 défis » to output/
  defis init mon-livre       start a book of your own
  defis solve kayles 1 11    who wins, and how

Exit status: 0 done; 1 a verification or --check failed; 2 bad input or an I/O error."
)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// Print only results, warnings and errors
    #[arg(short, long, global = true, display_order = 100)]
    pub quiet: bool,
    /// The number of threads [default: one for each core]
    #[arg(short, long, global = true, display_order = 100, value_name = "N",
          value_parser = value_parser!(u16).range(1..=256))]
    pub jobs: Option<u16>,
    /// The language of messages [default: the system's]
    #[arg(long, global = true, display_order = 100, value_parser = ["fr", "en"], ignore_case = true)]
    pub lang: Option<String>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Draw, solve, check and publish a book
    #[command(after_help = "\
Examples:
  defis build
  defis build mon-livre -o site --seed \"4e B\"
  defis build --format html,pdf,epub
  defis build mon-livre --roster classe.csv --format pdf")]
    Build(Build),

    /// Recompute published answers with the independent checker
    #[command(after_help = "\
Examples:
  defis verify output
  defis solve nim 3 4 5 --json | defis verify -")]
    Verify(Verify),

    /// Print one puzzle of a book with its checked corrigé, from the seed
    #[command(after_help = "\
Examples:
  defis show SOLO-038
  defis show 04-plage --book mon-livre --seed \"4e B\" --json
  defis show 04-plage --book mon-livre -o classe-4b --copy lea-martin")]
    Show(Show),

    /// Say who wins a position, and by which moves
    #[command(after_help = format!("\
Examples:
  defis solve pairs 12,9 7,13
  defis solve kayles 1 11 --misere --explain
  defis solve cram 9x10
  defis solve moitie 300 --game games/moitie.toml
  defis solve \"kayles 7 + nim 4 + subtraction:1,3,4 20\"

Games: {}.
Five take more after a colon: subtraction:LIST, pairs[:LIST], octal:CODE,
place:king|rook|bishop|knight|queen, walk:step|rook|knight|king.", Game::names().collect::<Vec<_>>().join(", ")))]
    Solve(Solve),

    /// Print the Grundy values of a game, and their period if it is proved
    #[command(after_help = "\
Examples:
  defis table kayles --max 200
  defis table pairs --max 13 --format csv")]
    Table(Table),

    /// Draw distinct positions from a pattern
    #[command(after_help = "\
Examples:
  defis generate \"pairs 7..13,7..13 7..13,7..13\" --count 5 --winning-moves 1
  defis generate \"nim 1..9 1..9 1..9\" --seed 2026 --id SOLO-007 --outcome P")]
    Generate(Generate),

    /// Start a small book that builds as it is
    #[command(after_help = "\
Examples:
  defis init mon-livre
  defis init mon-club --from club
  defis init mon-livre --template style.css --template passages/question.html")]
    Init(Init),

    /// Show a book in the browser, and rebuild it when a source changes
    #[command(after_help = "\
Example:
  defis serve mon-livre --port 8080")]
    Serve(Serve),

    /// Print a completion script for a shell
    #[command(after_help = "\
Example:
  defis completions bash > ~/.local/share/bash-completion/completions/defis")]
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub(super) struct Build {
    /// The book's folder [default: the book you are in, or puzzles, or else « Les 40 défis »]
    #[arg(value_hint = ValueHint::DirPath)]
    pub book: Option<PathBuf>,
    /// The folder to publish to [default: output]
    #[arg(short, long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub output: Option<PathBuf>,
    /// Any text, in place of the book's own seed
    #[arg(long, allow_negative_numbers = true)]
    pub seed: Option<String>,
    /// The editions to publish, separated by commas; pdf needs the typst program
    #[arg(
        long,
        value_enum,
        value_delimiter = ',',
        default_value = "html",
        ignore_case = true
    )]
    pub format: Vec<BookFormat>,
    /// Publish the statements alone, with no answer and no seed
    #[arg(long)]
    pub no_solutions: bool,
    /// Draw a different copy for each of N pupils
    #[arg(long, value_name = "N", conflicts_with = "roster")]
    pub copies: Option<usize>,
    /// Draw a different copy for each pupil of a list of names, or of a spreadsheet's CSV
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub roster: Option<PathBuf>,
    /// Forget the class set that DIR holds, and deal afresh
    #[arg(long)]
    pub redeal: bool,
    /// Replace published files that were edited
    #[arg(long, conflicts_with = "check")]
    pub force: bool,
    /// Write nothing, and fail if DIR differs from what would be built
    #[arg(long)]
    pub check: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum BookFormat {
    Html,
    Typst,
    Pdf,
    Epub,
    Moodle,
}

#[derive(Args)]
pub(super) struct Verify {
    /// A published folder, a corrigé page, a certificate, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
}

#[derive(Args)]
pub(super) struct Show {
    /// The puzzle's id, or the name of its pages
    pub id: String,
    /// The book's folder [default: the book you are in, or puzzles, or else « Les 40 défis »]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub book: Option<PathBuf>,
    /// Any text, in place of the book's own seed
    #[arg(long, allow_negative_numbers = true)]
    pub seed: Option<String>,
    /// The folder that it was published to, which says who was dealt what [default: output]
    #[arg(short, long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub output: Option<PathBuf>,
    /// In a class set: the copy's number, or the pupil's name or folder
    #[arg(long, value_name = "N|NAME")]
    pub copy: Option<String>,
    /// The list of the class [default: the one that DIR was built with]
    #[arg(long, value_name = "FILE", requires = "copy", value_hint = ValueHint::FilePath)]
    pub roster: Option<PathBuf>,
    /// Print the certificate
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub(super) struct Solve {
    /// A game, then its components; quotes are optional
    #[arg(required = true, allow_negative_numbers = true)]
    pub position: Vec<String>,
    /// Whoever cannot move wins
    #[arg(long, alias = "misère")]
    pub misere: bool,
    /// Print the certificate
    #[arg(long, conflicts_with = "explain")]
    pub json: bool,
    /// Print the checked proof, in French
    #[arg(long)]
    pub explain: bool,
    /// Print the Grundy value alone, which is quicker
    #[arg(long, conflicts_with_all = ["misere", "json", "explain"])]
    pub value: bool,
    #[command(flatten)]
    pub rule_files: RuleFiles,
}

#[derive(Args)]
pub(super) struct RuleFiles {
    /// Also read this rule file: NAME.toml defines the game NAME. It may be given several times
    #[arg(long = "game", value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub paths: Vec<PathBuf>,
}

#[derive(Args)]
pub(super) struct Table {
    /// A game with no position, such as kayles or octal:0.07
    #[arg(required = true)]
    pub game: Vec<String>,
    /// The largest heap
    #[arg(long, value_name = "N", value_parser = whole_number)]
    pub max: u64,
    /// Leave the values out
    #[arg(long)]
    pub summary: bool,
    /// How to print it
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub format: TableFormat,
    #[command(flatten)]
    pub rule_files: RuleFiles,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub(super) enum TableFormat {
    #[default]
    Text,
    Json,
    Csv,
}

#[derive(Args)]
pub(super) struct Generate {
    /// A position in which a number may be a range, such as 7..13
    #[arg(required = true, allow_negative_numbers = true)]
    pub pattern: Vec<String>,
    /// Any text
    #[arg(long, default_value = DEFAULT_SEED, allow_negative_numbers = true)]
    pub seed: String,
    /// How many positions to draw [default: 1]
    #[arg(long, value_name = "N", value_parser = count)]
    pub count: Option<u64>,
    /// Draw as a book does for the file NAME.md
    #[arg(long, value_name = "NAME")]
    pub id: Option<String>,
    /// Whoever cannot move wins
    #[arg(long, alias = "misère")]
    pub misere: bool,
    /// Print one certificate a line
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub rule_files: RuleFiles,
    #[command(flatten)]
    pub require: Require,
}

#[derive(Args)]
#[command(next_help_heading = "Requirements")]
pub(super) struct Require {
    /// N: the player to move wins; P: that player loses
    #[arg(long, value_name = "N|P", value_parser = outcome)]
    pub outcome: Option<Outcome>,
    /// The number of winning first moves, or a range such as 1..3
    #[arg(long, value_name = "K", value_parser = winning_moves)]
    pub winning_moves: Option<RangeInclusive<u64>>,
    /// The number of legal first moves, or a range
    #[arg(long, value_name = "K", value_parser = read_range)]
    pub legal_moves: Option<RangeInclusive<u64>>,
    /// No two components are equal
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    pub distinct_components: Option<bool>,
    /// Treating the sizes as Nim heaps goes wrong
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    pub nim_fails: Option<bool>,
    /// Taking as much as possible loses
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    pub greedy_fails: Option<bool>,
    /// Normal and misère play have different winning moves
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    pub misere_differs: Option<bool>,
    /// Equal halves stand at the start, or after some first move
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    pub mirror: Option<bool>,
    /// Some first move ends the game
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    pub ends_at_once: Option<bool>,
    /// The total of the sizes, or a range
    #[arg(long, value_name = "K", value_parser = read_range)]
    pub size: Option<RangeInclusive<u64>>,
    /// The last number is the one value of its range that loses
    #[arg(long)]
    pub missing: bool,
}

#[derive(Args)]
pub(super) struct Init {
    /// The book's folder; no file in it is ever overwritten
    #[arg(value_hint = ValueHint::DirPath)]
    pub dir: PathBuf,
    /// Start from a built-in book, or from a worksheet, a homework or a booklet
    #[arg(long, value_name = "BOOK", value_parser = crate::book::BUILT_IN.iter().map(|own| own.0).collect::<Vec<_>>())]
    pub from: Option<String>,
    /// Copy this built-in template into DIR/templates, in a new or an existing book
    #[arg(long, value_name = "NAME")]
    pub template: Vec<String>,
    /// Copy all the built-in templates
    #[arg(long, conflicts_with = "template")]
    pub templates: bool,
}

#[derive(Args)]
pub(super) struct Serve {
    /// The book's folder [default: the book you are in, or puzzles, or else « Les 40 défis »]
    #[arg(value_hint = ValueHint::DirPath)]
    pub book: Option<PathBuf>,
    /// The port on 127.0.0.1; 0 picks a free one
    #[arg(short, long, value_name = "P", default_value_t = 8000)]
    pub port: u16,
}

fn whole_number(text: &str) -> Result<u64, &'static str> {
    (text.trim().replace('_', "").parse())
        .map_err(|_| "expected a whole number, such as 1000 or 1_000, up to the limit of 10^15")
}

fn count(text: &str) -> Result<u64, String> {
    let count = whole_number(text)
        .ok()
        .filter(|count| (1..=MAX_PUZZLES).contains(count));
    count.ok_or_else(|| {
        format!(
            "expected a whole number from 1 to the limit of {}",
            grouped(MAX_PUZZLES)
        )
    })
}

fn outcome(text: &str) -> Result<Outcome, &'static str> {
    match text {
        "N" | "n" => Ok(Outcome::N),
        "P" | "p" => Ok(Outcome::P),
        _ => Err("expected N or P"),
    }
}

fn winning_moves(text: &str) -> Result<RangeInclusive<u64>, String> {
    let range = read_range(text)?;
    match *range.end() > MAX_LISTED_MOVES {
        true => Err(format!("it has a limit of {}", grouped(MAX_LISTED_MOVES))),
        false => Ok(range),
    }
}
