//! The files of a teacher's own copy of a course.

use std::path::Path;

use percent_encoding::percent_decode_str;

use super::config::{self, Config};
use super::{Format, Kind, Notebook, Problem, names, parameters, tr};

/// The name and text of each file of a copy of `course`: all of it, or only the lesson that `from` names.
/// Its `tefter.toml` changes nothing yet, and keeps the language of `messages` if one is given.
pub fn starter(
    course: &[(&str, &str)],
    from: Option<&str>,
    messages: Option<&str>,
) -> Result<Vec<(String, String)>, Vec<Problem>> {
    let mut config = Config::default();
    let (mut files, mut lessons) = (Vec::new(), Vec::new());
    for &(name, text) in course {
        let path = Path::new(name);
        if name == config::FILE_NAME {
            config = Config::parse(path, text)?;
        } else if Format::of(path).is_ok() && !name.contains('/') {
            lessons
                .push((Notebook::parse(path, text, &mut Vec::new()).map_err(|problem| vec![problem])?, text));
        } else {
            files.push((name.to_owned(), text.to_owned()));
        }
    }
    lessons.sort_by_cached_key(|(lesson, _)| {
        let listed = config.order.iter().position(|listed| listed.name == lesson.stem());
        (listed.unwrap_or(usize::MAX), names::natural_key(&lesson.stem()))
    });
    let mut left_out: Vec<String> = Vec::new();
    if let Some(typed) = from {
        left_out = lessons.iter().map(|(lesson, _)| lesson.stem()).collect();
        lessons = vec![lessons.swap_remove(choose(typed, &left_out).map_err(|problem| vec![problem])?)];
        left_out.retain(|stem| *stem != lessons[0].0.stem());
    }
    let notebooks = lessons.iter().map(|(lesson, _)| as_set(lesson, &config)).collect::<Result<Vec<_>, _>>();
    let routes = config.routes.iter().filter(|_| from.is_none());
    let routes: Vec<_> = routes.map(|route| route.resolved(|lesson| Some(lesson.name.clone()))).collect();
    let settings =
        notebooks.and_then(|notebooks| config::write(&config.title, &routes, &notebooks, messages));
    files.push((config::FILE_NAME.to_owned(), settings.map_err(|problem| vec![problem])?));
    for (lesson, text) in &lessons {
        let mut copy = lesson.clone();
        for cell in copy.cells.iter_mut().filter(|cell| cell.kind == Kind::Markdown) {
            cell.source = unlink(&unlink_references(&cell.source, &left_out), &left_out);
        }
        let changed = (copy != *lesson).then(|| copy.text(Format::of(&copy.path)?)).transpose();
        let text = changed.map_err(|problem| vec![problem])?.unwrap_or_else(|| (*text).to_owned());
        files.push((lesson.path.display().to_string(), text));
    }
    Ok(files)
}

/// The index of the lesson that `typed` names, with or without its number and extension.
fn choose(typed: &str, stems: &[String]) -> Result<usize, Problem> {
    let whole: Vec<&str> = stems.iter().map(String::as_str).collect();
    let short: Vec<&str> =
        whole.iter().map(|stem| stem.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-')).collect();
    let name = stem_of(typed);
    let position = |known: &[&str]| {
        names::resolve(name, known).and_then(|found| known.iter().position(|own| *own == found))
    };
    position(&whole)
        .or_else(|| position(&short))
        .ok_or_else(|| names::suggest(Problem::new(tr("lesson-unknown", &[("name", &typed)])), name, &whole))
}

fn stem_of(path: &str) -> &str {
    let name = path.trim().rsplit(['/', '\\']).next().unwrap_or_default();
    let endings = [".ipynb", ".rs", ".worksheet.html", ".answers.html", ".html"];
    endings.iter().find_map(|ending| name.strip_suffix(ending)).unwrap_or(name)
}

/// The lesson with the values that the course's own `tefter.toml` gives it.
fn as_set(lesson: &Notebook, config: &Config) -> Result<Notebook, Problem> {
    let (mut copy, stem) = (lesson.clone(), lesson.stem());
    let own = config.parameters.iter().filter(|(listed, _)| listed.name == stem).flat_map(|(_, own)| own);
    parameters::apply(&mut copy, &lesson.parameters()?, own).pop().map_or(Ok(copy), Err)
}

/// Whether a link's address, which a title may follow, is that of one of the lessons.
fn leads_to(address: &str, lessons: &[String]) -> bool {
    let file = address.trim().split(['#', ' ']).next().unwrap_or_default().trim_matches(['<', '>']);
    let file = percent_decode_str(file).decode_utf8_lossy();
    !file.contains(':') && lessons.iter().any(|stem| stem == stem_of(&file))
}

/// Drops each `[label]: address` of one of the lessons `gone`, and turns its uses into their bare text.
fn unlink_references(markdown: &str, gone: &[String]) -> String {
    let label_of = |line: &str| {
        let (label, address) = line.trim_start().strip_prefix('[')?.split_once("]:")?;
        leads_to(address, gone).then(|| label.to_lowercase())
    };
    let labels: Vec<String> = markdown.lines().filter_map(label_of).collect();
    let text: String = markdown.split_inclusive('\n').filter(|line| label_of(line).is_none()).collect();
    let mut kept = String::with_capacity(text.len());
    let mut rest = text.as_str();
    while let Some((before, after)) = rest.split_once(']') {
        kept.push_str(before);
        let (label, following) =
            after.strip_prefix('[').and_then(|label| label.split_once(']')).unwrap_or(("", after));
        let is_gone = |opening: &usize| {
            let label = if label.is_empty() { &kept[opening + 1..] } else { label };
            !after.starts_with('(') && labels.contains(&label.to_lowercase())
        };
        if let Some(opening) = opening_bracket(&kept).filter(is_gone) {
            kept.remove(opening);
            rest = following;
        } else {
            kept.push(']');
            rest = after;
        }
    }
    kept + rest
}

/// Turns each link to one of the lessons `gone` into its bare text.
fn unlink(markdown: &str, gone: &[String]) -> String {
    let mut kept = String::with_capacity(markdown.len());
    let mut rest = markdown;
    while let Some((before, after)) = rest.split_once("](") {
        kept.push_str(before);
        let (address, following) = after.split_once(')').unwrap_or_default();
        if let Some(opening) = leads_to(address, gone).then(|| opening_bracket(&kept)).flatten() {
            kept.remove(opening);
            rest = following;
        } else {
            kept.push_str("](");
            rest = after;
        }
    }
    kept + rest
}

/// The last `[` of the text that no `]` closes.
fn opening_bracket(text: &str) -> Option<usize> {
    let mut depth = 0;
    let mut brackets = text.rmatch_indices(['[', ']']);
    let (at, _) = brackets.find(|(_, bracket)| {
        depth += if *bracket == "]" { 1 } else { -1 };
        depth < 0
    })?;
    Some(at)
}
