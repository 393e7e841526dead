//! The Rust that one flat program is sure to run as evcxr would. `docs/engines.md` gives each rule's reason.

use std::collections::HashSet;

use crate::notebook::tr;
use crate::steps::{Role, Statement, Step, Unsure};

/// Words for state that evcxr resets, for what sees how the code was compiled, and for changes to how
/// values are shown and dropped.
const WORDS: [&str; 17] = [
    "static",
    "unsafe",
    "extern",
    "async",
    "await",
    "macro_rules",
    "evcxr_display",
    "Drop",
    "Deref",
    "stdin",
    "Location",
    "Backtrace",
    "TypeId",
    "type_name",
    "type_name_of_val",
    "main",
    "set_hook",
];
const MACROS: [&str; 12] = [
    "thread_local",
    "dbg",
    "line",
    "column",
    "file",
    "module_path",
    "include",
    "include_str",
    "include_bytes",
    "env",
    "option_env",
    "cfg",
];
const MODULES: [&str; 3] = ["process", "thread", "env"];

/// Modules and types whose values do something visible when dropped.
const DROPS: [&str; 10] = ["fs", "io", "net", "os", "sync", "rc", "cell", "Arc", "SVGBackend", "scope"];

pub fn check(steps: &[Step]) -> Result<(), Unsure> {
    let visible_drop =
        steps.iter().find_map(|step| DROPS.iter().find(|word| step.syntax.words.in_paths.contains(**word)));
    let mut earlier = Earlier::default();
    for (index, step) in steps.iter().enumerate() {
        let outside = |line, reason| Unsure { step: index, line, reason };
        check_words(step).map_err(|reason| outside(None, reason))?;
        let statements = step.syntax.statements();
        for statement in statements {
            let here = |reason| outside(Some(statement.line), reason);
            earlier.allows(statement, statements).map_err(here)?;
            if let Role::Let { names, .. } = &statement.role
                && let Some(name) = names.iter().filter(|name| !earlier.variables.insert(name)).last()
                && let Some(word) = visible_drop
            {
                return Err(here(tr("unsure-rebinds", &[("name", name), ("word", word)])));
            }
        }
        earlier.words.extend(step.syntax.words.all.iter().map(String::as_str));
        earlier.any_code |= statements.iter().any(|statement| !matches!(statement.role, Role::Use { .. }));
    }
    Ok(())
}

fn check_words(step: &Step) -> Result<(), String> {
    let words = &step.syntax.words;
    let among =
        |list: &[&'static str], own: &HashSet<String>| list.iter().copied().find(|word| own.contains(*word));
    let decomposed = |word: &String| word.contains(|character| ('\u{300}'..='\u{36f}').contains(&character));
    if let Some(command) = step.syntax.commands.first() {
        Err(tr("unsure-command", &[("name", command)]))
    } else if step.may_fail {
        Err(tr("unsure-may-fail", &[]))
    } else if step.syntax.statements.is_none() {
        Err(tr("unsure-syntax", &[]))
    } else if let Some(word) = among(&WORDS, &words.all).or(among(&MODULES, &words.in_paths)) {
        Err(tr("unsure-uses", &[("name", &word)]))
    } else if let Some(name) = among(&MACROS, &words.macros).or(among(&MACROS, &words.in_paths)) {
        Err(tr("unsure-uses", &[("name", &format!("{name}!"))]))
    } else if words.all.iter().any(decomposed) {
        Err(tr("unsure-accent", &[]))
    } else {
        Ok(())
    }
}

/// What the cells so far hold.
#[derive(Default)]
struct Earlier<'a> {
    words: HashSet<&'a str>,
    variables: HashSet<&'a str>,
    /// Whether there is anything but imports, which a later item could change.
    any_code: bool,
}

impl Earlier<'_> {
    fn allows(&self, statement: &Statement, cell: &[Statement]) -> Result<(), String> {
        let is_new = |name: &String| match self.words.contains(name.as_str()) {
            true => Err(tr("unsure-defines", &[("name", name)])),
            false => Ok(()),
        };
        let defined_here =
            |name: &String| cell.iter().any(|other| matches!(&other.role, Role::Item(own) if own == name));
        if statement.reaches_out {
            return Err(tr("unsure-return", &[]));
        }
        match &statement.role {
            Role::OtherItem => Err(tr("unsure-item", &[])),
            Role::Let { overlooked: true, .. } => Err(tr("unsure-pattern", &[])),
            Role::Item(name) => is_new(name),
            Role::Use { .. } | Role::Impl(_) if !self.any_code => Ok(()),
            // That module has no traits, so importing from it cannot change which method a call means.
            Role::Use { path, names: Some(names) } if path == "std::collections::" => {
                names.iter().try_for_each(is_new)
            }
            Role::Use { .. } => Err(tr("unsure-use", &[])),
            Role::Impl(name) if !name.as_ref().is_some_and(defined_here) => Err(tr("unsure-impl", &[])),
            _ => Ok(()),
        }
    }
}
