//! Checks each move graph against its game, and against the pages that load it.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::listing::PublishedFolder;
use crate::error::Error;
use crate::message::message;
use crate::paths::{Published, top_folder};
use crate::verify::player;
use crate::verify::setup::GraphUse;

/// A page, and a graph that it loads.
pub(super) struct Load<'a> {
    pub page: &'a str,
    pub graph: GraphUse,
}

impl PublishedFolder<'_> {
    pub(super) fn is_a_graph(&self, path: &str) -> bool {
        !self.is_in_a_copy(path)
            && top_folder(self.split_site(path).1) == Published::MoveGraph.folder()
    }

    pub(super) fn check_graphs(&self, paths: &[&str], loads: &[Load]) -> Vec<Error> {
        let mut by_path: BTreeMap<String, Vec<&Load>> = BTreeMap::new();
        for load in loads {
            let path = format!("{}{}", self.split_site(load.page).0, load.graph.path);
            by_path.entry(path).or_default().push(load);
        }
        let check = |path: &&str| {
            let loads = by_path.get(*path).map_or(&[][..], Vec::as_slice);
            self.check_graph(path, loads).err()
        };
        let mut errors: Vec<Error> = paths.par_iter().filter_map(check).collect();
        let unlisted = (by_path.iter())
            .filter(|(path, _)| !self.files.lists(path) || !self.is_a_graph(path))
            .map(|(path, loads)| self.not_its_own(loads[0].page, path));
        errors.extend(unlisted);
        errors
    }

    fn check_graph(&self, path: &str, loads: &[&Load]) -> Result<(), Error> {
        let script = self.script_of(self.split_site(path).0);
        let (game, parts) = self.files.read(path, |text| {
            player::check_graph(text, &self.files.games, script)
        })?;
        let is_served = |Load { graph, .. }: &Load| {
            graph.game == game && graph.parts.iter().all(|part| parts.contains(part))
        };
        match loads.iter().find(|load| !is_served(load)) {
            Some(load) if load.graph.game != game => Err(self.not_its_own(load.page, path)),
            Some(load) => Err(self
                .files
                .fault(load.page, message!("graph-lacks-start", path))),
            None => Ok(()),
        }
    }

    pub(super) fn not_its_own(&self, page: &str, path: &str) -> Error {
        let cause = message!("player-loads-another", path);
        self.files.fault(page, cause)
    }
}
