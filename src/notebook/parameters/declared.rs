//! The `let`s of a `parameters` cell.

use std::collections::HashSet;
use std::ops::Range;

use proc_macro2::{TokenStream, TokenTree};
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Expr, Lit, Pat, Stmt};

use super::comments::Description;
use super::value::{Given, Scalar, Shape, Type};
use crate::notebook::{Kind, Notebook, Problem, tr};

/// syn recurses once for each level of nesting, so the cell's size is bounded to fit a host's 64 MB stack.
const MOST_TOKENS: usize = 2000;

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: String,
    pub(in crate::notebook) description: Description,
    /// `None` if the `let` has no type, or one that cannot be set.
    pub(in crate::notebook) kind: Option<Type>,
    /// The value in the notebook, or each item of a list, if it is a literal.
    pub(in crate::notebook) items: Option<Vec<String>>,
    pub cell: usize,
    pub(super) line: usize,
    /// The bytes of the initialiser in the cell.
    pub span: Range<usize>,
}

impl Parameter {
    /// Whether its type is one that `tefter.toml` and `--set` can give a value.
    pub fn is_settable(&self) -> bool {
        self.kind.is_some()
    }

    /// The label that its comments declare for a reader of `language`.
    pub fn label(&self, language: &str) -> Option<&str> {
        Some(self.description.in_language(language)?.text.as_str()).filter(|label| !label.is_empty())
    }
}

impl Notebook {
    /// The variables of the cells tagged `parameters`, in order.
    pub fn parameters(&self) -> Result<Vec<Parameter>, Problem> {
        self.parameters_in(|_, current| current)
    }

    /// [`Notebook::parameters`] with the author's values and bytes, whatever was set since.
    pub(in crate::notebook) fn written_parameters(&self) -> Result<Vec<Parameter>, Problem> {
        self.parameters_in(|index, current| self.overridden.get(&index).unwrap_or(current))
    }

    /// Those that can be set. Of two `let`s with one name, the later is the one that counts.
    pub(in crate::notebook) fn settable(&self) -> Result<Vec<Parameter>, Problem> {
        let mut seen = HashSet::new();
        let mut parameters: Vec<_> = self
            .parameters()?
            .into_iter()
            .rev()
            .filter(|own| seen.insert(own.name.clone()) && own.is_settable())
            .collect();
        parameters.reverse();
        Ok(parameters)
    }

    fn parameters_in<'a>(
        &'a self,
        source: impl Fn(usize, &'a String) -> &'a String,
    ) -> Result<Vec<Parameter>, Problem> {
        let mut parameters = Vec::new();
        for (index, cell) in self.cells.iter().enumerate() {
            if cell.kind == Kind::Code && cell.has_tag("parameters") {
                parameters.extend(parse(source(index, &cell.source), index, &self.languages()).map_err(
                    |(problem, line)| problem.in_cell(self, index, line).help(tr("parameters-help", &[])),
                )?);
            }
        }
        Ok(parameters)
    }
}

/// The parameters of one cell, or a problem and the line that it is about.
fn parse(source: &str, cell: usize, languages: &[&str]) -> Result<Vec<Parameter>, (Problem, Option<usize>)> {
    let syntax = |error: syn::Error| {
        (Problem::new(tr("parameters-syntax", &[])).detail(&error), Some(error.span().start().line))
    };
    let tokens: TokenStream =
        without_commands(source).parse().map_err(|error| syntax(syn::Error::from(error)))?;
    if weight(tokens.clone()) > MOST_TOKENS {
        return Err((Problem::new(tr("parameters-too-large", &[("limit", &MOST_TOKENS)])), None));
    }
    let lines: Vec<&str> = source.lines().collect();
    let parameter = |statement: &Stmt| {
        let Stmt::Local(local) = statement else { return None };
        let (pattern, kind) = match &local.pat {
            Pat::Type(typed) => (&*typed.pat, kind(&typed.ty)),
            other => (other, None),
        };
        let Pat::Ident(binding) = pattern else { return None };
        let value = &local.init.as_ref()?.expr;
        // A `///` comment is an attribute, and so a part of the statement.
        let line = local.let_token.span.start().line;
        let end = local.semi_token.span;
        let beside = source[end.byte_range().end..].lines().next().and_then(comment);
        let mut comments: Vec<_> =
            (1..line).rev().map_while(|at| Some((at, comment(lines[at - 1])?))).collect();
        comments.reverse();
        comments.extend(beside.map(|text| (end.start().line, text)));
        let items = kind.zip(given(value)).and_then(|(kind, given)| kind.items(&given).ok());
        Some(Parameter {
            name: syn::ext::IdentExt::unraw(&binding.ident).to_string(),
            description: Description::read(&comments, languages, kind, items.as_deref().unwrap_or_default()),
            kind,
            items,
            cell,
            line,
            span: value.span().byte_range(),
        })
    };
    Ok(syn::Block::parse_within.parse2(tokens).map_err(syntax)?.iter().filter_map(parameter).collect())
}

