// The page that `ferry graph` and `ferry trace` write: it shows the data that they put in it.
import { part } from "./dom.js";
import { Explorer } from "./explorer.js";
import { Space } from "./space.js";
import { Stepper } from "./stepper.js";
import "./explorer.css";

/** @param {HTMLElement} root @param {import("./data.js").SpaceData} data */
function explore(root, data) {
    const [space, explorer] = [new Space(data), new Explorer(root)];
    let [state] = space.states;
    for (const index of data.path) {
        explorer.history.push([...explorer.line, state.moves[index].key]);
        state = state.moves[index].to;
    }
    explorer.show(space);
}

const data = JSON.parse(part(document, "data").textContent ?? "");
document.title = data.title;
if (data.kind === "trace") new Stepper(part(document, "frame"), data);
else explore(part(document, "frame"), data);
