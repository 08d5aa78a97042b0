// The list of the class.

import { useState } from "preact/hooks";
import { listIn, rosterRequest } from "../requests.js";
import { books } from "../shelf.js";
import { Check, Faults, FileButton, Notes, Text, dropZone, html, useAnswer } from "../ui.js";
import { nameOf } from "./books.js";

const MAX_ROSTER_BYTES = 1 << 20;
const MAX_OFFERED = 4;
const COPIES = [/^\s*\d{0,9}\s*$/, "il faut un nombre entier."];

/** @param {{opened: import("../shelf.js").Opened}} props */
export function ClassForm({ opened: { pupils, setPupils, options, setOptions } }) {
  const { list, isKept } = pupils;
  const hasList = list.trim() !== "";
  const { good, errors } = useAnswer(() => (hasList ? rosterRequest(list) : undefined), [list]);
  // What the last file had to say, for as long as the list stays as it left it.
  const [loaded, setLoaded] = useState(/** @type {Awaited<ReturnType<typeof listIn>> | undefined} */ (undefined));
  /** @param {File} file */
  const take = async (file) => {
    const read = file.size > MAX_ROSTER_BYTES ? { list, errors: [{ message: "ce fichier dépasse 1 Mo." }] } : await listIn(new Uint8Array(await file.arrayBuffer()));
    if (read.errors) return setLoaded({ list, errors: read.errors.map((fault) => ({ ...fault, message: `${file.name} : ${fault.message}` })) });
    setLoaded(read);
    setPupils({ list: read.list, isKept });
  };
  const names = /** @type {string[]} */ ((!errors && good?.names) || []);
  const others = books().filter((other, rank, all) => other.pupils.list.trim() && all.findIndex(({ pupils }) => pupils.list === other.pupils.list) === rank);
  return html`<section aria-labelledby="class" ...${dropZone(take)}>
    <h2 id="class">Une copie par élève</h2>
    <${Text} label="Liste de la classe" rows=${4} value=${list} faults=${errors} onInput=${(/** @type {string} */ list) => setPupils({ list, isKept })}
      help="Colle un nom par ligne, ou dépose ici l’export CSV de la classe. Sans liste, tous ont les mêmes nombres." />
    <p class="tools">
      <${FileButton} label="Choisir un fichier" accept=".csv,.txt,.tsv" onFile=${take} />
      ${hasList
        ? html`<button onClick=${() => setPupils({ list: "", isKept: false })}>Oublier la liste</button>`
        : others.slice(0, MAX_OFFERED).map(({ book, pupils }) => html`<button onClick=${() => setPupils({ list: pupils.list, isKept })}>La classe de « ${nameOf(book)} »</button>`)}
    </p>
    <${Faults} faults=${loaded?.list === list ? loaded.errors : []} />
    <${Notes} notes=${loaded?.list === list ? loaded.notes : []} />
    ${(hasList || isKept) && html`<${Check} label="Garder ces noms sur cet ordinateur" value=${isKept} onChange=${(/** @type {boolean} */ isKept) => setPupils({ list, isKept })} />`}
    <p class="names" role="status">${names.length > 0 && html`<strong>${names.length} ${names.length > 1 ? "élèves" : "élève"} :</strong> ${names.join(", ")}`}</p>
    ${!hasList && html`<${Text} label="Ou un nombre de copies numérotées" inputMode="numeric" form=${COPIES} value=${options.copies} onInput=${(/** @type {string} */ copies) => setOptions({ copies })} />`}
  </section>`;
}
