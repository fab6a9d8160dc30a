//! Builds the web client in `OUT_DIR`, for the binary to embed. The source tree stays untouched.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
/// Folders under `web/` that are no input to the build.
const NOT_SOURCE: &[&str] = &["node_modules", "dist", "test-results", "playwright-report", "e2e"];
/// The client serves these to browsers that play offline. `web/` has a link to each.
const WEIGHTS: [(&str, &str); 2] = [
    ("game-core/src/dou_dizhu/bots/weights.bin", "dou-dizhu-weights.bin"),
    ("game-core/src/gomoku/bots/network/gomoku-weights.bin", "gomoku-weights.bin"),
];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-env-changed=AMBUSH_WEB_DIST");
    let client = match env::var_os("AMBUSH_WEB_DIST") {
        Some(prebuilt) => {
            println!("cargo::rerun-if-changed={}", prebuilt.display());
            fs::canonicalize(prebuilt)?
        }
        None => build_client()?,
    };
    println!("cargo::rustc-env=AMBUSH_EMBEDDED_CLIENT={}", client.display());
    Ok(())
}

fn build_client() -> io::Result<PathBuf> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let work = out.join("web");
    copy_sources(Path::new("web"), &work)?;
    // A checkout on Windows may have no links. The published crate has a copy in the link's place.
    for (weights, link) in WEIGHTS.iter().filter(|(weights, _)| Path::new(weights).exists()) {
        fs::copy(weights, work.join(link))?;
    }
    let dist = work.join("dist");
    if let Err(cause) = install(&work).and_then(|()| npm(&work, &["run", "build"])) {
        let log = out.join("npm.log");
        fs::write(&log, cause.to_string())?;
        println!(
            "cargo::warning=the web client was not built, so this binary serves the API alone. \
             It needs Node 20.19 or newer and npm. The cause is in {}",
            log.display()
        );
        // A file that never exists makes cargo try again next time, when Node may be there.
        println!("cargo::rerun-if-changed={}", out.join("try-again").display());
    }
    fs::create_dir_all(&dist)?;
    Ok(dist)
}

/// Makes `work` a copy of `source`, keeping the packages that an earlier build installed there.
fn copy_sources(source: &Path, work: &Path) -> io::Result<()> {
    fs::create_dir_all(work)?;
    for entry in fs::read_dir(work)? {
        let path = entry?.path();
        if path.is_file() {
            fs::remove_file(path)?;
        } else if !path.ends_with("node_modules") {
            fs::remove_dir_all(path)?;
        }
    }
    for entry in fs::read_dir(source)? {
        let entry = entry?;
        if !NOT_SOURCE.iter().any(|&name| entry.file_name() == name) {
            println!("cargo::rerun-if-changed={}", entry.path().display());
            copy(&entry.path(), &work.join(entry.file_name()))?;
        }
    }
    Ok(())
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        return fs::copy(from, to).map(drop);
    }
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        copy(&entry.path(), &to.join(entry.file_name()))?;
    }
    Ok(())
}

/// Installs the packages, unless those of this very lock file are there.
fn install(work: &Path) -> io::Result<()> {
    let wanted = fs::read(work.join("package-lock.json"))?;
    let stamp = work.join("node_modules/.installed-lock.json");
    if fs::read(&stamp).is_ok_and(|installed| installed == wanted) {
        return Ok(());
    }
    npm(work, &["ci", "--omit=dev", "--no-audit", "--no-fund"])?;
    fs::write(stamp, wanted)
}

fn npm(work: &Path, args: &[&str]) -> io::Result<()> {
    let command = format!("npm {}", args.join(" "));
    let output = Command::new(NPM)
        .args(args)
        .current_dir(work)
        .output()
        .map_err(|error| io::Error::other(format!("`{command}` did not start: {error}")))?;
    if output.status.success() {
        return Ok(());
    }
    let printed = [output.stdout, output.stderr].concat();
    Err(io::Error::other(format!("`{command}` failed:\n{}", String::from_utf8_lossy(&printed))))
}
