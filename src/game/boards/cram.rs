//! Cram: cover two free squares that share a side with a domino.

use smallvec::smallvec;

use super::Board;
use crate::game::{
    Action, Claims, Form, MoveKind, NamedMove, Overview, Part, Parts, Rules, Run, Samples, Scene,
    Size, Touch,
};

const ACROSS: MoveKind = MoveKind {
    name: "domino_across",
    label: "ligne {row}, colonnes {column} et {next}",
};
const DOWN: MoveKind = MoveKind {
    name: "domino_down",
    label: "lignes {row} et {next}, colonne {column}",
};

/// An action's `amount` is twice the domino's first row, plus 1 if it points down.
/// Its `place` is the first column. Both count from 0.
pub(in crate::game) struct Cram;

fn squares(Action { amount, place }: Action) -> [(u64, u64); 2] {
    let (row, down) = (amount / 2, amount % 2);
    [(row, place), (row + down, place + 1 - down)]
}

impl Rules for Cram {
    fn name(&self) -> String {
        "cram".into()
    }

    fn family(&self) -> &'static str {
        "cram"
    }

    fn shape(&self) -> &'static str {
        "board"
    }

    fn reads_squares(&self) -> bool {
        true
    }

    fn part(&self, numbers: &[u64], form: Form) -> Result<Part, String> {
        Board::read(numbers, form)
    }

    fn write(&self, part: &[u64], crossed: bool) -> (Part, Form) {
        Board::of(part).write(crossed)
    }

    fn runs(&self, part: &[u64]) -> Vec<Run> {
        let (board, mut runs) = (Board::of(part), Vec::<Run>::new());
        for amount in 0..2 * board.rows {
            let fits = |&place: &u64| {
                squares(Action { amount, place })
                    .iter()
                    .all(|&(row, column)| board.is_free(row, column))
            };
            for place in (0..board.columns).filter(fits) {
                let before = runs
                    .pop_if(|run| *run.amounts.end() == amount && run.places.end() + 1 == place);
                runs.push(Run::new(
                    amount..=amount,
                    before.map_or(place, |run| *run.places.start())..=place,
                ));
            }
        }
        runs
    }

    fn play(&self, part: &[u64], action: Action) -> Parts {
        let mut board = Board::of(part);
        for (row, column) in squares(action) {
            board.block(row, column);
        }
        smallvec![board.part]
    }

    fn name_move(&self, action: Action) -> NamedMove {
        let [(row, column), other] = squares(action);
        let (kind, next) = if other.0 == row {
            (ACROSS, other.1)
        } else {
            (DOWN, other.0)
        };
        let square = |(row, column)| Touch::Span {
            row,
            first: column,
            last: column,
        };
        NamedMove::new(kind)
            .with("row", row + 1)
            .with("column", column + 1)
            .with("next", next + 1)
            .with("direction", other.0 - row)
            .touching(square((row, column)))
            .touching(square(other))
    }

    fn scene(&self, numbers: &[Size], form: Form) -> Scene {
        Board::scene(numbers, form)
    }

    fn samples(&self) -> Samples {
        let boards = |sides: &[(u64, u64)]| {
            sides
                .iter()
                .map(|&(rows, columns)| Board::whole(rows, columns))
                .collect()
        };
        Samples {
            pool: boards(&[(2, 4), (2, 5), (2, 6), (3, 3), (3, 4)]),
            dealt: 1..=1,
            openings: Vec::new(),
            others: boards(&[(1, 2), (1, 3), (1, 4), (1, 5), (1, 6), (2, 2), (2, 3)]),
            worked: Vec::new(),
            overview: Overview::Pairs(1..=4, Board::whole),
        }
    }

    fn sizes(&self, part: &[u64]) -> Part {
        smallvec![Board::of(part).free_squares().count() as u64]
    }

    /// Squares that no domino can cover stay to the end.
    fn tokens_to_take(&self, _: &[u64]) -> Option<u64> {
        None
    }

    /// Coloured as a chessboard, it loses as many black squares as white ones.
    /// There are C(black + white, black) ways to do so.
    fn reach(&self, part: &[u64]) -> u64 {
        let board = Board::of(part);
        let count = |colour| {
            board
                .free_squares()
                .filter(|(row, column)| (row + column) % 2 == colour)
                .count() as u64
        };
        let (black, white) = (count(0), count(1));
        let ways = (1..=black).try_fold(1u64, |ways, k| Some(ways.checked_mul(white + k)? / k));
        ways.unwrap_or(u64::MAX)
    }

    fn claims(&self) -> Claims {
        Claims {
            shrinks: true,
            symmetry: Some(|part| Board::of(part).turned().part),
            ..Claims::default()
        }
    }

    fn key(&self, part: &[u64]) -> Part {
        Board::of(part).least_image()
    }
}
