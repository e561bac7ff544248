//! The pages on the Bash game and the named theorems.

use super::{Writer, yes_no};
use crate::{
    engine::{
        Family, Move,
        explain::{Chain, Test},
    },
    text::{
        page::{Page, join},
        tr,
    },
};

const SHOWN_COLUMNS: usize = 8;
const SHOWN_PARTS: usize = 8;

impl Writer<'_> {
    pub(super) fn idea(&self, test: &Test) -> Page {
        let locale = self.locale;
        let idea = match *test {
            Test::Bash { most, target, .. } => return self.bash_idea(most, target),
            Test::Wythoff { .. } => tr!(locale, "explain-wythoff-idea"),
            Test::Zeckendorf { .. } => tr!(locale, "explain-fibonacci-idea"),
            Test::Moore { most_heaps, .. } => {
                tr!(locale, "explain-moore-idea", most = most_heaps, group = most_heaps + 1)
            }
            Test::Staircase(_) => tr!(locale, "explain-staircase-idea"),
            Test::Euclid { .. } => tr!(locale, "explain-euclid-idea"),
            Test::StoneBlocks { .. } => tr!(locale, "explain-stone-blocks-idea"),
            Test::StoneSingle { .. } => tr!(locale, "explain-stone-single-idea"),
            Test::StonePair { .. } => tr!(locale, "explain-stone-pair-idea"),
            Test::Leetcode { .. } => tr!(locale, "explain-leetcode-idea"),
        };
        let mut page = self.page("explain-idea-title", idea);
        page.lines(match *test {
            _ if !self.position.rules().is_misere() => None,
            Test::Wythoff { .. } => Some(tr!(locale, "explain-wythoff-misere")),
            Test::Zeckendorf { .. } => Some(tr!(locale, "explain-fibonacci-misere")),
            Test::Moore { most_heaps, .. } => Some(tr!(locale, "explain-moore-misere", group = most_heaps + 1)),
            _ => None,
        });
        page
    }

    fn bash_idea(&self, most: u64, target: u64) -> Page {
        let (locale, round) = (self.locale, most + 1);
        let mut page = self.page("explain-idea-title", tr!(locale, "explain-bash-pairs", round = round));
        let mut amounts = vec![1, 2.min(most), 3.min(most), most];
        amounts.dedup();
        page.lines(
            amounts.into_iter().map(|theirs| tr!(locale, "explain-bash-pair", theirs = theirs, yours = round - theirs)),
        );
        let sizes = join((0..4).map(|rounds| rounds * round + target), ", ");
        let id = if target == 0 { "explain-bash-multiples" } else { "explain-bash-misere" };
        page.say(tr!(locale, id, round = round, sizes = sizes));
        page
    }

    pub(super) fn test(&self, test: &Test) -> Page {
        let mut page = Page::new(tr!(self.locale, "explain-test-title"));
        self.add_numbers(&mut page, test);
        page.say(self.conclusion(test.is_lost()));
        if let (Family::TwentyOne, &Test::Bash { size, most, .. }) = (self.position.rules().family(), test) {
            let first = (size - 1) % (most + 1);
            let counts = (first..size).step_by(most as usize + 1).filter(|&count| count > 0).take(6);
            let counts = counts.map(|count| count.to_string()).chain((size > 25).then(|| format!("… {}", size - 1)));
            page.lines(
                (size > 1).then(|| tr!(self.locale, "explain-counting", size = size, counts = join(counts, ", "))),
            );
        }
        page
    }

    pub(super) fn landing(&self, played: &Move, test: Option<&Test>) -> Page {
        let mut page =
            self.page("explain-move-title", tr!(self.locale, "explain-the-move", played = self.played(played)));
        if let Some(test) = test {
            page.say(tr!(self.locale, "explain-landing-check"));
            self.add_numbers(&mut page, test);
        }
        page.say(tr!(self.locale, "explain-landing"));
        page
    }

    pub(super) fn look_ahead(&self, total: u128, won: bool) -> Page {
        let mut page = self.page("explain-test-title", tr!(self.locale, "explain-stone-look-ahead", total = total));
        page.say(self.either(won, "explain-some-move-wins", "explain-all-moves-lose"));
        page
    }

    fn add_numbers(&self, page: &mut Page, test: &Test) {
        let (locale, lost) = (self.locale, yes_no(test.is_lost()));
        match *test {
            Test::Bash { size, most, target } => {
                let (round, rest) = (most + 1, size % (most + 1));
                let sum = format!("`{size} = {} × {round} + {rest}`", size / round);
                page.say(tr!(
                    locale,
                    "explain-bash-test",
                    size = size,
                    round = round,
                    rest = rest,
                    target = target,
                    lost = lost,
                    sum = sum
                ));
            }
            Test::Wythoff { small, large, partner } => {
                let gap = large - small;
                page.say(tr!(
                    locale,
                    "explain-wythoff-test",
                    small = small,
                    large = large,
                    gap = gap,
                    partner = partner,
                    other = partner + gap,
                    lost = lost
                ));
                page.lines(
                    (gap > 1 || !self.position.rules().is_misere()).then(|| format!("`⌊{gap} × φ⌋ = {partner}`")),
                );
            }
            Test::Zeckendorf { ref parts, .. } if parts.is_empty() => page.say(tr!(locale, "explain-fibonacci-last")),
            Test::Zeckendorf { ref parts, most } => {
                page.lines(self.position.rules().is_misere().then(|| tr!(locale, "explain-fibonacci-aside")));
                page.say(self.zeckendorf(parts, most, lost));
            }
            Test::Moore { most_heaps, ref counts, target } => {
                self.add_moore(page, most_heaps + 1, counts);
                page.lines((target == 1).then(|| tr!(locale, "explain-moore-singles")));
            }
            Test::Staircase(ref columns) => {
                page.say(tr!(locale, "explain-staircase-test"));
                self.add_columns(page, columns);
            }
            Test::Euclid { small, large, .. } if small == large => page.say(tr!(locale, "explain-euclid-equal")),
            Test::Euclid { small, large, bound } => {
                page.say(tr!(locale, "explain-euclid-test", small = small, large = large, bound = bound, lost = lost));
            }
            Test::StoneBlocks { ref blocks, total } => {
                page.say(tr!(locale, "explain-stone-blocks"));
                self.add_columns(page, blocks);
                page.say(tr!(locale, "explain-stone-total", xor = blocks.xor, total = total, rest = total % 3));
            }
            Test::StoneSingle { size } => page.say(tr!(locale, "explain-stone-single", size = size, lost = lost)),
            Test::StonePair { small, large } => {
                page.say(tr!(
                    locale,
                    "explain-stone-pair",
                    small = small,
                    large = large,
                    rest = small % 3,
                    gap = large - small,
                    lost = lost
                ));
            }
            Test::Leetcode { counts, sum, second_to_move, ref chains } => {
                self.add_leetcode(page, counts, sum, chains);
                page.lines((sum == 0 && !second_to_move).then(|| tr!(locale, "explain-leetcode-formula")));
            }
        }
    }

    fn zeckendorf(&self, parts: &[u64], most: u64, lost: &str) -> String {
        let mut shown: Vec<_> = parts.iter().map(u64::to_string).collect();
        if shown.len() > SHOWN_PARTS {
            shown.splice(2..parts.len() - 3, ["…".to_owned()]);
        }
        let sum = format!("`{} = {}`", parts.iter().sum::<u64>(), shown.join(" + "));
        let least = parts.last().copied().unwrap_or(0);
        tr!(self.locale, "explain-fibonacci-test", sum = sum, least = least, most = most, lost = lost)
    }

    fn add_moore(&self, page: &mut Page, group: u64, counts: &[u64]) {
        let locale = self.locale;
        let mut columns: Vec<_> = counts.iter().copied().enumerate().rev().collect();
        if columns.len() > SHOWN_COLUMNS {
            columns.sort_by_key(|&(_, count)| count % group == 0);
        }
        page.say(tr!(locale, "explain-moore-test", group = group));
        page.lines(columns.iter().take(SHOWN_COLUMNS).map(|&(bit, count)| {
            tr!(locale, "explain-moore-column", bundle = 1u64 << bit, count = count, spare = count % group)
        }));
        page.lines((columns.len() > SHOWN_COLUMNS).then(|| tr!(locale, "explain-columns-cut")));
    }

    fn add_leetcode(&self, page: &mut Page, [zeros, ones, twos]: [u64; 3], sum: u8, chains: &[Chain]) {
        let locale = self.locale;
        page.say(tr!(locale, "explain-leetcode-counts", zeros = zeros, ones = ones, twos = twos));
        page.lines(chains.is_empty().then(|| tr!(locale, "explain-leetcode-no-opening")));
        for chain in chains {
            let id = if chain.opening.is_some() { "explain-leetcode-opening" } else { "explain-leetcode-under-way" };
            let start = tr!(locale, id, rest = chain.opening.unwrap_or(sum), safe = chain.safe);
            let id = if chain.runs_out { "explain-leetcode-runs-out" } else { "explain-leetcode-forced" };
            page.lines([start, tr!(locale, id, wins = yes_no(chain.mover_wins))]);
        }
    }
}
