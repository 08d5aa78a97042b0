//! `Game`: a shared handle on some rules, which remembers what is costly to ask of them.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::census::Census;
use super::limit::Limit;
use super::{Action, Claims, Form, Part, Rules, Run, Samples, Scene, Size, Theorem};
use crate::message::{Message, ToMessage};

/// A game, cheap to clone.
#[derive(Clone)]
pub(crate) struct Game(Arc<Named>);

struct Named {
    name: String,
    identity: Arc<str>,
    claims: Claims,
    coordinates: Option<u32>,
    samples: OnceLock<Samples>,
    censuses: Mutex<FxHashMap<Part, Option<Census>>>,
    rules: Arc<dyn Rules>,
}

impl Game {
    pub(crate) fn new(rules: Arc<dyn Rules>) -> Self {
        Self(Arc::new(Named {
            name: rules.name(),
            identity: rules.identity().into(),
            claims: rules.claims(),
            coordinates: rules.coordinates(),
            samples: OnceLock::new(),
            censuses: Mutex::default(),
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

    pub(crate) fn coordinates(&self) -> Option<u32> {
        self.0.coordinates
    }

    /// What a rule file calls the numbers of a component.
    pub(crate) fn number_names(&self) -> &[String] {
        self.rule_file()
            .map_or(&[], |file| &file.definition().numbers)
    }

    pub(crate) fn reads_squares(&self) -> bool {
        !self.letters().is_empty()
    }

    /// Whether it is a game of conflicts or a walk, which a strategy may decide at any size.
    pub(crate) fn is_on_a_graph(&self) -> bool {
        self.has(Theorem::Conflicts) || self.walk().is_some()
    }

    pub(crate) fn explore_one(&self, part: &[u64]) -> Result<(), Limit> {
        self.explore(&[part.into()], 1)
    }

    fn census(&self, part: &[u64]) -> Option<Census> {
        if let Some(known) = self.0.censuses.lock().get(part) {
            return *known;
        }
        let census = Census::take(self, part);
        self.0.censuses.lock().insert(part.into(), census);
        census
    }

    pub(crate) fn reach(&self, part: &[u64]) -> u64 {
        match self.is_counted() {
            true => self.census(part).map_or(u64::MAX, |own| own.components),
            false => self.0.rules.reach(part),
        }
    }

    pub(crate) fn most_moves(&self, part: &[u64]) -> u64 {
        match self.is_counted() {
            true => self.census(part).map_or(u64::MAX, |own| own.most_moves),
            false => self.0.rules.most_moves(part),
        }
    }

    /// Whether a search with these limits can be refused without trying.
    pub(crate) fn surely_passes(&self, part: &[u64], components: u64, moves: u64) -> bool {
        if self.is_counted() {
            return !self.is_worth_searching(part);
        }
        let reach = self.reach(part);
        reach > components || reach.saturating_mul(self.most_moves(part)) > moves
    }

    /// How many numbers index its table of values, if they also shrink.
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
        Arc::ptr_eq(&self.0, &other.0)
            || (self.0.name == other.0.name && self.0.identity == other.0.identity)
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

impl ToMessage for Game {
    fn to_message(&self) -> Message {
        Message::text(self)
    }
}
