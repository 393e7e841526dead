//! Writes a notebook as one program: its items at the top, and all its statements in one function.
//!
//! In one function a later cell can change the type that inference gives an earlier variable. So each cell
//! with an untyped `let` is written twice: once to run, and once in a dead branch, whose variables no later
//! cell sees. Both copies fill type slots, which the program compares before it runs any cell.

use crate::execute::library::{POLARS_IMPORTS, Use};
use crate::steps::{Generated, Role, Statement, Step, announcement};

/// The text of a crate or a module, whose `main` runs the cells.
pub fn generate(steps: &[Step]) -> Generated {
    let mut code = Generated::default();
    code.push("#![allow(warnings)]\nuse tefter_support::Plain as _;\n");
    if super::uses(steps) == Use::Polars {
        code.push(POLARS_IMPORTS);
    }
    for (index, step) in steps.iter().enumerate() {
        for item in step.syntax.statements().iter().filter(|statement| !statement.role.runs()) {
            code.push("\n");
            code.copy_statement(index, &step.source, item, &[]);
        }
    }
    code.push(
        "\npub fn main() { tefter_support::run(tefter_cells) }\n\
         fn tefter_cells(tefter_language: &str) -> ::std::result::Result<(), tefter_support::Failed> {\n",
    );
    for (index, step) in steps.iter().enumerate() {
        write_checks(&mut code, index, step);
    }
    for (index, step) in steps.iter().enumerate() {
        if needs_twin(step) {
            code.push("if false {\n");
            write_statements(&mut code, index, step, Twin::Alone);
            code.push("tefter_support::finish() }\n");
        }
        match &step.language {
            Some(language) => {
                code.push(&format!("if tefter_language == {language:?} {{\n"));
                write_statements(&mut code, index, step, Twin::Real);
                code.push("}\n");
            }
            None => write_statements(&mut code, index, step, Twin::Real),
        }
        code.push("tefter_support::tefter_end();\n");
    }
    code.push("tefter_support::finish() }\n");
    code
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Twin {
    Real,
    Alone,
}

fn needs_twin(step: &Step) -> bool {
    step.syntax.statements().iter().any(|statement| matches!(statement.role, Role::Let { typed: false, .. }))
}

/// The variables that a statement binds, each with the name of its slot.
fn variables(step: usize, statement: &Statement) -> impl Iterator<Item = (&str, String)> {
    let names = match &statement.role {
        Role::Let { names, .. } => &names[..],
        _ => &[],
    };
    let slot = move |number| format!("tefter_{step}_{}_{number}", statement.bytes.start);
    names.iter().enumerate().map(move |(number, name)| (name.as_str(), slot(number)))
}

fn write_checks(code: &mut Generated, index: usize, step: &Step) {
    const SLOT: &str = "::std::marker::PhantomData";
    let twin = needs_twin(step);
    for (name, slot) in step.syntax.statements().iter().flat_map(|statement| variables(index, statement)) {
        code.push(&format!("let {slot}_Real = {SLOT};\n"));
        if twin {
            code.push(&format!(
                "let {slot}_Alone = {SLOT}; tefter_support::check_variable({index}, {name:?}, \
                 tefter_support::name({slot}_Alone), tefter_support::name({slot}_Real));\n"
            ));
        }
    }
    if step.syntax.result_line().is_some() {
        code.push(&format!(
            "let tefter_{index} = {SLOT}; tefter_support::check_display({index}, tefter_support::name(tefter_{index}));\n"
        ));
    }
}

fn write_statements(code: &mut Generated, index: usize, step: &Step, copy: Twin) {
    for statement in step.syntax.statements().iter().filter(|statement| statement.role.runs()) {
        if copy == Twin::Real {
            code.push(&announcement(statement.line));
        }
        let (before, after) = match (&statement.role, copy) {
            (Role::Result, Twin::Real) => {
                (format!("tefter_support::tie(tefter_{index}, (&("), ")).evcxr_display());")
            }
            (Role::Result, Twin::Alone) => ("let _ = &(".into(), ");"),
            _ => (String::new(), ""),
        };
        code.push(&before);
        code.copy_statement(index, &step.source, statement, &step.parameters);
        code.push(after);
        for (name, slot) in variables(index, statement) {
            code.push(&format!(" tefter_support::keep({slot}_{copy:?}, &{name});"));
        }
        code.push("\n");
    }
}
