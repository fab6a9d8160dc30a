//! Filling an empty database from an export. The whole file is checked before the database is
//! touched, and then all its rows go in with one commit.

use std::fs::File;
use std::io::Seek;

use super::format::{ArchiveError, ArchiveHeader, ArchiveReader, Section};
use super::progress::Progress;
use super::tables::{DERIVED_TABLES, FILLED_AT_START, TABLES, is_ours};
use crate::platform::db::{self, Bulk, Column, Location};

/// Within both databases' limits on parameters, and with the longest rows, MySQL's on a packet.
const ROWS_PER_INSERT: u64 = 500;

fn read_from_start(mut file: &File) -> Result<(ArchiveReader, ArchiveHeader), ArchiveError> {
    file.rewind()?;
    ArchiveReader::begin(file.try_clone()?)
}

/// Gives the number of rows too.
pub fn check(file: &File) -> Result<(ArchiveHeader, u64), ArchiveError> {
    let (mut reader, header) = read_from_start(file)?;
    if header.schema > db::newest_schema() {
        return Err("a newer Ambush wrote it; upgrade this one".into());
    }
    let mut rows = 0;
    while let Some(section) = reader.section()? {
        if !TABLES.contains(&section.table.as_str()) {
            return Err(format!("it has an unknown table {:?}", section.table).into());
        }
        (0..section.rows).try_for_each(|_| reader.row(&section).map(drop))?;
        rows += section.rows;
    }
    Ok((header, rows))
}

pub async fn fill(
    bulk: &mut Bulk,
    database: &Location,
    file: &File,
    rows: u64,
    progress: &mut impl Progress,
) -> Result<(), ArchiveError> {
    let (mut reader, header) = read_from_start(file)?;
    check_empty(bulk, database).await?;
    // It may have been migrated past the file's schema, and its signing key signs for nobody.
    bulk.start_over(TABLES.iter().chain(DERIVED_TABLES).rev().copied()).await?;
    bulk.migrate(database, header.schema).await?;

    progress.begin(rows);
    bulk.begin_writing().await?;
    while let Some(section) = reader.section()? {
        let columns = columns_of(bulk, &section).await?;
        progress.begin_table(&section.table);
        let mut cells = Vec::new();
        for number in 1..=section.rows {
            cells.extend(reader.row(&section)?);
            progress.count_row();
            if number % ROWS_PER_INSERT == 0 || number == section.rows {
                bulk.insert(&section.table, &columns, std::mem::take(&mut cells)).await?;
            }
        }
    }
    Ok(bulk.commit().await?)
}

/// Brings the filled database up to this release.
pub async fn finish(bulk: &mut Bulk, database: &Location) -> Result<(), String> {
    bulk.migrate(database, db::newest_schema()).await?;
    for table in TABLES {
        if let Err(error) = bulk.note_new_size(table).await {
            tracing::warn!(%error, table, "cannot analyse a table, so queries may be slow at first");
        }
    }
    Ok(())
}

async fn check_empty(bulk: &mut Bulk, database: &Location) -> Result<(), ArchiveError> {
    let schema = bulk.schema().await?;
    if schema > db::newest_schema() {
        return Err(database.too_new().into());
    }
    for table in bulk.tables().await? {
        let is_unused = schema > 0
            && is_ours(&table)
            && (FILLED_AT_START.contains(&table.as_str())
                || DERIVED_TABLES.contains(&table.as_str())
                || bulk.count(&table).await? == 0);
        if !is_unused {
            return Err(format!(
                "{database} is not empty, as its table {table} shows; name a new one"
            )
            .into());
        }
    }
    Ok(())
}

/// The table's own columns, in the file's order.
async fn columns_of(bulk: &mut Bulk, section: &Section) -> Result<Vec<Column>, ArchiveError> {
    let mut own = bulk.columns(&section.table).await?;
    let take = |name: &String| match own.iter().position(|column| column.name == *name) {
        Some(index) => Ok(own.swap_remove(index)),
        None => Err(format!("the table {} has no column {name:?}", section.table).into()),
    };
    section.columns.iter().map(take).collect()
}
