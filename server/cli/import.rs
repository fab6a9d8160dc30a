//! `ambush import`.

use std::fs::File;
use std::path::Path;

use super::progress::{ProgressReport, print_status};
use crate::platform::db::{Bulk, Location};
use crate::store::archive::{self, ArchiveError};

pub async fn run(database: &Location, path: &Path) -> Result<(), String> {
    let refusal =
        |cause| format!("cannot import {}: {cause}. Nothing was imported", path.display());
    let file = open(path).map_err(refusal)?;
    let (header, rows) = archive::check(&file).map_err(refusal)?;

    let mut bulk = Bulk::connect(database).await?;
    let filled = archive::fill(&mut bulk, database, &file, rows, &mut ProgressReport::new())
        .await
        .map_err(refusal);
    let migrated = match filled {
        Ok(()) => archive::finish(&mut bulk, database).await,
        Err(complaint) => Err(complaint),
    };
    let _ = bulk.close().await;
    migrated?;
    print_status(format_args!(
        "Imported {rows} rows, exported at {}, into {database}",
        header.created_at
    ));
    Ok(())
}

/// It is read twice, so a pipe is first copied to a file that nobody else can open.
fn open(path: &Path) -> Result<File, ArchiveError> {
    let mut source: Box<dyn std::io::Read> = match path.to_str() {
        Some("-") => Box::new(std::io::stdin()),
        _ if path.is_file() => return Ok(File::open(path)?),
        _ => Box::new(File::open(path)?),
    };
    let mut copy = tempfile::tempfile()?;
    std::io::copy(&mut source, &mut copy)?;
    Ok(copy)
}
