//! Having clap parse the settings, in two passes.
//!
//! The first pass picks the command, and takes each setting as text from its flag or its variable.
//! Only a command that needs the settings runs the second, which gives them their types. So
//! `ambush verify` works beside another program's `DATABASE_URL`.

use std::error::Error;

use clap::error::ContextKind;
use clap::{Arg, ArgMatches, Command, CommandFactory, FromArgMatches, value_parser};

use super::flags::Flags;
use crate::base::text;

/// Lets `command`, and each command below it, take the settings as text.
pub fn add_to(command: Command) -> Command {
    let as_text = |arg: &Arg| arg.clone().global(true).value_parser(value_parser!(String));
    command.args(Flags::command().get_arguments().map(as_text))
}

impl Flags {
    /// `matches` are those of a command that was [given the settings](add_to).
    pub fn from_matches(matches: &ArgMatches) -> Result<Self, String> {
        Self::from_texts(|arg| matches.get_one::<String>(arg.get_id().as_str()).map(String::as_str))
    }

    /// From these variables alone. Of two with the same name, the later counts.
    pub fn from_variables(variables: &[(String, String)]) -> Result<Self, String> {
        Self::from_texts(|arg| {
            let found = variables.iter().rfind(|(name, _)| arg.get_env() == Some(name.as_ref()));
            found.map(|(_, value)| value.as_str())
        })
    }

    /// A blank value means the default.
    fn from_texts<'a>(text_of: impl Fn(&Arg) -> Option<&'a str>) -> Result<Self, String> {
        let declared = Self::command();
        let given = declared.get_arguments().filter_map(|arg| {
            let value = text_of(arg).map(text::trim).filter(|value| !value.is_empty())?;
            Some(format!("--{}={value}", arg.get_long()?))
        });
        let without_variables = declared.clone().mut_args(|arg| arg.env(None));
        let matches = without_variables.try_get_matches_from(given);
        matches.and_then(|it| Self::from_arg_matches(&it)).map_err(|error| one_line(&error))
    }
}

/// Names the variable and the flag. Clap's own text would repeat the value, which may be a secret.
fn one_line(error: &clap::Error) -> String {
    let usage = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
    let flag = usage.split(' ').next().unwrap_or_default();
    let declared = Flags::command();
    let arg = declared.get_arguments().find(|arg| arg.get_long() == flag.strip_prefix("--"));
    let variable = arg.and_then(Arg::get_env).unwrap_or_default().display();
    let complaint = error.source().map_or_else(|| error.kind().to_string(), ToString::to_string);
    format!("{variable} ({flag}) {complaint}")
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn parse(variables: &[(&str, &str)]) -> Result<Flags, String> {
        let owned = variables.iter().map(|&(name, value)| (name.to_owned(), value.to_owned()));
        Flags::from_variables(&owned.collect::<Vec<_>>())
    }

    #[test]
    fn a_blank_value_is_the_default_and_others_are_read_as_people_type_them() {
        let typed = [
            ("AMBUSH_IDLE_SECONDS", " \r"),
            ("REDIS_URL", ""),
            ("AMBUSH_GUEST_DAYS", "３０"),
            ("AMBUSH_RATE_LIMIT", " OFF"),
        ];
        let flags = parse(&typed).unwrap();
        assert_eq!(
            (flags.idle_seconds, flags.redis_url.is_none()),
            (Duration::from_secs(60), true)
        );
        assert_eq!((flags.guest_days.as_secs(), flags.rate_limit), (30 * 86_400, false));
    }

    #[test]
    fn a_complaint_names_the_variable_and_the_flag() {
        assert_eq!(
            parse(&[("AMBUSH_BOT_THINK_MS", "-1")]).err().unwrap(),
            r#"AMBUSH_BOT_THINK_MS (--bot-think-ms) is "-1"; give a whole number from 0 to 1500"#
        );
    }
}
