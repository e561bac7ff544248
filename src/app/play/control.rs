//! The ids of a game's controls, `GAME:STEP:VERB`, and the short codes in which they name moves.

use std::{fmt, str::FromStr};

use super::{review, setup, turn};
use crate::{
    app::{Context, Control, Error, Reply, UnknownControl, refusal},
    engine::{Cut, Move, Position},
    game::{Game, GameId},
};

/// A button, menu or form of one game, as it stood at one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameControl {
    pub(super) game: GameId,
    pub(super) step: u32,
    pub(super) verb: Verb,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    /// A button for the move with this code.
    Move(String),
    /// A menu of move codes. The number tells a board's menus apart.
    MoveMenu(usize),
    /// A private menu of the moves that fit what was typed.
    Clarify,
    /// A menu of heaps, for a board with too many to list every move.
    HeapMenu,
    /// Opens the form for a move on one heap, or with `None` on several.
    OpenForm(Option<usize>),
    Form(Option<usize>),
    Hint,
    Undo,
    Resign,
    Show,
    Accept,
    CallOff,
    Rematch,
    /// The same kind of game from another start.
    Fresh,
    Easier,
    Review,
    /// Resigns, and sets up the game that is stored under this name.
    Replace(String),
}

/// The verbs that take no argument, and their names.
const PLAIN: [(Verb, &str); 14] = [
    (Verb::Clarify, "clarify"),
    (Verb::HeapMenu, "heaps"),
    (Verb::OpenForm(None), "open"),
    (Verb::Form(None), "form"),
    (Verb::Hint, "hint"),
    (Verb::Undo, "undo"),
    (Verb::Resign, "resign"),
    (Verb::Show, "show"),
    (Verb::Accept, "accept"),
    (Verb::CallOff, "off"),
    (Verb::Rematch, "rematch"),
    (Verb::Fresh, "fresh"),
    (Verb::Easier, "easier"),
    (Verb::Review, "review"),
];

impl Verb {
    pub fn on(self, game: &Game) -> GameControl {
        GameControl { game: game.id, step: game.step(), verb: self }
    }
}

impl From<GameControl> for Control {
    fn from(control: GameControl) -> Self {
        Self::Game(control)
    }
}

impl fmt::Display for GameControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}:{}:", self.game.0, self.step)?;
        match &self.verb {
            Verb::Move(code) => write!(f, "move:{code}"),
            Verb::MoveMenu(number) => write!(f, "moves:{number}"),
            Verb::OpenForm(Some(heap)) => write!(f, "open:{heap}"),
            Verb::Form(Some(heap)) => write!(f, "form:{heap}"),
            Verb::Replace(name) => write!(f, "replace:{name}"),
            plain => f.write_str(PLAIN.iter().find(|(verb, _)| verb == plain).ok_or(fmt::Error)?.1),
        }
    }
}

impl FromStr for GameControl {
    type Err = UnknownControl;

    fn from_str(id: &str) -> Result<Self, UnknownControl> {
        let mut parts = id.splitn(4, ':');
        let mut part = || parts.next().ok_or(UnknownControl);
        let (game, step) = (GameId(u64::from_str_radix(part()?, 16)?), part()?.parse()?);
        let verb = match (part()?, part()) {
            ("move", Ok(code)) => Verb::Move(code.to_owned()),
            ("moves", Ok(number)) => Verb::MoveMenu(number.parse()?),
            ("open", Ok(heap)) => Verb::OpenForm(Some(heap.parse()?)),
            ("form", Ok(heap)) => Verb::Form(Some(heap.parse()?)),
            ("replace", Ok(name)) => Verb::Replace(name.to_owned()),
            (name, Err(_)) => PLAIN.into_iter().find(|&(_, known)| known == name).ok_or(UnknownControl)?.0,
            _ => return Err(UnknownControl),
        };
        Ok(Self { game, step, verb })
    }
}

impl GameControl {
    /// Whether it begins a game.
    pub(in crate::app) fn begins(&self) -> bool {
        matches!(self.verb, Verb::Accept | Verb::Rematch | Verb::Fresh | Verb::Easier | Verb::Replace(_))
    }

