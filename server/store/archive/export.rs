//! Reading a whole site out of its database.

use std::io::{BufWriter, Write};

use super::format::{ArchiveError, ArchiveWriter, Section};
use super::progress::Progress;
use super::tables::TABLES;
use crate::platform::db::{self, Bulk, Location};

/// Fixes the moment that the export shows, and gives the schema of that moment.
pub async fn begin_export(bulk: &mut Bulk, database: &Location) -> Result<i64, ArchiveError> {
    bulk.begin_snapshot().await?;
    match bulk.schema().await? {
        0 => Err(format!("{database} holds no site").into()),
        schema if schema > db::newest_schema() => Err(database.too_new().into()),
        schema => Ok(schema),
    }
}

/// Gives the number of rows.
pub async fn write_site(
    bulk: &mut Bulk,
    schema: i64,
    output: impl Write,
    progress: &mut impl Progress,
) -> Result<u64, ArchiveError> {
    let present = bulk.tables().await?;
    let mut tables = Vec::new();
    for &table in TABLES.iter().filter(|&table| present.iter().any(|it| it == table)) {
        tables.push((table, bulk.columns(table).await?, bulk.count(table).await?));
    }
    let all_rows = tables.iter().map(|&(_, _, rows)| rows).sum();
    progress.begin(all_rows);
    let mut writer = ArchiveWriter::begin(BufWriter::new(output), schema)?;
    for (table, columns, rows) in tables {
        let names = columns.iter().map(|column| column.name.clone()).collect();
        writer.section(&Section { table: table.to_owned(), columns: names, rows })?;
        progress.begin_table(table);
        let write_row = |cells| {
            progress.count_row();
            writer.row(cells).map_err(ArchiveError::from)
        };
        bulk.for_each_row(table, &columns, write_row).await?;
    }
    writer.end()?;
    Ok(all_rows)
}
