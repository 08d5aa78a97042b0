//! Positions: sums of components, and the moves between them.

use std::fmt;

use std::sync::Arc;

use smallvec::smallvec;

use super::notation::join;
use super::{Action, Game, NotationError, Part, Pattern, Shape};
use crate::game::digits::{push_between, push_digits};

/// Who wins when no move is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Convention {
    /// Whoever cannot move loses.
    Normal,
    /// Whoever cannot move wins.
    Misere,
}

impl Convention {
    pub(crate) fn from_misere(misere: bool) -> Self {
        if misere { Self::Misere } else { Self::Normal }
    }

    pub(crate) fn is_misere(self) -> bool {
        self == Self::Misere
    }

    pub(crate) fn other(self) -> Self {
        Self::from_misere(!self.is_misere())
    }
}

/// One heap, row, pair, bar or staircase of a position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Component {
    pub game: Game,
    pub part: Part,
    /// A bar typed as rows × columns is written back that way.
    pub crossed: bool,
}

impl Component {
    pub(crate) fn new(game: &Game, part: Part) -> Self {
        Self {
            game: game.clone(),
            part,
            crossed: false,
        }
    }

    /// The numbers as the notation writes them.
    pub(crate) fn numbers(&self) -> Part {
        match self.crossed {
            true => smallvec![self.part.len() as u64, self.part[0]],
            false => self.part.clone(),
        }
    }

    pub(crate) fn key(&self) -> (Arc<str>, Part) {
        let identity = self.game.shared_identity().clone();
        (identity, self.game.key(&self.part))
    }

    pub(crate) fn count_moves(&self) -> u64 {
        self.game.count_moves(&self.part)
    }

    /// The size of each heap, row or step: the numbers that count tokens.
    pub(crate) fn sizes(&self) -> &[u64] {
        match self.game.shape() {
            Shape::CappedHeap => &self.part[..1],
            _ => &self.part,
        }
    }

    pub(crate) fn tokens(&self) -> u64 {
        self.sizes().iter().sum()
    }
}

/// A move in a position: an action in one of its components.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Move {
    pub component: usize,
    pub action: Action,
}

/// Equal for two positions that differ by order and symmetry only.
pub(crate) type PositionKey = Vec<(Arc<str>, Part)>;

/// A valid position, such as `kayles 7 + nim 4`. It parses from the notation and displays as it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// Never empty, and holds an empty component only when nothing else is left.
    components: Vec<Component>,
}

impl Position {
    /// The sum of these components. With nothing left, it is the empty position of `game`.
    pub(crate) fn sum(game: &Game, mut components: Vec<Component>) -> Self {
        components.retain(|component| !component.game.is_empty(&component.part));
        if components.is_empty() {
            components.push(Component::new(game, smallvec![0]));
        }
        Self { components }
    }

    /// One component alone.
    pub(crate) fn lone(game: &Game, part: &[u64]) -> Self {
        Self::sum(game, vec![Component::new(game, part.into())])
    }

    pub(crate) fn parse(text: &str) -> Result<Self, NotationError> {
        Pattern::parse(text)?.into_position(text)
    }

    pub(crate) fn components(&self) -> &[Component] {
        &self.components
    }

    /// The different games, in order of appearance.
    pub(crate) fn games(&self) -> Vec<&Game> {
        let mut games = Vec::new();
        for component in &self.components {
            if !games.contains(&&component.game) {
                games.push(&component.game);
            }
        }
        games
    }

    /// The game, when all components belong to one.
    pub(crate) fn single_game(&self) -> Option<&Game> {
        let game = &self.components[0].game;
        let same = |component: &Component| component.game == *game;
        self.components.iter().all(same).then_some(game)
    }

    /// The component, when there is just one.
    pub(crate) fn single_component(&self) -> Option<&Component> {
        (self.components.len() == 1).then(|| &self.components[0])
    }

    /// The largest number written in the position.
    pub(crate) fn largest_number(&self) -> u64 {
        let numbers = self.components.iter().flat_map(Component::numbers);
        numbers.max().unwrap_or(0)
    }

    pub(crate) fn tokens(&self) -> u64 {
        let tokens = self.components.iter().map(Component::tokens);
        tokens.fold(0, u64::saturating_add)
    }

    /// The XOR of the sizes, as if each were a Nim heap.
    pub(crate) fn xor_of_sizes(&self) -> u64 {
        let sizes = self.components.iter().flat_map(Component::sizes);
        sizes.fold(0, |xor, size| xor ^ size)
    }

    /// How many tokens a move takes, moves down a step or splits off.
    pub(crate) fn taken(&self, played: Move) -> u64 {
        let component = &self.components[played.component];
        let Action { amount, place } = played.action;
        match component.game.shape() {
            Shape::Pair if place == 2 => 2 * amount,
            Shape::Bar => self.tokens() - self.after(played).tokens(),
            _ => amount,
        }
    }

