//! `ambush admin create`.

use std::io::{IsTerminal, stdin};

use super::settings::Settings;
use crate::base::fields::{Nickname, Password};
use crate::base::problem::Result;
use crate::base::text;
use crate::platform::db::{self, Db};
use crate::platform::passwords::Passwords;
use crate::store::audit::{AuditAction, AuditEntry};
use crate::store::users::{self, Role};
use crate::store::{nicknames, site_settings};

pub async fn create_administrator(settings: &Settings, nickname: &str) -> Result<(), String> {
    let nickname = Nickname::parse(nickname).map_err(|problem| problem.to_string())?;
    let password = if stdin().is_terminal() { prompt()? } else { piped_line()? };
    let password = Password::parse(&password).map_err(|problem| problem.to_string())?;
    let db = db::open(&settings.database).await?;
    let created = create(&db, &nickname, password).await;
    db.close().await;
    created.map_err(|problem| problem.to_string())?;
    println!("Created the administrator {} in {}", nickname.shown, settings.database);
    Ok(())
}

async fn create(db: &Db, nickname: &Nickname, password: Password) -> Result<()> {
    site_settings::read(db).await?.name_rules().check(&nickname.shown, true)?;
    nicknames::fill_skeletons(db).await?;
    let password_hash = Passwords::new().hash(password).await?;
    let mut tx = db.begin().await?;
    let id = users::insert(&mut tx, nickname, Role::Admin).await?;
    users::register(&mut tx, id, password_hash).await?;
    Ok(AuditEntry::on_command_line(AuditAction::CreateAdmin).to(id).commit_with(tx).await?)
}

fn prompt() -> Result<String, String> {
    let ask = |question| {
        rpassword::prompt_password(question).map_err(|error| format!("no password: {error}"))
    };
    let password = ask("Password: ")?;
    if ask("Once more: ")? != password {
        return Err("the two passwords differ; nothing was created".to_owned());
    }
    Ok(password)
}

/// Spaces belong to the password, but the byte order mark and line end of a saved file do not.
fn piped_line() -> Result<String, String> {
    let mut line = String::new();
    let read = stdin().read_line(&mut line);
    // A wrong guess at another encoding would set a password that nobody can type.
    if read.is_err() || line.contains('\0') {
        return Err("the piped password is not UTF-8 text; save it as UTF-8".to_owned());
    }
    let line = text::read_all(line.as_bytes()).map_err(|error| error.to_string())?;
    Ok(line.trim_end_matches(['\r', '\n']).to_owned())
}
