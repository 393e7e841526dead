use std::io::{BufRead, IsTerminal, Write};

use tefter::games::{Player, Value};

use super::{Computer, Playable};
use crate::cli::Failure;
use crate::notebook::Problem;

/// One game, as a dialogue.
pub struct Session<'a, G: Playable> {
    pub game: &'a G,
    pub computer: Computer<'a, G>,
    /// The players that the computer is.
    pub seats: &'a [Player],
    pub input: &'a mut dyn BufRead,
    pub out: &'a mut dyn Write,
}

impl<G: Playable> Session<'_, G> {
    pub fn run(&mut self) -> Result<(), Failure> {
        if self.seats.len() < 2 {
            writeln!(self.out, "Type {}. You can also type hint, moves or quit.", G::MOVE)?;
        }
        let (mut position, mut turn) = (self.game.start(), Player::First);
        loop {
            writeln!(self.out, "\n{}\n", self.game.picture(&position))?;
            if self.game.moves(&position).is_empty() {
                return Ok(writeln!(self.out, "{}", self.ending(self.game.result(&position), turn))?);
            }
            let is_computer = self.seats.contains(&turn);
            let choice =
                if is_computer { self.computer.choose(&position) } else { self.ask(&position, turn)? };
            let Some(choice) = choice else {
                return Ok(writeln!(self.out, "The game was left unfinished.")?);
            };
            if is_computer {
                writeln!(self.out, "{} plays {}.", self.name(turn), G::name(&choice))?;
            }
            turn = if self.game.moves_again(&position, &choice) { turn } else { turn.other() };
            position = self.game.after(&position, &choice);
        }
    }

    /// Asks until it gets a legal move, or the person leaves.
    fn ask(&mut self, position: &G::Position, turn: Player) -> Result<Option<G::Move>, Failure> {
        let legal: Vec<String> = self.game.moves(position).iter().map(G::name).collect();
        let legal = format!("The legal moves are {}.", legal.join(", "));
        loop {
            write!(self.out, "{}> ", self.name(turn))?;
            let Some(line) = self.read_line()? else { return Ok(None) };
            let reply = match line.to_lowercase().as_str() {
                "" => continue,
                "q" | "quit" | "exit" => return Ok(None),
                "?" | "help" | "moves" => format!("Type {}. {legal}", G::MOVE),
                "hint" => {
                    self.computer.advise(position).iter().map(|it| format!("Try {}.", G::name(it))).collect()
                }
                text => match G::read(position, text)
                    .map(|choice| (self.game.play(position, &choice), choice))
                {
                    Some((Ok(_), choice)) => return Ok(Some(choice)),
                    Some((Err(illegal), _)) => format!("{line} is not legal: {}. {legal}", illegal.reason()),
                    None => format!("{line:?} is not a move: type {}. {legal}", G::MOVE),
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
        read.map_err(|error| Problem::new(format!("cannot read your move: {error}")))?;
        let line = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned();
        // A terminal has shown the line already.
        if bytes.is_empty() || !std::io::stdin().is_terminal() {
            writeln!(self.out, "{}", line.escape_debug())?;
        }
        Ok((!bytes.is_empty()).then_some(line))
    }

    fn name(&self, player: Player) -> String {
        let computer = if self.seats.contains(&player) { " (computer)" } else { "" };
        format!("{}{computer}", G::PLAYERS[player as usize])
    }

    fn ending(&self, result: Value, next: Player) -> String {
        let winner = self.name(if result.is_win() { next } else { next.other() });
        match result {
            Value::Draw => "The game is a draw.".to_owned(),
            Value::HalfWin | Value::HalfLoss => format!("{winner} wins by half a point."),
            Value::Win | Value::Loss => format!("{winner} wins."),
        }
    }
}
