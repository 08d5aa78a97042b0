//! Shares independent tasks between threads.
//!
//! Rayon will not do: callers lock a table while it grows, and a waiting rayon thread may steal a
//! job that wants the same lock.

use std::sync::{LazyLock, Mutex};
use std::thread;

/// Starting a thread must cost little beside the work that it takes over.
const WORK_A_THREAD: usize = 1 << 19;
const MOST_THREADS: usize = 4;

static THREADS: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, |n| n.get().min(MOST_THREADS)));

/// Runs `run` on every task, with as many threads as about `work` in all is worth.
pub(super) fn for_each<T: Send>(tasks: &mut [T], work: usize, run: impl Fn(&mut T) + Sync) {
    let queue = Mutex::new(tasks.iter_mut());
    let next = || queue.lock().ok()?.next();
    let drain = || std::iter::from_fn(next).for_each(&run);
    thread::scope(|scope| {
        for _ in (1..work / WORK_A_THREAD).take_while(|&started| started < *THREADS) {
            // If a thread cannot start, this one does its share.
            let _ = thread::Builder::new().spawn_scoped(scope, drain);
        }
        drain();
    });
}
