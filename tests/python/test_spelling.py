"""The spelling of the Croatian and Turkish pages, by hunspell and a few rules.

As a test it reads reports/. As a script it reads the folders or pages it is given:

    python3 tests/python/test_spelling.py [PATH...]

True words that hunspell lacks are in words/hr.txt and words/tr.txt, one a line.
A final * stands for any ending. Text under lang="en", such as a cited title, is
not read.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from collections import defaultdict
from collections.abc import Iterable, Iterator
from html.parser import HTMLParser
from pathlib import Path

HERE = Path(__file__).resolve().parent
REPORTS = HERE.parent.parent / "reports"
DICTIONARIES = {"hr": "hr_HR", "tr": "tr_TR"}

UNREAD = {"code", "kbd", "math", "samp", "script", "style"}
VOID = {"area", "br", "col", "hr", "img", "input", "link", "meta", "source", "wbr"}
WITHIN_WORDS = {"b", "em", "i", "mark", "strong"}
SPOKEN = {"alt", "aria-description", "aria-label", "label", "placeholder", "title"}
# The parts of a widget's table that its script shows.
SCRIPTED = {"hints", "label", "reason", "told", "why", "words"}

ADDRESS = re.compile(r"\w+://\S+|\S+\.(?:html|ipynb|toml|com|org|hr|tr)\b\S*")
# Turkish puts an ending after an apostrophe (Nesin’in), and Croatian after a hyphen
# if it follows a symbol (X-om) or a formula.
ENDING = {
    "hr": re.compile(r"(?:(?<=\b\w)|(?<=[A-Z\d\0]))-[^\W\d]{1,5}\b"),
    "tr": re.compile(r"(?<=\S)[’'][^\W\d]+"),
}
NOTATION = re.compile(r".|.*[\d_₀-₉].*|[XO]+|HR|TR")

# hunspell accepts several of these.
NON_STANDARD = {
    r"ko": "tko",
    r"niko": "nitko",
    r"šta": "što",
    r"(?:ne)?tač(?:k|n|an|ak)\w*": "točka, točno",
    r"hiljad\w*": "tisuća",
    r"vj?erovat(?:n|an)\w*": "vjerojatnost",
    r"ugao|ugl(?:a|u|om|ov\w+)": "kut",
    r"kolon(?:[aeiu]|om|ama)": "stupac",
    r"tabel\w+": "tablica",
    r"računar\w*": "računalo",
    r"jednačin\w+": "jednadžba",
    r"zbir(?:a|u|om|ov\w+)?": "zbroj",
    r"uslov\w*": "uvjet",
    r"nerešen\w*": "neriješeno",
    r"da li": "je li, or the verb and li",
    r"(?:(?:mora|treba)(?:m|š|mo|te|ju|o|l[aoie])?|može(?:š|mo|te)?|mogu"
    r"|smij(?:em?|eš|emo|ete|u)|(?<!t )(?:ne)?ć(?:u|eš?|emo|ete))"
    r" da(?! (?:je|su|bi|bismo|biste)\b) \w+": "an infinitive: mora uzeti",
}
# A future written as one word, if its stem with -ti is a word: igraće, igrati.
# Before a board, card, die or piece, igraće is the adjective.
FUTURE = re.compile(r"\b(\w+[aeiu])ć(?:u|eš?|emo|ete)\b(?! (?:ploč|kart|kock|figur))", re.IGNORECASE)
NOT_FUTURE = {"kra", "kre", "ku", "otkri", "pla", "pokri", "sre", "tre", "ve", "zada"}

TURKISH_NUMBER = re.compile(r"(?<![\d/⁄.,])(\d+(?:[.,]\d+)*)[’']([^\W\d]+)")
UNITS = ["sıfır", "bir", "iki", "üç", "dört", "beş", "altı", "yedi", "sekiz", "dokuz"]
TENS = ["on", "yirmi", "otuz", "kırk", "elli", "altmış", "yetmiş", "seksen", "doksan"]
POWERS = ["yüz", "bin", "milyon", "milyar", "trilyon", "katrilyon", "kentilyon"]
# The vowels that may open a suffix after each vowel.
HARMONY = {"a": "aı", "ı": "aı", "o": "au", "u": "au"}
HARMONY |= {"e": "ei", "i": "ei", "ö": "eü", "ü": "eü"}


def widget_texts(table: object, shown: bool = False) -> Iterator[str]:
    if isinstance(table, dict):
        for key, part in table.items():
            yield from widget_texts(part, shown or key in SCRIPTED)
    elif isinstance(table, list):
        for part in table:
            yield from widget_texts(part, shown)
    elif shown and isinstance(table, str):
        yield table


class VisibleText(HTMLParser):
    """What a page shows or says aloud, by language. A NUL marks what was left out."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.texts: dict[str, str] = defaultdict(str)
        self.open: list[tuple[str, str, bool]] = [("", "", True)]
        self.feed(html)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        _, outer, read = self.open[-1]
        values = {name: value or "" for name, value in attrs}
        language = values.get("lang", outer)
        if read:
            for name in sorted(SPOKEN & values.keys()):
                self.add(language, f"\0 {values[name]} \0")
            for text in widget_texts(json.loads(values.get("data-table", "{}"))):
                self.texts[language] += f"\0 {text} \0"
        if tag not in WITHIN_WORDS or language != outer:
            self.texts[outer] += "\0"
            self.texts[language] += "\0"
        if tag not in VOID:
            self.open.append((tag, language, read and tag not in UNREAD))

    def handle_endtag(self, tag: str) -> None:
        if any(name == tag for name, _, _ in self.open):
            if tag not in WITHIN_WORDS:
                self.texts[self.open[-1][1]] += "\0"
            while self.open.pop()[0] != tag:
                pass

    def handle_data(self, data: str) -> None:
        _, language, read = self.open[-1]
        if read:
            self.add(language, re.sub(r"\s+", " ", data.replace("\xad", "")))

    def add(self, language: str, text: str) -> None:
        """Outside the lesson itself, a page for both languages says "Jezik / Dil"."""
        if " / " not in text or any(tag == "main" for tag, _, _ in self.open):
            self.texts[language] += text
            return
        for label in text.split(" · "):
            croatian, _, turkish = label.partition(" / ")
            self.texts["hr"] += f"\0{croatian}\0"
            self.texts["tr"] += f"\0{turkish}\0"


