//! What each move of a component leaves, in little memory.

/// It fills a row that has fewer pieces than the longest.
const NO_PIECE: u32 = 0;

/// One row for each move: the ids of the pieces that it leaves. Ids start at 1.
#[derive(Clone)]
pub(crate) struct Options {
    width: usize,
    cells: Vec<u32>,
}

impl Options {
    pub(crate) fn with_capacity(moves: usize) -> Self {
        Self {
            width: 1,
            cells: Vec::with_capacity(moves),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.cells.len() / self.width
    }

    #[inline]
    pub(crate) fn push(&mut self, pieces: &[u32]) {
        if pieces.len() > self.width {
            let narrow = std::mem::take(&mut self.cells);
            let width = std::mem::replace(&mut self.width, pieces.len());
            narrow.chunks(width).for_each(|row| self.push_row(row));
        }
        self.push_row(pieces);
    }

    #[inline]
    fn push_row(&mut self, pieces: &[u32]) {
        let piece = |rank| pieces.get(rank).copied().unwrap_or(NO_PIECE);
        self.cells.extend((0..self.width).map(piece));
    }

    /// The rows from the one of this rank.
    #[inline]
    pub(crate) fn rows_from(&self, rank: usize) -> impl Iterator<Item = &[u32]> + Clone {
        self.cells[rank * self.width..]
            .chunks(self.width)
            .map(|mut row| {
                while let [pieces @ .., NO_PIECE] = row {
                    row = pieces;
                }
                row
            })
    }

    pub(crate) fn sort_and_merge(&mut self) {
        if self.width == 1 {
            self.cells.sort_unstable();
            self.cells.dedup();
        } else {
            let mut rows: Vec<&[u32]> = self.cells.chunks(self.width).collect();
            rows.sort_unstable();
            rows.dedup();
            self.cells = rows.concat();
        }
    }
}
