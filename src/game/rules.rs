//! What a game must say about itself. Nothing outside `game/` asks which game it has.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use smallvec::SmallVec;

use super::limit::Limit;
use super::{
    Action, Claims, FastPath, Form, MAX_NUMBER, NamedMove, Run, Samples, Scene, Size, Theorem,
};

/// One component, as numbers that only its game reads: a heap's size, the squares of a board.
pub(crate) type Part = SmallVec<[u64; 2]>;
/// What a move leaves of a component: any number of parts.
pub(crate) type Parts = SmallVec<[Part; 2]>;

/// One impartial game. Every move must bring the game nearer its end.
pub(crate) trait Rules: Send + Sync {
    // Its names.

    /// The game as the notation writes it: `subtraction:1,3,4`.
    fn name(&self) -> String;

    /// The same text for two names of one game, such as `kayles` and `octal:0.77`.
    fn identity(&self) -> String {
        self.name()
    }

    /// Its rules are worded in `templates/games/FAMILY.html`.
    fn family(&self) -> &'static str;

    /// The amounts or digits after the colon, for that wording.
    fn parameters(&self) -> &[u64] {
        &[]
    }

    /// A component is worded in `templates/shapes/SHAPE.html`, and under `[shapes.SHAPE]` in
    /// `words.toml`. It is a name to look words up by, and nothing else.
    fn shape(&self) -> &'static str;

    // Its notation.

    /// Whether a component may be typed square by square, as `ooxo/oooo`.
    fn reads_squares(&self) -> bool {
        false
    }

    /// The largest number that may be typed in a component.
    fn largest_number(&self) -> u64 {
        MAX_NUMBER
    }

    /// Validates what was typed for one component.
    fn part(&self, numbers: &[u64], form: Form) -> Result<Part, String> {
        match (numbers, form) {
            ([_], Form::List) => Ok(numbers.into()),
            _ => Err(format!(
                "a component of `{0}` is one number; separate components with spaces, as in `{0} 3 5`",
                self.name()
            )),
        }
    }

    /// The inverse of `part`. The component was `crossed` if it was typed as rows × columns.
    fn write(&self, part: &[u64], _crossed: bool) -> (Part, Form) {
        (part.into(), Form::List)
    }

    /// Whether the notation leaves this component out. `[0]` stands for nothing at all.
    fn is_empty(&self, part: &[u64]) -> bool {
        part.first().is_none_or(|&size| size == 0)
    }

    // Its options.

    /// Fails if some move that play can reach from this component cannot be worked out.
    /// The engine and the checker ask this first, so that the methods below cannot fail.
    fn explore(&self, _part: &[u64]) -> Result<(), Limit> {
        Ok(())
    }

    /// The legal moves, in the order in which a certificate lists them.
    fn runs(&self, part: &[u64]) -> Vec<Run>;

    /// What a legal move leaves, without empty parts.
    fn play(&self, part: &[u64], action: Action) -> Parts;

    /// What kind of move this is, with its numbers, its label and what it touches.
    fn name_move(&self, action: Action) -> NamedMove;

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

    // Its looks.

    /// The picture of a component, from its numbers as they are written.
    fn scene(&self, numbers: &[Size], form: Form) -> Scene;

    /// How many columns a component takes up, when columns are numbered across the position.
    fn columns(&self, _part: &[u64]) -> u64 {
        0
    }

    fn samples(&self) -> Samples;

    // Its measures, for requirements, false trails and limits.

    /// The size of each heap, row or step: the numbers that count tokens.
    fn sizes(&self, part: &[u64]) -> Part {
        part.into()
    }

    /// How many tokens a move takes.
    fn taken(&self, part: &[u64], action: Action) -> u64 {
        let tokens = |part: &[u64]| self.sizes(part).iter().sum::<u64>();
        let left = self.play(part, action);
        tokens(part).saturating_sub(left.iter().map(|part| tokens(part)).sum())
    }

    /// How many tokens there are to take, in a game where a reader might count them.
    fn tokens_to_take(&self, part: &[u64]) -> Option<u64> {
        Some(self.sizes(part).iter().sum())
    }

    /// An upper bound on the number of different components that play can reach from this one.
    fn reach(&self, part: &[u64]) -> u64 {
        part.iter().fold(1, |all, n| all.saturating_mul(n + 1))
    }

    /// An upper bound on the number of moves of any component that play can reach from this one.
    fn most_moves(&self, part: &[u64]) -> u64 {
        Run::count_all(&self.runs(part))
    }

    // What it claims. The checker tests all three.

    fn claims(&self) -> Claims {
        Claims::default()
    }

    /// The same part for components that differ by a symmetry only.
    fn key(&self, part: &[u64]) -> Part {
        part.into()
    }

    /// Whether play from this component, as it is written, stops only when no token is left.
    fn ends_empty(&self, _numbers: &[Size]) -> bool {
        false
    }

    /// Shortcuts for the engine.
    fn fast(&self) -> Option<&dyn FastPath> {
        None
    }
}

/// A game, cheap to clone and compared by name.
#[derive(Clone)]
pub(crate) struct Game(Arc<Named>);

struct Named {
    name: String,
    identity: Arc<str>,
    claims: Claims,
    samples: OnceLock<Samples>,
    rules: Arc<dyn Rules>,
}

impl Game {
    pub(crate) fn new(rules: Arc<dyn Rules>) -> Self {
        Self(Arc::new(Named {
            name: rules.name(),
            identity: rules.identity().into(),
            claims: rules.claims(),
            samples: OnceLock::new(),
            rules,
        }))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0.name
    }

    pub(crate) fn shared_identity(&self) -> &Arc<str> {
        &self.0.identity
    }

    pub(crate) fn claims(&self) -> &Claims {
        &self.0.claims
    }

    pub(crate) fn samples(&self) -> &Samples {
        self.0.samples.get_or_init(|| self.0.rules.samples())
    }

    pub(crate) fn has(&self, theorem: Theorem) -> bool {
        self.claims().theorems.contains(&theorem)
    }

    /// How many numbers index its table of values, if it has a plain one.
    pub(crate) fn dimensions(&self) -> Option<u32> {
        self.claims().axes.map(|axes| axes.dimensions())
    }

    /// Whether a move can leave several components.
    pub(crate) fn splits(&self) -> bool {
        self.claims().most_pieces > 1
    }

    /// Whether a component is one size, which a move can split into smaller ones.
    pub(crate) fn splits_a_size(&self) -> bool {
        self.splits() && self.dimensions() == Some(1)
    }

    pub(crate) fn actions(&self, part: &[u64]) -> impl Iterator<Item = Action> + use<> {
        self.runs(part).into_iter().flat_map(Run::actions)
    }

    /// The number of legal moves, saturating.
    pub(crate) fn count_moves(&self, part: &[u64]) -> u64 {
        Run::count_all(&self.runs(part))
    }

    /// The numbers of a component as they are written, none of them hidden, and their form.
    pub(crate) fn written(&self, part: &[u64]) -> (Vec<Size>, Form) {
        let (numbers, form) = self.write(part, false);
        (numbers.into_iter().map(Some).collect(), form)
    }

    pub(crate) fn scene_of(&self, part: &[u64]) -> Scene {
        let (numbers, form) = self.written(part);
        self.scene(&numbers, form)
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