    /// The number of legal moves, saturating.
    pub(crate) fn count_moves(&self) -> u64 {
        let counts = self.components.iter().map(Component::count_moves);
        counts.fold(0, u64::saturating_add)
    }

    /// Every legal move, lazily, in the order of a certificate.
    pub(crate) fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.components
            .iter()
            .enumerate()
            .flat_map(|(component, Component { game, part, .. })| {
                game.actions(part)
                    .map(move |action| Move { component, action })
            })
    }

    /// The position after a legal move.
    pub(crate) fn after(&self, played: Move) -> Self {
        let Component { game, part, .. } = &self.components[played.component];
        let left = game.play(part, played.action);
        let mut components = Vec::with_capacity(self.components.len() + 1);
        components.extend_from_slice(&self.components[..played.component]);
        components.extend(left.into_iter().map(|part| Component::new(game, part)));
        components.extend_from_slice(&self.components[played.component + 1..]);
        if components.is_empty() {
            components.push(Component::new(game, smallvec![0]));
        }
        Self { components }
    }

    pub(crate) fn key(&self) -> PositionKey {
        let mut key: PositionKey = self.components.iter().map(Component::key).collect();
        key.sort();
        key
    }

    /// The column of a row's first token: rows are numbered across, with one gap between them.
    pub(crate) fn first_column(&self, component: usize) -> u64 {
        let is_row = |other: &&Component| other.game.shape() == Shape::Row;
        let before = self.components[..component].iter().filter(is_row);
        1 + before.map(|row| row.part[0] + 1).sum::<u64>()
    }

    /// The move's name in a certificate. These forms are part of the certificate's format.
    pub(crate) fn label(&self, played: Move) -> String {
        let Component { game, part, .. } = &self.components[played.component];
        let Action { amount, place } = played.action;
        let mut label = String::with_capacity(48);
        let mut write =
            |pieces: &[&str], numbers: &[u64]| push_between(&mut label, pieces, numbers);
        write(&["", ": "], &[played.component as u64 + 1]);
        match game.shape() {
            Shape::Heap | Shape::CappedHeap => write(&["−"], &[amount]),
            Shape::SplitHeap => write(&["sépare "], &[amount]),
            Shape::Pair => match place {
                0 => write(&["A−"], &[amount]),
                1 => write(&["B−"], &[amount]),
                _ => write(&["A−", " et B−"], &[amount, amount]),
            },
            Shape::Row => {
                let first = self.first_column(played.component) + place;
                match amount {
                    0 => write(&["coupe entre ", " et "], &[first - 1, first]),
                    1 => write(&["colonne "], &[first]),
                    2 => write(&["colonnes ", " et "], &[first, first + 1]),
                    _ => write(&["colonnes ", " à "], &[first, first + amount - 1]),
                }
            }
            Shape::Bar => write(&["ligne ", ", colonne "], &[amount, place]),
            Shape::Steps => write(&["marche ", ", −"], &[place, amount]),
        }
        let left = game.play(part, played.action);
        let left: Part = left.iter().flatten().copied().collect();
        match left[..] {
            [] => write(&[" → 0"], &[]),
            [size] => write(&[" → "], &[size]),
            _ => write(&[" → (", &join(&left, ", "), ")"], &[]),
        }
        label
    }

    /// The position in the notation.
    pub(crate) fn notation(&self) -> String {
        let mut text = String::with_capacity(32);
        for same in self.components.chunk_by(|a, b| a.game == b.game) {
            text.extend([
                if text.is_empty() { "" } else { " + " },
                same[0].game.as_str(),
            ]);
            for component in same {
                let mut separator = ' ';
                for &number in &component.numbers() {
                    text.push(separator);
                    push_digits(&mut text, number);
                    separator = if component.crossed { 'x' } else { ',' };
                }
            }
        }
        text
    }

    /// The legal move that carries this label, found without listing the moves.
    pub(crate) fn move_labelled(&self, label: &str) -> Option<Move> {
        let (words, _) = label.split_once('→')?;
        let mut numbers = words
            .split(|c: char| !c.is_ascii_digit())
            .filter_map(|digits| digits.parse::<u64>().ok());
        let component = usize::try_from(numbers.next()?).ok()?.checked_sub(1)?;
        let Component { game, part, .. } = self.components.get(component)?;
        let column = self.first_column(component);
        let guesses: Vec<u64> = (numbers.take(2))
            .flat_map(|number| [number, number.saturating_sub(column)])
            .chain(0..=2)
            .collect();
        game.runs(part).into_iter().find_map(|run| {
            let amounts = guesses.iter().chain([run.amounts.start()]);
            amounts
                .flat_map(|&amount| guesses.iter().map(move |&place| Action { amount, place }))
                .filter(|&action| run.contains(action))
                .map(|action| Move { component, action })
                .find(|&candidate| self.label(candidate) == label)
        })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.notation())
    }
}
