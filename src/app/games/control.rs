//! The ids of the controls of games and events.

use crate::{
    app::{
        Button,
        id::{ControlId, id},
    },
    game::{EventId, Game, GameId},
    text::{Locale, tr},
};

id! {
    /// A button, menu or form of one game, as it stood at one step.
    pub struct GameControl = "game" { game: GameId, step: u32, action: GameAction }
}

id! {
    pub enum GameAction {
        Move(code: String) = "move",
        /// A menu of move codes. The number tells a board's menus apart.
        MoveMenu(number: usize) = "moves",
        /// A private menu of the moves that fit what was typed.
        Clarify = "clarify",
        /// A menu of heaps, for a board with too many to list every move.
        HeapMenu = "heaps",
        /// Opens the form for a move on one heap, or with `None` on several.
        OpenForm(heap: Option<usize>) = "open",
        Form(heap: Option<usize>) = "form",
        Hint = "hint",
        Undo = "undo",
        /// Asks first. The next two are the answers.
        Resign = "resign",
        Concede = "concede",
        PlayOn = "stay",
        /// Takes the other side of a lost start.
        Swap = "swap",
        /// Turns pings on one's turn on or off.
        Ping = "ping",
        Show = "show",
        Accept = "accept",
        CallOff = "off",
        /// Of a match, its first game.
        Review = "review",
        ReviewSecond = "review2",
        /// Plays on from just before a move.
        Retry(from: MoveOf) = "retry",
        Next(kind: NextGame) = "",
        /// Resigns, and sets up the game that is stored under this name.
        Replace(name: String) = "replace",
    }
}

id! {
    /// The ways to go on from a finished game.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub enum NextGame {
        /// The same start, with the other side opening.
        Rematch = "rematch",
        /// The same start and seats, a level down.
        Easier = "easier",
        NewStart = "fresh",
    }
}

id! {
    /// Both count from 1.
    pub struct MoveOf { game: usize, number: usize }
}

id! { pub struct EventControl = "event" { event: EventId, action: EventAction } }

id! {
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub enum EventAction {
        Join = "join",
        Leave = "leave",
        Start = "start",
        /// Posts the board of the presser's match.
        OwnGame = "game",
        /// Makes the round in hand the last.
        LastRound = "last",
        Close = "close",
        /// Begins a try at an assignment, or shows the one in progress.
        Try = "try",
        Roster = "roster",
    }
}

impl EventAction {
    pub fn button(self, event: EventId, locale: Locale, label: &str) -> Button {
        EventControl { event, action: self }.button(tr!(locale, label))
    }
}

impl GameAction {
    pub fn button(self, game: &Game, locale: Locale, label: &str) -> Button {
        self.on(game).button(tr!(locale, label))
    }

    pub fn on(self, game: &Game) -> GameControl {
        GameControl { game: game.id, step: game.step(), action: self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::id::IdPart;

    #[test]
    fn a_malformed_id_is_not_understood() {
        for id in ["", "ff", "ff:3", "ff:3:dance", "zz:3:hint", "ff:-1:hint", "ff:3:hint:1", "ff:3:open:x"] {
            assert!(GameControl::read(id).is_none(), "{id}");
        }
    }
}
