//! How long work tells its caller how far it is, without doing any I/O itself.

use crate::message::Message;
use std::sync::Arc;

type Listener = dyn Fn(&Message, u64, u64) + Send + Sync;

/// Where long work reports. The default reports nowhere.
#[derive(Clone, Default)]
pub(crate) struct Progress(Option<Arc<Listener>>);

impl Progress {
    pub(crate) fn new(listener: impl Fn(&Message, u64, u64) + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(listener)))
    }

    /// `done` out of `total` units of `what` (heaps, puzzles) are finished.
    pub(crate) fn report(&self, what: &Message, done: u64, total: u64) {
        if let Some(listener) = &self.0 {
            listener(what, done, total);
        }
    }

    /// What was last reported is over, and the work that follows has no count.
    pub(crate) fn stop_counting(&self) {
        self.report(&Message::text(""), 0, 0);
    }
}
