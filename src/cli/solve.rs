//! `nimbot solve`.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::{BudgetArgs, Exit, PositionArgs, output, print_json};
use crate::{
    engine::{Move, Nimber, Player, Position, Solution, SolveError, Tables, Unknown},
    text::{Locale, describe, tr},
};

/// Each move in JSON repeats every heap, so a long position lists fewer moves: its answer stays near its own size.
const MOST_HEAPS_IN_MOVES: usize = 100_000;

// `explain` takes these too.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub position: PositionArgs,
    #[command(flatten)]
    pub budget: BudgetArgs,
    /// Print one line of JSON
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: &Args) -> Result<(), Exit> {
    let position = args.position.parse()?;
    let mut tables = Tables::new();
    let verdict = match args.budget.run(|budget| tables.solve(&position, budget)) {
        Ok(solution) => Ok(solution),
        Err(SolveError::Unknown(unknown)) => Err(unknown),
        Err(mistake) => return Err(mistake.into()),
    };
    if args.json {
        print_json(&Answer::new(&position, &verdict))?;
    } else {
        output(|out| write_text(out, &position, &verdict))?;
    }
    verdict.map(drop).map_err(|_| Exit::Unknown(None))
}

fn write_text(out: &mut dyn Write, position: &Position, verdict: &Result<Solution, Unknown>) -> io::Result<()> {
    let (locale, rules) = (Locale::ENGLISH, position.rules());
    writeln!(out, "{}", tr!(locale, "verdict-heaps", heaps = describe::heaps(locale, position.heaps())))?;
    let (name, moves) = (describe::name(locale, rules), describe::legal_moves(locale, rules));
    writeln!(out, "{name}. {moves} {}\n", describe::goal(locale, rules))?;
    let solution = match verdict {
        Ok(solution) => solution,
        Err(unknown) => return writeln!(out, "{}", describe::unknown(locale, unknown)),
    };
    writeln!(out, "{}", describe::winner(locale, solution.winner))?;
    let heading = match (solution.winner, solution.winning_moves.is_empty(), solution.more_moves) {
        (Player::Second, ..) => "verdict-no-winning-move",
        (Player::First, true, _) => "verdict-won-without-move",
        (Player::First, false, true) => "verdict-some-winning-moves",
        (Player::First, false, false) => "verdict-winning-moves",
    };
    writeln!(out, "{}", tr!(locale, heading))?;
    for winning in &solution.winning_moves {
        writeln!(out, "  {}", describe::move_text(locale, winning))?;
    }
    if let Some(value) = solution.grundy {
        writeln!(out, "{}", tr!(locale, "verdict-grundy", value = value.0))?;
    }
    writeln!(out, "{}", describe::basis_in(locale, rules, &solution.basis))?;
    describe::namesake(locale, rules).map_or(Ok(()), |line| writeln!(out, "{line}"))
}

#[derive(Serialize)]
struct Answer<'a> {
    rules: String,
    misere: bool,
    heaps: &'a [u64],
    winner: &'static str,
    grundy: Option<Nimber>,
    basis: &'static str,
    winning_moves: Vec<WinningMove<'a>>,
    more_moves: bool,
    /// Only with an unknown winner: how far the work got.
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
}

#[derive(Serialize)]
struct WinningMove<'a> {
    text: String,
    #[serde(serialize_with = "heaps_after")]
    after: (&'a Position, &'a Move),
}

fn heaps_after<S: Serializer>((position, played): &(&Position, &Move), serializer: S) -> Result<S::Ok, S::Error> {
    position.heaps_after(played).serialize(serializer)
}

impl<'a> Answer<'a> {
    fn new(position: &'a Position, verdict: &'a Result<Solution, Unknown>) -> Self {
        let solution = verdict.as_ref().ok();
        let moves = solution.map_or(&[][..], |solution| &solution.winning_moves);
        let shown = &moves[..moves.len().min((MOST_HEAPS_IN_MOVES / position.heaps().len()).max(1))];
        let describe_move =
            |played| WinningMove { text: describe::move_text(Locale::ENGLISH, played), after: (position, played) };
        Self {
            rules: position.rules().to_string(),
            misere: position.rules().misere_option(),
            heaps: position.heaps(),
            winner: match solution.map(|solution| solution.winner) {
                Some(Player::First) => "first",
                Some(Player::Second) => "second",
                None => "unknown",
            },
            grundy: solution.and_then(|solution| solution.grundy),
            basis: verdict.as_ref().map_or_else(Unknown::method, |solution| solution.basis.name()),
            winning_moves: shown.iter().map(describe_move).collect(),
            more_moves: solution.is_none_or(|solution| solution.more_moves || shown.len() < moves.len()),
            note: verdict.as_ref().err().map(|unknown| describe::unknown(Locale::ENGLISH, unknown)),
        }
    }
}
