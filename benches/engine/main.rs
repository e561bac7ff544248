//! Times `nimbot` beside its rivals, whole process against whole process, and prints a Markdown table.
//!
//! `cargo bench --bench engine [-- WORD]` runs the rows whose names contain the word. It needs `cc`, and for the
//! octal games `ogsolve` on the path (`cargo install ogsolve --version 0.0.7`).

mod race;

use std::{env, fmt::Write, fs, path::Path, process::Command};

use anyhow::{Result, ensure};
use fastrand::Rng;
use race::{Race, Runner, Side};

/// The game, the heap that `ogsolve` must reach, its best method, and whether a period is proved by then.
const OCTAL_GAMES: [(&str, u64, &str, bool); 8] = [
    ("0.16", 524_288, "rc", true),
    ("0.56", 660_000, "rc", true),
    ("0.127", 100_000, "rc2", true),
    ("0.354", 20_200_000, "rc", true),
    ("0.6", 1 << 20, "rc2", false),
    ("0.64", 1 << 18, "rc", false),
    ("0.14", 1 << 17, "rc", false),
    ("0.007", 1 << 16, "rc", false),
];

/// The rival's name for each rule, and the largest heap.
const CONDITIONS: [(&str, &str, u64); 3] = [
    ("gcd", "k where gcd(k, n) = 2 or k = 1", 8_000),
    ("root", "k where k*k <= n and k % 3 != n % 5", 400_000),
    ("residues", "k where (k*7 + n) % 11 < 3 and 3*k != n", 30_000),
];
const LINES: &str = "any from each of any heaps";
const VECTORS: &str = "(a,b,c)->(a-1,b,c-2) in a row or (a,b,c)->(a,b-3,c-1) in a row or \
    (a,b,c)->(a-2,b-2,c) in a row or (a,b,c)->(a,b,c-5) in a row or (a,b,c)->(a-4,b-1,c-1) in a row";

/// The heaps or cases in a large contest input.
const JUDGES_SIZE: usize = 200_000;

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    let runner = Runner(compile(folder, "measure", include_str!("measure.c"))?);
    let textbook = compile(folder, "textbook", include_str!("textbook.c"))?;
    let textbook_judge = compile(folder, "textbook_judge", include_str!("textbook_judge.c"))?;
    let has_peer = Command::new("ogsolve").arg("--version").output().is_ok();

    let mut races = Vec::new();
    let amounts = random_amounts(&mut Rng::with_seed(4));
    for heap in [10_000_000, 1_000_000] {
        let rival = Side::new(&textbook, format!("{heap} {amounts}").split(' '), whole);
        races.push(Race::new(format!("100 amounts, heap {heap}"), solve(&amounts, heap, 1), "textbook", rival));
    }
    for blocks in [100, 10] {
        let file = folder.join(format!("judge-{blocks}.txt")).display().to_string();
        fs::write(&file, judge_input(blocks)?)?;
        let (ours, rival) = (nimbot(["judge", &file], whole), Side::new(&textbook_judge, [&file], whole));
        races.push(Race::new(format!("judge, {blocks} blocks"), ours, "textbook", rival));
    }
    for heap in [1 << 20, (1 << 20) / 10] {
        let rival = Side::new(&textbook, [&heap.to_string(), "squares"], whole);
        races.push(Race::new(format!("squares, heap {heap}"), solve("squares", heap, 1), "textbook", rival));
    }
    races.extend(contest_races(folder)?);
    races.extend(rule_races(folder)?);
    races.extend(OCTAL_GAMES.into_iter().filter(|_| has_peer).flat_map(octal_races));
    for heap in [3 << 20, (3 << 20) / 10] {
        let (two, one) = (solve("squares", heap, 2), solve("squares", heap, 1));
        races.push(Race::new(format!("squares, heap {heap}, two threads"), two, "one thread", one));
    }

    let word = env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    println!("{}", race::HEADING);
    for race in races.iter().filter(|race| race.name.contains(&word)) {
        println!("{}", runner.row(race)?);
    }
    if "misere quotients".contains(&word) {
        quotients(&runner)?;
    }
    if !has_peer {
        println!("\nThe octal games were left out: `cargo install ogsolve --version 0.0.7` provides their rival.");
    }
    Ok(())
}

