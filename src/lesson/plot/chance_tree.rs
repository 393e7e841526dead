//! One chance of winning, worked out with a tree of the opponent's moves.

use std::borrow::Borrow;
use std::fmt::{self, Display};

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::canvas::{Canvas, Drawn, PEN, WIDTH, picture, text_width};
use super::wins::draw_marker;
use crate::games::{Board, Game, Mnk, Pile, Stones};
use crate::lesson::html::{Colour, escape, figure};
use crate::lesson::language::said;
use crate::lesson::show::displays_html;
use crate::solve::{Fraction, Opponent, Solver};

const MOST_LEVELS: usize = 3;
/// A tree with more ends loses a level, down to one.
const MOST_ENDS: usize = 18;
const ROW: i32 = 30;
/// The room between two columns of moves: a fork, and then a level stretch under the branch's chance.
const FORK: i32 = 12;
const EDGE: i32 = 42;

/// A chance of winning as a tree: the opponent's moves branch, and the chances along each winning path multiply
/// and add up. [`Stones::chance_tree`] and [`Mnk::chance_tree`] make one.
///
/// A branch ends where the result is sure. One that would make the tree too large ends with the solver's chance
/// from there.
#[derive(Clone, Debug)]
pub struct ChanceTree {
    root: Node,
    caption: Option<String>,
}

/// A move of the opponent and our answer to it. The root has only our move, and an end only theirs.
#[derive(Clone, Debug)]
struct Node {
    theirs: Option<String>,
    ours: Option<String>,
    /// Our chance from here.
    chance: Fraction,
    /// Each is as likely as the others.
    branches: Vec<Node>,
}

impl Stones {
    /// The tree of [`Solver::win_chance_after`]: we take `take` from a pile such as `8` or `(10, 3)`.
    ///
    /// ```
    /// use tefter::prelude::*;
    ///
    /// let tree = Stones::taking([1, 2, 3]).chance_tree(4, 1, Opponent::Random);
    /// assert_eq!(tree.to_string(), "1/3 + 1/3 = 2/3");
    /// ```
    ///
    /// # Panics
    /// If the take is illegal.
    #[track_caller]
    pub fn chance_tree(&self, pile: impl Into<Pile>, take: u64, opponent: Opponent) -> ChanceTree {
        stone_tree(self, pile.into(), take, opponent)
    }
}

#[track_caller]
fn stone_tree(game: &Stones, pile: Pile, take: u64, opponent: Opponent) -> ChanceTree {
    let name = |pile: &Pile, take: &u64| format!("{}−{take}={}", pile.stones(), pile.stones() - take);
    Growth { solver: Solver::new(game), opponent, name: &name }.tree(&pile, take)
}

impl Mnk {
    /// The tree of [`Solver::win_chance_after`]: we play `square` on `board`.
    ///
    /// # Panics
    /// If the move is illegal.
    #[track_caller]
    pub fn chance_tree(&self, board: impl Borrow<Board>, square: usize, opponent: Opponent) -> ChanceTree {
        board_tree(self, board.borrow(), square, opponent)
    }
}

#[track_caller]
fn board_tree(game: &Mnk, board: &Board, square: usize, opponent: Opponent) -> ChanceTree {
    let name = |board: &Board, square: &usize| format!("{}{square}", board.turn());
    Growth { solver: Solver::new(game), opponent, name: &name }.tree(board, square)
}

type Name<'a, G> = &'a dyn Fn(&<G as Game>::Position, &<G as Game>::Move) -> String;

/// Grows the tree of a game whose players alternate.
struct Growth<'a, G: Game> {
    solver: Solver<G>,
    opponent: Opponent,
    name: Name<'a, G>,
}

