use std::io::{BufRead, IsTerminal, Write};

use tefter::games::{Player, Value};
use tefter::solve::described::{Computer, Described};
use tefter::words::{FALLBACK, Words, tr};

use crate::cli::Failure;
use crate::cli::games::say;
use crate::notebook::Problem;

/// One game, as a dialogue.
pub struct Session<'a, G: Described> {
    pub game: G,
    pub computer: Computer<G>,
    /// The players that the computer is.
    pub seats: &'a [Player],
    pub input: &'a mut dyn BufRead,
    pub out: &'a mut dyn Write,
}

impl<G: Described> Session<'_, G> {
    pub fn run(&mut self) -> Result<(), Failure> {
        self.introduce()?;
        let (mut position, mut turn) = (self.game.start(), Player::First);
        loop {
            writeln!(self.out, "\n{}\n", self.game.picture(&position).text(&say))?;
            if self.game.moves(&position).is_empty() {
                return Ok(writeln!(self.out, "{}", self.ending(self.game.result(&position), turn))?);
            }
            let is_computer = self.seats.contains(&turn);
            let choice =
                if is_computer { self.computer.choose(&position) } else { self.ask(&position, turn)? };
            let Some(choice) = choice else {
                return Ok(writeln!(self.out, "{}", tr("play-unfinished", &[]))?);
            };
            if is_computer {
                let line = tr("play-moved", &[("player", &self.name(turn)), ("move", &G::write(&choice))]);
                writeln!(self.out, "{line}")?;
            }
            turn = if self.game.moves_again(&position, &choice) { turn } else { turn.other() };
            position = self.game.after(&position, &choice);
        }
    }

    fn introduce(&mut self) -> std::io::Result<()> {
        let mut lines: Vec<String> = [self.game.name()].iter().chain(&self.game.rules()).map(say).collect();
        lines.extend(self.game.figure().map(|figure| figure.text(&say)));
        if self.seats.len() < 2 {
            let [hint, moves, quit] = Request::ALL.map(Request::word);
            let words = tr("play-words", &[("hint", &hint), ("moves", &moves), ("quit", &quit)]);
            lines.push(format!("{} {words}", tr("play-type", &[("what", &say(&G::notation()))])));
        }
        writeln!(self.out, "{}", lines.join("\n"))
    }

    /// Asks until it gets a legal move, or the person leaves.
    fn ask(&mut self, position: &G::Position, turn: Player) -> Result<Option<G::Move>, Failure> {
        let (moves, what) = (self.game.moves(position), say(&G::notation()));
        let legal = tr("play-legal", &[("moves", &Vec::from_iter(moves.iter().map(G::write)).join(", "))]);
        loop {
            write!(self.out, "{}> ", self.name(turn))?;
            let Some(line) = self.read_line()? else { return Ok(None) };
            let reply = match G::read(position, &line.to_lowercase()) {
                _ if line.is_empty() => continue,
                Some(choice) if moves.contains(&choice) => return Ok(Some(choice)),
                Some(choice) => {
                    let reason = say(&self.game.reason_against(position, &choice).phrase);
                    format!("{} {legal}", tr("play-illegal", &[("move", &line), ("reason", &reason)]))
                }
                None => match Request::typed(&line) {
                    Some(Request::Quit) => return Ok(None),
                    Some(Request::Moves) => format!("{} {legal}", tr("play-type", &[("what", &what)])),
                    Some(Request::Hint) => {
                        let advice = self.computer.advise(position);
                        advice.iter().map(|it| tr("play-try", &[("move", &G::write(it))])).collect()
                    }
                    None => {
                        let text = format!("{line:?}");
                        format!("{} {legal}", tr("play-not-a-move", &[("text", &text), ("what", &what)]))
                    }
                },
            };
            writeln!(self.out, "{reply}")?;
        }
    }

    /// The next line, or `None` at the end of input.
    fn read_line(&mut self) -> Result<Option<String>, Failure> {
        self.out.flush()?;
        let mut bytes = Vec::new();
        let read = self.input.read_until(b'\n', &mut bytes);
        read.map_err(|error| Problem::new(tr("play-unreadable", &[("error", &error)])))?;
        let line = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned();
        // A terminal has shown the line already.
        if bytes.is_empty() || !std::io::stdin().is_terminal() {
            writeln!(self.out, "{}", line.escape_debug())?;
        }
        Ok((!bytes.is_empty()).then_some(line))
    }

    fn name(&self, player: Player) -> String {
        let name = say(&G::player(player));
        if self.seats.contains(&player) { tr("play-computer", &[("player", &name)]) } else { name }
    }

    fn ending(&self, result: Value, next: Player) -> String {
        let id = match result {
            Value::Draw => "play-drawn",
            Value::HalfWin | Value::HalfLoss => "play-half-won",
            Value::Win | Value::Loss => "play-won",
        };
        tr(id, &[("player", &self.name(if result.is_win() { next } else { next.other() }))])
    }
}

/// What a person can type in place of a move.
#[derive(Clone, Copy)]
enum Request {
    Hint,
    Moves,
    Quit,
}

impl Request {
    const ALL: [Self; 3] = [Self::Hint, Self::Moves, Self::Quit];

    /// The message that lists its words, parted by commas.
    fn id(self) -> &'static str {
        ["play-word-hint", "play-word-moves", "play-word-quit"][self as usize]
    }

    /// The word that the dialogue prints.
    fn word(self) -> String {
        tr(self.id(), &[]).split(',').take(1).collect()
    }

    /// The English words work in every language, so that a script does.
    fn typed(line: &str) -> Option<Self> {
        // Lower case makes i of the capital of ı, and i with a second dot of İ.
        let fold = |word: &str| word.trim().to_lowercase().replace('ı', "i").replace('\u{307}', "");
        let english = Words::new(FALLBACK, &[]);
        Self::ALL.into_iter().find(|request| {
            let lists = [tr(request.id(), &[]), english.get(request.id(), &[])];
            lists.iter().flat_map(|list| list.split(',')).any(|word| fold(word) == fold(line))
        })
    }
}
