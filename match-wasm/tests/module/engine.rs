//! Whatever answers calls: native code, a built module in Node, or all of them side by side.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};

pub const MODULES: [&str; 2] = ["simd.wasm", "plain.wasm"];

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

pub trait Engine {
    fn answer(&mut self, call: &str) -> String;

    /// The answer, or the refusal.
    fn try_call(&mut self, name: &str, arguments: Value) -> Result<Value, Value> {
        let text = self.answer(&json!({name: arguments}).to_string());
        let mut answer: Value = serde_json::from_str(&text).unwrap();
        answer.get_mut("ok").map(Value::take).ok_or_else(|| answer["refused"].take())
    }

    fn call(&mut self, name: &str, arguments: Value) -> Value {
        self.try_call(name, arguments).unwrap_or_else(|refusal| panic!("{name}: {refusal}"))
    }
}

pub struct Native;

impl Engine for Native {
    fn answer(&mut self, call: &str) -> String {
        match_wasm::answer(call, &|| false)
    }
}

pub struct Module {
    node: Child,
    answers: BufReader<ChildStdout>,
}

impl Module {
    /// The committed module, or the one in the folder that `AMBUSH_TEST_MODULE` names.
    pub fn start(name: &str) -> Self {
        let folder = std::env::var_os("AMBUSH_TEST_MODULE")
            .map_or_else(|| in_repository("web/src/engine/built"), PathBuf::from);
        let mut node = Command::new("node")
            .arg(in_repository("match-wasm/tests/module/answer.mjs"))
            .args([folder.as_os_str(), name.as_ref()])
            .arg(in_repository("web"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("Node is installed");
        let answers = BufReader::new(node.stdout.take().unwrap());
        Self { node, answers }
    }

    pub fn process_id(&self) -> u32 {
        self.node.id()
    }
}

impl Engine for Module {
    fn answer(&mut self, call: &str) -> String {
        self.node.stdin.as_mut().unwrap().write_all(format!("{call}\n").as_bytes()).unwrap();
        let mut line = String::new();
        self.answers.read_line(&mut line).unwrap();
        line.trim_end().to_owned()
    }
}

impl Drop for Module {
    fn drop(&mut self) {
        // This closes its input, at whose end it stops.
        let _ = self.node.wait();
    }
}

/// Native code, with each of its answers compared to both modules', letter for letter.
pub struct Compared([Module; 2]);

impl Compared {
    pub fn start() -> Self {
        Self(MODULES.map(Module::start))
    }
}

impl Engine for Compared {
    fn answer(&mut self, call: &str) -> String {
        let native = Native.answer(call);
        for (name, module) in MODULES.iter().zip(&mut self.0) {
            let advice = "If its source has changed, run match-wasm/build.";
            assert_eq!(module.answer(call), native, "{name} differs. {advice} The call: {call}");
        }
        native
    }
}
