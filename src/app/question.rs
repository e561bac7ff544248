//! Finding heaps and a rule in what someone wrote to other people.

use crate::engine::{self, Position};

/// What greets or asks, and says nothing of the game, though `all` alone is a rule. Of two that overlap, the longer is first.
const ASKING: &str = "hi all|hello all|hey all|thanks all|\
    can the first player win|does the first player win|can i win|how do i win|who would win|\
    who will win|who wins|who is winning|what is the winning move|can anyone solve this|solve this|solve|\
    先手必胜吗|先手必勝嗎|先手能赢吗|先手能贏嗎|谁会赢|誰會贏|谁必胜|誰必勝|谁赢|誰贏|请问|請問";
/// What may stand between a rule and its heaps.
const JOINING: [&str; 10] = ["on", "with", "from", "in", "at", "for", "heaps", "piles", "heap", "pile"];
const LABELS: [&str; 3] = ["heaps", "rules", "misere"];
/// How many ways to part heaps from a rule are tried, at each end.
const MOST_SPLITS: usize = 3;

/// The options of `/solve`.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Question {
    pub heaps: String,
    pub rules: String,
    pub misere: bool,
    /// Sentences that were passed over, which the asker must be told of.
    pub unread: String,
}

pub fn find(message: &str) -> Option<Question> {
    labelled(message).or_else(|| {
        let text = without_asking(message);
        unlabelled(&text).or_else(|| {
            let is_of_game =
                |sentence: &&str| sentence.contains(char::is_numeric) || Position::parse("1", sentence, false).is_ok();
            let (read, unread): (Vec<_>, Vec<_>) = sentences(&text).partition(is_of_game);
            Some(Question { unread: unread.join(". "), ..unlabelled(&read.join(". "))? })
        })
    })
}

/// A `/solve` line as boards print it, or the like. It is taken at its word, so that its mistakes are named.
fn labelled(message: &str) -> Option<Question> {
    let text = message.rsplit_once("/solve ").map_or(message, |(_, line)| line).replace('：', ":").replace("**", "");
    let start = |label: &str| text.to_ascii_lowercase().find(&format!("{label}:"));
    let [heaps, rules, misere] = LABELS.map(|label| {
        let from = start(label)? + label.len() + 1;
        let to = LABELS
            .into_iter()
            .chain(["private"])
            .filter_map(start)
            .filter(|&at| at >= from)
            .min()
            .unwrap_or(text.len());
        let value = text[from..to].trim_start_matches([' ', '`']).split(['\n', '`']).next()?;
        Some(without_asking(value))
    });
    let is_whole =
        heaps.is_some() && rules.is_some() || message.contains("/solve ") && (heaps.is_some() || rules.is_some());
    let misere = misere.is_some_and(|value| value.eq_ignore_ascii_case("true"));
    is_whole.then(|| Question {
        heaps: heaps.unwrap_or_default(),
        rules: rules.unwrap_or_default(),
        misere,
        unread: String::new(),
    })
}

fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || ",.;:!?，。；：！？".contains(c))
}

fn without_asking(message: &str) -> String {
    let words = message.split(' ').filter(|word| !word.starts_with("<@")).collect::<Vec<_>>().join(" ");
    let text =
        words.to_lowercase().replace("```", "\n").replace(['`', '?', '？'], " ").replace("**", "").replace("||", "");
    trimmed(&ASKING.split('|').fold(text, |text, phrase| text.replace(phrase, " "))).to_owned()
}

fn sentences(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '!', '！', '。']).flat_map(|line| line.split(". ")).map(trimmed).filter(|it| !it.is_empty())
}

