//! The shape of one cell: its commands, its statements and the names that it uses.

use std::collections::HashSet;
use std::ops::Range;

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

/// The deepest nesting of brackets that is parsed. Parsers recurse, and so does rustc.
pub const NESTING_LIMIT: usize = 200;
/// The longest chain of tokens that is parsed. Parsers recurse without brackets too, as in `---1`.
const CHAIN_LIMIT: usize = 10_000;

#[derive(Clone, Debug, Default)]
pub struct Syntax {
    /// evcxr's `:command` and `!shell` lines, which may only open a cell.
    pub commands: Vec<String>,
    /// The byte where the Rust code starts.
    pub code_start: usize,
    /// `None` if the code does not parse, or is too deep to try.
    pub statements: Option<Vec<Statement>>,
    pub words: Words,
    /// The depth of the innermost bracket.
    pub nesting: usize,
}

/// The identifiers of a cell, by how they are used.
#[derive(Clone, Debug, Default)]
pub struct Words {
    /// Keywords and names in format strings included.
    pub all: HashSet<String>,
    /// Those next to `::`, or inside a `use`.
    pub in_paths: HashSet<String>,
    pub macros: HashSet<String>,
}

#[derive(Clone, Debug)]
pub struct Statement {
    pub bytes: Range<usize>,
    /// Counted from 1 within the cell.
    pub line: usize,
    pub role: Role,
    /// The byte and line of each `?` that would leave the cell.
    pub tries: Vec<(usize, usize)>,
    /// Whether it holds a `return` that would leave the cell, or an `impl` inside a block.
    pub reaches_out: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    /// `names` is `None` for a glob.
    Use {
        path: String,
        names: Option<Vec<String>>,
    },
    /// A function, constant, type or trait.
    Item(String),
    /// An `impl`, with the name of its type.
    Impl(Option<String>),
    /// Any other item, or an attribute for the whole crate.
    OtherItem,
    Let {
        names: Vec<String>,
        /// Whether its type is written out in full.
        typed: bool,
        /// Whether evcxr overlooks that this pattern binds a name again.
        overlooked: bool,
    },
    /// A macro call with its semicolon, and the words that it is given.
    Macro {
        name: String,
        arguments: HashSet<String>,
    },
    Action,
    /// The last expression, whose value is shown.
    Result,
}

impl Role {
    /// Whether it runs, as opposed to defining something.
    pub fn runs(&self) -> bool {
        matches!(self, Self::Let { .. } | Self::Macro { .. } | Self::Action | Self::Result)
    }
}

impl Syntax {
    pub fn of(source: &str) -> Self {
        let mut syntax = Self::default();
        for line in source.split_inclusive('\n') {
            if line.starts_with('!') || line.trim_start_matches(' ').starts_with(':') {
                syntax.commands.push(line.trim().to_owned());
            } else if !line.starts_with("//") && !line.trim().is_empty() {
                break;
            }
            syntax.code_start += line.len();
        }
        let (head, code) = source.split_at(syntax.code_start);
        if let Ok(tokens) = code.parse::<TokenStream>() {
            syntax.nesting = syntax.words.collect(tokens.clone());
            if syntax.nesting <= NESTING_LIMIT && !has_long_chain(tokens.clone()) {
                let origin = Origin { byte: head.len(), line: head.matches('\n').count() };
                syntax.statements = (|input: ParseStream| statements(input, origin)).parse2(tokens).ok();
            }
        }
        // Spans are indices into a table that otherwise grows for as long as the thread lives.
        proc_macro2::extra::invalidate_current_thread_spans();
        syntax
    }

    pub fn statements(&self) -> &[Statement] {
        self.statements.as_deref().unwrap_or_default()
    }

    /// The line of the expression whose value the cell shows.
    pub fn result_line(&self) -> Option<usize> {
        self.statements().last().filter(|last| last.role == Role::Result).map(|last| last.line)
    }

