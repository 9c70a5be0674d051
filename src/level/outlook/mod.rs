use super::{problem::Problem, tree::Node};
pub(super) fn warnings(_: &crate::rules::Level, _: &Node) -> Vec<Problem> {
    Vec::new()
}
