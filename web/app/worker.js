// A worker. Its first message is the compiled program, which then serves jobs.

import { showCrash } from "./messages.js";
import init from "./ramrod.js";

onmessage = ({ data }) => init({ module_or_path: data }).catch((error) => showCrash(String(error)));
