//! A language server for levels, campaigns and factions. Its problems are `ramrod check`'s, and all
//! else that it knows comes from the schema in `level/format`.

mod completion;
mod cursor;
mod document;
mod hover;
mod navigation;
mod transport;

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, BufRead, Write},
    sync::mpsc,
};

use document::Document;
use serde_json::{Value, json};

const NO_SUCH_METHOD: i32 = -32601;
const REQUEST_FAILED: i32 = -32803;

#[derive(Default)]
struct Server {
    /// The open ones, by their URIs.
    documents: BTreeMap<String, Document>,
    /// Those whose problems the client has yet to be told.
    unchecked: BTreeSet<String>,
}

/// Answers the client until it says `exit`, or its input ends.
pub(crate) fn serve(
    mut input: impl BufRead + Send + 'static,
    mut output: impl Write,
) -> io::Result<()> {
    let (sender, messages) = mpsc::channel();
    std::thread::spawn(move || {
        std::iter::from_fn(|| transport::read(&mut input).transpose())
            .try_for_each(|it| sender.send(it))
    });
    let mut server = Server::default();
    loop {
        // Problems wait for a pause, so that fast typing does not queue up a check for each key.
        let message = match messages.try_recv() {
            Ok(message) => message?,
            Err(_) if let Some(uri) = server.unchecked.pop_first() => {
                transport::write(&mut output, server.problems(&uri))?;
                continue;
            }
            Err(_) => messages.recv().unwrap_or(Ok(json!({"method": "exit"})))?,
        };
        let (id, params) = (&message["id"], &message["params"]);
        match message["method"].as_str() {
            Some("exit") => return Ok(()),
            Some(method) if id.is_null() => server.take_note(method, params),
            Some(method) => {
                let reply = match server.answer(method, params) {
                    Ok(result) => json!({"id": id, "result": result}),
                    Err((code, why)) => json!({"id": id, "error": {"code": code, "message": why}}),
                };
                transport::write(&mut output, reply)?;
            }
            None => {}
        }
    }
}

impl Server {
    fn take_note(&mut self, method: &str, params: &Value) {
        let uri = params["textDocument"]["uri"].as_str().unwrap_or_default().to_owned();
        let last_change = params["contentChanges"].as_array().and_then(|all| all.last());
        let text = last_change.unwrap_or(&params["textDocument"])["text"].as_str();
        match (method, text) {
            ("textDocument/didOpen" | "textDocument/didChange", Some(text)) => {
                let earlier = self.documents.remove(&uri);
                self.documents.insert(uri.clone(), Document::new(&uri, text, earlier));
            }
            ("textDocument/didClose", _) => _ = self.documents.remove(&uri),
            // Any other file may use the one that was saved.
            ("textDocument/didSave", _) => self.unchecked.extend(self.documents.keys().cloned()),
            _ => return,
        }
        self.unchecked.insert(uri);
    }

    fn problems(&self, uri: &str) -> Value {
        let diagnostics = self.documents.get(uri).map(Document::diagnostics).unwrap_or_default();
        json!({"method": "textDocument/publishDiagnostics", "params": {"uri": uri, "diagnostics": diagnostics}})
    }

    fn answer(&self, method: &str, params: &Value) -> Result<Value, (i32, String)> {
        let document =
            params["textDocument"]["uri"].as_str().and_then(|uri| self.documents.get(uri));
        let place = document.map(|it| (it, it.offset_of(&params["position"])));
        Ok(match (method.strip_prefix("textDocument/").unwrap_or(method), place) {
            ("initialize", _) => json!({
                "serverInfo": {"name": "ramrod", "version": env!("CARGO_PKG_VERSION")},
                "capabilities": {
                    "textDocumentSync": {"openClose": true, "change": 1, "save": true},
                    "completionProvider": {"triggerCharacters": ["\"", "(", "[", ":"]},
                    "hoverProvider": true,
                    "definitionProvider": true,
                    "referencesProvider": true,
                    "renameProvider": true,
                },
            }),
            ("completion", Some((document, at))) => self.completions(document, at).into(),
            ("hover", Some((document, at))) => hover::hover(document, at).into(),
            ("definition", Some((document, at))) => self.definition(document, at).into(),
            ("references", Some((document, at))) => self.references(document, at).into(),
            ("rename", Some((document, at))) => {
                let name = params["newName"].as_str().unwrap_or_default();
                self.rename(document, at, name).map_err(|why| (REQUEST_FAILED, why))?
            }
            ("shutdown" | "completion" | "hover" | "definition" | "references" | "rename", _) => {
                Value::Null
            }
            _ => return Err((NO_SUCH_METHOD, format!("there is no method `{method}`"))),
        })
    }
}
