//! "Guess first": the cells that stay hidden together until the pupil has answered, or asks.

use super::document::{Block, Role};
use crate::notebook::{Cell, Notebook};

/// The name that a cell's tag `guess:NAME` gives its group, which is empty for a plain `guess`.
pub fn name(cell: &Cell) -> Option<String> {
    cell.tag_values("guess").next().or(cell.has_tag("guess").then_some("")).map(str::to_lowercase)
}

/// Numbers each run of cells with one name. What pupils do not see parts no run, so that the numbers are the same
/// on every page.
pub fn number(notebook: &Notebook, blocks: &mut [Block]) {
    let (mut count, mut open) = (0, None);
    for block in blocks.iter_mut().filter(|block| block.role.is_for_pupils()) {
        if !block.is_quiet {
            let own = name(&notebook.cells[block.cell]).filter(|_| block.role == Role::Text);
            count += usize::from(own.is_some() && own != open);
            open = own;
        }
        block.guess = (open.is_some() && block.role == Role::Text).then_some(count);
    }
}
