//! What only m,n,k games have: two fast solvers, and the rules of thumb for tic-tac-toe.

mod block;
mod half;
mod newell_simon;
mod orbits;
mod survey;
mod tally;
mod weak;

pub use newell_simon::{Advice, ForkDefence, NewellSimon, Rule};
pub use survey::Survey;
