//! What a process has used, as Linux accounts for it.

use std::time::Duration;

use crate::Result;

/// Fixed by the kernel's interface, whatever its own timer runs at.
const TICK: Duration = Duration::from_millis(10);

/// In user space and in the kernel, over all threads.
pub fn cpu_time(pid: u32) -> Result<Duration> {
    let stat = read(pid, "stat")?;
    // The name, in brackets, may hold spaces. The times are fields 14 and 15.
    let (_, fields) = stat.rsplit_once(") ").ok_or("unreadable stat")?;
    let ticks = fields.split(' ').skip(11).take(2).map(str::parse::<u32>);
    Ok(TICK * ticks.sum::<std::result::Result<u32, _>>()?)
}

pub fn resident_kib(pid: u32) -> Result<f64> {
    let status = read(pid, "status")?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    Ok(line.and_then(|line| line.split_whitespace().next()).ok_or("unreadable status")?.parse()?)
}

fn read(pid: u32, file: &str) -> Result<String> {
    let path = format!("/proc/{pid}/{file}");
    Ok(std::fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?)
}
