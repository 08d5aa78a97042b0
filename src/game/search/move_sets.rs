//! A game of conflicts on bits: a component is the set of its legal moves.

use super::BitTable;
use crate::game::Conflicts;

/// A bit for each move of a graph of conflicts, by its rank.
pub(crate) type Moves = u128;

/// The most symmetries that are used, the identity among them: all those of a square.
const SYMMETRIES: usize = 8;
type Images = [Moves; SYMMETRIES];

pub(crate) struct MoveSets {
    /// Each move with its rivals.
    ruled_out: Vec<Moves>,
    /// The images of each move, then those of what it rules out. Empty if there is no symmetry.
    images: Vec<[Images; 2]>,
    /// For each symmetry, the moves that it takes out of the graph.
    lost: Images,
}

/// A connected set of moves that one move leaves.
#[derive(Clone, Copy)]
pub(crate) struct Region {
    pub moves: Moves,
    /// The same for all its images.
    pub key: Moves,
    /// The rank of the move that left it.
    pub left_by: usize,
}

pub(crate) fn ranks(mut set: Moves) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        first
    })
}

pub(crate) fn set_of(legal: &[bool]) -> Moves {
    let bits = legal.iter().rev();
    bits.fold(0, |set, &is_legal| set << 1 | Moves::from(is_legal))
}

impl MoveSets {
    /// A symmetry gives the rank of each move's image, where that is in the graph.
    pub(crate) fn new(graph: &Conflicts, symmetries: &[Vec<Option<usize>>]) -> Self {
        let with_rivals = |(rank, rivals): (usize, &Vec<usize>)| {
            rivals.iter().fold(1 << rank, |set, rival| set | 1 << rival)
        };
        let ruled_out: Vec<Moves> = graph.rivals.iter().enumerate().map(with_rivals).collect();
        let image = |symmetry: usize, rank: usize| {
            let listed = symmetry.checked_sub(1).and_then(|at| symmetries.get(at));
            listed.map_or(Some(rank), |images| images[rank])
        };
        let images_of = |set: Moves| -> Images {
            std::array::from_fn(|symmetry| {
                let images = ranks(set).filter_map(|rank| image(symmetry, rank));
                images.fold(0, |all, rank| all | 1 << rank)
            })
        };
        let images = (ruled_out.iter().enumerate())
            .filter(|_| !symmetries.is_empty())
            .map(|(rank, &ruled_out)| [images_of(1 << rank), images_of(ruled_out)]);
        let lost = |symmetry| {
            let lost = (0..ruled_out.len()).filter(|&rank| image(symmetry, rank).is_none());
            lost.fold(0, |all, rank| all | 1 << rank)
        };
        Self {
            images: images.collect(),
            lost: std::array::from_fn(lost),
            ruled_out,
        }
    }

    #[inline]
    fn images(&self, set: Moves) -> Images {
        let mut all = Images::default();
        if !self.images.is_empty() {
            for rank in ranks(set) {
                let [images, _] = &self.images[rank];
                all = std::array::from_fn(|symmetry| all[symmetry] | images[symmetry]);
            }
        }
        all
    }

    /// The least of the images of `set` that lie in the graph.
    #[inline]
    fn least(&self, set: Moves, image: impl Fn(usize) -> Moves) -> Moves {
        if self.images.is_empty() {
            return set;
        }
        let whole = (1..SYMMETRIES).filter(|&symmetry| set & self.lost[symmetry] == 0);
        whole.map(image).fold(set, Moves::min)
    }

    /// The same for a set and for its images.
    #[inline]
    pub(crate) fn key(&self, set: Moves) -> Moves {
        let images = self.images(set);
        self.least(set, |symmetry| images[symmetry])
    }

    /// What each move of `set` leaves, with its key.
    pub(crate) fn options(&self, set: Moves) -> impl Iterator<Item = (Moves, Moves)> {
        let images = self.images(set);
        ranks(set).map(move |rank| {
            let left = set & !self.ruled_out[rank];
            let image = |symmetry: usize| images[symmetry] & !self.images[rank][1][symmetry];
            (left, self.least(left, image))
        })
    }

    /// The connected parts of a set. Moves in two of them never rule each other out.
    #[inline]
    pub(crate) fn split(&self, mut rest: Moves) -> impl Iterator<Item = Moves> {
        std::iter::from_fn(move || {
            let (before, mut open) = (rest, rest & rest.wrapping_neg());
            rest ^= open;
            while open != 0 && rest != 0 {
                let near = self.ruled_out[open.trailing_zeros() as usize] & rest;
                (open, rest) = (open & (open - 1) | near, rest ^ near);
            }
            (before != 0).then_some(before ^ rest)
        })
    }

    /// Adds to `regions` those that each of the moves `played` leaves of `set`.
    pub(crate) fn regions_left(&self, set: Moves, played: Moves, regions: &mut Vec<Region>) {
        let images = self.images(set);
        for left_by in ranks(played) {
            let left = set & !self.ruled_out[left_by];
            for moves in self.split(left) {
                let key = if moves.is_power_of_two() {
                    moves
                } else if moves.count_ones() < (left ^ moves).count_ones() {
                    self.key(moves)
                } else {
                    // Most of what is left: its images are quicker found from what it lacks.
                    let others = self.images(left ^ moves);
                    self.least(moves, |symmetry| {
                        images[symmetry] & !self.images[left_by][1][symmetry] & !others[symmetry]
                    })
                };
                regions.push(Region {
                    moves,
                    key,
                    left_by,
                });
            }
        }
    }

    /// A lower bound on the different regions of two moves or more that play reaches from `set`.
    /// It stops once it has passed `most`.
    ///
    /// A search tries every move of every region. This plays moves in rising order only, which
    /// still meets nearly all regions, each about twice: it shows early that a search is hopeless.
    pub(crate) fn count_regions(&self, set: Moves, most: usize) -> usize {
        let (mut seen, mut waiting) = (BitTable::<()>::default(), Vec::new());
        waiting.extend(self.split(set).map(|moves| Region {
            moves,
            key: self.key(moves),
            left_by: 0,
        }));
        while let Some(Region {
            moves,
            key,
            left_by,
        }) = waiting.pop()
        {
            if seen.len() > most {
                break;
            } else if moves.is_power_of_two() || seen.get(key).is_some() {
                continue;
            }
            seen.insert(key, ());
            let height = waiting.len();
            self.regions_left(moves, moves >> left_by << left_by, &mut waiting);
            // The lowest move is followed first, since it leaves the most moves to play.
            waiting[height..].reverse();
            seen.fetch(waiting[height..].iter().map(|region| region.key));
        }
        seen.len()
    }
}
