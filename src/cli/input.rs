//! The arguments that name rules and heaps, and the files that they may point to.

use std::{
    fs::File,
    io::{self, IsTerminal, Read, Write},
    path::{Path, PathBuf},
};

use clap::{Args, ValueHint};

use super::{BudgetArgs, Exit, print};
use crate::{
    engine::{self, Position, Rules, judge},
    game,
    text::{self, Locale, judge::Surface, markup::code, tr},
};

const FILE_LIMIT_MIB: u64 = 256;

#[derive(Args)]
pub struct RulesArgs {
    /// What a move may do, such as "take 1,3,4" or kayles; random invents a rule [default: nim]
    #[arg(long, value_name = "RULES", default_value = "", hide_default_value = true)]
    pub rules: String,
    /// Whoever makes the last move loses
    #[arg(long)]
    pub misere: bool,
}

impl RulesArgs {
    pub fn parse(&self) -> Result<Rules, Exit> {
        Ok(Rules::parse(&self.rules, self.misere)?)
    }

    /// Puts an invented rule in the place of `random`, and says which.
    pub fn invent(&mut self) -> Result<(), Exit> {
        if game::asks_for_invention(&self.rules) {
            let rules = BudgetArgs::PRELUDE.run(|budget| game::invent(self.misere, fastrand::u64(..), budget))?;
            self.rules = rules.ok_or_else(|| Exit::Unknown(Some(tr!(Locale::ENGLISH, "random-none"))))?.to_string();
            note(&tr!(Locale::ENGLISH, "random-invented", rules = code(&self.rules)));
        }
        Ok(())
    }

    /// Says how the rules were read, where that is not plain: after an answer for people, or beside one for programs.
    pub fn remark(&self, is_for_programs: bool) -> Result<(), Exit> {
        let lines = text::remarks::about_rules(Locale::ENGLISH, &self.rules, self.misere);
        if is_for_programs {
            lines.iter().map(String::as_str).for_each(note);
            return Ok(());
        }
        lines.iter().try_for_each(print)
    }
}

#[derive(Args)]
pub struct PositionArgs {
    /// The heap sizes, such as 3 4 5 or 10^18; - reads them from standard input
    heaps: Vec<String>,
    /// Read the heap sizes from a file; - is standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "heaps")]
    file: Option<PathBuf>,
    #[command(flatten)]
    pub rules: RulesArgs,
}

impl PositionArgs {
    pub fn parse(&self) -> Result<Position, Exit> {
        self.parse_with_text().map(|(position, _)| position)
    }

    /// With the heaps as they were written.
    pub fn parse_with_text(&self) -> Result<(Position, String), Exit> {
        // A typo in the rules should not wait for the end of standard input.
        let rules = self.rules.parse()?;
        let file = self.file.as_deref().or_else(|| (self.heaps == ["-"]).then_some(Path::new("-")));
        let heaps = match file {
            Some(file) => engine::decode(&read(file)?).into_owned(),
            None => self.heaps.join(" "),
        };
        let name = file.filter(|&file| file != "-").map(Path::to_string_lossy).unwrap_or_default();
        let words = |contest: &_| text::judge::contest(Locale::ENGLISH, contest, &rules, Surface::Shell(&name));
        let contest = judge::recognise(&heaps);
        if let Some(contest) = contest.as_ref().filter(|contest| contest.is_certain) {
            return Err(Exit::BadInput(words(contest)));
        }
        let position = Position::parse(&heaps, &self.rules.rules, self.rules.misere);
        // Where the rows are no position of this game, the note may say why.
        if let Some(contest) = &contest {
            note(&words(contest));
        }
        Ok((position?, heaps))
    }
}

/// Writes to standard error, which may be closed.
pub fn note(text: &str) {
    writeln!(io::stderr(), "nimbot: {text}").ok();
}

/// The whole of a file, or of standard input for `-`.
pub fn read(path: &Path) -> Result<Vec<u8>, Exit> {
    let limit = FILE_LIMIT_MIB << 20;
    let from_stdin = path == Path::new("-");
    let name = if from_stdin { "Standard input".to_owned() } else { path.display().to_string() };
    let unreadable = |error: io::Error| Exit::BadInput(format!("{name} could not be read: {error}."));
    let too_large = || Exit::BadInput(format!("{name} is too large: the limit is {FILE_LIMIT_MIB} MiB."));

    let mut bytes = Vec::new();
    if from_stdin {
        if io::stdin().is_terminal() {
            writeln!(io::stderr(), "Reading from the terminal; Ctrl-D ends the input.").ok();
        }
        io::stdin().lock().take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    } else {
        let file = File::open(path).map_err(unreadable)?;
        let size = file.metadata().map_err(unreadable)?.len();
        if size > limit {
            return Err(too_large());
        }
        bytes.reserve(size as usize + 1);
        file.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    }
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}
