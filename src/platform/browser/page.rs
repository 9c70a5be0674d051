//! The functions that `web/app/host.js` lists. The files beside it say what each does.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(js_name = storedPaths)]
    pub(super) fn stored_paths() -> Vec<String>;
    pub(super) fn load(path: &str) -> Option<String>;
    pub(super) fn store(path: &str, item: Option<&str>) -> String;

    #[wasm_bindgen(js_name = isWorker)]
    pub(crate) fn is_worker() -> bool;
    #[wasm_bindgen(js_name = serveJobs)]
    pub(super) fn serve_jobs(run: JsValue);
    #[wasm_bindgen(js_name = startJob)]
    pub(super) fn start_job(name: &str, input: &[u8]) -> Promise;
    #[wasm_bindgen(js_name = dropJob)]
    pub(super) fn drop_job(job: &Promise);

    #[wasm_bindgen(js_name = takeLink)]
    pub(crate) fn take_link() -> Option<String>;
    #[wasm_bindgen(js_name = showLink)]
    pub(crate) fn show_link(fragment: &str);
    pub(crate) fn download(name: &str, contents: &[u8]);
    #[wasm_bindgen(js_name = chooseFiles)]
    pub(crate) fn choose_files();
    #[wasm_bindgen(js_name = onFile)]
    fn on_file(receive: JsValue, largest: usize);

    #[wasm_bindgen(js_name = showGame)]
    pub(crate) fn show_game();
    #[wasm_bindgen(js_name = showCrash)]
    pub(crate) fn show_crash(cause: &str);
    #[wasm_bindgen(js_name = isProbed)]
    pub(crate) fn is_probed() -> bool;
    pub(crate) fn probe(seen: &str);
}

/// Calls `receive` with each file that the player chooses or drops. One that is larger than
/// `largest` is cut off just past that.
pub(crate) fn receive_files(largest: usize, receive: impl Fn(String, Vec<u8>) + 'static) {
    on_file(Closure::<dyn Fn(String, Vec<u8>)>::new(receive).into_js_value(), largest);
}
