//! Random rules of a stone game and a brute force that shares nothing with the solver.

use tefter::prelude::Random;

/// How far the brute force goes. A period counts if it holds over the last two thirds.
const ROWS: usize = 6000;
/// A sentence gives a longer list by its length.
const MOST_LISTED: usize = 24;

#[derive(Clone, Debug, Default)]
pub struct Rules {
    pub takes: Vec<u64>,
    pub forbid_repeat: bool,
    pub forbid_sum: u64,
    pub misere: bool,
    pub stuck_loses: bool,
}

/// The least preperiod and period of the starter's results, and the losing piles that they give.
pub struct Pattern {
    pub preperiod: usize,
    pub period: usize,
    before: Vec<usize>,
    residues: Vec<usize>,
}

impl Rules {
    pub fn random(seed: u64) -> Self {
        let mut random = Random::seeded(seed);
        let largest = random.number(4..=14);
        let mut takes = random.shuffled(1..=largest);
        takes.truncate(random.number(1..=4) as usize);
        let sum = takes[0] + takes[takes.len() - 1];
        takes.sort();
        let (ban, ending) = (random.number(0..=3), random.number(0..=2));
        let forbid_sum = if ban >= 2 { sum } else { 0 };
        Self { takes, forbid_repeat: ban % 2 == 1, forbid_sum, misere: ending > 0, stuck_loses: ending > 1 }
    }

    /// For each pile, the first takes that win, or `None` if the starter loses.
    pub fn winning_takes(&self) -> Vec<Option<Vec<u64>>> {
        // wins[n][t]: the player to move wins n stones after a take of t, with 0 for no take yet.
        let mut wins: Vec<Vec<bool>> = Vec::new();
        let mut openings = Vec::new();
        for n in 0..ROWS as u64 {
            let winning = |last: u64| {
                let banned = |take| (self.forbid_repeat && take == last) || take + last == self.forbid_sum;
                let legal =
                    self.takes.iter().copied().filter(|&take| take <= n && (last == 0 || !banned(take)));
                let stuck_wins = legal.clone().count() == 0 && self.misere && (n == 0 || !self.stuck_loses);
                let good: Vec<u64> =
                    legal.filter(|&take| !wins[(n - take) as usize][take as usize]).collect();
                (stuck_wins || !good.is_empty()).then_some(good)
            };
            openings.push(winning(0));
            let row = (0..=self.takes[self.takes.len() - 1]).map(|last| winning(last).is_some()).collect();
            wins.push(row);
        }
        openings
    }

    pub fn pattern(&self) -> Pattern {
        let wins: Vec<bool> = self.winning_takes().iter().map(Option::is_some).collect();
        let last_break = |period: usize| (0..ROWS - period).rfind(|&n| wins[n] != wins[n + period]);
        let (preperiod, period) = (1..ROWS / 3)
            .map(|period| (last_break(period).map_or(0, |n| n + 1), period))
            .find(|&(preperiod, _)| preperiod < ROWS / 3)
            .expect("a period within the brute force's reach");
        let mut residues: Vec<_> =
            (preperiod..preperiod + period).filter(|&n| !wins[n]).map(|n| n % period).collect();
        residues.sort();
        Pattern { preperiod, period, before: (0..preperiod).filter(|&n| !wins[n]).collect(), residues }
    }
}

impl Pattern {
    /// Asserts that the Croatian or Turkish sentence has this pattern's numbers, and its words.
    #[track_caller]
    pub fn assert_said_by(&self, sentence: &str, language: &str) {
        let pick = |hr, tr| if language == "hr" { hr } else { tr };
        let always_wins = pick("uvijek pobjeđuje", "her zaman kazanır");
        let (period, count) = (self.period, self.residues.len());
        let (words, mut expected) = match &self.residues[..] {
            [] => (always_wins, vec![]),
            _ if count == period => (pick("uvijek gubi", "her zaman kaybeder"), vec![]),
            [0] => (pick("gubi točno onda kada je n djeljiv", "bölünüyorsa kaybeder"), vec![period]),
            _ if count > MOST_LISTED && language == "hr" => ("gubi za", vec![count, period]),
            _ if count > MOST_LISTED => ("tanesinde kaybeder", vec![period, count]),
            some => (pick("daje ostatak", "ise kaybeder, aksi hâlde"), [&[period], some].concat()),
        };
        let (lasting, early) = sentence.split_once("n < ").unwrap_or((sentence, ""));
        assert!(lasting.contains(words), "{words:?} is not in {sentence:?}");
        if self.preperiod > 0 {
            expected.insert(0, self.preperiod);
            expected.push(self.preperiod);
            let count = self.before.len();
            expected.extend(if count > MOST_LISTED { vec![count] } else { self.before.clone() });
            assert!(
                early.contains(if count == 0 { always_wins } else { pick("gubi", "kaybeder") }),
                "{sentence}"
            );
        }
        assert_eq!(numbers(sentence), expected, "{sentence}");
    }
}

/// The whole numbers of a text. A point or a space that does not break may group their digits.
pub fn numbers(text: &str) -> Vec<usize> {
    let joined = text.replace(['.', '\u{a0}', '\u{202f}'], "");
    joined.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}