impl<G: Game> Growth<'_, G> {
    #[track_caller]
    fn tree(&self, position: &G::Position, choice: G::Move) -> ChanceTree {
        let chance = self.solver.win_chance_after(position, choice.clone(), self.opponent);
        let mut root = self.after_ours(position, &choice, chance, 1);
        for levels in 2..=MOST_LEVELS {
            let deeper = self.after_ours(position, &choice, chance, levels);
            if deeper.ends().len() > MOST_ENDS {
                break;
            }
            root = deeper;
        }
        ChanceTree { root, caption: None }
    }

    fn after_ours(&self, position: &G::Position, choice: &G::Move, chance: Fraction, levels: usize) -> Node {
        let after = self.solver.game().after(position, choice);
        let replies = self.solver.considered_moves(&after, self.opponent);
        let branches = replies.iter().map(|reply| Node {
            theirs: Some((self.name)(&after, reply)),
            ..self.our_turn(&self.solver.game().after(&after, reply), levels - 1)
        });
        Node { theirs: None, ours: Some((self.name)(position, choice)), chance, branches: branches.collect() }
    }

    fn our_turn(&self, position: &G::Position, levels: usize) -> Node {
        let from_now = if self.opponent == Opponent::RandomOnce { Opponent::Perfect } else { self.opponent };
        let chance = self.solver.win_chance(position, from_now);
        let is_best =
            |choice: &G::Move| self.solver.win_chance_after(position, choice.clone(), from_now) == chance;
        let goes_on = levels > 0 && sure(chance).is_none();
        match self.solver.correct_moves(position).iter().find(|choice| goes_on && is_best(choice)) {
            Some(choice) => self.after_ours(position, choice, chance, levels),
            None => Node { theirs: None, ours: None, chance, branches: Vec::new() },
        }
    }
}

/// Whether we win, if that is no matter of chance.
fn sure(chance: Fraction) -> Option<bool> {
    (chance.denominator() == 1).then(|| chance.numerator() == 1)
}

/// The end of a path: the chance of each of its branches, and ours from there.
struct End {
    path: Vec<Fraction>,
    chance: Fraction,
}

impl End {
    fn reached(&self) -> Fraction {
        self.path.iter().fold(Fraction::from(1), |product, &step| product * step)
    }

    /// What stands at the end of the path in the picture.
    fn label(&self) -> String {
        match sure(self.chance) {
            Some(true) => self.reached().to_string(),
            Some(false) => String::new(),
            None => format!("{}·{}", self.reached(), self.chance),
        }
    }

    /// Its term of the sum, unless that is 0.
    fn term(&self) -> Option<String> {
        let rest = Some(&self.chance).filter(|&&chance| sure(chance).is_none() || self.path.is_empty());
        let factors: Vec<String> = self.path.iter().chain(rest).map(Fraction::to_string).collect();
        (sure(self.chance) != Some(false)).then(|| factors.join("·"))
    }
}

impl Node {
    fn odds(&self) -> Fraction {
        Fraction::new(1, self.branches.len() as u64)
    }

    /// From the top of the picture down.
    fn ends(&self) -> Vec<End> {
        if self.branches.is_empty() {
            return vec![End { path: Vec::new(), chance: self.chance }];
        }
        let mut ends: Vec<End> = self.branches.iter().flat_map(Self::ends).collect();
        ends.iter_mut().for_each(|end| end.path.insert(0, self.odds()));
        ends
    }

    fn height(&self) -> i32 {
        let own = if self.theirs.is_some() && self.ours.is_some() { ROW * 3 / 2 } else { ROW };
        self.branches.iter().map(Self::height).sum::<i32>().max(own)
    }

    /// Widens each column to hold the moves that stand in it.
    fn measure(&self, column: usize, widths: &mut Vec<i32>) {
        widths.resize(widths.len().max(column + 1), 0);
        widths[column] = widths[column].max(text_width(self.theirs.iter().chain(&self.ours)) + 12);
        self.branches.iter().for_each(|branch| branch.measure(column + 1, widths));
    }

