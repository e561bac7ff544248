//! A folder that stands for a host's machine, on which recipes run as they are written.
//!
//! `sudo` only runs its command, and `systemctl` is played here from the unit's own lines. Ownership is put to the test
//! when the tests run as root, since the service then has another user.

use std::{
    collections::VecDeque,
    fs::{self, Permissions},
    os::unix::{
        fs::{MetadataExt, PermissionsExt, symlink},
        process::CommandExt,
    },
    path::{Path, PathBuf},
    process::Command,
};

use nimbot::emulator::Emulator;
use tempfile::TempDir;

use crate::{
    harness::{identifies, poll},
    host::{Process, assert_ends},
};

const FOLDERS: [&str; 6] =
    ["/usr/local/bin", "/etc/nimbot", "/etc/pgbouncer", "/etc/systemd/system", "/var/lib/nimbot", "/var/backups"];
const NOBODY: u32 = 65534;

/// The first block of code in `docs/hosting.md` that has `words`.
pub fn recipe(words: &str) -> &'static str {
    let mut blocks = include_str!("../../../../docs/hosting.md").split("```").skip(1).step_by(2);
    let block = blocks.find(|block| block.contains(words)).unwrap_or_else(|| panic!("no recipe has {words:?}"));
    block.split_once('\n').expect("a block has lines").1
}

/// A temporary folder that other users can enter.
pub fn open_folder() -> TempDir {
    let folder = tempfile::tempdir().expect("a temporary folder");
    fs::set_permissions(&folder, Permissions::from_mode(0o755)).expect("the folder is ours");
    folder
}

fn is_root() -> bool {
    fs::metadata("/proc/self").is_ok_and(|it| it.uid() == 0)
}

/// A command that does not run as root, and has none of this process's environment.
pub fn unprivileged(program: impl AsRef<Path>, folder: &Path) -> Command {
    let mut command = Command::new(program.as_ref());
    command.current_dir(folder).env_clear().env("PATH", "/usr/bin:/bin");
    if is_root() {
        command.uid(NOBODY).gid(NOBODY);
    }
    command
}

/// Gives a folder to the user of [`unprivileged`]. Like systemd, it looks no further if the folder is theirs already.
pub fn hand_over(folder: &Path) {
    if is_root() && fs::metadata(folder).is_ok_and(|it| it.uid() != NOBODY) {
        let owner = format!("{NOBODY}:{NOBODY}");
        assert_ends(&Command::new("chown").args(["-R", &owner]).arg(folder).output().expect("chown runs"), 0, "");
    }
}

pub struct Machine {
    service: Option<Process>,
    discord: Emulator,
    root: TempDir,
    /// For the commands of recipes.
    pub environment: Vec<(&'static str, String)>,
}

impl Machine {
    /// Has the repository in its home folder, and the binary where cargo installs it.
    pub fn new(discord: &Emulator) -> Self {
        let machine = Self { service: None, discord: discord.clone(), root: open_folder(), environment: Vec::new() };
        for folder in ["/.cargo/bin", "/deploy", "/usr/local/bin", "/etc/systemd/system", "/etc/pgbouncer"] {
            fs::create_dir_all(machine.path(folder)).expect("the folder is ours");
        }
        symlink(env!("CARGO_BIN_EXE_nimbot"), machine.path("/.cargo/bin/nimbot")).expect("the folder is ours");
        machine.write("/deploy/nimbot.service", include_str!("../../../../deploy/nimbot.service"));
        machine.write("/deploy/nimbot-admin", include_str!("../../../../deploy/nimbot-admin"));
        let emulated = format!("[discord]\napi_url = '{}'", discord.api_url());
        machine.write(
            "/config.example.toml",
            &include_str!("../../../../config.example.toml").replacen("[discord]", &emulated, 1),
        );
        machine
    }

    pub fn path(&self, absolute: &str) -> PathBuf {
        self.root.path().join(absolute.trim_start_matches('/'))
    }

    fn relocate(&self, text: &str) -> String {
        FOLDERS.iter().fold(text.to_owned(), |text, folder| text.replace(folder, &self.path(folder).to_string_lossy()))
    }

    pub fn write(&self, file: &str, text: &str) {
        fs::write(self.path(file), self.relocate(text)).expect("the folder is ours");
    }

    /// Runs a recipe. Each `sudoedit` takes the next of `edits`: text, and what to put in its place.
    pub fn follow(&mut self, recipe: &str, edits: &[(&str, &str)]) {
        let mut edits = VecDeque::from_iter(edits);
        for line in recipe.lines() {
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                ["sudo", "systemctl", "start", "nimbot"] | ["sudo", "systemctl", "enable", "--now", "nimbot"] => {
                    self.start();
                }
                ["sudo", "systemctl", "stop", "nimbot"] => self.stop(),
                ["sudoedit", file, ..] => {
                    let (old, new) = edits.pop_front().expect("the test has an edit");
                    let text = fs::read_to_string(self.path(file)).expect("the file is there");
                    fs::write(self.path(file), text.replacen(old, &self.relocate(new), 1)).expect("the file is ours");
                }
                ["journalctl", ..] => {}
                _ => assert_ends(&self.shell(line).output().expect("bash runs"), 0, ""),
            }
        }
        assert!(edits.is_empty(), "the recipe did not ask for {edits:?}");
    }

    /// One line, with no terminal to ask for a password at.
    pub fn shell(&self, line: &str) -> Command {
        const SUDO: &str = r#"sudo() { if [[ $1 == -u ]]; then PGUSER=$2 "${@:3}"; else "$@"; fi; }"#;
        let mut command = Command::new("/usr/bin/setsid");
        command.args(["--wait", "bash", "-c", &format!("{SUDO}\n{}", self.relocate(line))]).current_dir(&self.root);
        command.env_clear().env("HOME", self.root.path()).env("PATH", self.relocate("/usr/local/bin:/usr/bin:/bin"));
        command.envs(self.environment.clone());
        command
    }

    fn start(&mut self) {
        let unit = fs::read_to_string(self.path("/etc/systemd/system/nimbot.service")).expect("the unit is installed");
        let value = |key| unit.lines().find_map(|line| line.strip_prefix(key)).expect("the unit has the key");
        let state = self.path("/var/lib").join(value("StateDirectory="));
        fs::create_dir_all(&state).expect("the folder is ours");
        hand_over(&state);

        let mut words = value("ExecStart=").split(' ');
        let mut command = unprivileged(words.next().expect("a program"), Path::new(value("WorkingDirectory=")));
        let secrets = fs::read_to_string(value("EnvironmentFile=")).expect("the secrets are there");
        let secrets = secrets.lines().filter_map(|line| line.split_once('='));
        command.args(words).envs(secrets.map(|(name, secret)| (name, secret.trim_matches('\''))));

        let before = self.discord.read(identifies);
        let mut service = Process::spawn(&mut command);
        poll("the service to connect", || {
            assert!(matches!(service.0.try_wait(), Ok(None)), "the service ended");
            (self.discord.read(identifies) > before).then_some(())
        });
        self.service = Some(service);
    }

    fn stop(&mut self) {
        let mut service = self.service.take().expect("the service runs");
        self.follow(&format!("kill {}", service.0.id()), &[]);
        assert!(service.0.wait().is_ok_and(|status| status.success()));
    }
}
