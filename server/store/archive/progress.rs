//! Telling how far an export or an import has got.

pub trait Progress {
    fn begin(&mut self, all_rows: u64);
    fn begin_table(&mut self, table: &str);
    fn count_row(&mut self);
}
