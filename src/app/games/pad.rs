//! The controls that make a move: buttons where they fit, then menus, then a form.

use super::{
    GameAction,
    names::{count_after, heap_name},
};
use crate::{
    app::{
        Button, Choice, Menu, Message, Style,
        id::ControlId,
        reply::{BUTTONS_IN_ROW, MENU_LENGTH},
    },
    engine::{
        Budget, Move, On, Position, SolveError,
        variant::{Board, Several},
    },
    game::Game,
    text::{Locale, describe, tr},
};

/// Discord allows five rows, and the last is for Hint, Undo and Resign.
const ROWS: usize = 4;
/// More buttons than this fill a phone's screen, unless each is a heap's only move.
const BUTTONS: usize = 15;
/// The same for the long labels of splits and of moves on several heaps.
const WIDE_BUTTONS: usize = 10;
/// What a button's id has room for, beside the game and the number of the move.
const LONGEST_CODE: usize = 64;

/// The moves on one heap, or with `None` those on several at once.
pub struct Group {
    heap: Option<usize>,
    /// Cut short just past the length of a menu.
    moves: Vec<Move>,
}

impl Group {
    fn fits_menu(&self) -> bool {
        self.moves.len() <= MENU_LENGTH
    }
}

fn spans_heaps(position: &Position) -> bool {
    position.rules().shape().several != Several::Never
}

/// Whether the moves on a heap can be offered as a menu.
pub fn has_menu(position: &Position, groups: &[Group], heap: usize) -> bool {
    !spans_heaps(position) && groups.iter().any(|group| group.heap == Some(heap) && group.fits_menu())
}

/// As many of the moves as the controls could show.
pub fn groups(position: &Position, budget: &Budget) -> Result<Vec<Group>, SolveError> {
    let heaps = 0..position.heaps().len();
    let mut groups: Vec<_> = if spans_heaps(position) {
        let mut groups: Vec<_> = heaps.map(Some).chain([None]).map(|heap| Group { heap, moves: Vec::new() }).collect();
        // If this leaves any out, some group is too long for a menu or there are too many groups.
        for played in position.moves_within(ROWS * MENU_LENGTH + 1, budget)? {
            let index = if let On::Heap(heap) = played.on() { heap } else { groups.len() - 1 };
            groups[index].moves.push(played);
        }
        groups
    } else {
        let on = |heap| Ok(Group { heap: Some(heap), moves: position.moves_on(heap, MENU_LENGTH + 1, budget)? });
        heaps.map(on).collect::<Result<_, SolveError>>()?
    };
    groups.retain(|group| !group.moves.is_empty());
    Ok(groups)
}

/// Adds at most four rows, of which the first makes or starts a move.
pub fn add(message: Message, locale: Locale, game: &Game, groups: &[Group], focus: Option<usize>) -> Message {
    let (position, spans) = (game.position(), spans_heaps(game.position()));
    let controls = MoveControls { locale, game, position };
    let add_menu = |message: Message, group| message.menu(controls.menu(group));
    let (short, long): (Vec<_>, Vec<_>) = groups.iter().partition(|group| group.fits_menu());
    let total: usize = groups.iter().map(|group| group.moves.len()).sum();

    // The moves of a live position can be too far apart to list.
    if groups.is_empty() || !fit_ids(groups.iter().flat_map(|group| &group.moves)) {
        return message.buttons([controls.form_button(None)]);
    }
    let most_buttons = if spans || position.rules().names_results() && groups.len() > 1 {
        WIDE_BUTTONS
    } else if total == groups.len() {
        ROWS * BUTTONS_IN_ROW
    } else {
        BUTTONS
    };
    if total <= most_buttons {
        return controls.add_buttons(message, groups, total);
    }
    if groups.len() <= ROWS && (long.is_empty() || !spans) {
        let forms = long.into_iter().map(|group| controls.form_button(group.heap));
        return short.into_iter().fold(message.buttons(forms), add_menu);
    }
    if total <= MENU_LENGTH {
        let all = choices(locale, groups.iter().flat_map(|group| &group.moves));
        return message.menu(Menu::new(GameAction::MoveMenu(0).on(game).id(), tr!(locale, "pad-choose-move"), all));
    }
    if groups.len() <= MENU_LENGTH && !spans {
        let focused = short.into_iter().filter(|group| group.heap == focus);
        let form = long.into_iter().filter(|group| group.heap == focus).map(|group| controls.form_button(group.heap));
        return focused.fold(message.buttons(form), add_menu).menu(controls.heap_menu(groups));
    }
    message.buttons([controls.form_button(None)])
}

/// Whether each move's code fits a control. One that makes eight huge heaps may not.
pub fn fit_ids<'a>(mut moves: impl Iterator<Item = &'a Move>) -> bool {
    moves.all(|played| played.code().len() <= LONGEST_CODE)
}

/// Moves as the entries of a menu.
pub fn choices<'a>(locale: Locale, moves: impl Iterator<Item = &'a Move>) -> Vec<Choice> {
    moves.map(|played| Choice { label: describe::move_text(locale, played), value: played.code() }).collect()
}

struct MoveControls<'a> {
    locale: Locale,
    game: &'a Game,
    position: &'a Position,
}

