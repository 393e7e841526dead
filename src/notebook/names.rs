//! Matching the names that people type against the names that exist.

use super::{Problem, tr};

/// The name without the differences that people do not mean: letter case, hyphens, spaces, and the marks on
/// Croatian and Turkish letters, which macOS stores apart from them and many keyboards lack.
pub fn fold(name: &str) -> String {
    let plain = |letter| match letter {
        '\u{300}'..='\u{36f}' => None,
        'č' | 'ć' | 'ç' => Some('c'),
        'š' | 'ş' => Some('s'),
        'ž' => Some('z'),
        'đ' => Some('d'),
        'ğ' => Some('g'),
        'ı' => Some('i'),
        'ö' => Some('o'),
        'ü' => Some('u'),
        '-' | ' ' => Some('_'),
        other => Some(other),
    };
    name.trim().chars().flat_map(char::to_lowercase).filter_map(plain).collect()
}

/// The known name that `typed` stands for: itself, or else the only one that folds to the same.
pub fn resolve<'a>(typed: &str, known: &[&'a str]) -> Option<&'a str> {
    let folded = fold(typed);
    let mut alike = known.iter().copied().filter(|name| fold(name) == folded);
    known
        .iter()
        .copied()
        .find(|name| *name == typed)
        .or_else(|| alike.next().filter(|_| alike.next().is_none()))
}

/// Adds the nearest of the `known` names, if one is near, and the list of them all.
pub fn suggest(problem: Problem, typed: &str, known: &[&str]) -> Problem {
    if known.is_empty() {
        return problem;
    }
    let typed: String = fold(typed).chars().take(100).collect();
    let likeness = |name: &str| strsim::jaro_winkler(&typed, &fold(name));
    let nearest = known.iter().map(|name| (likeness(name), name)).max_by(|a, b| a.0.total_cmp(&b.0));
    let problem = problem.note(tr("known-names", &[("names", &known.join(", "))]));
    match nearest {
        Some((likeness, name)) if likeness >= 0.7 => problem.help(tr("did-you-mean", &[("name", name)])),
        _ => problem,
    }
}

/// Whether `code` has the shape of a language tag, such as `hr` or `sr-Latn`, and so is safe as a folder name.
pub fn is_language(code: &str) -> bool {
    let mut parts = code.split('-');
    let primary = parts.next().unwrap_or_default();
    code.len() <= 35
        && (2..=3).contains(&primary.len())
        && primary.bytes().all(|byte| byte.is_ascii_lowercase())
        && parts.all(|part| {
            (1..=8).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
        })
}

/// The language code that `typed` stands for: ` HR ` is `hr`, and `pt_BR` is `pt-BR`.
pub fn language_code(typed: &str) -> Result<String, Problem> {
    let mut code = typed.trim().replace('_', "-");
    let primary = code.find('-').unwrap_or(code.len());
    code[..primary].make_ascii_lowercase();
    if is_language(&code) {
        return Ok(code);
    }
    Err(Problem::new(tr("language-invalid", &[("code", &typed)])).help(tr("language-invalid-help", &[])))
}

/// A key that sorts `lesson-2` before `lesson-10`.
pub fn natural_key(name: &str) -> Vec<(usize, Vec<u8>)> {
    let runs = |name: &[u8]| {
        let key = |run: &[u8]| {
            let digits = run.iter().skip_while(|&&byte| byte == b'0');
            if run[0].is_ascii_digit() {
                (digits.clone().count(), digits.copied().collect())
            } else {
                (usize::MAX, run.to_vec())
            }
        };
        name.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(key).collect()
    };
    runs(name.to_lowercase().as_bytes())
}
