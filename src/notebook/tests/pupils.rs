use proptest::prelude::*;

use super::{assert_says, seeded, soup};
use crate::notebook::{Pupil, pupils, read_pupils};
use crate::world::Memory;

const CLASS: [&str; 4] = ["Ana Marija Horvat", "Çağrı Işık", "Ivan Šarić", "Ivan Šarić"];

fn names(text: &str) -> Vec<String> {
    let pupils = pupils(text).unwrap_or_else(|problem| panic!("{text}\n{problem}"));
    pupils.into_iter().filter_map(|pupil| pupil.name).collect()
}

/// The class with each pupil written as `row`, in which N is the number, F the first name and S the surname.
fn list(above: &str, row: &str, below: &str) -> String {
    let row = |(number, name): (usize, &str)| {
        let (first, surname) = name.rsplit_once(' ').unwrap();
        row.replace('N', &number.to_string()).replace('S', surname).replace('F', first) + "\n"
    };
    format!("{above}{}{below}", (1..).zip(CLASS).map(row).collect::<String>())
}

#[test]
fn a_number_is_that_many_pupils() {
    assert_eq!(pupils(" 2\n").unwrap(), [1, 2].map(|number| Pupil { number, name: None }));
    assert_eq!(pupils("200").unwrap().len(), 200);
    for text in ["201", "99999999999999999999999", &"Ana\n".repeat(201)] {
        assert_says(&pupils(text).unwrap_err(), "limit of 200 pupils");
    }
    for text in ["0", "", "\n;;\n", "-3", "2,5", "Ime;Prezime\n"] {
        assert_says(&pupils(text).unwrap_err(), "a number from 1 to 200, or names");
    }
}

#[test]
fn a_list_is_read_as_teachers_type_paste_and_save_it() {
    for (above, row, below) in [
        ("", "F S", ""),
        ("\u{feff}\n", "  F \u{a0}S \r", "\r\n\r\n"),
        ("", "F S\n", ""),
        ("", "N. F S", ""),
        ("", "N) F S", ""),
        ("", "• F S", ""),
        ("", "F S,", ""),
        ("", "F\tS", ""),
        ("", "N\tF\tS\t7.a", "5\t\t\n"),
        ("", "\"F S\",N,ana@example.org", ""),
        ("7.a\n", "F S", ""),
        ("Popis učenika, 7. razred\n\n", "F S", ""),
        ("Matematika\n", "N. F S", ""),
        ("7/B Sınıf Listesi;;\n;;\n", "N;F;S", ""),
        ("Učenici\n", "N;F;S", ""),
        ("Ime i prezime\n", "F S", "Ukupno: 4\n"),
        ("ADI SOYADI\n", "F S", ""),
        ("sep=;\nR. br.;Prezime;Ime;Ime oca\n", "N.;S;F;Marko", ";;;\n"),
        (
            "OŠ Vladimira Nazora;;\nRazrednik:;Ivo Ivić;\n;;\n\"Redni\nbroj\";Učenik/ca;Ocjena\n",
            "N;F S;odličan",
            "",
        ),
        ("S.No;Öğrenci No;Adı;Soyadı;Cinsiyeti\n", "N;10N;F;S;Kız", "Toplam Öğrenci Sayısı;4\n"),
        ("Last name,First name\n", "S,F", "Last name,First name\n"),
        ("Name\tSurname\n", "F\tS", ""),
    ] {
        let text = list(above, row, below);
        assert_eq!(names(&text), CLASS, "{text}");
    }
    assert_eq!(names(&CLASS.join(", ")), CLASS);
    assert_eq!(names("A\nB\n"), ["A", "B"]);
    assert_eq!(names("Ana 1\nAna 2\n<b>Can</b>"), ["Ana 1", "Ana 2", "<b>Can</b>"]);
}

#[test]
fn a_list_with_two_readings_is_refused_at_its_line() {
    for (text, line, expected) in [
        ("Horvat, Ana".to_owned(), 1, "which parts"),
        (list("", "F S;Zagreb", ""), 1, "which parts"),
        (list("\n", "F;S;Zagreb", ""), 2, "which parts"),
        (list("Ime;Ime\n", "F;F", ""), 1, "which parts"),
        (list("Matematika\n\n", "F S", ""), 1, "a title or a pupil"),
        (list("Rb;Ime;Grad\n\n", "N;F;Split", "5;;Split"), 7, "has no name"),
        (list("", "N;F S", "Rb;Ime i prezime\n5;Can Er"), 1, "above the header"),
        ("30 komada".to_owned(), 1, "a number of pupils"),
        ("Ana\n\"Ivan\nCan\nEva".to_owned(), 2, "several lines"),
        ("Ana ".repeat(30), 1, "100 characters"),
        ("Ana\nIvan \u{fffd}ari\u{fffd}".to_owned(), 2, "CSV UTF-8"),
    ] {
        let problem = pupils(&text).expect_err(&text);
        assert_eq!(problem.line(), Some(line), "{text}");
        assert_says(&problem, expected);
    }
}

#[test]
fn a_file_is_unicode_text_or_the_message_says_how_to_save_it() {
    let read = |bytes: Vec<u8>| read_pupils(&Memory::from_iter([("7a.csv", bytes)]), "7a.csv".as_ref());
    let saved =
        list("\u{feff}Ime\tPrezime\r\n", "F\tS\r", "").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(saved).unwrap()[3], Pupil { number: 4, name: Some(CLASS[3].into()) });
    assert_says(&read(b"Ana\r\n\x8Aime\r\n".into()).unwrap_err(), "7a.csv, line 2: the file is not in UTF-8");
    assert_says(&read(b"PK\x03\x04\x14\0".into()).unwrap_err(), "CSV UTF-8");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_text_gives_named_pupils_or_a_way_out(
        text in soup(&["Ana", "Šime", "Ime", "7.a", "1", ". ", " ", "\n", "\r", ";", ",", "\t", "\"", "-"]),
    ) {
        match pupils(&text) {
            Ok(pupils) => prop_assert!(pupils.iter().flat_map(|pupil| &pupil.name).all(|name| !name.trim().is_empty())),
            Err(problem) => prop_assert!(problem.advice().is_some_and(|advice| advice.contains(' '))),
        }
    }
}