fn comment(line: &str) -> Option<&str> {
    Some(line.trim().strip_prefix("//")?.trim_start_matches('/').trim())
}

/// The source with spaces for the evcxr commands at its top, so that every byte keeps its place.
fn without_commands(source: &str) -> String {
    let mut at_top = true;
    let blank = |line: &str| {
        let text = line.trim();
        at_top &= text.is_empty() || text.starts_with(':') || text.starts_with("//");
        if at_top && text.starts_with(':') { " ".repeat(line.len()) } else { line.to_owned() }
    };
    source.split('\n').map(blank).collect::<Vec<_>>().join("\n")
}

/// The number of tokens that can add a level of nesting.
fn weight(tokens: TokenStream) -> usize {
    let (mut pending, mut count) = (vec![tokens], 0);
    while let Some(tokens) = pending.pop() {
        for token in tokens {
            match token {
                TokenTree::Literal(_) => continue,
                TokenTree::Punct(mark) if mark.as_char() == ',' => continue,
                TokenTree::Group(group) => pending.push(group.stream()),
                _ => {}
            }
            count += 1;
        }
    }
    count
}

fn kind(declared: &syn::Type) -> Option<Type> {
    let (item, shape) = match declared {
        syn::Type::Array(array) => {
            let Expr::Lit(syn::ExprLit { lit: Lit::Int(length), .. }) = &array.len else { return None };
            (&*array.elem, Shape::Array(length.base10_parse().ok()?))
        }
        syn::Type::Reference(reference) if let syn::Type::Slice(slice) = &*reference.elem => {
            (&*slice.elem, Shape::Slice)
        }
        syn::Type::Path(path)
            if let Some(last) = path.path.segments.last().filter(|last| last.ident == "Vec")
                && let syn::PathArguments::AngleBracketed(generics) = &last.arguments
                && let Some(syn::GenericArgument::Type(item)) = generics.args.first() =>
        {
            (item, Shape::Vec)
        }
        other => (other, Shape::One),
    };
    Some(Type { scalar: scalar(item)?, shape })
}

fn scalar(declared: &syn::Type) -> Option<Scalar> {
    let name = |declared: &syn::Type| match declared {
        syn::Type::Path(path) => Some(path.path.segments.last()?.ident.to_string()),
        _ => None,
    };
    if let syn::Type::Reference(reference) = declared {
        return (name(&reference.elem)? == "str").then_some(Scalar::Str);
    }
    Some(match name(declared)?.as_str() {
        "bool" => Scalar::Bool,
        "String" => Scalar::String,
        "f32" => Scalar::Float { single: true },
        "f64" => Scalar::Float { single: false },
        name => {
            let (sign, width) = name.split_at_checked(1)?;
            let bits = if width == "size" { usize::BITS } else { width.parse().ok()? };
            let most = [8, 16, 32, 64, 128].contains(&bits).then(|| u128::MAX >> (128 - bits))?;
            match sign {
                "u" => Scalar::Integer { least: 0, most },
                "i" => Scalar::Integer { least: i128::MIN >> (128 - bits), most: most >> 1 },
                _ => return None,
            }
        }
    })
}

/// The value of a literal, or of a list of them.
fn given(value: &Expr) -> Option<Given> {
    let list = |items: &Punctuated<Expr, syn::Token![,]>| {
        items.iter().map(text).collect::<Option<_>>().map(Given::List)
    };
    match value {
        Expr::Reference(reference) => given(&reference.expr),
        Expr::Array(array) => list(&array.elems),
        Expr::Macro(call) if call.mac.path.is_ident("vec") => {
            list(&call.mac.parse_body_with(Punctuated::parse_terminated).ok()?)
        }
        other => text(other).map(Given::Quoted),
    }
}

fn text(value: &Expr) -> Option<String> {
    match value {
        Expr::Lit(literal) => match &literal.lit {
            Lit::Str(text) => Some(text.value()),
            Lit::Int(number) => Some(number.base10_digits().to_owned()),
            Lit::Float(number) => Some(number.base10_digits().to_owned()),
            Lit::Bool(truth) => Some(truth.value.to_string()),
            _ => None,
        },
        Expr::Unary(unary) if matches!(unary.op, syn::UnOp::Neg(_)) => {
            Some(format!("-{}", text(&unary.expr)?))
        }
        Expr::MethodCall(call)
            if ["to_string", "to_owned", "into"].iter().any(|name| call.method == name) =>
        {
            text(&call.receiver)
        }
        Expr::Call(call) if call.func.span().source_text()? == "String::from" => text(call.args.first()?),
        _ => None,
    }
}
