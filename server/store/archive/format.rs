//! The file: a JSON value on each line. It is a stored format.
//!
//! ```text
//! {"ambush_export":1,"schema":31,"created_at":"2026-01-31T08:00:00Z"}
//! {"table":"secrets","columns":["name","secret"],"rows":1}
//! ["access_tokens",{"hex":"00ff"}]
//! {"sha256":"of all the lines above, each with a line feed"}
//! ```

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};

use flate2::bufread::MultiGzDecoder;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::base::{text, time};
use crate::platform::db::Param;

const VERSION: u32 = 1;
const GZIP_MARK: &[u8] = &[0x1f, 0x8b];
/// No row comes near it, and a file without line ends must not fill the memory.
const LONGEST_LINE: u64 = 64 << 20;
const CUT_SHORT: &str = "it is truncated";

pub type ArchiveError = Box<dyn std::error::Error>;

#[derive(Serialize, Deserialize)]
pub struct ArchiveHeader {
    ambush_export: u32,
    /// The number of the last migration.
    pub schema: i64,
    pub created_at: String,
}

#[derive(Serialize, Deserialize)]
pub struct Section {
    pub table: String,
    pub columns: Vec<String>,
    pub rows: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Heading {
    Section(Section),
    End { sha256: String },
}

pub struct ArchiveWriter<W> {
    output: W,
    hash: Sha256,
}

impl<W: Write> ArchiveWriter<W> {
    pub fn begin(output: W, schema: i64) -> io::Result<Self> {
        let mut writer = Self { output, hash: Sha256::new() };
        writer.line(&ArchiveHeader {
            ambush_export: VERSION,
            schema,
            created_at: time::now().to_rfc3339(),
        })?;
        Ok(writer)
    }

    pub fn section(&mut self, section: &Section) -> io::Result<()> {
        self.line(section)
    }

    pub fn row(&mut self, cells: Vec<Param>) -> io::Result<()> {
        let encode = |cell| match cell {
            Param::Null => Value::Null,
            Param::Integer(number) => number.into(),
            Param::Text(text) => text.into(),
            Param::Bytes(bytes) => json!({"hex": hex::encode(bytes)}),
        };
        self.line(&cells.into_iter().map(encode).collect::<Vec<_>>())
    }

    pub fn end(mut self) -> io::Result<()> {
        self.line(&Heading::End { sha256: hex::encode(self.hash.clone().finalize()) })?;
        self.output.flush()
    }

    fn line(&mut self, value: &impl Serialize) -> io::Result<()> {
        let mut line = serde_json::to_vec(value)?;
        line.push(b'\n');
        self.hash.update(&line);
        self.output.write_all(&line)
    }
}

pub struct ArchiveReader {
    input: Box<dyn BufRead>,
    hash: Sha256,
    line_number: u64,
}

impl ArchiveReader {
    /// It also reads a file that was compressed, or that Windows saved with other line ends or as
    /// UTF-16.
    pub fn begin(file: File) -> Result<(Self, ArchiveHeader), ArchiveError> {
        let mut file = BufReader::new(file);
        let bytes: Box<dyn Read> = if file.fill_buf()?.starts_with(GZIP_MARK) {
            Box::new(MultiGzDecoder::new(file))
        } else {
            Box::new(file)
        };
        let input = Box::new(text::decode(bytes));
        let mut reader = Self { input, hash: Sha256::new(), line_number: 0 };
        let header: ArchiveHeader =
            reader.value().map_err(|_| "it does not begin as `ambush export` begins a file")?;
        if header.ambush_export != VERSION {
            return Err("a newer Ambush wrote it; upgrade this one".into());
        }
        Ok((reader, header))
    }

    /// The next table, whose rows must then be read. `None` only at the end of a sound file.
    pub fn section(&mut self) -> Result<Option<Section>, ArchiveError> {
        let hash = hex::encode(self.hash.clone().finalize());
        match self.value()? {
            Heading::Section(section) => Ok(Some(section)),
            Heading::End { sha256 } if sha256 != hash => {
                Err("its checksum is wrong, so it was damaged or edited".into())
            }
            Heading::End { .. } if self.line()?.is_some() => {
                Err(self.damaged("it comes after the end"))
            }
            Heading::End { .. } => Ok(None),
        }
    }

    pub fn row(&mut self, section: &Section) -> Result<Vec<Param>, ArchiveError> {
        let decode = |cell: Value| match cell {
            Value::Null => Some(Param::Null),
            Value::Number(number) => number.as_i64().map(Param::Integer),
            Value::String(text) => Some(Param::Text(text)),
            other => hex::decode(other["hex"].as_str()?).ok().map(Param::Bytes),
        };
        let cells: Option<Vec<Param>> =
            self.value::<Vec<Value>>()?.into_iter().map(decode).collect();
        let cells = cells.filter(|cells| cells.len() == section.columns.len());
        cells.ok_or_else(|| self.damaged(format!("it is no row of {}", section.table)))
    }

    fn value<T: DeserializeOwned>(&mut self) -> Result<T, ArchiveError> {
        let line = self.line()?.ok_or(CUT_SHORT)?;
        self.hash.update(&line);
        self.hash.update(b"\n");
        match serde_json::from_slice(&line) {
            Ok(value) => Ok(value),
            Err(error) if error.is_eof() && self.input.fill_buf()?.is_empty() => {
                Err(CUT_SHORT.into())
            }
            Err(error) => Err(self.damaged(error)),
        }
    }

    /// The next line that is not blank, without the spaces around it.
    fn line(&mut self) -> Result<Option<Vec<u8>>, ArchiveError> {
        let mut line = Vec::new();
        while line.trim_ascii().is_empty() {
            line.clear();
            match self.input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line) {
                Ok(0) => return Ok(None),
                Ok(_) => self.line_number += 1,
                Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                    return Err(CUT_SHORT.into());
                }
                Err(error) => return Err(error.into()),
            }
        }
        Ok(Some(line.trim_ascii().to_vec()))
    }

    fn damaged(&self, cause: impl std::fmt::Display) -> ArchiveError {
        format!("line {} is damaged: {cause}", self.line_number).into()
    }
}
