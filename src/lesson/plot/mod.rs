//! Plots, drawn by plotters.

mod backend;
mod bars;
mod canvas;
mod chance_tree;
mod heat_map;
mod wins;

pub use bars::Bars;
pub use chance_tree::ChanceTree;
pub use heat_map::HeatMap;
pub use wins::WinPlot;
