//! The `let`s of a `parameters` cell.

use std::ops::Range;

use proc_macro2::{TokenStream, TokenTree};
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Expr, Lit, Pat, Stmt};

use super::value::{Given, Scalar, Shape, Type};
use crate::notebook::{Kind, Notebook, Problem, tr};

/// syn recurses once for each level of nesting, so the cell's size is bounded and it gets a stack to match.
const MOST_TOKENS: usize = 2000;
const STACK: usize = 64 << 20;

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: String,
    /// The author's comment above or beside the `let`.
    pub comment: Vec<String>,
    /// `None` if the `let` has no type, or one that cannot be set.
    pub(super) kind: Option<Type>,
    /// The value in the notebook, if it is a literal.
    pub(super) current: Option<Given>,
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

    /// The value in the notebook as TOML, if it is one that `tefter.toml` can set.
    pub fn toml(&self) -> Option<String> {
        let is_text = matches!(self.kind?.scalar, Scalar::Str | Scalar::String);
        let item = |text: &String| {
            if is_text { serde_json::Value::from(text.as_str()).to_string() } else { text.clone() }
        };
        Some(match self.current.as_ref()? {
            Given::List(items) => format!("[{}]", items.iter().map(item).collect::<Vec<_>>().join(", ")),
            Given::Loose(text) | Given::Quoted(text) => item(text),
        })
    }
}

impl Notebook {
    /// The variables of the cells tagged `parameters`, in order.
    pub fn parameters(&self) -> Result<Vec<Parameter>, Problem> {
        let mut parameters = Vec::new();
        for (index, cell) in self.cells.iter().enumerate() {
            if cell.kind == Kind::Code && cell.has_tag("parameters") {
                let parsed = std::thread::scope(|scope| {
                    let thread = std::thread::Builder::new().stack_size(STACK);
                    thread.spawn_scoped(scope, || parse(&cell.source, index)).ok()?.join().ok()
                });
                parameters.extend(parsed.unwrap_or_else(|| Err(too_large())).map_err(
                    |(message, line)| {
                        Problem::new(message).in_cell(self, index, line).help(tr("parameters-help", &[]))
                    },
                )?);
            }
        }
        Ok(parameters)
    }
}

/// A message and the line that it is about.
type Refusal = (String, Option<usize>);

fn too_large() -> Refusal {
    (tr("parameters-too-large", &[("limit", &MOST_TOKENS)]), None)
}

fn parse(source: &str, cell: usize) -> Result<Vec<Parameter>, Refusal> {
    let syntax =
        |error: syn::Error| (tr("parameters-syntax", &[("cause", &error)]), Some(error.span().start().line));
    let tokens: TokenStream =
        without_commands(source).parse().map_err(|error| syntax(syn::Error::from(error)))?;
    if weight(tokens.clone()) > MOST_TOKENS {
        return Err(too_large());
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
        let line = local.span().start().line;
        let beside = source[local.semi_token.span.byte_range().end..].lines().next().and_then(comment);
        let mut comments: Vec<String> =
            lines[..line - 1].iter().rev().map_while(|line| comment(line)).collect();
        comments.reverse();
        comments.extend(beside);
        Some(Parameter {
            name: syn::ext::IdentExt::unraw(&binding.ident).to_string(),
            comment: comments,
            kind,
            current: given(value),
            cell,
            line,
            span: value.span().byte_range(),
        })
    };
    Ok(syn::Block::parse_within.parse2(tokens).map_err(syntax)?.iter().filter_map(parameter).collect())
}

fn comment(line: &str) -> Option<String> {
    Some(line.trim().strip_prefix("//")?.trim_start_matches('/').trim().to_owned())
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
