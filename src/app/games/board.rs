//! A game as a message. The text alone is enough to play from.

use super::{
    EventAction, GameAction, NextGame, challenge, lines,
    names::{count_target, level_name, side_name},
    pad, result,
};
use crate::{
    app::{Button, File, Message, Style, fit, guide_id::GuideButton, id::ControlId},
    game::{Game, MINUTE, Millis, Occasion, Outcome, Phase, Side},
    render,
    text::{Locale, describe, markup, tr},
};

/// From this time for a move, players may well look away.
const SLOW: Millis = 5 * MINUTE;
/// Holds a `/solve` line that is too long for its board.
const SOLVE_FILE: &str = "solve.txt";

/// The board in its own language. A live one offers `moves`; where not all fit, those on the heap in `focus`.
pub fn message(game: &Game, moves: &[pad::Group], focus: Option<usize>, with_picture: bool) -> Message {
    let locale = Locale::from_tag(&game.terms.language);
    let message = match game.phase() {
        Phase::Offered => challenge::message(locale, game),
        Phase::Live => {
            let message = position(locale, game, turn(locale, game), with_picture);
            pad::add(message, locale, game, moves, focus).buttons(live_buttons(locale, game))
        }
        Phase::Over(Outcome::Won { .. }) => {
            position(locale, game, result::lines(locale, game), with_picture).buttons(finished_buttons(locale, game))
        }
        Phase::Over(outcome) => Message::new(result::unplayed(locale, game, outcome)),
    };
    message.private(game.terms.private)
}

pub fn title(locale: Locale, game: &Game) -> String {
    let guest = match game.guest() {
        Side::Bot(level) => tr!(locale, "side-bot-at-level", level = level_name(locale, level)),
        side => side_name(locale, side),
    };
    let (rules, host) = (describe::name(locale, game.history().start().rules()), side_name(locale, game.host()));
    let title =
        tr!(locale, "board-title", game = rules, host = host, guest = guest, status = lines::status(locale, game));
    match game.terms.occasion {
        Some(Occasion::Tournament { round, .. }) => tr!(locale, "board-title-in-round", title = title, round = round),
        _ => title,
    }
}

fn position(locale: Locale, game: &Game, state: Vec<String>, with_picture: bool) -> Message {
    let (history, position) = (game.history(), game.position());
    let mut text = vec![title(locale, game), lines::rules(locale, position.rules())];
    if game.is_match() && !game.is_over() {
        let first = game.first_game().and_then(|first| result::in_match(locale, &first, 1));
        text.push(first.map_or_else(|| tr!(locale, "match-first"), |first| tr!(locale, "match-second", first = first)));
    }
    text.push(String::new());
    let recent = &history.moves()[history.moves().len().saturating_sub(2)..];
    for (number, played) in (history.count() + 1 - recent.len()..).zip(recent) {
        text.push(lines::numbered_move(locale, game, number, played));
    }
    if let (Some(target), &[left]) = (count_target(game), position.heaps()) {
        text.push(tr!(locale, "board-count", count = target - left, target = target));
    }
    text.push(lines::heaps(locale, game));
    text.extend(state);

    let mut message = Message::new(text.join("\n"));
    if with_picture {
        let png = render::board(history.start(), position, recent.last());
        let alt = render::board_alt(locale, history.start(), position, recent.last());
        message = message.file(File::picture("board.png", png, alt));
    }
    let Some((id, line)) = solve_line(game) else { return message };
    let offer = |line: &str| format!("\n-# {}", tr!(locale, id, line = markup::code(line)));
    if fit::length(&message.text) + fit::length(&offer(&line)) <= fit::CONTENT {
        message.text.push_str(&offer(&line));
        return message;
    }
    message.text.push_str(&offer(SOLVE_FILE));
    message.file(File::text(SOLVE_FILE, line))
}

/// The command that asks about the game, after the id of the words that offer it.
fn solve_line(game: &Game) -> Option<(&'static str, String)> {
    let (id, asked) = match game.phase() {
        _ if game.terms.event().is_some() || game.is_rated() && game.level().is_none() => return None,
        Phase::Live if game.is_rated() => ("board-solve-rated", game.position()),
        Phase::Live => ("board-solve", game.position()),
        _ => ("board-solve-start", game.history().start()),
    };
    Some((id, describe::solve_line(asked)))
}

fn turn(locale: Locale, game: &Game) -> Vec<String> {
    let id = if game.is_team() { "board-turn-team" } else { "board-turn" };
    let (player, deadline) = (side_name(locale, game.side(game.history().to_move())), markup::countdown(game.deadline));
    let lost = game.can_swap().then(|| tr!(locale, "board-lost-start"));
    [tr!(locale, id, player = player, deadline = deadline)].into_iter().chain(lost).collect()
}

fn live_buttons(locale: Locale, game: &Game) -> Vec<Button> {
    let button = |action: GameAction, label| action.button(game, locale, label);
    let mut buttons = Vec::new();
    if game.can_swap() {
        buttons.push(button(GameAction::Swap, "game-button-swap").style(Style::Success));
    }
    if game.level().is_some() && !game.terms.is_assignment() {
        buttons.push(button(GameAction::Hint, "game-button-hint"));
        buttons.push(button(GameAction::Undo, "game-button-undo").disabled(!game.can_undo()));
    }
    if game.level().is_none() && !game.terms.out_of_reach && game.terms.clock.unwrap_or(game.allowance()) >= SLOW {
        buttons.push(button(GameAction::Ping, "game-button-ping"));
    }
    buttons.push(button(GameAction::Resign, "game-button-resign").style(Style::Danger));
    buttons
}

fn finished_buttons(locale: Locale, game: &Game) -> Vec<Button> {
    let button = |action: GameAction, label| action.button(game, locale, label);
    let (review, has_won) = (button(GameAction::Review, "game-button-review"), game.winner() == Some(game.terms.host));
    let mut buttons = match game.terms.occasion {
        Some(Occasion::Tournament { .. }) => return vec![review],
        // A review would give the answer away.
        Some(Occasion::Assignment(event)) => {
            let again = EventAction::Try.button(event, locale, "assignment-button-again").style(Style::Primary);
            return (!has_won).then_some(again).into_iter().collect();
        }
        Some(Occasion::Lesson(number)) => {
            let next = GuideButton::Tour(number + 1).button(tr!(locale, "tour-next"));
            let again = button(GameAction::Next(NextGame::Rematch), "tour-again");
            let [first, second] = if has_won { [next, again] } else { [again, next] };
            vec![first.style(Style::Primary), second, review]
        }
        None => vec![button(GameAction::Next(NextGame::Rematch), "game-button-rematch").style(Style::Primary), review],
    };
    if let Some(level) = result::easier_level(game) {
        let label = tr!(locale, "game-button-easier", level = level_name(locale, level));
        buttons.push(GameAction::Next(NextGame::Easier).on(game).button(label).style(Style::Success));
    }
    if game.terms.chosen_start && count_target(game).is_none() {
        buttons.push(button(GameAction::Next(NextGame::NewStart), "game-button-fresh"));
    }
    buttons
}
