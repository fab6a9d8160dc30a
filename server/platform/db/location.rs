//! Where the database is. Each failure to use it is one line that names the cause and the cure.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use sqlx::migrate::MigrateError;
use sqlx::mysql::MySqlConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;

use super::errors::mysql_number;

/// It displays without the password.
#[derive(Clone)]
pub enum Location {
    MySql(Box<MySqlConnectOptions>),
    Sqlite(PathBuf),
}

impl FromStr for Location {
    type Err = String;

    fn from_str(url: &str) -> Result<Self, String> {
        const FORMS: &str = "use mysql://USER:PASSWORD@HOST:PORT/DATABASE or sqlite://FILE";
        let (scheme, rest) = url.split_once(':').unwrap_or_default();
        match scheme.to_ascii_lowercase().as_str() {
            "mysql" => match MySqlConnectOptions::from_str(url) {
                Ok(options) if options.get_database().is_some() => Ok(Self::MySql(options.into())),
                Ok(_) => Err(format!("names no database; {FORMS}")),
                Err(_) => Err(format!("cannot be read; {FORMS}, with @ / ? # percent-encoded")),
            },
            "sqlite" if rest.contains(":memory:") || rest.contains("mode=memory") => {
                Err("is in memory, where moves would be lost; name a file".to_owned())
            }
            "sqlite" => match SqliteConnectOptions::from_str(&format!("sqlite:{rest}")) {
                Ok(options) if options.get_filename().file_name().is_some() => {
                    Ok(Self::Sqlite(options.get_filename().to_owned()))
                }
                _ => Err(format!("names no file; {FORMS}")),
            },
            _ => Err(format!("is neither MySQL nor SQLite; {FORMS}")),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MySql(options) => {
                let database = options.get_database().unwrap_or_default();
                write!(f, "MySQL at {}:{}/{database}", options.get_host(), options.get_port())
            }
            Self::Sqlite(file) => write!(f, "SQLite at {}", file.display()),
        }
    }
}

impl Location {
    /// For a command that only reads, and so must not create an empty site where none was.
    pub fn check_exists(&self) -> Result<(), String> {
        match self {
            Self::Sqlite(file) if !file.exists() => Err(format!(
                "there is no {self}; set AMBUSH_DATA_DIR or DATABASE_URL as for the server"
            )),
            _ => Ok(()),
        }
    }

    pub fn in_use(&self) -> String {
        format!(
            "another Ambush server is running on {self}; stop it, or run all of them on MySQL with \
             REDIS_URL"
        )
    }

    pub fn too_new(&self) -> String {
        format!("{self} was written by a newer Ambush; upgrade this one")
    }

    pub fn cannot_write(&self, error: &sqlx::Error) -> String {
        format!("cannot write to {self}: {error}; check its rights")
    }

    pub(super) fn cannot_open(&self, error: &sqlx::Error) -> String {
        format!("cannot open {self}: {error}; {}", cure(self, error))
    }

    pub(super) fn cannot_migrate(&self, error: &MigrateError) -> String {
        match error {
            MigrateError::VersionMissing(_) => self.too_new(),
            _ => format!(
                "cannot migrate {self}: {error}; give Ambush a database of its own, with the \
                 rights to create, alter and index tables, and REFERENCES"
            ),
        }
    }
}

fn cure(location: &Location, error: &sqlx::Error) -> &'static str {
    const UNKNOWN_DATABASE: u16 = 1049;
    match (location, mysql_number(error)) {
        (Location::Sqlite(_), _) => "point AMBUSH_DATA_DIR or DATABASE_URL at a writable place",
        (_, Some(UNKNOWN_DATABASE)) => "create it with CREATE DATABASE, or correct DATABASE_URL",
        (_, Some(_)) => "check the user, password and database in DATABASE_URL",
        (_, None) => "start MySQL, or correct the host and port in DATABASE_URL",
    }
}
