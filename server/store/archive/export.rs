//! `ambush export`. It migrates nothing, so a newer binary can back up an older server as it runs.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;
use tempfile::NamedTempFile;

use super::format::{Reader, Section, Writer};
use super::progress::{Progress, tell};
use super::{Failure, TABLES};
use crate::db::{self, Bulk, Location};

pub async fn run(database: &Location, file: &Path) -> Result<(), String> {
    database.check_exists()?;
    let mut bulk = Bulk::connect(database).await?;
    let exported = export(&mut bulk, database, file).await;
    let _ = bulk.close().await;
    let rows = exported.map_err(|cause| format!("cannot export to {}: {cause}", file.display()))?;
    tell(format_args!("Exported {rows} rows from {database}"));
    Ok(())
}

async fn export(bulk: &mut Bulk, database: &Location, file: &Path) -> Result<u64, Failure> {
    bulk.begin_snapshot().await?;
    let schema = match bulk.schema().await? {
        0 => return Err(format!("{database} holds no site").into()),
        schema if schema > db::newest_schema() => return Err(database.too_new().into()),
        schema => schema,
    };
    if file == Path::new("-") {
        return write_site(bulk, schema, std::io::stdout()).await;
    }
    check_replaceable(file)?;
    // Only its owner may read it, and an earlier backup stays until this one is whole.
    let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty());
    let mut draft = NamedTempFile::new_in(folder.unwrap_or(Path::new(".")))?;
    let rows = if file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz")) {
        let mut compressed = GzEncoder::new(&mut draft, Compression::fast());
        let rows = write_site(bulk, schema, &mut compressed).await?;
        compressed.finish()?;
        rows
    } else {
        write_site(bulk, schema, &mut draft).await?
    };
    draft.as_file().sync_all()?;
    draft.persist(file)?;
    Ok(rows)
}

/// A slip of the hand must not replace the database itself.
fn check_replaceable(file: &Path) -> Result<(), Failure> {
    let Ok(found) = file.metadata() else {
        return Ok(());
    };
    if found.is_file() && (found.len() == 0 || Reader::begin(File::open(file)?).is_ok()) {
        return Ok(());
    }
    Err("it exists and is no export; choose another name, or - for standard output".into())
}

async fn write_site(bulk: &mut Bulk, schema: i64, output: impl Write) -> Result<u64, Failure> {
    let present = bulk.tables().await?;
    let mut tables = Vec::new();
    for &table in TABLES.iter().filter(|&table| present.iter().any(|it| it == table)) {
        tables.push((table, bulk.columns(table).await?, bulk.count(table).await?));
    }
    let all_rows = tables.iter().map(|&(_, _, rows)| rows).sum();
    let mut progress = Progress::over(all_rows);
    let mut writer = Writer::begin(BufWriter::new(output), schema)?;
    for (table, columns, rows) in tables {
        let names = columns.iter().map(|column| column.name.clone()).collect();
        writer.section(&Section { table: table.to_owned(), columns: names, rows })?;
        progress.begin_table(table);
        let write_row = |cells| {
            progress.count_row();
            writer.row(cells).map_err(Failure::from)
        };
        bulk.for_each_row(table, &columns, write_row).await?;
    }
    writer.end()?;
    Ok(all_rows)
}
