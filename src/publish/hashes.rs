//! The SHA-256 of each file of a book. Files wait to be hashed side by side in vector lanes,
//! which is several times faster on a processor with no SHA instructions.

use std::collections::BTreeMap;
use std::ops::Range;

use parking_lot::{Mutex, MutexGuard};

use crate::Error;
use crate::manifest::{hexadecimal, sha256};

const BATCH_BYTES: usize = 2 << 20;
/// A larger file would leave the other lanes idle, so it is hashed alone.
const MAX_BATCHED_BYTES: usize = 128 << 10;

#[derive(Default)]
pub(super) struct Hashes {
    waiting: Mutex<Batch>,
    known: Mutex<Known>,
}

#[derive(Default)]
struct Batch {
    bytes: Vec<u8>,
    files: Vec<(String, Range<usize>)>,
}

#[derive(Default)]
struct Known {
    hashes: BTreeMap<String, String>,
    /// A path that was added with two different contents.
    clash: Option<String>,
    /// An empty batch, kept for its memory.
    spare: Batch,
}

impl Known {
    fn insert(&mut self, path: String, hash: String) {
        match self.hashes.get(&path) {
            Some(earlier) if *earlier != hash => self.clash = Some(path),
            _ => drop(self.hashes.insert(path, hash)),
        }
    }
}

impl Hashes {
    pub(super) fn add(&self, path: &str, bytes: &[u8]) {
        if bytes.len() > MAX_BATCHED_BYTES {
            let hash = sha256(bytes);
            return self.known.lock().insert(path.into(), hash);
        }
        let mut waiting = self.waiting.lock();
        let start = waiting.bytes.len();
        waiting.bytes.extend_from_slice(bytes);
        (waiting.files).push((path.into(), start..start + bytes.len()));
        if waiting.bytes.len() >= BATCH_BYTES {
            drop(self.settle(waiting));
        }
    }

    /// The hashes of the files added so far whose paths start with `prefix`, by what follows it.
    pub(super) fn under(&self, prefix: &str) -> Result<BTreeMap<String, String>, Error> {
        let known = self.settle(self.waiting.lock());
        if let Some(path) = &known.clash {
            return Err(Error::new(format!("two files would be named `{path}`")));
        }
        Ok((known.hashes.range(prefix.to_string()..))
            .map_while(|(path, hash)| Some((path.strip_prefix(prefix)?.into(), hash.clone())))
            .collect())
    }

    /// Hashes the waiting files. `known` is locked before they leave, so that no reader misses one.
    fn settle(&self, mut waiting: MutexGuard<Batch>) -> MutexGuard<'_, Known> {
        let mut known = self.known.lock();
        let mut batch = std::mem::replace(&mut *waiting, std::mem::take(&mut known.spare));
        drop(waiting);
        // Neighbours share a vector, which runs for as long as its longest file.
        batch.files.sort_by_key(|(_, range)| !range.len());
        let contents: Vec<&[u8]> = (batch.files.iter())
            .map(|(_, range)| &batch.bytes[range.clone()])
            .collect();
        let mut digests = vec![[0; 32]; contents.len()];
        tape_sha256::hash_many(&contents, &mut digests);
        for ((path, _), digest) in batch.files.drain(..).zip(digests) {
            known.insert(path, hexadecimal(&digest));
        }
        batch.bytes.clear();
        known.spare = batch;
        known
    }
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::*;

    #[test]
    fn files_of_any_length_get_the_hash_that_they_have_alone() {
        let lengths = (0..300).chain((1..70).map(|step| step * 2_047));
        let files: BTreeMap<String, Vec<u8>> = lengths
            .map(|length: usize| {
                let bytes = (0..length).map(|at| (at * at / 7 + length) as u8);
                (length.to_string(), bytes.collect())
            })
            .collect();
        let hashes = Hashes::default();
        files.par_iter().for_each(|(name, bytes)| {
            hashes.add(&format!("a/{name}"), bytes);
            hashes.add(&format!("b/{name}"), b"other");
        });
        let alone = files
            .iter()
            .map(|(name, bytes)| (name.clone(), sha256(bytes)));
        assert_eq!(hashes.under("a/").unwrap(), alone.collect());
    }

    #[test]
    fn a_path_has_one_content() {
        let hashes = Hashes::default();
        hashes.add("a.css", b"one");
        hashes.add("a.css", b"one");
        assert_eq!(hashes.under("").unwrap().len(), 1);
        hashes.add("a.css", b"two");
        let error = hashes.under("").unwrap_err().to_string();
        assert!(
            error.contains("two files would be named `a.css`"),
            "{error}"
        );
    }
}
