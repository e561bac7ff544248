//! What the setter of an assignment sees: each pupil's tries and first slip.

use crate::{
    app::{fit, games::names::NAME_LENGTH, prelude::*},
    game::{Assignment, Pupil},
    text::markup,
};

const HEADER: &str = "name,id,won,tries,assisted,first_slip,heaps,played,better";

pub fn message(locale: Locale, assignment: &Assignment) -> Message {
    let mut pupils: Vec<_> = assignment.pupils.iter().collect();
    pupils.sort_by_cached_key(|pupil| pupil.name.to_lowercase());
    let (won, heaps) = (assignment.winners(), describe::spaced(assignment.start.heaps()));
    let heading = tr!(locale, "roster-title", won = won, tried = pupils.len(), heaps = heaps);
    let text = |shown: usize, in_full| {
        let rest = (shown < pupils.len()).then(|| tr!(locale, "roster-more", count = pupils.len() - shown));
        let lines = pupils[..shown].iter().map(|pupil| line(locale, pupil, in_full));
        [heading.clone()].into_iter().chain(lines).chain(rest).collect::<Vec<_>>().join("\n")
    };
    // The file has everything, so a large class loses first the moves and then the last names.
    let shorter = (0..=pupils.len().min(100)).rev().map(|shown| text(shown, false));
    let fitting =
        [text(pupils.len(), true)].into_iter().chain(shorter).find(|text| fit::length(text) + 100 <= fit::CONTENT);
    let rows = pupils.iter().map(|pupil| row(locale, pupil));
    // The mark at the start makes Excel read it as UTF-8.
    let csv = [format!("\u{feff}{HEADER}")].into_iter().chain(rows).map(|row| row + "\r\n").collect();
    Message::new(fitting.unwrap_or_default()).file(File::text("roster.csv", csv)).private(true)
}

fn line(locale: Locale, pupil: &Pupil, in_full: bool) -> String {
    let mark = if pupil.has_won {
        '✅'
    } else if pupil.playing.is_some() {
        '⏳'
    } else {
        '❌'
    };
    let mut parts = vec![
        format!("{mark} {}", markup::name(&pupil.name, NAME_LENGTH)),
        tr!(locale, "roster-tries", count = pupil.tries),
    ];
    parts.extend(pupil.was_assisted.then(|| tr!(locale, "roster-assisted")));
    parts.extend(pupil.first_slip.as_ref().map(|slip| {
        let id = if in_full { "roster-slip-in-full" } else { "roster-slip" };
        tr!(locale, id, number = slip.number, played = describe::move_text(locale, &slip.played))
    }));
    parts.join(" · ")
}

fn row(locale: Locale, pupil: &Pupil) -> String {
    let yes = |flag| if flag { "yes" } else { "no" };
    let slip = pupil.first_slip.as_ref().map_or_else(
        || ",,,".to_owned(),
        |slip| {
            let [played, better] =
                [&slip.played, &slip.better].map(|played| cell(&describe::move_text(locale, played)));
            format!("{},{},{played},{better}", slip.number, describe::spaced(&slip.heaps))
        },
    );
    let (name, id) = (cell(&pupil.name), cell(&pupil.user.to_string()));
    format!("{name},{id},{},{},{},{slip}", yes(pupil.has_won), pupil.tries, yes(pupil.was_assisted))
}

/// Text that a spreadsheet will not take for a formula, a number or a truth value.
fn cell(text: &str) -> String {
    let is_word = text.starts_with(char::is_alphabetic) && !matches!(&*text.trim().to_lowercase(), "true" | "false");
    format!("\"{}{}\"", if is_word { "" } else { "'" }, text.replace(char::is_control, " ").replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_text_in_a_spreadsheet() {
        for name in ["=1+1", "+1", "-1", "@A1", " =1", "＝1", "007", "1e5", "3/4", "TRUE"] {
            assert_eq!(cell(name), format!("\"'{name}\""));
        }
        assert_eq!(["小明", "a\",=1\r\n=2"].map(cell), ["\"小明\"", "\"a\"\",=1  =2\""]);
    }
}
