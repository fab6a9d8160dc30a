//! `ambush import`. The whole file is checked before the database is touched, and then all its rows
//! go in with one commit.

use std::fs::File;
use std::io::Seek;
use std::path::Path;

use super::format::{Header, Reader, Section};
use super::progress::{Progress, tell};
use super::{DERIVED_TABLES, Failure, TABLES, is_ours};
use crate::db::{self, Bulk, Column, Location};

/// Within both databases' limits on parameters, and with the longest rows, MySQL's on a packet.
const ROWS_PER_INSERT: u64 = 500;

pub async fn run(database: &Location, path: &Path) -> Result<(), String> {
    let refusal =
        |cause| format!("cannot import {}: {cause}. Nothing was imported", path.display());
    let file = open(path).map_err(refusal)?;
    let (header, rows) = check(&file).map_err(refusal)?;

    let mut bulk = Bulk::connect(database).await?;
    let filled = fill(&mut bulk, database, &file, rows).await.map_err(refusal);
    let migrated = match filled {
        Ok(()) => finish(&mut bulk, database).await,
        Err(complaint) => Err(complaint),
    };
    let _ = bulk.close().await;
    migrated?;
    tell(format_args!("Imported {rows} rows, exported at {}, into {database}", header.created_at));
    Ok(())
}

/// It is read twice, so a pipe is first copied to a file that nobody else can open.
fn open(path: &Path) -> Result<File, Failure> {
    let mut source: Box<dyn std::io::Read> = match path.to_str() {
        Some("-") => Box::new(std::io::stdin()),
        _ if path.is_file() => return Ok(File::open(path)?),
        _ => Box::new(File::open(path)?),
    };
    let mut copy = tempfile::tempfile()?;
    std::io::copy(&mut source, &mut copy)?;
    Ok(copy)
}

fn read_from_start(mut file: &File) -> Result<(Reader, Header), Failure> {
    file.rewind()?;
    Reader::begin(file.try_clone()?)
}

/// Gives the number of rows too.
fn check(file: &File) -> Result<(Header, u64), Failure> {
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

async fn fill(bulk: &mut Bulk, database: &Location, file: &File, rows: u64) -> Result<(), Failure> {
    let (mut reader, header) = read_from_start(file)?;
    check_empty(bulk, database).await?;
    // It may have been migrated past the file's schema, and its signing key signs for nobody.
    bulk.start_over(TABLES.iter().chain(DERIVED_TABLES).rev().copied()).await?;
    bulk.migrate(database, header.schema).await?;

    let mut progress = Progress::over(rows);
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

async fn finish(bulk: &mut Bulk, database: &Location) -> Result<(), String> {
    bulk.migrate(database, db::newest_schema()).await?;
    for table in TABLES {
        if let Err(error) = bulk.note_new_size(table).await {
            tracing::warn!(%error, table, "cannot analyse a table, so queries may be slow at first");
        }
    }
    Ok(())
}

/// A server that was started once and never used has left only its signing key.
async fn check_empty(bulk: &mut Bulk, database: &Location) -> Result<(), Failure> {
    let schema = bulk.schema().await?;
    if schema > db::newest_schema() {
        return Err(database.too_new().into());
    }
    for table in bulk.tables().await? {
        let is_unused = schema > 0
            && is_ours(&table)
            && (table == "secrets"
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
async fn columns_of(bulk: &mut Bulk, section: &Section) -> Result<Vec<Column>, Failure> {
    let mut own = bulk.columns(&section.table).await?;
    let take = |name: &String| match own.iter().position(|column| column.name == *name) {
        Some(index) => Ok(own.swap_remove(index)),
        None => Err(format!("the table {} has no column {name:?}", section.table).into()),
    };
    section.columns.iter().map(take).collect()
}
