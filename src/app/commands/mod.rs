//! The slash commands, a file for each.

mod assign;
mod board;
mod challenge;
mod count;
mod explain;
mod forget;
mod help;
mod judge;
mod leaderboard;
mod make_move;
mod play;
mod prove;
mod puzzle;
mod resign;
mod settings;
mod solve;
mod solve_this;
mod stats;
mod table;
mod tournament;

pub(super) use self::settings::channel_list;
use super::Command;

/// Registration, help, dispatch and the routing of controls all follow from this list. Help keeps its order.
pub static COMMANDS: &[Command] = &[
    solve::COMMAND,
    explain::COMMAND,
    table::COMMAND,
    count::COMMAND,
    prove::COMMAND,
    judge::COMMAND,
    play::COMMAND,
    make_move::COMMAND,
    board::COMMAND,
    resign::COMMAND,
    challenge::COMMAND,
    tournament::COMMAND,
    assign::COMMAND,
    stats::COMMAND,
    leaderboard::COMMAND,
    forget::COMMAND,
    puzzle::COMMAND,
    help::COMMAND,
    settings::COMMAND,
];

pub static CONTEXT_MENUS: &[Command] = &[play::CHALLENGE, solve_this::COMMAND];

#[test]
fn no_two_kinds_of_control_share_a_prefix() {
    let mut seen = std::collections::HashSet::new();
    for route in COMMANDS.iter().flat_map(|command| command.controls) {
        assert!(seen.insert(route.prefix), "{}", route.prefix);
    }
}
