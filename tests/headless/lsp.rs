//! `ramrod lsp`, as a real Neovim uses it with the manual's set-up.

use std::{env, fs, path::Path, time::Duration};

use serde_json::{Value, json};

/// Opens a copy of the manor in Neovim, gives it `commands`, and reads the JSON of the Lua `answer`.
fn in_neovim(commands: &[&str], answer: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let levels = folder.path().join("le col");
    fs::create_dir(&levels).unwrap();
    for file in fs::read_dir("levels/verrin").unwrap().flatten() {
        fs::copy(file.path(), levels.join(file.file_name())).unwrap();
    }
    let manual = include_str!("../../docs/language-server.md");
    let (set_up, _) = manual.split_once("```lua").unwrap().1.split_once("```").unwrap();
    fs::write(folder.path().join("init.lua"), set_up).unwrap();

    let ours = Path::new(env!("CARGO_BIN_EXE_ramrod")).parent().unwrap().to_owned();
    let others = env::var_os("PATH").unwrap();
    let path = env::join_paths([ours].into_iter().chain(env::split_paths(&others))).unwrap();
    let mut neovim = assert_cmd::Command::new("nvim");
    neovim.current_dir(folder.path()).env("PATH", path).timeout(Duration::from_secs(120));
    for variable in ["XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"] {
        neovim.env(variable, folder.path());
    }
    neovim.args(["--headless", "-n", "-u", "init.lua", "le col/02-verrin-manor.ron"]);
    let attach =
        "lua vim.wait(60000, function() return next(vim.lsp.get_active_clients()) ~= nil end)";
    let tell = format!("lua io.stdout:write(vim.fn.json_encode({answer}))");
    for command in [&[attach], commands, &[&tell, "qall!"]].concat() {
        neovim.args(["-c", command]);
    }
    let output = neovim.output().unwrap();
    serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)))
}

/// The Lua for the server's answer to a request at the cursor.
fn request(method: &str) -> String {
    let place =
        "vim.tbl_extend('keep', vim.lsp.util.make_position_params(), {newName = 'rennick'})";
    format!("vim.lsp.buf_request_sync(0, 'textDocument/{method}', {place}, 60000)[1].result")
}

fn line_with(text: &str, words: &str) -> usize {
    text.lines().position(|line| line.contains(words)).unwrap()
}

const MANOR: &str = include_str!("../../levels/verrin/02-verrin-manor.ron");

#[test]
fn a_mistake_is_shown_as_it_is_typed() {
    let wait = "lua vim.wait(60000, function() return #vim.diagnostic.get(0) > 0 end)";
    let found =
        in_neovim(&[r#"%s/Start("garrison")/Start("garison")/"#, wait], "vim.diagnostic.get(0)");
    assert_eq!(found[0]["lnum"], line_with(MANOR, "Start("));
    assert!(found[0]["message"].as_str().unwrap().contains("did you mean `garrison`?"), "{found}");
}

#[test]
fn completion_offers_the_profiles_of_a_faction_and_hover_names_a_space() {
    let offered = in_neovim(&[r#"call search('profile: "\zsjaeger')"#], &request("completion"));
    let labels: Vec<_> = offered.as_array().unwrap().iter().map(|it| &it["label"]).collect();
    assert!(labels.contains(&&json!("warden")) && labels.contains(&&json!("militia")), "{offered}");

    let hover = in_neovim(&[r"call search('##\zsP##')"], &request("hover")).to_string();
    assert!(hover.contains("**R6** · portcullis"), "{hover}");
}

#[test]
fn a_profile_leads_to_its_faction_and_a_rename_reaches_every_use() {
    let place = in_neovim(&[r#"call search('profile: "\zswarden')"#], &request("definition"));
    let faction = include_str!("../../levels/verrin/verrin-rangers.ron");
    let place = place.get(0).unwrap_or(&place);
    assert!(place["uri"].as_str().unwrap().ends_with("le%20col/verrin-rangers.ron"), "{place}");
    assert_eq!(place["range"]["start"]["line"], line_with(faction, r#"id: "warden""#));

    let rename = format!("lua vim.lsp.util.apply_workspace_edit({}, 'utf-16')", request("rename"));
    let text =
        in_neovim(&[r#"call search('Break("\zssteward')"#, &rename], "vim.fn.getline(1, '$')");
    assert_eq!(text, json!(Vec::from_iter(MANOR.replace("\"steward\"", "\"rennick\"").lines())));
}
