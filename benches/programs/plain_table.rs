//! The baseline for a full solve: minimax with one byte for each of the 3^squares boards.
//! It uses one thread and no symmetry, and prints X's value and the number of positions.

struct Table {
    squares: u32,
    /// Whether each set of squares holds a line.
    wins: Vec<bool>,
    /// Each square's digit in a board's base-3 number.
    digits: Vec<usize>,
    /// 0 for a board not yet met, else the mover's value plus 2.
    values: Vec<i8>,
    positions: u64,
}

impl Table {
    #[inline(always)]
    fn value(&mut self, mover: usize, waiting: usize, number: usize, ply: u32) -> i8 {
        if self.values[number] == 0 {
            self.values[number] = self.search(mover, waiting, number, ply) + 2;
        }
        self.values[number] - 2
    }

    fn search(&mut self, mover: usize, waiting: usize, number: usize, ply: u32) -> i8 {
        self.positions += 1;
        if self.wins[waiting] {
            return -1;
        }
        let mut free = (self.wins.len() - 1) ^ mover ^ waiting;
        let mut best = if ply == self.squares { 0 } else { -1 };
        while free != 0 {
            let square = free.trailing_zeros() as usize;
            let next = number + (self.digits[square] << (ply % 2));
            best = best.max(-self.value(waiting, mover | 1 << square, next, ply + 1));
            free &= free - 1;
        }
        best
    }
}

fn main() {
    let sizes: Vec<i32> = std::env::args().skip(1).filter_map(|size| size.parse().ok()).collect();
    let [rows @ 1..=4, columns @ 1..=4, k @ 1..=4] = sizes[..] else {
        panic!("usage: plain_table M N K, each up to 4")
    };
    let squares = (rows * columns) as u32;
    let mut lines: Vec<usize> = Vec::new();
    for (down, right) in [(0, 1), (1, -1), (1, 0), (1, 1)] {
        lines.extend((0..rows * columns).filter_map(|first| {
            let bit = |step| {
                let (row, column) = (first / columns + step * down, first % columns + step * right);
                (row < rows && (0..columns).contains(&column)).then(|| 1usize << (row * columns + column))
            };
            (0..k).map(bit).sum::<Option<usize>>()
        }));
    }
    let mut table = Table {
        squares,
        wins: (0..1 << squares).map(|marks: usize| lines.iter().any(|line| line & !marks == 0)).collect(),
        digits: (0..squares).map(|square| 3usize.pow(square)).collect(),
        values: vec![0; 3usize.pow(squares)],
        positions: 0,
    };
    println!("{} {}", table.value(0, 0, 0, 0), table.positions);
}
