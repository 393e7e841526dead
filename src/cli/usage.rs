//! The user's language, and clap's help and complaints in it.

use std::path::PathBuf;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command};
use tefter::words::{self, FALLBACK, LANGUAGES, MESSAGES};

use super::options::paths_or_default;
use crate::disk::Disk;
use crate::notebook::{Problem, messages_language, tr};

const FLAG: &str = "messages";

/// The words that clap puts into a help page by itself, each with its message.
const CLAPS_OWN: [(&str, &str); 11] = [
    ("Usage:", "clap-usage"),
    ("Commands:", "clap-commands"),
    ("Arguments:", "clap-arguments"),
    ("Options:", "clap-options"),
    ("OPTIONS", "clap-options-name"),
    ("COMMAND", "clap-command-name"),
    ("[default:", "clap-default"),
    ("[possible values:", "clap-possible"),
    ("Print this message or the help of the given subcommand(s)", "clap-help-command"),
    ("Print help", "clap-help"),
    ("Print version", "clap-version"),
];

/// Speaks the language of the environment.
pub fn speak() {
    words::speak(&words::user_language(&[], |name| std::env::var(name).ok()));
}

/// Reads the arguments, and settles the user's language for this process and those that it starts.
pub fn parse(command: impl Fn() -> Command) -> Result<ArgMatches, clap::Error> {
    // A first, lenient look, so that help and complaints are in the chosen language too.
    let help = Arg::new("help").long("help").short('h').global(true).action(ArgAction::Count);
    let lenient = command().args([flag(), help]).ignore_errors(true).disable_help_flag(true);
    let lenient = lenient.disable_help_subcommand(true);
    if let Some(language) = chosen(&lenient.try_get_matches().unwrap_or_default()) {
        // SAFETY: the only other thread waits for this one to end.
        unsafe { std::env::set_var(MESSAGES, language) };
        speak();
    }
    described(command()).try_get_matches()
}

/// The whole command, with its help.
pub fn described(command: Command) -> Command {
    translated(command.arg(flag()), "help")
}

fn flag() -> Arg {
    Arg::new(FLAG).long(FLAG).global(true).value_name("LANG").value_parser(LANGUAGES).ignore_case(true)
}

/// The language of the flag or else, unless the environment has chosen, of the notebooks' `tefter.toml`.
fn chosen(matches: &ArgMatches) -> Option<String> {
    let own = matches.subcommand().map_or(matches, |(_, own)| own);
    let named = ["paths", "notebook"].map(|id| own.try_get_many::<PathBuf>(id).ok().flatten());
    let paths: Vec<_> = named.into_iter().flatten().flatten().cloned().collect();
    let in_file = || {
        let is_open = std::env::var_os(MESSAGES).is_none_or(|value| value.is_empty());
        is_open.then(|| messages_language(&Disk, &paths_or_default(&paths))).flatten()
    };
    // clap stops at the first mistake, which may stand before the flag.
    let from_flag =
        std::env::args_os().skip_while(|own| !own.to_string_lossy().starts_with(&format!("--{FLAG}")));
    let alone =
        Command::default().no_binary_name(true).disable_help_flag(true).ignore_errors(true).arg(flag());
    let flagged = alone.try_get_matches_from(from_flag).unwrap_or_default();
    flagged.try_get_one::<String>(FLAG).ok().flatten().cloned().or_else(in_file)
}

/// Gives a command, its arguments and its subcommands the texts that the catalogue has under `id`. An argument
/// that several commands share is under `help-flag`.
fn translated(command: Command, id: &str) -> Command {
    let words = words::for_user();
    let argument = |argument: Arg| {
        let name = argument.get_id().as_str().replace('_', "-");
        let help =
            [id, "help-flag"].into_iter().find_map(|owner| words.find(&format!("{owner}-{name}"), &[]));
        let value = argument.get_value_names().and_then(<[_]>::first).map_or(name, |value| value.to_string());
        let value = words.find(&format!("value-{}", value.to_lowercase().replace('=', "-")), &[]);
        // clap takes only names that live for ever.
        let value = value.filter(|_| argument.get_action().takes_values()).map(|value| &*value.leak());
        value.into_iter().fold(help.into_iter().fold(argument, Arg::help), Arg::value_name)
    };
    let command = words.find(id, &[]).into_iter().fold(command, Command::about);
    command.mut_args(argument).mut_subcommands(|own| {
        let id = format!("{id}-{}", own.get_name());
        translated(own, &id)
    })
}

/// What to do about arguments that name no work.
pub enum Answer {
    /// In English, clap says it best.
    Clap(clap::Error),
    Help(String),
    Wrong(Problem),
}

pub fn answer(error: clap::Error) -> Answer {
    if words::for_user().language() == FALLBACK || error.kind() == ErrorKind::DisplayVersion {
        return Answer::Clap(error);
    }
    let translate =
        |text: String| CLAPS_OWN.iter().fold(text, |text, (own, id)| text.replace(own, &tr(id, &[])));
    let context = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let name = context(ContextKind::InvalidArg).or_else(|| context(ContextKind::InvalidSubcommand));
    let value = context(ContextKind::InvalidValue).or_else(|| context(ContextKind::PriorArg));
    let id = match error.kind() {
        ErrorKind::DisplayHelp => return Answer::Help(translate(error.render().to_string())),
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand | ErrorKind::MissingSubcommand => {
            "usage-no-command"
        }
        ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand => "usage-unknown",
        ErrorKind::MissingRequiredArgument => "usage-missing",
        ErrorKind::ArgumentConflict if name == value => "usage-repeated",
        ErrorKind::ArgumentConflict => "usage-conflict",
        _ if value.is_some() => "usage-value",
        _ => "usage-no-value",
    };
    let mut problem =
        Problem::new(tr(id, &[("name", &name.unwrap_or_default()), ("value", &value.unwrap_or_default())]));
    // Our own parsers' complaints are in the user's language. The standard library's are not.
    let cause = std::error::Error::source(&error);
    let is_foreign = |cause: &&(dyn std::error::Error + 'static)| {
        cause.is::<std::num::ParseIntError>() || cause.to_string().contains(" is not in ")
    };
    match cause {
        Some(cause) if is_foreign(&cause) => problem = problem.note(tr("usage-number", &[])),
        Some(cause) => problem = problem.note(cause.to_string()),
        None if id == "usage-no-command" => problem = problem.note(translate(commands_of(&error))),
        None => {}
    }
    let known = context(ContextKind::ValidValue).map(|names| tr("known-names", &[("names", &names)]));
    let near = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    let help = near.into_iter().find_map(context).map(|name| tr("did-you-mean", &[("name", &name)]));
    Answer::Wrong(
        known.into_iter().fold(problem, Problem::note).help(help.unwrap_or_else(|| tr("usage-help", &[]))),
    )
}

/// The commands to choose from where one is missing: clap gives either their names or a whole help page.
fn commands_of(error: &clap::Error) -> String {
    error.get(ContextKind::ValidSubcommand).map_or_else(|| error.render().to_string(), ToString::to_string)
}
