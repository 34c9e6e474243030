//! Searches that work under every rule, and their working memory.

pub(crate) mod allowance;
pub(crate) mod astar;
pub(crate) mod buckets;
pub(crate) mod cpu;
pub(crate) mod distances;
pub(crate) mod forward;
pub(crate) mod heuristic;
pub(crate) mod kd_tree;
pub(crate) mod labels;
pub(crate) mod marks;
pub(crate) mod nearest;
pub(crate) mod patch;
pub(crate) mod pose_flood;
pub(crate) mod relax;
pub(crate) mod scene;
mod sighted;
pub(crate) mod smooth;
pub(crate) mod spaces;
pub(crate) mod straighten;
pub(crate) mod target;
pub(crate) mod ties;
pub(crate) mod trail;
pub(crate) mod tree;
pub(crate) mod turn;
pub(crate) mod wave;
