use crate::games::{Mark, bits};

/// How many X's and how many O's, indexed by [`Mark`].
pub(super) type Counts = [usize; 2];

/// Every way to fill a run of at most ten squares, grouped by its [`Counts`] and numbered within its group.
#[derive(Clone)]
pub(super) struct Half {
    squares: usize,
    groups: Vec<Vec<[u16; 2]>>,
    /// Indexed by the two marks' words side by side.
    ranks: Vec<u16>,
}

impl Half {
    pub fn new(squares: usize) -> Self {
        let mut groups = vec![Vec::new(); (squares + 1) * (squares + 1)];
        let mut ranks = vec![0; 1 << (2 * squares)];
        for x in 0..1u16 << squares {
            for o in (0..1u16 << squares).filter(|o| o & x == 0) {
                let group = &mut groups[x.count_ones() as usize * (squares + 1) + o.count_ones() as usize];
                ranks[usize::from(x) << squares | usize::from(o)] = group.len() as u16;
                group.push([x, o]);
            }
        }
        Self { squares, groups, ranks }
    }

    pub fn squares(&self) -> usize {
        self.squares
    }

    /// The fillings with these counts: none if they do not fit.
    pub fn group(&self, [x, o]: Counts) -> &[[u16; 2]] {
        if x + o > self.squares { &[] } else { &self.groups[x * (self.squares + 1) + o] }
    }

    /// The place of a filling in its group.
    pub fn rank(&self, [x, o]: [u16; 2]) -> usize {
        self.ranks[usize::from(x) << self.squares | usize::from(o)].into()
    }

    /// The ranks of the fillings that have one more `mark`.
    pub fn successors(&self, filling: [u16; 2], mark: Mark) -> impl Iterator<Item = usize> {
        let free = !(filling[0] | filling[1]) & ((1 << self.squares) - 1);
        bits(free.into()).map(move |bit| {
            let mut next = filling;
            next[mark as usize] |= 1 << bit;
            self.rank(next)
        })
    }
}
