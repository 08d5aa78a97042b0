//! Games on a board of squares, each free or blocked: their notation, scene and symmetries.

pub(super) mod cram;

use smallvec::smallvec;

use super::limit::grouped;
use super::{Cell, Form, MAX_COMPONENTS, Part, Scene, Size};

const MAX_SQUARES: u64 = MAX_COMPONENTS as u64;
/// The player's script reads a part, and its numbers are exact only up to 2^53.
const BITS: u64 = 48;

/// As a part, it is its two sides in one number, then a bit for each blocked square, row by row.
#[derive(Clone)]
struct Board {
    rows: u64,
    columns: u64,
    part: Part,
}

impl Board {
    fn new(rows: u64, columns: u64, is_free: impl Fn(u64, u64) -> bool) -> Self {
        let mut part: Part = smallvec![0; 1 + (rows * columns).div_ceil(BITS) as usize];
        part[0] = if rows * columns == 0 {
            0
        } else {
            rows * (MAX_SQUARES + 1) + columns
        };
        let mut board = Self {
            rows,
            columns,
            part,
        };
        for (row, column) in board.squares() {
            if !is_free(row, column) {
                board.block(row, column);
            }
        }
        board
    }

    fn whole(rows: u64, columns: u64) -> Part {
        Self::new(rows, columns, |_, _| true).part
    }

    /// Numbers that make no board give the one with no square.
    fn of(part: &[u64]) -> Self {
        let (rows, columns) = (part[0] / (MAX_SQUARES + 1), part[0] % (MAX_SQUARES + 1));
        let squares = rows * columns;
        match (1..=MAX_SQUARES).contains(&squares)
            && part.len() as u64 == 1 + squares.div_ceil(BITS)
        {
            true => Self {
                rows,
                columns,
                part: part.into(),
            },
            false => Self::new(0, 0, |_, _| true),
        }
    }

    fn read(numbers: &[u64], form: Form) -> Result<Part, String> {
        match (numbers, form) {
            ([0], Form::List) => Ok(Self::whole(0, 0)),
            (&[rows, columns], Form::Crossed) if rows.max(1).saturating_mul(columns.max(1)) > MAX_SQUARES => {
                Err(format!("a board has a limit of {} squares", grouped(MAX_SQUARES)))
            }
            (&[rows, columns], Form::Crossed) => Ok(Self::whole(rows, columns)),
            (_, Form::Squares { columns }) => {
                let (rows, columns) = ((numbers.len() / columns) as u64, columns as u64);
                Ok(Self::new(rows, columns, |row, column| numbers[(row * columns + column) as usize] == 0).part)
            }
            _ => Err("a board is rows × columns, as in `4x5`, or its rows of free and blocked squares, as in `ooxo/oooo`".into()),
        }
    }

    fn write(&self, crossed: bool) -> (Part, Form) {
        let squares = self
            .squares()
            .map(|(row, column)| u64::from(!self.is_free(row, column)));
        match self.columns as usize {
            0 => (smallvec![0], Form::List),
            _ if crossed => (smallvec![self.rows, self.columns], Form::Crossed),
            columns => (squares.collect(), Form::Squares { columns }),
        }
    }

    fn scene(numbers: &[Size], form: Form) -> Scene {
        let cell = |&square: &Size| {
            if square == Some(0) {
                Cell::Free
            } else {
                Cell::Blocked
            }
        };
        Scene::Grid(match (numbers, form) {
            (_, Form::Squares { columns }) => numbers
                .chunks(columns)
                .map(|row| Some(row.iter().map(cell).collect()))
                .collect(),
            (&[Some(rows), columns], _) => {
                vec![columns.map(|length| vec![Cell::Free; length as usize]); rows as usize]
            }
            _ => Vec::new(),
        })
    }

    /// Row by row, from 0.
    fn squares(&self) -> impl Iterator<Item = (u64, u64)> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
    }

    fn free_squares(&self) -> impl Iterator<Item = (u64, u64)> {
        self.squares()
            .filter(|&(row, column)| self.is_free(row, column))
    }

    /// The number of the part that holds a square, and its bit there.
    fn bit(&self, row: u64, column: u64) -> (usize, u64) {
        let rank = row * self.columns + column;
        (1 + (rank / BITS) as usize, 1 << (rank % BITS))
    }

    /// False outside the board too.
    fn is_free(&self, row: u64, column: u64) -> bool {
        let (word, bit) = self.bit(row, column);
        row < self.rows && column < self.columns && self.part[word] & bit == 0
    }

    fn block(&mut self, row: u64, column: u64) {
        let (word, bit) = self.bit(row, column);
        self.part[word] |= bit;
    }

    /// A quarter turn.
    fn turned(&self) -> Self {
        Self::new(self.columns, self.rows, |row, column| {
            self.is_free(self.rows - 1 - column, row)
        })
    }

    fn flipped(&self) -> Self {
        Self::new(self.rows, self.columns, |row, column| {
            self.is_free(self.rows - 1 - row, column)
        })
    }

    /// The least of its eight images, which lies on its longer side.
    fn least_image(&self) -> Part {
        let turns = std::iter::successors(Some(self.clone()), |board| Some(board.turned()));
        let lying = turns.take(4).filter(|board| board.rows <= board.columns);
        lying
            .flat_map(|board| [board.flipped().part, board.part])
            .min()
            .unwrap_or_default()
    }
}