    /// `widths` begins with this node's column. The right edge and the height of each end go to `ends`.
    fn draw(
        &self,
        canvas: &Canvas,
        (left, top): (i32, i32),
        widths: &[i32],
        ends: &mut Vec<(i32, i32)>,
    ) -> Drawn {
        let (right, middle) = (left + widths[0], top + self.height() / 2);
        let apart = if self.theirs.is_some() && self.ours.is_some() { 10 } else { 0 };
        if let Some(theirs) = &self.theirs {
            canvas.label(theirs, ((left + right) / 2, middle - apart), HPos::Center)?;
        }
        if let Some(ours) = &self.ours {
            let y = middle + apart;
            canvas
                .pen(Colour::Accent)
                .draw(&Rectangle::new([(left + 1, y - 10), (right - 1, y + 10)], PEN))?;
            canvas.label_in(Colour::Accent, ours, ((left + right) / 2, y), HPos::Center)?;
        }
        if self.branches.is_empty() {
            ends.push((right, middle));
        }
        let mut top = middle - self.branches.iter().map(Self::height).sum::<i32>() / 2;
        for branch in &self.branches {
            let y = top + branch.height() / 2;
            let edge = [(right, middle + apart), (right + FORK, y), (right + EDGE, y)];
            canvas.pen(Colour::Muted).draw(&PathElement::new(edge, PEN))?;
            canvas.label(&self.odds().to_string(), (right + EDGE - 1, y - 9), HPos::Right)?;
            branch.draw(canvas, (right + EDGE, top), &widths[1..], ends)?;
            top += branch.height();
        }
        Ok(())
    }
}

impl ChanceTree {
    /// The sum over the tree.
    pub fn chance(&self) -> Fraction {
        self.root.ends().iter().fold(Fraction::from(0), |sum, end| sum + end.reached() * end.chance)
    }

    /// Sets the caption.
    #[must_use]
    pub fn caption(&self, caption: impl Display) -> Self {
        Self { caption: Some(caption.to_string()), ..self.clone() }
    }

    /// The markup that a notebook shows.
    pub fn to_html(&self) -> String {
        let (ends, mut widths) = (self.root.ends(), Vec::new());
        self.root.measure(0, &mut widths);
        let tree = widths.iter().map(|width| width + EDGE).sum::<i32>() - EDGE;
        let needed = tree + 26 + text_width(ends.iter().map(End::label));
        let (width, left) = (needed.max(WIDTH), (WIDTH - needed).max(0) / 2);
        let description = said!("lesson-tree", moves = self.root.to_string());
        let svg = picture((width, self.root.height() + 4), &description, |canvas| {
            let mut places = Vec::new();
            self.root.draw(canvas, (left, 4), &widths, &mut places)?;
            for (end, (right, y)) in ends.iter().zip(places) {
                if right < left + tree {
                    canvas.pen(Colour::Rule).draw(&PathElement::new([(right, y), (left + tree, y)], PEN))?;
                }
                match sure(end.chance) {
                    Some(wins) => draw_marker(canvas, (left + tree + 10, y), wins)?,
                    None => canvas.label("…", (left + tree + 10, y), HPos::Center)?,
                }
                canvas.label(&end.label(), (left + tree + 22, y), HPos::Left)?;
            }
            Ok(())
        });
        let cut = ends.iter().any(|end| sure(end.chance).is_none()).then(|| said!("lesson-tree-cut"));
        let legend: Vec<String> = [said!("lesson-tree-legend")].into_iter().chain(cut).collect();
        let (sum, legend) = (escape(&self.to_string()), escape(&legend.join(" ")));
        figure(&format!("{svg}<p>{sum}</p><p><small>{legend}</small></p>"), self.caption.as_deref())
    }
}

/// The branches in words, for the picture's text alternative: "4−1=3 (1/3: 3−1=2, we win; …)".
impl Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.theirs.iter().chain(&self.ours).cloned().collect::<Vec<_>>().join(", "))?;
        if self.branches.is_empty() {
            return write!(f, ", {}", said!("lesson-tree-chance", chance = self.chance));
        }
        let branches: Vec<_> =
            self.branches.iter().map(|branch| format!("{}: {branch}", self.odds())).collect();
        write!(f, " ({})", branches.join("; "))
    }
}

/// The sum: "1/3 + 1/3·1/3 = 4/9".
impl Display for ChanceTree {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let terms: Vec<String> = self.root.ends().iter().filter_map(End::term).collect();
        let (sum, chance) = (terms.join(" + "), self.chance().to_string());
        if terms.is_empty() || sum == chance { f.write_str(&chance) } else { write!(f, "{sum} = {chance}") }
    }
}

displays_html!(ChanceTree);
