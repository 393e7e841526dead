//! The list of games as the subcommands of `solve` and `play`.

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command};
use tefter::games::Phrase;
use tefter::solve::described::{Chosen, Entry, Form, GAMES, Purpose, Refusal, Setting, choose};
use tefter::words::{for_user, tr};

use crate::notebook::Problem;

/// The game that the arguments name, to play or else to solve.
pub struct GameArgs<const PLAY: bool>(pub Chosen);

impl<const PLAY: bool> GameArgs<PLAY> {
    const PURPOSE: Purpose = if PLAY { Purpose::Play } else { Purpose::Solve };

    fn subcommand(entry: &Entry) -> Command {
        let arguments = entry.settings_for(Self::PURPOSE).map(|setting| {
            argument(setting).help(Self::help(&format!("choose-{}-{}", entry.name, setting.name)))
        });
        let about = Self::help(&format!("choose-{}", entry.name));
        Command::new(entry.name).aliases(entry.aliases.iter().copied()).about(about).args(arguments)
    }

    /// A message whose name ends in `-play` is for that command alone.
    fn help(id: &str) -> String {
        for_user().find(&format!("{id}-play"), &[]).filter(|_| PLAY).unwrap_or_else(|| tr(id, &[]))
    }
}

fn argument(setting: &Setting) -> Arg {
    let check = setting.check;
    let parser = move |text: &str| check(text).map(|()| text.to_owned()).map_err(|fault| say(&fault));
    let plain = Arg::new(setting.name).conflicts_with_all(setting.excludes);
    let plain = setting.needs.into_iter().fold(plain, Arg::requires);
    let valued = plain.clone().value_name(setting.label).value_parser(parser).default_values(setting.default);
    match setting.form {
        Form::Switch => plain.long(setting.name).action(ArgAction::SetTrue),
        Form::Placed => valued.required(setting.default.is_none()),
        Form::Optional => valued.long(setting.name),
        Form::Repeated => valued.long(setting.name).action(ArgAction::Append),
        Form::Listed => valued.long(setting.name).action(ArgAction::Append).num_args(1..).required(true),
    }
}

impl<const PLAY: bool> clap::Subcommand for GameArgs<PLAY> {
    fn augment_subcommands(command: Command) -> Command {
        command.subcommands(GAMES.iter().map(Self::subcommand))
    }

    fn augment_subcommands_for_update(command: Command) -> Command {
        Self::augment_subcommands(command)
    }

    fn has_subcommand(name: &str) -> bool {
        GAMES.iter().any(|entry| entry.name == name)
    }
}

impl<const PLAY: bool> clap::FromArgMatches for GameArgs<PLAY> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let (name, given) =
            matches.subcommand().ok_or_else(|| clap::Error::new(ErrorKind::MissingSubcommand))?;
        let entries = GAMES.iter().filter(|entry| entry.name == name);
        let mut texts = Vec::new();
        for setting in entries.flat_map(|entry| entry.settings_for(Self::PURPOSE)) {
            let values = given.get_raw(setting.name).into_iter().flatten();
            texts.extend(values.filter_map(|value| Some((setting.name, value.to_str()?))));
        }
        let chosen = choose(name, Self::PURPOSE, &texts);
        chosen.map(Self).map_err(|fault| clap::Error::raw(ErrorKind::ValueValidation, say(&fault)))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|updated| *self = updated)
    }
}

/// The phrase in the user's language.
pub fn say(phrase: &Phrase) -> String {
    phrase.said(&for_user())
}

pub fn problem(refusal: &Refusal) -> Problem {
    let problem = Problem::new(say(&refusal.message));
    let problem = refusal.note.as_deref().into_iter().map(say).fold(problem, Problem::note);
    refusal.help.iter().map(say).fold(problem, Problem::help)
}
