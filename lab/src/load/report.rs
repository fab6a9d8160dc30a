//! The figures of several runs, as a Markdown table of medians and ranges.

use std::fmt;

#[derive(Default)]
pub struct Report {
    /// Both in the order of their first figure.
    rows: Vec<String>,
    columns: Vec<&'static str>,
    figures: Vec<(String, &'static str, f64)>,
}

impl Report {
    pub fn record(&mut self, column: &'static str, row: impl Into<String>, figure: f64) {
        let row = row.into();
        eprintln!("{column}: {row}: {figure:.1}");
        if !self.rows.contains(&row) {
            self.rows.push(row.clone());
        }
        if !self.columns.contains(&column) {
            self.columns.push(column);
        }
        self.figures.push((row, column, figure));
    }

    fn cell(&self, row: &str, column: &str) -> String {
        let here = self.figures.iter().filter(|it| it.0 == row && it.1 == column);
        let mut figures: Vec<f64> = here.map(|it| it.2).collect();
        figures.sort_by(f64::total_cmp);
        let (Some(least), Some(most)) = (figures.first(), figures.last()) else {
            return String::new();
        };
        let median = f64::midpoint(figures[(figures.len() - 1) / 2], figures[figures.len() / 2]);
        let places = [20.0, 2.0, 0.2].into_iter().filter(|&bound| median < bound).count();
        format!("{median:.places$} ({least:.places$} to {most:.places$})")
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "| median (range) | {} |", self.columns.join(" | "))?;
        writeln!(f, "|---|{}", "---|".repeat(self.columns.len()))?;
        for row in &self.rows {
            let cells: Vec<String> = self.columns.iter().map(|it| self.cell(row, it)).collect();
            writeln!(f, "| {row} | {} |", cells.join(" | "))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_holds_the_median_and_the_range_of_its_own_figures() {
        let mut report = Report::default();
        for figure in [90.0, 30.0, 40.0] {
            report.record("ours", "cost", figure);
        }
        report.record("theirs", "size", 1.5);
        let rows = "| cost | 40 (30 to 90) |  |\n| size |  | 1.50 (1.50 to 1.50) |\n";
        assert!(report.to_string().ends_with(rows), "{report}");
    }
}
