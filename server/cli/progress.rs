//! Progress, on standard error: a bar on a terminal, and elsewhere a line for each tenth.

use std::io::Write;

use indicatif::{ProgressBar, ProgressStyle};

pub struct Progress {
    bar: ProgressBar,
    tenths_told: u64,
}

impl Progress {
    pub fn over(rows: u64) -> Self {
        let style = ProgressStyle::with_template(
            "{wide_bar} {human_pos}/{human_len} rows, {eta} to go, {msg:15}",
        );
        Self {
            bar: ProgressBar::new(rows).with_style(style.expect("the template is valid")),
            tenths_told: 0,
        }
    }

    pub fn begin_table(&self, table: &str) {
        self.bar.set_message(table.to_owned());
    }

    pub fn count_row(&mut self) {
        self.bar.inc(1);
        let (done, all) = (self.bar.position(), self.bar.length().unwrap_or(0));
        let tenths = 10 * done / all.max(1);
        if tenths > self.tenths_told && self.bar.is_hidden() {
            self.tenths_told = tenths;
            tell(format_args!(
                "{:3}%: {done} of {all} rows, at {}",
                10 * tenths,
                self.bar.message()
            ));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

/// A closed standard error is no reason to give up a backup.
pub fn tell(news: impl std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "{news}");
}