impl MoveControls<'_> {
    /// Each heap begins a row where there is room. Rows wrap on a phone, so neighbouring heaps differ in colour too.
    fn add_buttons(&self, message: Message, groups: &[Group], total: usize) -> Message {
        let one_each = total == groups.len();
        let styles = [Style::Primary, if one_each { Style::Primary } else { Style::Success }].into_iter().cycle();
        let by_heap = groups.iter().zip(styles).map(|(group, style)| {
            let button = move |played: &Move| {
                GameAction::Move(played.code()).on(self.game).button(self.label(played)).style(style)
            };
            group.moves.iter().map(button)
        });
        let rows: usize = groups.iter().map(|group| group.moves.len().div_ceil(BUTTONS_IN_ROW)).sum();
        if rows <= ROWS && !one_each && total > BUTTONS_IN_ROW {
            by_heap.fold(message, Message::buttons)
        } else {
            message.buttons(by_heap.flatten())
        }
    }

    /// Short enough for several to share a line on a phone.
    fn label(&self, played: &Move) -> String {
        let board = self.position.rules().shape().board;
        match (count_after(self.game, played), played.amount()) {
            (Some(count), _) => tr!(self.locale, "pad-count-to", count = count),
            (_, Some(amount)) if board == Board::Grid && played.on() == On::Several(None) => {
                tr!(self.locale, "pad-take-from-both", amount = amount)
            }
            _ => self.locale.say(&played.label(self.position.heaps().len(), self.position.rules().names_results())),
        }
    }

    fn menu(&self, group: &Group) -> Menu {
        let placeholder = match group.heap {
            Some(heap) => tr!(self.locale, "pad-choose-move-on", heap = heap_name(self.locale, self.position, heap)),
            None => tr!(self.locale, "pad-choose-move-on-several"),
        };
        let control = GameAction::MoveMenu(group.heap.map_or(0, |heap| heap + 1)).on(self.game);
        Menu::new(control.id(), placeholder, choices(self.locale, group.moves.iter()))
    }

    fn heap_menu(&self, groups: &[Group]) -> Menu {
        let choice =
            |heap: usize| Choice { label: heap_name(self.locale, self.position, heap), value: heap.to_string() };
        let choices = groups.iter().filter_map(|group| group.heap).map(choice).collect();
        Menu::new(GameAction::HeapMenu.on(self.game).id(), tr!(self.locale, "pad-choose-heap"), choices)
    }

    fn form_button(&self, heap: Option<usize>) -> Button {
        let label = match heap.filter(|_| self.position.heaps().len() > 1) {
            Some(heap) if self.position.rules().shape().board == Board::Stairs => {
                tr!(self.locale, "pad-type-move-on-stair", heap = heap + 1)
            }
            Some(heap) => tr!(self.locale, "pad-type-move-on", heap = heap + 1),
            None => tr!(self.locale, "pad-type-move"),
        };
        GameAction::OpenForm(heap).on(self.game).button(label).style(Style::Primary)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{
        app::Row,
        game::{
            History, Level, Side,
            state::tests::{ANN, sample},
        },
    };

    /// Each row as its number of buttons, or as minus the length of its menu.
    fn layout(heaps: &str, rules: &str, focus: Option<usize>) -> Vec<isize> {
        let model = sample(u64::MAX, Side::Person(ANN), Side::Bot(Level::Easy));
        let start = Position::parse(heaps, rules, false).unwrap();
        let game = Game::new(model.id, model.terms.clone(), History::new(start), model.host(), model.guest());
        let groups = groups(game.position(), &Budget::default()).unwrap();
        let rows = add(Message::default(), Locale::ENGLISH, &game, &groups, focus).rows;
        let mut ids = HashSet::new();
        let mut check = |id: &String| assert!(id.len() <= 100 && ids.insert(id.clone()), "{id}");
        let size = |row: &Row| match row {
            Row::Buttons(buttons) => buttons.iter().map(|button| check(&button.custom_id)).count().cast_signed(),
            Row::Menu(menu) => {
                check(&menu.custom_id);
                -menu.choices.len().cast_signed()
            }
        };
        rows.iter().map(size).collect()
    }

    #[test]
    fn buttons_give_way_to_menus_and_menus_to_a_form() {
        assert_eq!(layout("3 4 5", "nim", None), [3, 4, 5]);
        assert_eq!(layout("1 0 2", "nim", None), [3]);
        assert_eq!(layout("10^18", "1..3", None), [3]);
        assert_eq!(layout("6 7 25", "nim", None), [-6, -7, -25]);
        assert_eq!(layout("2 6 7", "nim", None), [5, 5, 5]);
        assert_eq!(layout("3 4 5 6 7", "nim", None), [-25]);
        assert_eq!(layout("3 26 10^18", "nim", None), [2, -3]);
        assert_eq!(layout("6 7 8 9 99", "nim", None), [-5]);
        assert_eq!(layout("6 7 8 9 99", "nim", Some(1)), [-7, -5]);
        assert_eq!(layout("6 7 8 9 99", "nim", Some(4)), [1, -5]);
    }

    #[test]
    fn each_family_has_controls_that_suit_it() {
        assert_eq!(layout("12", "kayles", None), [5, 5, 2]);
        assert_eq!(layout("8 13", "wythoff", None), [-8, -13, -8]);
        assert_eq!(layout("30 40", "wythoff", None), [1]);
        assert_eq!(layout("1 2", "moore 2", None), [5]);
        assert_eq!(layout("9 9 9 9", "moore 2", None), [1]);
        assert_eq!(layout("1 2 3", "merge two heaps", None), [4]);
        assert_eq!(layout("10^18", "n -> n / k where 2 <= k <= 9", None), [5, 3]);
        assert_eq!(layout("10^18", "split into 2, 4, 5 or 8 equal heaps", None), [1]);
        assert_eq!(layout("9 2 0 4", "staircase", None), [2, 4]);
        assert_eq!(layout("1 2 3 4 5 6 7 8 9 10 11 12", "leetcode 2029", None), [5, 5, 2]);
    }
}
