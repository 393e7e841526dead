//! Every word that a widget's script shows. A script only puts a number or a name in place of `{}`, so no
//! phrase here has to agree with what goes there.

use super::data::object;
use crate::lesson::html::json_string;
use crate::say;

/// A JSON object with the text of each name in the current language.
macro_rules! words {
    ($($name:ident: $hr:literal, $tr:literal, $en:literal;)+) => {
        object([$((stringify!($name), json_string(&say!(hr: ($hr), tr: ($tr), en: ($en))))),+])
    };
}

pub(super) fn play() -> String {
    words! {
        game: "Igra", "Oyun", "Game";
        opponent: "Protivnik", "Rakip", "Opponent";
        perfect: "nepogrešivo računalo", "hatasız bilgisayar", "perfect computer";
        random: "nasumično računalo", "rastgele bilgisayar", "random computer";
        human: "druga osoba", "başka bir kişi", "another person";
        starter: "Tko počinje", "Kim başlasın", "Who starts";
        me: "ja", "ben", "I do";
        computer: "računalo", "bilgisayar", "the computer";
        sign: "Znak", "İşaret", "Sign";
        undo: "Vrati potez", "Geri al", "Undo";
        restart: "Nova igra", "Yeni oyun", "New game";
        hints: "Ocijeni poteze", "Hamleleri değerlendir", "Score the moves";
        win: "pobjeda", "galibiyet", "win";
        draw: "neriješeno", "beraberlik", "draw";
        loss: "poraz", "yenilgi", "loss";
        legend: "Ishod za igrača na potezu ako nitko poslije ne pogriješi: {}. \
                 Broj kaže koliko poteza ima do kraja.",
            "Sonrasında kimse hata yapmazsa sırası gelen için sonuç: {}. \
             Sayı, oyunun kaç hamlede biteceğini gösterir.",
            "The result for the player to move if nobody errs afterwards: {}. \
             The number counts the moves to the end.";
        board: "Ploča", "Tahta", "Board";
        square: "polje {}", "{} numaralı kare", "square {}";
        empty: "prazno", "boş", "empty";
        line: "Niz: {}.", "Dizilen kareler: {}.", "The line: {}.";
        moves: "Odaberi potez", "Bir hamle seç", "Choose a move";
        youMoved: "Tvoj potez: {}.", "Senin hamlen: {}.", "Your move: {}.";
        computerMoved: "Potez računala: {}.", "Bilgisayarın hamlesi: {}.", "The computer’s move: {}.";
        firstMoved: "Potez prvog igrača: {}.", "Birinci oyuncunun hamlesi: {}.", "The first player’s move: {}.";
        secondMoved: "Potez drugog igrača: {}.", "İkinci oyuncunun hamlesi: {}.", "The second player’s move: {}.";
        youTurn: "Ti si na potezu{}.", "Sıra sende{}.", "It is your turn{}.";
        computerTurn: "Na potezu je računalo{}.", "Sıra bilgisayarda{}.", "It is the computer’s turn{}.";
        firstTurn: "Na potezu je prvi igrač{}.", "Sıra birinci oyuncuda{}.", "It is the first player’s turn{}.";
        secondTurn: "Na potezu je drugi igrač{}.", "Sıra ikinci oyuncuda{}.", "It is the second player’s turn{}.";
        youWon: "Pobjeda je tvoja!", "Sen kazandın!", "You win!";
        computerWon: "Pobijedilo je računalo.", "Bilgisayar kazandı.", "The computer wins.";
        firstWon: "Pobijedio je prvi igrač.", "Birinci oyuncu kazandı.", "The first player wins.";
        secondWon: "Pobijedio je drugi igrač.", "İkinci oyuncu kazandı.", "The second player wins.";
        byHalf: "Razlika je pola boda.", "Fark yarım puan.", "The margin is half a point.";
        drawn: "Igra je završila neriješeno.", "Oyun berabere bitti.", "The game is a draw.";
        stuck: "Nema dopuštenog poteza.", "Yapılabilecek hamle yok.", "No move is allowed.";
    }
}

pub(super) fn explorer() -> String {
    words! {
        explorer: "Istraživač pravila", "Kural gezgini", "Rule explorer";
        takes: "Koliko se kamenčića smije uzeti", "Kaç taş alınabilir", "Stones that a move may take";
        restriction: "Zabrana", "Yasak", "Restriction";
        none: "bez zabrane", "yasak yok", "none";
        repeat: "isti broj dvaput zaredom", "art arda aynı sayı", "the same take twice in a row";
        sum: "zbroj dvaju poteza {}", "iki hamlenin toplamı {}", "two takes that add up to {}";
        ending: "Kraj igre", "Oyunun sonu", "Ending";
        normal: "tko nema poteza, gubi", "hamlesi kalmayan kaybeder", "no move loses";
        misere: "tko nema poteza, pobjeđuje", "hamlesi kalmayan kazanır", "no move wins";
        stuckLoses: "gubi tko isprazni hrpu ili zapne", "son taşı alan da tıkanan da kaybeder",
            "the last stone or being stuck loses";
        noTakes: "Odaberi barem jedan broj.", "En az bir sayı seç.", "Choose at least one number.";
        idle: "Uz ove brojeve ta zabrana ništa ne mijenja.", "Bu sayılarla bu yasak hiçbir şeyi değiştirmez.",
            "With these takes the restriction changes nothing.";
        period: "Period: {}", "Periyot: {}", "Period: {}";
        preperiod: "Pretperiod: {}", "Ön periyot: {}", "Preperiod: {}";
        strip: "Gubitničke hrpe na slici: {}.", "Şekildeki kaybeden kümeler: {}.", "Losing piles in the picture: {}.";
        legend: "Na ispunjenim poljima gubi igrač koji počinje. Puna crta označava prvi period, a točkasta pretperiod.",
            "Dolu karelerde oyuna başlayan kaybeder. Düz çizgi ilk periyodu, noktalı çizgi ön periyodu gösterir.",
            "The starter loses on the filled squares. The solid line marks the first period, the dotted one the preperiod.";
    }
}

pub(super) fn playable_when_built() -> String {
    say!(
        hr: "Ova se igra može igrati u pregledniku, na izrađenoj stranici lekcije.",
        tr: "Bu oyun, dersin oluşturulmuş sayfasında tarayıcıda oynanabilir.",
        en: "This game can be played in a browser, in the built page of the lesson.",
    )
}

pub(super) fn explorable_when_built() -> String {
    say!(
        hr: "Pravila se mogu mijenjati u pregledniku, na izrađenoj stranici lekcije.",
        tr: "Kurallar, dersin oluşturulmuş sayfasında tarayıcıda değiştirilebilir.",
        en: "The rules can be changed in a browser, in the built page of the lesson.",
    )
}

pub(super) fn too_large() -> String {
    say!(
        hr: "Ova igra ima previše pozicija da bi se igrala na stranici. Odigrajte je na papiru ili odaberite manju.",
        tr: "Bu oyunun konumları sayfaya sığmayacak kadar çok. Kâğıt üzerinde oynayın ya da daha küçük bir oyun seçin.",
        en: "This game has too many positions to be played in the page. Play it on paper, or choose a smaller one.",
    )
}