    /// The names that `:dep` commands give to crates.
    pub fn dependencies(&self) -> impl Iterator<Item = &str> {
        self.commands
            .iter()
            .filter_map(|command| command.strip_prefix(":dep ")?.split('=').next().map(str::trim))
    }
}

/// Whether more than [`CHAIN_LIMIT`] tokens may each hold the next. A list is no chain, however long.
fn has_long_chain(tokens: TokenStream) -> bool {
    let mut pending = vec![(tokens, 0)];
    while let Some((tokens, outside)) = pending.pop() {
        // Between `<` and `>`, or among a closure's parameters, a comma ends nothing.
        let (mut length, mut comma_ends) = (outside, true);
        for token in tokens {
            length += 1;
            match token {
                _ if length > CHAIN_LIMIT => return true,
                TokenTree::Group(group) => pending.push((group.stream(), length)),
                TokenTree::Punct(sign) => match sign.as_char() {
                    ';' => (length, comma_ends) = (outside, true),
                    ',' if comma_ends => length = outside,
                    '<' | '|' => comma_ends = false,
                    _ => {}
                },
                _ => {}
            }
        }
    }
    false
}

/// Where the code starts within its cell.
#[derive(Clone, Copy)]
struct Origin {
    byte: usize,
    line: usize,
}

fn statements(input: ParseStream, origin: Origin) -> syn::Result<Vec<Statement>> {
    let place = |span: proc_macro2::Span, role| {
        let bytes = span.byte_range();
        let bytes = origin.byte + bytes.start..origin.byte + bytes.end;
        Statement {
            bytes,
            line: origin.line + span.start().line,
            role,
            tries: Vec::new(),
            reaches_out: false,
        }
    };
    let attributes = input.call(syn::Attribute::parse_inner)?;
    let mut found: Vec<_> =
        attributes.iter().map(|attribute| place(attribute.span(), Role::OtherItem)).collect();
    let parsed = syn::Block::parse_within(input)?;
    for (index, statement) in parsed.iter().enumerate() {
        let mut placed = place(statement.span(), role(statement, index + 1 == parsed.len()));
        let mut exits = Exits { origin, statement: &mut placed, in_cell: true };
        match statement {
            syn::Stmt::Item(item) => {
                exits.in_cell = false;
                visit::visit_item(&mut exits, item);
            }
            _ => exits.visit_stmt(statement),
        }
        found.push(placed);
    }
    Ok(found)
}

fn role(statement: &syn::Stmt, last: bool) -> Role {
    use syn::{Item, Stmt};
    match statement {
        Stmt::Local(local) => {
            let mut pattern = Bindings::default();
            pattern.visit_pat(&local.pat);
            let typed = matches!(local.pat, syn::Pat::Type(_)) && !pattern.has_hole;
            Role::Let { names: pattern.names, typed, overlooked: pattern.overlooked }
        }
        Stmt::Item(Item::Use(import)) => {
            let mut path = String::new();
            let mut tree = &import.tree;
            while let syn::UseTree::Path(segment) = tree {
                path += &format!("{}::", segment.ident);
                tree = &segment.tree;
            }
            Role::Use { path, names: imported(tree) }
        }
        Stmt::Item(Item::Fn(item)) => Role::Item(item.sig.ident.to_string()),
        Stmt::Item(
            Item::Const(syn::ItemConst { ident, .. })
            | Item::Struct(syn::ItemStruct { ident, .. })
            | Item::Enum(syn::ItemEnum { ident, .. })
            | Item::Type(syn::ItemType { ident, .. })
            | Item::Trait(syn::ItemTrait { ident, .. }),
        ) => Role::Item(ident.to_string()),
        Stmt::Item(Item::Impl(item)) => Role::Impl(match &*item.self_ty {
            syn::Type::Path(path) if path.path.segments.len() == 1 => {
                Some(path.path.segments[0].ident.to_string())
            }
            _ => None,
        }),
        Stmt::Item(_) => Role::OtherItem,
        Stmt::Expr(_, None) | Stmt::Macro(syn::StmtMacro { semi_token: None, .. }) if last => Role::Result,
        Stmt::Macro(call) => {
            let mut words = Words::default();
            words.collect(call.mac.tokens.clone());
            let name =
                call.mac.path.segments.last().map(|segment| segment.ident.to_string()).unwrap_or_default();
            Role::Macro { name, arguments: words.all }
        }
        Stmt::Expr(..) => Role::Action,
    }
}

