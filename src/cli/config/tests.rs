use secrecy::ExposeSecret;

use super::{keys::EXAMPLE, *};

fn problem(text: &str) -> String {
    Config::parse(text).err().unwrap()
}

#[test]
fn the_example_holds_the_defaults() {
    let (example, default) = (Config::parse(EXAMPLE).unwrap(), Config::default());
    assert_eq!(example.limits, default.limits);
    assert_eq!(example.log, default.log);
    assert_eq!(example.storage.url, default.storage.url);
    assert_eq!(example.monitor.address, default.monitor.address);
    assert!(example.discord.token.is_none() && example.monitor.port.is_none());
}

#[test]
fn the_example_lists_every_key() {
    let known = keys::known();
    for (section, _) in &known {
        // Serde names a table's fields when it meets one that it lacks.
        let error = toml::from_str::<Config>(&format!("[{section}]\nabsent = 1")).err().unwrap();
        let fields: Vec<_> = error.message().split('`').skip(3).step_by(2).collect();
        let listed: Vec<_> = known.iter().filter(|key| key.0 == *section).map(|key| key.1).collect();
        assert_eq!(fields, listed);
    }
}

#[test]
fn the_keys_that_are_commented_out_parse_too() {
    let lines = EXAMPLE.lines().map(|line| if line.contains(" = ") { line.trim_start_matches("# ") } else { line });
    let config = Config::parse(&lines.collect::<Vec<_>>().join("\n")).unwrap();
    assert_eq!(config.discord.token.unwrap().expose_secret(), "paste it here");
    assert_eq!((config.discord.shard_range, config.monitor.port), (Some([0, 1]), Some(9464)));
}

#[test]
fn an_unknown_key_names_the_nearest() {
    for (text, nearest) in [
        ("[discord]\ntokn = 'x'", "discord.token"),
        ("token = 'x'", "discord.token"),
        ("[Discord]\nTOKEN = 'x'", "discord.token"),
        ("[discord]\napi-url = 'x'", "discord.api_url"),
        ("[limit]\ncommands_per_minute = 1", "limits.commands_per_minute"),
        ("[limits]\ncommand_per_min = 1", "limits.commands_per_minute"),
        ("[storage]\nshards = 1", "discord.shards"),
        ("[database]\nurl = 'x'", "storage.url"),
        ("[storag]", "storage.url"),
    ] {
        assert!(problem(text).contains(&format!("nearest known one is {nearest}:")), "{text}: {}", problem(text));
    }
}

#[test]
fn a_bad_value_names_its_key() {
    assert_eq!(
        problem("[limits]\r\n\r\ncommands_per_minute = -1"),
        "line 3, the value of commands_per_minute: expected a whole number that is not negative, without quotes."
    );
    assert!(problem("[monitor]\naddress = 'localhost'").contains("address: invalid IP address"));
    assert!(problem("[log]\nlevel = 'loud'").contains("`debug`"));
    assert!(problem("[limits]\ncomputation_seconds = nan").starts_with("limits.computation_seconds"));
    assert!(problem("[discord]\nshards = 2\nshard_range = [1, 2]").starts_with("discord.shard_range"));
}

#[test]
fn invisible_spaces_between_words_are_spaces() {
    assert_eq!(Config::parse("[limits]\nqueue\u{a0}=\u{3000}3").unwrap().limits.queue, 3);
    assert_eq!(Config::parse("[storage]\nurl = 'a\u{a0}b'").unwrap().storage.url, "a\u{a0}b");
}

#[test]
fn no_error_shows_a_token() {
    const TOKEN: &str = "NotARealTokenButAsLongAsOne.GhIjKl.SECRETSECRETSECRETSECRETSECRETSECRETSECRETSECRET";
    for form in [
        "[discord]\ntoken = $",
        "[discord]\ntoken = \"$",
        "[discord]\ntoken = “$”",
        "[discord]\ntoken: $",
        "[discord]\n$",
        "[discord]\n'$' = 1",
        "[discord]\nshards = '$'",
        "[log]\nlevel = '$'",
        "discord = '$'",
        "DISCORD_TOKEN='$'",
    ] {
        let problem = problem(&form.replace('$', TOKEN));
        assert!(!problem.contains("SECRET"), "{problem}");
    }
}
