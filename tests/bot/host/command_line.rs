//! What all the subcommands share.

use std::{
    fs::File,
    io::Write,
    process::{Output, Stdio},
};

use crate::harness::nimbot;

fn run(arguments: &[&str], input: &[u8]) -> std::io::Result<Output> {
    let mut command = nimbot(&std::env::temp_dir());
    let mut child =
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    child.stdin.take().map_or(Ok(()), |mut stdin| stdin.write_all(input))?;
    child.wait_with_output()
}

#[test]
fn heaps_are_the_same_as_arguments_and_on_standard_input() {
    let typed = run(&["solve", "3", "4", "5", "--json"], b"").unwrap();
    assert!(typed.status.success() && typed.stdout.starts_with(b"{"));
    for arguments in [&["solve", "--json", "-"][..], &["solve", "--json", "--file", "-"]] {
        assert_eq!(run(arguments, b"\xef\xbb\xbf3\r\n4\r\n5\r\n").unwrap().stdout, typed.stdout);
    }
}

#[test]
fn bad_input_has_status_2_and_names_its_cause() {
    let large = tempfile::NamedTempFile::new().unwrap();
    File::create(&large).unwrap().set_len((256 << 20) + 1).unwrap();
    for (arguments, cause) in [
        (&["solve", "4", "-3"][..], "`-3`"),
        (&["explain", "-3,4"], "`-3"),
        (&["solve", "--budget", "-1", "3"], "seconds"),
        (&["solve", "--file", "absent.txt"], "absent.txt"),
        (&["solve", "--file", large.path().to_str().unwrap()], "256 MiB"),
    ] {
        let output = run(arguments, b"").unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && output.stdout.is_empty() && said.contains(cause), "{said}");
    }
}

#[test]
fn a_budget_ends_long_work_and_never_holds_back_an_answer() {
    let unknown = run(&["solve", "--rules", "officers", "--budget", "0.1", "10^18"], b"").unwrap();
    assert_eq!(unknown.status.code(), Some(3));
    assert!(run(&["solve", "--budget", "1e30", "3"], b"").unwrap().status.success());
}

#[test]
fn a_closed_pipe_is_no_error() {
    for arguments in [&["solve", "3"][..], &["table", "--to", "1000"], &["completions", "bash"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = nimbot(&std::env::temp_dir()).args(arguments).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(String::from_utf8_lossy(&run(&["completions", shell], b"").unwrap().stdout).contains("misere"));
    }
}
