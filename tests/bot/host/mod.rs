//! What hosts and server managers rely on.

mod budget;
mod command_line;
mod fairness;
mod operations;
#[cfg(target_os = "linux")]
mod recipes;
mod settings;
mod upkeep;

use std::process::{Child, Command, Output, Stdio};

use crate::harness::{World, block_on};

pub const MONITORED: &str = "[monitor]\nport = 0\n";

/// The status and the text of a page of the monitor port.
pub fn monitor(world: &World, path: &str) -> (u16, String) {
    let line = world.bot.wait_for_log("/metrics at ");
    let address = line.split_once("/metrics at ").expect("the line has the address").1;
    let fetched = block_on(async {
        let response = reqwest::Client::builder().no_proxy().build()?.get(format!("{address}{path}")).send().await?;
        Ok::<_, reqwest::Error>((response.status().as_u16(), response.text().await?))
    });
    fetched.expect("the monitor port answers")
}

fn wait_for_metric(world: &World, line: &str) {
    crate::harness::poll(line, || monitor(world, "/metrics").1.lines().any(|shown| shown == line).then_some(()));
}

#[track_caller]
fn assert_ends(output: &Output, status: i32, words: &str) {
    let text = String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into_owned();
    assert!(output.status.code() == Some(status) && text.contains(words), "{}: {text}", output.status);
}

/// A program in the background, which is killed when dropped.
struct Process(Child);

impl Process {
    fn spawn(command: &mut Command) -> Self {
        Self(command.stdin(Stdio::null()).spawn().unwrap_or_else(|error| panic!("{command:?}: {error}")))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}
