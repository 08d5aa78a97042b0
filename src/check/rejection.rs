//! What the checker says when it refuses.

use crate::game::limit::Limit;
use crate::message::{Message, ToMessage, message};

/// Why a certificate is not called verified.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Rejection {
    /// It says something false.
    Wrong {
        field: String,
        cause: Message,
    },
    /// It is not a certificate.
    Unreadable(Message),
    OutOfReach(Limit),
}

impl From<Limit> for Rejection {
    fn from(limit: Limit) -> Self {
        Self::OutOfReach(limit)
    }
}

impl ToMessage for Rejection {
    fn to_message(&self) -> Message {
        match self {
            Self::Wrong { field, cause } => message!("wrong-field", field, cause),
            Self::Unreadable(cause) => cause.clone(),
            Self::OutOfReach(limit) => message!("out-of-reach", limit),
        }
    }
}

pub(super) fn wrong(field: impl Into<String>, cause: Message) -> Rejection {
    Rejection::Wrong {
        field: field.into(),
        cause,
    }
}