fn compile(folder: &Path, name: &str, source: &str) -> Result<String> {
    let (program, file) = (folder.join(name), folder.join(format!("{name}.c")));
    fs::write(&file, source)?;
    ensure!(Command::new("cc").args(["-O2", "-o"]).args([&program, &file]).status()?.success(), "cc failed on {name}");
    Ok(program.display().to_string())
}

/// Layouts and counts at the sizes that judges set, each beside a program written for that one problem.
fn contest_races(folder: &Path) -> Result<Vec<Race>> {
    let program = compile(folder, "contestant", include_str!("contestant.c"))?;
    let (mut rng, mut races) = (Rng::with_seed(1730), Vec::new());
    let mut lines = |numbers: usize, largest: u64, start: &str| {
        let mut line = || (0..numbers).fold(start.to_owned(), |line, _| format!("{line}{} ", rng.u64(3..=largest)));
        (0..JUDGES_SIZE).map(|_| line() + "\n").collect::<String>()
    };
    let (cases, bounds, billion) = ("t t*(c heaps[c])", "t t*(heap m)", 1_000_000_000);
    for (name, rules, layout, problem, body) in [
        ("heaps of nim", "nim", cases, "nim", format!("1\n{JUDGES_SIZE}\n{}", lines(1, billion, ""))),
        ("cases of nim", "nim", cases, "nim", format!("{JUDGES_SIZE}\n{}", lines(3, 1_000, "3\n"))),
        ("cases of squares", "squares", cases, "squares", format!("{JUDGES_SIZE}\n{}", lines(3, 100_000, "3\n"))),
        ("cases of 1..m", "1..m", bounds, "range", format!("{JUDGES_SIZE}\n{}", lines(2, billion, ""))),
        ("cases of 1,2,m", "1,2,m", bounds, "third", format!("{JUDGES_SIZE}\n{}", lines(2, billion, ""))),
    ] {
        let file = folder.join(format!("{name}.txt")).display().to_string();
        fs::write(&file, body)?;
        let ours = nimbot(["judge", "--rules", rules, "--layout", layout, &file], whole);
        let rival = Side::new(&program, [problem, &file], whole);
        races.push(Race::new(format!("layout, {JUDGES_SIZE} {name}"), ours, "contestant", rival));
    }
    for (name, problem, options) in [
        ("sorted triples of squares to 10^5", "triples", "--rules squares --heaps 3 --to 10^5 --sorted"),
        ("10^7 heaps of coprime", "coprime", "--rules coprime --heaps 10^7 --from 1 --to 9999999 --mod 10^9+7"),
    ] {
        let ours = nimbot(["count", "--json"].into_iter().chain(options.split(' ')), our_count);
        races.push(Race::new(format!("count, {name}"), ours, "contestant", Side::new(&program, [problem], whole)));
    }
    Ok(races)
}

/// Conditions and games on three heaps, each beside a program that has that one rule compiled in.
fn rule_races(folder: &Path) -> Result<Vec<Race>> {
    let program = compile(folder, "contestant_rules", include_str!("contestant_rules.c"))?;
    let rival = |problem: &str, top: u64| Side::new(&program, [problem, &top.to_string()], whole);
    let mut races = Vec::new();
    for (problem, rules, top) in CONDITIONS {
        let race = |top| {
            Race::new(format!("condition, {problem} to {top}"), solve(rules, top, 1), "contestant", rival(problem, top))
        };
        races.extend([top, top / 10].map(race));
    }
    let count = |rules: &str, top: u64, sorted: bool, threads: &str| {
        let options =
            ["count", "--json", "--rules", rules, "--heaps", "3", "--to", &top.to_string(), "--threads", threads];
        nimbot(options.into_iter().chain(sorted.then_some("--sorted")), our_count)
    };
    for (problem, rules, top, sorted) in [("lines", LINES, 1000, true), ("vectors", VECTORS, 600, false)] {
        let race = |top| {
            Race::new(
                format!("box, {problem} to {top}"),
                count(rules, top, sorted, "1"),
                "contestant",
                rival(problem, top),
            )
        };
        races.extend([top, top / 10].map(race));
    }
    for top in [600, 60] {
        let [two, one] = ["2", "1"].map(|threads| count(VECTORS, top, false, threads));
        races.push(Race::new(format!("box, vectors to {top}, two threads"), two, "one thread", one));
    }
    // What two cores give where nothing is shared. They may be two halves of one.
    let [at_once, in_turn] = ["&", ";"].map(|then| {
        let count = r#""$0" count --json --heaps 3 --to 600 --threads 1 --rules "$1""#;
        let script = format!("{count} {then} {count}; wait");
        Side::new("sh", ["-c", &script, env!("CARGO_BIN_EXE_nimbot"), VECTORS], our_count)
    });
    races.push(Race::new("box, vectors to 600, two processes".to_owned(), at_once, "in turn", in_turn));
    Ok(races)
}

