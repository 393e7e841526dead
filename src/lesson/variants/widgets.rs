use crate::games::{
    Board, Game, Hands, Harary, Mark, Mnk, Notakto, NumberScrabble, Player, Treblecross, Wild,
};
use crate::lesson::Widget;
use crate::say;

impl Wild {
    /// This game, to play in the page.
    pub fn widget(&self) -> Widget {
        let rules = say!(
            hr: "Svaki igrač smije upisati X ili O. Tko dovrši niz jednakih znakova duljine {k}, {fate}.",
            tr: "Her oyuncu X de koyabilir, O da. Aynı işaretten {k} tanesini bir sıraya tamamlayan {fate}.",
            en: "Each player may write X or O. Whoever completes {k} of one mark in a line {fate}.",
            k = self.0.k(),
            fate = if self.0.is_misere() {
                say!(hr: "gubi", tr: "kaybeder", en: "loses")
            } else {
                say!(hr: "pobjeđuje", tr: "kazanır", en: "wins")
            },
        );
        Widget::grid(self, |board| *board, |&(square, _)| square).lines(self.0.lines()).rules(rules)
    }
}

impl NumberScrabble {
    /// This game, to play in the page on a row of the nine numbers.
    pub fn widget(&self) -> Widget {
        let row = |hands: &Hands| {
            let picked = [(Player::First, Mark::X), (Player::Second, Mark::O)].into_iter();
            picked.fold(Board::empty(1, 9), |row, (player, mark)| {
                hands.of(player).into_iter().fold(row, |row, number| row.with(number, mark))
            })
        };
        Widget::grid(self, row, |number| *number).lines(self.triples(1..=9)).rules(say!(
            hr: "Igrači naizmjence biraju slobodan broj. Pobjeđuje tko prvi među svojima ima tri broja sa zbrojem 15.",
            tr: "Oyuncular sırayla alınmamış bir sayı seçer. Sayılarından üçünün toplamı ilk 15 eden kazanır.",
            en: "The players pick free numbers in turn. The first to hold three that add up to 15 wins.",
        ))
    }
}

impl Notakto {
    /// This game, to play in the page with its boards one below another. One board is small enough.
    pub fn widget(&self) -> Widget {
        let column = |boards: &Vec<Board>| boards.iter().map(Board::to_string).collect::<Vec<_>>().join("/");
        let lines = (0..self.boards()).flat_map(|board| {
            let lines = Mnk::tic_tac_toe().lines().into_iter();
            lines.map(move |line| line.into_iter().map(move |square| 9 * board + square))
        });
        Widget::grid(self, column, |(board, square)| 9 * (board - 1) + square).lines(lines).rules(say!(
            hr: "Oba igrača upisuju X. Na ploči s tri znaka u nizu više se ne igra. Tko zatvori posljednju ploču, gubi.",
            tr: "İki oyuncu da X koyar. Üçlü sıra oluşan tahta kapanır. Son tahtayı kapatan kaybeder.",
            en: "Both players write X. A line kills its board, and whoever kills the last board loses.",
        ))
    }
}

impl Treblecross {
    /// This game, to play in the page.
    pub fn widget(&self) -> Widget {
        let lines = (3..=self.start().size()).map(|last| last - 2..=last);
        Widget::grid(self, |row| *row, |square| *square).lines(lines).rules(say!(
            hr: "Oba igrača upisuju X. Pobjeđuje tko dovrši tri susjedna križića.",
            tr: "İki oyuncu da X koyar. Yan yana üç çarpıyı tamamlayan kazanır.",
            en: "Both players write X. Whoever makes three side by side wins.",
        ))
    }
}

impl Harary {
    /// This game, to play in the page. Three squares a side are small enough. Show the animal beside it.
    pub fn widget(&self) -> Widget {
        Widget::grid(self, |board| *board, |square| *square).lines(self.placements()).rules(say!(
            hr: "Igrači naizmjence upisuju X i O. Pobjeđuje tko prvi složi zadani lik, makar okrenut ili zrcaljen.",
            tr: "Oyuncular sırayla X ve O koyar. Verilen şekli, dönmüş ya da yansımış olsa da, ilk kuran kazanır.",
            en: "The players write X and O in turn. The first to form the animal, turned or mirrored too, wins.",
        ))
    }
}
