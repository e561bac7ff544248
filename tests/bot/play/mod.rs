//! Live games, played as users play them.

mod against_bot;
mod between_people;
mod boards;
mod controls;
mod described;
mod fair;
mod proved;

use nimbot::engine::{Budget, Move, Position, Tables};

use crate::harness::{Reply, User};

pub fn heaps(board: &Reply) -> String {
    board.line_after("Heaps: ")
}

pub fn is_over(board: &Reply) -> bool {
    board.text().contains("Game over")
}

/// The position that the board's own `/solve` line asks about.
pub fn position(board: &Reply) -> Position {
    let line = board.line_after("/solve heaps:");
    let (line, misere) = line
        .trim_end_matches('`')
        .split_once(" misere:")
        .map_or((line.trim_end_matches('`'), false), |(line, _)| (line, true));
    let (heaps, rules) = line.split_once(" rules:").unwrap_or((line, ""));
    Position::parse(heaps, rules, misere).expect("the line can be pasted")
}

/// Types a winning move, which the position must have.
pub fn play_well(user: &User, board: &Reply) -> Reply {
    let position = position(board);
    let solution = Tables::new().solve(&position, &Budget::default()).expect("a live game can be solved");
    let winning = solution.winning_moves.first().unwrap_or_else(|| panic!("no winning move on {board:?}"));
    type_move(user, &position, winning)
}

#[expect(clippy::disallowed_methods, reason = "this is a user of the library")]
pub fn play_first_move(user: &User, board: &Reply) -> Reply {
    let position = position(board);
    type_move(user, &position, &position.moves(1)[0])
}

#[expect(clippy::disallowed_methods, reason = "this is a user of the library")]
fn after_first_move(board: &Reply) -> String {
    let position = position(board);
    after(&position, &position.moves(1)[0])
}

#[expect(clippy::disallowed_methods, reason = "this is a user of the library")]
fn after(position: &Position, played: &Move) -> String {
    format!("{:?}", position.play(played).expect("the move is legal").heaps())
}

fn type_move(user: &User, position: &Position, played: &Move) -> Reply {
    let reply = user.run(&format!("/move to:{}", after(position, played)));
    // Stones of equal value leave the same stones behind.
    if reply.text().contains("Which do you mean") { user.use_control(&reply, &reply.controls()[0]) } else { reply }
}

/// Types a move of Nim from a board that has no `/solve` line: a winning one if there is any.
pub fn play_nim(user: &User, board: &Reply) -> Reply {
    let mut heaps: Vec<u64> = heaps(board).split(' ').map(|heap| heap.parse().expect("a heap")).collect();
    let sum = heaps.iter().fold(0, |sum, heap| sum ^ heap);
    let heap = heaps.iter_mut().find(|heap| **heap > 0 && (sum == 0 || **heap ^ sum < **heap)).expect("a move is left");
    *heap = if sum == 0 { 0 } else { *heap ^ sum };
    user.run(&format!("/move to:{heaps:?}"))
}

/// The one of two players whose turn it is, and then the other.
pub fn by_turn<'a>(board: &Reply, [first, second]: [&'a User; 2]) -> [&'a User; 2] {
    if board.line_after("Your turn, ").starts_with(&first.mention()) { [first, second] } else { [second, first] }
}

/// Has both players of a game of Nim play their best for `moves` moves, or to the end.
pub fn play_both(players: [&User; 2], mut board: Reply, moves: usize) -> Reply {
    for _ in 0..moves {
        if !is_over(&board) {
            board = play_nim(by_turn(&board, players)[0], &board);
        }
    }
    board
}

/// Plays a rated match in which `loser` gives up both games.
pub fn concede_match(loser: &User, winner: &User) -> Reply {
    play_both([loser, winner], winner.click(&loser.run("/challenge"), "Accept"), 2);
    loser.run("/resign");
    loser.run("/resign")
}

/// Uses the first control of the board, and of whatever that opens, until a move has been made.
pub fn play_first_control(user: &User, board: &Reply) -> Reply {
    let reply = user.use_control(board, &board.controls()[0]);
    match reply.modal() {
        Some(form) if form.fields[0]["custom_id"] == "to" => return user.submit(&reply, &[&after_first_move(board)]),
        Some(_) => return user.submit(&reply, &["1"]),
        None => {}
    }
    reply.assert_has("Heaps: ");
    if reply.text() == board.text() { play_first_control(user, &reply) } else { reply }
}

/// Of two replies to requests that raced, the one that was obeyed and the one that was refused.
pub fn winner_and_loser(mut replies: [Reply; 2]) -> [Reply; 2] {
    replies.sort_by_key(|reply| reply.is_private());
    if !replies[1].is_private() {
        // On a slow machine the later one looks like a click on an old board, which is repaired and then explained.
        assert_eq!(replies[0].text(), replies[1].text(), "both were obeyed");
    }
    replies
}
