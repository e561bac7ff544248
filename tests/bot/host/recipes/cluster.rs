//! A PostgreSQL server of one test's own, on loopback, with a certificate from a private authority.

use std::{
    fs,
    net::TcpListener,
    path::{Path, PathBuf},
    process::Command,
};

use tempfile::TempDir;

use super::machine::{hand_over, open_folder, unprivileged};
use crate::host::assert_ends;

/// Two authorities, of which `ca` signs the server's certificate.
const CERTIFICATES: &str = r#"
    issue() { openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj "/CN=$1" -keyout "$1.key" -out "$1.crt" "${@:2}"; }
    issue ca
    issue other
    issue server -CA ca.crt -CAkey ca.key -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE"#;

pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").and_then(|listener| listener.local_addr()).expect("a free port").port()
}

/// Debian keeps the server's programs off the path.
fn program(name: &str) -> PathBuf {
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    versions.map(|version| version.path().join("bin").join(name)).filter(|it| it.exists()).max().unwrap_or(name.into())
}

pub struct Cluster {
    pub port: u16,
    folder: TempDir,
}

impl Cluster {
    /// `access` is the line of `pg_hba.conf` for the bot. The administrator comes by a socket in [`Self::dir`].
    pub fn start(access: &str) -> Self {
        let cluster = Self { port: free_port(), folder: open_folder() };
        let (port, dir) = (cluster.port, cluster.dir().display());
        hand_over(cluster.dir());
        let run = |command: &mut Command| assert_ends(&command.output().expect("the program is installed"), 0, "");
        run(unprivileged("bash", cluster.dir()).args(["-ec", CERTIFICATES]));
        run(cluster.tool("initdb").args(["-U", "postgres", "--encoding=UTF8", "--no-locale", "--no-sync"]));
        fs::write(cluster.dir().join("data/pg_hba.conf"), format!("local all postgres trust\n{access}"))
            .expect("the folder is ours");
        let settings = format!(
            "-h 127.0.0.1 -p {port} -k {dir} -F -c ssl=on -c ssl_cert_file={dir}/server.crt -c ssl_key_file={dir}/server.key"
        );
        run(cluster.tool("pg_ctl").args(["start", "-w", "-l", "log", "-o", &settings]));
        cluster
    }

    pub fn dir(&self) -> &Path {
        self.folder.path()
    }

    fn tool(&self, name: &str) -> Command {
        let mut command = unprivileged(program(name), self.dir());
        command.env("PGDATA", self.dir().join("data"));
        command
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        self.tool("pg_ctl").args(["stop", "-m", "immediate"]).output().ok();
    }
}