/// Their rival's figures were recorded elsewhere, so these run alone.
fn quotients(runner: &Runner) -> Result<()> {
    let period = |code, seconds, answer| {
        let arguments = ["period", "--misere", "--quotient", "--rules", code, "--budget", seconds];
        Side::new(env!("CARGO_BIN_EXE_nimbot"), arguments, answer)
    };
    let order: race::Answer = |output| Some(format!("order {}", number_after(output, "quotient has")?));
    let reached: race::Answer = |output| Some(format!("heap {}", number_after(output, "reached heap")?));
    let partial = ["solve", "--misere", "--rules", "0.644", "740", "739", "738"];
    println!("\n{}", race::HEADING_ALONE);
    for (name, side) in [
        ("0.644, period", period("0.644", "600", order)),
        ("0.644, heap 740", nimbot(partial, |output| Some(format!("order {}", number_after(output, "whose")?)))),
        ("Dawson's Kayles, 10 s", period("0.07", "10", reached)),
        ("Dawson's Kayles, 1 s", period("0.07", "1", reached)),
    ] {
        println!("{}", runner.row_alone(name, &side)?);
    }
    Ok(())
}

/// The full work, and a tenth of it. A tenth of a proof is a table of a tenth of the heaps.
fn octal_races((code, heap, method, proves): (&str, u64, &str, bool)) -> [Race; 2] {
    let peer = |heap: u64, answer| Side::new("ogsolve", [code, "-n", &heap.to_string(), "-m", method], answer);
    let table =
        |heap| Race::new(format!("{code}, heap {heap}"), solve(code, heap, 1), "ogsolve", peer(heap, peer_value));
    let ours = nimbot(["period", "--json", "--rules", code], our_period);
    let proof = Race::new(format!("{code}, period"), ours, "ogsolve", peer(heap, peer_period));
    [if proves { proof } else { table(heap) }, table(heap / 10)]
}

fn nimbot<'a>(arguments: impl IntoIterator<Item = &'a str>, answer: race::Answer) -> Side {
    Side::new(env!("CARGO_BIN_EXE_nimbot"), arguments.into_iter().chain(["--budget", "600"]), answer)
}

fn solve(rules: &str, heap: u64, threads: u8) -> Side {
    nimbot(["solve", "--json", "--rules", rules, &heap.to_string(), "--threads", &threads.to_string()], our_value)
}

/// 100 distinct amounts below 10,000.
fn random_amounts(rng: &mut Rng) -> String {
    rng.choose_multiple(1..10_000, 100).iter().map(u32::to_string).collect::<Vec<_>>().join(" ")
}

fn judge_input(blocks: usize) -> Result<String> {
    let (mut rng, mut input) = (Rng::with_seed(1536), String::new());
    for _ in 0..blocks {
        write!(input, "100 {}\n100", random_amounts(&mut rng))?;
        for _ in 0..100 {
            input += "\n100";
            (0..100).try_for_each(|_| write!(input, " {}", rng.u32(..=10_000)))?;
        }
        input += "\n";
    }
    Ok(input + "0\n")
}

fn whole(output: &str) -> Option<String> {
    output.lines().next().map(|_| output.trim().to_owned())
}

fn our_value(output: &str) -> Option<String> {
    number_after(output, "\"grundy\":")
}

fn our_count(output: &str) -> Option<String> {
    number_after(output, "\"lost\":\"")
}

fn peer_value(output: &str) -> Option<String> {
    number_after(output.split_once("nimber of")?.1, ":")
}

fn our_period(output: &str) -> Option<String> {
    Some(number_after(output, "\"start\":")? + "+" + &number_after(output, "\"length\":")?)
}

fn peer_period(output: &str) -> Option<String> {
    Some(number_after(output, "pre-period")? + "+" + &number_after(output, "period of length")?)
}

fn number_after(text: &str, label: &str) -> Option<String> {
    let digits: String = text.split_once(label)?.1.trim_start().chars().take_while(char::is_ascii_digit).collect();
    (!digits.is_empty()).then_some(digits)
}
