//! What a game must say about itself. Nothing outside `game/` asks which game it has.

use smallvec::{SmallVec, smallvec};

use super::limit::Limit;
use super::rule_file::RuleFile;
use super::{
    Action, Claims, FastPath, Form, MAX_NUMBER, Mirror, NamedMove, Piece, Run, Samples, Scene,
    Size, Walk,
};
use crate::message::{Message, message};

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

    /// The file that defines it, if it is not built in.
    fn rule_file(&self) -> Option<&RuleFile> {
        None
    }

    // Its notation.

    /// The letters for 0, 1… with which a component may be typed square by square, as `ooxo/oooo`.
    fn letters(&self) -> &'static str {
        ""
    }

    /// The largest number that may be typed in a component.
    fn largest_number(&self) -> u64 {
        MAX_NUMBER
    }

    /// Validates what was typed for one component.
    fn part(&self, numbers: &[u64], form: Form) -> Result<Part, Message> {
        match (numbers, form) {
            ([_], Form::List) => Ok(numbers.into()),
            _ => Err(message!("heap-notation", game = self.name())),
        }
    }

    /// The inverse of `part`. The component was `crossed` if it was typed as rows × columns.
    fn write(&self, part: &[u64], _crossed: bool) -> (Part, Form) {
        (part.into(), Form::List)
    }

    /// What stands for a position in which nothing is left.
    fn nothing(&self) -> Part {
        smallvec![0]
    }

    /// Whether the notation leaves this component out.
    fn is_empty(&self, part: &[u64]) -> bool {
        part.first().is_none_or(|&size| size == 0)
    }

    // Its options.

    /// Fails if some move that play can reach from these components cannot be worked out, within
    /// the game's limits divided by `share`. The engine and the checker ask this first, so that
    /// the methods below cannot fail.
    fn explore(&self, _parts: &[Part], _share: u64) -> Result<(), Limit> {
        Ok(())
    }

    /// The legal moves, in the order in which a certificate lists them.
    fn runs(&self, part: &[u64]) -> Vec<Run>;

    /// What a legal move leaves, without empty parts.
    fn play(&self, part: &[u64], action: Action) -> Parts;

    /// What kind of move this is, with its numbers, its label and what it touches.
    /// Only in a rule file may it depend on the component.
    fn name_move(&self, part: &[u64], action: Action) -> NamedMove;

    /// Calls `visit` with what each legal move leaves, once or more.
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

    /// The piece that is put on its squares, or that walks them.
    fn piece(&self) -> Option<Piece> {
        None
    }

    fn samples(&self) -> Samples;

    /// How many numbers make a component, if any one or two do, and so index a table.
    fn coordinates(&self) -> Option<u32> {
        self.claims().axes.map(|axes| axes.dimensions())
    }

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

    /// Whether those two are found by listing components, as no formula comes near them.
    fn is_counted(&self) -> bool {
        false
    }

    /// In such a game, whether a search may end within its limits.
    fn is_worth_searching(&self, _part: &[u64]) -> bool {
        true
    }

    // What its strategies are made of. The checker tests each strategy on the position itself.

    /// The symmetries worth trying on a component, in a game of conflicts.
    fn mirrors(&self, _part: &[u64]) -> Vec<Mirror> {
        Vec::new()
    }

    fn reflect(&self, _part: &[u64], _mirror: Mirror, _action: Action) -> Option<Action> {
        None
    }

    // What it claims. The checker tests all four.

    /// The graph on which it is a walk.
    fn walk(&self) -> Option<&dyn Walk> {
        None
    }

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
