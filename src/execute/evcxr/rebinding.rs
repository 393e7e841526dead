//! evcxr forgets that a slice pattern, a `&` pattern or a macro has bound a variable again.

use std::collections::HashSet;

use crate::notebook::tr;
use crate::steps::{Failure, Fault, Place};
use crate::steps::{Role, Syntax};

#[derive(Default)]
pub struct Rebindings {
    /// The words of cells that define a macro and have a `let`. The names of such macros are among them.
    binding_macros: HashSet<String>,
}

impl Rebindings {
    /// A warning for each statement of a cell that may bind one of `variables` in such a way.
    pub fn check(&mut self, step: usize, syntax: &Syntax, variables: &[String]) -> Vec<Failure> {
        let mut warnings = Vec::new();
        let words = &syntax.words;
        if words.macros.contains("macro_rules") && words.all.contains("let") {
            self.binding_macros.extend(words.all.iter().cloned());
        }
        for statement in syntax.statements() {
            let name = variables.iter().find(|name| match &statement.role {
                Role::Let { names, overlooked: true, .. } => names.contains(name),
                Role::Macro { name: called, arguments } => {
                    self.binding_macros.contains(called) && arguments.contains(*name)
                }
                _ => false,
            });
            warnings.extend(name.map(|name| {
                Failure::new(Fault::Compile, tr("evcxr-rebinds", &[("name", name)]))
                    .at(Some(Place::line(step, statement.line)))
                    .help(&tr("evcxr-rebinds-help", &[("name", name)]))
            }));
        }
        warnings
    }
}
