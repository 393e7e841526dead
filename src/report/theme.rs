//! Templates, style sheets and scripts: ours, and the user's laid over them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;
use tera::{Context, ErrorKind, Tera};

use super::notes::Notes;
use crate::notebook::{Problem, decode, tr, unix_lines};

/// `templates/`, by path within it.
const TEMPLATES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/templates.rs"));
/// Under this prefix a user's template finds the one that it replaces, in order to extend it.
const BUILT_IN: &str = "tefter/";
/// A user's copy of these is added after ours, so that it needs to hold only what it changes.
const STYLES: &[&str] = &["colours.css", "page.css", "content.css", "projector.css", "print.css"];
const SCRIPTS: &[&str] = &["page.js", "projector.js"];

pub struct Theme {
    folder: PathBuf,
    /// The user's files, by path in `folder`.
    own: BTreeMap<String, String>,
    tera: Tera,
}

impl Theme {
    pub fn load(folder: Option<&Path>, notes: &mut Notes) -> Result<Self, Problem> {
        let mut theme = Self {
            folder: folder.unwrap_or("".as_ref()).to_owned(),
            own: BTreeMap::new(),
            tera: Tera::new(),
        };
        if folder.is_some() {
            theme.read("")?;
            theme.warn_of_unused(notes);
        }
        let ours = TEMPLATES.iter().map(|(name, text)| (format!("{BUILT_IN}{name}"), *text));
        let own = theme.own.iter().map(|(name, text)| (name.clone(), text.as_str()));
        let templates = ours.chain(own).filter(|(name, _)| name.ends_with(".html"));
        let added = theme
            .tera
            .set_fallback_prefixes([BUILT_IN])
            .and_then(|()| theme.tera.add_raw_templates(templates));
        added.map_err(|error| theme.explain(&error))?;
        Ok(theme)
    }

    fn read(&mut self, prefix: &str) -> Result<(), Problem> {
        let folder = self.folder.join(prefix);
        let unreadable = |error| Problem::io("read", &folder, &error);
        for entry in fs::read_dir(&folder).map_err(unreadable)? {
            let path = entry.map_err(unreadable)?.path();
            let name =
                format!("{prefix}{}", path.file_name().unwrap_or_default().to_string_lossy()).to_lowercase();
            if ["strings", "widgets"].contains(&name.as_str()) && path.is_dir() {
                self.read(&format!("{}/", path.file_name().unwrap_or_default().to_string_lossy()))?;
            } else if [".html", ".css", ".js", ".ftl"].iter().any(|ending| name.ends_with(ending))
                && !name[prefix.len()..].starts_with('.')
            {
                let bytes = fs::read(&path).map_err(|error| Problem::io("read", &path, &error))?;
                let text = decode(bytes).map_err(|problem| problem.in_file(&path))?;
                self.own.insert(name, unix_lines(&text));
            }
        }
        Ok(())
    }

    /// A misspelt file name would otherwise change nothing, without a word.
    fn warn_of_unused(&self, notes: &mut Notes) {
        for name in self.own.keys() {
            let used = built_in(name).is_some()
                || name.starts_with("widgets/")
                || name.starts_with("strings/")
                || name.ends_with(".html") && self.own.values().any(|text| text.contains(name.as_str()));
            if !used {
                let nearest = TEMPLATES
                    .iter()
                    .map(|(known, _)| *known)
                    .min_by_key(|known| strsim::levenshtein(known, name));
                let problem = Problem::new(tr("report-template-unused", &[])).in_file(&self.path(name));
                let help = tr("report-template-unused-help", &[("name", &nearest.unwrap_or_default())]);
                notes.warnings.add(problem.help(help));
            }
        }
    }

    /// Where the user's version of a file is, for messages.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// Our version of a file and then the user's, as far as they exist.
    pub fn layers(&self, name: &str) -> impl Iterator<Item = &str> + use<'_> {
        let name = name.to_lowercase();
        [built_in(&name), self.own.get(&name).map(String::as_str)].into_iter().flatten()
    }

    /// The style sheet of a page that shows these widgets.
    pub fn styles(&self, widgets: &BTreeSet<&str>) -> String {
        let names = STYLES.iter().map(|name| (*name).to_owned()).chain(widget_files(widgets, "css"));
        let names: Vec<_> = names.collect();
        let ours = names.iter().filter_map(|name| built_in(name));
        let own = names.iter().filter_map(|name| self.own.get(name).map(String::as_str));
        ours.chain(own).collect::<Vec<_>>().join("\n").replace("</", "<\\/")
    }

    /// The scripts of a page that runs these widgets, in order.
    pub fn scripts(&self, widgets: &BTreeSet<&str>) -> Vec<String> {
        let names = SCRIPTS.iter().map(|name| (*name).to_owned()).chain(widget_files(widgets, "js"));
        names.filter_map(|name| self.script(&name)).collect()
    }

    /// A user's script replaces ours.
    pub fn script(&self, name: &str) -> Option<String> {
        Some(self.layers(name).last()?.replace("</script", "<\\/script"))
    }

    pub fn render(&self, template: &str, variables: &impl Serialize) -> Result<String, Problem> {
        let page =
            Context::from_serialize(variables).and_then(|context| self.tera.render(template, &context));
        page.map_err(|error| self.explain(&error))
    }

    fn explain(&self, error: &tera::Error) -> Problem {
        let broken = |reason: &str| Problem::new(tr("report-template-broken", &[("reason", &reason)]));
        let problem = match error.kind() {
            ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report)
                if let Some(text) = self.own.get(report.filename()) =>
            {
                broken(report.message())
                    .in_file(&self.path(report.filename()))
                    .on_line(text, report.span().start_line)
            }
            _ => broken(error.to_string().trim_start_matches("error: ").trim_end()).in_file(&self.folder),
        };
        problem.help(tr("report-template-broken-help", &[]))
    }
}

fn built_in(name: &str) -> Option<&'static str> {
    if let Some(language) = name.strip_prefix("strings/").and_then(|file| file.strip_suffix(".ftl")) {
        return crate::words::Part::ALL.iter().find(|part| part.name == "pages")?.text(language);
    }
    TEMPLATES.iter().find(|(known, _)| *known == name).map(|(_, text)| *text)
}

fn widget_files(widgets: &BTreeSet<&str>, extension: &str) -> Vec<String> {
    let common = (!widgets.is_empty()).then_some("common");
    let names = common.into_iter().chain(widgets.iter().copied().filter(|name| *name != "common"));
    names.map(|name| format!("widgets/{name}.{extension}")).collect()
}
