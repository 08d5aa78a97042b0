//! The start wins, or the first player could steal the second's reply. The winning move is the checker's.
//!
//! Example: `chomp 7x8` winner is moyen.

use crate::book::Question;
use crate::check::can_be_stolen;
use crate::explain::prelude::*;

pub(super) const TECHNIQUE: Technique = Technique {
    for_every_n,
    ..Technique::new("stealing", prove)
};

fn prove<'a>(task: &'a Task<'a>) -> Option<Proof<'a>> {
    let Component { game, part, .. } = task.position.single_component()?;
    let stolen = game.claims().stolen_move?(part)?;
    let applies = task.question == Question::Winner && !task.is_misere() && task.verified.wins();
    (applies && can_be_stolen(game, part, stolen)).then(|| Proof {
        lessons: &["vol"],
        needs_no_move: true,
        ..Proof::new(Level::Moyen, &(), task.judged_losing())
    })
}

fn for_every_n(series: &Series) -> Option<Reason> {
    let (game, side) = match series.lone_rectangle() {
        Some(rectangle) => rectangle,
        None => (series.growing_rectangle()?, None),
    };
    let (unknowns, sides) = (series.unknowns.clone(), series.numbers());
    let area = move |case| -> i128 {
        let values = unknowns.values(case);
        sides.iter().map(|side| values.of(side)).product()
    };
    let loses = move |case| area(case) <= 1;
    game.claims().stolen_move.map(|_| Reason {
        only_when_stuck: true,
        lessons: &["vol"],
        ..Reason::new("stealing", json!({ "side": side }), loses)
    })
}