def unknown_words(words: Iterable[str], language: str) -> set[str]:
    result = subprocess.run(
        ["hunspell", "-i", "utf-8", "-d", DICTIONARIES[language], "-L"],
        input="".join(f"{word}\n" for word in words),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env={**os.environ, "LC_ALL": "C.UTF-8"},
        check=True,
    )
    return set(result.stdout.split())


def word_list(language: str) -> re.Pattern[str]:
    words = (HERE / "words" / f"{language}.txt").read_text(encoding="utf-8").split()
    choices = (re.escape(word).replace(r"\*", r"\w*") for word in words)
    return re.compile("|".join(choices), re.IGNORECASE)


def misspelt(text: str, language: str) -> Iterator[str]:
    if language == "tr":
        # The dictionary has kağıt for the TDK's kâğıt.
        text = text.replace("kâğı", "kağı").replace("Kâğı", "Kağı")
    bare = ENDING[language].sub(" ", ADDRESS.sub(" ", text))
    listed = word_list(language)
    words = {word for word in re.findall(r"\w+", bare) if not NOTATION.fullmatch(word)}
    for word in unknown_words(words, language):
        if not listed.fullmatch(word):
            yield f"{word}: unknown word"


def non_standard_croatian(text: str) -> Iterator[str]:
    for pattern, standard in NON_STANDARD.items():
        for found in re.findall(rf"\b(?:{pattern})\b", text, re.IGNORECASE):
            yield f"{found}: write {standard}"
    listed = word_list("hr")
    stems = {found[0]: found[1].lower() for found in FUTURE.finditer(text)}
    no_verbs = unknown_words({f"{stem}ti" for stem in stems.values()}, "hr")
    for word, stem in stems.items():
        if not (f"{stem}ti" in no_verbs or stem in NOT_FUTURE or listed.fullmatch(word)):
            yield f"{word}: write the future as two words"