/// Heaps alone, a sentence that names its start, or heaps at one end of a rule.
fn unlabelled(text: &str) -> Option<Question> {
    let words: Vec<_> = text.split_whitespace().collect();
    // `take 1,3,4 10 20` changes its separator where the heaps begin.
    let is_heaps = |words: &[&str]| {
        let is_even = words.len() == 1 || words.iter().all(|word| !trimmed(word).contains(','));
        is_even && engine::parse_heaps(trimmed(&words.join(" "))).is_ok()
    };
    let leading = (1..words.len().min(100)).rev().map(|at| words.split_at(at));
    let trailing = (words.len().saturating_sub(100).max(1)..words.len()).map(|at| (&words[at..], &words[..at]));
    let splits = leading.filter(|(heaps, _)| is_heaps(heaps)).take(MOST_SPLITS);
    let splits = splits.chain(trailing.filter(|(heaps, _)| is_heaps(heaps)).take(MOST_SPLITS));
    let parted = splits.map(|(heaps, rules)| (trimmed(&heaps.join(" ")).to_owned(), without_joining(rules)));

    let whole = [(text.to_owned(), String::new()), (String::new(), text.to_owned())];
    let is_game = |(heaps, rules): &(String, String)| !text.is_empty() && Position::parse(heaps, rules, false).is_ok();
    whole.into_iter().chain(parted).find(is_game).map(|(heaps, rules)| Question { heaps, rules, ..Question::default() })
}

fn without_joining(words: &[&str]) -> String {
    let is_content = |word: &&str| !JOINING.contains(&trimmed(word));
    let (from, to) = (words.iter().position(is_content), words.iter().rposition(is_content));
    from.zip(to).map(|(from, to)| trimmed(&words[from..=to].join(" ")).to_owned()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_question_is_found_as_people_write_it() {
        let cases = [
            ("3 4 5", "3 4 5", "nim"),
            ("<@12> Who wins `3, 4, 5`?", "3 4 5", "nim"),
            ("Heaps: 3 4 5", "3 4 5", "nim"),
            ("who wins nim with heaps 3 4 5?", "3 4 5", "nim"),
            ("try `/solve heaps:10^18 rules:take 1,3,4 misere:true` later", "10^18", "misere take 1,3,4"),
            ("Heaps: 7 8\n-# To ask: `/solve heaps:5 rules:kayles`", "5", "kayles"),
            ("Stuck on this!\n**Rules:** squares\n**Heaps:** 10 20\nthanks", "10 20", "squares"),
            ("heaps: 3 4 5, rules: take 1,3,4. Who wins?", "3 4 5", "take 1,3,4"),
            ("kayles 3 4 5", "3 4 5", "kayles"),
            ("moore 2 3 4 5", "3 4 5", "moore 2"),
            ("10 20 take 1,3,4", "10 20", "take 1,3,4"),
            ("take 1,3,4 10 20", "10 20", "take 1,3,4"),
            ("take 1 to 3 on 10", "10", "take 1..3"),
            ("```\n5 7\nwythoff\n```", "5 7", "wythoff"),
            ("21 sticks, take 1 to 3, last one loses", "21", "misere take 1..3"),
            ("There are 3 piles of 3, 4 and 5 stones. Take 1 or 2. Who wins?", "3 4 5", "take 1,2"),
            ("有20个石子，每次最多取3个，取到最后一个的人输，谁赢？", "20", "misere take 1..3"),
            ("3 4 5 谁赢", "3 4 5", "nim"),
            ("21 game", "21", "21 game"),
        ];
        for (message, heaps, rules) in cases {
            let read = find(message).map(|it| (Position::parse(&it.heaps, &it.rules, it.misere).ok(), it.unread));
            assert_eq!(read, Some((Position::parse(heaps, rules, false).ok(), String::new())), "{message}");
        }
    }

    #[test]
    fn what_is_passed_over_is_reported_and_what_is_unclear_is_not_guessed() {
        let found = find("Hi all! I am stuck. A pile of 10 stones, take 1 or 2. Any ideas").unwrap();
        assert_eq!(found.unread, "i am stuck. any ideas");
        let unclear = [
            "",
            "?",
            "good morning",
            "see you at 5 or 6",
            "take 1 or 2",
            "Game: Kayles\nHeaps: 15\n3 of your 15 moves win",
        ];
        for message in unclear {
            assert_eq!(find(message), None, "{message}");
        }
    }
}