    pub(in crate::app) async fn run(self, cx: &Context) -> Result<Reply, Error> {
        let slot = cx.app.live.find(&cx.app.store, cx.request.channel, self.game).await?;
        let slot = slot.ok_or_else(|| refusal!(cx.locale, "game-gone"))?;
        let (step, picked) = (self.step, cx.picked().unwrap_or_default());
        match self.verb {
            Verb::Move(code) => turn::press(cx, &slot, step, &code).await,
            Verb::MoveMenu(_) => turn::press(cx, &slot, step, picked).await,
            Verb::Clarify => turn::clarify(cx, &slot, step, picked).await,
            Verb::HeapMenu => turn::focus(cx, &slot, step, picked.parse().ok()).await,
            Verb::OpenForm(heap) => turn::focus(cx, &slot, step, heap).await,
            Verb::Form(heap) => turn::submit(cx, &slot, step, heap).await,
            Verb::Hint => turn::hint(cx, &slot, step).await,
            Verb::Undo => turn::act(cx, &slot, Some(step), Game::undo).await,
            Verb::Resign => turn::act(cx, &slot, None, Game::resign).await,
            Verb::Show => turn::show(cx, &slot).await,
            Verb::Accept => turn::act(cx, &slot, None, Game::accept).await,
            Verb::CallOff => turn::act(cx, &slot, None, Game::call_off).await,
            Verb::Rematch => setup::again(cx, &slot, setup::Again::Rematch).await,
            Verb::Fresh => setup::again(cx, &slot, setup::Again::Fresh).await,
            Verb::Easier => setup::again(cx, &slot, setup::Again::Easier).await,
            Verb::Review => review::show(cx, &slot).await,
            Verb::Replace(name) => setup::replace(cx, &slot, &name).await,
        }
    }
}

/// A letter for the kind of move, then each heap's index and what is left of it: `t0.5`, `s2.1.3`.
pub(super) fn encode(played: &Move) -> String {
    let cut = |cut: &Cut| format!("{}.{}", cut.heap, cut.to);
    match played {
        Move::Take(one) => format!("t{}", cut(one)),
        Move::TakeSeveral(cuts) => format!("t{}", cuts.iter().map(cut).collect::<Vec<_>>().join(".")),
        Move::Split { heap, left, right, .. } => format!("s{heap}.{left}.{right}"),
        Move::Lower(one) => format!("l{}", cut(one)),
        Move::Pick { stone, .. } => format!("p{stone}"),
    }
}

/// The move that a code names in `position`, legal or not.
pub fn decode(code: &str, position: &Position) -> Option<Move> {
    let (kind, numbers) = code.split_at_checked(1)?;
    let numbers: Vec<u64> = numbers.split('.').map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let cut = |heap: u64, to| {
        let heap = usize::try_from(heap).ok()?;
        Some(Cut { heap, from: *position.heaps().get(heap)?, to })
    };
    match (kind, &numbers[..]) {
        ("t", &[heap, to]) => cut(heap, to).map(Move::Take),
        ("t", _) => {
            numbers.chunks(2).map(|pair| cut(pair[0], *pair.get(1)?)).collect::<Option<_>>().map(Move::TakeSeveral)
        }
        ("s", &[heap, left, right]) => {
            cut(heap, 0).map(|Cut { heap, from, .. }| Move::Split { heap, from, left, right })
        }
        ("l", &[heap, to]) => cut(heap, to).map(Move::Lower),
        ("p", &[stone]) => cut(stone, 0).map(|Cut { heap, from, .. }| Move::Pick { stone: heap, value: from }),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn released_ids_keep_their_meaning() {
        let ids = [
            ("move:t0.5", Verb::Move("t0.5".into())),
            ("moves:2", Verb::MoveMenu(2)),
            ("open:1", Verb::OpenForm(Some(1))),
        ];
        for (name, verb) in ids.into_iter().chain(PLAIN.map(|(verb, name)| (name, verb))) {
            let (id, control) = (format!("ff:3:{name}"), GameControl { game: GameId(255), step: 3, verb });
            assert_eq!((id.parse(), control.to_string()), (Ok(control), id));
        }
        for id in ["", "ff", "ff:3", "ff:3:dance", "zz:3:hint", "ff:-1:hint", "ff:3:hint:1", "ff:3:open:x"] {
            assert_eq!(id.parse::<GameControl>(), Err(UnknownControl), "{id}");
        }
    }

    #[test]
    fn every_kind_of_move_survives_its_code() {
        for rules in ["nim", "kayles", "moore 3", "staircase", "leetcode 2029"] {
            let position = Position::parse("2 4 5", rules, false).unwrap();
            for played in position.moves(200) {
                assert_eq!(decode(&encode(&played), &position), Some(played));
            }
            for code in ["", "t", "t9.1", "t0.1.2", "é", "s0.1", "p-1"] {
                assert_eq!(decode(code, &position), None, "{code}");
            }
        }
    }
}