def last_spoken_word(number: str) -> str:
    digits = number.split(",")[-1].replace(".", "")
    zeros = len(digits) - len(digits.rstrip("0"))
    if zeros in (0, len(digits)):
        return UNITS[int(digits[-1])]
    return TENS[int(digits[-2]) - 1] if zeros == 1 else POWERS[min(zeros // 3, 6)]


def suffix_fits(word: str, suffix: str) -> bool:
    last = [letter for letter in word if letter in HARMONY][-1]
    first = next((letter for letter in suffix if letter in HARMONY), last)
    if word[-1] in HARMONY:
        barred = "".join(HARMONY) + "tç"
    else:
        barred = "ynş" + ("dc" if word[-1] in "çfhkpsşt" else "tç")
    return first in HARMONY[last] and suffix[0] not in barred


def wrong_turkish_suffixes(text: str) -> Iterator[str]:
    for found in TURKISH_NUMBER.finditer(text):
        word = last_spoken_word(found[1])
        if not suffix_fits(word, found[2]):
            yield f"{found[0]}: the suffix does not fit {word}"


def faults(text: str, language: str) -> set[str]:
    rules = non_standard_croatian if language == "hr" else wrong_turkish_suffixes
    return {*misspelt(text, language), *rules(text)}


def check(paths: Iterable[Path]) -> list[str]:
    """One line for each fault, with the first page that has its words."""
    pages = [page for path in paths for page in ([path] if path.is_file() else sorted(path.rglob("*.html")))]
    read = {page: VisibleText(page.read_text(encoding="utf-8")).texts for page in pages}
    if not any(texts[code].strip("\0 ") for texts in read.values() for code in DICTIONARIES):
        return ["no Croatian or Turkish page was found"]
    lines = []
    for language in DICTIONARIES:
        whole = "\0 ".join(texts[language] for texts in read.values())
        for fault in sorted(faults(whole, language)):
            words = re.compile(rf"\b{re.escape(fault.split(':')[0])}\b")
            having = (page for page in pages if words.search(read[page][language]))
            page = next(having, pages[0])
            lines.append(f"{page}: {language}: {fault}")
    return lines


class Spelling(unittest.TestCase):
    def found(self, language: str, body: str) -> set[str]:
        with tempfile.TemporaryDirectory() as folder:
            page = Path(folder, "page.html")
            page.write_text(f'<html lang="{language}">{body}</html>', encoding="utf-8")
            return {line.split(": ")[2] for line in check([Path(folder)])}

    def test_the_course_is_spelt_correctly(self) -> None:
        self.assertEqual(check([REPORTS]), [])

    def test_a_folder_without_pages_fails(self) -> None:
        self.assertEqual(check([HERE / "words"]), ["no Croatian or Turkish page was found"])

    def test_every_kind_of_visible_text_is_read(self) -> None:
        body = """<title>Igrra</title><p>kamenćić</p><img alt="Board"><br>
            <button aria-label="Show">dalje</button><svg><text>wins</text></svg>
            <div lang="tr">oyun oyunn</div>"""
        expected = {"Igrra", "kamenćić", "Board", "Show", "wins", "oyunn"}
        self.assertEqual(self.found("hr", body), expected)

    def test_a_widgets_words_are_read(self) -> None:
        table = {"form": "all", "words": {"check": "Provjerri"}, "items": [{"told": "Gubiššš."}]}
        body = f"<div data-table='{json.dumps(table)}'></div>"
        self.assertEqual(self.found("hr", body), {"Provjerri", "Gubiššš"})

    def test_code_maths_and_notation_are_not_read(self) -> None:
        body = """<script>wrong()</script><code>let <b>wrong</b></code>
            <math><mi>wrong</mi></math>-tog <i lang="en">Winning Ways</i>
            <p>Igrač X-om igra X1 → O5, a <b>p</b>obje&#100;a je XXO.</p>"""
        self.assertEqual(self.found("hr", body), set())

    def test_a_label_in_both_languages_is_read_in_both(self) -> None:
        body = "<nav>Jezik / Dil · Jezikk / Dill</nav><main>igra / oyun</main>"
        self.assertEqual(self.found("hr", body), {"Jezikk", "Dill", "oyun"})

    def test_non_standard_croatian_fails(self) -> None:
        bad = [
            "Šta",
            "ko",
            "uslova",
            "tabeli",
            "zbir",
            "mora da uzme",
            "igraće",
            "Uzećemo",
        ]
        self.assertEqual(self.found("hr", ", ".join(bad)), set(bad))
        good = """Tko mora uzeti, igrat će uglavnom kraće. Sljedeće otkriće: zbirka,
            treće polje igraće ploče. Mora da je veće, ali neće biti moguće."""
        self.assertEqual(self.found("hr", good), set())

    def test_turkish_suffixes_follow_the_spoken_number(self) -> None:
        good = """X’in, O’nun, <math><mi>n</mi></math>’ye, Ali’nin, 0’dır, 2’ye, 3’tür,
            6’nın, 9’un, 40’a, 100’e, 1.000’e, 1.000.000’a, %62,5’i"""
        self.assertEqual(self.found("tr", good), set())
        bad = ["6’e", "2’e", "3’dür", "5’ye", "10’in", "9’te", "Oyunn"]
        self.assertEqual(self.found("tr", " ".join(bad) + "’un"), set(bad))


if __name__ == "__main__":
    report = check([Path(path) for path in sys.argv[1:]] or [REPORTS])
    print("\n".join(report) or "No spelling faults.")
    sys.exit(1 if report else 0)
