//! What the rule explorer shows of one stone game.

use super::Say;
use crate::games::Argument::{And, Grouped, Or};
use crate::games::{Phrase, Stones, phrase};
use crate::solve::Periodicity;
use crate::solve::described::{Described, Limit};
use crate::solve::described::{Json, json};

/// A preperiod and period that are longer together get no picture.
const MOST_DRAWN: u64 = 150;
/// A sentence gives a longer list of numbers by its length alone.
const MOST_LISTED: usize = 24;

/// `Found` of `templates/widgets/explorer.js`.
pub fn period(game: &Stones, limit: Limit, say: Say) -> Json {
    let paragraph = |phrases: &[Phrase]| Vec::from_iter(phrases.iter().map(say)).join(" ");
    let mut answer = json!({ "rules": paragraph(&game.rules()), "isRestricted": game.is_restricted() });
    let Ok(found) = game.periodicity_while(limit) else {
        answer["losing"] = json!(say(&phrase!("explorer-too-long")));
        return answer;
    };
    answer["losing"] = json!(paragraph(&losing_piles(&found)));
    answer["numbers"] = json!([found.preperiod(), found.period()]);
    if found.preperiod() + found.period() <= MOST_DRAWN {
        answer["wins"] = json!(found.digits());
    }
    answer
}

impl Periodicity {
    /// a(n) to the end of the first period.
    pub(crate) fn digits(&self) -> String {
        let rows = self.rows(0..=self.preperiod() + self.period() - 1);
        rows.iter().map(|row| if row.opening() == 0 { '0' } else { '1' }).collect()
    }
}

/// Which piles lose, in sentences whose words agree with no number.
pub fn losing_piles(found: &Periodicity) -> Vec<Phrase> {
    let (from, period) = (found.preperiod(), found.period());
    let listed = |numbers: &[u64]| numbers.iter().copied().map(Grouped).collect();
    let later = match found.losing_residues().as_slice() {
        [] => phrase!("explorer-wins", from),
        _ if period == 1 => phrase!("explorer-loses", from),
        many if many.len() > MOST_LISTED => {
            phrase!("explorer-many-remainders", from, period, count = many.len())
        }
        few => phrase!("explorer-remainders", from, period, remainders = Or(listed(few))),
    };
    let earlier = (from > 0).then(|| match found.losing_before().as_slice() {
        [] => phrase!("explorer-earlier-wins"),
        many if many.len() > MOST_LISTED => phrase!("explorer-earlier-many", count = many.len()),
        few => phrase!("explorer-earlier", piles = And(listed(few))),
    });
    [later].into_iter().chain(earlier).collect()
}
