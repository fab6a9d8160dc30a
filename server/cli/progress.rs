//! Progress, on standard error: a bar on a terminal, and elsewhere a line for each tenth.

use std::io::Write;

use indicatif::{ProgressBar, ProgressStyle};

use crate::store::archive::Progress;

pub struct ProgressReport {
    bar: ProgressBar,
    tenths_told: u64,
}

impl ProgressReport {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template(
            "{wide_bar} {human_pos}/{human_len} rows, {eta} to go, {msg:15}",
        );
        Self {
            bar: ProgressBar::no_length().with_style(style.expect("the template is valid")),
            tenths_told: 0,
        }
    }
}

impl Progress for ProgressReport {
    fn begin(&mut self, all_rows: u64) {
        self.bar.set_length(all_rows);
    }

    fn begin_table(&mut self, table: &str) {
        self.bar.set_message(table.to_owned());
    }

    fn count_row(&mut self) {
        self.bar.inc(1);
        let (done, all) = (self.bar.position(), self.bar.length().unwrap_or(0));
        let tenths = 10 * done / all.max(1);
        if tenths > self.tenths_told && self.bar.is_hidden() {
            self.tenths_told = tenths;
            print_status(format_args!(
                "{:3}%: {done} of {all} rows, at {}",
                10 * tenths,
                self.bar.message()
            ));
        }
    }
}

impl Drop for ProgressReport {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

/// A closed standard error is no reason to give up a backup.
pub fn print_status(status: impl std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "{status}");
}
