//! Who decides next, and how an order is checked and carried out: rounds, Activations and Reactions.

pub(super) mod flow;
pub(super) mod legal;
pub(super) mod order;
pub(super) mod payment;
pub(super) mod reaction;
pub(super) mod ready;
pub(super) mod refusal;
pub(super) mod rounds;
pub(super) mod step;
