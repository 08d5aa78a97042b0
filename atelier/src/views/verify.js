// Has the checker recompute a corrigé or a certificate.

import { useState } from "preact/hooks";
import { ask } from "../engine.js";
import { Faults, FileButton, dropZone, html, withCode } from "../ui.js";

const MAX_BYTES = 64 << 20;

export function Verify() {
  const [result, setResult] = useState(/** @type {{name?: string, report?: string, answers?: string[], unchecked?: string, errors?: import("../engine.js").Fault[]}} */ ({}));
  /** @param {File} file */
  const check = async (file) => {
    setResult({});
    const answer = file.size > MAX_BYTES ? { errors: [{ message: "ce fichier dépasse 64 Mo." }] } : await ask({ ask: "verify" }, new Map([["file", new Uint8Array(await file.arrayBuffer())]]));
    setResult({ ...answer, name: file.name });
  };
  return html`<section class="drop" aria-label="Vérification" ...${dropZone(check)}>
    <p class="lead">Dépose ici la page d’un corrigé (.html) ou un certificat (.json). Le vérificateur recalcule la réponse à partir des seules règles du jeu. Il dit ce qu’il a comparé, et ce qu’il n’a pas lu.</p>
    <p><${FileButton} label="Choisir un fichier" accept=".html,.json" onFile=${check} /></p>
    <div role="status">
      ${result.report && html`<div class="verified">
        <p><strong>${result.name} :</strong> ${withCode(result.report)}</p>
        <h2>Ce que trouve le vérificateur</h2>
        ${result.answers?.map((answer) => html`<p class="answer">${withCode(answer)}</p>`)}
        ${result.unchecked && html`<p class="note">${withCode(result.unchecked)}</p>`}
      </div>`}
    </div>
    <${Faults} faults=${result.errors?.map((fault) => ({ ...fault, message: `${result.name} : ${fault.message}` }))} />
  </section>`;
}
