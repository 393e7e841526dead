//! The anchors of headings.

/// Accented Latin letters, by the plain letter that stands for them. Both Turkish pairs, i/İ and ı/I,
/// become `i`, so an anchor does not depend on whose rules of case are used.
const PLAIN: &[(&str, &str)] = &[
    ("a", "àáâãäåāăą"),
    ("c", "çćč"),
    ("d", "đď"),
    ("e", "èéêëēėęě"),
    ("g", "ğ"),
    ("i", "ıìíîïī"),
    ("l", "łľ"),
    ("n", "ñńň"),
    ("o", "òóôõöøő"),
    ("r", "ř"),
    ("s", "şšśș"),
    ("ss", "ß"),
    ("t", "ťț"),
    ("u", "ùúûüůűū"),
    ("y", "ýÿ"),
    ("z", "žźż"),
];

/// Lower-case words joined by hyphens. It never holds an underscore, which marks the page's own anchors.
pub fn slug(text: &str) -> String {
    let mut slug = String::new();
    for character in text.chars().flat_map(char::to_lowercase) {
        match character {
            // Combining accents, among them the dot that `İ` leaves behind, and the apostrophe of a suffix.
            '\u{300}'..='\u{36f}' | '\'' | '’' => {}
            _ if character.is_ascii_alphanumeric() => slug.push(character),
            _ if character.is_alphanumeric() => {
                match PLAIN.iter().find(|(_, accented)| accented.contains(character)) {
                    Some((plain, _)) => slug.push_str(plain),
                    None => slug.push(character),
                }
            }
            _ if slug.is_empty() || slug.ends_with('-') => {}
            _ => slug.push('-'),
        }
    }
    slug.truncate(slug.trim_end_matches('-').len());
    slug
}

/// The anchor of an audit, where it is checked and among the errata.
pub fn of_audit(id: &str) -> String {
    format!("audit-{}", slug(id))
}

#[cfg(test)]
mod tests {
    use super::slug;

    #[test]
    fn croatian_and_turkish_headings_become_ascii() {
        assert_eq!(slug("İkinci oyun: IŞIK ve ılık"), "ikinci-oyun-isik-ve-ilik");
        assert_eq!(slug("Križić-kružić, Đuro i čaša?"), "krizic-kruzic-duro-i-casa");
        assert_eq!(slug("X’in 3 hamlesi"), "xin-3-hamlesi");
    }

    #[test]
    fn composed_and_decomposed_letters_agree() {
        assert_eq!(slug("c\u{30c}as\u{30c}a I\u{307}z"), slug("čaša İz"));
    }

    #[test]
    fn other_scripts_are_kept() {
        assert_eq!(slug("  Игра_2 "), "игра-2");
    }
}
