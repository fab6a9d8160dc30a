//! `ambush export`. It migrates nothing, so a newer binary can back up an older server as it runs.

use std::fs::File;
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use flate2::Compression;
use flate2::write::GzEncoder;

use super::progress::{ProgressReport, print_status};
use crate::platform::db::{Bulk, Location};
use crate::store::archive::{self, ArchiveError, ArchiveReader};

pub async fn run(database: &Location, file: &Path) -> Result<(), String> {
    database.check_exists()?;
    let mut bulk = Bulk::connect(database).await?;
    let exported = export(&mut bulk, database, file).await;
    let _ = bulk.close().await;
    let rows = exported.map_err(|cause| format!("cannot export to {}: {cause}", file.display()))?;
    print_status(format_args!("Exported {rows} rows from {database}"));
    Ok(())
}

async fn export(bulk: &mut Bulk, database: &Location, file: &Path) -> Result<u64, ArchiveError> {
    let schema = archive::begin_export(bulk, database).await?;
    let progress = &mut ProgressReport::new();
    if file == Path::new("-") {
        return archive::write_site(bulk, schema, std::io::stdout(), progress).await;
    }
    check_replaceable(file)?;
    let mut draft = open_draft(file)?;
    let rows = if file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz")) {
        let mut compressed = GzEncoder::new(&mut draft, Compression::fast());
        let rows = archive::write_site(bulk, schema, &mut compressed, progress).await?;
        compressed.finish()?;
        rows
    } else {
        archive::write_site(bulk, schema, &mut draft, progress).await?
    };
    draft.commit()?;
    Ok(rows)
}

/// An earlier backup stays until this one is whole. Until then it has no name on Linux, so an export
/// that is killed leaves no secrets behind.
fn open_draft(file: &Path) -> std::io::Result<AtomicWriteFile> {
    let mut options = AtomicWriteFile::options();
    #[cfg(unix)]
    {
        use std::os::unix::fs::OpenOptionsExt as _;

        use atomic_write_file::unix::OpenOptionsExt as _;
        options.preserve_mode(false).preserve_owner(false).mode(0o600);
    }
    options.open(file)
}

/// A slip of the hand must not replace the database itself.
fn check_replaceable(file: &Path) -> Result<(), ArchiveError> {
    let Ok(found) = file.metadata() else {
        return Ok(());
    };
    if found.is_file() && (found.len() == 0 || ArchiveReader::begin(File::open(file)?).is_ok()) {
        return Ok(());
    }
    Err("it exists and is no export; choose another name, or - for standard output".into())
}
