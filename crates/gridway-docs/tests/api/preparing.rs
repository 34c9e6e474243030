//! Preparing in slices.

use gridway::*;

methods! {
    Preparation:
    fn advance(it: &mut Preparation, work: usize) -> bool;
    fn progress(it: &Preparation) -> f64;
}

methods! {
    Grid:
    fn worth_preparing(it: &Grid, profile: ProfileId) -> Result<bool>;
}
