//! The expected forms are model-written, after pravopis.hr and the Türk Dil Kurumu.

use proptest::prelude::*;
use tefter::prelude::*;

use crate::support::seeded;

/// Checks that `inflect` gives each of `forms` from the part before its apostrophe.
fn check(inflect: fn(String) -> String, forms: &str) {
    for form in forms.split(' ') {
        let stem = form.split('’').next().unwrap();
        assert_eq!(inflect(stem.to_owned()), form);
        if let Ok(n) = stem.replace('.', "").parse::<u64>() {
            assert_eq!(inflect(n.to_string()), form);
        }
    }
}

#[test]
fn croatian_phrases_agree_with_the_number() {
    let games = |n: u64| hr::count(n, "igra", "igre", "igara");
    assert_eq!([1, 21, 101].map(games), ["1 igra", "21 igra", "101 igra"]);
    assert_eq!([2, 4, 22].map(games), ["2 igre", "4 igre", "22 igre"]);
    assert_eq!([0, 5, 11, 14, 112].map(games), ["0 igara", "5 igara", "11 igara", "14 igara", "112 igara"]);
    assert_eq!(games(255_168), "255\u{a0}168 igara");
    assert_eq!(hr::count(2, "Ostao je {}", "Ostala su {}", "Ostalo je {}"), "Ostala su 2");
    assert_eq!(hr::agree(3u8, "je", "su", "je"), "su");
    assert_eq!(hr::ordinal(3), "3.");
}

#[test]
fn s_becomes_sa_before_a_hissing_sound() {
    for n in [6, 7, 16, 17, 60, 79, 100, 138, 600, 765, 6000, 17_000, 100_000, 7_000_000] {
        assert!(hr::with(n).starts_with("sa "), "{n}");
    }
    for n in [0, 1, 5, 8, 15, 26, 59, 80, 200, 958, 1000, 1600, 255_168, 1_000_000, -6] {
        assert!(hr::with(n).starts_with("s "), "{n}");
    }
    assert_eq!(["Željkom", "X", "6 ili 8"].map(hr::with), ["sa Željkom", "s X", "sa 6 ili 8"]);
}

#[test]
fn turkish_suffixes_follow_the_last_spoken_word() {
    check(
        tr::dative,
        "0’a 1’e 2’ye 3’e 4’e 5’e 6’ya 7’ye 8’e 9’a 10’a 20’ye 30’a 40’a 50’ye 60’a 70’e 80’e 90’a",
    );
    check(tr::dative, "100’e 1000’e 20.000’e 1.000.000’a 3.000.000.000’a 18.446.744.073.709.551.615’e");
    check(tr::genitive, "1’in 2’nin 3’ün 4’ün 6’nın 9’un 40’ın 100’ün 1.000.000’un 1.000.000.000’ın");
    check(tr::copula, "0’dır 3’tür 4’tür 5’tir 8’dir 9’dur 40’tır 60’tır 70’tir");
    check(tr::accusative, "1’i 2’yi 3’ü 6’yı 10’u");
    check(tr::locative, "1’de 3’te 6’da 40’ta");
    check(tr::ablative, "0’dan 5’ten 13’ten 60’tan");
    check(tr::instrumental, "1’le 2’yle 6’yla 9’la");
    check(tr::possessive, "3’ü 44’ü 91’i 2’si 6’sı %62,5’i 1/2’si 3,40’ı");
    check(tr::ordinal, "1’inci 2’nci 3’üncü 6’ncı 9’uncu 40’ıncı");
}

#[test]
fn turkish_suffixes_follow_symbols_and_names() {
    check(tr::genitive, "X’in O’nun k’nin A’nın Nesin’in Simon’un TDK’nin I’nın İ’nin");
    check(tr::dative, "n’ye X’e O’ya 5k’ye 4k+1’e a(n,2)’ye");
    check(tr::locative, "X’te O’da n’de");
    assert_eq!(tr::suffix(6, "(s)InDA"), "6’sında");
}

#[test]
fn turkish_distributives_are_words() {
    let expected = [
        "birer",
        "ikişer",
        "üçer",
        "dörder",
        "altışar",
        "onar",
        "yirmi dörder",
        "yüzer",
        "biner",
        "birer milyon",
    ];
    assert_eq!([1, 2, 3, 4, 6, 10, 24, 100, 1000, 1_000_000].map(tr::distributive), expected);
    assert_eq!(tr::words(255_168), "iki yüz elli beş bin yüz altmış sekiz");
    assert_eq!(tr::words(101_001), "yüz bir bin bir");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn only_a_last_digit_other_than_zero_decides_the_suffix(n in any::<u64>()) {
        let ending = ["", "’e", "’ye", "’e", "’e", "’e", "’ya", "’ye", "’e", "’a"][(n % 10) as usize];
        prop_assume!(!ending.is_empty());
        prop_assert_eq!(tr::dative(n).replace('.', ""), format!("{n}{ending}"));
    }
}