fn imported(tree: &syn::UseTree) -> Option<Vec<String>> {
    match tree {
        syn::UseTree::Name(name) => Some(vec![name.ident.to_string()]),
        syn::UseTree::Rename(rename) => Some(vec![rename.rename.to_string()]),
        syn::UseTree::Path(path) => imported(&path.tree),
        syn::UseTree::Group(group) => {
            Some(group.items.iter().map(imported).collect::<Option<Vec<_>>>()?.concat())
        }
        syn::UseTree::Glob(_) => None,
    }
}

#[derive(Default)]
struct Bindings {
    names: Vec<String>,
    has_hole: bool,
    overlooked: bool,
}

impl Visit<'_> for Bindings {
    fn visit_pat(&mut self, pattern: &syn::Pat) {
        use syn::Pat::{Ident, Rest, Struct, Tuple, TupleStruct, Type, Wild};
        match pattern {
            Ident(name) => {
                self.names.push(name.ident.to_string());
                self.overlooked |= name.subpat.is_some();
            }
            Rest(_) | Struct(_) | Tuple(_) | TupleStruct(_) | Type(_) | Wild(_) => {}
            _ => self.overlooked = true,
        }
        visit::visit_pat(self, pattern);
    }

    fn visit_type_infer(&mut self, _: &syn::TypeInfer) {
        self.has_hole = true;
    }

    fn visit_expr_infer(&mut self, _: &syn::ExprInfer) {
        self.has_hole = true;
    }
}

/// Finds the ways in which a statement acts beyond itself.
struct Exits<'a> {
    origin: Origin,
    statement: &'a mut Statement,
    /// False inside a function, closure or `async` block, which has exits of its own.
    in_cell: bool,
}

impl Exits<'_> {
    fn inside(&mut self, visit: impl FnOnce(&mut Self)) {
        let before = std::mem::replace(&mut self.in_cell, false);
        visit(self);
        self.in_cell = before;
    }
}

impl Visit<'_> for Exits<'_> {
    fn visit_expr(&mut self, expression: &syn::Expr) {
        match expression {
            syn::Expr::Closure(_) | syn::Expr::Async(_) => {
                self.inside(|this| visit::visit_expr(this, expression))
            }
            _ => visit::visit_expr(self, expression),
        }
        match expression {
            syn::Expr::Try(attempt) if self.in_cell => {
                let span = attempt.question_token.span;
                self.statement
                    .tries
                    .push((self.origin.byte + span.byte_range().start, self.origin.line + span.start().line));
            }
            syn::Expr::Return(_) if self.in_cell => self.statement.reaches_out = true,
            _ => {}
        }
    }

    fn visit_item(&mut self, item: &syn::Item) {
        self.statement.reaches_out |= matches!(item, syn::Item::Impl(_));
        self.inside(|this| visit::visit_item(this, item));
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        // Macros that quote their arguments would show what is added at a `?`.
        const EVALUATING: [&str; 8] =
            ["print", "println", "eprint", "eprintln", "format", "write", "writeln", "vec"];
        if EVALUATING.iter().any(|name| call.path.is_ident(name))
            && let Ok(arguments) =
                call.parse_body_with(Punctuated::<syn::Expr, syn::Token![,]>::parse_terminated)
        {
            arguments.iter().for_each(|argument| self.visit_expr(argument));
        }
    }
}

