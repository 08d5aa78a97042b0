//! What a game must say about itself. The legal moves are written once, here.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Deref, RangeInclusive};
use std::sync::Arc;

use smallvec::SmallVec;

use super::{FastPath, MAX_NUMBER};

/// The numbers of one component: a heap's size, a pair, the rows of a bar.
pub(crate) type Part = SmallVec<[u64; 2]>;
/// What a move leaves of a component: nothing, one part, or two after a split.
pub(crate) type Parts = SmallVec<[Part; 2]>;

/// One move inside a component. [`Shape`] says what the two numbers mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Action {
    pub amount: u64,
    pub place: u64,
}

/// Every amount of a range at every place of a range, so that 10^15 moves need no list.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub amounts: RangeInclusive<u64>,
    pub places: RangeInclusive<u64>,
}

impl Run {
    pub(crate) fn new(amounts: RangeInclusive<u64>, places: RangeInclusive<u64>) -> Self {
        Self { amounts, places }
    }

    pub(crate) fn count(&self) -> u64 {
        let length = |range: &RangeInclusive<u64>| (range.end() + 1).saturating_sub(*range.start());
        length(&self.amounts).saturating_mul(length(&self.places))
    }

    pub(crate) fn contains(&self, action: Action) -> bool {
        self.amounts.contains(&action.amount) && self.places.contains(&action.place)
    }

    pub(crate) fn actions(self) -> impl Iterator<Item = Action> {
        let Self { amounts, places } = self;
        amounts.flat_map(move |amount| places.clone().map(move |place| Action { amount, place }))
    }
}

/// What a component looks like: this decides its drawing, its words and its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Shape {
    /// `[size]`. An action takes `amount`.
    Heap,
    /// `[size]`. An action splits off a heap of `amount`.
    SplitHeap,
    /// `[length]`. An action takes `amount` adjacent tokens, with `place` tokens to their left.
    Row,
    /// `[a, b]`. An action takes `amount` from A (`place` 0), B (1) or both (2).
    Pair,
    /// `[size]` or `[size, most]`. An action takes `amount`.
    CappedHeap,
    /// Row lengths. An action eats from row `amount`, column `place`, both counted from 1.
    Bar,
    /// Coins on each step. An action moves `amount` coins down from step `place`, counted from 1.
    Steps,
}

impl Shape {
    /// How many numbers index this shape's table of values, if it has a plain one.
    pub(crate) fn dimensions(self) -> Option<u32> {
        match self {
            Self::Heap | Self::SplitHeap | Self::Row => Some(1),
            Self::Pair | Self::CappedHeap => Some(2),
            Self::Bar | Self::Steps => None,
        }
    }
}

/// A known theorem whose setting a game's rules match. It carries no result:
/// the checker tests the hypothesis and applies the theorem by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Theorem {
    /// A Nim heap is worth its size; also settles misère Nim.
    Bouton,
    /// Only the odd steps count, as Nim heaps.
    OddSteps,
    /// The losing pairs follow the golden ratio.
    Wythoff,
    /// The smallest Zeckendorf term decides.
    Zeckendorf,
    /// A value depends on the `largest` values before it only.
    Window { largest: u64 },
    /// Guy and Smith's periodicity theorem, for a code that ends at `last_place`.
    GuySmith { last_place: u64 },
    /// Sibert and Conway's solution of misère Kayles.
    SibertConway,
}

/// The rules of one impartial game. Every move must bring the game nearer its end.
pub(crate) trait Rules: Send + Sync {
    /// The game as the notation writes it: `subtraction:1,3,4`.
    fn name(&self) -> String;

    /// The same text for two names of one game, such as `kayles` and `octal:0.77`.
    fn identity(&self) -> String {
        self.name()
    }

    /// The name of its wording in `templates/games/`.
    fn family(&self) -> &'static str;

    /// The amounts or digits after the colon, for the wording.
    fn parameters(&self) -> &[u64] {
        &[]
    }

    fn shape(&self) -> Shape;

    /// Validates the numbers typed for one component; `crossed` when they were joined by `x`.
    fn part(&self, numbers: &[u64], crossed: bool) -> Result<Part, String> {
        match numbers {
            [_] if !crossed => Ok(numbers.into()),
            _ => Err(format!(
                "a component of `{0}` is one number; separate components with spaces, as in `{0} 3 5`",
                self.name()
            )),
        }
    }

    /// The largest number that may be typed in a component.
    fn largest_number(&self) -> u64 {
        MAX_NUMBER
    }

    /// Whether the notation leaves this component out.
    fn is_empty(&self, part: &[u64]) -> bool {
        part.first().is_none_or(|&size| size == 0)
    }

    /// The same numbers for components that differ by a symmetry only.
    fn key(&self, part: &[u64]) -> Part {
        part.into()
    }

    /// The legal moves, in the order in which a certificate lists them.
    fn runs(&self, part: &[u64]) -> Vec<Run>;

    /// What a legal move leaves, without empty parts.
    fn play(&self, part: &[u64], action: Action) -> Parts;

    /// An upper bound on the number of different components that play can reach from this one.
    fn reach(&self, part: &[u64]) -> u64 {
        part.iter().fold(1, |all, n| all.saturating_mul(n + 1))
    }

    /// An upper bound on the number of moves of any component that play can reach from this one.
    fn most_moves(&self, part: &[u64]) -> u64 {
        count(&self.runs(part))
    }

    /// Whether a move can leave two components.
    fn splits(&self) -> bool {
        false
    }

    fn theorems(&self) -> Vec<Theorem> {
        Vec::new()
    }

    /// Shortcuts for the engine. The checker never calls this.
    fn fast(&self) -> Option<&dyn FastPath> {
        None
    }

    /// Calls `visit` with what each legal move leaves.
    fn each_option(&self, part: &[u64], visit: &mut dyn FnMut(&[Part])) {
        for Run { amounts, places } in self.runs(part) {
            // Half-open ranges make a tighter loop, and this one runs for every move of a table.
            for amount in *amounts.start()..amounts.end() + 1 {
                for place in *places.start()..places.end() + 1 {
                    visit(&self.play(part, Action { amount, place }));
                }
            }
        }
    }
}

fn count(runs: &[Run]) -> u64 {
    runs.iter().map(Run::count).fold(0, u64::saturating_add)
}

/// A game, cheap to clone and compared by name.
#[derive(Clone)]
pub(crate) struct Game(Arc<Named>);

struct Named {
    name: String,
    identity: Arc<str>,
    rules: Arc<dyn Rules>,
}

impl Game {
    pub(super) fn new(rules: Arc<dyn Rules>) -> Self {
        Self(Arc::new(Named {
            name: rules.name(),
            identity: rules.identity().into(),
            rules,
        }))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0.name
    }

    pub(crate) fn shared_identity(&self) -> &Arc<str> {
        &self.0.identity
    }

    pub(crate) fn has(&self, theorem: Theorem) -> bool {
        self.theorems().contains(&theorem)
    }

    pub(crate) fn actions(&self, part: &[u64]) -> impl Iterator<Item = Action> + use<> {
        self.runs(part).into_iter().flat_map(Run::actions)
    }

    /// The number of legal moves, saturating.
    pub(crate) fn count_moves(&self, part: &[u64]) -> u64 {
        count(&self.runs(part))
    }
}

impl Deref for Game {
    type Target = dyn Rules;

    fn deref(&self) -> &Self::Target {
        &*self.0.rules
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.name == other.0.name
    }
}

impl Eq for Game {}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.name.hash(state);
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.name)
    }
}

impl serde::Serialize for Game {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