impl Words {
    /// Adds the words of `tokens`, and returns how deep its brackets nest.
    fn collect(&mut self, tokens: TokenStream) -> usize {
        let mut deepest = 0;
        let mut pending = vec![(tokens, 0, false)];
        while let Some((tokens, depth, mut in_use)) = pending.pop() {
            deepest = deepest.max(depth);
            let tokens: Vec<_> = tokens.into_iter().collect();
            let is = |at: Option<usize>, sign| matches!(at.and_then(|at| tokens.get(at)), Some(TokenTree::Punct(own)) if own.as_char() == sign);
            for (at, token) in tokens.iter().enumerate() {
                let (before, after) = (|back| at.checked_sub(back), |ahead| Some(at + ahead));
                match token {
                    TokenTree::Group(group) => {
                        pending.push((
                            group.stream(),
                            depth + 1,
                            in_use && group.delimiter() == Delimiter::Brace,
                        ));
                    }
                    TokenTree::Punct(sign) => in_use &= sign.as_char() != ';',
                    TokenTree::Literal(literal) => {
                        let text = literal.to_string();
                        let names = text.split('{').skip(1).filter_map(|rest| rest.split(['}', ':']).next());
                        self.all.extend(
                            names.filter(|name| name.starts_with(char::is_alphabetic)).map(str::to_owned),
                        );
                    }
                    // A lifetime.
                    TokenTree::Ident(_) if is(before(1), '\'') => {}
                    TokenTree::Ident(ident) => {
                        let word = ident.to_string().trim_start_matches("r#").to_owned();
                        if in_use
                            || is(before(1), ':') && is(before(2), ':')
                            || is(after(1), ':') && is(after(2), ':')
                        {
                            self.in_paths.insert(word.clone());
                        }
                        if is(after(1), '!') && !is(after(2), '=') {
                            self.macros.insert(word.clone());
                        }
                        in_use |= word == "use";
                        self.all.insert(word);
                    }
                }
            }
        }
        deepest
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_only_open_a_cell() {
        let source = "// note\n:dep rand = \"0.9\"\n\n!ls\nlet č = 1;\n!true";
        let syntax = Syntax::of(source);
        assert_eq!(syntax.commands, [":dep rand = \"0.9\"", "!ls"]);
        assert_eq!(syntax.dependencies().collect::<Vec<_>>(), ["rand"]);
        let texts: Vec<_> =
            syntax.statements().iter().map(|own| (own.line, &source[own.bytes.clone()])).collect();
        assert_eq!(texts, [(5, "let č = 1;"), (6, "!true")]);
        assert_eq!(syntax.result_line(), Some(6));
    }

    #[test]
    fn only_question_marks_that_leave_the_cell_are_found() {
        let syntax = Syntax::of("let a = f(|| g()?)\n  .h()?;\nfn k() { l()?; }\nprintln!(\"{}\", m()?);");
        let lines: Vec<Vec<_>> =
            syntax.statements().iter().map(|own| own.tries.iter().map(|(_, line)| *line).collect()).collect();
        assert_eq!(lines, [vec![2], vec![], vec![4]]);
    }

    #[test]
    fn words_are_told_apart_by_use() {
        let words =
            Syntax::of("use std::{fs as f}; let time: &'static str = line!(\"{PI:?}\"); a != b").words;
        assert!(words.in_paths.contains("fs") && !words.in_paths.contains("time"));
        assert!(words.all.contains("PI") && !words.all.contains("static"));
        assert_eq!(words.macros, HashSet::from(["line".to_owned()]));
    }

    #[test]
    fn a_long_chain_is_not_parsed_but_a_long_list_is() {
        let parses = |start: &str, link: &str, end: &str| {
            Syntax::of(&format!("{start}{}{end}", link.repeat(20_000))).statements.is_some()
        };
        assert!(!parses("", "-", "1") && !parses("", "|a, b| ", "1") && !parses("let a: ", "A<B, ", "C;"));
        assert!(parses("[", "-1, ", "]") && parses("", "a < b;", ""));
    }

    #[test]
    fn deep_nesting_is_measured_and_not_parsed() {
        let syntax = Syntax::of(&format!("{}1{}", "(".repeat(50_000), ")".repeat(50_000)));
        assert_eq!((syntax.nesting, syntax.statements.is_some()), (50_000, false));
    }
}
